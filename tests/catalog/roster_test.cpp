#include "catalog/rosters.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "catalog/catalog.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/validate.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

const std::string colonial_headings =
    "Name\tNo of Figs\tStatus\tWeapons\tW\tCr\tD\tCC\tBCC\tDwds\tCrl\tSwim\tMelee Bonus\tShooting Bonus\tRemarks\n";
const std::string two_rows = colonial_headings +
                             "René d'Or\t1\tVeteran\tSword + 2 Colts\t3,4\t5\t6\t5\t3\t2\t2\t1.5\t2\t-1\tRuthless\n" +
                             "\"Mad\" Scouts\t4\tAverage\tBL Rifle\t2,3\t4\t5\t5\t3\t2\t2\tna\t0\t0\n";

Lines in_words(const std::vector<Problem>& problems) {
  Lines lines;
  for (const Problem& problem : problems) lines.push_back(describe_in_sheet(problem));
  return lines;
}

/// Its rows, or else its problems.
Lines reading_of(std::string_view bytes, std::string_view game = "morvalistan") {
  const auto roster = read_roster(game, bytes);
  if (!roster) return in_words(roster.error().all());
  Lines rows;
  for (const RosterRow& row : roster->rows)
    rows.push_back(counted(row.count, row.name, row.name) + " " + print_json(row.profile));
  return rows;
}

Lines notices_of(std::string_view bytes, std::string_view game = "morvalistan") {
  return in_words(read_roster(game, bytes).value().notices);
}

Value field_for(std::string_view game) {
  Value document =
      parse_json(
          R"({"name": "field", "rounds": 3, "table": {"width": 48, "depth": 48}, "sides": [{"name": "the Reds"}, {"name": "Blue"}]})")
          .value();
  document.set("game", to_value(game));
  return document;
}

Value loaded_rows(const Value& document) {
  return *list_in(load_scenario(document).value()->document(), "forces").front().find("rows");
}

TEST(Roster, EachPublishedTableIsTheGamesOwnRosterRowForRow) {
  for (const auto& [faction, figures] : {std::pair{"constabulary", 13},
                                         {"force_publique", 10},
                                         {"marzibaris", 13},
                                         {"king", 48},
                                         {"prince", 40},
                                         {"high_priest", 29},
                                         {"country", 4}}) {
    std::ostringstream text;
    text << std::ifstream{std::string{GRAPESHOT_ROSTERS} + "/" + faction + ".tsv"}.rdbuf();
    const Roster roster = read_roster("morvalistan", text.str()).value();
    EXPECT_EQ(roster.figures, figures) << faction;
    Value document = field_for("morvalistan");
    for (const char* json : {R"({"name": "A", "side": "the Reds", "at": [24, 30]})",
                             R"({"name": "B", "side": "Blue", "at": [9, 9], "roster": "anarchist"})"}) {
      append(document, "forces", parse_json(json).value());
    }
    std::get<Value::List>(document.find("forces")->content).front().set("roster", to_value(faction));
    Value own = loaded_rows(document);
    for (std::size_t i = 0; i < roster.rows.size(); ++i) {
      Value& row = std::get<Value::List>(own.content).at(i);
      EXPECT_EQ(roster.rows[i].count, *row.find("count")->as<std::int64_t>());
      drop_member(row, "name");
      drop_member(row, "count");
      EXPECT_EQ(print_json(roster.rows[i].profile), print_json(row)) << roster.rows[i].name;
    }
  }
}

