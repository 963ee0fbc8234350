// Campaigns that are linked in the editor, from the first link to the last game.
#include <boost/algorithm/hex.hpp>

#include "base/documents.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class OwnCampaign : public GameWithLinks {
 public:
  std::string copy(const std::string& like, bool sequel = false) {
    return organiser.get<Drafted>(CreateScenario{.like = like, .sequel = sequel}).scenario;
  }
  Value document(const std::string& name) { return organiser.get<Draft>(OpenScenario{name}).document; }
  void edit(const std::string& name, const std::string& key, const Value& value) {
    Draft draft = organiser.get<Draft>(OpenScenario{name});
    draft.document.set(key, value);
    organiser.get<Done>(SaveScenario{name, draft.edition, draft.document});
  }
  void link(const std::string& name, const std::vector<Sequel>& next) {
    edit(name, "campaign", object_of({{"next", to_value(next)}}));
  }
  Reviewed review(const std::string& name) { return organiser.get<Reviewed>(ReviewScenario{name}); }
  std::vector<std::string> problems(const std::string& name) {
    std::vector<std::string> lines;
    for (const Flaw& flaw : review(name).problems) lines.push_back(flaw.field + ": " + flaw.message);
    return lines;
  }
  void play(const std::string& name) {
    start({Player::person, Player::person}, name, {"rounds=1"});
    play_to_the_end();
  }
  Board go_on() { return host.stored(organiser.get<Created>(ContinueCampaign{id}).match).scenario().board(); }
  std::string file_of(const std::string& name) {
    return organiser.get<Downloaded>(DownloadScenario{document(name)}).text;
  }
  static ScenarioBytes as_bytes(const std::string& name, const std::string& text) {
    return {name, boost::algorithm::hex_lower(text)};
  }
  ImportScenarioFiles files_of(const std::string& name) {
    const auto download = organiser.get<Downloaded>(DownloadScenario{.document = document(name), .with_sequels = true});
    std::vector files{as_bytes(download.name, download.text)};
    for (const TextFile& sequel : download.sequels.value()) files.push_back(as_bytes(sequel.name, sequel.text));
    return {files};
  }
  std::string take_away(const std::string& name) {
    const std::string text = file_of(name);
    organiser.get<Done>(DeleteScenario{name});
    return text;
  }

  std::string first = copy("tavern-brawl");
  std::string second = copy(first, true);
};

TEST_F(OwnCampaign, ItsResultIsToldAndItGoesOnWithThePlayersInTheirSeats) {
  link(first, {{.scenario = second, .story = "Next morning."}});
  link(second, {{.story = "The end."}});
  EXPECT_THAT(problems(first), IsEmpty());
  EXPECT_THAT(review(first).campaign.value().legs,
              ElementsAre(ElementsAre("Tavern Brawl (copy)"), ElementsAre("Tavern Brawl (copy) 2")));
  EXPECT_THAT(review(first).sentences.back().text, HasSubstr("Captain Marlinspike and Captain Scuttle"));
  EXPECT_FALSE(review(second).campaign);

  start({Player::person, Player::person}, first, {"rounds=1"});
  EXPECT_FALSE(seat(blue).attendance.sequel);
  play_to_the_end();
  EXPECT_EQ(seat(blue).attendance.sequel.value().story, "Next morning.");
  const Board next = go_on();
  EXPECT_EQ(next.scenario, second);
  EXPECT_EQ(next.campaign.value().leg, 2);
  EXPECT_EQ(next.campaign.value().played.at(0).title, "Tavern Brawl (copy)");
  EXPECT_EQ((Client{host, seat(blue).get<Created>(ContinueCampaign{id}).token.value()}.view.seat), blue);
  for (const StoredMatch& stored : organiser.get<FrontPage>(GetFrontPage{}).matches) {
    EXPECT_EQ(stored.campaign.value().legs, stored.match == id ? 0 : 2);
  }
}

