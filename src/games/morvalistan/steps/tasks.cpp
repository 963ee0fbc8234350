#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

/// C37: most tasks take a whole turn.
bool has_had_all_turn(const Figure& figure) { return figure.length_moved() == 0_in; }

FigureIds set_to(const Situation& now, Work work) {
  return now.standing([&](FigureId id) { return now[id].task && now[id].task->work == work; });
}

void stop_what_cannot_go_on(Play& play) {
  for (const FigureId id :
       play.standing([&](FigureId it) { return play[it].task && play[it].task->work != Work::heal; })) {
    if (!can_work(play, id, *play[id].task)) play.edit(id).task.reset();
  }
}

// C16: the patient named, and then the worst hurt of the others within reach.
void heal(Play& play, FigureId healer) {
  const FigureId named{play[healer].task->object};
  const SideId side = play[healer].side;
  play.edit(healer).task.reset();
  FigureIds patients = play.standing([&](FigureId id) {
    const auto is_at_hand = [&] {
      return can_get_at(play, healer, id) && (id == named || play.allied(play[id].commander(), side));
    };
    return play.measure().fact(is_at_hand, among(play[healer].turn.patients, id)) && is_patient_of(play, id, side);
  });
  std::ranges::stable_sort(patients, std::greater{},
                           [&](FigureId id) { return std::pair{id == named, play[id].health}; });
  patients.resize(std::min<std::size_t>(patients.size(), play.tables().wounds.attempts));
  for (const FigureId patient : patients) {
    reveal(play, patient);
    const Health before = play[patient].health;
    const HealResult result = roll_healing(play.tables().wounds, before, side, play.dice);
    play.journal.add(Treated{side, healer, patient, needs_to_heal(play.tables().wounds, before), result.face,
                             result.left != before, result.left});
    if (result.left != before) restore_to(play, patient, result.left);
    play.edit(patient).past_help = result.left == Health::dead;
  }
}

// C23
void cut_wood(Play& play, SideId side) {
  for (const FigureIds& all : cutting_parties(play, side)) {
    const FigureIds party = those(all, [&](FigureId id) { return has_had_all_turn(play[id]); });
    if (party.empty()) continue;
    const int cutters = static_cast<int>(party.size());
    const int pressed =
        static_cast<int>(std::ranges::count_if(party, [&](FigureId id) { return play[id].is_captive(); }));
    const int loads = loads_cut(play.tables().tasks, cutters - pressed, pressed);
    const Point middle = play.middle_of(party);
    const FigureId stacker =
        std::ranges::min(party, {}, [&](FigureId id) { return squared_distance(play[id].at, middle); });
    play.live.items.insert(play.live.items.end(), loads, Item{ItemKind::wood, play[stacker].at});
    play.journal.add(WoodCut{side, cutters, loads});
  }
}

bool attempt(Play& play, FigureId id, Attempt what, const std::string& object, int needs) {
  const SideId side = play[id].side;
  const Check check = roll_against(d6(name_of(what), side), needs, play.dice);
  play.journal.add(Attempted{what == Attempt::prise ? Clause{"C27"} : Clause{"C30"}, side, id, what, object, needs,
                             check.face, check.passed()});
  return check.passed();
}

// C27
void prise(Play& play, FigureId id) {
  const ItemId idol{play[id].task->object};
  const ItemIds jewels = jewels_in(play, idol);
  if (jewels.empty() || !attempt(play, id, Attempt::prise, play.name(idol), play.tables().tasks.prises_on)) return;
  Item& jewel = play.edit(jewels.front());
  jewel.set_in.reset();
  jewel.bearer = id;
  jewel.disturbed = true;
}

// C30
void set_fire(Play& play, FigureId id) {
  const BuildingId building{play[id].task->object};
  if (!attempt(play, id, Attempt::set_fire, play.plan(building).name, needs_to_light(play, id))) return;
  ++play.edit(building).fires;
  play.edit(building).lit_on = play.turn();
  play.edit(building).harmed_by = play[id].side;
}

// C22
void hold_ritual(Play& play, FigureId priest) {
  const FigureId victim = play.fixed.sacrifice->victim;
  const SideId side = play[priest].side;
  const int left = play.fixed.file.sacrifice->turns - ++play.live.ritual.turns;
  play.journal.add(RitualStands{side, left > 0 ? Rite::goes_on : Rite::completed, victim, left});
  if (left > 0) return;
  play.live.ritual = {.completed_on = play.turn()};
  play.edit(victim).past_help = true;
  suffer(play, victim, Health::dead, {.cause = "sacrifice", .side = side});
}

}  // namespace

void check_ritual(Play& play) {
  if (play.state.ritual.turns == 0) return;
  const FigureId priest = play.fixed.sacrifice.value().priest;
  const Task ritual{Work::ritual};
  if (play[priest].task == ritual && can_work(play, priest, ritual)) return;
  if (play[priest].task == ritual) play.edit(priest).task.reset();
  play.live.ritual.turns = 0;
  play.journal.add(RitualStands{play[priest].side, Rite::interrupted, play.fixed.sacrifice->victim});
}

void DoTasks::run(Play& play) {
  stop_what_cannot_go_on(play);
  check_ritual(play);
  for (const FigureId healer : set_to(play, Work::heal)) heal(play, healer);
  for (const SideId side : play.state.order) cut_wood(play, side);
  for (const auto& [work, perform] :
       {std::pair{Work::prise, &prise}, std::pair{Work::set_fire, &set_fire}, std::pair{Work::ritual, &hold_ritual}}) {
    for (const FigureId id : set_to(play, work)) {
      if (has_had_all_turn(play[id])) perform(play, id);
    }
  }
  stop_what_cannot_go_on(play);
}

}  // namespace grapeshot::morvalistan
