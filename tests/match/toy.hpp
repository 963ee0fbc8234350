#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "match/match.hpp"
#include "support/words.hpp"

// A tiny game with one of everything that a match must tell apart: a plain move, a roll, a secret and a reveal.
namespace grapeshot::toy {

constexpr SideId red{0};
constexpr SideId blue{1};

struct State {
  int prompt = 0;
  SideId turn;
  int moves = 0;
  int secret = 7;  ///< Blue's, until Red peeks.
  bool peeked = false;
  std::vector<Seat> seats{2, Seat{.standing_orders = {{.question = "pass"}}}};
};
GRAPESHOT_FIELDS(State, prompt, turn, moves, secret, peeked, seats)

struct Did {
  Verb verb = verbs::end;
  int number = 0;
  std::optional<SideId> only_for;
  Clause clause = "T1";
};
GRAPESHOT_FIELDS(Did, verb, number, only_for)

class ToyGame final : public Game {
 public:
  State state;

  std::unique_ptr<Game> clone() const override { return std::make_unique<ToyGame>(*this); }
  std::unique_ptr<Game> as_seen_by(std::optional<SideId> viewer) const override {
    auto seen = std::make_unique<ToyGame>(*this);
    if (viewer != blue && !state.peeked) seen->state.secret = 0;
    return seen;
  }
  std::unique_ptr<Game> guessed(Dice& /*dice*/) const override { return clone(); }
  const Terrain& terrain() const override {
    static const Terrain bare{Layout{.width = 24_in, .depth = 24_in}};
    return bare;
  }
  Value snapshot() const override { return to_value(state); }

  const std::vector<Seat>& seats() const override { return state.seats; }
  std::vector<StandingOrder> standing_orders(SideId side) const override {
    return state.seats[side.index()].standing_orders;
  }
  void reseat(SideId side, Seat seat, Dice& dice, Journal& journal) override {
    const bool passes = side == state.turn && seat.standing_orders[0].answer == Standing::always;
    state.seats[side.index()] = std::move(seat);
    if (!passes) return;
    journal.add(Did{verbs::end, dice.roll_one({.purpose = "pass"})});
    pass();
  }
  void begin(Dice& /*dice*/, Journal& /*journal*/) override { state.prompt = 1; }

  std::span<const Verb> verbs() const override { return verbs::all; }
  SideIds waiting_for() const override { return state.prompt == 0 ? SideIds{} : SideIds{state.turn}; }
  std::optional<Prompt> prompt(SideId side) const override {
    if (side != state.turn) return std::nullopt;
    const FigureIds crew{FigureId{0}, FigureId{1}, FigureId{2}};
    const FigureIds enemies{FigureId{3}, FigureId{4}};
    return Prompt{.id = state.prompt,
                  .side = side,
                  .offers = {{.verb = verbs::move, .aim = Aim::ground, .figures = crew},
                             {.verb = verbs::shoot, .choice = "high", .aim = Aim::figure, .targets = enemies},
                             {.verb = verbs::shoot, .choice = "low", .aim = Aim::figure, .targets = enemies},
                             {.verb = verbs::speak},
                             {.verb = verbs::hold},
                             {.verb = verbs::end}}};
  }
  std::optional<Outcome> outcome() const override { return std::nullopt; }
  std::uint64_t fingerprint() const override { return Digest{}.add(state).number(); }
  int prompt_id() const override { return state.prompt; }
  int round() const override { return state.moves; }
  Scene scene() const override { return {.round = state.moves, .deck = std::to_string(state.secret)}; }

  /// `speak` peeks at the secret, `hold` makes a private note, and `fight` is a fault in the rules.
  Result<> give(const Order& order, Dice& dice, Journal& journal) override {
    if (const auto refusal = preview(order).refusal) return refuse(*refusal);
    Did did{order.verb};
    ++state.prompt;
    if (order.verb == verbs::move) did.number = ++state.moves;
    if (order.verb == verbs::shoot) did.number = dice.roll_one({.purpose = "shot", .roller = order.side});
    if (order.verb == verbs::speak) state.peeked = true;
    if (order.verb == verbs::hold) did.only_for = order.side;
    if (order.verb == verbs::end) pass();
    journal.add(did);
    if (order.verb == verbs::fight) throw std::logic_error{"no fighting"};
    return {};
  }
  Result<> overrule(const Ruling& /*ruling*/, Dice& /*dice*/, Journal& /*journal*/) override {
    return refuse("it has no referee");
  }
  Preview preview(const Order& order) const override {
    if (order.prompt != state.prompt || order.side != state.turn) return {.refusal = Problem{"not now"}};
    const bool leaderless = !order.figures.empty() && order.figures.front() != FigureId{0};
    if (leaderless) return {.refusal = Problem{"the leader must go too"}};
    return {};
  }
  std::vector<Reach> reach(const Order& /*order*/) const override { return {}; }

  /// It gives away whether it can see the secret.
  Order regular_order(SideId side) const override {
    return {.prompt = state.prompt, .side = side, .verb = verbs::end, .text = std::to_string(state.secret)};
  }
  void put_words_to(Event& event) const override { event.text = print_word(*event.facts.stored().find("verb")); }

 private:
  void pass() { state.turn = state.turn == red ? blue : red; }
};

class ToyScenario final : public Scenario {
 public:
  const Board& board() const override { return board_; }
  const Terrain& terrain() const override { return terrain_; }
  Value document() const override { return {}; }
  std::unique_ptr<Game> set_up() const override { return std::make_unique<ToyGame>(); }
  Result<std::unique_ptr<Game>> restore(const Value& /*snapshot*/) const override { return refuse("it is not saved"); }

 private:
  Board board_{.game = "ashore", .table = {.width = 30_in, .depth = 20_in}, .sides = {{"Red"}, {"Blue"}}};
  Terrain terrain_{board_.table};
};

inline Match match(std::vector<Player> players = {Player::person, Player::person}) {
  return {std::make_shared<ToyScenario>(), std::move(players), 1};
}

/// Gives orders for whoever is waited for.
inline void play(Match& match, std::initializer_list<Verb> verbs) {
  for (const Verb verb : verbs) {
    const SideId side = match.game().waiting_for().front();
    ASSERT_TRUE(match.give({.prompt = match.game().prompt(side)->id, .side = side, .verb = verb}));
  }
}

}  // namespace grapeshot::toy
