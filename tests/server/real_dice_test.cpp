// Typed dice and real tables, as their players' screens meet them.
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each side rolls for initiative before anything is asked.
CreateMatch sea_fight() {
  return {.scenario = std::string{find_rule_set("riverbluff").value()->scenarios.front()},
          .players = {Player::person, Player::person},
          .typists = SideIds{red, blue}};
}

TypeDice typed_at(const Client& client, const Faces& faces) { return {client.view.rolling.value().id, faces}; }

TEST(RealDiceAtAClub, T26_OnlyARefereeSeesOrAnswersTheUmpiresQuestions) {
  const TemporaryFolder folder;
  Host host{folder};
  Client organiser{host};
  const std::string text = std::string{shipped_scenario_text("the-ford").value()} + R"(
    [[areas]]
    name = "the bog"
    points = [[1, 1], [5, 1], [5, 5]]
    [[events]]
    name = "stuck"
    when = { enters = "the bog" }
    then = [{ say = "Stuck." }])";
  const CreateMatch wanted{.scenario = organiser.get<Imported>(ImportScenario{.text = text}).name,
                           .players = {Player::person, Player::person},
                           .real_table = true};
  const MatchAccess access = host.access(organiser.get<Created>(wanted).match);
  Client referee{host, access.referee_token};
  Client reds{host, access.seats[0].token};
  const auto order = [&](Verb verb) { return Order{referee.view.prompt->id, referee.view.prompt->side, verb}; };
  referee.get<Done>(GiveOrder{order(table_verb::report)});

  EXPECT_THAT(referee.get<Previewed>(GetPreview{order(table_verb::end)}).preview.blanks.at(0).label,
              HasSubstr("the bog"));
  EXPECT_THAT(reds.refusal(GetPreview{order(table_verb::end)}), HasSubstr("for the umpire"));
  EXPECT_THAT(reds.refusal(GiveOrder{order(table_verb::end)}), HasSubstr("for the umpire"));
  EXPECT_THAT(reds.traffic, testing::Each(testing::Not(HasSubstr("the bog"))));
  EXPECT_EQ(referee.refusal(GiveOrder{order(table_verb::end)}), "");
}

TEST(RealDiceAtAClub, EachSeatTypesOnlyItsOwnAndTheRefereeCanOnlyHaveThemRolled) {
  const TemporaryFolder folder;
  Host host{folder};
  const MatchAccess access = host.access(Client{host}.get<Created>(sea_fight()).match);
  Client reds{host, access.seats[0].token};
  Client blues{host, access.seats[1].token};
  Client referee{host, access.referee_token};
  Client spectator{host, access.spectator_token};
  EXPECT_FALSE(spectator.view.seals.at(0).seed) << "the game is not over, though it has no prompt yet";

  for (Client* other : {&blues, &referee, &spectator}) {
    EXPECT_THAT(other->refusal(typed_at(*other, {6})), HasSubstr("you are not playing"));
    EXPECT_THAT(other->refusal(SetDice{{red}, false}), HasSubstr("you are not playing"));
  }
  EXPECT_THAT(spectator.refusal(TypeDice{spectator.view.rolling->id}), HasSubstr("you are not playing"));
  const TypeDice reds_roll = typed_at(reds, {6});
  EXPECT_EQ(reds.refusal(reds_roll), "");
  EXPECT_THAT(blues.view.waiting_for, ElementsAre(blue));
  EXPECT_THAT(spectator.view.rolling.value().fallen.at(0).faces, ElementsAre(6));
  EXPECT_THAT(blues.refusal(reds_roll), HasSubstr("made already"));
  const std::string blues_roll = referee.view.rolling.value().id;
  EXPECT_EQ(referee.refusal(TypeDice{blues_roll}), "");
  EXPECT_TRUE(!blues.view.rolling || blues.view.rolling->id != blues_roll);
}

TEST(RealDiceAtAClub, WhatWasTypedOutlastsChatAFailedWriteAndARestart) {
  const TemporaryFolder folder;
  std::string id;
  {
    Host host{folder};
    Client players{host};
    id = players.get<Created>(sea_fight()).match;
    players.open(id);
    ASSERT_EQ(players.refusal(typed_at(players, {6})), "");
    ASSERT_EQ(players.refusal(Say{blue, "Where has my die gone?"}), "");
    folder.fail_writes();
    EXPECT_THAT(players.refusal(typed_at(players, {1})), HasSubstr("could not be stored"));
    folder.mend_writes();
    EXPECT_THAT(players.refusal(typed_at(players, {9})), HasSubstr("a D6 has no 9"));
  }
  Host host{folder};
  Client players{host};
  players.open(id);
  EXPECT_THAT(players.view.rolling.value().fallen.at(0).faces, ElementsAre(6));
  ASSERT_EQ(players.refusal(typed_at(players, {2})), "");
  EXPECT_EQ(players.view.prompt.value().side, red);
  EXPECT_THAT(texts(players.log), testing::Contains(HasSubstr("Initiative: 6.")));
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST(RealTable, IsStoredListedAndVerifiedAndHasNoPlaceForTheComputer) {
  const TemporaryFolder folder;
  Host host{folder};
  Client players{host};
  CreateMatch ask{.scenario = std::string{find_rule_set("muskets").value()->scenarios.front()},
                  .players = {Player::person, Player::regular},
                  .real_table = true};
  EXPECT_THAT(players.refusal(ask), HasSubstr("the computer cannot play at a real table"));
  ask.players.back() = Player::person;
  ask.away = SideIds{blue};
  EXPECT_THAT(players.refusal(ask), HasSubstr("at the one screen"));
  ask.away.reset();
  ask.typists = SideIds{gold};
  EXPECT_THAT(players.refusal(ask), HasSubstr("no person plays side 2"));
  ask.typists.reset();

  const std::string id = players.get<Created>(ask).match;
  EXPECT_TRUE(players.get<FrontPage>(GetFrontPage{}).matches.at(0).real_table);
  EXPECT_TRUE(players.get<Opened>(OpenMatch{id}).real_table);
  EXPECT_THAT(players.refusal(SetSeat{blue, Player::regular}), HasSubstr("the computer cannot play at a real table"));
  const Match stored = host.stored(id);
  EXPECT_THAT(print_json(stored.game().snapshot()), HasSubstr("real_table"));
  EXPECT_EQ(refusal(stored.verify()), "");
}

}  // namespace
}  // namespace grapeshot
