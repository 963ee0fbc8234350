#include "games/ashore/steps/casualties.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/events/shooting.hpp"
#include "games/ashore/show/words.hpp"
#include "scenario/real_table.hpp"
#include "table/forced_moves.hpp"

namespace grapeshot::ashore {
namespace {

/// T7. The routes are empty at a real table, where the players find the way.
March forced_march(const Situation& now, const std::vector<Shove>& shoves, Length length, bool halts_in_cover) {
  Crowd crowd = now.crowd();
  March march;
  for (const Shove& shove : shoves) {
    march.figures.push_back(shove.id);
    march.routes.push_back(now.measure().finds([&] {
      Route route = driven_back(crowd, shove.id, shove.cause, length, halts_in_cover);
      crowd.place(shove.id, route.end());
      return route;
    }));
  }
  return march;
}

}  // namespace

std::string cause_of(std::optional<Weapon> weapon) {
  return weapon ? words_for(*weapon) : std::string{by_hand_to_hand};
}

void take_off(Play& play, FigureId id, Status status, std::optional<SideId> by, std::string_view cause) {
  Figure& figure = play.edit(id);
  if (!play.crew_of(id).is_past_rallying()) {
    // A promoted dog counts as what he began as, so that no more are lost of a kind than there were.
    const bool began_as_character = id.index() == figure.born_to.index();
    play.journal.lose(figure.side, began_as_character ? "Character" : name_of(figure.role), cause, figure.at);
  }
  play.drop_load(id);
  figure.status = status;
  figure.put_out_by = by;
  if (!play.is_character(id)) return;
  Crew& crew = play.edit(figure.crew);
  crew.character.reset();
  crew.fallen = id;
  crew.wounds = {};
  if (crew.mood == Mood::steady) crew.mood = Mood::leaderless;
}

void remove(Play& play, FigureId id, Status status, std::optional<SideId> by, std::string_view cause) {
  const bool led = play.is_character(id) && play.crew_of(id).mood == Mood::steady;
  take_off(play, id, status, by, cause);
  if (led) play.then(WithoutCharacter{play[id].crew});
}

void kill(Play& play, const FigureIds& dogs, std::optional<SideId> by, Clause clause,
          const std::vector<Weapon>& weapons) {
  if (dogs.empty()) return;
  play.journal.add(Killed{clause, play[dogs.front()].side, dogs});
  for (std::size_t i = 0; i < dogs.size(); ++i) {
    remove(play, dogs[i], Status::dead, by, cause_of(weapons.empty() ? std::nullopt : std::optional{weapons[i]}));
  }
}

std::vector<Shove> away_from_enemies(const Situation& now, const FigureIds& figures) {
  std::vector<Shove> shoves;
  for (const FigureId id : figures) {
    if (const auto enemy = now.nearest_enemy(id)) shoves.push_back({id, now[*enemy].at});
  }
  std::ranges::stable_sort(shoves, std::greater{},
                           [&](const Shove& shove) { return squared_distance(now[shove.id].at, shove.cause); });
  return shoves;
}

March run_from_enemies(const Situation& now, const FigureIds& figures, Length length, bool halts_in_cover) {
  return forced_march(now, away_from_enemies(now, figures), length, halts_in_cover);
}

void force(Play& play, FigureId id, const Route& route, Movement& movement) {
  play.drop_load(id);
  play.edit(id).card.ran = true;
  play.measure().move([&] {
    play.edit(id).at = route.end();
    movement.add(id, route);
  });
}

Movement force(Play& play, const March& march) {
  Movement movement;
  for (std::size_t i = 0; i < march.figures.size(); ++i) force(play, march.figures[i], march.routes[i], movement);
  return movement;
}

Run run_away(Play& play, const FigureIds& dogs, const Throw& dice, Clause clause) {
  const Faces faces = play.dice.roll(dice);
  const Length length = Length::from_inches(total(faces));
  March march = run_from_enemies(play, dogs, length);
  const Figure& first = play[dogs.front()];
  play.journal.add(
      DogsRun{first.side, first.crew, static_cast<int>(dogs.size()), faces, length, force(play, march), clause});
  return {std::move(march), length};
}

void drive_back(Play& play, const std::vector<Shove>& shoves, Clause clause) {
  if (shoves.empty()) return;
  const Length length = play.tables().moving.fall_back;
  const FigureId first = shoves.front().id;
  const March march = forced_march(play, shoves, length, false);
  Movement movement = force(play, march);
  const auto report = [&] {
    play.journal.add(DrivenBack{clause, play[first].side, march.figures, std::move(movement)});
  };
  play.measure().move(report, [&] {
    const std::string who = shoves.size() == 1 && play.is_character(first)
                                ? play.name(first)
                                : counted(std::ssize(shoves), "figure") + " of " + play.name(play[first].crew);
    instruct(play.journal, clause, play[first].side, fmt::format("Move {} straight back {}.", who, to_words(length)));
  });
}

}  // namespace grapeshot::ashore
