#include "catalog/validate.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/codec.hpp"
#include "base/spelling.hpp"
#include "catalog/catalog.hpp"
#include "catalog/scenario_text.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string walled_yard = R"(name = "yard"
game = "ashore"
rounds = 3
sides = [{ name = "Red" }, { name = "Blue" }]
areas = [{ name = "the pen", points = [[22, 2], [26, 2], [26, 6], [22, 6]] }]
things = [{ name = "the chest", at = [5, 15] }]
objectives = [
  { kind = "hold", area = "the pen", points = 1 },
  { kind = "carry", thing = "the chest", edge = "west", side = "Blue", points = 1 },
]
[table]
width = 30
depth = 20
features = [
  { kind = "rock", points = [[8, 8], [12, 8], [12, 12], [8, 12]] },
  { kind = "building", points = [[21, 1], [27, 1], [27, 7], [21, 7]], doors = [[24, 7]] },
]
[[crews]]
side = "Red"
character = { name = "Ash" }
at = [3, 3]
dogs = [{ role = "gunner", weapon = "swivel", count = 2 }]
[[crews]]
side = "Blue"
character = { name = "Birch" }
at = [17, 17]
)";

using Edits = std::vector<std::pair<std::string_view, std::string_view>>;

Flaws problems_after(const Edits& edits, std::string toml = walled_yard) {
  for (const auto& [written, instead] : edits) toml.replace(toml.find(written), written.size(), instead);
  return problems_of_scenario_text(toml);
}

std::vector<std::string> told(const Flaws& problems) {
  std::vector<std::string> lines;
  for (const Flaw& problem : problems) {
    lines.push_back(problem.describe() + (problem.at ? " at " + to_json(*problem.at) : ""));
  }
  return lines;
}

TEST(Validate, SidesThatAskForOneLookAreAProblemThatDoesNotStopPlay) {
  const Flaws problems = problems_after({{R"("Red" })", R"("Red", colour = "blue", emblem = "anchor" })"},
                                         {R"("Blue" })", R"("Blue", colour = "blue", emblem = "anchor" })"}});
  EXPECT_THAT(told(problems), ElementsAre(HasSubstr(R"(sides[1].colour: "Red" and "Blue" are both blue)")));
  EXPECT_FALSE(problems.at(0).stops_play);
}

TEST(Validate, ASideThatAsksForNoLookHasOneThatNobodyElseHas) {
  for (const std::string_view name : shipped_scenario_names()) {
    SCOPED_TRACE(name);
    for (const auto& [colour, emblem] :
         {std::pair{Colour::blue, Emblem::anchor}, std::pair{Colour::orange, Emblem::heart}}) {
      Value document = load_shipped_scenario(name).value()->document();
      auto sides = from_value<std::vector<SideSetup>>(*document.find("sides")).value();
      for (SideSetup& side : sides) side = {side.name};
      sides.front() = {sides.front().name, colour, emblem};
      document.set("sides", to_value(sides));
      const Board board = load_scenario(document).value()->board();
      EXPECT_EQ(board.sides.front().colour, colour);
      std::set<Colour> colours;
      std::set<Emblem> emblems;
      for (const auto& looks : {board.sides, board.others}) {
        for (const SideLook& look : looks)
          EXPECT_TRUE(colours.insert(look.colour).second && emblems.insert(look.emblem).second) << look.name;
      }
    }
  }
}

TEST(Validate, AnObjectiveThatCouldMeanEitherOfTwoFiguresIsAProblemThatDoesNotStopPlay) {
  const std::string namesakes = replaced(walled_yard, {"Birch"}, "Ash");
  const Edits keep_ash{{R"("hold", area = "the pen")", R"("keep_alive", side = "Red", figure = "Ash")"}};
  EXPECT_THAT(told(problems_after(keep_ash, namesakes)), IsEmpty()) << "Red has only one";
  const Flaws problems =
      problems_after(keep_ash, namesakes + "[[crews]]\nside = 'Red'\ncharacter = { name = 'Ash' }\nat = [3, 9]");
  EXPECT_THAT(told(problems), ElementsAre(HasSubstr(R"(objectives[0].figure: 2 figures are called "Ash")")));
  EXPECT_FALSE(problems.at(0).stops_play);
}

