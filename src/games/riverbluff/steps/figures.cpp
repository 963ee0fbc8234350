#include "games/riverbluff/events/figures.hpp"
#include "games/riverbluff/measure/pairing.hpp"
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

void pick_up(Play& play, std::size_t thing) {
  const Base place{play.where_lies(thing), 0_in};
  const FigureIds takers = play.standing([&](FigureId id) {
    const Figure& figure = play[id];
    if (!within(figure.base(), place, arms_reach) || play.errand_for(figure.side, thing) == nullptr) return false;
    const bool can_handle = !play.profile(id).mounted && !(play.is_cart(thing) && (figure.berth || figure.swimming));
    return can_handle && !play.load_of(id) && !play.is_engaged(id);
  });
  if (takers.empty()) return;
  const FigureId taker = std::ranges::min(takers, {}, [&](FigureId id) {
    return std::pair{play.profile(id).leader, squared_distance(play[id].at, place.centre)};
  });
  play.live.progress.things[thing].bearer = taker;
  play.live.stowage[thing].reset();
  play.journal.add(PickedUp{play[taker].side, taker, play.fixed.file.things[thing].name});
}

/// R29: loot aboard has reached the table's edge when its vessel has.
Base foremost_of(const Situation& now, FigureId bearer, std::size_t thing) {
  const Figure& figure = now[bearer];
  if (!figure.berth || now.errand_for(figure.side, thing)->area) return figure.base();
  for (const Point corner : outline(now[figure.berth->vessel].hull)) {
    if (objective_met(now.fixed.file, thing, figure.side, {corner, 0_in})) return {corner, 0_in};
  }
  return figure.base();
}

void strike(Play& play, FigureId victim, const Fighter& fighter, SideId by) {
  const Parry parry = roll_parry(play.tables().melee, fighter, play.dice);
  if (fighter.parries) {
    play.journal.add(Parried{play[victim].side, victim, play.tables().melee.parries_on, parry.face, parry.holds});
  }
  if (parry.holds) return;
  play.edit(victim).killed_by = by;
  remove_killed(play, "R21");
}

}  // namespace

void fight(Play& play, const Bout& bout) {
  const MeleeTable& table = play.tables().melee;
  Fought fought{bout.many, bout.one, roll_call(play, bout.many), play[bout.many.front()].side, play[bout.one].side};
  std::vector<int> scores;
  for (const FigureId id : bout.many) {
    const Stroke stroke = roll_stroke(table, fighter_of(play, id, {bout.one}), play.dice);
    std::ranges::copy(stroke.faces, std::back_inserter(fought.many_faces));
    scores.push_back(stroke.score);
  }
  const Fighter one = fighter_of(play, bout.one, bout.many);
  const Stroke stroke = roll_stroke(table, one, play.dice);
  fought.one_faces = stroke.faces;
  fought.one_score = stroke.score;
  fought.many_score = std::ranges::max(scores);
  fought.loser = loser_of(fought.many_score, fought.one_score);
  play.journal.add(fought);

  if (fought.loser == Loser::b) strike(play, bout.one, one, fought.many_side);
  if (fought.loser != Loser::a) return;
  const FigureId lowest = bout.many[static_cast<std::size_t>(std::ranges::min_element(scores) - scores.begin())];
  strike(play, lowest, fighter_of(play, lowest, {bout.one}), fought.one_side);
}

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

void handle_things(Play& play) {
  if (play.at_real_table()) return;
  Progress& progress = play.live.progress;
  for (std::size_t thing = 0; thing < progress.things.size(); ++thing) {
    if (progress.things[thing].lies_free()) pick_up(play, thing);
    const auto bearer = progress.things[thing].bearer;
    if (!bearer) continue;
    try_carrying_off(play.fixed.file, progress, thing, play[*bearer].side, foremost_of(play, *bearer, thing),
                     play.journal);
  }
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

void Melee::run(Play& play) {
  if (play.state.progress.ending) return;
  play.live.phase = Phase::melee;
  for (const Bout& bout : bouts_of(play)) fight(play, bout);
}

}  // namespace grapeshot::riverbluff
