#include "saves/version1/upgrade.hpp"

#include "catalog/catalog.hpp"
#include "match/talk.hpp"
#include "saves/version1/scene_tracker.hpp"

namespace grapeshot::version1 {
namespace {

struct StoredFrame {
  Value scene;                       ///< The fields that differ. Its `figures` has only the figures that do.
  std::optional<FigureIds> figures;  ///< All that are on the table, if they are not the same ones.
  std::uint32_t logged = 0;
};
GRAPESHOT_FIELDS(StoredFrame, scene, figures, logged)

Result<Scene> scene_after(const StoredFrame& frame, Scene before) {
  std::map<FigureId, FigureLook> known;
  FigureIds ids;
  for (FigureLook& figure : std::exchange(before.figures, {})) known[ids.emplace_back(figure.id)] = std::move(figure);
  auto scene = from_value(frame.scene, std::move(before));
  if (!scene) return scene;
  for (FigureLook& figure : std::exchange(scene->figures, {})) known[figure.id] = std::move(figure);
  for (const FigureId id : frame.figures.value_or(ids)) {
    auto found = known.extract(id);
    if (!found) return refuse("a frame has a figure that it does not describe");
    scene->figures.push_back(std::move(found.mapped()));
  }
  return scene;
}

Scenes all_scenes(const SceneTracker& tracker, std::size_t seats) {
  std::vector<Scenes::ScenePtr> scenes{std::make_shared<const Scene>(tracker.scene(std::nullopt))};
  for (std::size_t side = 0; side < seats; ++side) {
    scenes.push_back(std::make_shared<const Scene>(tracker.scene(SideId{side})));
  }
  return Scenes{std::move(scenes)};
}

void track_history(const Scenario& scenario, Record& record) {
  SceneTracker tracker{scenario, record};
  std::optional<Scenes> before;
  for (Page& page : record.history) {
    tracker.follow(page);
    if (is_talk(page.act)) continue;
    Scenes now = all_scenes(tracker, scenario.board().sides.size());
    page.frame = now.change_from(before);
    before = std::move(now);
  }
  record.progress.outcome = tracker.outcome();
}

}  // namespace

Result<> add_frames(Record& record) {
  const auto scenario = load_saved_scenario(record);
  if (!scenario) return refuse(scenario.error());
  try {
    track_history(**scenario, record);
  } catch (const std::exception& /*misfit*/) {
    return refuse_as_damaged("its log does not fit its scenario");
  }
  // Who goes on to a campaign's next scenario is in the snapshot, and in no event.
  const auto game = (*scenario)->restore(record.progress.now.snapshot);
  if (!game) return refuse(as_damage(game.error()));
  if (const auto today = (*game)->outcome(); today && record.progress.outcome) {
    record.progress.outcome->characters = today->characters;
  }
  return {};
}

Result<> FrameUpgrader::add(const Value& old_frame, Recording& recording) {
  const auto frame = from_value<StoredFrame>(old_frame);
  if (!frame) return refuse(frame.error());
  return scene_after(*frame, scene_).map([&](Scene scene) {
    recording.patches.push_back(patch_between(scene_, scene));
    recording.frames.push_back({static_cast<std::uint32_t>(recording.patches.size()), frame->logged});
    scene_ = std::move(scene);
  });
}

}  // namespace grapeshot::version1
