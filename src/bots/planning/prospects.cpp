#include "bots/planning/prospects.hpp"

#include <algorithm>

#include "bots/planning/assignments.hpp"

namespace grapeshot::planning {
namespace {

ObjectiveProspect prospect_of(const Position& now, const Abilities& abilities, const Plan& plan, const Task& task) {
  ObjectiveProspect prospect{.label = label_of(*task.objective), .enemies = task.opposition / 10};
  for (const Band& band : plan.bands) {
    const auto time = time_for(now, abilities, band.main(), task, WayFinder{now, abilities}.guess(band.main(), task));
    if (!time) continue;
    const int rounds = ((*time * 100 / abilities.dash_percent) + 9) / 10;
    prospect.rounds_needed = std::min(rounds, prospect.rounds_needed.value_or(rounds));
  }
  for (const Assignment& assignment : plan.assignments) {
    if (plan.tasks[assignment.task].objective == task.objective)
      prospect.figures_sent += plan.bands[assignment.band].size;
  }
  return prospect;
}

}  // namespace

std::vector<ObjectiveProspect> prospects_of(const Position& now, SideId side, const Abilities& abilities) {
  const Plan plan = plan_for(now, side, abilities);
  std::vector<ObjectiveProspect> prospects;
  for (const Task& task : plan.tasks) {
    if (task.objective != nullptr && now.setup.has(side, *task.objective) && task.duty != Duty::carry) {
      prospects.push_back(prospect_of(now, abilities, plan, task));
    }
  }
  return prospects;
}

}  // namespace grapeshot::planning
