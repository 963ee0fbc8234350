#include "match/frames.hpp"

#include <algorithm>

#include "base/patch.hpp"

namespace grapeshot {
namespace {

constexpr std::string_view empty_patch = "{}";

/// How many bytes of patches pass between cached scenes. It is set so that the cache is smaller than the patches.
std::size_t bytes_between_kept(const Scene& scene) { return 50'000 + (400 * scene.figures.size()); }

const JsonText* own_patch(const SceneChange& change, std::optional<SideId> viewer) {
  const auto own = std::ranges::find_if(change.seats, [&](const SeatChange& seat) { return seat.side == viewer; });
  return own == change.seats.end() ? nullptr : &own->scene;
}

Result<> apply_text(Scene& scene, const JsonText& patch) {
  return parse_json(patch.json).and_then([&](const Value& parsed) { return apply_patch(parsed, scene); });
}

}  // namespace

JsonText patch_between(const Scene& before, const Scene& after) { return PatchWriter::between(before, after); }

Scenes Scenes::of(const Game& game) {
  const auto in_public = game.as_seen_by(std::nullopt);
  const std::uint64_t public_position = in_public->fingerprint();
  std::vector<ScenePtr> scenes{std::make_shared<const Scene>(in_public->scene())};
  for (std::size_t side = 0; side < game.seats().size(); ++side) {
    const auto view = game.as_seen_by(SideId{side});
    const bool has_secrets = view->fingerprint() != public_position;
    scenes.push_back(has_secrets ? std::make_shared<const Scene>(view->scene()) : scenes.front());
  }
  return Scenes{std::move(scenes)};
}

std::optional<SceneChange> Scenes::change_from(const std::optional<Scenes>& before) const {
  const ScenePtr public_before = before ? before->scenes_.front() : std::make_shared<const Scene>();
  SceneChange change{.scene = patch_between(*public_before, *scenes_.front())};
  const std::string_view usual = before ? change.scene.json : empty_patch;
  for (std::size_t viewer = 1; viewer < scenes_.size(); ++viewer) {
    const ScenePtr& old = before ? before->scenes_.at(viewer) : scenes_.front();
    if (old == public_before && scenes_[viewer] == scenes_.front()) continue;
    JsonText own = patch_between(*old, *scenes_[viewer]);
    if (own.json != usual) change.seats.push_back({SideId{viewer - 1}, std::move(own)});
  }
  if (before && change.scene.json == empty_patch && change.seats.empty()) return std::nullopt;
  return change;
}

Result<> ScenesReader::follow(const SceneChange& change) {
  const auto shared = parse_json(change.scene.json);
  if (!shared) return refuse(shared.error());
  const bool first = !std::exchange(begun_, true);
  Result<> done = apply_patch(*shared, scenes_.front());
  for (std::size_t viewer = 1; done && viewer < scenes_.size(); ++viewer) {
    if (first) scenes_[viewer] = scenes_.front();
    if (const JsonText* own = own_patch(change, SideId{viewer - 1})) {
      done = apply_text(scenes_[viewer], *own);
    } else if (!first) {
      done = apply_patch(*shared, scenes_[viewer]);
    }
  }
  return done;
}

Scenes ScenesReader::scenes() const {
  std::vector<Scenes::ScenePtr> scenes;
  scenes.reserve(scenes_.size());
  for (const Scene& scene : scenes_) scenes.push_back(std::make_shared<const Scene>(scene));
  return Scenes{std::move(scenes)};
}

void add_patches(std::vector<JsonText>& patches, const SceneChange& change, std::optional<SideId> viewer) {
  const JsonText* own = own_patch(change, viewer);
  const bool first = patches.empty();
  if (first) patches.push_back(change.scene);
  if (first && own == nullptr) return;
  // Skip an empty patch, which would reveal that another seat saw something happen.
  if (const JsonText& seen = own != nullptr ? *own : change.scene; seen.json != empty_patch) patches.push_back(seen);
}

Result<Scene> SceneSeeker::seek(std::span<const JsonText> patches) {
  const auto& [place, nearest] = *std::prev(passed_.upper_bound(patches.size()));
  if (applied_ > patches.size() || applied_ < place) {
    scene_ = nearest;
    applied_ = place;
    bytes_since_kept_ = 0;
  }
  for (const JsonText& patch : patches.subspan(applied_)) {
    if (const auto done = apply_text(scene_, patch); !done) {
      *this = {};
      return refuse(done.error());
    }
    ++applied_;
    bytes_since_kept_ += patch.json.size();
    if (bytes_since_kept_ < bytes_between_kept(scene_)) continue;
    passed_.try_emplace(applied_, scene_);
    bytes_since_kept_ = 0;
  }
  return scene_;
}

}  // namespace grapeshot
