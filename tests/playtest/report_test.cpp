#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "chance/seeded_dice.hpp"
#include "playtest/csv.hpp"
#include "playtest/lab.hpp"
#include "playtest/loss_map.hpp"
#include "playtest/report_tables.hpp"
#include "playtest/unused_rules.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

using lab::ended;
using lab::report_on;
using lab::totals_of;
using testing::HasSubstr;

constexpr SideId gulls{0};
constexpr SideId herrings{1};

std::vector<GameRecord> split_wins(int first, int second) {
  std::vector<GameRecord> games;
  games.reserve(first + second);
  for (int index = 0; index < first + second; ++index) games.push_back(ended(index, index < first ? 2 : 0, 1));
  for (GameRecord& game : games) game.bots = {Player::regular, Player::regular};
  return games;
}

TEST(Report, T23_EachSideOfATeamHasItsWinsAndEventsAreCountedByName) {
  const Recipe recipe{
      .scenario = "governors-daughter", .settings = {"rounds=4"}, .bots = {Player::regular}, .games = 6};
  const Experiment experiment =
      prepare_experiment(recipe, load_shipped_scenario(recipe.scenario, recipe.settings).value()).value();
  const Totals totals = play_batch(experiment.batches.front(), 1, {});
  const PlaytestReport report = reports_of(experiment, {&totals, 1}).front();
  EXPECT_EQ(report.sides[0].wins, report.sides[1].wins);
  EXPECT_EQ(report.sides[2].wins, report.sides[3].wins);
  EXPECT_EQ(report.sides[0].wins + report.sides[2].wins + report.draws, 6);
  EXPECT_TRUE(report.verdict.headline.starts_with("The Crown won") ||
              report.verdict.headline.starts_with("The Brethren won"));
  const Value events = *document_of(report).find("events");
  EXPECT_EQ(print_word(*events.find("high tide")), "0");
  EXPECT_NE(print_word(*events.find("the estate hands")), "0");
  EXPECT_NE(events.find("Light the fuse"), nullptr);
}

TEST(Report, CountsWinsDrawsAndGamesCutShort) {
  const PlaytestReport report =
      report_on({ended(0, 2, 7, 4),
                 {.index = 3, .bots = {Player::random, Player::regular}, .orders = 4},
                 ended(1, 3, 3),
                 {.index = 2, .bots = {Player::random, Player::regular}, .refused = true, .orders = 1}});

  EXPECT_EQ(report.games, 4);
  EXPECT_EQ(report.draws, 1);
  EXPECT_EQ(report.unfinished, 2);
  EXPECT_EQ(report.notable.back().kind, NotableKind::first_unfinished);
  EXPECT_EQ(report.notable.back().index, 2);
  EXPECT_EQ(report.refused_orders, 1);
  EXPECT_EQ(report.orders, 25);
  EXPECT_EQ(print_json(*document_of(report).find("clauses")), R"({"A10":4})");
  EXPECT_EQ(print_json(*document_of(report).find("bots")),
            R"({"random":{"seats":4,"wins":1},"regular":{"seats":4,"wins":0}})");
  EXPECT_EQ(to_json(report.lengths), R"([{"rounds":4,"games":1},{"rounds":7,"games":1}])");
  EXPECT_EQ(report.mean_rounds, 5.5);
  EXPECT_EQ(report.sides[0].wins, 0);
  EXPECT_EQ(report.sides[0].mean_score, 2.5);
  EXPECT_EQ(report.sides[1].mean_score, 5);
  EXPECT_NEAR(report.sides[1].low, 0.0456, 0.00005);  // 1 of 4.
  EXPECT_NEAR(report.sides[1].high, 0.6994, 0.00005);
}

TEST(Report, OpensWithAPlainVerdict) {
  const PlainVerdict verdict = report_on(split_wins(390, 610)).verdict;
  EXPECT_EQ(verdict.headline, "The Blue Herrings won 61% of 1,000 games, between 57 and 64.");
  EXPECT_EQ(verdict.comment, "The sides are not even. The regular bot played every side.");
  EXPECT_THAT(report_on(split_wins(999, 1)).verdict.headline, HasSubstr("won 99% of"));
  EXPECT_THAT(report_on(split_wins(55, 45)).verdict.comment, HasSubstr("may be even"));
  EXPECT_THAT(report_on({ended(0, 1, 0)}).verdict.comment, HasSubstr("measures the bots as much as the scenario"));
  EXPECT_EQ(report_on({ended(0, 1, 1)}).verdict.headline, "Nobody won in 1 game.");
  EXPECT_EQ(report_on({}).verdict.headline, "No game was played to its end.");
}

