#include "scenario/setup.hpp"

#include <algorithm>
#include "base/spelling.hpp"
#include "scenario/characters.hpp"

namespace grapeshot {
namespace {

template <class Named>
std::size_t place_of(const std::vector<Named>& items, std::string_view name) {
  return std::ranges::find(items, name, &Named::name) - items.begin();
}

/// With no `side`, the trigger is for anybody only if no objective says whose the thing is.
SideIds takers_of(const Setup& setup, const ThingSetup& thing) {
  SideIds takers;
  for (const EventSetup& event : setup.events) {
    if (event.when.taken != thing.name) continue;
    if (!event.when.side && std::ranges::count(setup.objectives, thing.name, &Objective::thing) > 0) continue;
    for (std::size_t side = 0; side < std::min(setup.lineup.seats, Teams::most_sides); ++side) {
      if (setup.admits(event.when.side, SideId{side}) && !among(takers, SideId{side})) takers.emplace_back(side);
    }
  }
  return takers;
}

}  // namespace

SideId Setup::side_named(std::string_view side) const { return SideId{place_of(sides, side)}; }

const Area& Setup::area_named(std::string_view area) const { return areas[place_of(areas, area)]; }

std::size_t Setup::thing_named(std::string_view thing) const { return place_of(things, thing); }

std::optional<SideId> Setup::playing(const std::optional<std::string>& side) const {
  if (!side || place_of(sides, *side) >= lineup.seats) return std::nullopt;
  return side_named(*side);
}

std::optional<SideId> Setup::paid_for(SideId side, const Objective& objective) const {
  if (has(side, objective)) return side;
  if (objective.secret == true) return std::nullopt;
  const auto owner = playing(objective.side);
  return owner && lineup.teams.are_friends(side, *owner) ? owner : std::nullopt;
}

const Objective* Setup::carry_objective(SideId side, std::size_t thing) const {
  const Objective* found = nullptr;
  for (const Objective& objective : objectives) {
    if (objective.thing != things[thing].name) continue;
    if (has(side, objective)) return &objective;
    if (found == nullptr && paid_for(side, objective)) found = &objective;
  }
  return found;
}

bool Setup::wants(SideId side, std::size_t thing) const {
  return carry_objective(side, thing) != nullptr || (thing < lineup.takers.size() && among(lineup.takers[thing], side));
}

void complete_lineup(Setup& setup) {
  forget_the_dead(setup);
  Lineup& lineup = setup.lineup;
  if (lineup.seats == 0 || lineup.seats > setup.sides.size()) lineup.seats = setup.sides.size();
  for (std::size_t i = 0; i < std::min(lineup.seats, Teams::most_sides); ++i) {
    if (!setup.sides[i].team) continue;
    // A name that is typed twice may differ in its capitals or its spaces.
    const auto first = std::ranges::find_if(setup.sides, [&](const SideSetup& other) {
      return other.team && squashed(*other.team) == squashed(*setup.sides[i].team);
    });
    setup.sides[i].team = first->team;
    lineup.teams.join(SideId{i}, SideId{first - setup.sides.begin()});
  }
  for (Force& force : lineup.forces)
    force.reserve = force.reserve || (force.aboard && lineup.is_reserve(*force.aboard));
  using std::ranges::any_of;
  if (any_of(setup.events, [](const EventSetup& event) { return event.when.taken.has_value(); })) {
    for (const ThingSetup& thing : setup.things) lineup.takers.push_back(takers_of(setup, thing));
  }
  lineup.is_watched = !setup.events.empty() ||
                      (!lineup.handles_things && setup.things.size() > lineup.markers.size()) ||
                      std::ranges::count(setup.objectives, ObjectiveKind::exit, &Objective::kind) > 0;
  lineup.has_secrets = setup.notes ||
                       any_of(setup.sides, [](const SideSetup& side) { return side.briefing.has_value(); }) ||
                       std::ranges::count(setup.objectives, true, &Objective::secret) > 0 ||
                       !std::ranges::all_of(setup.events, &EventSetup::known);
  lineup.needs_reports = any_of(setup.events, [](const EventSetup& event) { return event.when.needs_positions(); });
}

}  // namespace grapeshot
