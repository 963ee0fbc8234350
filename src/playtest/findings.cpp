#include "playtest/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include <set>
#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "playtest/interval.hpp"
#include "playtest/numerals.hpp"
#include "playtest/study.hpp"
#include "scenario/sentences.hpp"

namespace grapeshot {
namespace {

constexpr std::int64_t fewest_games_for_findings = 50;
constexpr std::int64_t most_games_studied = 20;
constexpr std::int64_t most_games_standing = 24;
/// What happens in a smaller share of the games is as good as never.
constexpr double hardly_ever = 0.02;
constexpr int early_round = 2;

std::string in_games(std::int64_t count, std::int64_t games) {
  return fmt::format("{} of {}", count == 0 ? "none" : with_commas(count), games_in_words(games));
}

/// The labels of the score lines that are not there to be won.
std::set<std::string> penalties_and_extras(const Scenario& scenario) {
  std::set<std::string> labels{"Events and stunts"};
  const Value document = scenario.document();
  for (const Value& entry : list_in(document, "objectives")) {
    if (const auto objective = from_value<Objective>(entry).value(); objective.points <= 0)
      labels.insert(label_of(objective));
  }
  for (const Score& score : scenario.set_up()->scene().scores) {
    for (const ScoreLine& line : score.lines) {
      if (line.most.value_or(1) <= 0) labels.insert(line.label);
    }
  }
  return labels;
}

class Inspector {
 public:
  Inspector(const Experiment& experiment, const Totals& totals, const PlaytestReport& report)
      : experiment_{experiment},
        batch_{experiment.batches.front()},
        totals_{totals},
        report_{report},
        sample_{std::clamp<std::int64_t>(report.games / 10, 5, most_games_studied)},
        rounds_{batch_.scenario->set_up()->scene().rounds} {}

  std::vector<Finding> findings() && {
    check_objectives();
    check_forces();
    check_events();
    check_length();
    check_weapons();
    for (const SideId side : report_.rivals()) check_standing(side);
    return std::move(findings_);
  }

 private:
  /// Each is played when it is first wanted. Of a sound scenario, one or two are.
  const Study& study(std::int64_t index) {
    while (std::ssize(studies_) <= index) studies_.push_back(study_game(batch_, std::ssize(studies_)));
    return studies_[index];
  }

  template <class Test>
  bool is_so_in_all_studies(const Test& test) {
    for (std::int64_t index = 0; index < sample_; ++index) {
      if (!test(study(index))) return false;
    }
    return true;
  }

  std::int64_t typical_game() const { return report_.notable.front().index; }

  void add(FindingKind kind, std::string headline, std::string evidence, std::int64_t index,
           std::optional<SideId> standing = {}) {
    findings_.push_back({kind, capitalised(std::move(headline)), capitalised(std::move(evidence)), index, standing,
                         fmt::format("{} --save game-{}.json", experiment_.command_for(0, index, standing), index)});
  }

  /// Why, and the evidence for it. Nothing for an objective that takes nobody anywhere.
  std::pair<std::string, std::string> reason_for(SideId side, const std::string& label, std::int64_t& game) {
    const auto first = study(0).efforts.find({side, label});
    if (first == study(0).efforts.end()) return {};
    const auto needed = first->second.rounds_needed;
    const std::string limit = counted(rounds_, report_.round_word);
    if (!needed) return {": there is no way there", " No ford, bridge or boat takes any of the side’s forces to it."};
    if (*needed > rounds_) {
      return {": it is too far", fmt::format(" The nearest force would need about {}, and the game has {}.",
                                             counted(*needed, report_.round_word), limit)};
    }
    std::int64_t tried = 0;
    std::int64_t enemies = 0;
    for (std::int64_t index = sample_ - 1; index >= 0; --index) {
      const auto effort = study(index).efforts.find({side, label});
      if (effort == study(index).efforts.end() ||
          2 * effort->second.rounds_sent < std::min(*needed, study(index).rounds) || effort->second.rounds_sent == 0)
        continue;
      ++tried;
      enemies += effort->second.enemies;
      game = index;
    }
    const std::string went = fmt::format(" The bot went for it in {} that were watched", in_games(tried, sample_));
    if (tried == 0 || 2 * tried < sample_) return {": it is not worth it", went + ", since other things paid better."};
    if (enemies < tried) return {": it is too far", went + fmt::format(", and ran out of time in {}.", limit)};
    return {": it is too well guarded",
            went + fmt::format(", and met about {}.", counted(enemies / tried, "enemy", "enemies"))};
  }

