// A16-A18: duels, a Character against dogs, and the dogs' brawl.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/chits.hpp"
#include "games/ashore/events/fighting.hpp"
#include "games/ashore/events/shooting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "games/ashore/steps/forms.hpp"
#include "table/forced_moves.hpp"

namespace grapeshot::ashore {
namespace {

/// How much farther than the loser's step the winner may go to stay with him, round those in the way.
constexpr Length follow_up_slack = 2_in;

std::vector<int> totals_of(const Fighters& dogs, const Faces& faces) {
  std::vector<int> totals;
  totals.reserve(dogs.size());
  for (std::size_t i = 0; i < dogs.size(); ++i) totals.push_back(faces[i] + dogs[i].bonus);
  return totals;
}

/// A16: a duellist who cannot step back draws a chit.
void find_no_room(Play& play, FigureId loser, FigureId winner) {
  play.journal.add(NoRoom{play[loser].side, loser});
  play.then(DrawChit{loser, play[winner].crew, {winner}});
}

Blows roll_brawl(Play& play, const Fighters& dogs, SideId enemy) {
  const BrawlRolls rolls = resolve_brawl(play.tables().fighting, dogs, play.dice);
  const int needs = play.tables().fighting.drives_back_on;
  const bool same_bonus = dogs.front().bonus == dogs.back().bonus;
  play.journal.add(Brawled{dogs.front().side, enemy, ids_of(dogs), rolls.faces, totals_of(dogs, rolls.faces),
                           modifiers_of(dogs), rolls.dealt.killed, rolls.dealt.fled,
                           same_bonus ? std::optional{needs - dogs.front().bonus} : std::nullopt});
  return rolls.dealt;
}

/// A18, T8: one side's losses, which fall on its dogs nearest the enemy.
struct BrawlLosses {
  FigureIds killed, fled;
  SideId by;
  int spare = 0;  ///< Blows with no dog left to take them.
};

BrawlLosses losses_of(const Situation& now, const Fighters& dogs, const Fighters& enemies, Blows dealt) {
  const Blows taken = taken_by(dogs.size(), dealt);
  const FigureIds enemy_ids = ids_of(enemies);
  const FigureIds nearest = now.nearest_first(ids_of(dogs), enemy_ids);
  return {{nearest.begin(), nearest.begin() + taken.killed},
          {nearest.begin() + taken.killed, nearest.begin() + taken.losses()},
          now[now.nearest_to(nearest.front(), enemy_ids).value()].side,
          dealt.losses() - taken.losses()};
}

/// Those of one side who are still on the table, in the order in which the players say that they take the blows.
Fighters ask_nearest_first(Form& form, const Situation& now, const char* name, const Fighters& all, Blows dealt) {
  const FigureIds dogs = those(ids_of(all), [&](FigureId id) { return now[id].stands(); });
  Fighters sorted;
  sorted.reserve(dogs.size());
  for (const FigureId id : ask_casualties(form, now, name, dogs, taken_by(dogs.size(), dealt))) {
    sorted.push_back(*std::ranges::find(all, id, &Fighter::id));
  }
  return sorted;
}

}  // namespace

void queue_bout(Play& play, const Bout& bout) {
  const Fighters a = fighters(play, bout.a, bout.b);
  const Fighters b = fighters(play, bout.b, bout.a);
  if (bout.kind == Bout::Kind::brawl) play.then(Brawl{a, b});
  if (bout.kind == Bout::Kind::hero) play.then(HeroFight{a.front(), b});
  if (bout.kind == Bout::Kind::duel) play.then(Duel{a.front(), b.front()});
}

void fight_again(Play& play, FigureId character, const FigureIds& opponents) {
  const FigureIds left = those(opponents, [&](FigureId id) { return still_fights(play, id); });
  if (left.empty() || !still_fights(play, character)) {
    play.journal.add(CannotStrikeBack{play[character].side, character, true});
    return;
  }
  play.journal.add(StrikesBack{play[character].side, character, true});
  const bool is_duel = left.size() == 1 && play.is_character(left.front());
  queue_bout(play, {is_duel ? Bout::Kind::duel : Bout::Kind::hero, {character}, left});
}

bool Duel::applies(const Situation& now) const { return still_fights(now, a.id) && still_fights(now, b.id); }

void Duel::run(Play& play) const {
  const DuelRolls rolls = resolve_duel(play.tables().fighting, a, b, play.dice);
  play.journal.add(Duelled{a.side, a.id, rolls.a, modifiers_of({&a, 1}), b.side, b.id, rolls.b, modifiers_of({&b, 1}),
                           rolls.result});
  if (rolls.result == DuelResult::level) return;
  const bool a_lost = rolls.result == DuelResult::a_chit || rolls.result == DuelResult::a_steps_back;
  const FigureId loser = a_lost ? a.id : b.id;
  const FigureId winner = a_lost ? b.id : a.id;
  if (rolls.result == DuelResult::a_chit || rolls.result == DuelResult::b_chit) {
    play.then(DrawChit{loser, play[winner].crew, {winner}});
  } else {
    find_out(play, GiveGround{loser, winner});
  }
}

void GiveGround::run(Play& play) const {
  const Length step = play.tables().fighting.step_back;
  Crowd crowd = play.crowd();
  const auto back = step_back(crowd, loser, play[winner].at, step);
  if (!back) {
    find_no_room(play, loser, winner);
    return;
  }
  crowd.place(loser, back->end());
  const Mover follower{
      winner, play.gap_between(winner, loser) + step + follow_up_slack, {.slow_cost = 1, .obstacle = 0_in}};
  const Route follow = charge_group(crowd, {&follower, 1}, {&loser, 1}).front();
  Movement movement;
  for (const auto& [id, route] : {std::pair{loser, *back}, std::pair{winner, follow}}) {
    play.edit(id).at = route.end();
    movement.add(id, route);
  }
  play.journal.add(StepsBack{play[loser].side, loser, winner, follow.goes_anywhere(), movement});
}

Sheet<Play> GiveGround::sheet(const Situation& now) const {
  Sheet<Play> sheet{now[loser].side, fmt::format("{} must step back {}, and {} follows up.", now.name(loser),
                                                 to_words(now.tables().fighting.step_back), now.name(winner))};
  sheet.add_button({.verb = verb::end, .label = "Step back", .clause = "A16", .main = true},
                   [step = *this](Play& play) {
                     play.journal.add(StepsBack{play[step.loser].side, step.loser, step.winner, true});
                   });
  sheet.add_button({.verb = verb::hold, .label = "There is no room", .clause = "A16"},
                   [step = *this](Play& play) { find_no_room(play, step.loser, step.winner); });
  return sheet;
}

bool HeroFight::applies(const Situation& now) const {
  return still_fights(now, hero.id) &&
         std::ranges::any_of(dogs, [&](const Fighter& dog) { return still_fights(now, dog.id); });
}

void HeroFight::run(Play& play) const {
  // A dog who has just made himself a Character no longer dies as a dog does.
  const Fighters facing =
      those(dogs, [&](const Fighter& dog) { return still_fights(play, dog.id) && !play.is_character(dog.id); });
  if (facing.empty()) return;
  const HeroRolls rolls = resolve_hero(play.tables().fighting, hero, facing, play.dice);
  play.journal.add(HeroFought{hero.side, hero.id, rolls.hero, modifiers_of({&hero, 1}), facing.front().side,
                              ids_of(facing), rolls.dogs, totals_of(facing, rolls.dogs), modifiers_of(facing),
                              static_cast<int>(rolls.killed.size()), rolls.chits});
  kill(play, rolls.killed, hero.side, "A17");
  for (int i = 0; i < rolls.chits; ++i) play.then(DrawChit{hero.id, play[facing.front().id].crew, ids_of(facing)});
}

void Brawl::run(Play& play) const {
  const Blows by_attackers = roll_brawl(play, attackers, defenders.front().side);
  const Blows by_defenders = roll_brawl(play, defenders, attackers.front().side);
  find_out(play, TakeBrawlLosses{attackers, defenders, by_attackers, by_defenders});
}

void TakeBrawlLosses::run(Play& play) const {
  const std::array losses{losses_of(play, defenders, attackers, by_attackers),
                          losses_of(play, attackers, defenders, by_defenders)};
  // Both sides run from where their enemies stood as the dice fell.
  const std::array shoves{away_from_enemies(play, losses[0].fled), away_from_enemies(play, losses[1].fled)};
  for (const BrawlLosses& side : losses) {
    kill(play, side.killed, side.by, "A18");
    FigureIds& driven_back = play.live.melee.driven_back;
    driven_back.insert(driven_back.end(), side.fled.begin(), side.fled.end());
  }
  for (const auto& side : shoves) drive_back(play, side, "A18");
  for (const BrawlLosses& side : losses) {
    if (side.spare > 0) play.journal.add(ResultsLost{"A18", side.by, side.spare, WhyLost::no_dogs_left});
  }
}

Sheet<Play> TakeBrawlLosses::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) -> Action {
    TakeBrawlLosses sorted = step;
    sorted.defenders = ask_nearest_first(form, now, "defenders_", step.defenders, step.by_attackers);
    sorted.attackers = ask_nearest_first(form, now, "attackers_", step.attackers, step.by_defenders);
    // T19: the referee may have taken away all of one side.
    if (sorted.attackers.empty() || sorted.defenders.empty()) return do_nothing;
    return [sorted](Play& play) { sorted.run(play); };
  };
  return question<Play>(now.active_side(), "The blows fall on the dogs nearest the enemy.", "A18", read);
}

}  // namespace grapeshot::ashore
