// What the veteran weighs, beside what it weighs in every game.

#include <algorithm>

#include "games/muskets/situation.hpp"

namespace grapeshot::muskets {

void Situation::take_stock(planning::Ledger& ledger) const {
  for (const Figure& figure : state.figures) {
    if (!figure.stands()) continue;
    if (figure.condition.wounded) ledger.add_figures("wounded", figure.side, -35);
    if (figure.condition.suppressed) ledger.add_figures("suppressed", figure.side, -30);
    if (figure.fast) ledger.add_figures("fast", figure.side, 3);
    if (figure.armoured || figure.mounted) ledger.add_figures("well_found", figure.side, 20);
  }
  if (state.turn) ledger.add_figures("has_the_turn", *state.turn, 30);
  for (const SideId team : {SideId{}, other_team(SideId{})})
    ledger.add_figures("near_to_breaking", team, -600 / (1 + std::max(0, losses_to_go(*this, team))));
}

}  // namespace grapeshot::muskets
