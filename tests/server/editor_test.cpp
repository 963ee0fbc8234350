#include <fmt/format.h>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

std::string as_bytes(std::string_view text) {
  std::string digits;
  for (const char byte : text) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return digits;
}

Value changed(Value document, std::string_view json) {
  const Value changes = parse_json(json).value();
  for (const auto& member : *changes.as<Value::Object>()) document.set(member.key, member.value);
  return document;
}

class Editing : public testing::Test {
 public:
  std::string create(const CreateScenario& from) { return organiser.get<Drafted>(from).scenario; }
  Draft draft(const std::string& name) { return organiser.get<Draft>(OpenScenario{name}); }
  std::string file_of(const std::string& name) {
    return organiser.get<Downloaded>(DownloadScenario{draft(name).document}).text;
  }
  void change(const std::string& name, std::string_view json) {
    const Draft old = draft(name);
    organiser.get<Done>(SaveScenario{name, old.edition, changed(old.document, json)});
  }
  Reviewed review(const std::string& name) { return organiser.get<Reviewed>(ReviewScenario{name}); }
  std::vector<OwnScenarioCard> cards() { return organiser.get<OwnScenarios>(ListScenarios{}).scenarios; }

  TemporaryFolder folder;
  Host host{folder};
  Client organiser{host};
};

TEST_F(Editing, ACopyOfAShippedScenarioHasNoProblemsAndItsFileReopensUnchanged) {
  for (const std::string_view shipped : shipped_scenario_names()) {
    SCOPED_TRACE(shipped);
    const std::string copy = create({.like = std::string{shipped}});
    const std::string file = file_of(copy);
    EXPECT_EQ(file_of(create({.bytes = as_bytes(file)})), file);
    const auto original = load_shipped_scenario(shipped).value();
    const auto copied = organiser.get<ScenarioCard>(GetScenario{copy});
    EXPECT_EQ(to_json(copied.scene), to_json(original->set_up()->as_seen_by(std::nullopt)->scene()));
    EXPECT_EQ(copied.board.scenario, copy);
  }
}

TEST_F(Editing, ABlankTableLacksOnlyForcesAndIsStillDrawn) {
  for (const RuleSet& game : rule_sets()) {
    SCOPED_TRACE(game.name);
    const std::string blank = create({.game = std::string{game.name}});
    const Reviewed reviewed = review(blank);
    std::vector<std::string> grave;
    for (const Flaw& flaw : reviewed.problems) {
      if (flaw.stops_play) grave.push_back(flaw.field);
    }
    EXPECT_THAT(grave, ElementsAre("sides[0]", "sides[1]"));
    ASSERT_TRUE(reviewed.sketch);
    EXPECT_THAT(reviewed.sketch.value_or(Sketch{}).scene.figures, IsEmpty());
    EXPECT_THAT(reviewed.sketch.value_or(Sketch{}).board.table.features, IsEmpty());
    EXPECT_NE(organiser.refusal(CreateMatch{blank, {Player::person, Player::regular}}), "");
  }
}

TEST_F(Editing, APieceWithAProblemIsMarkedAndTheRestAreDrawn) {
  const std::string name = create({.game = "ashore"});
  change(name, R"({"rounds": 0,
    "table": {"width": 36, "depth": 24, "features": [{"kind": "rock", "points": [[20, 5], [30, 5], [30, 15], [20, 15]]}]},
    "crews": [{"side": "the Reds", "character": {"name": "Ann"}, "at": [5, 9], "dogs": [{"count": 2}]},
              {"side": "the Blues", "character": {"name": "Bob"}, "at": [25, 10]}]})");
  EXPECT_THAT(review(name).sketch.value_or(Sketch{}).scene.figures,
              AllOf(testing::SizeIs(3), Each(Field(&FigureLook::side, red))));
  change(name, R"({"rounds": 4})");
  EXPECT_THAT(review(name).problems, ElementsAre(Field(&Flaw::at, Point{25_in, 10_in})));
}