TEST(Roster, ItReadsTheSameHoweverItWasSaved) {
  const Lines plain = reading_of(two_rows);
  EXPECT_THAT(
      plain,
      ElementsAre(
          R"(1 René d'Or {"role":"fighter","rank":"player","status":"veteran","firearms":["colt","colt"],)"
          R"("blades":["sword"],"shield":0,"wound_on":3,"moves":[5,3,2,2,1.5],"melee":2,"shooting":-1,"traits":["ruthless"]})",
          HasSubstr(R"(4 "Mad" Scouts {"role":"fighter","rank":"none","status":"average","firearms":["rifle"])")));
  const auto with = [](const std::string& text, std::string_view old, std::string_view instead) {
    return replaced(text, {old}, instead);
  };
  const std::string windows = with(two_rows, "é", "\xE9");
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char byte : windows) {
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  const std::string commas = with(
      with(with(with(two_rows, "3,4", "\"3,4\""), "2,3", "“2,3”"), "\"Mad\" Scouts", R"("""Mad"" Scouts")"), "\t", ",");
  for (const std::string& variant : {commas,
                                     with(with(two_rows, "\t", ";"), "1.5", "1,5"),
                                     with(two_rows, "\n", "\r\n"),
                                     with(two_rows, "\n", "\r"),
                                     "\xEF\xBB\xBF" + two_rows,
                                     little,
                                     big,
                                     little.substr(2),
                                     with(windows, "'", "\x92"),
                                     "The Column, 1890\n\n" + two_rows,
                                     with(two_rows, "\n", "\n\t\t\n\n"),
                                     with(two_rows, "\t", " \t\u00a0"),
                                     with(with(two_rows, "\"Mad\"", "“Mad”"), "'", "’"),
                                     with(two_rows, "1.5", "1½”"),
                                     with(two_rows, "1.5", "1.5\""),
                                     with(two_rows, "-1", "−1"),
                                     with(two_rows, "No of Figs", "COUNT"),
                                     with(two_rows, "3,4", "3.4"),
                                     with(two_rows, "1.5", "1.5E+00"),
                                     "```\n" + two_rows + "```",
                                     with(two_rows, "Remarks", "Remarks\tNotes"),
                                     with(two_rows, "2 Colts", "colt x2"),
                                     two_rows + "Total\t5\n\nWeapon\tRld\tS 6+\nBow\t1\t6\n"}) {
    EXPECT_EQ(reading_of(variant), plain) << variant;
  }
  EXPECT_EQ(reading_of("weapon;NAME;Leader;count\nbow;Ash;x;2", "muskets"),
            reading_of("Name,Count,Weapon,Leader\nAsh,2,Bows,yes", "muskets"));
}

TEST(Roster, AWThatBecameADateIsRefusedByRowColumnAndCause) {
  for (const char* date : {"03-Apr", "04/03/2024", "2024-03-04", "03.04.2024", "45385", "4/3", "Mar-04"}) {
    EXPECT_THAT(reading_of("Title\n\n" + replaced(two_rows, {"3,4"}, date)),
                ElementsAre(AllOf(HasSubstr("row 4, column W: "), HasSubstr("a date"))))
        << date;
  }
}

TEST(Roster, EveryFaultyCellIsReportedAtOnce) {
  EXPECT_THAT(
      reading_of(colonial_headings +
                 "A\t1.000\tVetran\tSwrod\t3,4\t6\t6\t5\t9\t2\n\t1\tPoor\t\t34\t\t\t5\t3\t2\t\t\t\t\t\tspare\n"),
      ElementsAre(HasSubstr("row 2, column No of Figs: expected a whole number"),
                  HasSubstr(R"(did you mean "veteran"?)"), HasSubstr(R"(did you mean "sword"?)"),
                  HasSubstr("column Cr: with a W of 3,4 this must be 5"),
                  HasSubstr("column BCC: expected from 0.5 to 5 inches"), HasSubstr("row 3, column Name"),
                  HasSubstr("row 3, column W"), HasSubstr(R"(column 16: "spare" is under no heading)")));
  EXPECT_THAT(reading_of(replaced(two_rows, {"\t"}, ",")), Contains(HasSubstr("W has been split at its comma")));
  EXPECT_THAT(reading_of(replaced(two_rows, {"Weapons"}, "Wepons")),
              ElementsAre(HasSubstr(R"(did you mean "weapons"?)")));
  EXPECT_THAT(reading_of("Name,Count,Figures\nA,1,2", "muskets"), ElementsAre(HasSubstr("a second column")));
  EXPECT_THAT(reading_of("Ash,2\nBirch,3", "muskets"), ElementsAre(HasSubstr("no row has this game's headings")));
  EXPECT_THAT(reading_of(replaced(two_rows, {"Dwds"}, "Price")),
              ElementsAre(R"(there is no column for "dwds"; add one)"));
  EXPECT_THAT(reading_of(replaced(two_rows, {"1.5"}, "#DIV/0!")), ElementsAre(HasSubstr("sign of an error")));
  EXPECT_THAT(reading_of("PK\x03\x04"), ElementsAre(HasSubstr("save it as CSV")));
  EXPECT_THAT(reading_of("Weapon\tRld\tS 6+\nBow\t1\t6\n"), ElementsAre(HasSubstr("a table of weapons")));
}

TEST(Roster, WhatIsAssumedOrPassedOverHasANotice) {
  EXPECT_THAT(notices_of("Name,Count,Weapon,Price\nAsh,,Sword + pistol,4\nBirch,2\nTotal,3", "muskets"),
              ElementsAre(HasSubstr("row 1, column Price: this game has no such column"),
                          R"(row 2, column Count: "Ash" has no count, so it is 1)", HasSubstr("keeps one pistol"),
                          HasSubstr("so it is a musket"), HasSubstr("taken for a total")));
  EXPECT_THAT(notices_of(replaced(replaced(two_rows, {"Ruthless"}, "Cowrd"), {"Sword + 2 Colts"}, "Wrench + pistol")),
              ElementsAre(HasSubstr(R"(rank "player")"), HasSubstr(R"(counts as "dagger")"), HasSubstr("single-shot"),
                          HasSubstr(R"(did you mean "coward"?)")));
}

