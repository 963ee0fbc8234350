#include "bots/planning/errands.hpp"

#include <algorithm>

#include "bots/planning/assignments.hpp"
#include "bots/planning/worth.hpp"
#include "scenario/placing.hpp"
#include "table/bounds.hpp"
#include "table/polygon.hpp"

namespace grapeshot::planning {
namespace {

/// From this near, a figure is sent by itself to the very spot.
constexpr Length last_stretch = 9_in;
/// How far past an area's outline to aim, since a move may end just short of its place.
constexpr Length well_inside = 1.5_in;
constexpr Length by_its_charge = 3_in;
/// Those who are this near to what cuts them off can get no nearer to their goal.
constexpr Length at_the_brink = 3_in;
constexpr int safe_lead = 3;
/// A vessel waits for those who are no farther from it.
constexpr Length worth_waiting_for = 10_in;

bool is_in(const Position& now, const Area& area, FigureId id) {
  return contains(area.points, now.census[id].base.centre);
}

int lead_in(const Position& now, const Area& area, SideId side) {
  Bounds bounds{area.points.front()};
  for (const Point corner : area.points) bounds.take_in(corner);
  int lead = 0;
  for (const CountedFigure& figure : now.census.figures) {
    if (figure.holds && bounds.holds(figure.base.centre) && contains(area.points, figure.base.centre)) {
      lead += now.are_friends(figure.side, side) ? 1 : -1;
    }
  }
  return lead;
}

/// A leader is the last to be risked.
FigureId runner_among(const Position& now, const FigureIds& figures, Point to) {
  return std::ranges::min(figures, {}, [&](FigureId id) {
    return std::pair{now.census[id].leader, squared_distance(now.census[id].base.centre, to)};
  });
}

Point further_into(const Area& area, Point edge) {
  const Point heart = heart_of(area);
  const Point inside = toward(edge, heart, std::min(well_inside, distance(edge, heart)));
  return contains(area.points, inside) ? inside : edge;
}

/// The nearest part of the objective's area or edge if that is plain walking, and otherwise where the way leads.
Point goal_from(const Position& now, const Objective& objective, Point from, Point way_ends) {
  const Point nearest = goal_of(now.setup, objective, from);
  const bool is_plain = now.terrain.can_stand({nearest, 0_in}) && distance(nearest, way_ends) <= last_stretch &&
                        region_at(now.terrain, nearest) == region_at(now.terrain, way_ends);
  const Point goal = is_plain ? nearest : way_ends;
  return objective.area ? further_into(now.setup.area_named(*objective.area), goal) : goal;
}

void settle_on_area(const Position& now, SideId side, const Task& task, Errand& errand) {
  const auto inside = std::ranges::count_if(errand.figures, [&](FigureId id) { return is_in(now, *task.area, id); });
  const bool can_reach_heart = region_at(now.terrain, task.at) == region_at(now.terrain, errand.goal);
  errand.goal = can_reach_heart && (!errand.is_late || inside > 0) ? task.at : further_into(*task.area, errand.goal);
  if (task.duty == Duty::visit) {
    errand.arrived = inside > 0;
    return;
  }
  errand.lead = lead_in(now, *task.area, side);
  // Stragglers are not worth moving for, while the rest are enough.
  errand.arrived =
      inside == std::ssize(errand.figures) || (errand.lead > 0 && inside * 3 >= std::ssize(errand.figures) * 2);
}

Errand errand_of(const Position& now, const Abilities& abilities, const Band& band, const Party& party,
                 const Task& task) {
  Way way = WayFinder{now, abilities}.find(party, task);
  const auto time = time_for(now, abilities, party, task, way);
  const int left = 10 * rounds_left(now);
  Errand errand{.figures = party.figures,
                .force = band.force,
                .deck = party.deck,
                .duty = task.duty,
                .goal = way.goal,
                .area = task.area,
                .objective = task.objective,
                .figure = task.figure,
                .prize = task.deck,
                .quarry = task.quarry,
                .leg = way.leg,
                .to = way.to,
                .ferry = way.ferry,
                .walks = std::move(way.walks),
                .tenths = time.value_or(left),
                .is_late = time && task.duty != Duty::hunt && (*time * 150 / abilities.dash_percent) + 10 > left};
  const bool ends_afloat = errand.leg == Leg::sail && errand.goal == errand.to;
  if (task.area != nullptr) settle_on_area(now, band.side, task, errand);
  if (task.duty == Duty::guard) errand.arrived = within({party.at}, {task.at}, by_its_charge);
  if (way.is_cut_off && party.region && errand.leg == Leg::walk)
    errand.arrived = errand.arrived || !now.terrain.can_stand({toward(party.at, way.to, at_the_brink), 0_in});
  if (task.duty == Duty::fetch || task.duty == Duty::visit)
    errand.runners = {runner_among(now, party.figures, task.at)};
  if (task.duty == Duty::carry)
    errand.runners = those(party.figures, [&](FigureId id) { return now.load_of(id).has_value(); });
  if (task.duty == Duty::carry || task.duty == Duty::leave) {
    const Point from = errand.runners.empty() ? party.at : now.census[errand.runners.front()].base.centre;
    if (!ends_afloat) errand.goal = goal_from(now, *task.objective, from, errand.goal);
    if (ends_afloat && task.objective->area) errand.goal = heart_of(now.setup.area_named(*task.objective->area));
  }
  if (errand.leg == Leg::walk || ends_afloat) errand.to = errand.goal;
  return errand;
}

void wait_for_passengers(const Position& now, std::vector<Errand>& errands) {
  for (const Errand& ashore : errands) {
    if (ashore.leg != Leg::embark) continue;
    const auto is_coming = [&](FigureId id) {
      return distance(now.census[id].base.centre, ashore.to) <= worth_waiting_for && !now.is_engaged(id);
    };
    const bool has_the_load = ashore.duty == Duty::carry && !ashore.runners.empty();
    if (!has_the_load && std::ranges::none_of(ashore.figures, is_coming)) continue;
    for (Errand& aboard : errands) {
      const bool cannot_wait =
          aboard.duty == Duty::carry && !aboard.runners.empty() && (aboard.is_late || aboard.figures.size() > 2);
      if (aboard.deck == ashore.ferry && aboard.leg == Leg::sail && !cannot_wait) aboard.leg = Leg::wait;
    }
  }
}

}  // namespace

std::vector<Errand> errands_of(const Position& now, SideId side, const Abilities& abilities) {
  const Plan plan = plan_for(now, side, abilities);
  std::vector<Errand> errands;
  errands.reserve(plan.assignments.size());
  const bool is_winning =
      std::ranges::any_of(plan.assignments, &Assignment::is_a_gamble) && lead_of(now, side) >= safe_lead;
  for (const Assignment& assignment : plan.assignments) {
    const Band& band = plan.bands[assignment.band];
    if (band.side != side || abilities.only.value_or(band.force) != band.force) continue;
    for (const Party& party : band.parties) {
      errands.push_back(errand_of(now, abilities, band, party, plan.tasks[assignment.task]));
      errands.back().worth = assignment.worth;
      // A side that is winning lets the enemy come to it.
      if (assignment.is_a_gamble && !party.deck && is_winning) errands.back().arrived = true;
    }
  }
  wait_for_passengers(now, errands);
  return errands;
}

const Errand* errand_for(const std::vector<Errand>& errands, FigureId id) {
  const auto found = std::ranges::find_if(errands, [&](const Errand& errand) { return among(errand.figures, id); });
  return found == errands.end() ? nullptr : &*found;
}

std::vector<Order> dashes_for(const Position& now, const Errand& errand, const FigureIds& movers) {
  std::vector<Order> orders;
  if (errand.arrived || errand.leg != Leg::walk) return orders;
  for (const FigureId id : errand.duty == Duty::leave ? errand.figures : errand.runners) {
    if (!among(movers, id)) continue;
    const Point from = now.census[id].base.centre;
    const auto load = errand.duty == Duty::carry ? now.load_of(id) : std::nullopt;
    const Objective* own = load ? now.setup.carry_objective(now.census[id].side, *load) : errand.objective;
    Point to = errand.goal;
    if (errand.duty == Duty::leave || (load && own != nullptr)) {
      to = goal_from(now, *own, from,
                     own->area == errand.objective->area && own->edge == errand.objective->edge
                         ? to
                         : goal_of(now.setup, *own, from));
    }
    if (load || distance(from, to) <= last_stretch)
      orders.push_back({.verb = table_verb::move, .figures = {id}, .to = to});
  }
  return orders;
}

}  // namespace grapeshot::planning
