#include "scenario/progress.hpp"

#include <algorithm>

namespace grapeshot {

Progress start_of(const Setup& setup) {
  Progress progress;
  if (setup.things.size() > setup.lineup.markers.size()) {
    for (const ThingSetup& thing : setup.things) {
      progress.things.push_back(
          {.at = thing.at.value_or(Point{}), .absent = !thing.at || among(setup.lineup.markers, thing.name)});
    }
  }
  progress.story.events.resize(setup.events.size());
  progress.story.stunts.resize(setup.stunts.size());
  return progress;
}

bool belongs_to(const Setup& setup, const Progress& progress) {
  const Story& story = progress.story;
  const auto is_playing = [&](SideId side) { return side.index() < setup.lineup.seats; };
  const auto is_deployed = [&](std::size_t force) {
    return force < setup.lineup.forces.size() && setup.lineup.forces[force].deploy;
  };
  return progress.things.size() == start_of(setup).things.size() && story.events.size() == setup.events.size() &&
         story.stunts.size() == setup.stunts.size() && is_playing(story.winner.value_or(SideId{})) &&
         (!story.deploying || is_deployed(*story.deploying)) && std::ranges::all_of(progress.conceded, is_playing);
}

Occurrence occurrence_of(const Setup& setup, const Story& story, std::string_view name) {
  const auto event = std::ranges::find(setup.events, name, &EventSetup::name);
  if (event != setup.events.end()) return story.events.at(event - setup.events.begin());
  return story.stunts.at(std::ranges::find(setup.stunts, name, &StuntSetup::name) - setup.stunts.begin());
}

void add_points(std::vector<int>& by_side, SideId side, int points) {
  if (by_side.size() <= side.index()) by_side.resize(side.index() + 1);
  by_side[side.index()] += points;
}

}  // namespace grapeshot
