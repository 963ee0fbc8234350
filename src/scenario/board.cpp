// What everybody may see of a scenario before it is played.

#include <algorithm>

#include "scenario/looks.hpp"
#include "scenario/sentences.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {
namespace {

bool names_area(const Effects& effects, const Area& area) {
  return std::ranges::count(effects, area.name, &Effect::area) > 0;
}

/// An area that only a secret names would give the secret away, as would one that nothing names, by its absence.
bool is_on_the_board(const Setup& setup, const Area& area) {
  using std::ranges::any_of;
  const auto is_in_event = [&](const EventSetup& event) {
    return event.known &&
           (event.when.enters == area.name || event.when.holds == area.name || names_area(event.then, area));
  };
  const auto is_in_stunt = [&](const StuntSetup& stunt) {
    return stunt.area == area.name || names_area(stunt.then, area) || names_area(stunt.otherwise, area);
  };
  if (any_of(setup.objectives, [&](const Objective& it) { return it.area == area.name && it.secret != true; }) ||
      any_of(setup.events, is_in_event) || any_of(setup.stunts, is_in_stunt)) {
    return true;
  }
  return std::ranges::count(setup.lineup.forces, area.name, &Force::deploy) == 0 &&
         std::ranges::count(setup.objectives, true, &Objective::secret) == 0 &&
         std::ranges::all_of(setup.events, &EventSetup::known);
}

std::optional<SideId> only_side_naming(const Setup& setup, const Area& area) {
  std::optional<std::string> only;
  for (const Objective& objective : setup.objectives) {
    if (objective.area != area.name || objective.secret == true) continue;
    if (!objective.side || (only && only != objective.side)) return std::nullopt;
    only = objective.side;
  }
  return setup.playing(only);
}

}  // namespace

Board board_of(const Setup& setup) {
  Board board{.game = setup.game,
              .scenario = setup.name,
              .title = setup.title.empty() ? setup.name : setup.title,
              .blurb = setup.blurb,
              .table = setup.table};
  // A table with nothing but a title leads nowhere, so it makes no campaign.
  if (const auto& it = setup.campaign; it && (it->leg > 1 || !it->next.empty() || !it->scenarios.empty())) {
    board.campaign = it;
    if (it->title.empty()) board.campaign->title = board.title;
  }
  for (const Area& area : setup.areas) {
    if (is_on_the_board(setup, area)) board.areas.push_back({area.name, area.points, only_side_naming(setup, area)});
  }
  board.sides = looks_of(setup.sides);
  board.sides.resize(setup.lineup.seats);
  for (std::size_t i = 0; i < board.sides.size(); ++i) {
    board.sides[i].team = setup.sides[i].team;
    for (const Objective& objective : setup.objectives) {
      if (setup.has(SideId{i}, objective) && objective.secret != true) board.sides[i].aims.push_back(aim_of(objective));
    }
  }
  return board;
}

}  // namespace grapeshot
