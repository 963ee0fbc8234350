// How the bot uses boats.

#include "games/muskets/measure/measure.hpp"
#include "games/muskets/tactics/outlook.hpp"

namespace grapeshot::muskets {
namespace {

using planning::Errand;
using planning::Leg;

constexpr Length shortest_voyage = 1_in;

FigureIds fit_among(const Situation& now, const Errand& errand, WhyNot why_not) {
  return those(errand.figures, [&](FigureId id) { return !why_not(now, id) && !now[id].condition.suppressed; });
}

/// A bearer goes first, since there may not be room for all.
std::optional<Order> embark(const Situation& now, const Errand& errand) {
  FigureIds figures = fit_among(now, errand, why_not_board);
  if (errand.duty == planning::Duty::carry && !errand.runners.empty())
    std::erase_if(figures, [&](FigureId id) { return !among(errand.runners, id); });
  for (const FigureId id : figures) {
    if (boarding(now, id, *errand.ferry))
      return Order{.verb = verb::board, .figures = {id}, .target_vessel = errand.ferry};
  }
  return std::nullopt;
}

std::optional<Order> row(const Situation& now, const Errand& errand) {
  const bool is_in_range = errand.duty == planning::Duty::hunt && errand.prize &&
                           within({now[*errand.deck].hull.centre}, {errand.to}, now.tables().near());
  if (is_in_range || !can_row(now, *errand.deck) || voyage_to(now, *errand.deck, errand.to).length < shortest_voyage)
    return std::nullopt;
  return Order{.verb = verb::sail, .to = errand.to, .vessel = errand.deck};
}

std::optional<Order> land(const Situation& now, const Errand& errand) {
  for (const FigureId id : fit_among(now, errand, why_not_move)) {
    // No farther than still lets him shoot steadily.
    const Point to =
        toward(now[id].at, errand.goal, std::min(distance(now[id].at, errand.goal), now.tables().near() * 2 / 3));
    const Trip trip = trip_to(now, id, to);
    const bool is_on_the_right_bank = !errand.walks || errand.walks->from(trip.path.back());
    if (!trip.berth && is_on_the_right_bank) return Order{.verb = verb::move, .figures = {id}, .to = to};
  }
  return std::nullopt;
}

std::optional<Order> cross(const Situation& now, const Errand& errand) {
  if (errand.leg == Leg::embark) return embark(now, errand);
  if (!errand.deck || errand.arrived || errand.leg == Leg::wait) return std::nullopt;
  if (auto landing = errand.leg == Leg::land ? land(now, errand) : std::nullopt) return landing;
  return row(now, errand);
}

}  // namespace

std::optional<Order> next_crossing(const Outlook& outlook) {
  for (const Errand& errand : outlook.errands) {
    if (auto order = cross(outlook.now, errand)) return order;
  }
  return std::nullopt;
}

}  // namespace grapeshot::muskets
