// Seats, presence, talk, and bots that play on by themselves.
#include <future>

#include <set>

#include "server/host.hpp"
#include "server/workers.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Seats = GameWithLinks;

TEST_F(Seats, TheHostsScreenPlaysASeatUntilItsLinkIsOpened) {
  id = organiser.start({Player::person, Player::person});
  EXPECT_THAT(organiser.attendance.holds, ElementsAre(red, blue));
  {
    const Client guest{host, token(blue)};
    EXPECT_THAT(guest.attendance.holds, ElementsAre(blue));
  }
  EXPECT_THAT(organiser.attendance.holds, ElementsAre(red));
  EXPECT_EQ(organiser.view.seat, red);
  organiser.get<Done>(SetSeat{blue, Player::person, false});
  EXPECT_THAT(organiser.attendance.holds, ElementsAre(red, blue));
}

TEST_F(Seats, EverybodySeesWhoIsConnected) {
  start({Player::person, Player::person});
  seat(blue).get<Done>(SetName{blue, "<i>Anne</i>"});
  const Attendance& attendance = seat(red).attendance;
  EXPECT_TRUE(attendance.chairs.at(1).connected && attendance.referee_connected && !attendance.referee);
  EXPECT_EQ(attendance.chairs.at(1).name, "<i>Anne</i>");
  EXPECT_EQ(attendance.spectators, 1);
  EXPECT_THAT(seat(blue).refusal(SetName{blue, std::string(31, 'a')}), HasSubstr("keep it to 30"));

  auto second_device = std::make_unique<Client>(host, token(blue));
  seats.pop_back();
  EXPECT_TRUE(attendance.chairs.at(1).connected);
  second_device.reset();
  spectator.reset();
  referee.reset();
  EXPECT_FALSE(attendance.chairs.at(1).connected || attendance.referee_connected || attendance.spectators > 0);
  EXPECT_EQ(seat(red).updates, 0);
}

TEST_F(Seats, APlayerWhoLeavesStallsNobodyAndIsToldWhatHappenedMeanwhile) {
  start({Player::person, Player::person}, "tavern-brawl", {"rounds=200"});
  play_until_a_roll_by(blue);
  const std::size_t lines = seat(blue).log.size();
  seats.pop_back();
  organiser.get<Done>(SetSeat{blue, Player::regular, true});
  EXPECT_THAT(texts(spectator->log), Contains(HasSubstr("The computer (regular) now plays")));
  for (int order = 0; order < 5; ++order) EXPECT_EQ(play_one(), red);

  Host restarted{folder};
  Client returning{restarted, token(blue)};
  EXPECT_EQ(returning.seen, lines);
  EXPECT_GT(returning.log.size(), lines);
  EXPECT_THAT(returning.refusal(GiveOrder{{.side = blue}}), HasSubstr("the computer is playing"));
  EXPECT_EQ(returning.refusal(Say{blue, "I am back"}), "");
  EXPECT_EQ(Client(restarted, token(blue)).seen, returning.log.size());
}

TEST_F(Seats, A27_AWhisperReachesOnlyItsTwoSeats) {
  start(std::vector(4, Player::person), "buried-gold");
  seat(red).get<Done>(Say{red, "Truce?", blue});
  referee->get<Done>(Say{std::nullopt, "Beware", gold});
  for (const SideId side : {red, blue}) {
    EXPECT_EQ(seat(side).updates, 1);
    EXPECT_THAT(seat(side).log.back().text, testing::ContainsRegex("whispering to .*Truce"));
  }
  for (const Client* party : {&seat(gold), referee.get()}) {
    EXPECT_EQ(party->updates, 1);
    EXPECT_THAT(party->log.back().text, testing::ContainsRegex("^The referee, whispering to .*Beware"));
  }
  EXPECT_EQ(seat(SideId{3}).updates + spectator->updates, 0);
  EXPECT_THAT(seat(red).refusal(Say{red, "Me", red}), HasSubstr("somebody else"));
  EXPECT_THAT(seat(red).refusal(Say{red, "You", SideId{4}}), HasSubstr("no side 4"));
}

TEST_F(Seats, A27_AWhisperToTheRefereeReachesNoOtherSeatAndNoDownload) {
  start({Player::person, Player::person});
  seat(red).get<Done>(Say{.side = red, .text = "Psst", .to_referee = true});
  for (const Client* party : {&seat(red), referee.get()}) {
    EXPECT_THAT(party->log.back().text, testing::ContainsRegex("whispering to the referee.*Psst"));
  }
  EXPECT_EQ(seat(blue).updates + spectator->updates, 0);
  EXPECT_THAT(referee->refusal(Say{.text = "Me", .to_referee = true}), HasSubstr("somebody else"));
  EXPECT_THAT(seat(red).refusal(Say{red, "Both", blue, true}), HasSubstr("not to both"));
  play_to_the_end();
  EXPECT_THAT(seat(blue).get<Downloaded>(Download{}).text, Not(HasSubstr("Psst")));
}

