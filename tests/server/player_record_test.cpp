// Wins and losses, what to try next, and the battle of the day.
#include <fmt/core.h>

#include "base/codec.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Results : public testing::Test {
 public:
  static void concede(Client& client, SideId side) {
    client.get<Done>(Overrule{{.kind = RulingKind::concede, .side = side}});
  }

  std::string finish(const std::string& scenario, Player against, SideId loser) {
    std::string id = player.start({Player::person, against}, scenario);
    host.let_bots_play();
    concede(player, loser);
    return id;
  }

  static std::vector<std::string> rows(Client& client) {
    std::vector<std::string> lines;
    for (const ScenarioRecord& row : client.get<PlayerRecord>(GetPlayerRecord{"2027-03-01"}).scenarios) {
      std::string& line = lines.emplace_back(row.title);
      for (const auto& [against, won, lost, drawn] : row.levels) {
        if (won + lost + drawn > 0) line += fmt::format(", {} {}-{}-{}", name_of(against), won, lost, drawn);
      }
    }
    return lines;
  }

  std::vector<std::string> suggestions() {
    std::vector<std::string> lines;
    for (const NextGame& next : player.get<PlayerRecord>(GetPlayerRecord{"2027-03-01"}).next) {
      lines.push_back(fmt::format("{} {}", next.scenario, name_of(next.against)));
    }
    return lines;
  }

  TemporaryFolder folder, other_folder;
  Host host{folder};
  Host elsewhere{other_folder};
  Client player{host};
  Client visitor{elsewhere};
};

TEST_F(Results, AreCountedByScenarioAndLevelAndOutlastTheirGamesAndTheServer) {
  EXPECT_THAT(rows(player), IsEmpty());
  player.get<Done>(DeleteMatch{finish("the-ford", Player::regular, red)});
  finish("the-ford", Player::beginner, blue);
  finish("the-ford", Player::regular, blue);
  finish("ship-duel", Player::recruit, red);
  player.start({Player::person, Player::regular}, "hedgerows");

  Host restarted{folder};
  Client later{restarted};
  EXPECT_THAT(rows(later), ElementsAre("Ship Duel, recruit 0-1-0", "The Ford, beginner 1-0-0, regular 1-1-0"));
  later.get<Done>(ClearResults{});
  EXPECT_THAT(rows(later), IsEmpty());
  EXPECT_EQ(later.get<FrontPage>(GetFrontPage{true}).matches.size(), 4);
}

TEST_F(Results, AGameThatIsTakenBackCountsOnceAsItLastEnded) {
  finish("the-ford", Player::regular, red);
  player.get<Done>(GoBack{player.view.orders - 1});
  ASSERT_FALSE(player.view.outcome);
  concede(player, blue);
  EXPECT_THAT(rows(player), ElementsAre("The Ford, regular 1-0-0"));
}

TEST_F(Results, AnEndingThatCannotBeStoredIsNotCounted) {
  player.start({Player::person, Player::regular}, "the-ford");
  folder.fail_writes();
  EXPECT_THAT(player.refusal(Overrule{{.kind = RulingKind::concede, .side = red}}), HasSubstr("could not be stored"));
  EXPECT_THAT(rows(player), IsEmpty());
}

TEST_F(Results, OnlyGamesWithOneTeamAtTheHostsScreenCount) {
  finish("the-ford", Player::person, red);
  player.start({Player::regular, Player::regular}, "the-ford");
  concede(player, red);
  EXPECT_THAT(rows(player), IsEmpty());

  const auto id =
      player.get<Created>(CreateMatch{"the-ford", {Player::person, Player::person}, {}, SideIds{red}}).match;
  Client guest{host, host.access(id).seats[red.index()].token};
  concede(guest, red);
  EXPECT_THAT(rows(player), ElementsAre("The Ford, person 1-0-0"));
  for (const Ask& ask : {Ask{GetPlayerRecord{"2027-03-01"}}, Ask{ExportResults{}}, Ask{ImportResults{}},
                         Ask{ClearResults{}}, Ask{StartDailyBattle{"2027-03-01"}}}) {
    EXPECT_THAT(guest.refusal(ask), HasSubstr("only the host"));
  }
}

TEST_F(Results, ConcedingIsADefeatThoughTheComputerPlaysOn) {
  const std::vector players{Player::person, Player::beginner, Player::recruit, Player::beginner};
  player.open(player.get<Created>(CreateMatch{"buried-gold", players, {"rounds=2"}}).match);
  concede(player, red);
  host.let_bots_play();
  EXPECT_THAT(rows(player), ElementsAre("Buried Gold, recruit 0-1-0"));
}

