#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "bots/planning/ledger.hpp"
#include "bots/planning/prospects.hpp"
#include "bots/planning/stunts.hpp"
#include "chance/seeded_dice.hpp"
#include "driver/editions.hpp"
#include "driver/referee.hpp"
#include "driver/stunts.hpp"
#include "rules/contract.hpp"
#include "rules/journal.hpp"
#include "rules/sheet.hpp"
#include "scenario/scene.hpp"
#include "scenario/stage.hpp"

// The step driver makes a `Game` out of a game's state and steps. Pending work is a stack of small steps, saved with
// the state. The driver runs the top one, and the next, until one must ask somebody; an order answers that step, and
// it goes on. rules/contract.hpp says what the steps and the game's `Rules` must provide.
namespace grapeshot {

/// All that changes in a game.
template <class State, class Step>
struct Snapshot {
  State state;
  std::vector<Step> steps;  ///< Pending work, the next last.
  std::vector<Seat> seats;
  int prompt = 1;

  BOOST_DESCRIBE_CLASS(Snapshot, (), (state, steps, seats, prompt), (), ())
};

void conceal_standing_orders(std::vector<Seat>& seats, std::optional<SideId> viewer);

/// Why the order does not answer the prompt that is waiting, if it does not.
Result<> check_addressed(const Order& order, int prompt, const SideIds& waiting);

/// T5: why the order cannot have its waypoints, if it cannot.
Result<> check_waypoints(const Order& order, const Game& game, const Layout& table);

/// A step's refusal, which also says so if the game has no such verb.
Problem refusal_of(const Order& order, Problem problem, std::span<const Verb> verbs);

template <GameRules Rules>
class DrivenGame final : public Game {
 public:
  using Play = Rules::Play;
  using Step = Play::Step;
  using Situation = Play::Situation;
  using Fixed = std::remove_cvref_t<decltype(Situation::fixed)>;
  using Data = Snapshot<typename Play::State, Step>;

  DrivenGame(std::shared_ptr<const Editions<Rules, Fixed>> editions, Data data)
      : editions_{std::move(editions)}, data_{std::move(data)} {
    take_edition();
  }

  std::unique_ptr<Game> clone() const override { return std::make_unique<DrivenGame>(*this); }

  std::unique_ptr<Game> as_seen_by(std::optional<SideId> viewer) const override {
    auto copy = std::make_unique<DrivenGame>(*this);
    if constexpr (Provides<Rules, has::secrets>) copy->data_.state.conceal(viewer);
    conceal_standing_orders(copy->data_.seats, viewer);
    // The outcome is what lifts the secrets. An ending may be set some steps before that.
    if (setup().lineup.has_secrets && !viewer_ && !outcome_is_known()) {
      copy->viewer_ = {viewer, at_real_table()};
      copy->take_edition();
      conceal(copy->data_.state.progress, copy->setup(), *copy->viewer_);
    }
    for (Step& pending : copy->data_.steps) {
      std::visit(
          [&]<class Kind>(Kind& step) {
            if constexpr (Provides<Kind, has::conceal>) step.conceal(viewer);
          },
          pending);
    }
    return copy;
  }

  std::unique_ptr<Game> guessed([[maybe_unused]] Dice& dice) const override {
    auto copy = std::make_unique<DrivenGame>(*this);
    if constexpr (Provides<Rules, has::secrets>) Rules::guess_secrets(*fixed_, copy->data_.state, dice);
    return copy;
  }

  Value snapshot() const override { return to_value(data_); }
  std::uint64_t fingerprint() const override {
    Digest digest = Digest{}.add(data_.state).add(data_.steps);
    // Each seat's edition has secrets of its own.
    return (viewer_ ? digest.add(viewer_->seat) : digest).number();
  }
  const std::vector<Seat>& seats() const override { return data_.seats; }

  std::vector<StandingOrder> standing_orders(SideId side) const override {
    std::vector<StandingOrder> orders = data_.seats.at(side.index()).standing_orders;
    if constexpr (Provides<Rules, has::has_use>) {
      std::erase_if(orders, [&](const StandingOrder& order) { return !Rules::has_use(now(), side, order.question); });
    }
    return orders;
  }

  void reseat(SideId side, Seat seat, Dice& dice, Journal& journal) override {
    data_.seats.at(side.index()) = std::move(seat);
    play_on(dice, journal);
  }

  void use_real_table() override { data_.state.progress.real_table.emplace(); }

  void begin(Dice& dice, Journal& journal) override {
    data_.steps = {Rules::first_step()};
    on_top(dice, journal, [](Play& play) { begin_deployment(play); });
    play_on(dice, journal);
  }

