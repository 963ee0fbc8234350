#include "games/morvalistan/resolve/labour.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

Clause clause_for(ItemKind kind) {
  if (is_gun(kind)) return "C11";
  if (kind == ItemKind::wood) return "C23";
  if (kind == ItemKind::jewel) return "C27";
  return kind == ItemKind::idol ? Clause{"C28"} : Clause{"C29"};
}

void put_down(Play& play, ItemId id, FigureId by) {
  FigureIds bearers = play.bearers_of(id);
  if (bearers.empty()) bearers = {by};
  for (const FigureId bearer : bearers) {
    if (play[bearer].burden == id) play.edit(bearer).burden.reset();
  }
  Item& item = play.edit(id);
  item.bearer.reset();
  item.at = play[by].at;
  item.stowed = play[by].deck();
  play.journal.add(Handled{party_of(bearers), clause_for(item.kind), play[by].commander(),
                           item.stowed ? Handling::stows : Handling::sets_down, play.name(id)});
}

void roll_for_load(Play& play, const FigureIds& bearers, const std::string& load, int drops_on, Delay delay) {
  if (drops_on <= 0) return;
  const SideId side = play[bearers.front()].commander();
  const Check holds =
      roll_against(d6("drop", side).under(delay == Delay::half_turn ? "C28" : "C24"), drops_on + 1, play.dice);
  play.journal.add(Hurried{delay == Delay::half_turn ? Clause{"C28"} : Clause{"C24"}, side, load, drops_on, holds.face,
                           !holds.passed()});
  if (holds.passed()) return;
  for (const FigureId id : bearers) {
    play.edit(id).delayed_on = play.turn() + 1;
    play.edit(id).delay = delay;
  }
}

}  // namespace

void carry_out(Play& play, const Lifting& lifting) {
  for (const auto& [id, bearers] : lifting.lifts) {
    Item& item = play.edit(id);
    for (const FigureId bearer : bearers) {
      reveal(play, bearer);
      Figure& figure = play.edit(bearer);
      if (item.kind != ItemKind::jewel) figure.burden = id;
      // C29: it stops here, and moves off next turn.
      figure.turn.moved = figure.turn.moved.value_or(0_in);
      figure.turn.busy = true;
      figure.task.reset();
      figure.goal.reset();
    }
    item.bearer = bearers.front();
    item.stowed.reset();
    item.disturbed = true;
    play.journal.add(Handled{party_of(bearers), clause_for(item.kind), lifting.side, Handling::lifts, play.name(id)});
  }
  check_ritual(play);
}

void carry_out(Play& play, const Dropping& dropping) {
  for (const FigureId id : dropping.figures) let_fall(play, id, false);
}

void let_fall(Play& play, FigureId id, bool jewels_too) {
  if (const auto burden = play[id].burden) put_down(play, *burden, id);
  if (!jewels_too) return;
  for (const ItemId jewel : play.items_where([&](ItemId item) { return play[item].bearer == id; }))
    put_down(play, jewel, id);
}

void risk_dropping(Play& play, const FigureIds& movers) {
  const TaskTable& table = play.tables().tasks;
  for (const FigureId id : movers) {
    const Figure& figure = play[id];
    if (figure.hold && is_livestock(play.unit(id).role) && !figure.berth) {
      roll_for_load(play, {id}, play.name(id), haste_of(table, *figure.turn.moved), Delay::whole_turn);
    }
    if (!figure.burden || play[*figure.burden].bearer != id || is_gun(play[*figure.burden].kind)) continue;
    if (play[*figure.burden].kind == ItemKind::idol) {
      roll_for_load(play, {id}, play.name(*figure.burden), figure.turn.ran ? table.idol_drops_on : 0, Delay::half_turn);
      continue;
    }
    const FigureIds bearers = play.bearers_of(*figure.burden);
    Length speed;
    for (const FigureId bearer : bearers) speed = std::max(speed, play[bearer].turn.moved.value_or(0_in));
    roll_for_load(play, bearers, play.name(*figure.burden), haste_of(table, speed), Delay::whole_turn);
  }
}

}  // namespace grapeshot::morvalistan