TEST_F(Results, SomebodyElsesFinishedGameIsNotCounted) {
  finish("the-ford", Player::regular, blue);
  visitor.open(visitor.get<Created>(OpenFile{player.get<Downloaded>(Download{}).text}).match);
  visitor.get<Done>(Say{red, "Well played"});
  EXPECT_THAT(rows(visitor), IsEmpty());
}

TEST_F(Results, RestoredTwiceOrFinishedInTwoPlacesAGameCountsOnce) {
  const std::string id = player.start({Player::person, Player::regular}, "the-ford");
  visitor.get<Imported>(ImportMatch{.text = player.get<ExportedMatch>(ExportMatch{id}).text, .match = id});
  concede(player, red);
  ImportResults backup{player.get<GameResults>(ExportResults{}).results};
  EXPECT_EQ(visitor.get<GameResults>(backup).results.size(), 1);
  EXPECT_THAT(visitor.get<GameResults>(backup).results, IsEmpty());
  EXPECT_THAT(rows(visitor), ElementsAre("The Ford, regular 0-1-0"));

  visitor.open(id);
  concede(visitor, blue);
  EXPECT_THAT(visitor.get<GameResults>(backup).results, IsEmpty());
  EXPECT_THAT(rows(visitor), ElementsAre("The Ford, regular 1-0-0"));

  backup.results.push_back({.key = "mine"});
  EXPECT_THAT(visitor.refusal(backup), HasSubstr("16 hexadecimal digits"));
}

TEST_F(Results, SuggestAHarderEnemyAfterAWinAndAnEasierOneAfterADefeat) {
  EXPECT_THAT(suggestions(), IsEmpty());
  finish("the-ford", Player::recruit, blue);
  EXPECT_THAT(suggestions(), ElementsAre("the-ford regular", "river-ambush recruit", "learn-ashore beginner"));
  finish("the-ford", Player::regular, red);
  EXPECT_EQ(suggestions().at(0), "the-ford regular");
  finish("ship-duel", Player::regular, red);
  EXPECT_THAT(suggestions(), ElementsAre("ship-duel recruit", "treasure-galleon beginner", "learn-ashore beginner"));
}

TEST_F(Results, TheBattleOfTheDayIsTheSameOnEveryHostAndCountsItsDays) {
  const auto fight = [](Host& where, Client& client, const std::string& date) {
    const std::string id = client.get<Created>(StartDailyBattle{date}).match;
    client.open(id);
    concede(client, blue);
    return print_json(where.stored(id).record().origin.scenario);
  };
  EXPECT_EQ(fight(host, player, "2027-02-28"), fight(elsewhere, visitor, "2027-02-28"));
  EXPECT_THAT(player.get<OwnScenarios>(ListScenarios{}).scenarios, IsEmpty());
  GameResult day_before = player.get<GameResults>(ExportResults{}).results.at(0);
  day_before.key = Digest{}.stored();
  day_before.scenario = "daily-2027-02-27";
  player.get<GameResults>(ImportResults{{day_before}});
  EXPECT_THAT(rows(player), ElementsAre("Battles of the day, regular 2-0-0"));

  const auto daily = [&](const std::string& date) { return player.get<PlayerRecord>(GetPlayerRecord{date}).daily; };
  EXPECT_EQ(daily("2027-02-28").ending, WinOrLoss::won);
  EXPECT_EQ(player.get<FrontPage>(GetFrontPage{true}).matches.at(0).scenario, daily("2027-02-28").scenario);
  EXPECT_NE(daily("2027-03-01").scenario, daily("2027-02-28").scenario);
  EXPECT_EQ(daily("2027-03-01").ending, std::nullopt);
  EXPECT_NE(daily("2027-03-01").game, daily("2027-02-28").game);
  EXPECT_EQ(daily("2027-03-01").days_running, 2);
  EXPECT_EQ(daily("2027-03-02").days_running, 0);
  for (const char* date : {"", "2027-02-29", "2027-3-1", "1969-12-31", "2027-03-01x", "today"}) {
    EXPECT_THAT(player.refusal(StartDailyBattle{date}), HasSubstr("expected a date")) << date;
  }
}

}  // namespace
}  // namespace grapeshot
