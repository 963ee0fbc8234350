#include "match/post_mortem.hpp"

#include "match/support.hpp"

namespace grapeshot {
namespace {

PostMortem review_of(const Match& match) { return post_mortem_of(match).value()().value(); }

TEST(PostMortem, FollowsTheChancesToTheResultAndIsTheSameForASavedGame) {
  Match match = brawl({Player::regular, Player::regular}, 2);
  EXPECT_THAT(refusal(post_mortem_of(match)), testing::HasSubstr("once it is over"));
  play_bots(match);
  const PostMortem review = review_of(match);
  ASSERT_EQ(std::ssize(review.moments), match.orders() + 1);
  for (const Moment& moment : review.moments) EXPECT_NEAR(moment.chances.at(0) + moment.chances.at(1), 100, 1);
  EXPECT_NEAR(review.moments.front().chances[0], 50, 25);
  EXPECT_EQ(review.moments.back().chances[match.outcome()->winners.at(0).index()], 100);
  EXPECT_EQ(review.turning_points.size(), 3);
  EXPECT_EQ(to_json(review_of(open_text(save_of(match)).value())), to_json(review));
}

TEST(PostMortem, BlamesAChoiceOnWhoeverThrowsTheGameAwayAndShowsABetterOrder) {
  Match match{load_shipped_scenario("ship-duel").value(), {Player::stand, Player::regular}, 3};
  play_bots(match);
  const PostMortem review = review_of(match);
  const auto choice = std::ranges::find(review.turning_points, TurningCause::choice, &TurningPoint::cause);
  ASSERT_NE(choice, review.turning_points.end()) << to_json(review.turning_points);
  EXPECT_EQ(choice->side, SideId{0});
  ASSERT_TRUE(match.go_back(choice->orders, {}));
  EXPECT_EQ(refusal(match.give(choice->better.value().order)), "");
}

}  // namespace
}  // namespace grapeshot
