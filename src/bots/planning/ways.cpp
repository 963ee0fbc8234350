#include "bots/planning/ways.hpp"

#include <algorithm>
#include <array>

#include "table/afloat.hpp"

namespace grapeshot::planning {
namespace {

/// From its side, a figure steps into or out of a vessel that is this near.
constexpr Length a_step_ashore = 1.3_in;
/// What getting into a boat and out again is as slow as.
constexpr Length cost_of_embarking = 12_in;
/// Those aboard land where they are unless staying aboard would save more than this.
constexpr Length worth_rowing_on = 3_in;
/// A goal that moves is rounded to this, so that one field serves for a while.
constexpr Length rounding = 4_in;
constexpr Length between_soundings = 1.5_in;

std::array<Point, 4> sides_of(const Hull& hull) {
  return {on_table(hull, {hull.length / 2, 0_in}), on_table(hull, {0_in, hull.beam / 2}),
          on_table(hull, {-hull.length / 2, 0_in}), on_table(hull, {0_in, -hull.beam / 2})};
}

bool is_shorter(const Way& a, const Way& b) {
  return std::pair{a.is_cut_off, a.length} < std::pair{b.is_cut_off, b.length};
}

bool has_water_between(const Terrain& terrain, Point from, Point to) {
  const Length length = distance(from, to);
  for (Length along = between_soundings; along < length; along += between_soundings) {
    if (terrain.ground_at(from + scaled(to - from, along.thou(), length.thou())) == TerrainKind::deep_water)
      return true;
  }
  return false;
}

Point rounded_off(const Terrain& terrain, Point at) {
  const auto round = [](Length along) { return (rounding * (along.thou() / rounding.thou())) + (rounding / 2); };
  const Point rounded = nearest_on(terrain.layout(), {round(at.x), round(at.y)});
  return terrain.can_stand({rounded, 0_in}) && region_at(terrain, rounded) == region_at(terrain, at) ? rounded : at;
}

}  // namespace

std::vector<Points> places_of(const Setup& setup, const Objective& objective) {
  if (objective.area) return {setup.area_named(*objective.area).points};
  const Point far{setup.table.width, setup.table.depth};
  std::vector<Points> edges{{{}, {far.x, 0_in}}, {{far.x, 0_in}, far}, {{0_in, far.y}, far}, {{}, {0_in, far.y}}};
  const TableEdge edge = objective.edge.value_or(TableEdge::any);
  if (edge == TableEdge::any) return edges;
  return {edges[static_cast<std::size_t>(edge) - 1]};
}

bool WayFinder::lies_by(const Party& party, VesselId id) const {
  return party.region && std::ranges::any_of(sides_of(now_.census[id].hull), [&](Point side) {
           return has_region_near(now_.terrain, *party.region, side, a_step_ashore);
         });
}

VesselIds WayFinder::ferries_for(const Party& party) const {
  const SideId side = now_.census[party.figures.front()].side;
  VesselIds ferries;
  for (std::size_t i = 0; i < now_.census.vessels.size(); ++i) {
    const VesselId id{i};
    const auto defends_it = [&](const CountedFigure& it) {
      return it.aboard == id && it.is_on_table() && !now_.are_friends(it.side, side);
    };
    if (now_.census[id].where == Whereabouts::on_table && !now_.census[id].on_land && lies_by(party, id) &&
        std::ranges::none_of(now_.census.figures, defends_it) && abilities_.may_board(party.figures.front(), id)) {
      ferries.push_back(id);
    }
  }
  return ferries;
}

WalksPtr WayFinder::crossings(VesselId id, const Points& place) const {
  return crossings_to(now_.terrain, now_.waters->for_a(now_.census[id].hull.kind), place);
}

Way WayFinder::on_foot(const Party& party, const Points& place) const {
  WalksPtr walks = walks_to(now_.terrain, place);
  const auto walk = party.region ? walks->from(party.at) : walks->from_near(party.at, worth_rowing_on);
  if (walk) return {walk->cost, Leg::walk, walk->end, walk->end, {}, std::move(walks)};
  const Point goal = middle(place);
  return {.length = distance(party.at, goal) * 2, .to = goal, .goal = goal, .is_cut_off = true};
}

Way WayFinder::from_deck(VesselId deck, const Points& place) const {
  const Hull& hull = now_.census[deck].hull;
  const Point heart = middle(place);
  if (place.size() != 2 && gap(hull, Base{heart, 0_in}) == 0_in) return {.to = heart, .goal = heart};
  const WalksPtr walks = walks_to(now_.terrain, place);
  const auto crossing = crossings(deck, place)->from(hull.centre);
  Way way{.length = distance(hull.centre, heart) * 2, .leg = Leg::sail, .to = heart, .goal = heart, .is_cut_off = true};
  if (crossing) {
    const auto rest = walks->from(crossing->end);
    way = {crossing->cost, Leg::sail, crossing->end, rest ? rest->end : crossing->end};
    if (!rest) return way;
  }
  for (const Point side : sides_of(hull)) {
    const auto walk = walks->from_near(side, a_step_ashore);
    if (!walk || (!way.is_cut_off && walk->cost > way.length + (way.leg == Leg::sail ? worth_rowing_on : 0_in)))
      continue;
    way = {walk->cost, Leg::land, crossing ? crossing->end : walk->end, walk->end, {}, walks};
  }
  return way;
}

Way WayFinder::to_place(const Party& party, const Points& place) const {
  if (party.deck) return from_deck(*party.deck, place);
  Way best = on_foot(party, place);
  if (now_.waters == nullptr || (!best.is_cut_off && best.length < distance(party.at, best.goal) + cost_of_embarking))
    return best;
  for (const VesselId id : ferries_for(party)) {
    const Point boat = now_.census[id].hull.centre;
    const Way crossing = from_deck(id, place);
    const Way way{distance(party.at, boat) + cost_of_embarking + crossing.length, Leg::embark, boat, crossing.goal, id};
    if (crossing.leg == Leg::sail && !crossing.is_cut_off && is_shorter(way, best)) best = way;
  }
  return best;
}

Way WayFinder::to_objective(const Party& party, const Objective& objective) const {
  std::optional<Way> best;
  for (const Points& place : places_of(now_.setup, objective)) {
    if (Way way = to_place(party, place); !best || is_shorter(way, *best)) best = std::move(way);
  }
  return best.value();
}

Way WayFinder::guess(const Party& party, const Task& task) const {
  if (task.duty == Duty::carry || task.duty == Duty::leave) return to_objective(party, *task.objective);
  if (!task.is_moving()) return task.area != nullptr ? to_place(party, task.area->points) : to_place(party, {task.at});
  Way way{distance(party.at, task.at), party.deck ? Leg::sail : Leg::walk, task.at, task.at};
  if (party.deck && party.deck == task.deck) way.leg = Leg::walk;
  if (party.deck || !party.region) return way;
  if (task.deck ? now_.census[*task.deck].on_land || lies_by(party, *task.deck)
                : region_at(now_.terrain, task.at).value_or(*party.region) == party.region) {
    return way;
  }
  const VesselIds ferries = now_.waters != nullptr ? ferries_for(party) : VesselIds{};
  way.is_cut_off = ferries.empty();
  if (way.is_cut_off) return way;
  way.ferry = std::ranges::min(ferries, {},
                               [&](VesselId id) { return squared_distance(party.at, now_.census[id].hull.centre); });
  way.leg = Leg::embark;
  way.to = now_.census[*way.ferry].hull.centre;
  way.length = distance(party.at, way.to) + cost_of_embarking + distance(way.to, task.at);
  return way;
}

Way WayFinder::find(const Party& party, const Task& task) const {
  Way way = guess(party, task);
  if (!task.is_moving()) return way;
  if (task.duty == Duty::take_vessel && !party.deck && way.leg == Leg::walk && !way.is_cut_off) {
    way.leg = Leg::embark;
    way.ferry = task.deck;
  } else if (party.deck && !task.deck) {
    way = from_deck(*party.deck, {rounded_off(now_.terrain, task.at)});
    way.goal = task.at;
  } else if (!party.deck && !task.deck && way.leg == Leg::walk && !way.is_cut_off &&
             has_water_between(now_.terrain, party.at, task.at)) {
    way.walks = walks_to(now_.terrain, {rounded_off(now_.terrain, task.at)});
  }
  return way;
}

std::optional<Length> WayFinder::length_home(Point from, const Objective& carry) const {
  std::optional<Length> least;
  for (const Points& place : places_of(now_.setup, carry)) {
    const auto walk = walks_to(now_.terrain, place)->from(from);
    if (walk && (!least || walk->cost < *least)) least = walk->cost;
  }
  if (least || now_.census.vessels.empty()) return least;
  return distance(from, goal_of(now_.setup, carry, from));
}

}  // namespace grapeshot::planning
