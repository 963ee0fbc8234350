#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/value.hpp"
#include "chance/dice.hpp"
#include "protocol/event.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"
#include "protocol/ruling.hpp"

namespace grapeshot {

struct Journal;
class Terrain;

namespace planning {
struct Directive;
struct Survey;
}  // namespace planning

/// What the rules need to know about whoever plays a side.
struct Seat {
  bool person = false;
  std::vector<StandingOrder> standing_orders;
};
GRAPESHOT_FIELDS(Seat, person, standing_orders)

/// `ask`, if the seat has no such standing order.
Standing standing_answer(const Seat& seat, std::string_view question);

/// How the `regular` bot sees one of its objectives just now.
struct ObjectiveProspect {
  std::string label;
  std::optional<int> rounds_needed;  ///< By its nearest force, in a hurry. None if no way leads there.
  int figures_sent = 0;
  int enemies = 0;  ///< About how many could be there.
};

/// A game in play. Whatever takes dice plays on until somebody must decide, or the game is over.
class Game {
 public:
  virtual ~Game() = default;

  virtual std::unique_ptr<Game> clone() const = 0;
  /// A copy without the secrets of other seats, or for a spectator of any. Views, previews and bots are made from it.
  virtual std::unique_ptr<Game> as_seen_by(std::optional<SideId> viewer) const = 0;
  /// Of a view: a copy that can be played on, with a guess by these dice in place of each secret that it lacks.
  virtual std::unique_ptr<Game> guessed(Dice& dice) const = 0;
  virtual Value snapshot() const = 0;
  /// A hash of the position, which is the same however it was reached.
  virtual std::uint64_t fingerprint() const = 0;

  virtual const std::vector<Seat>& seats() const = 0;
  /// Those of a seat's standing orders that have a use just now.
  virtual std::vector<StandingOrder> standing_orders(SideId side) const = 0;
  /// Before `begin` this only takes note. After it, a new standing order answers a prompt that is waiting.
  virtual void reseat(SideId side, Seat seat, Dice& dice, Journal& journal) = 0;
  /// Before `begin`: the figures stand on a real table, so the players are asked for all that would be measured.
  virtual void use_real_table() {}
  virtual void begin(Dice& dice, Journal& journal) = 0;

  /// Empty before it begins and once it is over.
  virtual SideIds waiting_for() const = 0;
  /// All that the game's orders use.
  virtual std::span<const Verb> verbs() const = 0;
  virtual int prompt_id() const = 0;
  virtual std::optional<Prompt> prompt(SideId side) const = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  virtual int round() const = 0;
  virtual Scene scene() const = 0;
  /// With the changes that events have made.
  virtual const Terrain& terrain() const = 0;
  /// A copy with every reserve at its own place on the table. It is for listing the forces, and not for play.
  virtual std::unique_ptr<Game> with_reserves() const { return clone(); }
  /// For each of `Scenario::happenings`, whether the event has happened or the stunt has succeeded.
  virtual std::vector<bool> happened() const { return {}; }

  /// A refused order changes nothing, and rolls nothing.
  virtual Result<> give(const Order& order, Dice& dice, Journal& journal) = 0;
  /// T19. A refused ruling changes nothing.
  virtual Result<> overrule(const Ruling& ruling, Dice& dice, Journal& journal) = 0;
  virtual Preview preview(const Order& order) const = 0;
  virtual std::vector<Reach> reach(const Order& order) const = 0;
  /// Of a figure in the scene: the ground that it can see, and then what of that each of its ranges covers.
  virtual std::vector<Reach> sight_of(const FigureLook& /*figure*/) const { return {}; }

  /// What the `regular` bot would do for a side that is being waited for.
  virtual Order regular_order(SideId side) const = 0;
  /// What it would do if it were told to change its plan.
  virtual Order directed_order(SideId side, const planning::Directive& /*directive*/) const {
    return regular_order(side);
  }
  /// Shows `read` how the game stands.
  virtual void survey(const std::function<void(const planning::Survey&)>& /*read*/) const {}
  /// Of a side's view: what that bot makes of its objectives.
  virtual std::vector<ObjectiveProspect> prospects(SideId /*side*/) const { return {}; }

  /// Gives an event that has just happened its line in the log, and the figures and groups that the line names.
  virtual void put_words_to(Event& event) const = 0;
  std::string tell(Event event) const {
    put_words_to(event);
    return std::move(event.text);
  }
};

}  // namespace grapeshot
