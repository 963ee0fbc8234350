#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

std::string keeping_alive(const std::string& name) {
  return "[[objectives]]\nkind = 'keep_alive'\nside = 'Red'\npoints = 10\nfigure = '" + name + "'";
}

TEST(Morvalistan, C39_JewelsAreLostWithTheIdolThatSinks) {
  Veldt veldt;
  const FigureIds crew = row_of(veldt.add(red, "Gunner", 3, 5, "", 3), 3);
  veldt.add_item("rml", 5, 5);
  veldt.add_river();
  const VesselId boat = veldt.add_vessel(blue, "dhow", 10, 25);
  veldt.add_text("[[items]]\nkind = 'idol'\nvessel = 'Boat 1'");
  const std::array kinds{"bring_out", "put_aboard", "protect", "keep_unspoiled", "take"};
  for (const char* kind : kinds) veldt.add_aim(blue, kind, 10, "items = ['jewel']\nneeded = 2");
  Expedition game{veldt, {"vessels.dhow.breach=1"}};
  for (std::size_t aim = 0; aim < kinds.size(); ++aim) EXPECT_EQ(game.pays(blue, aim), 10) << kinds.at(aim);
  game.until_shooting(red);
  game.dice.script("to_hit", {10});
  game.order({.verb = verbs::fire, .choice = "0:shot:vessel", .figures = crew, .target_vessel = boat});
  for (std::size_t aim = 0; aim < kinds.size(); ++aim) EXPECT_EQ(game.pays(blue, aim), 0) << kinds.at(aim);
  EXPECT_EQ(game.scene().wrecks.at(0).name, "Boat 1");
}

TEST(Morvalistan, C35_ANameMeansTheFactionsOwnFigureAndNoNamesakeOrNewcomer) {
  Veldt veldt;
  veldt.add(blue, "Grey", 40, 10);
  const FigureId own = veldt.add(red, "Grey", 10, 10);
  veldt.add_aim(red, "protect", 10, "names = ['Grey']");
  veldt.add_text(keeping_alive("Grey"));
  Expedition game{veldt};
  EXPECT_EQ(game.scene().scores.at(0).points, 20);
  game.add_like(own, at(20, 20));
  game.overrule(removing(own));
  EXPECT_EQ(game.scene().scores.at(0).points, 0);
}

TEST(Morvalistan, T10_ACivilianCanBeKeptAlive) {
  Veldt veldt;
  const FigureId settler = veldt.add_folk("Settler", 20, 20);
  veldt.add_text(keeping_alive("Settler"));
  Expedition game{veldt};
  EXPECT_EQ(game.pays(red), 10);
  game.overrule(removing(settler));
  EXPECT_EQ(game.pays(red), 0);
}

TEST(Morvalistan, C22_ThePriestIsOfTheFactionThatAimsAtTheSacrifice) {
  Veldt veldt;
  veldt.add_keys(R"(sacrifice = { priest = "Priest", victim = "Prisoner", area = "top", from_turn = 1 })");
  veldt.add_text("[[areas]]\nname = 'top'\npoints = [[5, 5], [15, 5], [15, 15], [5, 15]]");
  veldt.add(blue, "Priest", 40, 10);
  veldt.add_folk("Prisoner", 40, 30);
  const FigureId priest = veldt.add(red, "Priest", 10, 10);
  veldt.add_folk("Prisoner", 11.5, 10, R"(held_by = "Red")");
  veldt.add_aim(red, "sacrifice", 40, "");
  EXPECT_TRUE(Expedition{veldt}.allows(work({priest}, "ritual")));
}

TEST(Morvalistan, C36_ANamesakesDeathLeavesNobodyElseOut) {
  Veldt veldt;
  const FigureId dead = veldt.add(red, "Grey", 10, 10, R"(rank = "named")");
  const FigureId living = veldt.add(blue, "Grey", 40, 10, R"(rank = "named")");
  veldt.add_keys(R"(campaign = { name = "tour", scenarios = ["veldt", "veldt"], leg = 2, characters = [)"
                 R"({ name = "Grey", side = "Red", alive = false }] })");
  const Expedition game{veldt};
  EXPECT_FALSE(game.on_table(dead));
  EXPECT_TRUE(game.on_table(living));
}

TEST(Morvalistan, C42_TheTurnThatLeavesOneFactionStillPaysForItsAreas) {
  Veldt veldt;
  veldt.add_text("[[areas]]\nname = 'camp'\npoints = [[0, 50], [10, 50], [10, 60], [0, 60]]");
  veldt.add_text("[[objectives]]\nkind = 'hold'\narea = 'camp'\neach_round = true\npoints = 3");
  Expedition game{veldt};
  for (const int reserve : {1, 2}) game.overrule(removing(FigureId{reserve}));
  game.finish_game();
  EXPECT_EQ(game.outcome()->rounds, 1);
  EXPECT_EQ(game.outcome()->scores.at(0).points, 3);
}

}  // namespace
}  // namespace grapeshot::morvalistan
