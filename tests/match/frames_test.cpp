#include "base/patch.hpp"
#include "match/support.hpp"
#include "saves/recording.hpp"

namespace grapeshot {
namespace {

FigureLook figure_at(int id, Length x) { return {.id = FigureId{id}, .at = {x, 1_in}, .name = "Ned"}; }

/// The patch, which must lead from one to the other.
std::string checked_patch(const Scene& before, const Scene& after) {
  const JsonText patch = patch_between(before, after);
  Scene patched = before;
  EXPECT_EQ(refusal(apply_patch(patch.stored(), patched)), "");
  EXPECT_EQ(to_json(patched), to_json(after));
  return patch.json;
}

TEST(Patch, HasOnlyWhatDiffers) {
  const Scene before{.turn = SideId{1}, .figures = {figure_at(1, 1_in), figure_at(4, 2_in)}, .scores = {{}, {}}};
  EXPECT_EQ(checked_patch(before, before), "{}");
  const Scene after{.figures = {figure_at(4, 3_in)}, .scores = {{}, {.points = 2}}};
  EXPECT_EQ(checked_patch(before, after),
            R"({"turn":null,"figures":{"1":null,"4":{"at":[3,1]}},"scores":{"1":{"points":2}}})");
  checked_patch(after, before);
}

TEST(Patch, KeepsTheOrderOfAListWhoseIdsDoNotRise) {
  const Scene rising{.figures = {figure_at(1, 1_in), figure_at(4, 2_in)}};
  const Scene falling{.figures = {figure_at(4, 2_in), figure_at(1, 1_in)}};
  checked_patch(rising, falling);
  checked_patch(falling, rising);
}

TEST(Frames, ShowEachMomentAsItWasInAnyOrder) {
  Match match{load_shipped_scenario("treasure-island").value(), std::vector(6, Player::regular), 1};
  const Viewpoint viewpoint{SideId{2}};
  std::vector<std::string> moments;
  std::size_t logged = 0;
  do {
    const std::span log{match.journal().events};
    moments.push_back(to_json(Frame{match.game().as_seen_by(viewpoint.seat)->scene(),
                                    viewpoint.visible(log.subspan(std::exchange(logged, log.size()))),
                                    viewpoint.count_visible(log)}));
  } while (match.orders() < 300 && match.play_bot());

  const Match opened = open_text(save_of(match)).value();
  SceneSeeker seeker;
  for (const int orders : {0, 1, 2, 233, 232, 31, 16, 16, 300, 0, 299, 17}) {
    EXPECT_EQ(to_json(frame_parts(viewpoint, opened, orders)->frame(seeker).value()), moments.at(orders)) << orders;
  }
  for (const int orders : {-1, 301}) {
    EXPECT_THAT(refusal(frame_parts(viewpoint, opened, orders)), testing::HasSubstr("from 0 to 300"));
  }
}

TEST(Frames, AreTheSameWhetherKeptInPlayOrMadeAfterwards) {
  const auto played = [](bool keeps_frames) {
    Match match = brawl({Player::regular, Player::regular}, 5);
    if (keeps_frames) match.keep_frames();
    play_bots(match, 6);
    EXPECT_TRUE(match.say({SideId{0}, "Again"}));
    EXPECT_EQ(refusal(match.go_back(3, std::nullopt)), "");
    play_bots(match);
    return save_of(match);
  };
  EXPECT_EQ(played(true), played(false));
}

}  // namespace
}  // namespace grapeshot
