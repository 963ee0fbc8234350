// Nobody gets in where they do not belong.
#include <set>

#include "server/connection_limiter.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Access : public GameWithLinks {
 public:
  Access() { start({Player::person, Player::person}); }

  /// One of every kind of request but `sign_in`. Those that name a match name this one, and those that name a seat Red.
  static std::vector<Ask> every_request(const std::string& match) {
    std::vector<Ask> asks;
    [&]<class... Kind>(const std::variant<Kind...>* /*all*/) {
      (add<Kind>(asks, match), ...);
    }(static_cast<Ask*>(nullptr));
    return asks;
  }

  /// The kinds of request that are not refused for one of these reasons.
  std::set<std::string> let_through(Client& client, const std::vector<std::string>& reasons) const {
    std::set<std::string> kinds;
    for (const Ask& ask : every_request(id)) {
      const std::string why = client.refusal(ask);
      if (std::ranges::any_of(reasons,
                              [&](const std::string& reason) { return why.find(reason) != std::string::npos; }))
        continue;
      kinds.insert(*to_value(ask).find("type")->as<std::string>());
    }
    return kinds;
  }

  std::string as_stored() const { return to_json(host.stored(id).record()) + to_json(host.access(id)); }

 private:
  template <class Kind>
  static void add(std::vector<Ask>& asks, const std::string& match) {
    Kind ask;
    if constexpr (requires { ask.match; }) ask.match = match;
    if constexpr (requires { ask.side = red; }) ask.side = red;
    if constexpr (requires { ask.sides = SideIds{}; }) ask.sides = {red};
    if constexpr (requires { ask.text; }) ask.text = "Ahoy";
    if (!std::is_same_v<Kind, SignIn>) asks.emplace_back(ask);
  }
};

TEST_F(Access, EveryRequestButForOddsIsRefusedWithoutAToken) {
  const std::string before = as_stored();
  Client stranger{host, ""};
  std::string nearly = token(red);
  nearly.back() = nearly.back() == '0' ? '1' : '0';
  for (const std::string& wrong : {std::string{}, id, nearly, token(red) + "0", host.platform.host_token.substr(1)}) {
    EXPECT_THAT(stranger.refusal(SignIn{wrong}), HasSubstr("does not open anything"));
    EXPECT_THAT(let_through(stranger, {"this takes a link"}), ElementsAre("get_odds", "get_odds_questions"));
  }
  EXPECT_EQ(as_stored(), before);
  stranger.traffic.clear();
  play_one();
  EXPECT_THAT(stranger.traffic, IsEmpty());
}

TEST_F(Access, ATokenOfAnotherGameOpensNothingOfThisOne) {
  const std::string before = as_stored();
  const MatchAccess other =
      host.access(organiser.get<Created>(CreateMatch{"tavern-brawl", {Player::person, Player::person}}).match);
  for (const Invitation& link : other.invitations()) {
    Client outsider{host, ""};
    EXPECT_NE(outsider.refusal(SignIn{id + link.token.substr(id.size())}), "");
    outsider.get<SignedIn>(SignIn{link.token});
    EXPECT_THAT(let_through(outsider, {"only the host", "for another game", "no game is open"}),
                ElementsAre("get_odds", "get_odds_questions", "get_rulebooks", "heartbeat"));
  }
  EXPECT_EQ(as_stored(), before);
}

TEST_F(Access, ASeatCannotActForAnotherOrAsTheRefereeOrHost) {
  const std::string before = as_stored();
  EXPECT_THAT(let_through(seat(blue), {"only the host", "only the referee", "you are not playing"}),
              ElementsAre("answer_proposal", "download", "get_battle_report", "get_frame", "get_odds",
                          "get_odds_questions", "get_post_mortem", "get_rulebooks", "get_sight", "heartbeat", "measure",
                          "open_match", "ping", "type_dice", "undo"));
  EXPECT_THAT(seat(blue).refusal(Say{std::nullopt, "I am the referee"}), HasSubstr("only the referee"));
  EXPECT_THAT(seat(blue).refusal(RollFreely{}), HasSubstr("only the referee"));
  EXPECT_EQ(as_stored(), before);
}

TEST_F(Access, ASpectatorOnlyLooks) {
  const std::string before = as_stored();
  EXPECT_THAT(let_through(*spectator, {"only the host", "may only watch", "you are not playing"}),
              ElementsAre("download", "get_battle_report", "get_frame", "get_odds", "get_odds_questions",
                          "get_post_mortem", "get_rulebooks", "get_sight", "heartbeat", "measure", "open_match"));
  EXPECT_THAT(spectator->refusal(Say{std::nullopt, "Boo"}), HasSubstr("may only watch"));
  EXPECT_EQ(as_stored(), before);
}

TEST_F(Access, TheRefereeIsNeitherASeatNorTheHost) {
  EXPECT_THAT(let_through(*referee, {"only the host", "you are not playing"}),
              ElementsAre("download", "get_battle_report", "get_events", "get_frame", "get_odds", "get_odds_questions",
                          "get_post_mortem", "get_rulebooks", "get_sight", "go_back", "heartbeat", "measure",
                          "open_match", "overrule", "ping", "type_dice"));
}