TEST_F(Seats, ASharedScreenShowsOnlyTheSecretsOfTheSeatInView) {
  id = organiser.start(std::vector(4, Player::person), "buried-gold");
  Client guest{host, token(gold)};
  guest.get<Done>(Say{gold, "For Red", red});
  guest.get<Done>(Say{gold, "For all"});
  guest.get<Done>(Say{gold, "For Blue", blue});

  organiser.get<Done>(ShowSeat{red});
  EXPECT_THAT(texts(organiser.log), AllOf(Contains(HasSubstr("For Red")), Not(Contains(HasSubstr("For Blue")))));
  EXPECT_THAT(organiser.refusal(GetPreview{{.side = blue}}), HasSubstr("showing another of its seats"));
  organiser.get<Done>(ShowSeat{blue});
  EXPECT_EQ(organiser.view.seat, blue);
  EXPECT_EQ(organiser.retold, 2);
  const std::string shown = organiser.screen();
  EXPECT_EQ(shown, Client(host, token(blue)).screen());
}

TEST_F(Seats, APingIsSeenByAllAndNotLogged) {
  start({Player::person, Player::person});
  seat(blue).get<Done>(Ping{{3_in, 4_in}});
  referee->get<Done>(Ping{{5_in, 6_in}});
  EXPECT_EQ(to_json(spectator->pings), to_json(std::vector<Pinged>{{{3_in, 4_in}, blue}, {{5_in, 6_in}}}));
  EXPECT_EQ(spectator->updates, 0);
}

TEST_F(Seats, AScreenThatStopsReadingGetsOneUpdateForAllThatItMissed) {
  start({Player::person, Player::regular}, "tavern-brawl", {"rounds=200"});
  play_one();
  const Client attentive{host, host.access(id).spectator_token};
  spectator->reading = false;
  spectator->traffic.clear();
  referee->get<Done>(GoBack{0});
  for (int order = 0; order < 5; ++order) play_one();
  referee.reset();
  EXPECT_THAT(spectator->traffic, IsEmpty());

  spectator->reading = true;
  host.router.catch_up(*spectator);
  EXPECT_EQ(spectator->traffic.size(), 2) << "the attendance and one update";
  EXPECT_EQ(spectator->screen(), attentive.screen());
}

TEST_F(Seats, AnUpdateCarriesOnlyTheFiguresThatChanged) {
  start({Player::person, Player::person});
  const FigureLook first = spectator->view.scene.figures.at(0);
  referee->get<Done>(Overrule{{RulingKind::score, {}, {}, red, 1}});
  EXPECT_THAT(spectator->traffic.back(), Not(HasSubstr(first.name)));
  EXPECT_EQ(spectator->view.scene.figures.at(0).name, first.name);
}

TEST_F(Seats, ACampaignGoesOnWithEverybodyInTheSameFaction) {
  const auto games = organiser.get<FrontPage>(GetFrontPage{}).games;
  const Campaign& campaign = std::ranges::find(games, "morvalistan", &GameCard::name)->campaigns.at(0);
  const std::size_t sides = organiser.get<ScenarioCard>(GetScenario{campaign.name}).board.sides.size();
  start(std::vector(sides, Player::person), campaign.name, {"rounds=1"});
  EXPECT_THAT(organiser.refusal(ContinueCampaign{id}), HasSubstr("finish this scenario"));
  play_to_the_end();
  EXPECT_THAT(seat(blue).refusal(ContinueCampaign{id}), HasSubstr("only the host"));

  const std::string next = organiser.get<Created>(ContinueCampaign{id}).match;
  EXPECT_EQ(organiser.get<Created>(ContinueCampaign{id}).match, next);
  EXPECT_TRUE(seat(blue).attendance.continued);
  const Client follower{host, seat(blue).get<Created>(ContinueCampaign{id}).token.value()};
  const SideId prince{4};
  EXPECT_EQ(follower.view.seat, prince);
  EXPECT_EQ(follower.view.scene.rounds, 1);

  const auto stored = organiser.get<FrontPage>(GetFrontPage{}).matches;
  ASSERT_EQ(stored.size(), 2);
  for (const StoredMatch& leg : stored) {
    const CampaignStage expected{campaign.title, leg.match == id ? 1 : 2, static_cast<int>(campaign.scenarios.size()),
                                 leg.match == id};
    EXPECT_EQ(to_json(leg.campaign), to_json(expected));
  }
  organiser.open(next);
  organiser.get<Done>(RenewLink{Role::seat, prince});
  EXPECT_THAT(seat(blue).refusal(ContinueCampaign{id}), HasSubstr("has new links"));
}

