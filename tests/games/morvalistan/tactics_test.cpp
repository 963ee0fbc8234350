#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "driver/referee.hpp"
#include "match/match.hpp"
#include "table/polygon.hpp"

// The `regular` bot, judged by what it achieves in whole games.
namespace grapeshot {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The Visitors have a steamer at the bank. The Hosts are a person who does nothing, unless a test seats the bot.
std::string outing(const std::string& rest, const std::string& terms = "") {
  return fmt::format(R"(
name = "outing"
game = "morvalistan"
rounds = 12
{}
sides = [{{ name = "Visitors" }}, {{ name = "Hosts" }}]
factions = [{{ side = "Visitors", people = "european" }}, {{ side = "Hosts", people = "local" }}]
vessels = [{{ name = "the launch", side = "Visitors", kind = "steamer", at = [8, 22] }}]
areas = [{{ name = "the green", points = [[20, 2], [28, 2], [28, 10], [20, 10]] }}]

[table]
width = 60
depth = 30
features = [
  {{ kind = "deep_water", points = [[0, 20], [60, 20], [60, 30], [0, 30]] }},
  {{ kind = "woods", points = [[2, 10], [12, 10], [12, 15], [2, 15]] }},
  {{ kind = "building", points = [[14, 8], [18, 8], [18, 12], [14, 12]], doors = [[16, 12]] }},
]

[[forces]]
name = "the visitors"
side = "Visitors"
vessel = "the launch"
roster = "constabulary"
rows = [{{ name = "Sepoy" }}, {{ name = "Engineer" }}, {{ name = "Steamer Crew" }}]

[[forces]]
name = "the hosts"
side = "Hosts"
at = [57, 3]
roster = "high_priest"
rows = [{{ name = "High Priest" }}]
{})",
                     terms, rest);
}

constexpr const char* on_good_terms = R"(at_peace = [["Visitors", "Hosts"]])";

std::string aim_for(const char* side, const char* kind, const std::string& subjects) {
  return fmt::format("\n[[aims]]\nside = \"{}\"\nkind = \"{}\"\nlabel = \"It\"\npoints = 60\n{}\n", side, kind,
                     subjects);
}

std::string country_force(const char* rows, const char* where) {
  return fmt::format("\n[[forces]]\nname = \"the locals\"\nroster = \"country\"\nrows = [{}]\n{}\n", rows, where);
}

/// Bots play, and persons only pass, until the game is over or `is_enough`.
template <class Test>
void play_until(Match& match, const Test& is_enough) {
  while (!match.game().outcome() && !is_enough()) {
    const SideId side = match.game().waiting_for().front();
    const auto given = match.bot_to_play() ? match.play_bot() : match.give(passing_order(match.game(), side));
    ASSERT_TRUE(given) << given.error().describe();
  }
}

struct PlayedOuting {
  std::vector<int> points;
  std::string log;
};

PlayedOuting played_by(const std::vector<Player>& players, const std::string& toml) {
  const auto scenario = load_scenario_text(toml, "outing.toml");
  if (!scenario) throw std::logic_error{scenario.error().describe()};
  Match match{*scenario, players, 1};
  play_until(match, [] { return false; });
  PlayedOuting played;
  const Outcome outcome = match.game().outcome().value();
  for (const Score& score : outcome.scores) played.points.push_back(score.points);
  for (const Event& event : match.journal().events) played.log += fmt::format("{} {}\n", event.clause, event.text);
  return played;
}

PlayedOuting unopposed(const std::string& rest) {
  return played_by({Player::regular, Player::person}, outing(rest, on_good_terms));
}

TEST(MorvalistanTactics, ItLandsCutsWoodAndPutsItAboard) {
  const auto played = unopposed(aim_for("Visitors", "put_aboard", "items = [\"wood\"]\nneeded = 3"));
  EXPECT_EQ(played.points[0], 60) << played.log;
}

TEST(MorvalistanTactics, WoodForTheSteamerIsNotWonByStayingAboard) {
  const auto scenario = load_shipped_scenario("wood-for-the-steamer").value();
  for (unsigned seed = 1; seed <= 10; ++seed) {
    Match match{scenario, {Player::person, Player::regular}, seed};
    play_until(match, [] { return false; });
    const Outcome outcome = match.game().outcome().value();
    EXPECT_LT(outcome.scores[0].points, outcome.scores[1].points) << "seed " << seed;
  }
}

TEST(MorvalistanTactics, WoodForTheSteamerIsNotWonByShootingFromTheDeck) {
  const auto scenario = load_shipped_scenario("wood-for-the-steamer").value();
  for (unsigned seed = 1; seed <= 5; ++seed) {
    Match match{scenario, {Player::stand, Player::regular}, seed};
    play_until(match, [] { return false; });
    const Outcome outcome = match.game().outcome().value();
    EXPECT_LT(outcome.scores[0].points, outcome.scores[1].points) << "seed " << seed;
  }
}

