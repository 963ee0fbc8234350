#include "scenario/secrets.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace grapeshot {
namespace {

/// No side has an empty name, so the blank is nobody's.
Objective blank_for(const Objective& secret, const Viewer& viewer) {
  Objective blank{.side = "", .secret = true};
  if (viewer.at_real_table && secret.kind == ObjectiveKind::hold) {
    std::tie(blank.kind, blank.area, blank.each_round) = std::tie(secret.kind, secret.area, secret.each_round);
  }
  return blank;
}

}  // namespace

void conceal(Setup& setup, const Viewer& viewer) {
  setup.notes.reset();
  for (std::size_t side = 0; side < setup.sides.size(); ++side) {
    if (viewer.seat != SideId{side}) setup.sides[side].briefing.reset();
  }
  for (Objective& objective : setup.objectives) {
    if (objective.secret != true) continue;
    if (viewer.seat && setup.has(*viewer.seat, objective)) {
      objective.side = setup.sides[viewer.seat->index()].name;
    } else {
      objective = blank_for(objective, viewer);
    }
  }
  for (EventSetup& event : setup.events) {
    if (event.known) continue;
    const auto waits_for_it = [&](const EventSetup& other) { return other.known && other.when.after == event.name; };
    event = {std::ranges::any_of(setup.events, waits_for_it) ? event.name : "",
             {.round = std::numeric_limits<int>::max()}};
  }
  if (viewer.at_real_table) return;
  setup.lineup.takers.clear();
  complete_lineup(setup);
}

void conceal(Progress& progress, const Setup& concealed, const Viewer& viewer) {
  std::erase_if(progress.banked, [&](const Banked& banked) {
    return banked.side != viewer.seat && concealed.objectives.at(banked.objective).secret == true;
  });
  Story& story = progress.story;
  std::erase_if(story.lingerers, [&](const Lingerer& it) { return it.side != viewer.seat; });
  for (std::size_t i = 0; i < story.events.size(); ++i) {
    if (concealed.events[i].known) continue;
    const int first = concealed.events[i].name.empty() ? 0 : story.events[i].first;
    story.events[i] = {first, first};
  }
}

}  // namespace grapeshot
