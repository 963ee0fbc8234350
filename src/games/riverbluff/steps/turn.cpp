#include "games/riverbluff/events.hpp"
#include "games/riverbluff/steps/steps.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::riverbluff {
namespace {

/// R2: highest first. Those who tie roll again among themselves.
SideIds roll_initiative(Play& play, const SideIds& sides) {
  if (sides.size() < 2) return sides;
  InitiativeRolled rolled{sides};
  for (const SideId side : sides) rolled.faces.push_back(play.dice.roll_one({"initiative", side}));
  play.journal.add(rolled);
  SideIds order;
  for (int face = die_sides; face > 0; --face) {
    SideIds level;
    for (std::size_t i = 0; i < sides.size(); ++i) {
      if (rolled.faces[i] == face) level.push_back(sides[i]);
    }
    std::ranges::copy(roll_initiative(play, level), std::back_inserter(order));
  }
  return order;
}

/// R12: a vessel goes to the side that alone has figures aboard, or to the first of a team that has.
void take_prizes(Play& play) {
  for (const VesselId id : play.vessels_where([&](VesselId it) { return play[it].condition == Condition::sound; })) {
    const FigureIds aboard = play.aboard(id);
    if (aboard.empty()) continue;
    const SideId side = play[aboard.front()].side;
    const auto is_with_them = [&](FigureId figure) { return play.are_friends(play[figure].side, side); };
    const auto is_its_own = [&](FigureId figure) { return play[figure].side == play[id].side; };
    if (std::ranges::any_of(aboard, is_its_own) || !std::ranges::all_of(aboard, is_with_them)) continue;
    play.edit(id).side = side;
    play.journal.add(Taken{side, play.name(id)});
  }
}

void sink(Play& play, VesselId id) {
  const Sank sank{play[id].side, play.name(id), play.aboard(id), id};
  for (const FigureId figure : sank.swimmers) arrive(play.terrain(), play.live, {figure, {{play[figure].at}}});
  for (std::size_t thing = 0; thing < play.state.stowage.size(); ++thing) {
    if (!play.state.stowage[thing] || play.state.stowage[thing]->vessel != id) continue;
    play.live.progress.things[thing].at = play.where_lies(thing);
    play.live.stowage[thing].reset();
  }
  play.edit(id).condition = Condition::sunk;
  clear_lines(play, id);
  play.journal.add(sank);
}

}  // namespace

void BeginGame::run(Play& play) {
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(BeginTurn{});
}

void BeginGame::by_hand(Play& play) {
  const Situation at_start{{play.fixed, play.fixed.start, play.seats}};
  for (const VesselId battery : play.vessels_where([&](VesselId id) { return play.is_battery(id); })) {
    for (const FigureId gunner : at_start.aboard(battery)) play.edit(gunner).serves = battery;
  }
  run(play);
}

void BeginTurn::run(Play& play) {
  if (play.state.progress.ending) {
    play.then(EndTurn{});
    return;
  }
  play.live.phase = Phase::initiative;
  for (Figure& figure : play.live.figures) figure.turn = {};
  for (Vessel& vessel : play.live.vessels) vessel.headway = {};
  take_prizes(play);
  const SideIds order = roll_initiative(play, unbeaten_sides(play));
  play.live.initiative = order;
  play.journal.add(InitiativeWon{order.front(), {order.begin() + 1, order.end()}});

  for (const Phase phase : {Phase::ungrapple, Phase::move_ships, Phase::grapple, Phase::move_figures, Phase::firing}) {
    for (const SideId side : order) play.then(TakeUp{phase, side});
    if (phase == Phase::move_figures) play.then(Sink{});
  }
  play.then(CountLosses{});
  play.then(Melee{});
  play.then(TestColours{});
  play.then(EndTurn{});
}

void TakeUp::run(Play& play) const {
  play.live.phase = phase;
  play.live.acting = side;
  for (Vessel& vessel : play.live.vessels) vessel.tried_lines = false;
  play.then(Orders{});
}

void Sink::run(Play& play) {
  for (const VesselId id : play.afloat()) {
    if (play[id].condition == Condition::sinking) sink(play, id);
  }
}

void EndTurn::run(Play& play) {
  Progress& progress = play.live.progress;
  if (!progress.ending) {
    end_round(play.fixed.file, progress, census_of(play), play.journal);
  } else if (progress.ending == Ending::sides_beaten) {
    pay_for_areas(play.fixed.file, progress, census_of(play), play.journal);
  }
  if (!progress.ending) {
    play.then(BeginTurn{});
    return;
  }
  // R24: there is no next turn to wait for.
  take_prizes(play);
  handle_things(play);
  announce(outcome_of(play.fixed.file, progress, census_of(play)), play.journal);
}

Sheet<Play> EndTurn::sheet(const Situation& now) {
  const auto ending = now.state.progress.ending;
  if (!ending) return holders_sheet<Play>(now, Ends::round, EndTurn{});
  return holders_sheet<Play>(now, ending == Ending::sides_beaten ? Ends::both : Ends::game, EndTurn{});
}

}  // namespace grapeshot::riverbluff
