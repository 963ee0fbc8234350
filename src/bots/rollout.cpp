#include "bots/rollout.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "bots/appraisal.hpp"
#include "bots/dealt_dice.hpp"
#include "bots/knob.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/journal.hpp"

namespace grapeshot {
namespace {

constexpr int orders_in_a_glance = 2;
/// A rollout is cut short here, since a round of a large battle takes hundreds of orders.
#define most_orders_in_a_rollout KNOB("CAP", 40)

Digest digest_of(const planning::Directive& directive) {
  Digest digest = Digest{}.add(directive.force).add(directive.place);
  return directive.subject ? digest.add(directive.subject->kind).add(directive.subject->index) : digest;
}

}  // namespace

struct Rollouts::Line {
  DealtDice dice;
  std::unique_ptr<Game> game;
  std::optional<planning::Directive> directive;
  Journal journal{.keeps_events = false};
  int orders = 0;
};

Rollouts::Rollouts(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget)
    : view_{&view}, board_{&board}, side_{side}, seed_{seed}, budget_{&budget} {}

int Rollouts::spent() const {
  const auto of_nodes = static_cast<int>(nodes_ * Budget::whole / budget_->nodes);
  return budget_->gone ? std::max(of_nodes, budget_->gone()) : of_nodes;
}

std::optional<std::uint64_t> Rollouts::effect_of(const Order& order) {
  Line line = begin(0);
  if (!play(line, order)) return std::nullopt;
  return line.journal.digest.add(line.game->fingerprint()).number();
}

std::optional<std::int64_t> Rollouts::value_of(const Option& option, int sample, RolloutDepth depth) {
  if (spent() >= Budget::whole) return std::nullopt;
  Line line = begin(sample);
  line.directive = option.directive;
  if (!play(line, option.order)) return -sure_win;
  const int round = view_->round();
  if (!play_until(line, orders_in_a_glance, round)) return std::nullopt;
  const std::int64_t soon = appraisal_of(line);
  if (depth == RolloutDepth::glance) return soon;
  if (!play_until(line, most_orders_in_a_rollout, round)) return std::nullopt;
  const std::int64_t at_rounds_end = appraisal_of(line);
  // To halt or take cover is for this round alone.
  if (line.directive && !line.directive->subject && KNOB("KEEP", 0) == 0) line.directive.reset();
  if (line.orders < KNOB("SHORT", 20) && !play_until(line, most_orders_in_a_rollout, round + KNOB("MORE", 1)))
    return std::nullopt;
  // The earlier appraisals have less luck in them, and the later less guesswork.
  return ((KNOB("W0", 1) * soon) + (KNOB("W1", 2) * at_rounds_end) + (KNOB("W2", 3) * appraisal_of(line))) /
         (KNOB("W0", 1) + KNOB("W1", 2) + KNOB("W2", 3));
}

Rollouts::Line Rollouts::begin(int sample) const {
  SeededDice guesses{seed_, static_cast<std::uint64_t>(sample)};
  return {.dice = DealtDice{seed_, sample}, .game = view_->guessed(guesses)};
}

bool Rollouts::play(Line& line, const Order& order) {
  ++nodes_;
  ++line.orders;
  line.dice.enter_round(line.game->round());
  return line.game->give(order, line.dice, line.journal).has_value();
}

Order Rollouts::next_order(const Line& line, SideId side) {
  const bool is_directed = line.directive && side == side_;
  const Digest plan = is_directed ? digest_of(*line.directive) : Digest{};
  const auto [known, is_new] = orders_.try_emplace(Digest{plan}.add(line.game->fingerprint()).number());
  if (is_new)
    known->second = is_directed ? line.game->directed_order(side, *line.directive) : line.game->regular_order(side);
  known->second.prompt = line.game->prompt_id();
  return known->second;
}

bool Rollouts::play_until(Line& line, int orders, int last_round) {
  while (line.orders < orders && line.game->round() <= last_round) {
    const SideIds waiting = line.game->waiting_for();
    if (waiting.empty()) break;
    if (spent() >= Budget::whole) return false;
    if (!play(line, next_order(line, waiting.front()))) break;
  }
  return true;
}

std::int64_t Rollouts::appraisal_of(const Line& line) {
  const auto [known, is_new] = appraisals_.try_emplace(line.game->fingerprint());
  if (is_new) known->second = appraise(*line.game, *board_, side_);
  return known->second;
}

int orders_left_in_turn(const Game& view, SideId side) {
  SeededDice dice{0};
  Journal journal{.keeps_events = false};
  const auto game = view.guessed(dice);
  int orders = 0;
  while (orders < most_orders_in_a_rollout && game->round() == view.round() && among(game->waiting_for(), side) &&
         game->give(game->regular_order(side), dice, journal)) {
    ++orders;
  }
  return std::max(1, orders);
}

}  // namespace grapeshot
