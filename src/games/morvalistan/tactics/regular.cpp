#include "games/morvalistan/tactics/regular.hpp"

#include "games/morvalistan/tactics/conduct.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

Command next_command(const Outlook& view) {
  for (const auto think : {parley, hand_over, tend_the_hurt}) {
    if (auto order = think(view)) return order;
  }
  const Parties parties = parties_of(view);
  if (auto order = steer(view, parties)) return order;
  if (auto order = parties.priest ? officiate(view, *parties.priest) : std::nullopt) return order;
  if (auto order = hide(view, parties.hiding)) return order;
  if (auto order = embark(view, parties.keepers, Pace::run)) return order;
  for (const Convoy& convoy : parties.convoys) {
    if (auto order = conduct(view, convoy)) return order;
  }
  for (const Squad& squad : parties.squads) {
    if (auto order = lead(view, parties, squad)) return order;
  }
  return std::nullopt;
}

}  // namespace
}  // namespace tactics

Order regular_move(const Situation& now, SideId side) {
  return tactics::next_command({now, side}).value_or(Order{.side = side, .verb = verb::end});
}

}  // namespace grapeshot::morvalistan
