#include "table/slots.hpp"

#include "table/segment.hpp"

namespace grapeshot::geometry {
namespace {

// Six bases fit round one only if they keep to the corners of a hexagon, which is worth going a little farther for.
constexpr int hexagon_degrees = 60;
constexpr Length crowding_penalty = 1_in;

}  // namespace

Point straight_slot(const Base& target, const Base& charger, Length allowance) {
  return toward(charger.centre, target.centre, std::min(allowance, gap(charger, target) - snug));
}

Slots slots_round(const Base& target, std::optional<Point> first_taken, const Base& charger, Length allowance,
                  std::span<const Base> taken, Length to_beat) {
  const Length apart = target.radius + charger.radius + snug;
  const Point spoke = toward(target.centre, first_taken.value_or(charger.centre), apart) - target.centre;
  Slots slots;
  const auto add = [&](Point at, Length penalty) {
    if (penalty >= to_beat) return;
    if (squared_distance(charger.centre, at) > squared(lesser(allowance, to_beat - penalty - hair))) return;
    if (std::ranges::any_of(taken, [&](const Base& other) { return overlap({at, charger.radius}, other); })) return;
    slots.push_back({grapeshot::distance(charger.centre, at) + penalty, at, penalty});
  };
  add(straight_slot(target, charger, allowance), first_taken ? crowding_penalty : 0_in);
  for (int first = 0; first < quarter_turn; first += slot_degrees) {
    Point step = turned(spoke, first);
    for (int degrees = first; degrees < full_turn; degrees += quarter_turn) {
      add(target.centre + step, degrees % hexagon_degrees == 0 ? 0_in : crowding_penalty);
      step = {-step.y, step.x};
    }
  }
  std::ranges::sort(slots);
  return slots;
}

}  // namespace grapeshot::geometry
