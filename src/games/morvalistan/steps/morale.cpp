#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

void give_ground(Play& play, const FigureIds& figures, Gesture how) {
  if (figures.empty()) return;
  // C44: the way that they run would point to a hidden enemy.
  const FigureIds enemies =
      those(play.enemies_of(play[figures.front()].side), [&](FigureId id) { return !play[id].is_hidden(); });
  std::vector<Shove> shoves;
  for (const FigureId id : figures) {
    if (const auto enemy = play.nearest_to(id, enemies)) shoves.push_back({id, play[*enemy].at, open_move(play, id)});
  }
  drive_off(play, shoves, how, "C14");
}

void try_rallying(Play& play, const FigureIds& figures) {
  const SideId side = play[figures.front()].side;
  const Check rally = roll_against(d6("rally", side), play.tables().morale.rallies_on, play.dice);
  play.journal.add(RallyTried{party_of(figures), side, rally.needs, rally.face, rally.passed()});
  for (const FigureId id : figures) play.edit(id).fleeing = !rally.passed();
}

void test_nerve(Play& play, RowId row, const FigureIds& members) {
  const SideId side = play[members.front()].side;
  if (play.unit(members.front()).is(Trait::obstinate)) {
    play.journal.add(StoodFirm{party_of(members), side});
    return;
  }
  if (play.at_real_table()) {
    play.then(AskMorale{row});
  } else {
    roll_for_nerve(play, members, test_for(play, row, members));
  }
}

}  // namespace

FigureIds those_left_of(const Situation& now, RowId row) {
  return now.standing([&](FigureId id) { return now[id].row == row && now.is_armed(id) && !now[id].is_hidden(); });
}

MoraleTest test_for(const Situation& now, RowId row, const FigureIds& members) {
  const SideId side = now[members.front()].side;
  MoraleTest test{.status = now.unit(members.front()).status};
  test.lost = static_cast<int>(
      std::ranges::count_if(now.state.figures, [&](const Figure& it) { return it.row == row && is_lost(it); }));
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
  play.journal.add(MoraleTested{party_of(members), side, result.faces, result.modifier, result.nerve});
  if (result.nerve == Nerve::holds) return;
  for (const FigureId id : members) play.edit(id).fleeing = result.nerve == Nerve::flees;
  give_ground(play, members, result.nerve == Nerve::flees ? Gesture::flees : Gesture::falls_back);
}

void keep_fleeing(Play& play, SideId side) {
  give_ground(play,
              play.standing([&](FigureId id) { return play[id].side == side && play[id].fleeing && play[id].is_up(); }),
              Gesture::flees);
}

void TestMorale::run(Play& play) {
  const std::vector<RowId> shaken = std::exchange(play.live.shaken, {});
  std::vector<RowId> rows = shaken;
  for (const Figure& figure : play.state.figures) {
    if (figure.fleeing && figure.stands() && !among(rows, figure.row)) rows.push_back(figure.row);
  }
  for (const RowId row : rows) {
    const FigureIds fleeing = play.standing([&](FigureId id) { return play[id].row == row && play[id].fleeing; });
    if (!fleeing.empty()) {
      try_rallying(play, fleeing);
    } else if (const FigureIds members = those_left_of(play, row); !members.empty()) {
      test_nerve(play, row, members);
    }
  }
}

}  // namespace grapeshot::morvalistan
