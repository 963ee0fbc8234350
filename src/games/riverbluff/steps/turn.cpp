#include "games/riverbluff/events/ships.hpp"
#include "games/riverbluff/steps/play.hpp"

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

}  // namespace

void BeginGame::run(Play& play) {
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(BeginTurn{});
}

void BeginTurn::run(Play& play) {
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
  play.then(EndTurn{});
}

void TakeUp::run(Play& play) const {
  play.live.phase = phase;
  play.live.acting = side;
  for (Vessel& vessel : play.live.vessels) vessel.tried_lines = false;
  play.then(Orders{});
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

}  // namespace grapeshot::riverbluff