TEST(MorvalistanTactics, ItSailsToSettlersAndBringsThemAboard) {
  const auto played = unopposed(country_force(R"({ name = "Settler", count = 3 })", "at = [36, 8]") +
                                aim_for("Visitors", "bring_out", R"(roles = ["settler"])"));
  EXPECT_EQ(played.points[0], 60) << played.log;
}

TEST(MorvalistanTactics, ItEscortsItsCaptivesAndCarriesItsTreasureAboard) {
  const auto played =
      unopposed(country_force(R"({ name = "Captive", count = 4 })", "at = [16, 10]\nheld_by = \"Visitors\"") +
                "[[items]]\nkind = \"treasure\"\nat = [22, 14]\n" +
                aim_for("Visitors", "bring_out", "roles = [\"captive\"]\nitems = [\"treasure\"]"));
  EXPECT_EQ(played.points[0], 60) << played.log;
}

TEST(MorvalistanTactics, ItPrisesOutTheJewelsAndCarriesOffTheIdol) {
  const auto played = unopposed("[[items]]\nkind = \"idol\"\nat = [22, 12]\n" +
                                aim_for("Visitors", "take", "items = [\"idol\", \"jewel\"]\nneeded = 3"));
  EXPECT_EQ(played.points[0], 60) << played.log;
  EXPECT_THAT(played.log, HasSubstr("C27 "));
}

TEST(MorvalistanTactics, ItBurnsWhatItIsSentToBurn) {
  const auto played = unopposed(aim_for("Visitors", "take", "buildings = true\nneeded = 1"));
  EXPECT_EQ(played.points[0], 60) << played.log;
}

TEST(MorvalistanTactics, ItLeavesAloneWhatNoAimNames) {
  const auto played = unopposed("[[items]]\nkind = \"treasure\"\nat = [10, 17]\n" +
                                aim_for("Visitors", "put_aboard", R"(items = ["wood"])"));
  EXPECT_THAT(played.log, Not(HasSubstr("C29 ")));
  EXPECT_THAT(played.log, Not(HasSubstr("C30 ")));
}

TEST(MorvalistanTactics, ItHoldsGroundForAnObjectiveOfTheTable) {
  const auto played = unopposed("[[objectives]]\nkind = \"hold\"\narea = \"the green\"\npoints = 7\n");
  EXPECT_EQ(played.points[0], 7) << played.log;
}

TEST(MorvalistanTactics, ItCompletesTheSacrificeOnTime) {
  const std::string rite = country_force(R"({ name = "Prisoner" })", "at = [24, 6]\nheld_by = \"Hosts\"") +
                           "[sacrifice]\npriest = \"High Priest\"\nvictim = \"Prisoner\"\narea = \"the green\"\n" +
                           aim_for("Hosts", "sacrifice", "late_points = 1");
  const auto played = played_by({Player::person, Player::regular}, outing(rite));
  EXPECT_EQ(played.points[1], 60) << played.log;
}

TEST(MorvalistanTactics, C33_UnopposedRescuersReachThePyramidBetweenTurns7And9) {
  const ScenarioPtr scenario = load_shipped_scenario("the-rescue").value();
  const Points& pyramid = std::ranges::find(scenario->board().table.features, "pyramid", &Feature::look)->points;
  Value document = scenario->document();
  // Each side must have a force. These few only stand where they are.
  std::erase_if(std::get<Value::List>(document.find("forces")->content), [](const Value& force) {
    const Value* side = force.find("side");
    constexpr std::array kept{"the baggage", "the Ruga Ruga", "the High Priest’s party"};
    if (side == nullptr || among(kept, *force.find("name")->as<std::string>())) return false;
    return among(std::array{"the King", "the Prince", "the High Priest"}, *side->as<std::string>());
  });
  std::erase_if(std::get<Value::List>(document.find("aims")->content), [](const Value& aim) {
    return *aim.find("kind")->as<std::string>() != "free" || *aim.find("points")->as<std::int64_t>() < 40;
  });
  std::vector players(scenario->board().sides.size(), Player::person);
  players[0] = players[1] = Player::regular;
  Match match{load_scenario(document).value(), players, 1};
  play_until(match, [&] {
    return std::ranges::any_of(match.game().scene().figures, [&](const FigureLook& figure) {
      return figure.side.index() < 2 && contains(pyramid, figure.at);
    });
  });
  EXPECT_GE(match.game().scene().round, 7);
  EXPECT_LE(match.game().scene().round, 9);
}

}  // namespace
}  // namespace grapeshot