  void check_objectives() {
    const std::set<std::string> passed_over = penalties_and_extras(*batch_.scenario);
    for (const ObjectiveTotals& objective : totals_.objectives) {
      if (passed_over.contains(objective.label) || per(objective.games_scored, report_.games) >= hardly_ever) continue;
      std::int64_t game = typical_game();
      const auto [why, evidence] = reason_for(objective.side, objective.label, game);
      add(FindingKind::unpaid_objective,
          fmt::format("“{}” {} pays {}{}.", objective.label, objective.games_scored == 0 ? "never" : "hardly ever",
                      report_.sides[objective.side.index()].name, why),
          fmt::format("It paid in {}.{}", in_games(objective.games_scored, report_.games), evidence), game);
    }
  }

  void check_forces() {
    for (const auto& force : std::map{study(0).has_fought}) {
      const auto sits_out = [&](const Study& game) {
        const auto found = game.has_fought.find(force.first);
        return found == game.has_fought.end() || !found->second;
      };
      if (!is_so_in_all_studies(sits_out)) continue;
      add(FindingKind::idle_force, fmt::format("No fighting ever comes to {}.", force.first),
          fmt::format("It attacked or was attacked in {} that were watched.", in_games(0, sample_)), 0);
    }
  }

  void check_events() {
    const std::vector<EventLook> events = batch_.scenario->events();
    for (std::size_t i = 0; i < events.size(); ++i) {
      const std::int64_t games = report_.events.at(i).games;
      if (per(games, report_.games) >= hardly_ever) continue;
      add(FindingKind::unused_event,
          fmt::format("The event “{}” {} happens.", events[i].name, games == 0 ? "never" : "hardly ever"),
          fmt::format("It happened in {}. {}", in_games(games, report_.games), events[i].text), typical_game());
    }
  }

  void check_length() {
    if (rounds_ < 2 * early_round) return;
    const auto early = those(totals_.endings, [](const EndingTotals& ending) { return ending.rounds <= early_round; });
    std::int64_t games = 0;
    for (const EndingTotals& ending : early) games += ending.games;
    const std::string by_then = fmt::format("by {} {} of {}", report_.round_word, early_round, rounds_);
    if (4 * games >= report_.games) {
      add(FindingKind::early_decision, fmt::format("The game is often over {}.", by_then),
          fmt::format("It had ended in {}.", in_games(games, report_.games)), early.front().first);
    } else if (is_so_in_all_studies([](const Study& game) { return game.last_round_that_counted <= early_round; })) {
      add(FindingKind::early_decision, fmt::format("The game is decided {}.", by_then),
          fmt::format("After that, a point was scored or a figure lost in {} that were watched.", in_games(0, sample_)),
          0);
    }
  }

  /// Where there are only one or two ways to die, one of them must lead.
  void check_weapons() {
    std::map<std::string, std::int64_t> kills;
    std::int64_t all = 0;
    for (const LossTotals& cause : totals_.causes) {
      kills[cause.name] += cause.figures;
      all += cause.figures;
    }
    if (kills.size() < 3) return;
    const auto& [weapon, most] = *std::ranges::max_element(kills, {}, [](const auto& cause) { return cause.second; });
    if (2 * most <= all || weapon == by_hand_to_hand) return;
    add(FindingKind::deadly_weapon, fmt::format("Most losses are to one cause: {}.", weapon),
        fmt::format("It accounts for {} of the {} figures that were lost in {}.", percent(per(most, all)),
                    with_commas(all), games_in_words(report_.games)),
        typical_game());
  }

  void check_standing(SideId side) {
    const Batch standing = batch_.with_standing(side);
    std::vector<std::int64_t> won;
    for (std::int64_t index = 0; index < most_games_standing; ++index) {
      if (index >= 4 && 4 * std::ssize(won) < index) return;
      if (play_game(standing, index).is_won_by(side)) won.push_back(index);
    }
    // In an even fight a side that stands wins half of its games, by luck alone.
    if (3 * std::ssize(won) < 2 * most_games_standing) return;
    add(FindingKind::wins_by_standing,
        fmt::format("{} can win by standing still.", report_.sides[side.index()].wins_as()),
        fmt::format("Never moving, and only shooting and fighting back, that side won {}.",
                    in_games(std::ssize(won), most_games_standing)),
        won.front(), side);
  }

  const Experiment& experiment_;
  const Batch& batch_;
  const Totals& totals_;
  const PlaytestReport& report_;
  std::int64_t sample_;
  int rounds_;
  std::deque<Study> studies_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> findings_of(const Experiment& experiment, const Totals& totals, const PlaytestReport& report) {
  const auto plays_to_win = [](Player bot) { return bot == Player::regular || bot == Player::veteran; };
  if (report.games - report.unfinished < fewest_games_for_findings ||
      !std::ranges::all_of(experiment.recipe.bots, plays_to_win))
    return {};
  return Inspector{experiment, totals, report}.findings();
}

}  // namespace grapeshot