TEST_F(Access, TheHostDoesNotPlayASeatThatIsAway) {
  for (const SideId side : {red, blue}) {
    EXPECT_THAT(organiser.refusal(GiveOrder{{.side = side}}), HasSubstr("you are not playing"));
    EXPECT_THAT(organiser.refusal(ShowSeat{side}), HasSubstr("you are not playing"));
  }
  EXPECT_FALSE(organiser.view.seat);
}

TEST_F(Access, SigningInAgainClosesTheOpenGame) {
  seat(red).get<SignedIn>(SignIn{host.access(id).spectator_token});
  EXPECT_THAT(seat(red).refusal(Say{red, "Still me"}), HasSubstr("no game is open"));
  EXPECT_FALSE(organiser.attendance.chairs.at(0).connected);
}

TEST_F(Access, TheHostGetsALinkAndAQrCodeForEachPlace) {
  const auto invitations = organiser.get<Invitations>(GetLinks{});
  std::set<std::string> tokens;
  for (const Invitation& link : invitations.links) {
    tokens.insert(link.token);
    EXPECT_THAT(link.token, testing::MatchesRegex("[0-9a-f]{48}"));
    EXPECT_EQ(link.address, "https://club.example/#/join/" + link.token);
    EXPECT_EQ(link.qr.size(), link.qr.at(0).size());
    EXPECT_THAT(link.qr.at(0), testing::MatchesRegex("11111110.*01111111")) << "its two upper finder patterns";
    const auto pass = Client{host, ""}.get<SignedIn>(SignIn{link.token});
    EXPECT_EQ(to_json(pass), to_json(SignedIn{link.role, id, link.side}));
  }
  EXPECT_EQ(tokens.size(), 4);
  EXPECT_THAT(organiser.get<Invitations>(GetLinks{invitations.bases.at(1)}).links[0].address, HasSubstr("127.0.0.1"));
  EXPECT_THAT(organiser.refusal(GetLinks{"https://other.example"}), HasSubstr("is not at"));
}

TEST_F(Access, ARenewedLinkShutsOutWhoeverHadTheOldOne) {
  const std::string old = token(red);
  Client waiting{host, ""};
  waiting.get<SignedIn>(SignIn{old});
  organiser.get<Done>(RenewLink{Role::seat, red});

  EXPECT_THAT(seat(red).notices, ElementsAre(HasSubstr("replaced your link")));
  EXPECT_THAT(let_through(seat(red), {"this takes a link"}), ElementsAre("get_odds", "get_odds_questions"));
  EXPECT_THAT(waiting.refusal(OpenMatch{id}), HasSubstr("this takes a link"));
  EXPECT_THAT(waiting.refusal(SignIn{old}), HasSubstr("does not open"));
  EXPECT_THAT(seat(blue).notices, IsEmpty());
  EXPECT_EQ(Client(host, token(red)).view.seat, red);
  for (const RenewLink& none : {RenewLink{Role::host}, RenewLink{Role::seat}, RenewLink{Role::seat, SideId{2}}}) {
    EXPECT_THAT(organiser.refusal(none), HasSubstr("no such link"));
  }
}

TEST_F(Access, TheLinksOfADeletedGameOpenNothing) {
  const std::string old = token(red);
  organiser.get<Done>(DeleteMatch{id});
  EXPECT_THAT(seat(red).refusal(Heartbeat{}), HasSubstr("this takes a link"));
  EXPECT_THAT(seat(red).refusal(SignIn{old}), HasSubstr("does not open"));
}

TEST_F(Access, TooManyRequestsAreRefusedForAWhileAndOnlyToTheirSender) {
  host.now += std::chrono::minutes{1};
  host.tick = {};
  for (int sent = 0; sent < request_rate.at_once; ++sent) ASSERT_EQ(seat(red).refusal(Heartbeat{}), "");
  EXPECT_THAT(seat(red).refusal(Heartbeat{}), HasSubstr("the limit is 200 a second"));
  EXPECT_EQ(seat(blue).refusal(Heartbeat{}), "");

  host.now += std::chrono::seconds{1};
  for (int sent = 0; sent < request_rate.each_second; ++sent) ASSERT_EQ(seat(red).refusal(Heartbeat{}), "");
  EXPECT_THAT(seat(red).refusal(Heartbeat{}), Not(IsEmpty()));

  for (int sent = 0; sent < ping_rate.at_once; ++sent) ASSERT_EQ(seat(blue).refusal(Ping{}), "");
  EXPECT_THAT(seat(blue).refusal(Ping{}), HasSubstr("too many pings"));
  EXPECT_EQ(spectator->pings.size(), ping_rate.at_once);
}

TEST(ConnectionLimiter, LimitsEachDeviceAndTheWhole) {
  ConnectionLimiter limiter;
  std::vector<ConnectionLimiter::Ticket> tickets;
  while (tickets.size() < most_connections_from_a_device) tickets.push_back(limiter.admit("phone", false).value());
  EXPECT_THAT(refusal(limiter.admit("phone", false)), HasSubstr("100 connections from one device"));
  tickets.pop_back();
  EXPECT_EQ(refusal(limiter.admit("phone", false)), "");

  while (tickets.size() < most_connections) tickets.push_back(limiter.admit("proxy", true).value());
  EXPECT_THAT(refusal(limiter.admit("tablet", false)), HasSubstr("is full"));
  tickets.pop_back();
  EXPECT_EQ(refusal(limiter.admit("tablet", false)), "");
}

}  // namespace
}  // namespace grapeshot
