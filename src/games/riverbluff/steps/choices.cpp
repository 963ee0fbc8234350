#include "games/riverbluff/steps/choices.hpp"

#include "games/riverbluff/measure/decks.hpp"

namespace grapeshot::riverbluff {
namespace {

/// R27
bool has_cause_to_grapple(const Situation& now) {
  const auto is_own_boat = [&](VesselId id) { return now.is_boat(id) && now[id].side == now.state.acting; };
  return std::ranges::any_of(able_to_grapple(now), [&](VesselId id) {
    return !is_own_boat(id) || !std::ranges::all_of(grapple_targets(now, id), is_own_boat);
  });
}

bool can_fire(const Situation& now) {
  const SideId side = now.state.acting;
  const auto has_target = [&](VesselId id) {
    return !hulls_under_guns(now, id).empty() || !figures_under_guns(now, id).empty();
  };
  return first_shot(now, shooters_of(now, side), marks_for(now, side)) ||
         std::ranges::any_of(now.fleet(side), has_target);
}

}  // namespace

VesselIds able_to_ungrapple(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) { return can_ungrapple(now, id); });
}

VesselIds able_to_sail(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) { return check_can_sail(now, id).has_value(); });
}

VesselIds able_to_grapple(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) { return !grapple_targets(now, id).empty(); });
}

VesselIds boarding_targets(const Situation& now, VesselId id) {
  return those(raft_of(now, id), [&](VesselId other) { return other != id; });
}

VesselIds hulls_under_guns(const Situation& now, VesselId id) {
  if (now[id].guns.empty()) return {};
  return those(hulls_for(now, now[id].side),
               [&](VesselId target) { return !guns_at(now, id, target, Elevation::low).shots.empty(); });
}

FigureIds figures_under_guns(const Situation& now, VesselId id) {
  if (now[id].guns.empty()) return {};
  return those(marks_for(now, now[id].side), [&](FigureId target) { return !guns_at(now, id, target).shots.empty(); });
}

FigureIds on_deck_of(const Situation& now, const FigureIds& figures, VesselId id) {
  return those(figures, [&](FigureId figure) { return now[figure].vessel() == id; });
}

bool Orders::applies(const Situation& now) {
  if (now.state.progress.ending) return false;
  switch (now.state.phase) {
    case Phase::ungrapple:
      return !able_to_ungrapple(now).empty();
    case Phase::move_ships:
      return !able_to_sail(now).empty();
    case Phase::grapple:
      return has_cause_to_grapple(now);
    case Phase::move_figures:
      return !movers_of(now, now.state.acting).empty();
    default:
      return can_fire(now);
  }
}

}  // namespace grapeshot::riverbluff
