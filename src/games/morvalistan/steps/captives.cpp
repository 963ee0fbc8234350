#include "games/morvalistan/steps/forms.hpp"

namespace grapeshot::morvalistan {
namespace {

bool is_worth_a_banner(const Situation& now, FigureId id) {
  return now.unit(id).rank >= Rank::named || now.unit(id).role == Role::prisoner;
}

void break_away(Play& play, FigureId id) {
  drop_everything(play, id);
  play.edit(id).hold.reset();
  play.edit(id).escaping = !is_combatant(play.unit(id).role);
  run_from_captors(play, id);
  play.edit(id).turn.busy = true;
}

/// C40: a parent comes to the captured child, however far it is.
void bring_to(Play& play, FigureId parent, FigureId child) {
  if (!play[parent].is_up() || play[parent].berth || play[child].berth || play.is_swimming(parent)) return;
  const SideId side = play[parent].commander();
  Crowd crowd = crowd_for(play, side);
  const Mover mover{parent, play.terrain().layout().width};
  Route route = std::move(move_group(crowd, {&mover, 1}, play[child].at).front());
  // It costs nothing, or it would count as hurrying a captive (C26).
  route.cost = 0_in;
  carry_out(play, March{side, {{parent, std::move(route)}}}, Gesture::moves, "C25");
}

void try_escape(Play& play, FigureId id, const Column& column) {
  const SideId side = play[id].hold->by;
  if (column.escorts == 0) {
    play.journal.add(ChangedHands{"C26", side, id, Custody::unguarded, is_worth_a_banner(play, id)});
    break_away(play, id);
    return;
  }
  const int to_an_escort = (static_cast<int>(column.captives.size()) + column.escorts - 1) / column.escorts;
  const int limit = escapes_on(play.tables().tasks, to_an_escort, play[id].length_moved());
  if (limit <= 0) return;
  const int face = roll_escapes(1, limit, play.dice).front();
  play.journal.add(EscapeTried{side, id, limit, face, face <= limit});
  if (face <= limit) break_away(play, id);
}

void try_escapes(Play& play, const Column& column) {
  for (const FigureId id : column.captives) {
    if (play[id].is_up()) try_escape(play, id, column);
  }
}

// C40
void let_stray(Play& play, SideId side, const FigureIds& livestock) {
  for (const FigureId id : livestock) {
    play.edit(id).hold.reset();
    play.edit(id).goal.reset();
  }
  if (!livestock.empty()) play.journal.add(Strayed{party_of(livestock), side});
}

FigureIds yet_to_check(const Situation& now, const AskEscorts& step) {
  return those(now.commanded_by(step.side), [&](FigureId id) {
    return now[id].is_captive() && now[id].is_up() && !now[id].berth && !awaits_sacrifice(now, id) &&
           !among(step.checked, id);
  });
}

Action ask_column(Form& form, const Situation& now, AskEscorts rest) {
  const FigureIds held = ask_figures(form, now, "who", "Which are together, out of doors?", yet_to_check(now, rest));
  const auto fighters =
      std::ranges::count_if(now.commanded_by(rest.side), [&](FigureId id) { return can_escort(now, id, rest.side); });
  const int escorts =
      form.number("escorts", "Escorts within " + to_words(now.tables().tasks.guard), 0, static_cast<int>(fighters), 1);
  rest.checked = with_first(rest.checked, held);
  return [held, escorts, rest](Play& play) {
    const auto is_animal = [&](FigureId id) { return is_livestock(play.unit(id).role); };
    try_escapes(play, {those(held, std::not_fn(is_animal)), escorts});
    if (escorts == 0) let_stray(play, rest.side, those(held, is_animal));
    play.then(rest);
  };
}

}  // namespace

void take_captive(Play& play, FigureId id, SideId by, Custody how) {
  drop_everything(play, id);
  Figure& figure = play.edit(id);  // NOLINT(misc-const-correctness): it is changed below.
  figure.hold = {by};
  figure.taken_by |= only(by);
  figure.escaping = figure.fleeing = false;
  // C29: it moves off next turn.
  figure.turn.moved = 0_in;
  play.journal.add(ChangedHands{how == Custody::rounded_up ? Clause{"C29"} : Clause{"C25"}, by, id, how,
                                is_worth_a_banner(play, id)});
  if (play.unit(id).role != Role::child) return;
  const auto parent = parent_of(play, id);
  if (parent && play[*parent].is_alive() && !play[*parent].is_captive()) {
    take_captive(play, *parent, by, Custody::follows_child);
    play.measure().move([&] { bring_to(play, *parent, id); });
  }
}

void set_free(Play& play, FigureId id, SideId by) {
  Figure& figure = play.edit(id);
  const bool was_captive = figure.is_captive();
  figure.hold = is_combatant(play.unit(id).role) ? std::nullopt : std::optional{Hold{by, false}};
  figure.escaping = false;
  figure.halt();
  play.journal.add(ChangedHands{was_captive ? Clause{"C25"} : Clause{"C40"}, by, id,
                                was_captive ? Custody::freed : Custody::sheltered, is_worth_a_banner(play, id)});
}

void run_from_captors(Play& play, FigureId id) {
  const auto captor = play.nearest_to(id, captors_of(play, id));
  if (!captor) return;
  const int face = play.dice.roll_one(d6("escape_run", {}, Hope::neither));
  drive_off(play, {{id, play[*captor].at, play.tables().tasks.escape_run + Length::from_inches(face)}},
            Gesture::escapes, "C26");
}

void TryEscapes::run(Play& play) const {
  for (const Column& column : columns_of(play, side)) try_escapes(play, column);
  const auto strays = [&](FigureId id) {
    return is_livestock(play.unit(id).role) && !is_confined(play, id) && !is_guarded(play, id);
  };
  let_stray(play, side, those(play.commanded_by(side), strays));
}

void TryEscapes::by_hand(Play& play) const { play.then(AskEscorts{side}); }

bool AskEscorts::applies(const Situation& now) const { return !yet_to_check(now, *this).empty(); }

Sheet<Play> AskEscorts::sheet(const Situation& now) const {
  const TaskTable& table = now.tables().tasks;
  Sheet<Play> sheet{side,
                    fmt::format("Captives out of doors may escape if they were hurried, or are over {} to an escort. "
                                "With no escort within {} they run, and livestock strays.",
                                table.escorted, to_words(table.guard))};
  sheet.add_button({.verb = verb::end, .label = "All are safe", .clause = "C26", .main = true}, [](Play& /*play*/) {});
  sheet.add_form({.verb = verb::free, .label = "Check some", .clause = "C26"},
                 [now, step = *this](Form& form) { return ask_column(form, now, step); });
  return sheet;
}

}  // namespace grapeshot::morvalistan