TEST_F(OwnCampaign, ALinkOutlastsANewTitleAndPlayersKeepTheirPlacesIfEverySideIsNew) {
  const std::string other = organiser.get<Drafted>(CreateScenario{.like = "dead-mans-parrot", .sequel = true}).scenario;
  link(first, {{.scenario = other}});
  edit(other, "title", to_value(std::string{"Revenge"}));
  edit(other, "name", to_value(std::string{"revenge"}));
  EXPECT_THAT(problems(first), IsEmpty());
  play(first);
  EXPECT_EQ(go_on().title, "Revenge");
  EXPECT_EQ((Client{host, seat(blue).get<Created>(ContinueCampaign{id}).token.value()}.view.seat), blue);
}

TEST_F(OwnCampaign, ADeletedSequelIsReportedAndAFinishedGameGoesOnOnceAnotherIsChosen) {
  link(first, {{.scenario = second}});
  for (const OwnScenarioCard& own : organiser.get<OwnScenarios>(ListScenarios{}).scenarios) {
    EXPECT_EQ(own.begins_campaign, own.scenario == first);
    EXPECT_EQ(own.follows.size(), own.scenario == second ? 1 : 0);
  }
  play(first);
  organiser.get<Done>(DeleteScenario{second});
  EXPECT_THAT(problems(first), ElementsAre("campaign.next[0].scenario: the next scenario has been deleted"));
  EXPECT_THAT(organiser.refusal(ContinueCampaign{id}), HasSubstr("has been deleted. Edit “Tavern Brawl (copy)”"));
  link(first, {{.scenario = "teagues-hoard"}});
  EXPECT_EQ(go_on().scenario, "teagues-hoard");
}

TEST_F(OwnCampaign, LoopsOtherGamesUnfinishedSequelsAndDeadEndsAreReported) {
  link(first, {{.scenario = second}});
  link(second, {{.scenario = first}});
  EXPECT_THAT(problems(first), ElementsAre(HasSubstr("after “Tavern Brawl (copy) 2”: this leads back to “Tavern")));
  link(first, {{.scenario = "the-ford"}});
  EXPECT_THAT(problems(first), ElementsAre(HasSubstr("is for another game")));
  play(first);
  EXPECT_THAT(organiser.refusal(ContinueCampaign{id}), HasSubstr("it is for another game"));
  link(first, {{.scenario = organiser.get<Drafted>(CreateScenario{.game = "ashore"}).scenario}});
  EXPECT_THAT(problems(first), ElementsAre(HasSubstr("“My Scenario” cannot be played yet")));
  link(first, {{.winner = "the Red Gulls", .scenario = "buried-gold"}});
  EXPECT_THAT(problems(first), ElementsAre(HasSubstr("nothing follows a draw")));
  link(first, {{.winner = "the Navy"}, {}, {}});
  EXPECT_THAT(problems(first), ElementsAre(HasSubstr("campaign.next[0].winner"), HasSubstr("for the same result")));
}

TEST_F(OwnCampaign, ItsFilesFindEachOtherWhenTheyAreOpenedSomewhereElse) {
  link(first, {{.scenario = second}});
  const std::string first_text = take_away(first);
  const std::string second_text = take_away(second);
  EXPECT_THAT(first_text, Not(HasSubstr(second)));

  const std::string arrived = organiser.get<Imported>(ImportScenario{.text = first_text}).name;
  EXPECT_THAT(problems(arrived), ElementsAre(HasSubstr("its file has yet to be opened")));
  const std::string sequel = organiser.get<Imported>(ImportScenario{.text = second_text}).name;
  EXPECT_THAT(problems(arrived), IsEmpty());
  EXPECT_EQ(review(arrived).linkable.at(0).value, "tavern-brawl-copy-2");
  play(arrived);
  EXPECT_EQ(go_on().scenario, sequel);
}

TEST_F(OwnCampaign, ItIsDownloadedWithEachSequelOnceAndNoOtherScenario) {
  const std::string third = copy(second, true);
  copy("the-ford");
  link(first, {{.winner = "the Red Gulls", .scenario = second}, {.scenario = third}});
  link(second, {{.winner = "the Red Gulls", .scenario = "teagues-hoard"}, {.scenario = third}});
  const auto file = organiser.get<Downloaded>(DownloadScenario{.document = document(first), .with_sequels = true});
  EXPECT_THAT(file.sequels.value(), ElementsAre(FieldsAre("tavern-brawl-copy-2.toml", file_of(second)),
                                                FieldsAre("tavern-brawl-copy-3.toml", file_of(third))));
  const ImportScenarioFiles files = files_of(first);
  for (const std::string& name : {first, second, third}) organiser.get<Done>(DeleteScenario{name});
  EXPECT_THAT(problems(organiser.get<Imported>(files).name), IsEmpty());
}