TEST(Report, KeepsObjectivesInTheOrderOfTheScoreSheet) {
  std::vector games{ended(0, 9, 0), ended(1, 1, 0)};
  games[0].outcome->scores[0].lines = {{"Loot", 4}, {"Hold", 2}, {"Loot", 3}};
  games[1].outcome->scores[0].lines = {{"Loot", 0}, {"Hold", 1}, {"Loot", 0}};
  EXPECT_EQ(to_json(report_on(games).sides[0].objectives),
            R"([{"label":"Loot","mean_score":3.5,"scored":0.5},{"label":"Hold","mean_score":1.5,"scored":1}])");
}

TEST(Report, CountsLossesByUnitCauseAndSquare) {
  std::vector games{ended(0, 1, 0), ended(1, 1, 0)};
  games[0].losses = {{herrings, "sailor", "pistol", {18.2_in, 9.9_in}}, {herrings, "bosun", "axe", {18_in, 9_in}}};
  games[1].losses = {{herrings, "sailor", "pistol", {36_in, -1_in}}, {gulls, "sailor", "axe", {18_in, 9_in}}};
  const PlaytestReport report = report_on(games);
  const LossReport& losses = report.losses[1];
  EXPECT_EQ(losses.mean, 1.5);
  EXPECT_EQ(to_json(losses.units), R"([{"name":"sailor","mean":1},{"name":"bosun","mean":0.5}])");
  EXPECT_EQ(to_json(losses.causes), R"([{"name":"pistol","mean":1},{"name":"axe","mean":0.5}])");
  EXPECT_EQ(to_json(losses.squares), R"([{"at":[18.5,9.5],"figures":2},{"at":[35.5,0.5],"figures":1}])");
  EXPECT_EQ(loss_map_of(*lab::brawl().scenario, report).note, "2.0 figures fell a game: about 75% at the tavern.");
}

TEST(Report, NamesTheTypicalClosestAndMostLopsidedGames) {
  const auto notable = report_on({ended(0, 9, 0), ended(1, 0, 1, 3), ended(2, 0, 4), ended(3, 1, 0), ended(4, 0, 6),
                                  ended(5, 0, 9, 2), ended(6, 0, 4), ended(7, 0, 3)})
                           .notable;
  ASSERT_EQ(notable.size(), 3);
  EXPECT_EQ(notable[0].index, 2);
  EXPECT_EQ(notable[1].index, 3);
  EXPECT_EQ(notable[2].index, 5);
  EXPECT_EQ(notable[2].margin, 9);
}

TEST(Report, ListsTheRulesThatCouldHaveComeUpAndDidNot) {
  const auto unused = report_on({ended(0, 1, 0)}).unused_rules;
  const auto listed_as = [&](std::string_view clause) {
    return std::ranges::find(unused, clause, &UnusedRule::clause);
  };
  EXPECT_EQ(listed_as("A10"), unused.end());
  EXPECT_EQ(listed_as("A19"), unused.end());
  ASSERT_NE(listed_as("A14"), unused.end());
  EXPECT_EQ(listed_as("A14")->text, R"(A stinkpot kills nobody: all its casualties run (6").)");
}

TEST(Report, OfEveryShippedScenarioAgreesWithItsGame) {
  for (const std::string_view name : shipped_scenario_names()) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = load_shipped_scenario(name).value();
    const Recipe recipe{.bots = std::vector(scenario->board().sides.size(), Player::regular), .games = 1};
    const Experiment experiment = prepare_experiment(recipe, scenario).value();
    Outcome outcome;
    const Watcher watcher{.played = [&](auto games) { outcome = games[0].outcome.value(); }};
    const PlaytestReport report = reports_of(experiment, play_batches(experiment.batches, {0, 1}, 1, watcher)).front();

    for (const auto& [clause, events] : report.clauses) EXPECT_FALSE(among(unlogged_clauses(), clause)) << clause;
    for (std::size_t side = 0; side < report.sides.size(); ++side) {
      double points = 0;
      for (const ObjectiveReport& objective : report.sides[side].objectives) points += objective.mean_score;
      EXPECT_EQ(points, outcome.scores[side].points);
      EXPECT_EQ(report.losses[side].mean, outcome.scores[side].lost);
    }
  }
}