TEST_F(Seats, ACampaignsPlayersDiceAndNamesFollowTheirFactionsAndWhoeverSitsOutWatches) {
  const auto finish = [&] {
    while (!organiser.view.outcome) {
      host.let_bots_play();
      if (const auto rolling = organiser.view.rolling) {
        organiser.get<Done>(TypeDice{rolling->id});
      } else if (!organiser.view.outcome) {
        organiser.get<Done>(Overrule{{.kind = RulingKind::skip, .side = organiser.view.waiting_for.at(0)}});
      }
    }
  };
  start({Player::random, Player::person}, "up-the-river", {"rounds=1"});
  seat(blue).get<Done>(SetName{blue, "Anne"});
  seat(blue).get<Done>(SetDice{{blue}, true});
  finish();
  const std::string second = organiser.get<Created>(ContinueCampaign{id}).match;
  const Opened rescue = organiser.get<Opened>(OpenMatch{second});
  const SideId prince{4};
  ASSERT_EQ(rescue.board.sides.at(prince.index()).name, "the Prince");
  const Player bot = Player::regular;
  EXPECT_THAT(rescue.players, testing::ElementsAre(Player::random, bot, bot, bot, Player::person, bot));
  EXPECT_EQ(rescue.view.typists, SideIds{prince});
  EXPECT_EQ(rescue.company.chairs.at(prince.index()).name, "Anne");
  EXPECT_EQ(rescue.company.chairs.at(blue.index()).name, "");

  Client anne{host, seat(blue).get<Created>(ContinueCampaign{id}).token.value()};
  EXPECT_EQ(anne.view.scene.briefings.at(0).side, prince);
  finish();
  organiser.get<Created>(ContinueCampaign{second});
  const Client watcher{host, anne.get<Created>(ContinueCampaign{second}).token.value()};
  EXPECT_EQ(watcher.view.seat, std::nullopt);
  EXPECT_TRUE(watcher.view.scene.briefings.empty());
}

TEST_F(Seats, AScreenThatAsksForAllItsSeatsIsNeverToldTheLogAgain) {
  id = organiser
           .get<Created>(CreateMatch{"treasure-island", std::vector(3, Player::person), {"players=3"}, SideIds{gold}})
           .match;
  organiser.get<Opened>(OpenMatch{.match = id, .all_seats = true});
  Client guest{host, token(gold)};
  std::set<SideId> shown;
  for (int order = 0; order < 40; ++order) {
    const Match match = host.stored(id);
    const SideId side = match.game().waiting_for().at(0);
    (side == gold ? guest : organiser).get<Done>(order_for(match, side));
    shown.insert(organiser.view.seat.value());
    ASSERT_EQ(organiser.retold, 0);
  }
  EXPECT_THAT(shown, testing::ElementsAre(red, blue));
  std::set<SideId> told;
  for (const Event& event : organiser.log) {
    if (event.only_for) told.insert(*event.only_for);
  }
  EXPECT_THAT(told, testing::ElementsAre(red, blue));
}

using Bots = GameWithLinks;

TEST_F(Bots, PlayOnWhenEverybodyHasGone) {
  id = Client{host}.start({Player::regular, Player::regular});
  host.let_bots_play();
  EXPECT_TRUE(host.stored(id).game().outcome());
}

TEST_F(Bots, PlayOnAfterARestartThoughNobodyOpensTheGame) {
  id = organiser.start({Player::regular, Player::regular});
  host.do_one_job();
  Host restarted{folder};
  restarted.router.wake_bots();
  restarted.let_bots_play();
  EXPECT_TRUE(restarted.stored(id).game().outcome());
}

TEST_F(Bots, LeaveTheDeskFreeWhileTheyThink) {
  start({Player::regular, Player::regular});
  seat(red).get<Done>(Say{red, "Hurry up"});
  EXPECT_EQ(spectator->view.orders, 0);
  ASSERT_EQ(host.jobs.size(), 1);
  host.do_one_job();
  EXPECT_EQ(spectator->view.orders, 1) << "talk does not make it start again";
}

TEST_F(Bots, DropTheirOrderIfTheSeatChangedHandsOrTheGameWasDeletedMeanwhile) {
  start({Player::regular, Player::regular});
  const SideId asked = spectator->view.waiting_for.at(0);
  organiser.get<Done>(SetSeat{asked, Player::person, true});
  host.let_bots_play();
  EXPECT_EQ(spectator->view.orders, 0);
  EXPECT_THAT(spectator->notices, IsEmpty());

  organiser.get<Done>(SetSeat{asked, Player::regular, true});
  organiser.get<Done>(DeleteMatch{id});
  host.let_bots_play();
  EXPECT_THAT(host.store->list().value(), IsEmpty());
}

TEST(Workers, AQuickJobDoesNotWaitBehindSlowOnes) {
  std::promise<void> quick_one_done;
  const std::shared_future<void> released = quick_one_done.get_future().share();
  std::atomic<int> finished = 0;
  Workers workers{[](const Workers::Job& then) { then(); }, 0};
  const auto count = [&] {
    ++finished;
    finished.notify_all();
  };
  for (int slow = 0; slow < 8; ++slow) workers.run([released] { released.wait(); }, count);
  workers.run([&] { quick_one_done.set_value(); }, count);
  for (int seen = finished; seen < 9; seen = finished) finished.wait(seen);
  EXPECT_EQ(finished, 9);
}

}  // namespace
}  // namespace grapeshot
