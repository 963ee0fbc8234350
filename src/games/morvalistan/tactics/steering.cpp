#include "games/morvalistan/tactics/commands.hpp"
#include "kit/what_if.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// A hull whose middle is this near its mooring lies at it.
constexpr Length at_its_mooring = 7_in;
constexpr Length mooring_spacing = 4_in;
constexpr Length short_walk = 18_in;

/// Where the vessel is most wanted: by those who are bringing something to it, or else by the best mission.
std::optional<Point> where_wanted(const FactionView& view, const Parties& parties) {
  const Situation& now = view.now;
  std::optional<Point> nearest;
  for (const Convoy& convoy : parties.convoys) {
    const bool on_its_way =
        std::ranges::any_of(convoy.figures, [&](FigureId id) { return now[id].is_up() && !now[id].is_captive(); });
    if (on_its_way && (!nearest || squared_distance(convoy.at, view.home()) < squared_distance(*nearest, view.home())))
      nearest = convoy.at;
  }
  if (nearest) return nearest;
  for (const Squad& squad : parties.squads) {
    if (squad.mission && squad.mission->duty == Duty::cut_wood && !squad.aboard) return std::nullopt;
  }
  for (const Squad& squad : parties.squads) {
    if (squad.mission && squad.mission->duty != Duty::embark) return squad.mission->place;
    if (!squad.aboard) return squad.at;
  }
  return std::nullopt;
}

/// Whether it lies at the same bank as the place.
bool is_on_the_side_of(const Situation& now, const Vessel& vessel, Point place) {
  const Points gangways = gangways_of(now.terrain(), vessel.hull);
  if (gangways.empty()) return false;
  return !is_cut_off(now, std::ranges::min(gangways, {}, [&](Point at) { return squared_distance(at, place); }), place);
}

bool is_taken(const FactionView& view, Point mooring) {
  return std::ranges::any_of(view.now.state.vessels, [&](const Vessel& other) {
    return other.side != view.side && other.is_afloat() && !other.goal &&
           gap(other.hull, Base{mooring}) < other.hull.beam;
  });
}

/// The place on the edge of its deep water that makes the whole journey shortest.
Point mooring_for(const FactionView& view, Point place) {
  const Situation& now = view.now;
  const Point from = view.home();
  std::optional<std::pair<Length, Point>> best;
  for (const Feature& water : now.terrain().layout().features) {
    if (water.kind != TerrainKind::deep_water || !contains(water.points, from)) continue;
    for (std::size_t corner = 0; corner < water.points.size(); ++corner) {
      const Point start = water.points[corner];
      const Point end = water.points[(corner + 1) % water.points.size()];
      for (Length along; along < distance(start, end); along += mooring_spacing) {
        const Point mooring = toward(start, end, along);
        const Length sailing = distance(from, mooring) / 3;
        if (best && !is_within(mooring, place, best->first - std::min(sailing, best->first))) continue;
        const std::pair found{sailing + walking_cost(now, mooring, place), mooring};
        if ((!best || found < *best) && !is_taken(view, mooring)) best = found;
      }
    }
  }
  return best ? best->second : place;
}

/// The mooring itself, unless steering to one side of another vessel gets it farther.
Point course_for(const FactionView& view, Point mooring) {
  const Situation& now = view.now;
  const Point from = view.home();
  const Length move = stats_of(now, *view.vessel).move;
  const bool crowded = std::ranges::any_of(now.state.vessels, [&](const Vessel& other) {
    return other.side != view.side && other.is_afloat() && is_within(other.hull.centre, from, other.hull.length + move);
  });
  if (!crowded || is_within(from, mooring, move)) return mooring;
  const auto left_after = [&](Point to) {
    return distance(voyage_to(now, *view.vessel, to).course.back().at, mooring);
  };
  std::pair best{left_after(mooring), mooring};
  for (const int degrees : {12, -12, 30, -30}) {
    if (best.first + move - 1_in <= distance(from, mooring)) break;
    const Point to = now.nearest_on_table(from + turned(toward({}, mooring - from, move + 1_in), degrees));
    best = std::min(best, std::pair{left_after(to), to});
  }
  return best.second;
}

