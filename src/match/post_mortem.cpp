#include "match/post_mortem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "bots/advice.hpp"
#include "bots/appraisal.hpp"
#include "bots/dealt_dice.hpp"
#include "bots/veteran.hpp"
#include "match/replay.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_moments = 300;
constexpr std::size_t most_turning_points = 3;
constexpr std::size_t swings_examined = 6;
constexpr std::size_t choices_examined = 4;
constexpr int samples_of_luck = 12;
constexpr int samples_of_a_choice = 4;
constexpr int least_swing = 2;

// Nodes, for a battle of the usual size. A larger one gets fewer, since each takes longer.
constexpr std::int64_t usual_figures = 50;
constexpr int nodes_for_the_start = 3000;
constexpr int nodes_for_screening = 8000;
constexpr int nodes_for_a_choice = 1500;

int percent_of(std::int64_t chance) { return static_cast<int>(((100 * chance) + (sure_win / 2)) / sure_win); }

/// An order that may have turned the game.
struct Suspect {
  std::int64_t weight = 0;
  int orders = 0;
  Order order;
  std::shared_ptr<const Game> before;
  std::vector<std::int64_t> chances_after;
};

/// Keeps the weightiest few.
void consider(std::vector<Suspect>& suspects, std::size_t most, Suspect suspect) {
  if (suspect.weight <= 0) return;
  suspects.insert(std::ranges::upper_bound(suspects, suspect.weight, std::greater{}, &Suspect::weight),
                  std::move(suspect));
  if (suspects.size() > most) suspects.pop_back();
}

class Reviewer {
 public:
  Reviewer(const Scenario& scenario, const DiceSource& dice_source, std::span<const Entry> entries)
      : board_{scenario.board()},
        entries_{entries},
        replay_{scenario, dice_source},
        orders_{static_cast<int>(std::ranges::count_if(entries, is_order, &Entry::act))} {
    for (const SideLook& side : board_.sides) figures_ += side.figures;
  }

