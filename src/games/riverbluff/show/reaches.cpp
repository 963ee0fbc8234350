#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "rules/show.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

/// At full range and at half. `each` is given a function to call with every weapon's place, range and arc.
template <class Each>
std::vector<Reach> ranges(const Each& each) {
  std::vector<Reach> reaches{{"Full range", {}, true}, {"Half range", {}, true}};
  each([&](Point from, Length range, int first, int last) {
    reaches.front().polygons.push_back(sector(from, range, first, last));
    reaches.back().polygons.push_back(sector(from, range / 2, first, last));
  });
  if (reaches.front().polygons.empty()) reaches.clear();
  return reaches;
}

std::vector<Reach> arcs_of(const Situation& now, VesselId id) {
  return ranges([&](const auto& add) {
    const int arc = now.tables().cannon.arc;
    for (std::size_t i = 0; i < now[id].guns.size(); ++i) {
      const GunMount& gun = now.build(id).guns[i];
      const int facing = now[id].hull.heading + gun.facing;
      if (is_loaded(now, id, i)) add(now.where(id, gun), now.tables().guns[gun.kind].range, facing - arc, facing + arc);
    }
  });
}

std::vector<Reach> ranges_of(const Situation& now, const FigureIds& shooters) {
  return ranges([&](const auto& add) {
    for (const FigureId id : shooters) {
      const auto weapon = longest_weapon(now, id);
      if (weapon) add(now[id].at, now.tables().weapons[*weapon].range + now[id].radius, 0, full_turn);
    }
  });
}

Reach sailing_reach(const Situation& now, VesselId id) {
  const Pilot pilot{now, id};
  const Hull& hull = now[id].hull;
  const Length left = speed_of(now, id) - now[id].headway.gone;
  const int turns = now.row(id).turns - now[id].headway.turns;
  const int widest =
      now.is_boat(id) ? full_turn / 2 : std::min(turns * now.tables().sailing.sharpest_turn, full_turn / 2);
  const Length out = now.is_boat(id) ? left : left * 4;
  Points fan;
  if (widest < full_turn / 2) fan.push_back(hull.centre);
  for (int aside = -widest; aside <= widest; aside += 3 * curve_step) {
    fan.push_back(
        pilot.plot(Helm::ahead, hull.centre + turned({out, 0_in}, hull.heading + aside)).passage.end().centre);
  }
  return {now.is_boat(id) ? "Can row" : "Can sail", {fan}};
}

Reach marching_reach(const Situation& now, const FigureIds& figures, bool swims) {
  std::vector<Mover> walkers;
  std::vector<DeckPosition> berths;
  for (const FigureId id : figures) {
    const Mover mover = mover_of(now, id, swims);
    if (!now[id].berth) {
      walkers.push_back(mover);
      continue;
    }
    for (const DeckWalk& walk : Decks{now, raft_of(now, now[id].berth->vessel)}.walks(now, id, mover.allowance)) {
      if (!among(berths, walk.berth)) berths.push_back(walk.berth);
    }
  }
  Reach reach{"Can move"};
  if (!walkers.empty()) reach.polygons = reach_of(crowd_ashore(now), walkers);
  for (const DeckPosition berth : berths)
    reach.polygons.push_back(sector(now.where(berth), Base{}.radius, 0, full_turn));
  return reach;
}

}  // namespace

std::vector<Reach> Orders::reach(const Situation& now, const Order& order) {
  if (now.state.phase == Phase::move_figures) {
    const auto figures = able_figures(now, order, check_can_move);
    return figures ? std::vector{marching_reach(now, *figures, order.choice == swim_choice)} : std::vector<Reach>{};
  }
  if (order.verb == verb::shoot) return ranges_of(now, able_figures(now, order, check_can_fire).value_or(FigureIds{}));
  const auto id = own_vessel(now, order);
  if (!id) return {};
  std::vector<Reach> reaches = arcs_of(now, *id);
  if (order.verb == verb::sail && check_can_sail(now, *id)) reaches.insert(reaches.begin(), sailing_reach(now, *id));
  return reaches;
}

}  // namespace grapeshot::riverbluff
