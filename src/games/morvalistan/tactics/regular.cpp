#include "games/morvalistan/steps/steps.hpp"
#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

Command run_errand(const FactionView& view) {
  constexpr ErrandScope scope{.things = true};
  const Situation& now = view.now;
  if (!may_have_errands(now.fixed.file, scope)) return std::nullopt;
  const Position position = now;
  const FigureIds movers = those(able_to_move(now, view.fighters), [&](FigureId id) { return !now[id].burden; });
  for (const Errand& errand : errands_of(position, view.side, scope)) {
    for (Order& order : moves_for(position, errand, movers)) {
      const March march = march_to(now, order.figures, {*order.to, Pace::run});
      if (std::ranges::none_of(march.trips, [](const Trip& trip) { return trip.route.goes_anywhere(); })) continue;
      order.choice = choice_of(Pace::run);
      return std::move(order);
    }
  }
  return std::nullopt;
}

Command next_command(const FactionView& view) {
  for (const auto think : {parley, hand_over, tend_the_hurt, run_errand}) {
    if (auto order = think(view)) return order;
  }
  const Parties parties = parties_of(view);
  if (auto order = steer(view, parties)) return order;
  if (auto order = parties.priest ? lead_priest(view, *parties.priest) : std::nullopt) return order;
  if (auto order = hide(view, parties.hiding)) return order;
  if (auto order = embark(view, parties.crew, Pace::run)) return order;
  for (const Convoy& convoy : parties.convoys) {
    if (auto order = lead_convoy(view, convoy)) return order;
  }
  for (const Squad& squad : parties.squads) {
    if (auto order = lead(view, parties, squad)) return order;
  }
  return std::nullopt;
}

}  // namespace
}  // namespace tactics

Order ChooseMove::regular(const Situation& now, SideId asked) {
  return tactics::next_command({now, asked}).value_or(Order{.verb = verb::end});
}

Order ChooseShot::regular(const Situation& now, SideId asked) {
  return tactics::next_shooting({now, asked}).value_or(Order{.verb = verb::end});
}

}  // namespace grapeshot::morvalistan