  SideIds waiting_for() const override {
    return with_asker<SideIds>([&](const auto& step) { return step.asks(now()); });
  }

  std::span<const Verb> verbs() const override { return Rules::verbs; }
  int prompt_id() const override { return data_.prompt; }

  std::optional<Prompt> prompt(SideId side) const override {
    if (std::ranges::count(waiting_for(), side) == 0) return std::nullopt;
    return with_asker<Prompt>([&]<class Kind>(const Kind& step) {
      Prompt prompt = step.prompt(now(), side);
      if constexpr (Provides<Kind, has::stunts>) {
        const std::vector<Offer> stunts = stunts_on_offer(step, now(), side);
        prompt.offers.insert(std::ranges::find(prompt.offers, true, &Offer::main), stunts.begin(), stunts.end());
      }
      prompt.id = data_.prompt;
      prompt.side = side;
      if constexpr (Provides<Kind, has::question>) prompt.question = step.question;
      return prompt;
    });
  }

  std::optional<Outcome> outcome() const override { return data_.steps.empty() ? Rules::outcome(now()) : std::nullopt; }

  int round() const override { return data_.state.progress.round; }

  Scene scene() const override {
    Scene scene = Rules::scene(now());
    mark_conceded(data_.state.progress, scene.scores);
    show_story(setup(), data_.state.progress, fixed_->board, scene);
    if (std::ranges::any_of(setup().lineup.forces, &Force::reserve))
      show_reserves(now(), viewer_ ? viewer_->seat : std::nullopt, scene);
    return scene;
  }

  const Terrain& terrain() const override { return fixed_->terrain; }

  std::unique_ptr<Game> with_reserves() const override {
    auto copy = std::make_unique<DrivenGame>(*this);
    SeededDice dice{0};
    Journal journal{.keeps_events = false};
    for (const Force& force : setup().lineup.forces) {
      if (force.reserve) copy->on_top(dice, journal, [&](Play& play) { bring_on(play, force.name, std::nullopt); });
    }
    return copy;
  }

  std::vector<bool> happened() const override {
    std::vector<bool> all;
    for (const auto* list : {&data_.state.progress.story.events, &data_.state.progress.story.stunts}) {
      for (const Occurrence& occurrence : *list) all.push_back(occurrence.first > 0);
    }
    return all;
  }

  Result<> give(const Order& order, Dice& dice, Journal& journal) override {
    return check_order(order).and_then([&] { return answer(order, dice, journal); }).map([&] {
      play_on(dice, journal);
    });
  }

  Result<> overrule(const Ruling& ruling, Dice& dice, Journal& journal) override {
    const auto planned = check_ruling(ruling, *this, fixed_->board).and_then([&]() -> Result<Ruling> {
      return ruling.figure ? Rules::referee().plan(now(), ruling) : ruling;
    });
    if (!planned) return refuse(planned.error());
    const auto event = std::ranges::find(setup().events, ruling.event, &EventSetup::name);
    // A refusal must not list the events, or say which is nearest: a referee may be a player too.
    if (ruling.event && event == setup().events.end()) return refuse("This scenario has no event of that name.", "T19");
    report_ruling(*planned, journal);
    if (ruling.kind == RulingKind::skip) return give(passing_order(*this, *ruling.side), dice, journal);
    ++data_.prompt;
    if (ruling.kind == RulingKind::concede) return concede(*ruling.side, journal);
    on_top(dice, journal, [&](Play& play) {
      if (ruling.kind == RulingKind::score) return add_points(play.live.progress.awards, *ruling.side, ruling.points);
      if (ruling.event) return set_off(play, event - setup().events.begin());
      Rules::referee().carry_out(play, *planned);
    });
    play_on(dice, journal);
    return {};
  }

  Preview preview(const Order& order) const override {
    if (const auto sound = check_order(order); !sound) return {.refusal = sound.error()};
    return with_taker_of<Preview>(order, [&]<class Kind>(const Kind& step) {
      if constexpr (std::same_as<Kind, Sheet<Play>>) return step.fill_in(order);
      const auto plan = step.plan(now(), order);
      Preview preview;
      if (!plan) {
        preview.refusal = refusal_of(order, plan.error(), verbs());
        if constexpr (Provides<Kind, has::explain>) preview.sights = step.explain(now(), order);
      } else if constexpr (Provides<Kind, has::preview>) {
        preview = step.preview(now(), *plan);
      }
      return preview;
    });
  }

  std::vector<Reach> reach(const Order& order) const override {
    if (!check_addressed(order, data_.prompt, waiting_for())) return {};
    return with_asker<std::vector<Reach>>([&]<class Kind>(const Kind& step) {
      if constexpr (Provides<Kind, has::reach>) return step.reach(now(), order);
      return std::vector<Reach>{};
    });
  }

