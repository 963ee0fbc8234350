#pragma once

#include <memory>
#include <optional>

#include "match/record.hpp"
#include "rules/scenario.hpp"

// A version 1 save holds its orders, dice and events but no scenes, and the rules that it was played by are gone. This
// folder works the scenes out from what the save holds. It is frozen knowledge of version 1's events and scenario
// keys: it plays no order, and must not follow any later change of rules or wording.
//
// Figures, vessels, things and scores are as they were shown. Badges, notes, hands and the like are left out.
namespace grapeshot::version1 {

class Tracker;

/// Events that do not fit the scenario, as in a forged save, give some scene or throw a `std::exception`.
class SceneTracker {
 public:
  /// Both must outlive it.
  SceneTracker(const Scenario& scenario, const Record& record);
  ~SceneTracker();

  /// Call it for each page of the record's history in turn.
  void follow(const Page& page);
  /// As that seat, or a spectator, saw it after the pages so far.
  Scene scene(std::optional<SideId> viewer) const;
  /// Once the game is over. It has no characters.
  std::optional<Outcome> outcome() const;

 private:
  std::unique_ptr<Tracker> tracker_;
};

}  // namespace grapeshot::version1
