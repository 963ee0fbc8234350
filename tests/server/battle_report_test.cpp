// What a battle report may and may not say. tests/cli/report.test.mjs reads its words and its maps.
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;
using testing::Not;

using BattleReports = GameWithLinks;

TEST_F(BattleReports, OfAGameInPlayAreTheSameForEverybodyAndHoldNoSecret) {
  start(std::vector(2, Player::person), "wood-for-the-steamer");
  for (int order = 0; order < 30; ++order) play_one();
  seat(red).get<Done>(Say{red, "Psst", blue});
  seat(red).get<Done>(Say{red, "Ahoy"});
  const std::string page = spectator->get<BattleReport>(GetBattleReport{}).html;
  EXPECT_THAT(page, AllOf(HasSubstr("Flashman"), HasSubstr("The game is not over."), HasSubstr("score still secret")));
  EXPECT_THAT(page,
              Not(AnyOf(HasSubstr("Psst"), HasSubstr("Ahoy"), HasSubstr("In secret"), HasSubstr("loads of wood"),
                        HasSubstr("your grandfathers"), HasSubstr(host.stored(id).record().origin.sealed->seed))));
  for (Client* client : {&seat(red), &seat(blue), referee.get(), &organiser}) {
    EXPECT_EQ(client->get<BattleReport>(GetBattleReport{}).html, page);
  }

  seat(red).get<Done>(Overrule{{.kind = RulingKind::concede, .side = red}});
  EXPECT_THAT(spectator->get<BattleReport>(GetBattleReport{}).markdown,
              AllOf(HasSubstr("loads of wood"), HasSubstr("gave up the fight"), Not(HasSubstr("Psst"))));
}

TEST_F(BattleReports, NameThePlayersAndNeedAnOpenGame) {
  EXPECT_THAT(organiser.refusal(GetBattleReport{}), HasSubstr("no game is open"));
  start({Player::person, Player::beginner}, "the-ford");
  seat(red).get<Done>(SetName{red, "<b>[i]*Ann*"});
  const auto report = spectator->get<BattleReport>(GetBattleReport{});
  EXPECT_THAT(report.html, AllOf(HasSubstr("played by &#60;b&#62;[i]*Ann*"), Not(HasSubstr("<b>"))));
  EXPECT_THAT(report.markdown, HasSubstr(R"(played by \<b\>\[i\]\*Ann\*)"));
  EXPECT_THAT(report.bbcode, AllOf(HasSubstr("played by <b>(i)*Ann*"), HasSubstr("played by the computer (beginner)")));
}

}  // namespace
}  // namespace grapeshot
