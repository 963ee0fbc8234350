#pragma once

#include <concepts>
#include <cstdint>
#include <span>

#include "rules/game.hpp"
#include "rules/sight.hpp"
#include "rules/wording.hpp"

// What the driver needs of a game. Each step, and the game's `Rules`, lists its optional members:
//
//   static constexpr auto provides = has::applies | has::prompt | has::conceal;
//
// The driver goes by that list, and the list must match the members that are there. So one that is misspelt, or has
// the wrong arguments, stops the build and is never passed over in silence. A step that only has `run` needs no list.
namespace grapeshot {

namespace has {

enum Members : std::uint32_t {
  nothing = 0,
  run = 1U << 0U,
  prompt = 1U << 1U,  ///< With `asks`, `plan`, `answer` and `regular`.
  sheet = 1U << 2U,
  by_hand = 1U << 3U,
  applies = 1U << 4U,
  only_answer = 1U << 5U,
  question = 1U << 6U,
  preview = 1U << 7U,
  explain = 1U << 8U,
  reach = 1U << 9U,
  conceal = 1U << 10U,
  stunts = 1U << 11U,  ///< `free_to_move`, `preview_stunt` and `try_stunt` (driver/stunts.hpp).
  // These two name no member.
  events_first = 1U << 12U,  ///< T28: events that are due happen before it, as they do before any step that asks.
  first_come = 1U << 13U,    ///< Of the seats that it asks, the first to answer outdates the prompt for the rest.
  // Of a game's `Rules`.
  secrets = 1U << 14U,
  drawn = 1U << 15U,
  has_use = 1U << 16U,
  sight = 1U << 17U,
  follow_terrain = 1U << 18U,
};

constexpr Members operator|(Members a, Members b) { return static_cast<Members>(unsigned{a} | unsigned{b}); }

}  // namespace has

template <class T>
constexpr has::Members provided_by = has::run;

template <class T>
  requires requires { T::provides; }
constexpr has::Members provided_by<T> = T::provides;

template <class T, has::Members Wanted>
concept Provides = (provided_by<T> & Wanted) != 0;

template <class Play>
class Sheet;

/// Acts or rolls. `play.then(step)` says what follows.
template <class Step, class Play>
concept Acting = requires(const Step& step, Play& play) { step.run(play); };

/// Asks one or more seats. `plan` is the one validator: it refuses an order, or gives what `answer` carries out.
/// `regular` is the scripted bot's order.
template <class Step, class Play>
concept Asking = requires(const Step& step, Play& play, const typename Play::Situation& now, Order order, SideId side) {
  { step.asks(now) } -> std::same_as<SideIds>;
  { step.prompt(now, side) } -> std::same_as<Prompt>;
  step.answer(play, *step.plan(now, order));
  { step.regular(now, side) } -> std::same_as<Order>;
};

/// T20: at a real table, the players fill in this sheet where the step would have measured.
template <class Step, class Play>
concept WithSheet = requires(const Step& step, const typename Play::Situation& now) {
  { step.sheet(now) } -> std::convertible_to<Sheet<Play>>;
};

/// T20: at a real table this is run in place of the step, which is then neither tested with `applies` nor asked.
template <class Step, class Play>
concept DoneByHand = requires(const Step& step, Play& play) { step.by_hand(play); };

/// Is dropped if it no longer applies when its time comes. A ruling may come while any step waits, so a step that
/// depends on a figure needs this.
template <class Step, class Play>
concept Conditional = requires(const Step& step, const typename Play::Situation& now) {
  { step.applies(now) } -> std::same_as<bool>;
};

/// T11: nobody is asked where there is only one answer.
template <class Step, class Play>
concept WithOnlyAnswer = requires(const Step& step, const typename Play::Situation& now) {
  { step.only_answer(now) } -> std::same_as<std::optional<Order>>;
};

/// T11: a standing order may answer it. `always` gives `regular`'s order, and `never` holds.
template <class Step>
concept WithStandingOrder = requires { std::string_view{Step::question}; };

/// Shows what a plan would do.
template <class Step, class Play>
concept Previewed = requires(const Step& step, const typename Play::Situation& now, Order order) {
  { step.preview(now, *step.plan(now, order)) } -> std::same_as<Preview>;
};

/// Draws why an order is refused.
template <class Step, class Play>
concept Explained = requires(const Step& step, const typename Play::Situation& now, Order order) {
  { step.explain(now, order) } -> std::same_as<std::vector<SightLine>>;
};

/// Draws where an order could be aimed.
template <class Step, class Play>
concept WithReach = requires(const Step& step, const typename Play::Situation& now, Order order) {
  { step.reach(now, order) } -> std::same_as<std::vector<Reach>>;
};

/// T29: says who could try a stunt in place of a move.
template <class Step, class Play>
concept WithStunts = requires(const Step& step, const typename Play::Situation& now, SideId side) {
  { step.free_to_move(now, side) } -> std::same_as<FigureIds>;
};

/// Of a step or a state: forgets the secrets of all but the viewer.
template <class T>
concept Concealing = requires(T& item, std::optional<SideId> viewer) { item.conceal(viewer); };

template <class T, has::Members Member, bool IsThere>
concept ListedIfThere = (Provides<T, Member> == IsThere);

/// It does something, and its list of members is true.
template <class Step, class Play>
concept StepOf =
    Provides<Step, has::run | has::prompt | has::sheet> && ListedIfThere<Step, has::run, Acting<Step, Play>> &&
    ListedIfThere<Step, has::prompt, Asking<Step, Play>> && ListedIfThere<Step, has::sheet, WithSheet<Step, Play>> &&
    ListedIfThere<Step, has::by_hand, DoneByHand<Step, Play>> &&
    ListedIfThere<Step, has::applies, Conditional<Step, Play>> &&
    ListedIfThere<Step, has::only_answer, WithOnlyAnswer<Step, Play>> &&
    ListedIfThere<Step, has::question, WithStandingOrder<Step>> &&
    ListedIfThere<Step, has::preview, Previewed<Step, Play>> &&
    ListedIfThere<Step, has::explain, Explained<Step, Play>> &&
    ListedIfThere<Step, has::reach, WithReach<Step, Play>> && ListedIfThere<Step, has::conceal, Concealing<Step>> &&
    ListedIfThere<Step, has::stunts, WithStunts<Step, Play>>;

/// Makes a whole state of a seat's view, for the veteran to play on.
template <class Rules>
concept GuessingSecrets =
    requires(typename Rules::Play& play) { Rules::guess_secrets(play.fixed, play.live, play.dice); };

/// Makes a new map for each game.
template <class Rules>
concept DrawingMaps = requires(typename Rules::Play& play) { Rules::drawn(play.fixed, play.dice); };

/// Hides a standing order while it means nothing.
template <class Rules>
concept HidingStandingOrders = requires(typename Rules::Play& play, SideId side, std::string_view question) {
  { Rules::has_use(play, side, question) } -> std::same_as<bool>;
};

/// Says how far a figure shoots, and what hides things from it besides the terrain.
template <class Rules>
concept WithSight = requires(typename Rules::Play& play, FigureId id) {
  { Rules::sight(play, id) } -> std::same_as<Sight>;
};

/// T28: makes again whatever a game works out from the terrain, once an event has changed that.
template <class Rules>
concept FollowingTerrain =
    requires(std::remove_cvref_t<decltype(Rules::Play::fixed)>& fixed) { Rules::follow_terrain(fixed); };

/// What ties a game to the driver. `fits` says whether a saved state belongs to the scenario.
template <class Rules>
concept GameRules =
    requires(typename Rules::Play& play, Ruling ruling) {
      Rules::provides;
      std::span<const Verb>{Rules::verbs};
      Verb{Rules::attack_verb};
      play.then(Rules::first_step());
      { Rules::scene(play) } -> std::same_as<Scene>;
      { Rules::outcome(play) } -> std::same_as<std::optional<Outcome>>;
      { Rules::names(play) } -> std::same_as<Names>;
      { Rules::wording() } -> std::same_as<const Wording&>;
      { Rules::standing_orders() } -> std::same_as<std::vector<StandingOrder>>;
      { Rules::fits(play.fixed, play.state) } -> std::same_as<bool>;
      Rules::referee().carry_out(play, *Rules::referee().plan(play, ruling));
    } && ListedIfThere<Rules, has::secrets, Concealing<typename Rules::Play::State>> &&
    ListedIfThere<Rules, has::secrets, GuessingSecrets<Rules>> &&
    ListedIfThere<Rules, has::drawn, DrawingMaps<Rules>> &&
    ListedIfThere<Rules, has::has_use, HidingStandingOrders<Rules>> &&
    ListedIfThere<Rules, has::sight, WithSight<Rules>> &&
    ListedIfThere<Rules, has::follow_terrain, FollowingTerrain<Rules>>;

}  // namespace grapeshot
