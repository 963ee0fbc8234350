#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/fighting.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "table/forced_moves.hpp"

namespace grapeshot::ashore {
namespace {

int losses_among(const Situation& now, const FigureIds& figures) {
  return static_cast<int>(std::ranges::count_if(figures, [&](FigureId id) {
    const Status status = now[id].status;
    return status == Status::dead || status == Status::out || status == Status::abandoned ||
           among(now.state.melee.driven_back, id);
  }));
}

Faces roll_run(Play& play, CrewId crew, int dice) {
  return play.dice.roll({"run", play[crew].side, dice, die_sides, Hope::neither});
}

/// Results 3 and 4: a D6 says how many dogs hold, or how many run.
void scatter(Play& play, CrewId crew, Nerve nerve) {
  FigureIds dogs = play.dogs(crew);
  if (dogs.empty()) return;
  const bool counts_holders = nerve == Nerve::few_hold;
  const int face =
      play.dice.roll_one({"how_many", play[crew].side, 1, die_sides, counts_holders ? Hope::high : Hope::low});
  const auto counted = std::min<std::ptrdiff_t>(face, std::ssize(dogs));
  if (counts_holders) {
    dogs = play.nearest_first(dogs, {play[crew].character.value_or(dogs.front())});
    dogs.erase(dogs.begin(), dogs.begin() + counted);
  } else {
    dogs = play.nearest_first(dogs, play.standing([&](FigureId id) { return play[id].side != play[crew].side; }));
    dogs.resize(counted);
  }
  play.journal.add(DogsCounted{play[crew].side, face, counts_holders, dogs});
  if (play.at_real_table()) {
    play.then(AskWhoRuns{crew, static_cast<int>(dogs.size()), nerve});
  } else {
    scatter_dogs(play, crew, dogs);
  }
}

void act_on(Play& play, CrewId crew, Nerve nerve, SideId winner) {
  if (nerve == Nerve::panic) {
    for (std::size_t i = 0; i < play.state.figures.size(); ++i) {
      const FigureId id{i};
      if (play[id].crew == crew && play[id].in_play()) note_loss(play, id, by_panic);
    }
    play.edit(crew).mood = Mood::panicked;
    play.edit(crew).routed_by = winner;
    play.then(RunInPanic{crew});
  } else if (nerve == Nerve::retreat) {
    const Faces faces = roll_run(play, crew, play.tables().nerve.run_dice);
    const Length length = Length::from_inches(total(faces));
    play.journal.add(RetreatRolled{play[crew].side, crew, faces, length});
    play.then(Retreat{crew, length});
  } else if (nerve == Nerve::few_hold || nerve == Nerve::some_run) {
    scatter(play, crew, nerve);
  } else if (nerve == Nerve::counter_attack) {
    play.live.melee.counter_attacking.push_back(play[crew].side);
  }
}

March retreat_of(const Situation& now, const Retreat& retreat, bool halts) {
  return forced_march(now, away_from_enemies(now, now.members(retreat.crew)), retreat.length, halts);
}

}  // namespace

void scatter_dogs(Play& play, CrewId crew, const FigureIds& dogs) {
  if (dogs.empty()) return;
  const Faces faces = roll_run(play, crew, play.tables().nerve.scatter_dice);
  const Length length = Length::from_inches(total(faces));
  play.journal.add(
      DogsRun{play[crew].side, faces, length, force(play, forced_march(play, away_from_enemies(play, dogs), length))});
}

void CountLosses::run(Play& play) {
  const Fight& fight = play.state.melee.fight;
  const int attackers_lost = losses_among(play, fight.attackers);
  const int defenders_lost = losses_among(play, fight.defenders);
  const WorseOff worse = worse_off(attackers_lost, defenders_lost);
  if (worse == WorseOff::none) {
    play.journal.add(RoundLevel{attackers_lost});
    play.then(EndRound{});
    return;
  }
  const FigureIds& losers = worse == WorseOff::a ? fight.attackers : fight.defenders;
  const FigureIds& winners = worse == WorseOff::a ? fight.defenders : fight.attackers;
  const std::vector<CrewId> crews = crews_of(play, losers);
  play.journal.add(RoundLost{play[losers.front()].side, crews, std::max(attackers_lost, defenders_lost),
                             std::min(attackers_lost, defenders_lost)});
  for (const CrewId crew : crews) {
    if (std::exchange(play.edit(crew).fury, false)) play.journal.add(FuryEnds{play[crew].side, crew, true});
  }
  play.then(TestNerve{crews, play[winners.front()].side});
  play.then(EndRound{});
}

void TestNerve::run(Play& play) const {
  TestNerve rest = *this;
  rest.crews.erase(rest.crews.begin());
  const CrewId id = crews.front();
  const Crew& crew = play[id];
  if (crew.character && crew.mood == Mood::steady) {
    const NerveTable& table = play.tables().nerve;
    const int example = (saw_counter_attack ? table.example : 0) - (saw_panic ? table.example : 0);
    const auto nerve_on = [&](int face) {
      return look_up(table.results, std::clamp<int>(face + example, 1, die_sides));
    };
    const int face = play.dice.roll_one(Throw{"nerve", crew.side}.plus(example).read_as(nerve_on));
    const Nerve nerve = nerve_on(face);
    play.journal.add(NerveTested{example == 0 ? Clause{"A22"} : Clause{"A23"}, crew.side, id, face, example, nerve});
    rest.saw_panic = saw_panic || nerve == Nerve::panic;
    rest.saw_counter_attack = saw_counter_attack || nerve == Nerve::counter_attack;
    act_on(play, id, nerve, winner);
  }
  if (!rest.crews.empty()) play.then(rest);
}

std::optional<Order> Retreat::only_answer(const Situation& now) const {
  const bool differs = !std::ranges::equal(retreat_of(now, *this, true).routes, retreat_of(now, *this, false).routes,
                                           {}, &Route::end, &Route::end);
  return differs ? std::nullopt : std::optional{Order{.verb = verb::hold}};
}

Prompt Retreat::prompt(const Situation& now, SideId /*side*/) const {
  return {.text = capitalised(
              fmt::format("{} retreats {}, and some would reach cover on the way.", now.name(crew), to_words(length))),
          .offers = {{.verb = verb::halt, .label = "Stop in cover", .clause = "A22", .main = true},
                     {.verb = verb::hold, .label = "Go the whole way", .clause = "A22"}}};
}

Result<March> Retreat::plan(const Situation& now, const Order& order) const {
  if (order.verb != verb::halt && order.verb != verb::hold) return refuse("Stop in cover or go the whole way.", "A22");
  return retreat_of(now, *this, order.verb == verb::halt);
}

void Retreat::answer(Play& play, const March& march) const {
  play.journal.add(Retreated{play[crew].side, crew, force(play, march)});
}

void RunInPanic::run(Play& play) const {
  const Faces faces = roll_run(play, crew, play.tables().nerve.run_dice);
  const Length length = Length::from_inches(total(faces));
  if (play.at_real_table()) {
    const March march = forced_march(play, away_from_enemies(play, play.members(crew)), length);
    play.journal.add(RunsInPanic{play[crew].side, crew, faces, length, force(play, march)});
    play.then(AskWhoLeaves{crew});
    return;
  }
  Movement movement;
  FigureIds gone;
  for (const Shove& shove : away_from_enemies(play, play.members(crew))) {
    const Flight flight = run_for_edge(play.crowd(), shove.id, shove.cause, length);
    force(play, {{shove.id}, {flight.route}});
    movement.add(shove.id, flight.route);
    if (!flight.leaves) continue;
    gone.push_back(shove.id);
    remove(play, shove.id, Status::fled, play[crew].routed_by, by_panic);
  }
  play.journal.add(RunsInPanic{play[crew].side, crew, faces, length, movement});
  if (!gone.empty()) play.journal.add(LeftTheTable{play[crew].side, crew, gone});
}

void EndRound::run(Play& play) {
  const Melee& melee = play.state.melee;
  if (const auto again = melee.counter_attacking.empty() ? std::nullopt : what_is_left_of(play, melee.fight)) {
    fight_round(play, *again);
    return;
  }
  play.live.melee = {};
  let_fury_lapse(play);
}

}  // namespace grapeshot::ashore