/// Whether those at the place are a convoy that has only a short way to come.
bool is_about_to_board(const FactionView& view, const Parties& parties, Point place) {
  return std::ranges::any_of(parties.convoys, [&](const Convoy& convoy) {
    return is_within(convoy.at, place, convoy_spread) && is_within(convoy.at, view.home(), short_walk);
  });
}

bool is_time_to_land(const FactionView& view, const Parties& parties, const Squad& squad) {
  const Vessel& vessel = view.now[squad.aboard.value()];
  if (!squad.mission || !vessel.at_the_bank) return false;
  if (squad.aboard != view.vessel) return true;
  const Point place = squad.mission->place;
  const bool scores_nothing = squad.mission->duty == Duty::guard && !squad.mission->pays;
  if (scores_nothing && (view.turns_left == 1 || is_about_to_board(view, parties, place))) return false;
  if (!is_on_the_side_of(view.now, vessel, place)) return false;
  if (vessel.goal && !is_within(mooring_for(view, place), vessel.hull.centre, at_its_mooring)) return false;
  const int enemy = view.threat_at(squad.at, charging_distance + vessel.hull.length / 2);
  if (enemy * (squad.mission->urgent ? 1 : 2) > view.support_at(squad.at)) return false;
  return is_within(place, squad.at, short_walk) || where_wanted(view, parties) == place ||
         is_within(mooring_for(view, place), vessel.hull.centre, at_its_mooring);
}

/// Makes `state` the worst case for the next turn: they have landed, and the enemy has walked toward them.
void suppose_landed(const FactionView& view, const March& march, State& state) {
  const Situation& now = view.now;
  for (const Trip& trip : march.trips) {
    Figure& figure = state.figures[trip.figure.index()];
    figure.at = trip.route.end();
    figure.berth = trip.berth;
    figure.goal = trip.arrives ? std::nullopt : march.goal;
  }
  const Point ashore = march.trips.front().route.end();
  for (const FigureId id : view.enemies_ashore) {
    if (!now[id].fleeing && !is_within(now[id].at, ashore, charging_distance))
      state.figures[id.index()].at = toward(now[id].at, ashore, open_move(now, id));
  }
  for (Figure& figure : state.figures) figure.turn = {};
  if (view.turns_left > 1) ++state.progress.round;
}

/// Whether it would order them straight back aboard next turn. If so, landing them would waste both turns.
bool would_turn_back(const FactionView& view, const Order& order) {
  WhatIf then{view.now};
  suppose_landed(view, march_to(view.now, order.figures, {*order.to, *pace_chosen(order.choice)}), then.live);
  const FactionView later{then, view.side};
  const Parties parties = parties_of(later, errands_of(later));
  return std::ranges::any_of(parties.squads, [&](const Squad& squad) {
    if (squad.aboard || std::ranges::find_first_of(squad.figures, order.figures) == squad.figures.end()) return false;
    const Command next = lead(later, parties, squad);
    return next && (next->verb == verb::board || next->to == later.home());
  });
}

}  // namespace

Command steer(const FactionView& view, const Parties& parties) {
  if (!view.vessel || !can_sail(view.now, *view.vessel)) return std::nullopt;
  const Vessel& vessel = view.now[*view.vessel];
  Point to = vessel.hull.centre;
  if (const auto place = where_wanted(view, parties)) {
    const Point mooring = mooring_for(view, *place);
    if (!is_within(mooring, to, at_its_mooring) || !is_on_the_side_of(view.now, vessel, *place))
      to = course_for(view, view.now.nearest_on_table(mooring));
  }
  if (to == vessel.hull.centre && !vessel.goal) return std::nullopt;
  return Order{.verb = verb::sail, .to = to, .vessel = view.vessel};
}

Command land(const FactionView& view, const Parties& parties, const Squad& squad) {
  if (!is_time_to_land(view, parties, squad)) return stand(view, squad.figures);
  Command order = advance(view, squad, squad.mission->place);
  if (order && squad.aboard == view.vessel && would_turn_back(view, *order)) return stand(view, squad.figures);
  return order;
}

}  // namespace grapeshot::morvalistan::tactics