TEST_F(Editing, WorkOutlastsTheServer) {
  const std::string name = create({.game = "muskets"});
  change(name, R"({"title": "Robert'); DROP TABLE scenarios; --"})");
  Host restarted{folder};
  Client again{restarted};
  EXPECT_THAT(again.get<OwnScenarios>(ListScenarios{}).scenarios,
              ElementsAre(Field(&OwnScenarioCard::title, "Robert'); DROP TABLE scenarios; --")));
}

TEST_F(Editing, AStaleWindowOverwritesNothingAndAResendCountsOnce) {
  const std::string name = create({.game = "ashore"});
  const Draft first = draft(name);
  const SaveScenario mine{name, first.edition, changed(first.document, R"({"title": "Mine"})")};
  EXPECT_EQ(organiser.refusal(mine), "");
  EXPECT_EQ(organiser.refusal(mine), "");
  EXPECT_EQ(draft(name).edition, first.edition + 1);
  EXPECT_THAT(organiser.refusal(SaveScenario{name, first.edition, first.document}), HasSubstr("another window"));
  EXPECT_THAT(organiser.refusal(SaveScenario{"own-new", 0, first.document}), HasSubstr("numbered from 1"));
  EXPECT_THAT(cards(), ElementsAre(Field(&OwnScenarioCard::title, "Mine")));
}

TEST_F(Editing, WhatCouldNotBeOpenedAgainIsNotStored) {
  const std::string name = create({.game = "ashore"});
  const std::string before = file_of(name);
  const Draft old = draft(name);
  Value huge = old.document;
  huge.set("blurb", Value{std::string(5'000'000, 'a')});
  for (const Value& bad : {changed(old.document, R"({"crews": 3})"), changed(old.document, R"({"game": "chess"})"),
                           Value{std::int64_t{3}}, huge}) {
    EXPECT_NE(organiser.refusal(SaveScenario{name, old.edition, bad}), "");
  }
  EXPECT_EQ(file_of(name), before);
}

TEST_F(Editing, AFileThatCannotBeShownIsRefusedWithItsLines) {
  const auto unread = [&](std::string_view text) {
    return organiser.get<Unread>(CreateScenario{.bytes = as_bytes(text)}).problems;
  };
  std::string misspelt{shipped_scenario_text("the-ford").value()};
  misspelt.insert(0, "\nruonds = 3\n");
  EXPECT_THAT(unread(misspelt),
              ElementsAre(AllOf(Field(&Problem::line, 2), Field(&Problem::message, HasSubstr("rounds")))));
  EXPECT_THAT(unread("name = “x”"), testing::Contains(Field(&Problem::message, HasSubstr("curly"))));
  EXPECT_THAT(organiser.get<Unread>(CreateScenario{.bytes = "6"}).problems, testing::SizeIs(1));
  EXPECT_THAT(cards(), IsEmpty());
}

TEST_F(Editing, AGameHoldsItsScenarioWholeAndTellsOfItsHouseRules) {
  const std::string name = create({.like = "the-ford"});
  change(name, R"({"tables": {"modifiers": {"cover": 1}}})");
  const std::string match = organiser.start({Player::person, Player::person}, name);
  const std::string told = "House rules. Modifiers › Target in cover: 1 in place of 3.";
  EXPECT_EQ(organiser.log.front().text, told);

  organiser.get<Done>(DeleteScenario{name});
  const Client friend_of_his{host, host.access(match).seats.at(1).token};
  EXPECT_EQ(friend_of_his.log.front().text, told);
  CreateMatch again{name, {Player::person, Player::person}};
  EXPECT_THAT(organiser.refusal(again), HasSubstr("may have been deleted"));
  again.again = match;
  organiser.open(organiser.get<Created>(again).match);
  EXPECT_EQ(organiser.log.front().text, told);
}

TEST_F(Editing, OnlyTheHostEdits) {
  const std::string name = create({.like = "the-ford"});
  const Value document = draft(name).document;
  Client guest{host, host.access(organiser.start({Player::person, Player::person}, name)).seats.at(1).token};
  for (const Ask& ask : std::vector<Ask>{ListScenarios{}, CreateScenario{.like = name}, OpenScenario{name},
                                         SaveScenario{name, 1, document}, DeleteScenario{name}, ReviewScenario{name},
                                         DownloadScenario{document}, AddRoster{document}}) {
    EXPECT_EQ(guest.refusal(ask), "only the host may do that");
  }
}

TEST_F(Editing, ADamagedScenarioIsListedSoThatItCanBeDeleted) {
  const std::string name = create({.game = "treasure"});
  folder.database().exec("UPDATE scenarios SET text = '[['");
  EXPECT_THAT(cards(), ElementsAre(Field(&OwnScenarioCard::title, "A damaged scenario")));
  EXPECT_NE(organiser.refusal(OpenScenario{name}), "");
  organiser.get<Done>(DeleteScenario{name});
  EXPECT_THAT(cards(), IsEmpty());
}

}  // namespace
}  // namespace grapeshot
