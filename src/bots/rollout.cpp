#include "bots/rollout.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "bots/appraisal.hpp"
#include "bots/dealt_dice.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/journal.hpp"

namespace grapeshot {
namespace {

constexpr int orders_in_a_glance = 2;
/// A rollout counts this many as a round, since a round of a large battle takes hundreds.
constexpr int most_orders_a_round = 40;

Digest digest_of(const planning::Directive& directive) {
  Digest digest = Digest{}.add(directive.force).add(directive.place);
  return directive.subject ? digest.add(directive.subject->kind).add(directive.subject->index) : digest;
}

Digest places_in(const Game& game) {
  Digest places;
  game.survey([&](const planning::Survey& survey) {
    for (const CountedFigure& figure : survey.now.census.figures)
      places.add(figure.base.centre.x.thou()).add(figure.base.centre.y.thou());
  });
  return places;
}

}  // namespace

struct Rollouts::Line {
  DealtDice dice;
  std::unique_ptr<Game> game;
  std::optional<planning::Directive> directive;
  Journal journal{.keeps_events = false};
  int orders = 0;
  bool has_reply = false;  ///< Another side has given an order.
  bool ends_after_reply = false;
};

Rollouts::Rollouts(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget)
    : view_{&view}, board_{&board}, side_{side}, seed_{seed}, budget_{&budget}, before_{stock_of(view)} {}

int Rollouts::spent() const {
  const auto of_nodes = static_cast<int>(nodes_ * Budget::whole / budget_->nodes);
  return budget_->gone ? std::max(of_nodes, budget_->gone()) : of_nodes;
}

std::optional<Rollouts::Effect> Rollouts::effect_of(const Order& order) {
  Line line = begin(0);
  if (!places_) places_ = places_in(*line.game);
  if (!play(line, order)) return std::nullopt;
  const bool ends_something =
      order.verb == table_verb::end || order.verb == table_verb::hold || !among(line.game->waiting_for(), side_);
  return Effect{line.journal.digest.add(line.game->fingerprint()).number(),
                !ends_something && !line.dice.were_thrown() && places_in(*line.game) == places_};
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
  if (!play_until(line, most_orders_a_round, round)) return std::nullopt;
  // The first line of a sample settles this for all, so that they end alike.
  line.ends_after_reply = awaits_reply_.try_emplace(sample, !line.has_reply).first->second;
  // To halt or take cover is for this round alone.
  if (line.directive && !line.directive->subject) line.directive.reset();
  if (line.ends_after_reply && !play_until(line, most_orders_a_round, round + 1)) return std::nullopt;
  line.ends_after_reply = false;

  // An earlier appraisal has less luck in it, and a later less guesswork.
  std::int64_t later = appraisal_of(line);
  const int more_rounds = static_cast<int>(depth) - static_cast<int>(RolloutDepth::reply);
  for (int more = 1; more <= more_rounds; ++more) {
    if (!play_until(line, most_orders_a_round * (more + 1), round + more)) return std::nullopt;
    later += appraisal_of(line);
  }
  return ((2 * soon) + (5 * later)) / (7 + (5 * more_rounds));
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
    if (waiting.empty() || (line.ends_after_reply && line.has_reply && waiting.front() == side_)) break;
    line.has_reply = line.has_reply || waiting.front() != side_;
    if (spent() >= Budget::whole) return false;
    if (!play(line, next_order(line, waiting.front()))) break;
  }
  return true;
}

std::int64_t Rollouts::appraisal_of(const Line& line) {
  const auto [known, is_new] = appraisals_.try_emplace(line.game->fingerprint());
  if (is_new) {
    known->second =
        has_secret_scores() ? gain_since(before_, *line.game, *board_, side_) : appraise(*line.game, *board_, side_);
  }
  return known->second;
}

int orders_left_in_turn(const Game& view, SideId side) {
  SeededDice dice{0};
  Journal journal{.keeps_events = false};
  const auto game = view.guessed(dice);
  int orders = 0;
  while (orders < most_orders_a_round && game->round() == view.round() && among(game->waiting_for(), side) &&
         game->give(game->regular_order(side), dice, journal)) {
    ++orders;
  }
  return std::max(1, orders);
}

}  // namespace grapeshot
