#include <fmt/core.h>

#include <map>

#include "games/riverbluff/events.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/steps.hpp"
#include "scenario/real_table.hpp"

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

void pick_up(Play& play, std::size_t thing) {
  const Base place{play.where_lies(thing), 0_in};
  const FigureIds takers = play.standing([&](FigureId id) {
    const Figure& figure = play[id];
    if (!within(figure.base(), place, arms_reach) || !play.fixed.file.wants(figure.side, thing)) return false;
    const bool can_handle = !play.profile(id).mounted && (!play.is_cart(thing) || figure.is_ashore());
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
Base leading_edge_of(const Situation& now, FigureId bearer, std::size_t thing) {
  const Figure& figure = now[bearer];
  const Objective* carry = now.fixed.file.carry_objective(figure.side, thing);
  if (!figure.berth || carry == nullptr || carry->area) return figure.base();
  for (const Point corner : outline(now[figure.berth->vessel].hull)) {
    if (objective_met(now.fixed.file, thing, figure.side, {corner, 0_in})) return {corner, 0_in};
  }
  return figure.base();
}

}  // namespace

SailCue move_along(Play& play, VesselId id, const std::vector<Hull>& course) {
  place_vessel(play.fixed, play.live, id, course.back());
  return {id, poses_of(course)};
}

void settle(Play& play, const std::vector<SailCue>& moved) {
  play.measure().move([&] {
    for (const SailCue& cue : moved) push_aside(play, cue.vessel);
  });
  handle_things(play);
}

void clear_lines(Play& play, VesselId id) {
  std::erase_if(play.live.grapples, [&](const Lines& lines) { return among(lines, id); });
}

namespace {

void pick_up_and_carry_off(Play& play) {
  Progress& progress = play.live.progress;
  for (std::size_t thing = 0; thing < progress.things.size(); ++thing) {
    if (progress.things[thing].lies_free()) pick_up(play, thing);
    const auto bearer = progress.things[thing].bearer;
    if (!bearer) continue;
    try_carrying_off(play.fixed.file, progress, thing, play[*bearer].side, leading_edge_of(play, *bearer, thing),
                     play.journal);
  }
}

}  // namespace

void handle_things(Play& play) {
  play.measure().move([&] { pick_up_and_carry_off(play); });
}

void remove_figure(Play& play, FigureId id, std::string_view cause) {
  if (const auto load = play.load_of(id)) play.live.stowage[*load] = play[id].berth;
  play.drop_load(id);
  play.edit(id).removed = true;
  play.journal.lose(play[id].side, unit_words(play.profile(id)), cause, play[id].at);
  if (play.fixed.file.lineup.teams.count(unbeaten_sides(play)) < 2) play.live.progress.ending = Ending::sides_beaten;
}

void have_taken_off(Play& play, Clause clause, const FigureIds& figures) {
  const auto tell_players = [&] {
    std::map<std::pair<CrewId, std::string>, FigureIds> parties;
    for (const FigureId id : figures) parties[{play.profile(id).crew, place_in_words(play, id)}].push_back(id);
    for (const auto& [whose, party] : parties) {
      instruct(play.journal, clause, play[party.front()].side,
               fmt::format("From {} {}, take off {}.", play.fixed.file.crews[whose.first.index()].name, whose.second,
                           figures_by_arms(play, party)));
    }
  };
  play.measure().move([] {}, tell_players);
}

void remove_killed(Play& play, Clause clause) {
  const FigureIds killed = play.standing([&](FigureId id) { return play[id].killed_by.has_value(); });
  if (killed.empty()) return;
  for (const SideId side : play.state.initiative) {
    const FigureIds own = those(killed, [&](FigureId id) { return play[id].side == side; });
    if (!own.empty()) play.journal.add(Killed{clause, side, own});
  }
  have_taken_off(play, clause, killed);
  for (const FigureId id : killed) remove_figure(play, id, words_for(play[id].cause));
}

}  // namespace grapeshot::riverbluff