TEST_F(OwnCampaign, ScenariosOfOneNameAreKeptApartInItsFilesAndFromThoseWhereItArrives) {
  const std::string third = copy(second, true);
  for (const std::string& name : {first, second, third}) edit(name, "name", Value{std::string{"my-scenario"}});
  link(first, {{.scenario = second}});
  link(second, {{.scenario = third}});
  const auto legs = [&](const std::string& name) { return review(name).campaign.value().legs; };
  const auto as_written = legs(first);
  ImportScenarioFiles files = files_of(first);
  std::ranges::reverse(files.files);
  edit(third, "title", Value{std::string{"Another ending"}});

  const std::string arrived = organiser.get<Imported>(files).name;
  const std::string revised = organiser.get<Imported>(files_of(first)).name;
  EXPECT_EQ(legs(arrived), as_written);
  EXPECT_THAT(legs(revised).at(2), ElementsAre("Another ending"));
  EXPECT_THAT(organiser.get<Imported>(files), FieldsAre(arrived, ImportResult::present));
  EXPECT_EQ(host.store->scenarios().value().size(), 9);
}

TEST_F(OwnCampaign, IfOneOfItsFilesCannotBeReadNoneIsStored) {
  link(first, {{.scenario = second}});
  ImportScenarioFiles files = files_of(first);
  files.files.push_back(as_bytes("last.toml", "game = 'ashore'\nrounds = = 3"));
  const Problem problem = organiser.get<Unread>(files).problems.back();
  EXPECT_EQ(problem.file, "last.toml");
  EXPECT_EQ(problem.line, 2);
  EXPECT_THAT(organiser.refusal(ImportScenarioFiles{}), HasSubstr("1 to 100 scenario files"));
  EXPECT_EQ(host.store->scenarios().value().size(), 2);
}

TEST_F(OwnCampaign, IfTheDiskFillsWhileItsFilesAreStoredNoneIsLeft) {
  link(first, {{.scenario = second}});
  const ImportScenarioFiles files = files_of(first);
  for (const std::string& name : {first, second}) organiser.get<Done>(DeleteScenario{name});
  folder.database().exec(
      "CREATE TRIGGER full BEFORE INSERT ON scenarios WHEN (SELECT count(*) FROM scenarios) > 0 "
      "BEGIN SELECT RAISE(FAIL, 'disk full'); END");
  EXPECT_THAT(organiser.refusal(files), HasSubstr("disk full"));
  EXPECT_THAT(host.store->scenarios().value(), IsEmpty());
  folder.mend_writes();
  EXPECT_THAT(problems(organiser.get<Imported>(files).name), IsEmpty());
}

TEST_F(OwnCampaign, FilesThatLeadRoundInALoopArriveWithAWarning) {
  link(first, {{.scenario = second}});
  link(second, {{.scenario = first}});
  const ImportScenarioFiles files = files_of(first);
  for (const std::string& name : {first, second}) organiser.get<Done>(DeleteScenario{name});
  EXPECT_THAT(problems(organiser.get<Imported>(files).name), ElementsAre(HasSubstr("might never end")));
}

TEST_F(OwnCampaign, ItIsWholeAgainWhenItsScenariosAreRestoredFromABackup) {
  link(first, {{.scenario = second}});
  const std::vector<OwnScenario> backup = host.store->scenarios().value();
  for (const OwnScenario& own : backup) organiser.get<Done>(DeleteScenario{own.name});
  for (const OwnScenario& own : backup) organiser.get<Imported>(ImportScenario{.text = own.text, .scenario = own.name});
  play(first);
  EXPECT_EQ(go_on().scenario, second);
}

}  // namespace
}  // namespace grapeshot