  std::vector<Reach> sight_of(const FigureLook& figure) const override {
    Sight sight;
    if constexpr (Provides<Rules, has::sight>) sight = Rules::sight(now(), figure.id);
    return fields_of(std::move(sight), fixed_->terrain, {figure.at, figure.radius});
  }

  Order regular_order(SideId side) const override { return bots_order(now(), side); }

  Order directed_order(SideId side, const planning::Directive& directive) const override {
    return bots_order({{*fixed_, data_.state, data_.seats, &directive}}, side);
  }

  void survey(const std::function<void(const planning::Survey&)>& read) const override {
    const Situation game = now();
    const auto range = [&]([[maybe_unused]] FigureId id) {
      Length longest;
      if constexpr (Provides<Rules, has::sight>) {
        for (const Sight::Range& it : Rules::sight(game, id).ranges) longest = std::max(longest, it.length);
      }
      return longest;
    };
    read({game, game.abilities(), range, [&](planning::Ledger& ledger) { game.take_stock(ledger); }});
  }

  std::vector<ObjectiveProspect> prospects(SideId side) const override {
    return planning::prospects_of(now(), side, now().abilities());
  }

  void put_words_to(Event& event) const override {
    Names names = Rules::names(now());
    names.measure = now().measure();
    Rules::wording().put_words_to(event, names);
  }

 private:
  Situation now() const { return {{*fixed_, data_.state, data_.seats}}; }
  const Setup& setup() const { return fixed_->file; }
  bool outcome_is_known() const { return data_.steps.empty() && data_.state.progress.ending; }

  void take_edition() {
    terrain_ = data_.state.progress.story.terrain;
    fixed_ = editions_->with(terrain_, viewer_);
  }

  bool at_real_table() const { return data_.state.progress.real_table.has_value(); }

  Result<> check_order(const Order& order) const {
    return check_addressed(order, data_.prompt, waiting_for()).and_then([&] {
      return check_waypoints(order, *this, fixed_->terrain.layout());
    });
  }

  Order addressed(SideId side, Order order) const {
    order.prompt = data_.prompt;
    order.side = side;
    return order;
  }

  Order bots_order(const Situation& game, SideId side) const {
    return addressed(side, with_asker<Order>([&]<class Kind>(const Kind& step) {
                       if constexpr (Provides<Kind, has::stunts>) {
                         const FigureIds free = free_for_stunts(step, game, side);
                         if (auto stunt = free.empty() ? std::nullopt : planning::best_stunt(game, side, free))
                           return *stunt;
                       }
                       return step.regular(game, side);
                     }));
  }

  /// T21
  Result<> concede(SideId side, Journal& journal) {
    Progress& progress = data_.state.progress;
    progress.conceded.push_back(side);
    if (count_unbeaten(setup(), scene().scores) > 1) return {};
    progress.ending = progress.ending.value_or(Ending::sides_beaten);
    data_.steps.clear();
    announce(outcome().value(), journal);
    return {};
  }

  /// `use(step)` if the next step asks somebody, and otherwise an empty T.
  template <class T, class Use>
  T with_asker(const Use& use) const {
    if (data_.steps.empty()) return {};
    return std::visit(
        [&]<class Kind>(const Kind& step) -> T {
          if constexpr (Provides<Kind, has::sheet>) {
            if (at_real_table()) return use(sheet_of(step));
          }
          if constexpr (Provides<Kind, has::prompt>) return use(step);
          return {};
        },
        data_.steps.back());
  }

  /// The same, but with a stand-in for the step if the order is for a stunt.
  template <class T, class Use>
  T with_taker_of(const Order& order, const Use& use) const {
    return with_asker<T>([&]<class Kind>(const Kind& step) -> T {
      if constexpr (Provides<Kind, has::stunts>) {
        if (order.verb == table_verb::stunt) return use(StuntOrder<Play, Kind>{step});
      }
      return use(step);
    });
  }

  template <class Kind>
  Sheet<Play> sheet_of(const Kind& step) const {
    Sheet<Play> sheet = step.sheet(now());
    if constexpr (Provides<Kind, has::stunts>) add_report_forms(sheet, step, now());
    return sheet;
  }

  /// Lets `act` play, and stacks what it says comes next.
  template <class Act>
  void on_top(Dice& dice, Journal& journal, const Act& act) {
    const std::size_t first_new = data_.steps.size();
    Play play{{now(), data_.state, dice, journal, data_.steps}};
    act(play);
    // An act that ends the game leaves no steps at all.
    const auto added = std::span{data_.steps}.subspan(std::min(first_new, data_.steps.size()));
    // Not std::reverse: swapping variants compiles a function for every pair of steps, which is thousands.
    for (std::size_t low = 0, high = added.size(); low + 1 < high; ++low) {
      Step& opposite = added[--high];
      opposite = std::exchange(added[low], std::move(opposite));
    }
    if (terrain_ != data_.state.progress.story.terrain) take_edition();
  }

