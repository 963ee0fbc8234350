// Playing a campaign's leg again, deleting one, and taking one back.
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

class Legs : public GameWithLinks {
 public:
  Legs() {
    start({Player::person, Player::person}, "up-the-river", {"rounds=1"});
    play_to_the_end();
    next = go_on();
  }

  std::string go_on() { return organiser.get<Created>(ContinueCampaign{id}).match; }
  CampaignStage stage_of(const std::string& match) {
    const auto stored = organiser.get<FrontPage>(GetFrontPage{}).matches;
    return std::ranges::find(stored, match, &StoredMatch::match)->campaign.value();
  }

  std::string next;
};

TEST_F(Legs, PlayingOneAgainStaysInTheCampaignWithItsCharacters) {
  const Opened first = organiser.get<Opened>(OpenMatch{next});
  const std::string again =
      organiser
          .get<Created>(CreateMatch{
              .scenario = first.board.scenario, .players = first.players, .settings = first.settings, .again = next})
          .match;
  EXPECT_EQ(stage_of(again).leg, 2);
  EXPECT_EQ(to_json(organiser.get<Opened>(OpenMatch{again}).board.campaign), to_json(first.board.campaign));
}

TEST_F(Legs, DeletingOneLetsTheLastGoOnAgainAndItsOldLinksStayDead) {
  const std::string old_link = seat(blue).get<Created>(ContinueCampaign{id}).token.value();
  organiser.get<Done>(DeleteMatch{next});
  EXPECT_FALSE(stage_of(id).continued);
  EXPECT_FALSE(seat(blue).attendance.continued);

  const std::string second = go_on();
  EXPECT_EQ(seat(blue).get<Created>(ContinueCampaign{id}).match, second);
  EXPECT_THAT((Client{host, ""}.refusal(SignIn{old_link})), HasSubstr("does not open anything"));
}

TEST_F(Legs, OneThatIsTakenBackLeadsToANewLegAndTheOldOneIsKept) {
  referee->get<Done>(GoBack{spectator->view.orders - 1});
  EXPECT_FALSE(stage_of(id).continued);
  EXPECT_THAT(organiser.refusal(ContinueCampaign{id}), HasSubstr("finish this scenario"));
  play_to_the_end();
  const std::string second = go_on();
  EXPECT_NE(second, next);
  EXPECT_EQ(go_on(), second);
  EXPECT_EQ(stage_of(next).leg, 2);
  EXPECT_TRUE((Client{host, seat(blue).get<Created>(ContinueCampaign{id}).token.value()}.view.seat));
}

}  // namespace
}  // namespace grapeshot
