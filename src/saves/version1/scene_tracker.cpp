#include "saves/version1/scene_tracker.hpp"

#include "saves/version1/tracker.hpp"

namespace grapeshot::version1 {
namespace {

std::unique_ptr<Tracker> tracker_for(const Scenario& scenario, const Record& record) {
  const std::string& game = record.origin.game;
  if (game == "ashore") return track_ashore(scenario, record);
  if (game == "morvalistan") return track_morvalistan(scenario, record);
  if (game == "muskets") return track_muskets(scenario, record);
  if (game == "riverbluff") return track_riverbluff(scenario, record);
  if (game == "treasure") return track_treasure(scenario, record);
  misfit("a game that version 1 did not have");
}

}  // namespace

SceneTracker::SceneTracker(const Scenario& scenario, const Record& record) : tracker_{tracker_for(scenario, record)} {}
SceneTracker::~SceneTracker() = default;

void SceneTracker::follow(const Page& page) { tracker_->follow(page); }
Scene SceneTracker::scene(std::optional<SideId> viewer) const { return tracker_->scene(viewer); }
std::optional<Outcome> SceneTracker::outcome() const { return tracker_->outcome(); }

}  // namespace grapeshot::version1
