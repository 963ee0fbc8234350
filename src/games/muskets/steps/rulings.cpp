// T19, M24: the referee's hand on the figures.
#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "kit/boats.hpp"
#include "kit/what_if.hpp"
#include "table/polygon.hpp"

namespace grapeshot::muskets {
namespace {

Result<Point> seat_for(const Situation& now, const Ruling& ruling, VesselId boat) {
  const Figure& figure = now[ruling.figure.value()];
  if (figure.mounted) return refuse("A horse cannot go in a boat.", "M19");
  const Hull& hull = now[boat].hull;
  std::vector<DeckPlace> free = places_in(now.tables(), hull);
  for (const FigureId other : now.aboard(boat)) {
    if (now[other].side != figure.side) return refuse(fmt::format("The enemy is in {}.", now.name(boat)), "M19");
    std::erase(free, now[other].berth->place);
  }
  if (free.empty()) return refuse(fmt::format("There is no room in {}.", now.name(boat)), "M3");
  return on_table(hull, seat_nearest(hull, free, ruling.to.value()));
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

class MusketsReferee final : public Referee<Play> {
  bool is_hurt(const Situation& now, FigureId id) const override {
    return now[id].condition.wounded || now[id].condition.suppressed;
  }

  Result<> check_reload(const Situation& /*now*/, FigureId /*id*/) const override {
    return refuse("There is no reloading in this game.", "M5");
  }

  Result<Point> place_for(const Situation& before, const Ruling& ruling) const override {
    const FigureId id = ruling.figure.value();
    // A figure that is lifted leaves its place in a boat empty.
    WhatIf now{before};
    now.edit(id).removed = ruling.kind == RulingKind::move;
    for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
      if (contains(outline(now.state.boats[i].hull), ruling.to.value())) return seat_for(now, ruling, VesselId{i});
    }
    return free_ground(ruling, crowd_for(now, now[id].side), now[id].base().radius);
  }

  void move(Play& play, FigureId id, Point to) const override {
    Figure& figure = play.edit(id);
    figure.at = to;
    figure.berth = berth_at(play, to);
    if (figure.berth) play.live.boats[figure.berth->boat.index()].side = figure.side;
    measure_reactions_again(play, id);
    play.try_carrying_off(id);
  }

  void add(Play& play, FigureId model, Point at) const override {
    const Figure like = play[model];
    play.live.figures.push_back({like.side, like.squad, like.weapon, like.leader, like.armoured, like.mounted});
    play.live.newcomers.push_back(fmt::format("Newcomer {}", play.state.newcomers.size() + 1));
    move(play, FigureId{play.state.figures.size() - 1}, at);
  }

  void remove(Play& play, FigureId id) const override {
    play.drop_load(id);
    play.edit(id).removed = true;
    note_loss(play, id, by_the_referee);
  }

  void heal(Play& play, FigureId id) const override { play.edit(id).condition = {}; }

  /// M21: in the middle of an action, the ending waits until its reactions are over.
  void after(Play& play, FigureId /*id*/) const override {
    if (std::holds_alternative<ChooseAction>(play.pending.back())) end_if_decided(play);
  }
};

}  // namespace

const Referee<Play>& referee() {
  static const MusketsReferee one;
  return one;
}

}  // namespace grapeshot::muskets