TEST(Sweep, ReportsThePairedDifference) {
  const std::vector before{ended(0, 0, 1), ended(1, 0, 1), ended(2, 1, 0), ended(3, 1, 0)};
  const std::vector after{ended(0, 2, 1), ended(1, 4, 1), ended(2, 1, 1), ended(3, 3, 0)};
  std::array totals{totals_of(before), totals_of(after)};
  for (std::size_t i = 0; i < after.size(); ++i) totals[1].compare(after[i], before[i]);
  const auto reports = reports_of(lab::brawl({.sweep = Sweep{"rounds", {"3", "4"}}}), totals);

  EXPECT_TRUE(reports[0].differences.empty());
  const SideDifference& first = reports[1].differences[0];
  EXPECT_EQ(first.share.mean, 0.25);
  EXPECT_NEAR(first.share.high, 0.8848, 0.00005);  // 1/6 + 1.96 √((5/6 - 1/36) / 6)
  EXPECT_EQ(first.score->mean, 2);
  EXPECT_NEAR(first.score->high, 4.598, 0.001);  // 2 + 3.182 √(8/3 / 4)
  // The draw makes the sides' shares two comparisons: 1/3 ± 2.241 √((2/3 - 1/9) / 6).
  EXPECT_EQ(verdict_on_sweep(reports).headline,
            "With rounds=4, the Blue Herrings won 50.0 fewer games in 100 than with 3, between -34.9 and 100.0.");
  EXPECT_EQ(comparison_tables(reports).back().rows.back().cells[1], "-50.0 (-100.0 to +34.9)");
  EXPECT_EQ(verdict_on_sweep(reports).comment, "Luck could explain it.");
}

/// The reports on a sweep of two sides, from what the first side gained and lost by each value after the first.
std::vector<PlaytestReport> sweep_of(const Experiment& experiment, std::int64_t games,
                                     const std::vector<std::pair<int, int>>& changes) {
  std::vector<Totals> totals{{.games = games, .bots = {{}}}};
  for (const auto& [gained, lost] : changes) {
    totals.push_back({.games = games, .bots = {{}}, .shifts = {{gulls, gained, lost}, {herrings, lost, gained}}});
  }
  return reports_of(experiment, totals);
}

TEST(Sweep, OfValuesThatChangeNothingClaimsADifferenceAtMostOnceIn20) {
  constexpr int games = 100;
  const Experiment experiment = lab::brawl({.sweep = parse_sweep("rounds=1,2,3,4,5,6,7,8,9,10").value()});
  SeededDice dice{3};
  int alarms = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::pair<int, int>> changes(9);
    for (int game = 0; game < games; ++game) {
      const bool won_at_first = dice.below(2) == 0;
      for (auto& [gained, lost] : changes) (won_at_first ? lost : gained) += static_cast<int>(dice.below(2));
    }
    if (verdict_on_sweep(sweep_of(experiment, games, changes)).comment == "That is more than luck.") ++alarms;
  }
  EXPECT_LE(alarms, 10);
}

TEST(Sweep, OfTwoValuesAndTwoSidesWithNoDrawsIsOneComparison) {
  const auto reports = sweep_of(lab::brawl({.sweep = Sweep{"rounds", {"3", "4"}}}), 100, {{30, 16}});
  const Estimate& share = reports[1].differences[0].share;
  EXPECT_EQ(share.joint_low, share.low);
  EXPECT_EQ(verdict_on_sweep(reports).comment, "That is more than luck.");
}

TEST(Sweep, PointsOutASureDifferenceBeforeALargerOneThatLuckExplains) {
  const auto reports = sweep_of(lab::brawl({.sweep = Sweep{"rounds", {"3", "4", "5"}}}), 100, {{50, 35}, {12, 0}});
  EXPECT_THAT(verdict_on_sweep(reports).headline, HasSubstr("With rounds=5"));
  EXPECT_EQ(verdict_on_sweep(reports).comment, "That is more than luck.");
}

TEST(Totals, ItsDigestKnowsWhichGameWasWhich) {
  GameRecord first = ended(0, 0, 0);
  GameRecord second = ended(1, 0, 0);
  const Digest digest = digest_of(totals_of({first, second}));
  EXPECT_EQ(digest_of(totals_of({second, first})), digest);
  std::swap(first.digest, second.digest);
  EXPECT_NE(digest_of(totals_of({first, second})), digest);
}

TEST(Totals, DoNotGrowWithTheGames) {
  const auto commas_after = [](int games) {
    Totals totals;
    for (int index = 0; index < games; ++index) {
      GameRecord game = ended(index, index % 5, index % 3);
      game.losses = {{gulls, "sailor", "axe", {Length::from_thou(index * 997 % 36'000), 1_in}}};
      totals.add(game, {.width = 36_in, .depth = 24_in});
    }
    return std::ranges::count(to_json(totals), ',');
  };
  EXPECT_EQ(commas_after(20'000), commas_after(200));
}

TEST(Csv, NamesStayText) {
  for (const std::string name :
       {"=1+1", "+44", "-x", "@A1", "\t=1", " =1", "007", "1/2", "March 3", "TRUE", "£5", "＝1"}) {
    EXPECT_EQ(csv_text(name), "\"'" + name + '"');
  }
  for (const std::string name : {"the King’s men", "Marines", "Red 1", "Élan, vital"}) {
    EXPECT_EQ(csv_text(name), '"' + name + '"');
  }
  EXPECT_EQ(csv_text(R"(Long "Tom")"), R"("Long ""Tom""")");
}

}  // namespace
}  // namespace grapeshot
