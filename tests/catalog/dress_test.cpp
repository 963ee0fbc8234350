// What figures are drawn wearing, in the shipped scenarios and in a writer's own.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "support/game_table.hpp"

namespace grapeshot {
namespace {

Scene first_scene(const std::string& toml) {
  const GameTable game{toml};
  return game.scene();
}

/// Each figure's dress is expected by the start of its name, or else of its group's.
void expect_dresses(std::string_view scenario, const std::vector<std::pair<std::string, Dress>>& expected) {
  const Scene scene = first_scene(std::string{shipped_scenario_text(scenario).value()});
  for (const auto& [name, dress] : expected) {
    const auto figure = std::ranges::find_if(scene.figures, [&, &start = name](const FigureLook& it) {
      return it.name.starts_with(start) ||
             std::ranges::find(scene.groups, it.group, &GroupLook::id)->name.starts_with(start);
    });
    ASSERT_NE(figure, scene.figures.end()) << name;
    EXPECT_EQ(name_of(figure->dress), name_of(dress)) << name;
  }
}

TEST(Dress, EachKindOfTroopsHasItsOwnInAllFiveGames) {
  expect_dresses("sack-of-the-port", {{"Admiral Blackwater", Dress::pirate},
                                      {"The first company", Dress::soldier},
                                      {"Alcazar’s grenadier", Dress::grenadier},
                                      {"The town militia", Dress::militia},
                                      {"The innkeeper’s mob", Dress::civilian}});
  expect_dresses("harbour-raid", {{"Captain Sable", Dress::pirate},
                                  {"The gunners", Dress::soldier},
                                  {"The planters", Dress::militia},
                                  {"The carters", Dress::civilian},
                                  {"Chief Amaru", Dress::local}});
  expect_dresses("ship-duel", {{"Captain Harrow", Dress::pirate}, {"Captain Lisle", Dress::sailor}});
  expect_dresses("break-the-boom", {{"The tide-waiters", Dress::militia}});
  expect_dresses("the-ford", {{"Lieutenant Ashby", Dress::soldier}, {"Captain Greer", Dress::militia}});
  expect_dresses("river-ambush", {{"Captain Valdés", Dress::armoured}, {"Paddler", Dress::local}});
  expect_dresses("hedgerows", {{"Grenadier", Dress::modern}});
  expect_dresses("uncharted-isles", {{"Corsario", Dress::pirate}, {"Marinero", Dress::sailor}});
  expect_dresses("the-rescue", {{"Flashman", Dress::explorer},
                                {"Lucy", Dress::lady},
                                {"Sepoy", Dress::askari},
                                {"Stoker", Dress::sailor},
                                {"Sheikh Darq Ali", Dress::robed},
                                {"Kwa-Simba", Dress::warrior},
                                {"Amazon", Dress::local},
                                {"Herder", Dress::villager}});
}

std::string_view dress_in_muskets(const std::string& figure, const std::string& squad, const std::string& side) {
  const std::string toml = fmt::format(R"(name = "field"
game = "muskets"
rounds = 3
table = {{ width = 20, depth = 20 }}
sides = [{{ name = "{2}" }}, {{ name = "Blue" }}]
squads = [{{ name = "{1}", side = "{2}", at = [3, 3], figures = [{{ name = "{0}" }}] }},
          {{ name = "others", side = "Blue", at = [17, 17], figures = [{{ name = "Other" }}] }}]
)",
                                       figure, squad, side);
  return name_of(first_scene(toml).figures.at(0).dress);
}

TEST(Dress, AWritersOwnFigureIsDressedByItsNameThenItsForcesThenItsSides) {
  EXPECT_EQ(dress_in_muskets("Tom", "the left", "Red"), "soldier");
  EXPECT_EQ(dress_in_muskets("Tom", "the left", "the PIRATES"), "pirate");
  EXPECT_EQ(dress_in_muskets("Tom", "Zoë’s tribesmen", "the Pirates"), "local");
  EXPECT_EQ(dress_in_muskets("Militiaman", "Zoë’s tribesmen", "the Pirates"), "militia");
  EXPECT_EQ(dress_in_muskets("Tom", "the mobile column", "Red"), "soldier");
}

TEST(Dress, ALeadersNameIsShownAndHisMensAreNot) {
  for (const std::string_view name : {"tavern-brawl", "the-ford", "ship-duel"}) {
    for (const FigureLook& figure : first_scene(std::string{shipped_scenario_text(name).value()}).figures)
      EXPECT_EQ(figure.named, figure.leader) << figure.name;
  }
}

}  // namespace
}  // namespace grapeshot
