// What the veteran weighs, beside what it weighs in every game.

#include "games/morvalistan/tactics/parties.hpp"

namespace grapeshot::morvalistan {
namespace {

/// That of a figure between a spearman and a rifleman.
constexpr int usual_power = 6;

void enter_aims(const Situation& now, SideId side, planning::Ledger& ledger) {
  const tactics::FactionView view{now, side};
  for (const FactionAim* aim : view.aims) {
    ledger.add_points(planning::scored, side, std::int64_t{100} * progress_of(now, *aim).points);
  }
  // It keeps a search that sees a turn or two from throwing away a plan that takes ten.
  for (const tactics::Mission& mission : tactics::missions_of(view, {})) {
    const auto nearest = view.nearest(view.fighters, mission.place);
    if (!nearest || mission.duty == tactics::Duty::fight || mission.duty == tactics::Duty::guard) continue;
    const Length way = distance(now[*nearest].at, mission.place);
    constexpr Length half_its_worth = 24_in;
    ledger.add_points("aims_in_reach", side, 5 * half_its_worth.thou() * mission.worth / (half_its_worth + way).thou());
  }
}

}  // namespace

void Situation::take_stock(planning::Ledger& ledger) const {
  for (const FigureId id : standing([&](FigureId it) { return is_armed(it); })) {
    const Figure& figure = (*this)[id];
    ledger.add_figures("power", figure.side, 100 * (tactics::power_of(*this, id) - usual_power) / usual_power);
    if (!is_steady(id)) ledger.add_figures("may_steady", figure.side, 60);
    if (figure.winded_on >= turn()) ledger.add_figures("winded", figure.side, -2);
    if (figure.arms.front().ready_on > turn()) ledger.add_figures("reloading", figure.side, -10);
  }
  for (const Item& item : state.items) {
    if (is_gun(item.kind) && !item.destroyed && item.stowed)
      ledger.add_figures("guns", (*this)[*item.stowed].side, 300);
  }
  for (const Vessel& vessel : state.vessels) {
    if (vessel.is_afloat()) ledger.add_figures("breaches", vessel.side, -50 * std::int64_t{vessel.breaches});
  }
  for (const SideId side : factions()) {
    const std::vector<const FactionAim*> aims = aims_of(side);
    for (const FactionAim* aim : aims) ledger.add_prizes(1, aim->setup.points);
    if (!aims.empty()) enter_aims(*this, side, ledger);
  }
}

}  // namespace grapeshot::morvalistan
