#include "games/morvalistan/steps/forms.hpp"

namespace grapeshot::morvalistan {
namespace {

// C43
constexpr Length herders_alarm = 18_in;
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

FigureIds free_herders(const Situation& now) {
  return now.standing([&](FigureId id) { return now.unit(id).role == Role::herder && !now[id].hold; });
}

/// Those who broke away this turn have had their run already.
FigureIds escapers(const Situation& now) {
  return now.standing([&](FigureId id) { return now[id].escaping && !now[id].turn.busy; });
}

}  // namespace

void MoveCountryFolk::run(Play& play) {
  play.live.active.reset();
  MoveEscapers::run(play);
  for (const FigureId herder : free_herders(play)) drive_herd(play, herder);
}

void MoveCountryFolk::by_hand(Play& play) {
  play.live.active.reset();
  if (std::ranges::any_of(free_herders(play), [&](FigureId id) { return play[id].is_up(); })) {
    instruct(play.journal, "C32", std::nullopt,
             fmt::format("A herder with an armed stranger within {} drives the herd toward its village, or else away.",
                         to_words(herders_alarm)));
  }
  play.then(MoveEscapers{});
}

void MoveEscapers::run(Play& play) {
  for (const FigureId id : escapers(play)) {
    play.edit(id).escaping = play[id].is_up() && !captors_of(play, id).empty();
    if (play[id].escaping && !is_caught(play, id)) run_from_captors(play, id);
  }
}

Sheet<Play> MoveEscapers::sheet(const Situation& now) {
  return question<Play>(now.state.order.front(), "Those who have escaped run on.", "C26", [now](Form& form) {
    const FigureIds all = escapers(now);
    const FigureIds up = those(all, [&](FigureId id) { return now[id].is_up(); });
    const FigureIds chased = ask_figures(
        form, now, "who", fmt::format("Who still has a captor within {}?", to_words(pursuit)), up, any_number, up);
    return [all, chased](Play& play) {
      for (const FigureId id : all) play.edit(id).escaping = among(chased, id);
      for (const FigureId id : chased) run_from_captors(play, id);
    };
  });
}

}  // namespace grapeshot::morvalistan
