#include "bots/rollout.hpp"

#include <algorithm>

#include "bots/appraisal.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/journal.hpp"

namespace grapeshot {
namespace {

constexpr int orders_in_a_glance = 2;
/// A rollout is cut short here, since a round of a large battle takes hundreds of orders.
constexpr int most_orders_in_a_rollout = 40;

/// Dice for comparing orders fairly (common random numbers). A side's nth throw of one kind in a round always falls the
/// same, so two lines of play have much the same luck even after they have parted.
class AlignedDice final : public Dice {
 public:
  explicit AlignedDice(std::uint64_t seed) : seed_{seed} {}

  void enter_round(int round) {
    if (std::exchange(round_, round) != round) thrown_.clear();
  }

  Faces roll(const Throw& dice) override { return next(dice.purpose, dice.roller).roll(dice); }
  std::size_t draw(const Draw& from) override { return next(from.purpose, from.drawer).draw(from); }

 private:
  using Count = std::pair<std::uint64_t, int>;

  SeededDice next(std::string_view purpose, std::optional<SideId> side) {
    const std::uint64_t kind = Digest{}.add(purpose).add(side).number();
    auto count = std::ranges::find(thrown_, kind, &Count::first);
    if (count == thrown_.end()) count = thrown_.emplace(count, kind, 0);
    return SeededDice{Digest{}.add(seed_).add(round_).add(kind).add(count->second++).add(0).number()};
  }

  std::uint64_t seed_;
  int round_ = 0;
  std::vector<Count> thrown_;
};

}  // namespace

struct Rollouts::Line {
  AlignedDice dice;
  std::unique_ptr<Game> game;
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

std::optional<std::int64_t> Rollouts::value_of(const Order& order, int sample, RolloutDepth depth) {
  if (spent() >= Budget::whole) return std::nullopt;
  Line line = begin(sample);
  if (!play(line, order)) return -sure_win;
  const int last_round = view_->round();
  if (!play_until(line, orders_in_a_glance, last_round)) return std::nullopt;
  const std::int64_t soon = appraisal_of(line);
  if (depth == RolloutDepth::glance) return soon;
  if (!play_until(line, most_orders_in_a_rollout, last_round)) return std::nullopt;
  // Blend the two appraisals: the earlier has less luck in it, and the later includes the enemy's reply.
  return (soon + (2 * appraisal_of(line))) / 3;
}

Rollouts::Line Rollouts::begin(int sample) const {
  const std::uint64_t seed = Digest{}.add(seed_).add(sample).add(0).number();
  SeededDice guesses{seed};
  return {.dice = AlignedDice{seed}, .game = view_->guessed(guesses)};
}

bool Rollouts::play(Line& line, const Order& order) {
  ++nodes_;
  ++line.orders;
  line.dice.enter_round(line.game->round());
  return line.game->give(order, line.dice, line.journal).has_value();
}

bool Rollouts::play_until(Line& line, int orders, int last_round) {
  while (line.orders < orders && line.game->round() <= last_round) {
    const SideIds waiting = line.game->waiting_for();
    if (waiting.empty()) break;
    if (spent() >= Budget::whole) return false;
    const auto [known, is_new] = regular_orders_.try_emplace(line.game->fingerprint());
    if (is_new) known->second = line.game->regular_order(waiting.front());
    known->second.prompt = line.game->prompt_id();
    if (!play(line, known->second)) break;
  }
  return true;
}

std::int64_t Rollouts::appraisal_of(const Line& line) {
  const auto [known, is_new] = appraisals_.try_emplace(line.game->fingerprint());
  if (is_new) known->second = appraise(*line.game, *board_, side_);
  return known->second;
}

}  // namespace grapeshot
