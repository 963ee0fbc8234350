#include "host/session.hpp"
#include "match/toy.hpp"
#include "server/host.hpp"
#include "support/words.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Hosted : public testing::Test {
 public:
  TemporaryFolder folder;
  Host host{folder};
  Client client{host};
  std::string id;

  GiveOrder next_order() const {
    const Match match = host.stored(id);
    return order_for(match, match.game().waiting_for().at(0));
  }

  void play_until_undoable() {
    while (!client.view.can_undo) {
      host.let_bots_play();
      ASSERT_EQ(client.refusal(next_order()), "");
    }
  }

  /// What a page would show after a restart.
  std::string screen_from_storage() const {
    Host restarted{folder};
    Client fresh{restarted};
    EXPECT_EQ(fresh.refusal(OpenMatch{id}), "");
    return fresh.screen();
  }
};

TEST_F(Hosted, TheFrontPageListsScenariosAndTheLatestGameFirst) {
  const std::string first = client.start({Player::person, Player::regular});
  host.let_bots_play();
  const std::string second = client.start({Player::regular, Player::regular});
  host.let_bots_play();

  const auto page = std::get<FrontPage>(client.ask(GetFrontPage{}));
  EXPECT_EQ(page.games.at(0).scenarios.at(0).scene.figures.size(), 20);
  ASSERT_EQ(page.matches.size(), 2);
  EXPECT_TRUE(page.matches[0].match == second && page.matches[0].finished);
  EXPECT_TRUE(page.matches[1].match == first && !page.matches[1].finished);
  EXPECT_THAT(std::get<Rulebooks>(client.ask(GetRulebooks{"ashore"})).books.at(0), HasSubstr("A27"));
}

TEST_F(Hosted, SettingsApplyAndAreRemembered) {
  id = std::get<Created>(client.ask(CreateMatch{"tavern-brawl", {Player::person, Player::random}, {"rounds=2"}})).match;
  const auto opened = std::get<Opened>(client.ask(OpenMatch{id}));
  EXPECT_THAT(opened.settings, ElementsAre("rounds=2"));
  EXPECT_EQ(opened.view.scene.rounds, 2);
  EXPECT_EQ(client.get<ScenarioCard>(GetScenario{"tavern-brawl", opened.settings}).scene.rounds, 2);
}

TEST_F(Hosted, EveryScreenAndTheDatabaseAgreeThroughAWholeGame) {
  id = client.start({Player::person, Player::regular});
  Client other{host};
  other.ask(OpenMatch{id});
  for (host.let_bots_play(); !client.view.outcome; host.let_bots_play()) {
    ASSERT_EQ(client.view.seat, red);
    ASSERT_EQ(client.refusal(next_order()), "");
    ASSERT_EQ(client.screen(), screen_from_storage());
  }
  EXPECT_EQ(other.screen(), client.screen());
  EXPECT_EQ(other.updates, client.view.orders);
  EXPECT_GT(client.view.luck.at(0).dice, 0);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
  EXPECT_EQ(to_json(std::get<Frame>(client.ask(GetFrame{client.view.orders})).scene), to_json(client.view.scene));
}

TEST_F(Hosted, AResentOrderAppliesOnce) {
  id = client.start({Player::person, Player::person});
  const GiveOrder order = next_order();
  EXPECT_EQ(client.refusal(order), "");
  EXPECT_NE(client.refusal(order), "");
  EXPECT_EQ(client.view.orders, 1);
}

TEST_F(Hosted, A27_UndoWorksAfterARestartAndKeepsTheChat) {
  id = client.start({Player::person, Player::regular});
  play_until_undoable();
  ASSERT_EQ(client.refusal(Say{red, "Belay that"}), "");

  Host restarted{folder};
  Client returning{restarted};
  returning.ask(OpenMatch{id});
  ASSERT_EQ(returning.refusal(returning.undo()), "");
  EXPECT_EQ(returning.view.orders, client.view.orders - 1);
  EXPECT_THAT(returning.log.back().text, HasSubstr("Belay that"));
  EXPECT_EQ(returning.screen(), screen_from_storage());
}

TEST_F(Hosted, AReplayForgetsAnOrderThatWasUndone) {
  id = client.start({Player::person, Player::person});
  play_until_undoable();
  client.ask(GetFrame{client.view.orders});
  client.get<Done>(client.undo());
  const Prompt prompt = client.view.prompt.value();
  const Offer& main = *std::ranges::find_if(prompt.offers, &Offer::main);
  ASSERT_EQ(client.refusal(GiveOrder{{prompt.id, prompt.side, main.verb, main.choice, main.figures}}), "");
  EXPECT_EQ(to_json(std::get<Frame>(client.ask(GetFrame{client.view.orders})).scene), to_json(client.view.scene));
}

TEST_F(Hosted, AFailedWriteIsReportedAndChangesNothing) {
  id = client.start({Player::person, Player::person});
  play_until_undoable();
  client.ask(Say{red, "Ahoy"});
  const std::string before = client.screen();
  const SetStanding standing{red, client.view.standing_orders.at(0).question, Standing::never};

  folder.fail_writes();
  for (const Ask& ask : std::vector<Ask>{next_order(), client.undo(), Say{red, "Lost"}, RollFreely{red}, standing,
                                         CreateMatch{"tavern-brawl", {Player::person, Player::person}}}) {
    EXPECT_THAT(client.refusal(ask), HasSubstr("disk full"));
    EXPECT_EQ(client.screen(), before);
    client.ask(OpenMatch{id});
    EXPECT_EQ(client.screen(), before);
  }
  EXPECT_EQ(screen_from_storage(), before);
  EXPECT_EQ(host.store->list().value().size(), 1);

  folder.mend_writes();
  EXPECT_EQ(client.refusal(client.undo()), "");
  EXPECT_EQ(client.refusal(next_order()), "");
  EXPECT_EQ(client.screen(), screen_from_storage());
}

