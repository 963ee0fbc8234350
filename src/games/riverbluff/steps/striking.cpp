// R31: a crew that is outnumbered on its own deck may give up the ship.
#include "games/riverbluff/events.hpp"
#include "games/riverbluff/steps/steps.hpp"

namespace grapeshot::riverbluff {
namespace {

void test_colours(Play& play, VesselId id) {
  const FigureIds aboard = play.aboard(id);
  const SideId side = play[id].side;
  const auto count_of = [&](SideId any) {
    return static_cast<int>(
        std::ranges::count_if(aboard, [&](FigureId it) { return play.are_friends(play[it].side, any); }));
  };
  const SideId captor = std::ranges::max(play.state.initiative, {}, [&](SideId any) {
    return std::pair{count_of(any), std::ranges::count(aboard, any, [&](FigureId it) { return play[it].side; })};
  });
  const auto leads_them = [&](FigureId it) { return play.are_friends(play[it].side, side) && play.profile(it).leader; };
  const Boarded deck{count_of(side), count_of(captor), std::ranges::any_of(aboard, leads_them)};
  if (!deck.must_test()) return;

  const ColoursRoll roll = roll_for_colours(play.tables().striking, deck, side, play.dice);
  play.journal.add(ColoursTested{side, play.name(id), deck.hands, deck.boarders, roll.needs, roll.modifiers, roll.face,
                                 roll.holds()});
  if (roll.holds()) return;
  const Struck struck{captor, play.name(id), play.crew_of(id)};
  play.journal.add(struck);
  have_taken_off(play, Struck::clause, struck.prisoners);
  for (const FigureId prisoner : struck.prisoners) {
    play.edit(prisoner).killed_by = captor;
    remove_figure(play, prisoner, "surrender");
  }
}

}  // namespace

void TestColours::run(Play& play) {
  for (const VesselId id : play.afloat()) {
    if (!play.state.progress.ending && !play.is_boat(id) && play[id].condition == Condition::sound)
      test_colours(play, id);
  }
}

}  // namespace grapeshot::riverbluff