  Result<PostMortem> review() && {
    std::vector<std::int64_t> chances;
    int given = 0;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (!is_order(entries_[i].act)) continue;
      if (auto played = replay_.play(entries_.first(i)); !played) return refuse(played.error());
      const std::shared_ptr<const Game> before = replay_.game().clone();
      if (given == 0) chances = begin(*before);
      if (auto played = replay_.play(entries_.first(i + 1)); !played) return refuse(played.error());
      const std::vector<std::int64_t> earlier = std::exchange(chances, chances_in(replay_.game()));
      if (const auto* order = std::get_if<Order>(&entries_[i].act))
        examine({0, given, *order, before, chances}, earlier);
      note_moment(++given, replay_.game(), chances);
    }
    find_turning_points();
    return std::move(found_);
  }

 private:
  int scaled(int nodes) const {
    return static_cast<int>(1 + (nodes * usual_figures / std::max(usual_figures, figures_)));
  }

  /// By side, in as many games between `regular` bots as there are nodes for.
  std::vector<int> wins_from(const Game& start) const {
    std::vector<int> wins(board_.sides.size());
    for (int nodes = scaled(nodes_for_the_start), sample = 0; nodes > 0; --nodes, ++sample) {
      const auto game = start.clone();
      DealtDice dice{0, sample};
      Journal journal{.keeps_events = false};
      for (; nodes > 0 && !game->waiting_for().empty(); --nodes) {
        if (!game->give(game->regular_order(game->waiting_for().front()), dice, journal)) break;
      }
      for (const SideId side : game->outcome().value_or(Outcome{}).winners) ++wins[side.index()];
    }
    return wins;
  }

  /// The weights know nothing of how fair this scenario is, so the chances at the start come from playing it out. That
  /// correction fades as the game goes on.
  std::vector<std::int64_t> begin(const Game& start) {
    // So few games say little, so each side is given some wins to begin with.
    constexpr int wins_assumed = 12;
    const Stocktaking stock = stock_of(start);
    const std::vector<int> wins = wins_from(start);
    corrections_ = worths_of(stock, board_.game);
    for (std::size_t side = 0; side < wins.size(); ++side) {
      const double log_wins = std::log(wins_assumed + wins[stock.teams[side].index()]);
      corrections_[side] = std::llround(1000 * log_wins) - corrections_[side];
    }
    std::vector<std::int64_t> chances = chances_in(start);
    note_moment(0, start, chances);
    return chances;
  }

  std::vector<std::int64_t> chances_in(const Game& game) const {
    const Stocktaking stock = stock_of(game);
    if (const auto outcome = game.outcome()) return chances_from(stock, *outcome);
    std::vector<std::int64_t> worths = worths_of(stock, board_.game);
    for (std::size_t side = 0; side < worths.size(); ++side)
      worths[side] += corrections_[side] * (Stocktaking::whole_game - stock.gone) / Stocktaking::whole_game;
    return chances_from(stock, worths);
  }

  void note_moment(int given, const Game& game, const std::vector<std::int64_t>& chances) {
    const int stride = 1 + (orders_ / static_cast<int>(most_moments));
    if (given % stride != 0 && given != orders_) return;
    Moment& moment = found_.moments.emplace_back(Moment{given, game.round()});
    std::ranges::transform(chances, std::back_inserter(moment.chances), percent_of);
  }

  void examine(Suspect suspect, const std::vector<std::int64_t>& chances_before) {
    for (std::size_t side = 0; side < chances_before.size(); ++side)
      suspect.weight = std::max(suspect.weight, suspect.chances_after[side] - chances_before[side]);
    consider(swings_, swings_examined, suspect);
    // The nodes are spread over the whole game.
    if (screened_ * orders_ > std::int64_t{scaled(nodes_for_screening)} * (suspect.orders + 1)) return;
    const SideId side = suspect.order.side;
    const auto view = suspect.before->as_seen_by(side);
    const Budget budget{Budget::whole};
    Rollouts rollouts{*view, board_, side, 0, budget};
    const Option usual{view->regular_order(side)};
    const bool is_usual = rollouts.effect_of(usual.order) == rollouts.effect_of(suspect.order);
    // Even the usual order is suspect where the chances fell after it.
    suspect.weight =
        std::max<std::int64_t>(1, (chances_before[side.index()] - suspect.chances_after[side.index()]) / 4);
    for (int sample = 0; sample < samples_of_a_choice && !is_usual; ++sample) {
      const auto par = rollouts.value_of(usual, sample, RolloutDepth::reply);
      const auto value = rollouts.value_of({suspect.order}, sample, RolloutDepth::reply);
      if (par && value) suspect.weight += (*par - *value) / samples_of_a_choice;
    }
    screened_ += rollouts.spent();
    consider(choices_, choices_examined, std::move(suspect));
  }

  std::string when(const Suspect& suspect) const {
    return fmt::format("{} {}", capitalised(board_.round_word), suspect.before->round());
  }

  /// How much better the dice fell for somebody than they do on average.
  TurningPoint luck_in(const Suspect& suspect) const {
    std::vector<std::int64_t> luck = suspect.chances_after;
    for (int sample = 0; sample < samples_of_luck; ++sample) {
      const auto game = suspect.before->clone();
      DealtDice dice{0, sample};
      Journal journal{.keeps_events = false};
      const std::vector<std::int64_t> chances =
          game->give(suspect.order, dice, journal) ? chances_in(*game) : suspect.chances_after;
      for (std::size_t side = 0; side < luck.size(); ++side) luck[side] -= chances[side] / samples_of_luck;
    }
    const auto luckiest = std::ranges::max_element(luck);
    TurningPoint point{suspect.orders, TurningCause::luck, SideId{luckiest - luck.begin()}, percent_of(*luckiest)};
    const SideLook& side = board_.sides[point.side.index()];
    point.text = fmt::format("{}: the dice favoured {}, and added about {}% to that side’s chance of winning.",
                             when(suspect), side.team.value_or(side.name), point.swing);
    return point;
  }

  TurningPoint choice_in(const Suspect& suspect) const {
    const SideId side = suspect.order.side;
    const auto view = suspect.before->as_seen_by(side);
    const Decision better = search_from(suspect.order, *view, board_, 1, {scaled(nodes_for_a_choice)});
    // An appraisal spans twice as much as a chance does.
    TurningPoint point{suspect.orders, TurningCause::choice, side, percent_of(better.gain / 2)};
    point.text = fmt::format("{}: a better order would have added about {}% to the chance that {} had of winning.",
                             when(suspect), point.swing, board_.sides[side.index()].name);
    point.better = advice_for(better.option, *view);
    return point;
  }

  void find_turning_points() {
    std::vector<TurningPoint> points;
    points.reserve(swings_.size() + choices_.size());
    for (const Suspect& suspect : swings_) points.push_back(luck_in(suspect));
    for (const Suspect& suspect : choices_) points.push_back(choice_in(suspect));
    std::ranges::stable_sort(points, std::greater{}, &TurningPoint::swing);
    std::vector<TurningPoint>& chosen = found_.turning_points;
    for (TurningPoint& point : points) {
      if (point.swing < least_swing || chosen.size() == most_turning_points) break;
      if (std::ranges::count(chosen, point.orders, &TurningPoint::orders) == 0) chosen.push_back(std::move(point));
    }
    std::ranges::sort(chosen, {}, &TurningPoint::orders);
  }

  const Board& board_;
  std::span<const Entry> entries_;
  Replay replay_;
  int orders_;
  std::int64_t figures_ = 0;
  std::vector<std::int64_t> corrections_;  ///< By side, to its worth at the start.
  std::vector<Suspect> swings_, choices_;
  std::int64_t screened_ = 0;  ///< The nodes that have gone on looking for bad choices.
  PostMortem found_;
};

}  // namespace

Result<std::function<Result<PostMortem>()>> post_mortem_of(const Match& match) {
  if (!match.outcome()) return refuse("a game is reviewed once it is over");
  if (match.at_real_table())
    return refuse("a game at a real table cannot be reviewed, since nobody said where the figures stood");
  return match.check_revision().map([&]() -> std::function<Result<PostMortem>()> {
    return [scenario = match.shared_scenario(), dice_source = match.first_dice_source(), entries = match.entries()] {
      return Reviewer{*scenario, dice_source, entries}.review();
    };
  });
}

}  // namespace grapeshot