  template <class Act>
  void replace_top(Dice& dice, Journal& journal, const Act& act) {
    data_.steps.pop_back();
    on_top(dice, journal, act);
  }

  Result<> answer(const Order& order, Dice& dice, Journal& journal) {
    return with_taker_of<Result<>>(order, [&]<class Kind>(Kind step) -> Result<> {
      auto plan = step.plan(now(), order);
      if (!plan) return refuse(refusal_of(order, std::move(plan.error()), verbs()));
      // Seats that are asked together share a prompt, so that one's answer does not outdate another's.
      if (Provides<Kind, has::first_come> || step.asks(now()).size() == 1) ++data_.prompt;
      replace_top(dice, journal, [&](Play& play) { step.answer(play, std::move(*plan)); });
      return {};
    });
  }

  template <class Kind>
  bool offers_stunts(const Kind& step, SideId side) const {
    if constexpr (Provides<Kind, has::stunts>) return !stunts_on_offer(step, now(), side).empty();
    return false;
  }

  /// T11: the only answer, or the one that a standing order gives.
  template <class Kind>
  std::optional<Order> unasked_answer(const Kind& step) const {
    for (const SideId side : step.asks(now())) {
      if constexpr (Provides<Kind, has::only_answer>) {
        if (auto only = step.only_answer(now()); only && !offers_stunts(step, side))
          return addressed(side, std::move(*only));
      }
      if constexpr (Provides<Kind, has::question>) {
        const Standing standing = standing_answer(data_.seats[side.index()], step.question);
        if (standing == Standing::always) return addressed(side, step.regular(now(), side));
        if (standing == Standing::never) return addressed(side, {.verb = table_verb::hold});
      }
    }
    return std::nullopt;
  }

  template <class Asker>
  bool answer_unasked(const Asker& asker, Dice& dice, Journal& journal) {
    const auto order = unasked_answer(asker);
    if (!order) return false;
    if (const auto done = answer(*order, dice, journal); !done) {
      throw std::logic_error{"the rules refused their own answer: " + done.error().describe()};
    }
    return true;
  }

  /// T27, T28: true if something has come of the position that goes before the next step. One event's effects are all
  /// over before the next is looked for.
  bool is_interrupted(Dice& dice, Journal& journal) {
    const auto is_an_effect = [](const Step& step) { return std::holds_alternative<RunEffects>(step); };
    if (!setup().lineup.is_watched || std::ranges::any_of(data_.steps, is_an_effect)) return false;
    const std::size_t before = data_.steps.size();
    on_top(dice, journal, [](Play& play) { watch(play); });
    return data_.steps.size() != before;
  }

  /// False if the step must wait for an order.
  template <StepOf<Play> Kind>
  bool take(const Kind& step, Dice& dice, Journal& journal) {
    if constexpr (Provides < Kind, has::prompt | has::events_first > &&!IsScenarioStep<Kind>) {
      if (is_interrupted(dice, journal)) return true;
    }
    if constexpr (Provides<Kind, has::by_hand>) {
      if (at_real_table()) {
        replace_top(dice, journal, [step](Play& play) { step.by_hand(play); });
        return true;
      }
    }
    if constexpr (Provides<Kind, has::applies>) {
      if (!step.applies(now())) {
        data_.steps.pop_back();
        return true;
      }
    }
    if constexpr (Provides<Kind, has::sheet>) {
      if (at_real_table()) return answer_unasked(sheet_of(step), dice, journal);
    }
    if constexpr (Provides<Kind, has::run>) {
      replace_top(dice, journal, [step](Play& play) { step.run(play); });
      return true;
    }
    if constexpr (Provides<Kind, has::prompt>) return answer_unasked(step, dice, journal);
    return false;
  }

  void play_on(Dice& dice, Journal& journal) {
    const auto take_next = [&](const auto& step) { return take(step, dice, journal); };
    while (!data_.steps.empty() && std::visit(take_next, data_.steps.back())) {
    }
  }

  std::shared_ptr<const Editions<Rules, Fixed>> editions_;
  Data data_;
  std::optional<Viewer> viewer_;        ///< If this is a view of a scenario that has secrets.
  std::vector<TerrainChange> terrain_;  ///< The changes that `fixed_` has.
  std::shared_ptr<const Fixed> fixed_;
};

}  // namespace grapeshot
