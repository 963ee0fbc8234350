#include "games/riverbluff/events/figures.hpp"
#include "games/riverbluff/show/words.hpp"
#include "games/riverbluff/steps/play.hpp"

namespace grapeshot::riverbluff {
namespace {

Going going_of(const Situation& now, const Stride& stride) {
  const Figure& figure = now[stride.figure];
  if (stride.berth) return stride.berth->vessel == figure.vessel() ? Going::move : Going::board;
  if (!now.terrain().can_stand({stride.route.end(), figure.radius})) return Going::swim;
  return figure.berth ? Going::land : Going::move;
}

}  // namespace

void carry_out(Play& play, const March& march) {
  Moved moved{.clause = "R10", .side = play.state.acting, .going = march.goal.attacks ? Going::charge : Going::move};
  for (const Stride& stride : march.strides) {
    const Going going = going_of(play, stride);
    take_stride(play, play.live, stride);
    if (!stride.route.goes_anywhere()) continue;
    if (going != Going::move) moved.going = going;
    if (going == Going::board) moved.vessel = play.name(stride.berth->vessel);
    moved.halved = moved.halved || stride.route.hindered || going == Going::swim || play.load_of(stride.figure);
    moved.figures.push_back(stride.figure);
    moved.moves.add(stride.figure, stride.route);
  }
  moved.length = moved.moves.farthest();
  if (moved.halved) moved.clause = "R11";
  if (moved.going == Going::board || moved.going == Going::land) moved.clause = "R12";
  play.journal.add(moved);
  handle_things(play);
}

void take_off(Play& play, FigureId id, std::string_view cause) {
  if (const auto load = play.load_of(id)) play.live.stowage[*load] = play[id].berth;
  play.drop_load(id);
  play.edit(id).removed = true;
  play.journal.lose(play[id].side, unit_words(play.profile(id)), cause, play[id].at);
  if (unbeaten_sides(play).size() < 2) play.live.progress.ending = Ending::sides_beaten;
}

void remove_killed(Play& play, Clause clause) {
  const FigureIds killed = play.standing([&](FigureId id) { return play[id].killed_by.has_value(); });
  if (killed.empty()) return;
  for (const SideId side : play.state.initiative) {
    const FigureIds own = those(killed, [&](FigureId id) { return play[id].side == side; });
    if (!own.empty()) play.journal.add(Killed{clause, side, own, roll_call(play, own)});
  }
  for (const FigureId id : killed) take_off(play, id, words_for(play[id].cause));
}

}  // namespace grapeshot::riverbluff
