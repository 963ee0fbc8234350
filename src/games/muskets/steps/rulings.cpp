// T19, M24: the referee's rulings on figures.
#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "kit/what_if.hpp"
#include "table/polygon.hpp"

namespace grapeshot::muskets {
namespace {

Result<Point> seat_for(const Situation& now, const Ruling& ruling, VesselId boat) {
  const Figure& figure = now[ruling.figure.value()];
  if (figure.mounted) return refuse("A horse cannot go in a boat.", "M19");
  return seats_for(now, figure.side, boat).map([&](const std::vector<DeckPlace>& seats) {
    return on_table(now[boat].hull, seat_nearest(now[boat].hull, seats, ruling.to.value()));
  });
}

/// A planned place is in a boat only if it is exactly one of the boat's.
std::optional<DeckPosition> berth_at(const Situation& now, Point at) {
  for (const VesselId boat : now.boats()) {
    for (const DeckPlace seat : seats_in(now[boat].hull, now.tables().boat_places)) {
      if (on_table(now[boat].hull, seat) == at) return DeckPosition{boat, seat};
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
    reaction->lapsed = !bears_on(play, attacker, target);
    if (reaction->lapsed) continue;
    reaction->aimed.attack = facts_of(play, attacker, target);
    reaction->lapsed = !can_hit(play.rules(), reaction->aimed.attack);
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
    for (const VesselId boat : now.boats()) {
      if (contains(outline(now[boat].hull), ruling.to.value())) return seat_for(now, ruling, boat);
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
