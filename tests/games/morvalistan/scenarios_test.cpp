#include "catalog/catalog.hpp"
#include "games/morvalistan/veldt.hpp"
#include "match/match.hpp"

namespace grapeshot::morvalistan {
namespace {

Scene the_rescue() { return load_shipped_scenario("the-rescue").value()->set_up()->scene(); }

FigureLook called(const Scene& scene, const std::string& name) {
  const auto found = std::ranges::find(scene.figures, name, &FigureLook::name);
  return found == scene.figures.end() ? FigureLook{} : *found;
}

TEST(Morvalistan, C1_TheRostersAreTheSourcesRowForRow) {
  const Board board = load_shipped_scenario("the-rescue").value()->board();
  std::vector<int> figures;
  figures.reserve(board.sides.size());
  for (const SideLook& side : board.sides) figures.push_back(side.figures);
  EXPECT_EQ(figures, (std::vector{13, 11, 13, 48, 40, 29}));

  const Scene scene = the_rescue();
  for (const char* name : {"Archer 1", "Spearman 1", "Lion Warrior 4", "Cattle 1"}) {
    EXPECT_EQ(called(scene, name).name, name);
  }
  EXPECT_EQ(
      called(scene, "Flashman").detail,
      R"(Adams revolver (5 shots), Adams revolver (5 shots) and sword. Moves 5"; wounded by 4; melee +2, shooting +0; veteran, coward.)");
  EXPECT_EQ(called(scene, "Lucille").detail,
            R"(Colt (6 shots). Moves 5"; wounded by 3; melee -2, shooting -1; veteran, healer.)");
  EXPECT_EQ(called(scene, "War lion 1").detail,
            R"(Teeth and claws. Moves 8"; wounded by 3; melee +2, shooting +0; animal.)");
  EXPECT_TRUE(called(scene, "Havildar").leader);
  EXPECT_FALSE(called(scene, "Sepoy 1").leader);
}

TEST(Morvalistan, C1_NoTwoFiguresShareAName) {
  const Scene scene = the_rescue();
  for (const FigureLook& figure : scene.figures)
    EXPECT_EQ(std::ranges::count(scene.figures, figure.name, &FigureLook::name), 1) << figure.name;
}

TEST(Morvalistan, C33_TheExpeditionHasItsMapVesselsAndGuns) {
  const Layout table = load_shipped_scenario("the-rescue").value()->board().table;
  EXPECT_EQ(std::pair(table.width, table.depth), std::pair(72_in, 48_in));
  const Scene scene = the_rescue();
  EXPECT_EQ(scene.rounds, 15);
  std::vector<std::string> guns;
  for (const VesselLook& vessel : scene.vessels) {
    for (const GunLook& gun : vessel.guns) guns.push_back(std::to_string(vessel.side->index()) + " " + gun.name);
  }
  EXPECT_THAT(guns,
              testing::UnorderedElementsAre("0 The Nordenfelt", "0 The pack RML", "1 The Gatling", "2 The pack ML"));
  EXPECT_GT(std::ranges::count(scene.things, ThingShape::idol, &ThingLook::shape), 0);
}

TEST(Morvalistan, C5_TheRescueBeginsWithItsAlliances) {
  for (const Relation& relation : the_rescue().relations) {
    const std::size_t a = relation.sides[0].index();
    const std::size_t b = relation.sides[1].index();
    Stance expected = b == 2 ? Stance::peace : Stance::war;
    if (b == 1 || a >= 3) expected = Stance::allies;
    EXPECT_EQ(relation.stance, expected) << a << " and " << b;
  }
}

TEST(Morvalistan, C46_TalkChangesNothing) {
  Match match{load_shipped_scenario("wood-for-the-steamer").value(), {Player::person, Player::person}, 1};
  const Digest before = match.journal().digest;
  ASSERT_TRUE(match.say({.side = red, .text = "Parley?"}));
  EXPECT_EQ(match.journal().events.back().clause, "C46");
  EXPECT_TRUE(match.journal().digest == before);
}

TEST(MorvalistanFile, AMistakeIsNamedWithItsPlaceAndItsCure) {
  const auto problem_with = [](const std::string& text) {
    Veldt veldt;
    veldt.add_text(text);
    return scenario_problem(veldt.toml());
  };
  const std::string force = "[[forces]]\nname = \"f\"\nside = \"Red\"\nat = [9, 9]\n";
  EXPECT_EQ(problem_with(force + R"(roster = "king")"), "");
  EXPECT_THAT(problem_with(force + R"(roster = "kign")"),
              HasSubstr(R"(forces[0].roster: unknown roster "kign"; did you mean "king"?)"));
  EXPECT_THAT(problem_with(force + "roster = \"king\"\nrows = [{ name = \"Spearman\" }]"),
              HasSubstr(R"(did you mean "Spearmen"?)"));
  EXPECT_THAT(problem_with(force + "roster = \"king\"\nrows = [{ name = \"Amazon\", moves = [5, 6, 2, 2, 1] }]"),
              HasSubstr("rows[0].moves[1]"));
  EXPECT_THAT(problem_with(force + "roster = \"king\"\nrows = [{ name = \"Kwa-Simba\", count = 2 }]"),
              HasSubstr("a row of one"));
  const std::string aim = "[[aims]]\nside = \"Red\"\nlabel = \"l\"\npoints = 5\n";
  EXPECT_THAT(problem_with(aim + R"(kind = "free")"), HasSubstr("say what it is about"));
  EXPECT_THAT(problem_with(aim + "kind = \"free\"\nroles = [\"prisoner\"]"), HasSubstr("nothing on the table"));
  EXPECT_THAT(problem_with(aim + R"(kind = "sacrifice")"), HasSubstr("no [sacrifice]"));
  EXPECT_THAT(problem_with("[[vessels]]\nname = \"v\"\nside = \"Red\"\nkind = \"dhow\"\nat = [20, 20]"),
              HasSubstr("out of deep water"));
  EXPECT_THAT(scenario_problem(Veldt{}.toml(), {"tasks.cutters=0"}), HasSubstr("tables.tasks.cutters"));
}

}  // namespace
}  // namespace grapeshot::morvalistan
