#include "games/morvalistan/steps/steps.hpp"
#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

Command next_command(const FactionView& view) {
  for (const auto think : {parley, hand_over, tend_the_hurt}) {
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
