// A22, A23: who lost a round, their nerve, and how they run.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/fighting.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "games/ashore/steps/forms.hpp"
#include "scenario/real_table.hpp"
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

/// A33: those farthest from the Character where a few hold, and otherwise those nearest the enemy.
FigureIds runners_of(const Situation& now, const Scatter& scatter) {
  const Crew& crew = now[scatter.crew];
  FigureIds dogs = now.dogs(scatter.crew);
  if (scatter.nerve == Nerve::few_hold) {
    dogs = now.nearest_first(dogs, {crew.character.value_or(dogs.front())});
    dogs.erase(dogs.begin(), dogs.end() - scatter.runners);
  } else {
    dogs = now.nearest_first(dogs, now.enemies_of(crew.side));
    dogs.resize(scatter.runners);
  }
  return dogs;
}

/// Results 3 and 4: a D6 says how many dogs hold, or how many run.
void roll_how_many_run(Play& play, CrewId crew, Nerve nerve) {
  const int dogs = static_cast<int>(play.dogs(crew).size());
  if (dogs == 0) return;
  const bool counts_holders = nerve == Nerve::few_hold;
  const int face =
      play.dice.roll_one({"how_many", play[crew].side, 1, die_sides, counts_holders ? Hope::high : Hope::low});
  const int counted = std::min(face, dogs);
  const Scatter scatter{crew, counts_holders ? dogs - counted : counted, nerve};
  play.journal.add(DogsCounted{play[crew].side, crew, face, counts_holders, runners_of(play, scatter)});
  find_out(play, scatter);
}

void scatter_dogs(Play& play, CrewId crew, const FigureIds& dogs) {
  if (!dogs.empty()) run_away(play, dogs, run_dice(play[crew].side, play.tables().nerve.scatter_dice), "A22");
}

void act_on_nerve(Play& play, CrewId crew, Nerve nerve, SideId winner) {
  if (nerve == Nerve::panic) {
    Crew& panicked = play.edit(crew);
    panicked.mood = Mood::panicked;
    panicked.may_rally = true;
    panicked.routed_by = winner;
    run_away(play, play.members(crew), run_dice(play[crew].side, play.tables().nerve.run_dice), "A22");
  } else if (nerve == Nerve::retreat) {
    const Faces faces = play.dice.roll(run_dice(play[crew].side, play.tables().nerve.run_dice));
    const Length length = Length::from_inches(total(faces));
    play.journal.add(RetreatRolled{play[crew].side, crew, faces, length});
    play.then(Retreat{crew, length});
  } else if (nerve == Nerve::few_hold || nerve == Nerve::some_run) {
    roll_how_many_run(play, crew, nerve);
  } else if (nerve == Nerve::counter_attack) {
    play.live.melee.counter_attacking.push_back(play[crew].side);
  }
}

bool has_nerve_to_test(const Crew& crew) { return crew.character && crew.mood == Mood::steady; }

bool is_in_the_fight(const Situation& now, FigureId id) {
  const Fight& fight = now.state.melee.fight;
  return among(fight.attackers, id) || among(fight.defenders, id);
}

/// A22: the fight is wherever those in it stand or fell, but not where any have run to.
bool is_present(const Situation& now, FigureId character) {
  const auto is_near = [&](FigureId id) {
    return !now[id].card.ran &&
           now.measure().may_be_within(now[character].base(), now[id].base(), now.tables().nerve.present_range);
  };
  const Fight& fight = now.state.melee.fight;
  return now[character].stands() && (is_in_the_fight(now, character) || std::ranges::any_of(fight.attackers, is_near) ||
                                     std::ranges::any_of(fight.defenders, is_near));
}

Nerve roll_nerve(Play& play, const TestNerve& test) {
  const CrewId crew = test.crews.front();
  const NerveTable& table = play.tables().nerve;
  Modifiers<Example> modifiers;
  if (test.saw_panic) modifiers.add(-table.example, Example::seniors_panic);
  if (test.saw_counter_attack) modifiers.add(table.example, Example::seniors_counter_attack);
  const int example = modifiers.total();
  const auto nerve_on = [&](int face) { return look_up(table.results, std::clamp<int>(face + example, 1, die_sides)); };
  const int face = play.dice.roll_one(Throw{"nerve", play[crew].side}.plus(example).read_as(nerve_on));
  const Clause clause = modifiers.parts().empty() ? Clause{"A22"} : Clause{"A23"};
  play.journal.add(NerveTested{clause, play[crew].side, crew, face, modifiers, nerve_on(face)});
  return nerve_on(face);
}

/// A22: with no Character to hold them, those still in the fight fall back.
void give_way(Play& play, CrewId crew) {
  const FigureIds dogs =
      those(play.dogs(crew), [&](FigureId id) { return is_in_the_fight(play, id) && still_fights(play, id); });
  play.journal.add(CharacterAbsent{play[crew].side, crew, play[crew].character.value(), !dogs.empty()});
  drive_back(play, away_from_enemies(play, dogs), "A22");
}

void test_first_crew(Play& play, const TestNerve& test, bool present) {
  TestNerve rest = test;
  rest.crews.erase(rest.crews.begin());
  const CrewId crew = test.crews.front();
  if (present) {
    const Nerve nerve = roll_nerve(play, test);
    rest.saw_panic = test.saw_panic || nerve == Nerve::panic;
    rest.saw_counter_attack = test.saw_counter_attack || nerve == Nerve::counter_attack;
    act_on_nerve(play, crew, nerve, test.winner);
  } else if (has_nerve_to_test(play[crew])) {
    give_way(play, crew);
  }
  if (!rest.crews.empty()) play.then(rest);
}

