#include "catalog/catalog.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using std::chrono::milliseconds;
using testing::HasSubstr;

TEST_F(GameWithLinks, AVeteranAnswersByTheClockHoweverSlowItsComputer) {
  host.tick = milliseconds{5};
  start({Player::veteran, Player::veteran}, "ship-duel");
  for (const int pace : {5, 20, 100}) {
    host.tick = milliseconds{pace};
    const int orders = host.stored(id).orders();
    const TimePoint asked = host.now;
    ASSERT_TRUE(host.do_one_job());
    EXPECT_EQ(host.stored(id).orders(), orders + 1);
    EXPECT_GE(host.now - asked, milliseconds{900});
    EXPECT_LT(host.now - asked, milliseconds{3000});
  }
}

TEST(TurnClock, SharesFiveSecondsAmongTheOrdersOfALongTurn) {
  Match match{load_shipped_scenario("the-rescue").value(), std::vector(6, Player::veteran), 1, History::dropped};
  TimePoint time;
  const auto now = [&] { return time += milliseconds{10}; };
  TurnClock clock;
  int longest_turn = 0;
  while (match.game().round() == 1) {
    const SideId side = match.bot_turn()->side;
    const TimePoint began = time;
    int orders = 0;
    for (; match.game().round() == 1 && match.bot_turn()->side == side; ++orders)
      ASSERT_TRUE(match.give(clock.start(match.bot_turn().value(), match.orders(), now)()));
    // Each look at this clock takes time, even when there is none left for thinking.
    EXPECT_LT(time - began, milliseconds{5500});
    longest_turn = std::max(longest_turn, orders);
  }
  EXPECT_GT(longest_turn, 6);
}

TEST_F(GameWithLinks, AdviceIsForASeatThatIsAskedAndCanBeFollowed) {
  start({Player::person, Player::person});
  const SideId asked = referee->view.waiting_for.at(0);
  const SideId other{1 - asked.stored()};
  EXPECT_THAT(seat(other).refusal(GetAdvice{asked}), HasSubstr("you are not playing"));
  EXPECT_THAT(seat(other).refusal(GetAdvice{other}), HasSubstr("nothing for you to decide"));
  EXPECT_THAT(spectator->refusal(GetAdvice{asked}), HasSubstr("you are not playing"));
  EXPECT_THAT(spectator->refusal(GetPostMortem{}), HasSubstr("once it is over"));

  // Prompts are numbered anew after going back.
  play_until_a_roll_by(asked);
  referee->get<Done>(GoBack{0});
  const int updates = seat(other).updates;
  const Advice advice = seat(asked).get<Advice>(GetAdvice{asked});
  EXPECT_EQ(seat(other).updates, updates);
  EXPECT_EQ(seat(asked).refusal(GiveOrder{advice.order}), "");
}

}  // namespace
}  // namespace grapeshot
