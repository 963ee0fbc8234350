#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

// C43
constexpr Length alarm_at_home = 8_in;
constexpr Length home_ground = 3_in;
constexpr Length herding_reach = 8_in;

std::optional<FigureId> nearest_stranger(const Situation& now, FigureId herder) {
  return now.nearest_to(herder, now.standing([&](FigureId id) {
    return now.is_near(herder, id, herders_alarm) && now.is_armed(id) && now.people(now[id].side) != People::local &&
           !now[id].is_hidden();
  }));
}

// C32: toward the village, unless the enemy is nearer to it than he is.
std::optional<Point> refuge_for(const Situation& now, FigureId herder) {
  const auto stranger = nearest_stranger(now, herder);
  if (!stranger) return std::nullopt;
  const Point here = now[herder].at;
  const Point danger = now[*stranger].at;
  const auto home = now.fixed.file.forces[now.unit(herder).force.index()].home;
  if (home && distance(here, *home) > home_ground && distance(here, *home) < distance(danger, *home)) return home;
  if (home && distance(here, *home) <= home_ground && !now.is_near(herder, *stranger, alarm_at_home))
    return std::nullopt;
  return now.nearest_on_table(toward(here, danger, -open_move(now, herder)));
}

void drive_herd(Play& play, FigureId herder) {
  const auto refuge = refuge_for(play, herder);
  if (!refuge) return;
  const FigureIds herd = play.standing([&](FigureId id) {
    const Unit& unit = play.unit(id);
    return unit.force == play.unit(herder).force && (id == herder || is_livestock(unit.role)) && !play[id].hold &&
           play[id].is_up() && !play[id].berth && play.is_near(id, herder, herding_reach) && can_move(play, id);
  });
  if (!among(herd, herder)) return;
  March march = march_to(play, herd, {*refuge});
  march.goal.reset();
  carry_out(play, march, Gesture::is_driven, "C32");
}

}  // namespace

void MoveCountryFolk::run(Play& play) {
  play.live.active.reset();
  for (const FigureId id : play.standing([&](FigureId it) { return play[it].escaping && !play[it].turn.busy; })) {
    play.edit(id).escaping = play[id].is_up() && !captors_of(play, id).empty();
    if (play[id].escaping && !is_caught(play, id)) run_from_captors(play, id);
  }
  for (const FigureId herder :
       play.standing([&](FigureId id) { return play.unit(id).role == Role::herder && !play[id].hold; })) {
    drive_herd(play, herder);
  }
}

}  // namespace grapeshot::morvalistan