TEST_F(Hosted, AFaultInTheRulesIsReportedAndChangesNothing) {
  MatchSession session{"toy", toy::match(), {}, new_access("toy", 2, host.crypto), host.platform};
  const SignedIn pass{Role::host};
  const std::string before = to_json(session.join(client, pass, {}));
  EXPECT_THAT(refusal(session.answer(session.participant(client), GiveOrder{{1, red, verbs::fight}})),
              HasSubstr("fault: no fighting"));
  EXPECT_EQ(to_json(session.join(client, pass, {})), before);
}

TEST_F(Hosted, BotsStopAtAFailedWriteAndGoOnWhenTheGameIsReopened) {
  id = client.start({Player::regular, Player::regular});
  folder.fail_writes();
  host.let_bots_play();
  host.let_bots_play();
  EXPECT_THAT(client.notices, ElementsAre(HasSubstr("disk full")));
  EXPECT_EQ(client.updates, 0);

  folder.mend_writes();
  client.ask(OpenMatch{id});
  host.let_bots_play();
  EXPECT_TRUE(client.view.outcome);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST_F(Hosted, ADeletedGameIsGoneForEveryScreen) {
  id = client.start({Player::person, Player::person});
  Client other{host};
  ASSERT_EQ(other.refusal(DeleteMatch{id}), "");
  EXPECT_THAT(client.notices, ElementsAre(HasSubstr("deleted")));
  EXPECT_THAT(client.refusal(Undo{}), HasSubstr("no game is open"));
  EXPECT_THAT(client.refusal(OpenMatch{id}), HasSubstr("there is no game"));
  EXPECT_EQ(folder.database().execAndGet("SELECT count(*) FROM pages").getInt(), 0);
}

TEST_F(Hosted, MalformedRequestsAreRefusedUnderTheirOwnId) {
  const auto refused = [&](std::string_view message) {
    const Reply reply = client.say_raw(message);
    return std::to_string(reply.id) + " " + std::get<Refused>(reply.answer).problem.describe();
  };
  EXPECT_THAT(refused("{\"id\": 4"), testing::ContainsRegex("^0 .*not valid JSON"));
  EXPECT_THAT(refused(std::string(1000, '[')), HasSubstr("nested more than 32 deep"));
  EXPECT_THAT(refused(R"({"id": 5})"), testing::ContainsRegex(R"(^5 "ask" is missing)"));
  EXPECT_THAT(refused(R"({"id": 6, "ask": {"type": "unddo"}})"), testing::ContainsRegex(R"(^6 .*did you mean "undo")"));
  EXPECT_THAT(refused(R"({"id": 7, "ask": {"type": "undo"}})"), HasSubstr("7 no game is open"));
}

TEST_F(Hosted, BadRequestsAreRefusedAndChangeNothing) {
  id = client.start({Player::person, Player::regular});
  host.let_bots_play();
  const std::string before = client.screen();
  const std::vector<std::pair<Ask, std::string>> requests{
      {GetRulebooks{"ashor"}, "did you mean"},
      {CreateMatch{"tavern-brwl"}, "did you mean"},
      {CreateMatch{"tavern-brawl", {Player::person}}, "takes 2 players, not 1"},
      {CreateMatch{"tavern-brawl", {Player::person, Player::person}, {"ronds=2"}}, "ronds"},
      {CreateMatch{"tavern-brawl", {Player::person, Player::person}, {}, SideIds{gold}}, "no side 2"},
      {GetScenario{"tavern-brawl", {"ronds=2"}}, "ronds"},
      {ContinueCampaign{id}, "finish this scenario"},
      {SetSeat{gold}, "no side 2"},
      {Overrule{}, "needs"},
      {OpenMatch{"nothing"}, "there is no game"},
      {DeleteMatch{"nothing"}, "there is no game"},
      {GiveOrder{{.side = blue}}, "you are not playing"},
      {GetPreview{{.side = blue}}, "you are not playing"},
      {GetReach{{.side = SideId{40}}}, "no side 40"},
      {Say{blue, "I yield"}, "you are not playing"},
      {RollFreely{blue}, "you are not playing"},
      {SetStanding{blue}, "you are not playing"},
      {GetFrame{9999}, "runs from 0"}};
  for (const auto& [ask, cause] : requests) EXPECT_THAT(client.refusal(ask), HasSubstr(cause)) << to_json(ask);
  client.ask(OpenMatch{id});
  EXPECT_EQ(client.screen(), before);
}

TEST_F(Hosted, AnUnknownFigureIsRefusedInEveryKindOfOrder) {
  id = client.start({Player::person, Player::person});
  for (int step = 0; step < 30 && client.view.prompt; ++step) {
    const Prompt prompt = *client.view.prompt;
    for (const Offer& offer : prompt.offers) {
      if (offer.aim == Aim::none) continue;
      Order order{prompt.id, prompt.side, offer.verb, offer.choice, {FigureId{60'000}}};
      if (offer.aim == Aim::ground) order.to = Point{5_in, 5_in};
      if (offer.aim == Aim::figure) order.target = FigureId{60'000};
      EXPECT_THAT(client.refusal(GiveOrder{order}), Not(IsEmpty()));
      EXPECT_TRUE(std::get<Previewed>(client.ask(GetPreview{order})).preview.refusal);
      EXPECT_THAT(std::get<Reached>(client.ask(GetReach{order})).reaches, IsEmpty());
    }
    ASSERT_EQ(client.refusal(next_order()), "");
  }
}

}  // namespace
}  // namespace grapeshot
