// What the veteran weighs, beside what it weighs in every game.

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

void Situation::take_stock(planning::Ledger& ledger) const {
  for (std::size_t i = 0; i < state.figures.size(); ++i) {
    const Figure& figure = state.figures[i];
    const Crew& crew = (*this)[figure.crew];
    const auto add = [&](std::string_view name, int hundredths) { ledger.add_figures(name, figure.side, hundredths); };
    if (!figure.in_play() || crew.is_past_rallying()) continue;
    if (crew.mood == Mood::panicked || !is_up(FigureId{i})) {
      add("may_come_back", 50);
      continue;
    }
    if (figure.weapon && figure.loaded) add("loaded", 15);
    if (figure.picked) add("picked", 25);
    if (crew.mood == Mood::leaderless) add("leaderless", -25);
    if (crew.fury) add("fury", 10);
    add("cards_to_come", 3 * state.deck[figure.crew.index()]);
    add("wounds", 20 * crew.wounds.crew_combat);
    if (!is_character(FigureId{i})) continue;
    add("wounds", (40 * crew.wounds.combat) - (30 * (crew.wounds.halvings + crew.wounds.lost_dice)));
    add("dying", crew.wounds.dies_after > 0 ? -200 : -60 * crew.wounds.mortal);
  }
}

}  // namespace grapeshot::ashore
