// Moves that the bot makes whatever the risk.

#include <algorithm>

#include "games/muskets/measure/measure.hpp"
#include "games/muskets/tactics/outlook.hpp"
#include "table/polygon.hpp"

namespace grapeshot::muskets {
namespace {

FigureIds free_to_dash(const Situation& now, const planning::Errand& errand) {
  return those(errand.figures, [&](FigureId id) { return !why_not_move(now, id) && !now[id].condition.suppressed; });
}

std::optional<Order> dash_to_arrive(const Situation& now, const Position& position, const planning::Errand& errand) {
  for (Order& order : planning::dashes_for(position, errand, free_to_dash(now, errand))) {
    const FigureId id = order.figures.front();
    if (distance(now[id].at, *order.to) > mover_of(now, id).allowance + arms_reach) continue;
    const Trip trip = trip_to(now, id, *order.to);
    if (trip.length > 0_in && distance(trip.path.back(), *order.to) <= arms_reach) return std::move(order);
  }
  return std::nullopt;
}

/// The foremost goes, since one who gets there is worth more than several who nearly do.
std::optional<Order> dash_on(const Situation& now, const planning::Errand& errand) {
  FigureIds figures = free_to_dash(now, errand);
  std::erase_if(figures, [&](FigureId id) {
    return (errand.area != nullptr && contains(errand.area->points, now[id].at)) ||
           (!errand.runners.empty() && !among(errand.runners, id));
  });
  std::ranges::stable_sort(figures, {}, [&](FigureId id) { return squared_distance(now[id].at, errand.to); });
  for (const FigureId id : figures) {
    if (trip_to(now, id, errand.to).length >= shortest_move)
      return Order{.verb = verb::move, .figures = {id}, .to = errand.to};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Order> next_dash(const Outlook& outlook, const Position& position, Need need) {
  const Situation& now = outlook.now;
  for (const planning::Errand& errand : outlook.errands) {
    if (errand.deck || errand.arrived || errand.duty == planning::Duty::hunt || errand.lead > 0) continue;
    // Each who leaves needs all the moves of his own, so the first must go long before he would be late.
    const bool is_pressed = errand.is_late || (errand.duty == planning::Duty::leave &&
                                               2 * now.state.progress.round > now.fixed.file.rounds);
    if (need == Need::to_be_in_time && (!is_pressed || errand.duty == planning::Duty::escort)) continue;
    if (auto order = need == Need::to_arrive ? dash_to_arrive(now, position, errand) : dash_on(now, errand))
      return order;
  }
  return std::nullopt;
}

std::optional<Order> hunt(const Outlook& outlook) {
  const Situation& now = outlook.now;
  if (outlook.enemies.empty()) return std::nullopt;
  FigureIds hunters;
  for (const Stance& own : outlook.friends) {
    if (now[own.id].side == now.active() && !why_not_move(now, own.id) && !now[own.id].condition.suppressed)
      hunters.push_back(own.id);
  }
  hunters = now.nearest_first(hunters, now.enemies_of(now.active()));
  std::ranges::reverse(hunters);
  for (const FigureId id : hunters) {
    const FigureId prey = now.nearest_enemy(id).value();
    const Base quarry = now[prey].base();
    if (within(now[id].base(), quarry, now.tables().near() / 2) && now.terrain().sees(now[id].base(), quarry)) continue;
    const auto its_land = region_at(now.terrain(), quarry.centre);
    if (!now[id].berth && its_land != region_at(now.terrain(), now[id].at)) continue;
    if (trip_to(now, id, quarry.centre).length >= shortest_move) {
      return Order{.verb = verb::move, .figures = {id}, .to = quarry.centre};
    }
  }
  return std::nullopt;
}

}  // namespace grapeshot::muskets
