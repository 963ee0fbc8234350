#include "games/morvalistan/steps/steps.hpp"
#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

Command dash(const FactionView& view, const planning::Errand& errand) {
  const Situation& now = view.now;
  if (errand.leg == planning::Leg::sail && errand.to == errand.goal && !errand.arrived && errand.deck == view.vessel &&
      can_sail(now, *errand.deck)) {
    return Order{.verb = verb::sail, .to = errand.to, .vessel = errand.deck};
  }
  if (errand.duty == planning::Duty::fetch && !errand.is_late &&
      view.threat_at(errand.goal, charging_distance) * 2 > view.support_at(errand.goal))
    return std::nullopt;
  const FigureIds movers = those(able_to_move(now, errand.figures), [&](FigureId id) { return !now[id].burden; });
  for (Order& order : planning::dashes_for(now, errand, movers)) {
    if (!march_to(now, order.figures, {*order.to, Pace::run}).trips.front().route.goes_anywhere()) continue;
    order.choice = choice_of(Pace::run);
    return std::move(order);
  }
  return std::nullopt;
}

Command next_command(const FactionView& view) {
  for (const auto think : {parley, hand_over, tend_the_hurt}) {
    if (auto order = think(view)) return order;
  }
  const std::vector<planning::Errand> errands = errands_of(view);
  for (const planning::Errand& errand : errands) {
    if (auto order = dash(view, errand)) return order;
  }
  const Parties parties = parties_of(view, errands);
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

std::vector<planning::Errand> errands_of(const FactionView& view) {
  if (view.now.directive == nullptr && !planning::has_errands(view.now.fixed.file)) return {};
  planning::Abilities abilities = view.now.abilities();
  abilities.may_board = [&](FigureId /*id*/, VesselId vessel) {
    return vessel == view.vessel && can_board(view.now, view.side, vessel);
  };
  return planning::errands_of(view.now, view.side, abilities);
}

}  // namespace tactics

/// Figures run in one turn of two. Whom to fight depends on who is at war, which is this game's own.
planning::Abilities Situation::abilities() const {
  return {.pace = [this](FigureId id) { return open_move(*this, id) * 5 / 4; },
          .speed = [this](VesselId id) { return stats_of(*this, id).move; },
          .allied = [this](SideId a, SideId b) { return allied(a, b); },
          .laden_percent = 60,
          .hunts = false,
          .directive = directive};
}

Order ChooseMove::regular(const Situation& now, SideId asked) {
  return tactics::next_command({now, asked}).value_or(Order{.verb = verb::end});
}

Order ChooseShot::regular(const Situation& now, SideId asked) {
  return tactics::next_shooting({now, asked}).value_or(Order{.verb = verb::end});
}

}  // namespace grapeshot::morvalistan