TEST(Validate, EveryKindOfProblemComesAtOnceInTheOrderOfItsLine) {
  const Edits slips{{R"("yard")", "“yard”"}, {"rounds = 3", "rounds = 300"}, {"depth", "dept"},       {"rock", "rok"},
                    {"swivel", "swivle"},    {"count = 2", "count = 99"},    {"[17, 17]", "[10, 10]"}};
  const auto expected = ElementsAre(
      R"(line 1, column 8: this line has curly quotes; TOML needs straight ones ("))",
      "line 3, column 10: rounds: must be from 1 to 200, not 300",
      R"(line 13, column 1: table.dept: unknown key "dept"; did you mean "depth"?)",
      R"(line 15, column 12: table.features[0].kind: unknown terrain kind "rok"; did you mean "rock"? at [10,10])",
      R"(line 22, column 37: crews[0].dogs[0].weapon: unknown weapon "swivle"; did you mean "swivel"? at [3,3])",
      "line 22, column 55: crews[0].dogs[0].count: must be from 1 to 60, not 99 at [3,3]",
      AllOf(HasSubstr("line 26, column 6: crews[1].at: a base here would be"), HasSubstr("at [10,10]")));
  EXPECT_THAT(told(problems_after({})), IsEmpty());
  EXPECT_THAT(told(problems_after(slips)), expected);
  EXPECT_THAT(told(problems_after(slips, "\xEF\xBB\xBF" + replaced(walled_yard, {"\n"}, "\r\n"))), expected);
}

TEST(Validate, OneSlipIsOneProblem) {
  const Edits slips{{R"(side = "Red")", R"(side = "Rde")"},
                    {"rounds = 3\n", ""},
                    {"rounds", "ronuds"},
                    {"[table]", "[tabel]"},
                    {"width = 30", "width = '30'"},
                    {"width = 30", "width = 3"},
                    {"at = [3, 3]\n", ""},
                    {"[3, 3]", "[3 3]"},
                    {"[3, 3]", "[10, 10]"},
                    {R"("Ash")", "Ash"},
                    {"[24, 7]", "[24, 9]"},
                    {"game", "gaem"},
                    {"[26, 6]", "[36, 6]"},
                    {"[5, 15]", "[5, 95]"}};
  for (const auto& slip : slips) EXPECT_THAT(told(problems_after({slip})), testing::SizeIs(1)) << slip.second;
}

TEST(Validate, WhatNobodyCanReachIsAProblemWithAPlaceThatDoesNotStopPlay) {
  const Flaws shut = problems_after({{", doors = [[24, 7]]", ""}});
  EXPECT_THAT(told(shut), ElementsAre(R"(line 8, column 27: objectives[0].area: no figure can get to "the pen"; )"
                                      "open a way to it, or move it at [24,4]"));
  EXPECT_FALSE(shut.at(0).stops_play);
  EXPECT_THAT(told(problems_after({{"[5, 15]", "[10, 10]"}})),
              ElementsAre(HasSubstr("things[0].at: no figure could stand")));
  EXPECT_THAT(problems_after({{"[5, 15]", "[10, 10]"}, {"swivel", "swivle"}}), testing::SizeIs(2));

  const std::pair river{R"("rock", points = [[8, 8], [12, 8], [12, 12], [8, 12]])",
                        R"("deep_water", points = [[8, 0], [12, 0], [12, 20], [8, 20]])"};
  EXPECT_THAT(told(problems_after({river})), ElementsAre(HasSubstr(R"(no figure of Blue can get to "the chest")")));
  EXPECT_THAT(told(problems_after({river, {"[5, 15]", "[15, 15]"}})),
              ElementsAre(HasSubstr("cannot be carried to that edge")));
  EXPECT_THAT(told(problems_after({river, {"[5, 15]", "[15, 15]"}, {"west", "any"}})), IsEmpty());
}

/// Adds a key to each object of the document in turn.
void for_each_stray_key(Value& part, const std::function<void()>& visit) {
  if (auto* list = std::get_if<Value::List>(&part.content); list != nullptr && !list->empty()) {
    for_each_stray_key(list->front(), visit);
  } else if (auto* object = std::get_if<Value::Object>(&part.content)) {
    object->push_back({"zzyzx", Value{true}});
    visit();
    object->pop_back();
    for (Value::Member& member : *object) for_each_stray_key(member.value, visit);
  }
}

