#include "games/riverbluff/tactics/tactics.hpp"

#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/sailing.hpp"

namespace grapeshot::riverbluff {
namespace {

// Boarders come over a defended rail, so they want three to two.
constexpr int boarders_wanted = 3;
constexpr int defenders_faced = 2;

}  // namespace

bool would_board(const Situation& now, VesselId id, VesselId target) {
  const SideId side = now[id].side;
  const bool is_minor = now.is_boat(target) && !now.is_boat(id) && !bearer_aboard(now, target);
  if (is_minor || bearer_aboard(now, id)) return false;
  std::int64_t friends = 0;
  for (const VesselId other : now.fleet(side)) {
    const bool is_near =
        !now.is_battery(other) && gap(now[other].hull, now[target].hull) <= now.tables().grappling.range;
    if (other == id || is_near) friends += std::ssize(now.crew_of(other));
  }
  auto defenders =
      std::ranges::count_if(now.aboard(target), [&](FigureId it) { return now.are_enemies(now[it].side, side); });
  // A consort of theirs could fall on the deck that the boarders leave, or on a boat as it closes.
  for (const VesselId other : vessel_targets(now, side)) {
    const Hull& deck = now[now.is_boat(id) ? target : id].hull;
    const bool could_come = gap(now[other].hull, deck) <= speed_of(now, other) + now.tables().grappling.range;
    if (other != target && (now.is_boat(id) || !now.is_boat(other)) && could_come)
      defenders += std::ssize(now.crew_of(other));
  }
  return friends * defenders_faced >= defenders * boarders_wanted && now.crew_of(id).size() > 1;
}

bool holds_its_own(const Situation& now, SideId side, const VesselIds& raft) {
  int lead = 0;
  for (const VesselId id : raft) {
    for (const FigureId figure : now.aboard(id)) lead += now.are_friends(now[figure].side, side) ? 1 : -1;
  }
  return lead >= 0;
}

std::vector<std::size_t> loot_wanted(const Situation& now, SideId side) {
  std::vector<std::size_t> wanted;
  for (std::size_t i = 0; i < now.state.progress.things.size(); ++i) {
    const Thing& thing = now.state.progress.things[i];
    const bool is_ours = thing.bearer && now.are_friends(now[*thing.bearer].side, side);
    if (thing.is_on_table() && !is_ours && now.fixed.file.carry_objective(side, i) != nullptr) wanted.push_back(i);
  }
  return wanted;
}

std::optional<Point> goal_for_load(const Situation& now, FigureId bearer) {
  const auto load = now.load_of(bearer);
  const Objective* carry = load ? now.fixed.file.carry_objective(now[bearer].side, *load) : nullptr;
  if (carry == nullptr) return std::nullopt;
  const Objective& objective = *carry;
  return objective.area ? middle(now.fixed.file.area_named(*objective.area).points)
                        : goal_of(now.fixed.file, objective, now[bearer].at);
}

std::optional<FigureId> bearer_aboard(const Situation& now, VesselId id) {
  for (const Thing& thing : now.state.progress.things) {
    if (thing.bearer && now[*thing.bearer].vessel() == id && now.are_friends(now[*thing.bearer].side, now[id].side))
      return thing.bearer;
  }
  return std::nullopt;
}

std::optional<VesselId> quarry_of(const Situation& now, VesselId id) {
  const auto is_worth_it = [&](VesselId other) {
    if (now.is_boat(other) && now.crew_of(other).empty()) return false;
    return !now.is_boat(id) || (now.is_boat(other) && bearer_aboard(now, other)) || would_board(now, id, other);
  };
  return least(those(vessel_targets(now, now[id].side), is_worth_it), [&](VesselId other) {
    return std::tuple{!bearer_aboard(now, other), now.is_boat(other) != now.is_boat(id),
                      squared_distance(now[other].hull.centre, now[id].hull.centre)};
  });
}

std::vector<Errand> errands_for(const Situation& now, SideId side) {
  constexpr ErrandScope scope{.holds = true};
  return may_have_errands(now.fixed.file, scope) ? errands_of(now, side, scope) : std::vector<Errand>{};
}

FigureIds enemies_ashore(const Situation& now, SideId side) {
  return those(now.enemies_of(side), [&](FigureId id) { return now[id].is_ashore(); });
}

}  // namespace grapeshot::riverbluff
