#include "games/morvalistan/steps/forms.hpp"

namespace grapeshot::morvalistan {
namespace {

void give_ground(Play& play, const FigureIds& figures, Gesture how) {
  if (figures.empty()) return;
  // C44: the way that they run would point to a hidden enemy.
  const FigureIds enemies = play.not_hidden(play.enemies_of(play[figures.front()].side));
  std::vector<ForcedMove> moves;
  for (const FigureId id : figures) {
    if (const auto enemy = play.nearest_to(id, enemies)) moves.push_back({id, play[*enemy].at, open_move(play, id)});
  }
  drive_off(play, moves, how, "C14");
}

void try_rallying(Play& play, const FigureIds& figures) {
  const SideId side = play[figures.front()].side;
  const Check rally = roll_against(d6("rally", side), play.tables().morale.rallies_on, play.dice);
  play.journal.add(RallyTried{party_of(figures), side, rally.needs, rally.face, rally.passed()});
  for (const FigureId id : figures) play.edit(id).fleeing = !rally.passed();
}

/// Hidden figures neither test nor steady others, since the log would give them away.
FigureIds those_left_of(const Situation& now, RowId row) {
  return now.standing([&](FigureId id) { return now[id].row == row && now.is_armed(id) && !now[id].is_hidden(); });
}

MoraleTest test_for(const Situation& now, const FigureIds& members) {
  const SideId side = now[members.front()].side;
  const RowId row = now[members.front()].row;
  MoraleTest test{.status = now.unit(members.front()).status};
  test.lost = static_cast<int>(
      std::ranges::count_if(now.state.figures, [&](const Figure& it) { return it.row == row && it.is_lost(); }));
  for (const FigureId id :
       now.standing([&](FigureId it) { return now[it].side == side && now.is_armed(it) && !now[it].fleeing; })) {
    const auto is_by = [&](FigureId member) { return now.is_near(id, member, now.tables().morale.reach); };
    if (now[id].is_hidden() || std::ranges::none_of(members, is_by)) continue;
    const Unit& unit = now.unit(id);
    test.led = test.led || unit.rank >= Rank::leader;
    test.professional = test.professional || unit.is(Trait::professional);
    test.ruthless = test.ruthless || unit.is(Trait::ruthless);
  }
  return test;
}

void roll_for_nerve(Play& play, const FigureIds& members, const MoraleTest& test) {
  const SideId side = play[members.front()].side;
  const MoraleResult result = resolve_morale(play.tables().morale, test, side, play.dice);
  play.journal.add(MoraleTested{party_of(members), side, play.tables().morale.holds_on, result.faces,
                                result.modifiers.total(), result.modifiers, result.nerve});
  if (result.nerve == Nerve::holds) return;
  for (const FigureId id : members) play.edit(id).fleeing = result.nerve == Nerve::flees;
  give_ground(play, members, result.nerve == Nerve::flees ? Gesture::flees : Gesture::falls_back);
}

}  // namespace

void keep_fleeing(Play& play, SideId side) {
  give_ground(play,
              play.standing([&](FigureId id) { return play[id].side == side && play[id].fleeing && play[id].is_up(); }),
              Gesture::flees);
}

void TestMorale::run(Play& play) {
  std::vector<RowId> rows = std::exchange(play.live.shaken, {});
  for (const Figure& figure : play.state.figures) {
    if (figure.fleeing && figure.stands() && !among(rows, figure.row)) rows.push_back(figure.row);
  }
  for (const RowId row : rows) {
    const FigureIds fleeing = play.standing([&](FigureId id) { return play[id].row == row && play[id].fleeing; });
    if (!fleeing.empty()) {
      try_rallying(play, fleeing);
      continue;
    }
    const FigureIds members = those_left_of(play, row);
    if (members.empty()) continue;
    if (play.unit(members.front()).is(Trait::obstinate)) {
      play.journal.add(StoodFirm{party_of(members), play[members.front()].side});
    } else {
      find_out(play, TestRow{row});
    }
  }
}

bool TestRow::applies(const Situation& now) const { return !those_left_of(now, row).empty(); }

void TestRow::run(Play& play) const {
  const FigureIds members = those_left_of(play, row);
  roll_for_nerve(play, members, test_for(play, members));
}

Sheet<Play> TestRow::sheet(const Situation& now) const {
  const FigureIds members = those_left_of(now, row);
  const std::string text = fmt::format("Morale for {}.", party_in_words(now, members));
  return question<Play>(now[members.front()].side, text, "C14", [now, members](Form& form) {
    // At a real table anybody might be near, so this begins with every help that the faction could give.
    MoraleTest test = test_for(now, members);
    const Unit& own = now.unit(members.front());
    const std::string near = " within " + to_words(now.tables().morale.reach);
    test.led = test.led && (own.rank >= Rank::leader || form.tick("led", "A leader or named character" + near));
    test.professional =
        test.professional && (own.is(Trait::professional) || form.tick("professional", "A professional" + near));
    test.ruthless = test.ruthless && (own.is(Trait::ruthless) || form.tick("ruthless", "Somebody ruthless" + near));
    return [members, test](Play& play) { roll_for_nerve(play, members, test); };
  });
}

}  // namespace grapeshot::morvalistan
