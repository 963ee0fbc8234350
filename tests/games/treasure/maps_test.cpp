#include <set>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "games/treasure/isle.hpp"
#include "match/match.hpp"
#include "table/afloat.hpp"
#include "table/segment.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int maps_tried = 150;

bool is_land(const Terrain& terrain, Point point) { return terrain.ground_at(point) != TerrainKind::shallows; }

double land_percent(const Terrain& terrain) {
  int land = 0;
  int all = 0;
  for (Length x = 0.25_in; x < 48_in; x += 0.5_in) {
    for (Length y = 0.25_in; y < 48_in; y += 0.5_in, ++all) land += is_land(terrain, {x, y}) ? 1 : 0;
  }
  return 100.0 * land / all;
}

Length water_between(const Points& one, const Points& other) {
  Length least = 100_in;
  for (const auto& [corners, coast] : {std::pair{&one, &other}, std::pair{&other, &one}}) {
    for (const Point corner : *corners) {
      for (std::size_t i = 0; i < coast->size(); ++i)
        least = std::min(least, distance(geometry::side(*coast, i), corner));
    }
  }
  return least;
}

/// No two islands are under 6" apart, and each has two neighbours within 8".
void expect_channels(const Layout& table) {
  std::vector<Points> coasts;
  for (const Feature& feature : table.features) {
    if (feature.kind == TerrainKind::beach) coasts.push_back(feature.points);
  }
  EXPECT_GE(coasts.size(), 4U);
  EXPECT_GE(std::ranges::count(table.features, "jungle", &Feature::look), std::ssize(coasts));
  for (const Points& coast : coasts) {
    int neighbours = 0;
    for (const Points& other : coasts) {
      if (&other == &coast) continue;
      const Length water = water_between(coast, other);
      EXPECT_GE(water, 6_in);
      neighbours += water <= 8_in ? 1 : 0;
    }
    EXPECT_GE(neighbours, 2);
  }
}

void expect_markers(const Terrain& terrain, const std::vector<ThingLook>& markers) {
  EXPECT_EQ(markers.size(), 8U);
  for (const ThingLook& marker : markers) {
    const auto [x, y] = marker.at;
    EXPECT_TRUE(is_land(terrain, marker.at));
    EXPECT_GE(std::min({x, y, 48_in - x, 48_in - y}) - 0.5_in, 8_in);
    EXPECT_EQ(std::ranges::count_if(
                  markers, [&](const ThingLook& other) { return gap(Base{marker.at}, Base{other.at}) < 6_in; }),
              1);
  }
}

void expect_i2(const Scenario& scenario) {
  const Layout& table = scenario.board().table;
  const Scene scene = scenario.set_up()->scene();
  EXPECT_EQ((Point{table.width, table.depth}), at(48, 48));
  EXPECT_NEAR(land_percent(scenario.terrain()), 50, 5);
  expect_channels(table);
  expect_markers(scenario.terrain(), scene.things);
  const VesselLook& boat = scene.vessels.at(0);
  EXPECT_EQ(boat.pose.at, at(24, 24));
  EXPECT_EQ(boat.guns.size(), 1U);
  EXPECT_TRUE(floats(Waters{table}, {boat.pose.at, boat.pose.heading, boat.length, boat.beam, HullKind::boat}));
}

TEST(Maps, I2_TheFixedMapIsAsTheScenarioAsks) { expect_i2(*load_shipped_scenario("treasure-island", {}).value()); }

TEST(Maps, I2_EverySeedGivesANewMapThatIsAsTheScenarioAsks) {
  const ScenarioPtr uncharted = load_shipped_scenario("uncharted-isles", {}).value();
  std::set<std::string> maps;
  for (int seed = 0; seed < maps_tried && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    SeededDice dice{static_cast<std::uint64_t>(seed)};
    const ScenarioPtr drawn = uncharted->drawn(dice);
    expect_i2(*drawn);
    maps.insert(to_json(drawn->board().table));
  }
  EXPECT_EQ(maps.size(), maps_tried);
}

TEST(Maps, ADrawnMapIsKeptInItsDocumentAndIsNotDrawnAgain) {
  const Match match{load_shipped_scenario("uncharted-isles", {}).value(), std::vector(6, Player::regular), 7};
  const ScenarioPtr again = load_scenario(match.scenario().document(), {}).value();
  SeededDice dice{1};
  EXPECT_EQ(to_json(again->board()), to_json(match.scenario().board()));
  EXPECT_EQ(again->drawn(dice), nullptr);
}

