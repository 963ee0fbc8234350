// A24, A34: a crew that has lost its Character flees, merges with friends or promotes a dog.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "games/ashore/steps/forms.hpp"

namespace grapeshot::ashore {
namespace {

bool carries_fallen(const Situation& now, CrewId crew) {
  const auto fallen = now[crew].fallen;
  return fallen && now[*fallen].status == Status::out;
}

void abandon_fallen(Play& play, CrewId crew) {
  if (carries_fallen(play, crew)) play.edit(*play[crew].fallen).status = Status::abandoned;
}

Run run_off(Play& play, CrewId crew) {
  return run_away(play, play.dogs(crew), run_dice(play[crew].side, play.tables().nerve.run_dice).under("A24"), "A24");
}

/// `captor_of(dog)` is the side that takes him.
template <class CaptorOf>
void surrender(Play& play, CrewId crew, const FigureIds& dogs, const CaptorOf& captor_of) {
  if (dogs.empty()) return;
  for (const FigureId dog : dogs) remove(play, dog, Status::surrendered, captor_of(dog), by_surrender);
  play.journal.add(Surrendered{play[crew].side, crew, dogs});
}

/// A34: those who got under half their distance, and have an enemy close behind.
FigureIds cornered(const Situation& now, const Run& run) {
  FigureIds dogs;
  for (std::size_t i = 0; i < run.march.figures.size(); ++i) {
    const FigureId dog = run.march.figures[i];
    const Route& route = run.march.routes[i];
    if (distance(route.points.front(), route.end()) * 2 >= run.length) continue;
    const auto enemy = now.nearest_enemy(dog);
    if (enemy && now.gap_between(dog, *enemy) <= now.tables().nerve.cornered_range) dogs.push_back(dog);
  }
  return dogs;
}

Action ask_who_surrenders(Form& form, const Situation& now, CrewId crew) {
  const FigureIds enemies = now.enemies_of(now[crew].side);
  const FigureIds taken = ask_figures(form, now, "blocked",
                                      fmt::format("Who got less than half way, and ends within {} of an enemy?",
                                                  to_words(now.tables().nerve.cornered_range)),
                                      enemies.empty() ? FigureIds{} : now.dogs(crew), any_number);
  if (taken.empty()) return do_nothing;
  const auto captor = form.one_of<CrewId>("captor", "Which crew is nearest?", crew_picks(now, crews_of(now, enemies)));
  return [=](Play& play) { surrender(play, crew, taken, [&](FigureId /*dog*/) { return play[captor].side; }); };
}

void flee(Play& play, CrewId crew) {
  abandon_fallen(play, crew);
  const Run run = run_off(play, crew);
  const auto nearest_side = [&](FigureId dog) { return play[play.nearest_enemy(dog).value()].side; };
  play.measure().move([&] { surrender(play, crew, cornered(play, run), nearest_side); },
                      [&] { play.then(SettleLeaderless{crew, Leaderless::flee}); });
}

/// The figures that a leaderless crew could merge with, however far off.
FigureIds steady_friends(const Situation& now, CrewId crew) {
  return now.standing([&](FigureId id) {
    return now.are_friends(now[id].side, now[crew].side) && now.crew_of(id).mood == Mood::steady;
  });
}

std::optional<CrewId> closest_friends(const Situation& now, CrewId crew) {
  const FigureIds dogs = now.dogs(crew);
  const FigureIds friends = now.nearest_first(steady_friends(now, crew), dogs);
  if (friends.empty()) return std::nullopt;
  const FigureId dog = now.nearest_first(dogs, {friends.front()}).front();
  if (now.gap_between(dog, friends.front()) > now.tables().nerve.merge_range) return std::nullopt;
  return now[friends.front()].crew;
}

void merge_or_drift(Play& play, CrewId crew, std::optional<CrewId> friends) {
  if (!friends) {
    play.journal.add(Drifts{play[crew].side, crew, carries_fallen(play, crew)});
    run_off(play, crew);
    return;
  }
  play.journal.add(Merged{play[crew].side, crew, *friends, carries_fallen(play, crew)});
  for (const FigureId dog : play.dogs(crew)) {
    play.edit(dog).crew = *friends;
    play.edit(dog).side = play[*friends].side;
  }
}

Action ask_who_takes_them_in(Form& form, const Situation& now, CrewId crew) {
  constexpr int none = -1;
  Picks picks = crew_picks(now, crews_of(now, steady_friends(now, crew)));
  picks.push_back({none, "None so near"});
  const int friends = form.one(
      "friends", fmt::format("The closest friendly crew within {}", to_words(now.tables().nerve.merge_range)), picks);
  return [crew, friends](Play& play) {
    merge_or_drift(play, crew, friends == none ? std::nullopt : std::optional{CrewId{friends}});
  };
}

/// The picked fighters, or all the dogs if there are none. The one nearest to where the Character fell takes over.
FigureIds heirs_of(const Situation& now, CrewId crew) {
  FigureIds dogs = now.dogs(crew);
  const auto is_picked = [&](FigureId id) { return now[id].picked; };
  return std::ranges::any_of(dogs, is_picked) ? those(std::move(dogs), is_picked) : dogs;
}

void give_command(Play& play, CrewId id, FigureId dog) {
  Crew& crew = play.edit(id);
  crew.character = dog;
  crew.mood = Mood::steady;
  play.edit(dog).leader = true;
  play.journal.add(Promoted{crew.side, id, dog});
}

Action ask_who_commands(Form& form, const Situation& now, CrewId crew) {
  const auto heir = form.one_of<FigureId>("heir", "Who is nearest to where the Character fell?",
                                          figure_picks(now, heirs_of(now, crew)));
  return [crew, heir](Play& play) { give_command(play, crew, heir); };
}

}  // namespace

void promote(Play& play, CrewId crew) {
  give_command(play, crew, play.nearest_to(play[crew].fallen.value_or(FigureId{}), heirs_of(play, crew)).value());
}

void WithoutCharacter::run(Play& play) const {
  if (play.dogs(crew).empty()) {
    abandon_fallen(play, crew);
    return;
  }
  const auto result_of = [&](int face) { return look_up(play.tables().nerve.leaderless, face); };
  const int face = play.dice.roll_one(Throw{"leaderless", play[crew].side}.read_as(result_of));
  const Leaderless result = result_of(face);
  play.journal.add(LeaderlessRolled{play[crew].side, crew, face, result});
  if (result == Leaderless::flee) {
    flee(play, crew);
  } else {
    find_out(play, SettleLeaderless{crew, result});
  }
}

void SettleLeaderless::run(Play& play) const {
  if (result == Leaderless::promote) promote(play, crew);
  if (result == Leaderless::merge) merge_or_drift(play, crew, closest_friends(play, crew));
}

Sheet<Play> SettleLeaderless::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) -> Action {
    if (now.dogs(step.crew).empty()) return do_nothing;
    if (step.result == Leaderless::flee) return ask_who_surrenders(form, now, step.crew);
    if (step.result == Leaderless::merge) return ask_who_takes_them_in(form, now, step.crew);
    return ask_who_commands(form, now, step.crew);
  };
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " has no Character.", "A24", read);
}

}  // namespace grapeshot::ashore
