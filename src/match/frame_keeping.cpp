// The frames that a match keeps for its replay, and the scenes and outcome that it shows.
#include <stdexcept>

#include "match/match.hpp"
#include "match/replay.hpp"
#include "match/talk.hpp"

namespace grapeshot {

void Match::keep_frames() {
  if (scenes_) return;
  scenes_ = replay_for_frames(
      [&](std::size_t entry, std::optional<SceneChange> frame) { entries_[entry].frame = std::move(frame); });
  settled_.scenes = ScenesReader{players_.size()}.follow_all(std::span{entries_}.first(settled_.entries)).value();
}

Scenes Match::replay_for_frames(const std::function<void(std::size_t, std::optional<SceneChange>)>& take) const {
  Replay replay{*scenario_, first_dice_source()};
  std::optional<Scenes> before;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (const auto played = replay.play(std::span{entries_}.first(entry + 1)); !played) {
      throw std::logic_error{played.error().describe()};
    }
    if (is_talk(entries_[entry].act)) continue;
    Scenes now = Scenes::of(replay.game());
    take(entry, now.change_from(before));
    before = std::move(now);
  }
  return before.value();
}

void Match::add_frame(Entry& entry, Digest digest_before) {
  if (!scenes_ || is_talk(entry.act)) return;
  // A game saved under other rules keeps its stored last frame until somebody gives an order.
  scenes_are_todays_ = has_todays_rules() || is_order(entry.act) || digest_before != journal_.digest;
  if (!scenes_are_todays_) return;
  Scenes now = Scenes::of(*game_);
  entry.frame = now.change_from(scenes_);
  scenes_ = std::move(now);
}

Scenes::ScenePtr Match::scene_for(std::optional<SideId> viewer) const {
  if (scenes_are_todays_) return scenes_->seen_by(viewer);
  Scene scene = game_->as_seen_by(viewer)->scene();
  if (old_outcome_) scene.scores = scenes_->seen_by(viewer)->scores;
  return std::make_shared<const Scene>(std::move(scene));
}

std::optional<Outcome> Match::outcome() const { return old_outcome_ ? old_outcome_ : game_->outcome(); }

}  // namespace grapeshot