/// A23: each team tests by itself, since only a senior of its own sets an example.
void queue_tests(Play& play, std::vector<CrewId> crews, SideId winner) {
  while (!crews.empty()) {
    const auto is_of_side = [&, side = play[crews.front()].side](CrewId crew) {
      return play.are_friends(play[crew].side, side);
    };
    play.then(TestNerve{those(crews, is_of_side), winner});
    std::erase_if(crews, is_of_side);
  }
}

March retreat_of(const Situation& now, const Retreat& retreat, bool halts) {
  return run_from_enemies(now, now.members(retreat.crew), retreat.length, halts);
}

void leave_in_panic(Play& play, FigureId id) { remove(play, id, Status::fled, play.crew_of(id).routed_by, by_panic); }

void report_leavers(Play& play, CrewId crew, const FigureIds& gone) {
  if (!gone.empty()) play.journal.add(LeftTheTable{play[crew].side, crew, gone});
}

}  // namespace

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
  queue_tests(play, crews, play[winners.front()].side);
  play.then(EndRound{});
}

void TestNerve::run(Play& play) const {
  const Crew& crew = play[crews.front()];
  test_first_crew(play, *this, has_nerve_to_test(crew) && is_present(play, *crew.character));
}

Sheet<Play> TestNerve::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) {
    const Crew& crew = now[step.crews.front()];
    bool present = has_nerve_to_test(crew) && now[*crew.character].stands();
    if (present && !is_in_the_fight(now, *crew.character)) {
      present = form.tick("present",
                          fmt::format("{} is within {} of the fight", now.name(*crew.character),
                                      to_words(now.tables().nerve.present_range)),
                          true);
    }
    return [step, present](Play& play) { test_first_crew(play, step, present); };
  };
  const CrewId crew = crews.front();
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " has lost the round.", "A22", read);
}

void Scatter::run(Play& play) const { scatter_dogs(play, crew, runners_of(play, *this)); }

Sheet<Play> Scatter::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) {
    const char* which = step.nerve == Nerve::few_hold ? "farthest from the Character" : "nearest the enemy";
    const FigureIds dogs = ask_figures(form, now, "runners", fmt::format("Who runs? The {} {}", step.runners, which),
                                       now.dogs(step.crew), exactly(step.runners));
    return [crew = step.crew, dogs](Play& play) { scatter_dogs(play, crew, dogs); };
  };
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " scatters.", "A33", read);
}

std::optional<Order> Retreat::only_answer(const Situation& now) const {
  const bool differs = !std::ranges::equal(retreat_of(now, *this, true).routes, retreat_of(now, *this, false).routes,
                                           {}, &Route::end, &Route::end);
  return differs ? std::nullopt : std::optional{Order{.verb = verb::hold}};
}

Prompt Retreat::prompt(const Situation& now, SideId /*side*/) const {
  return {.text = capitalised(fmt::format("{} must retreat {}, and some would reach cover on the way.", now.name(crew),
                                          to_words(length))),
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

Preview Retreat::preview(const Situation& /*now*/, const March& march) {
  return {.summary = "Retreat", .ghosts = ghosts_of(march)};
}

void Retreat::by_hand(Play& play) const {
  if (!applies(play)) return;
  force(play, retreat_of(play, *this, false));
  instruct(play.journal, "A22", play[crew].side,
           fmt::format("{} must retreat {} from the enemy. Each may stop on reaching cover.", play.name(crew),
                       to_words(length)));
}

void Rally::run(Play& play) const {
  Crew& runners = play.edit(crew);
  if (runners.may_rally) {
    const int needs = play.tables().nerve.rally_on;
    const int face = play.dice.roll_one(Throw{"rally", runners.side}.needing(needs));
    play.journal.add(RallyRolled{runners.side, crew, needs, face, face >= needs});
    if (face >= needs) runners.mood = runners.character ? Mood::steady : Mood::leaderless;
  }
  if (runners.mood == Mood::panicked) play.then(RunInPanic{crew});
}

void RunInPanic::run(Play& play) const {
  const Faces faces = play.dice.roll(run_dice(play[crew].side, play.tables().nerve.run_dice));
  const Length length = Length::from_inches(total(faces));
  Movement movement;
  FigureIds gone;
  for (const Shove& shove : away_from_enemies(play, play.members(crew))) {
    const Flight flight =
        play.measure().finds([&] { return run_for_edge(play.crowd(), shove.id, shove.cause, length); });
    force(play, shove.id, flight.route, movement);
    if (!flight.leaves) continue;
    gone.push_back(shove.id);
    leave_in_panic(play, shove.id);
  }
  play.journal.add(RunsInPanic{play[crew].side, crew, faces, length, movement});
  play.measure().move([&] { report_leavers(play, crew, gone); }, [&] { play.then(AskWhoLeaves{crew}); });
}

Sheet<Play> AskWhoLeaves::sheet(const Situation& now) const {
  const auto read = [now, crew = crew](Form& form) {
    const FigureIds gone = ask_figures(form, now, "gone", "Who reaches the edge?", now.members(crew), any_number);
    return [crew, gone](Play& play) {
      for (const FigureId id : gone) leave_in_panic(play, id);
      report_leavers(play, crew, gone);
    };
  };
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " runs for the nearest edge away from the enemy.",
                        "A22", read);
}

}  // namespace grapeshot::ashore