TEST(Validate, InEveryGameNoUnknownKeyIsIgnored) {
  for (const RuleSet& game : rule_sets()) {
    Value document = load_shipped_scenario(game.scenarios.front()).value()->document();
    for_each_stray_key(document, [&] {
      EXPECT_THAT(told(problems_of_scenario(document)), ElementsAre(HasSubstr(R"(unknown key "zzyzx")"))) << game.name;
    });
  }
}

TEST(Validate, InEveryGameAForceWithNoRoomIsFoundBesideOtherProblems) {
  const std::map<std::string_view, std::pair<std::string_view, std::string_view>> misplaced{
      {"ashore", {"crews", R"({"side": "Nobody", "character": {"name": "A"}, "at": [-40, 5]})"}},
      {"muskets", {"squads", R"({"side": "Nobody", "name": "A", "figures": [{"name": "A"}], "at": [-40, 5]})"}},
      {"riverbluff", {"crews", R"({"side": "Nobody", "name": "A", "figures": [{}], "at": [-40, 5]})"}},
      {"treasure", {"units", R"({"side": "Nobody", "profile": "marins", "places": [[-40, 5]]})"}},
      {"morvalistan",
       {"forces",
        R"({"side": "Nobody", "name": "A", "roster": "king", "rows": [{"name": "Witchdoctor", "at": [0, 5]}], "at": [0, 5]})"}}};
  for (const RuleSet& game : rule_sets()) {
    const auto& [key, json] = misplaced.at(game.name);
    Value document = read_scenario_text(shipped_scenario_text(game.scenarios.front()).value()).value();
    auto& forces = std::get<Value::List>(document.find(key)->content);
    const Value side = *forces.front().find("side");
    forces.insert(forces.begin(), 2, parse_json(json).value());
    forces[1].set("side", side);
    if (forces[1].find("name") != nullptr) forces[1].set("name", to_value("B"));
    const Flaws problems = problems_of_scenario(document);
    ASSERT_THAT(told(problems),
                ElementsAre(HasSubstr(R"([0].side: unknown side "Nobody")"), HasSubstr(std::string{key} + "[1].")))
        << game.name;
    EXPECT_EQ(problems[1].at.value().y, 5_in);
  }
}

TEST(ScenarioText, AShippedScenarioIsWrittenAsOneThatLoadsTheSameAndIsThenWrittenTheSame) {
  for (const std::string_view name : shipped_scenario_names()) {
    const Value whole = load_shipped_scenario(name).value()->document();
    for (const Value& document : {whole, read_scenario_text(shipped_scenario_text(name).value()).value()}) {
      const std::string written = write_scenario_text(document);
      EXPECT_EQ(print_json(load_scenario_text(written, "").value()->document()), print_json(whole)) << name;
      const Value through_a_browser = parse_json(print_json(read_scenario_text(written).value())).value();
      EXPECT_EQ(write_scenario_text(through_a_browser), written) << name;
    }
  }
}

TEST(ScenarioText, ItIsTidyAndHasOnlyTheHouseRulesThatDifferAndKeepsItsProblems) {
  Value document = find_rule_set("ashore").value()->default_rules();
  document.find("tables")->find("weapons")->find("musket")->set("long_range", Value{0.1 + 20.2});
  document.find("tables")->set("crads", to_value(2));
  const Value rest =
      parse_json(R"({"crews": [{"side": "Nobody", "name": null, "dogs": [{"count": 2}, {"role": "cook"}]}],
    "table": {"width": 36.0}, "blurb": "One.\n\n\"Two\".", "game": "ashore"})")
          .value();
  for (const auto& [key, value] : *rest.as<Value::Object>()) document.set(key, value);
  const std::string written = write_scenario_text(document);
  EXPECT_EQ(written, R"(game = "ashore"
blurb = """
One.

\"Two\"."""

[tables]
crads = 2

[tables.weapons]
musket = { long_range = 20.3 }

[table]
width = 36

[[crews]]
side = "Nobody"
dogs = [
  { count = 2 },
  { role = "cook" },
]
)");
  EXPECT_EQ(write_scenario_text(read_scenario_text(written).value()), written);
}

}  // namespace
}  // namespace grapeshot
