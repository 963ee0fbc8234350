// T19, M24: the referee's hand on the figures.
#include "rules/rulings.hpp"

#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "table/polygon.hpp"

namespace grapeshot::muskets {
namespace {

Result<Ruling> plan_berth(const Situation& now, const Ruling& ruling, VesselId boat) {
  const Figure& figure = now[ruling.figure.value()];
  if (figure.mounted) return refuse("A horse cannot go in a boat.", "M19");
  const Hull& hull = now[boat].hull;
  std::vector<DeckPlace> free = places_in(now.tables(), hull);
  for (const FigureId other : now.aboard(boat)) {
    if (now[other].side != figure.side) return refuse(fmt::format("The enemy is in {}.", now.name(boat)), "M19");
    std::erase(free, now[other].berth->place);
  }
  if (free.empty()) return refuse(fmt::format("There is no room in {}.", now.name(boat)), "M3");
  const auto apart = [&](DeckPlace place) { return squared_distance(on_table(hull, place), ruling.to.value()); };
  return at_place(ruling, on_table(hull, std::ranges::min(free, {}, apart)));
}

Result<Ruling> plan_place(const Situation& before, const Ruling& ruling) {
  const FigureId id = ruling.figure.value();
  // A figure that is lifted leaves its place in a boat empty.
  State lifted = before.state;
  lifted.figures[id.index()].removed = ruling.kind == RulingKind::move;
  const Situation now = before.with(lifted);
  for (std::size_t i = 0; i < lifted.boats.size(); ++i) {
    if (contains(outline(lifted.boats[i].hull), ruling.to.value())) return plan_berth(now, ruling, VesselId{i});
  }
  return on_free_ground(ruling, crowd_for(now, now[id].side), now[id].base().radius);
}

/// A planned place is in a boat only if it is exactly one of the boat's.
std::optional<DeckPosition> berth_at(const Situation& now, Point at) {
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const Hull& hull = now.state.boats[i].hull;
    for (const DeckPlace place : places_in(now.tables(), hull)) {
      if (on_table(hull, place) == at) return DeckPosition{VesselId{i}, place};
    }
  }
  return std::nullopt;
}

void measure_reactions_again(Play& play, FigureId moved) {
  for (Step& step : play.pending) {
    auto* reaction = std::get_if<Reaction>(&step);
    if (reaction == nullptr || (reaction->aimed.attacker != moved && reaction->aimed.target != moved)) continue;
    const Stance attacker = stance_of(play, reaction->aimed.attacker);
    const Stance target = stance_of(play, reaction->aimed.target);
    reaction->lapsed = !bears_on(play, attacker, target.base);
    if (reaction->lapsed) continue;
    reaction->aimed.attack = facts_of(play, attacker, target);
    reaction->lapsed = !can_hit(play.book(), reaction->aimed.attack);
  }
}

void put_down(Play& play, FigureId id, Point to) {
  Figure& figure = play.edit(id);
  figure.at = to;
  figure.berth = berth_at(play, to);
  if (figure.berth) play.live.boats[figure.berth->boat.index()].side = figure.side;
  measure_reactions_again(play, id);
  if (const auto load = play.load_of(id)) {
    try_carrying_off(play.fixed.file, play.live.progress, *load, figure.side, figure.base(), play.journal);
  }
}

FigureId enlist(State& state, const Figure& model) {
  state.figures.push_back({model.side, model.squad, model.weapon, model.leader, model.armoured, model.mounted});
  state.newcomers.push_back(fmt::format("Newcomer {}", state.newcomers.size() + 1));
  return FigureId{state.figures.size() - 1};
}

}  // namespace

Result<Ruling> plan_ruling(const Situation& now, const Ruling& ruling) {
  const FigureId id = ruling.figure.value();
  const Condition& condition = now[id].condition;
  if (ruling.kind == RulingKind::heal) return if_hurt(ruling, condition.wounded || condition.suppressed, now.name(id));
  if (ruling.kind == RulingKind::reload) return refuse("There is no reloading in this game.", "M5");
  return ruling.to ? plan_place(now, ruling) : ruling;
}

void carry_out_ruling(Play& play, const Ruling& ruling) {
  const FigureId id = ruling.figure.value();
  if (ruling.kind == RulingKind::move) {
    show_slide(play.journal, ruling, play[id].at);
    put_down(play, id, ruling.to.value());
  } else if (ruling.kind == RulingKind::add) {
    put_down(play, enlist(play.live, play[id]), ruling.to.value());
  } else if (ruling.kind == RulingKind::remove) {
    play.drop_load(id);
    play.edit(id).removed = true;
    note_loss(play, id, by_the_referee);
  } else {
    play.edit(id).condition = {};
  }
  // M21: in the middle of an action, this waits until its reactions are over.
  if (std::holds_alternative<ChooseAction>(play.pending.back())) end_if_decided(play);
}

}  // namespace grapeshot::muskets
