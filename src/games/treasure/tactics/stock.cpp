// What the veteran weighs, beside what it weighs in every game.

#include <algorithm>

#include "games/treasure/tactics/tactics.hpp"

namespace grapeshot::treasure {
namespace {

/// In hundredths: how likely a job of this effort is to be finished, by a unit that has so much left to spend.
int chance_in_time(int effort, int left) {
  return std::clamp(50 + (60 * (left - effort) / (effort + one_action)), 0, 100);
}

void enter_piles(const Situation& now, GroupId id, planning::Ledger& ledger) {
  const Unit& unit = now[id];
  const Point at = now.centre_of(id);
  const int left = effort_after_this_round(now) + (unit.acted ? 0 : 3 * one_action);
  if (now.load_of(id)) {
    const int effort = rough_effort_home(now, at);
    const std::int64_t worth = left == 0 ? 0 : now.worth_carried(id) * chance_in_time(effort, left);
    ledger.add_points("piles_carried", unit.side, worth / 2);
    ledger.add_points("piles_near_home", unit.side, worth * one_action / (effort + (2 * one_action)));
    ledger.add_points("carriers_tired", unit.side, -worth * unit.fatigue / 10);
    return;
  }
  std::int64_t best = 0;
  for (const Marker& marker : now.state.markers) {
    if (!marker.lies_free()) continue;
    const auto walk = static_cast<int>(one_action * distance(at, marker.at).thou() / now.distances().move.thou());
    const int effort = walk + (marker.pile ? one_action : digging_effort);
    const int worth = marker.pile ? 100 * points_for(now.tables(), *marker.pile) : buried_worth(now.tables());
    const int chance = chance_in_time(effort + rough_effort_home(now, marker.at), left);
    best =
        std::max(best, std::int64_t{worth} * chance * one_action / (std::int64_t{100} * (effort + (2 * one_action))));
  }
  ledger.add_points("piles_near", unit.side, best);
}

}  // namespace

void Situation::take_stock(planning::Ledger& ledger) const {
  const Worth& worth = tables().points;
  const auto players = static_cast<std::int64_t>(locals().index());
  ledger.add_prizes((std::ssize(state.markers) + players - 1) / players, buried_worth(tables()) / 100);
  ledger.add_prizes(tables().unit_models, worth.model);
  for (std::size_t side = 0; side < locals().index(); ++side) {
    const Haul& haul = state.hauls[side];
    const int points =
        (haul.small_piles * worth.small_pile) + (haul.large_piles * worth.large_pile) + (haul.models * worth.model);
    ledger.add_points(planning::scored, SideId{side}, std::int64_t{100} * points);
  }
  for (const GroupId id : units_where([&](GroupId it) { return (*this)[it].side != locals(); })) {
    const Unit& unit = (*this)[id];
    const std::int64_t models = unit.strength();
    ledger.add_figures("fatigue", unit.side, -12 * models * unit.fatigue);
    ledger.add_figures("reloads", unit.side, -6 * models * unit.reloads);
    if (unit.is_shaken()) ledger.add_figures("shaken", unit.side, 80 * models);
    if (!unit.acted) ledger.add_figures("yet_to_act", unit.side, 10 * models);
    if (is_wading(id)) ledger.add_figures("wading", unit.side, -10 * models);
    enter_piles(*this, id, ledger);
  }
}

}  // namespace grapeshot::treasure
