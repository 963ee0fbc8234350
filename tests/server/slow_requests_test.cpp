// Whatever takes time in proportion to a game is done on another thread.
#include "server/host.hpp"

namespace grapeshot {
namespace {

class SlowRequests : public GameWithLinks {
 public:
  SlowRequests() {
    start(std::vector(4, Player::person), "buried-gold");
    play_until_a_roll_by(red);
    play_one();
  }

  /// Sends a request without waiting for its reply.
  void send(Client& client, int number, const Ask& ask) { host.router.receive(client, to_json(Request{number, ask})); }

  static std::vector<int> answered(const Client& client) {
    std::vector<int> ids;
    for (const std::string& message : client.traffic) {
      const Reply reply = from_json<Reply>(message).value();
      if (reply.id > 1) ids.push_back(std::holds_alternative<Refused>(reply.answer) ? -reply.id : reply.id);
    }
    return ids;
  }

  /// A game that nobody has open.
  std::string another() {
    return organiser.get<Created>(CreateMatch{"tavern-brawl", {Player::person, Player::person}}).match;
  }
};

TEST_F(SlowRequests, HoldUpOnlyTheLaterRequestsOfTheirOwnConnection) {
  const std::vector<Ask> slow{GetFrame{1}, GoBack{1}, OpenFile{save_of(brawl({Player::person, Player::person}))},
                              OpenMatch{another()}};
  for (const Ask& ask : slow) {
    organiser.traffic.clear();
    send(organiser, 2, ask);
    send(organiser, 3, Say{std::nullopt, "After"});
    send(organiser, 4, Heartbeat{});
    seat(blue).get<Done>(Say{blue, "Meanwhile"});
    EXPECT_THAT(answered(organiser), testing::ElementsAre(4));
    EXPECT_TRUE(host.do_one_job());
    EXPECT_THAT(answered(organiser), testing::ElementsAre(4, 2, 3));
  }
}

TEST_F(SlowRequests, ThoseWithNoLinkShareOneThreadAndCannotPileUpWork) {
  const GetOdds odds{"ashore", "brawl", {"a=2", "b=2"}};
  Client first{host, ""};
  Client second{host, ""};
  for (int number = 2; number <= 10; ++number) send(first, number, odds);
  send(second, 2, odds);
  EXPECT_THAT(answered(first), testing::ElementsAre(-10));
  EXPECT_EQ(host.jobs.size(), 1);
  host.let_bots_play();
  EXPECT_EQ(answered(first).size(), 9);
  EXPECT_THAT(answered(second), testing::ElementsAre(2));
}

TEST_F(SlowRequests, GoingBackTakesInWhatWasPlayedWhileTheWayWasFound) {
  send(*referee, 2, GoBack{1});
  const Match match = host.stored(id);
  const SideId side = match.game().waiting_for().at(0);
  seat(side).get<Done>(order_for(match, side));
  host.do_one_job();
  EXPECT_EQ(spectator->view.orders, 1);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST_F(SlowRequests, AWayBackIsFoundAgainIfTheGameHasGoneBackMeanwhile) {
  send(*referee, 2, GoBack{1});
  const auto [work, then] = host.jobs.front();
  host.jobs.pop_front();
  work();
  organiser.get<Done>(GoBack{0});
  for (int order = 0; order < 2; ++order) play_one();
  then();
  EXPECT_EQ(spectator->view.orders, 1);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST_F(SlowRequests, AGameThatChangesWhileItIsReadIsOpenedAsItNowIs) {
  const std::string other = another();
  send(organiser, 2, OpenMatch{other});
  const auto [work, then] = host.jobs.front();
  host.jobs.pop_front();
  work();
  {
    Client quicker{host};
    quicker.open(other);
    quicker.get<Done>(Say{red, "First"});
  }
  then();
  EXPECT_THAT(organiser.log.back().text, testing::HasSubstr("First"));
}

TEST_F(SlowRequests, DoNothingForALinkThatHasBeenRenewedMeanwhile) {
  const int orders = spectator->view.orders;
  send(*referee, 2, GoBack{1});
  organiser.get<Done>(RenewLink{Role::referee});
  host.do_one_job();
  EXPECT_THAT(answered(*referee), testing::ElementsAre(-2));
  EXPECT_EQ(spectator->view.orders, orders);
}

TEST_F(SlowRequests, AGuestCanHaveOnlySoMuchWaiting) {
  send(seat(red), 2, GetFrame{1});
  for (int line = 0; line < 18; ++line) send(seat(red), 3, Say{red, std::string(60'000, 'a')});
  EXPECT_THAT(answered(seat(red)), testing::ElementsAre(-3));
  EXPECT_THAT(seat(red).traffic.back(), testing::HasSubstr("too many of your requests"));
}

}  // namespace
}  // namespace grapeshot
