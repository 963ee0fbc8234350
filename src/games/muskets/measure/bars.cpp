#include "games/muskets/measure/bars.hpp"

#include "games/muskets/measure/boats.hpp"
#include "games/muskets/measure/moving.hpp"

namespace grapeshot::muskets {
namespace {

Problem excuse(const std::string& name, Bar bar) {
  switch (bar) {
    case Bar::wounded:
      return {name + " is wounded, and cannot move.", "M12"};
    case Bar::suppressed:
      return {name + " is suppressed, and may only retreat or rally.", "M14"};
    case Bar::has_attacked:
      return {name + " has already attacked in this turn.", "M5"};
    case Bar::steady:
      return {name + " is not suppressed.", "M14"};
    case Bar::no_leader:
      return {name + " is too far from a leader to rally.", "M15"};
    case Bar::mounted:
      return {name + " is mounted, and a horse cannot go in a boat.", "M19"};
    case Bar::in_a_boat:
      return {name + " is in a boat already.", "M19"};
    case Bar::no_landing:
      return {name + " cannot land until the boat is at a bank.", "M19"};
    case Bar::no_retreat:
      return {name + " has no way to get farther from the enemy.", "M14"};
    case Bar::none:
    case Bar::gone:
      break;
  }
  return {name + " is no longer in the fight.", "M1"};
}

}  // namespace

Bar bar_to_moving(const Situation& now, FigureId id) {
  if (!now[id].stands()) return Bar::gone;
  if (now[id].condition.wounded) return Bar::wounded;
  return now[id].berth && !can_land(now, id) ? Bar::no_landing : Bar::none;
}

Bar bar_to_retreating(const Situation& now, FigureId id) {
  if (!now[id].condition.suppressed) return Bar::steady;
  if (const Bar bar = bar_to_moving(now, id); bar != Bar::none) return bar;
  return straight_retreat(now, id) ? Bar::none : Bar::no_retreat;
}

Bar bar_to_boarding(const Situation& now, FigureId id) {
  if (now[id].berth) return Bar::in_a_boat;
  if (now[id].mounted) return Bar::mounted;
  return bar_to_moving(now, id);
}

Bar bar_to_attacking(const Situation& now, FigureId id) {
  if (!now[id].stands()) return Bar::gone;
  if (now[id].condition.suppressed) return Bar::suppressed;
  return now[id].has_attacked && now.options().attack_once_per_turn ? Bar::has_attacked : Bar::none;
}

Bar bar_to_rallying(const Situation& now, FigureId id) {
  if (!now[id].stands()) return Bar::gone;
  if (!now[id].condition.suppressed) return Bar::steady;
  return now.can_rally(id) ? Bar::none : Bar::no_leader;
}

FigureIds able(const Situation& now, BarTo bar_to) {
  return now.standing([&](FigureId id) { return now[id].side == now.active() && bar_to(now, id) == Bar::none; });
}

Result<FigureIds> able_among(const Situation& now, const FigureIds& figures, BarTo bar_to) {
  if (figures.empty()) return refuse("Choose a figure first.", "M1");
  if (const auto exist = now.check_exist(figures); !exist) return refuse(exist.error());
  FigureIds unbarred;
  for (const FigureId id : figures) {
    if (now[id].side != now.active()) return refuse(now.name(id) + " is not on your side.", "M1");
    if (bar_to(now, id) == Bar::none) unbarred.push_back(id);
  }
  if (!unbarred.empty()) return unbarred;
  return refuse(excuse(now.name(figures.front()), bar_to(now, figures.front())));
}

}  // namespace grapeshot::muskets
