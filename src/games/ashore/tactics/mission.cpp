#include "games/ashore/tactics/tactics.hpp"

#include <algorithm>

namespace grapeshot::ashore {
namespace {

/// About a card's move and a pistol shot.
constexpr Length danger_range = 18_in;
/// A crew this many times outnumbered has no business looking for a fight.
constexpr int hopeless_odds = 3;

bool is_shelter(const Feature& feature) {
  return feature.kind == TerrainKind::building || feature.kind == TerrainKind::hill ||
         feature.kind == TerrainKind::woods;
}

Point refuge_from(const Situation& now, Point here, Point enemy) {
  Point refuge = here;
  std::optional<Length> best;
  for (const Feature& feature : now.terrain().layout().features) {
    const Point at = middle(feature.points);
    const Length lead = distance(at, enemy) - (distance(at, here) * 2);
    if (!is_shelter(feature) || lead <= best) continue;
    best = lead;
    refuge = at;
  }
  return refuge;
}

Mission::Kind kind_of(const planning::Errand& errand) {
  using enum Mission::Kind;
  using planning::Duty;
  if (errand.arrived) return hold_ground;
  switch (errand.duty) {
    case Duty::carry:
      return carry_home;
    case Duty::fetch:
    case Duty::visit:
      return fetch;
    case Duty::chase:
      return chase_bearer;
    case Duty::leave:
      return leave;
    case Duty::escort:
      return escort;
    case Duty::hunt:
      return errand.quarry < std::ssize(errand.figures) * hopeless_odds ? hunt : keep_away;
    default:
      return take_ground;
  }
}

}  // namespace

/// About half of a crew's cards come up before the joker.
planning::Abilities Situation::abilities() const {
  const auto pace = [this](FigureId id) {
    return 3_in * tables().moving.dice[fixed.file.crews[(*this)[id].crew.index()].troops] * tables().cards / 2;
  };
  return {.pace = pace, .dash_percent = 140, .only = state.active, .directive = directive};
}

Mission mission_of(const Situation& now, const Position& position) {
  std::vector<planning::Errand> errands = planning::errands_of(position, now.active_side(), now.abilities());
  if (errands.empty()) return {Mission::Kind::hold_ground, now.middle_of(now.members(now.active()))};
  Mission mission{kind_of(errands.front()), errands.front().goal, {}, std::move(errands.front())};
  const planning::Errand& errand = mission.errand;
  if (mission.kind == Mission::Kind::carry_home) mission.bearer = errand.runners.front();
  if (mission.kind == Mission::Kind::chase_bearer || mission.kind == Mission::Kind::escort)
    mission.bearer = errand.figure;
  if (mission.kind == Mission::Kind::keep_away)
    mission.goal = refuge_from(now, now.middle_of(errand.figures), errand.goal);
  return mission;
}

std::optional<Point> cover_on_the_way(const Situation& now, Point from, Point goal, Length stride) {
  const Length journey = distance(from, goal);
  if (journey <= stride) return std::nullopt;
  const Base halt{toward(from, goal, stride)};
  const bool threatened =
      !now.standing([&](FigureId id) {
            return now.are_enemies(now[id].side, now.active_side()) && within(now[id].base(), halt, danger_range / 2);
          })
           .empty();
  if (!threatened) return std::nullopt;
  std::optional<Point> best;
  for (const Feature& feature : now.terrain().layout().features) {
    if (!is_shelter(feature)) continue;
    const Point at = middle(feature.points);
    const Length left = distance(at, goal);
    if (distance(from, at) <= stride && left <= journey - (stride / 2) && (!best || left < distance(*best, goal)))
      best = at;
  }
  return best;
}

}  // namespace grapeshot::ashore
