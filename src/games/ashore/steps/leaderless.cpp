#include <algorithm>

#include "games/ashore/events/nerve.hpp"
#include "games/ashore/steps/casualties.hpp"

namespace grapeshot::ashore {
namespace {

void abandon_fallen(Play& play, CrewId crew) {
  const auto fallen = play[crew].fallen;
  if (fallen && play[*fallen].status == Status::out) play.edit(*fallen).status = Status::abandoned;
}

bool carries_fallen(const Situation& now, CrewId crew) {
  const auto fallen = now[crew].fallen;
  return fallen && now[*fallen].status == Status::out;
}

/// A34: it got under half its distance, and an enemy is close behind.
std::optional<FigureId> captor_of(const Situation& now, FigureId dog, const Route& route, Length length) {
  const auto enemy = now.nearest_enemy(dog);
  const bool blocked = distance(route.points.front(), route.end()) * 2 < length;
  if (blocked && enemy && now.gap_between(dog, *enemy) <= now.tables().nerve.cornered_range) return enemy;
  return std::nullopt;
}

void run_off(Play& play, CrewId crew, bool in_flight) {
  const SideId side = play[crew].side;
  const Faces faces =
      play.dice.roll(Throw{"run", side, play.tables().nerve.run_dice, die_sides, Hope::neither}.under("A24"));
  const Length length = Length::from_inches(total(faces));
  const March march = forced_march(play, away_from_enemies(play, play.dogs(crew)), length);
  play.journal.add(DogsRun{side, faces, length, force(play, march), "A24"});
  if (!in_flight) return;
  if (play.at_real_table()) {
    play.then(AskLeaderless{crew, Leaderless::flee});
    return;
  }
  FigureIds taken;
  for (std::size_t i = 0; i < march.figures.size(); ++i) {
    const auto captor = captor_of(play, march.figures[i], march.routes[i], length);
    if (!captor) continue;
    taken.push_back(march.figures[i]);
    remove(play, march.figures[i], Status::surrendered, play[*captor].side, by_surrender);
  }
  if (!taken.empty()) play.journal.add(Surrendered{side, crew, taken});
}

std::optional<CrewId> closest_friends(const Situation& now, CrewId crew) {
  const FigureIds dogs = now.dogs(crew);
  const FigureIds friends = now.nearest_first(steady_friends(now, crew), dogs);
  if (friends.empty()) return std::nullopt;
  const FigureId dog = now.nearest_first(dogs, {friends.front()}).front();
  if (now.gap_between(dog, friends.front()) > now.tables().nerve.merge_range) return std::nullopt;
  return now[friends.front()].crew;
}

}  // namespace

FigureIds steady_friends(const Situation& now, CrewId crew) {
  return now.standing(
      [&](FigureId id) { return now[id].side == now[crew].side && now.crew_of(id).mood == Mood::steady; });
}

void merge_or_drift(Play& play, CrewId crew, std::optional<CrewId> friends) {
  if (!friends) {
    play.journal.add(Drifts{play[crew].side, crew, carries_fallen(play, crew)});
    run_off(play, crew, false);
    return;
  }
  play.journal.add(Merged{play[crew].side, crew, *friends, carries_fallen(play, crew)});
  for (const FigureId dog : play.dogs(crew)) play.edit(dog).crew = *friends;
}

void give_command(Play& play, CrewId id, FigureId dog) {
  Crew& crew = play.edit(id);
  crew.character = dog;
  crew.mood = Mood::steady;
  play.edit(dog).leader = true;
  play.journal.add(Promoted{crew.side, id, dog, play[dog].role});
}

void promote(Play& play, CrewId id) {
  const FigureIds dogs = play.nearest_first(play.dogs(id), {play[id].fallen.value_or(FigureId{})});
  const auto picked = std::ranges::find_if(dogs, [&](FigureId dog) { return play[dog].picked; });
  give_command(play, id, picked == dogs.end() ? dogs.front() : *picked);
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
  if (play.at_real_table() && result != Leaderless::flee) {
    play.then(AskLeaderless{crew, result});
  } else if (result == Leaderless::promote) {
    promote(play, crew);
  } else if (result == Leaderless::merge) {
    merge_or_drift(play, crew, closest_friends(play, crew));
  } else {
    abandon_fallen(play, crew);
    run_off(play, crew, true);
  }
}

}  // namespace grapeshot::ashore