TEST(SettingUp, I1_EachPlayerHasFourMusketsAndFourSailorsAndTheLocalsWaitOffTheTable) {
  const Scene scene = load_shipped_scenario("treasure-island", {}).value()->set_up()->scene();
  ASSERT_EQ(scene.figures.size(), 48U);
  for (const FigureLook& figure : scene.figures) {
    EXPECT_EQ(figure.side, SideId{figure.id.index() / 8});
    EXPECT_EQ(figure.silhouette, figure.id.index() % 8 < 4 ? Silhouette::musket : Silhouette::pistol);
  }
  EXPECT_EQ(scene.groups.at(4).notes.back(), "Veteran: fight 6 (save 7), shoot 6 (save 7), resolve 6");
}

TEST(SettingUp, I1_TheProfilesAreATableThatAPlayerCanOverwrite) {
  const std::vector<std::string> settings{"profiles.sea_dogs.resolve=8"};
  const ScenarioPtr scenario = load_shipped_scenario("treasure-island", settings).value();
  const TableLook profiles = open_tables_of(*scenario).at(0);
  EXPECT_EQ(profiles.rows.at(3), "sea_dogs");
  EXPECT_EQ(profiles.cells.at(3), (std::vector<std::string>{"trained", "6", "6", "7", "7", "8", "pistol"}));
  EXPECT_HAS(scenario->set_up()->scene().groups.at(3).notes.back(), "resolve 8");
}

/// How far clockwise a place is round a square 2.3" in from the edges.
double round_the_rim(Point place) {
  const double x = place.x.stored() - 2.3;
  const double y = place.y.stored() - 2.3;
  return x >= y ? x + y : (4 * 43.4) - x - y;
}

TEST(SettingUp, I3_StartingPlacesAreEvenlySpacedRoundTheRim) {
  for (int players = 2; players <= 6; ++players) {
    const std::vector<std::string> settings{"players=" + std::to_string(players)};
    const Scene scene = load_shipped_scenario("treasure-island", settings).value()->set_up()->scene();
    ASSERT_EQ(std::ssize(scene.scores), players);
    std::vector<Points> sides(players);
    for (const FigureLook& figure : scene.figures) {
      const auto [x, y] = figure.at;
      EXPECT_LE(std::min({x, y, 48_in - x, 48_in - y}) + figure.radius, 4_in);
      sides.at(figure.side.index()).push_back(figure.at);
    }
    for (int side = 1; side < players; ++side) {
      const double apart = round_the_rim(middle(sides[side])) - round_the_rim(middle(sides[side - 1]));
      EXPECT_NEAR(apart < 0 ? apart + (4 * 43.4) : apart, 4 * 43.4 / players, 1) << players << " players";
    }
  }
}

TEST(Scenarios, AFaultIsNamedWithItsField) {
  Isle isle;
  isle.add(red, "corsarios", 10, 10);
  EXPECT_HAS(scenario_problem(isle.toml()), R"(sides[1]: from 1 to 4 units must have side = "Blue")");
  isle.add(blue, "marins", 30, 30);
  EXPECT_EQ(scenario_problem(isle.toml()), "");
  EXPECT_HAS(scenario_problem(isle.toml(), {"players=3"}), "must be from 2 to 2, not 3");
  EXPECT_HAS(scenario_problem(isle.toml(), {"profiles.marins.fight=11"}), "must be from 2 to 10");
  EXPECT_HAS(scenario_problem(isle.toml(), {"distances.move=2"}), "at least 1 inch");
  EXPECT_HAS(scenario_problem("uncharted = true\n" + isle.toml()), "units[0].places");

  Isle aground = isle;
  aground.launch(20, 20);
  EXPECT_HAS(scenario_problem(aground.toml()), "longboat.at: the longboat would be aground");
  isle.add(blue, "marins", 30.5, 30);
  EXPECT_HAS(scenario_problem(isle.toml()), "units[2].places[0]: a base here would overlap");
}

TEST(Treasure, I32_TalkChangesNoCardOrScore) {
  const ScenarioPtr island = load_shipped_scenario("treasure-island").value();
  Match match{island, std::vector(island->board().sides.size(), Player::person), 1};
  const std::uint64_t position = match.game().fingerprint();
  ASSERT_TRUE(match.say({.side = SideId{1}, .text = "Halves?"}));
  EXPECT_EQ(match.journal().events.back().clause, "I32");
  EXPECT_EQ(match.game().fingerprint(), position);
}

}  // namespace
}  // namespace grapeshot::treasure