TEST(Roster, ATableCopiedACellToALineIsReadIfItsCellsCanBeMatchedOrItsRowIsTheGamesOwn) {
  EXPECT_THAT(reading_of("Name\n\nCount\n\nWeapon\n\nAsh\n\n2\n\nbow\n", "muskets"),
              ElementsAre(R"(2 Ash {"weapon":"bow"})"));
  const std::string lucille = "Name\nNo of Figs\nStatus\nWeapons\nBCC\nDwds\nLucille\nVeteran\nPistol\n3,4\n";
  EXPECT_THAT(reading_of(lucille),
              ElementsAre(AllOf(HasSubstr("1 Lucille"), HasSubstr(R"("wound_on":3,"moves":[5,3,2,2,2],"melee":-2)"))));
  EXPECT_THAT(notices_of(lucille), Contains(HasSubstr("too few to match")));
  EXPECT_THAT(reading_of(replaced(lucille, {"Lucille"}, "Zed")),
              ElementsAre(HasSubstr("must be one of the game's own")));
}

TEST(Enlist, InEveryGameTheSampleMakesAScenarioWithNoProblemsAndAllItsFigures) {
  for (const RuleSet& game : rule_sets()) {
    const Roster roster = read_roster(game.name, sample_roster(game.name).value()).value();
    Value document = enlist(field_for(game.name), roster, {"the Reds", {10_in, 10_in}}).value().document;
    document = enlist(document, roster, {"the Reds", {10_in, 30_in}}).value().document;
    document = enlist(document, roster, {"Blue", {38_in, 38_in}}).value().document;
    ASSERT_EQ(to_json(problems_of_scenario_text(write_scenario_text(document))), "[]") << game.name;
    const Board board = load_scenario(document).value()->board();
    EXPECT_EQ(board.sides[0].figures, 2 * roster.figures) << game.name;
    EXPECT_EQ(board.sides[1].figures, roster.figures) << game.name;
  }
}

Result<Enlisted> enlisted(std::string_view game, std::string_view sheet) {
  return enlist(field_for(game), read_roster(game, sheet).value(), {"Blue", {3_in, 3_in}});
}

TEST(Enlist, SidesAndCaptainsPartTheRowsIntoCrews) {
  const auto crews =
      enlisted("ashore", "Name,Count,Side\nSailors,2,\nCaptain Ash,1,\nCaptain Birch,1,\nBrutes,3,reds").value();
  EXPECT_EQ(print_json(*crews.document.find("crews")),
            R"([{"side":"Blue","character":{"name":"Captain Ash"},"at":[3,3],"dogs":[{"role":"sailor","count":2}]},)"
            R"({"side":"Blue","character":{"name":"Captain Birch"},"at":[3,9]},)"
            R"({"side":"the Reds","character":{"name":"Captain"},"at":[9,3],"dogs":[{"role":"brute","count":3}]}])");
  EXPECT_THAT(in_words(crews.notices), Contains("row 5: a crew needs a Character, so this one is given a captain"));
  EXPECT_EQ(describe_in_sheet(enlisted("ashore", "Name,Side\nSailor,Bleu").error()),
            R"(row 2: unknown side "Bleu"; did you mean "Blue"?)");
}

TEST(Enlist, RiverbluffsTroopsAndRidersHaveCrewsOfTheirOwn) {
  const Value document =
      enlisted("riverbluff", "Name,Troops,Mounted\nA,mob,\nB,militia,\nC,mob,yes\nD,mob,").value().document;
  std::vector<std::size_t> rows;
  for (const Value& crew : list_in(document, "crews")) rows.push_back(list_in(crew, "figures").size());
  EXPECT_THAT(rows, ElementsAre(2, 1, 1));
}

TEST(Enlist, TreasureIslandsNumbersBecomeHouseRulesAndItsModelsUnits) {
  const Value document = enlisted("treasure", "Name,Count,Fight,Resolve\nSea Dogs,5,5+,4").value().document;
  EXPECT_EQ(print_json(*document.find("tables")), R"({"profiles":{"sea_dogs":{"fight":5}}})");
  EXPECT_EQ(print_json(*document.find("units")),
            R"([{"side":"Blue","profile":"sea_dogs"},{"side":"Blue","profile":"sea_dogs","places":[[3,3]]}])");
  EXPECT_THAT(reading_of("Profile,Units\nmarins,2", "treasure"), ElementsAre(R"(8 marins {"profile":"marins"})"));
  EXPECT_THAT(reading_of("Name,Fight\nmarins,5\nmarins,6", "treasure"),
              ElementsAre(HasSubstr("row 3, column Fight: row 2 gives")));
}

}  // namespace
}  // namespace grapeshot
