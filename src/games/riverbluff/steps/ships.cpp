#include "games/riverbluff/events/ships.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/play.hpp"

namespace grapeshot::riverbluff {
namespace {

/// R26: whoever is in the water where a hull comes to rest.
void push_aside(Play& play, VesselId id) {
  const Hull& hull = play[id].hull;
  const auto is_under = [&](FigureId figure) {
    const Base base = play[figure].base();
    return !play[figure].berth && within(base, {hull.centre, hull.length}, 0_in) && gap(hull, base) == 0_in;
  };
  PushedAside pushed{play.standing(is_under)};
  for (const FigureId figure : pushed.figures) {
    const Point from = play[figure].at;
    const Stride stride{figure, {{from, clear_of_hulls(play, figure, from).value_or(from)}}};
    arrive(play.terrain(), play.live, stride);
    pushed.moves.add(figure, stride.route);
  }
  if (!pushed.figures.empty()) play.journal.add(pushed);
}

SailCue move_along(Play& play, VesselId id, const std::vector<Hull>& course) {
  lay(play.fixed, play.live, id, course.back());
  return {id, poses_of(course)};
}

void settle(Play& play, const std::vector<SailCue>& moved) {
  if (play.at_real_table()) return;
  for (const SailCue& cue : moved) push_aside(play, cue.vessel);
  handle_things(play);
}

Manoeuvre manoeuvre_of(const Situation& now, const Course& course) {
  if (course.passage.course.size() == 1) return Manoeuvre::lies_still;
  if (now.is_boat(course.vessel)) return Manoeuvre::rows;
  if (course.passage.length == 0_in) return Manoeuvre::turns;
  return course.helm == Helm::astern ? Manoeuvre::backs_off : Manoeuvre::sails;
}

LinesTried try_lines(Play& play, VesselId id, bool friendly, const char* purpose, int needs) {
  play.edit(id).tried_lines = true;
  LinesTried tried{.side = play[id].side, .vessel = play.name(id), .needs = needs};
  if (friendly) return tried;
  tried.faces = play.dice.roll(Throw{purpose, tried.side}.needing(needs));
  tried.result = tried.faces.front() >= needs ? LinesResult::succeeds : LinesResult::fails;
  return tried;
}

SailCue shift(Play& play, const Shift& by) { return move_along(play, by.vessel, {play[by.vessel].hull, by.to}); }

void clear_lines(Play& play, VesselId id) {
  std::erase_if(play.live.grapples, [&](const Lines& lines) { return among(lines, id); });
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

void man_the_oars(Play& play, VesselId id) {
  FigureIds hands = play.hands(id);
  std::ranges::stable_sort(hands, {}, [&](FigureId hand) { return longest_weapon(play, hand).has_value(); });
  Length rowed;
  for (const FigureId hand : hands) {
    play.edit(hand).turn.rowed = rowed < play[id].headway.gone;
    rowed += play.tables().sailing.per_rower;
  }
}

void carry_out(Play& play, const Course& course) {
  const VesselId id = course.vessel;
  const Passage& passage = course.passage;
  Sailed sailed{.side = play[id].side,
                .vessel = play.name(id),
                .manoeuvre = manoeuvre_of(play, course),
                .length = passage.length,
                .turns = course.headway.turns - play[id].headway.turns,
                .collides = passage.collision.has_value(),
                .end = pose_of(passage.end())};
  for (const VesselId boat : tow_of(play, id)) {
    sailed.courses.push_back(move_along(play, boat, towed_course(play[boat].hull, passage)));
  }
  sailed.courses.push_back(move_along(play, id, passage.course));
  Vessel& vessel = play.edit(id);
  vessel.headway = course.headway;
  vessel.fouled = course.fouls || (vessel.fouled && passage.length == 0_in);
  if (play.is_boat(id)) man_the_oars(play, id);
  play.journal.add(sailed);
  settle(play, sailed.courses);
}

void carry_out(Play& play, const Grapple& grapple) {
  const bool needs_no_roll = grapple.friendly || !grapple.alongside;
  Grappled event{try_lines(play, grapple.vessel, needs_no_roll, "grapple", play.tables().grappling.needs),
                 play.name(grapple.target)};
  if (!grapple.alongside) event.result = LinesResult::no_room;
  if (event.works()) {
    event.courses.push_back(shift(play, *grapple.alongside));
    play.live.grapples.push_back({grapple.vessel, grapple.target});
  }
  play.journal.add(event);
  settle(play, event.courses);
}

void carry_out(Play& play, const Ungrapple& ungrapple) {
  const int needs = play.tables().grappling.ungrapple_needs;
  Ungrappled event{try_lines(play, ungrapple.vessel, ungrapple.friendly, "ungrapple", needs)};
  if (event.works()) {
    for (const Shift& by : ungrapple.parting) event.courses.push_back(shift(play, by));
    clear_lines(play, ungrapple.vessel);
  }
  play.journal.add(event);
  settle(play, event.courses);
}

void take_prizes(Play& play) {
  for (std::size_t i = 0; i < play.state.vessels.size(); ++i) {
    const VesselId id{i};
    const FigureIds aboard = play.aboard(id);
    if (aboard.empty() || play[id].condition != Condition::sound) continue;
    const SideId side = play[aboard.front()].side;
    const auto is_with_them = [&](FigureId figure) { return play[figure].side == side; };
    if (side == play[id].side || !std::ranges::all_of(aboard, is_with_them)) continue;
    play.edit(id).side = side;
    play.journal.add(Taken{side, play.name(id)});
  }
}

void Sink::run(Play& play) {
  for (const VesselId id : play.afloat()) {
    if (play[id].condition == Condition::sinking) sink(play, id);
  }
}

}  // namespace grapeshot::riverbluff
