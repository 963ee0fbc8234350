#include "games/muskets/events.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

Going going_of(const Figure& figure, const Trip& trip) {
  if (trip.path.size() == 1) return Going::stands;
  if (figure.condition.suppressed) return Going::retreats;
  if (trip.berth) return Going::boards;
  if (figure.berth) return Going::lands;
  return figure.mounted ? Going::rides : Going::walks;
}

Clause clause_of(Going going, bool fast) {
  if (going == Going::retreats) return "M14";
  return fast ? Clause{"M10"} : Clause{"M3"};
}

// T14, T15, M22
void handle_things(Play& play, FigureId id) {
  const Setup& setup = play.fixed.file;
  const Figure& figure = play[id];
  for (std::size_t i = 0; i < setup.things.size() && !play.load_of(id) && !figure.condition.wounded; ++i) {
    Thing& thing = play.live.progress.things[i];
    if (thing.lies_free() && within(figure.base(), {thing.at, 0_in}, arms_reach) &&
        !play.terrain().walled_apart(figure.at, thing.at) && setup.carry_objective(figure.side, i) != nullptr) {
      thing.bearer = id;
      play.journal.add(PickedUp{figure.side, id, setup.things[i].name});
    }
  }
  if (const auto load = play.load_of(id)) {
    try_carrying_off(setup, play.live.progress, *load, figure.side, figure.base(), play.journal);
  }
}

void arrive(Play& play, const FigureIds& movers) {
  for (const FigureId id : movers) handle_things(play, id);
  if (!play.state.progress.ending) draw_reactions(play, movers);
}

}  // namespace

Faces throw_for_turn(Play& play) {
  Faces faces = throw_two("turn", play.active(), Hope::neither, play.dice);
  play.live.doubled = is_double(faces);
  return faces;
}

void Move::run(Play& play) const {
  const Figure& figure = play[trip.figure];
  const Going going = going_of(figure, trip);
  const Faces faces = throw_for_turn(play);
  make(play.tables(), play.live, trip);
  Movement moves;
  moves.add(trip.figure, {trip.path, trip.length});
  play.journal.add(Moved{clause_of(going, figure.fast), figure.side, trip.figure, going, std::move(moves), trip.length,
                         figure.fast, faces, play.state.doubled});
  arrive(play, {trip.figure});
}

void Row::run(Play& play) const {
  const Faces faces = throw_for_turn(play);
  const bool fast = is_fast(play.tables(), voyage.length);
  make(play.tables(), play.live, voyage);
  play.journal.add(Rowed{clause_of(Going::rides, fast),
                         play.active(),
                         play.name(voyage.boat),
                         voyage.course.back().at,
                         voyage.length,
                         fast,
                         faces,
                         play.state.doubled,
                         {voyage.boat, voyage.course}});
  arrive(play, play.aboard(voyage.boat));
}

}  // namespace grapeshot::muskets
