// What the veteran weighs, beside what it weighs in every game.

#include <algorithm>

#include "games/riverbluff/measure/aiming.hpp"

namespace grapeshot::riverbluff {
namespace {

/// A ship is worth so many figures beside her crew, who swim if she sinks.
constexpr int figures_for_a_ship = 4;

void enter_vessel(const Situation& now, VesselId id, planning::Ledger& ledger) {
  const Vessel& vessel = now[id];
  if (vessel.condition == Condition::sunk || vessel.condition == Condition::left) return;
  const auto crew = std::ssize(now.crew_of(id));
  if (!now.is_battery(id)) {
    const int ship = now.is_boat(id) ? 0 : figures_for_a_ship;
    const int whole = std::max(1, now.row(id).hull);
    ledger.add_figures("hull", vessel.side,
                       (100 * ship * vessel.hull_points / whole) - (50 * crew * (whole - vessel.hull_points) / whole));
    ledger.add_figures("sails", vessel.side, -20 * std::int64_t{vessel.half_sails_lost});
  }
  std::int64_t hands = vessel.condition == Condition::sinking ? 0 : crew;
  for (std::size_t gun = 0; gun < vessel.guns.size() && hands > 0; ++gun) {
    if (vessel.guns[gun].hit || vessel.guns[gun].removed) continue;
    const GunRow& row = now.tables().guns[now.build(id).guns[gun].kind];
    ledger.add_figures("guns", vessel.side, 70 * row.dice / row.fires_every);
    --hands;
  }
}

}  // namespace

void Situation::take_stock(planning::Ledger& ledger) const {
  for (std::size_t i = 0; i < state.figures.size(); ++i) {
    const Figure& figure = state.figures[i];
    if (!figure.stands() || figure.killed_by) continue;
    if (figure.swimming) ledger.add_figures("swimming", figure.side, -50);
    const auto weapon = longest_weapon(*this, FigureId{i});
    if (!weapon) continue;
    const WeaponRow& row = tables().weapons[*weapon];
    ledger.add_figures("firepower", figure.side, 2 * row.range.thou() * row.dice / Length::per_inch);
  }
  for (std::size_t i = 0; i < state.vessels.size(); ++i) enter_vessel(*this, VesselId{i}, ledger);
}

}  // namespace grapeshot::riverbluff
