#include <algorithm>

#include "games/ashore/events/chits.hpp"
#include "games/ashore/events/fighting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "table/forced_moves.hpp"

namespace grapeshot::ashore {
namespace {

/// How much farther than the loser's step the winner may go to stay with him, round those in the way.
constexpr Length follow_up_slack = 2_in;

Fighters still_fighting(const Situation& now, Fighters all) {
  std::erase_if(all, [&](const Fighter& fighter) { return !still_fights(now, fighter.id); });
  return all;
}

std::vector<int> totals_of(const Fighters& dogs, const Faces& faces) {
  std::vector<int> totals;
  totals.reserve(dogs.size());
  for (std::size_t i = 0; i < dogs.size(); ++i) totals.push_back(faces[i] + dogs[i].bonus);
  return totals;
}

void queue(Play& play, const Bout& bout) {
  const Fighters a = fighters(play, bout.a, bout.b);
  const Fighters b = fighters(play, bout.b, bout.a);
  if (bout.kind == Bout::Kind::brawl) play.then(Brawl{a, b});
  if (bout.kind == Bout::Kind::hero) play.then(HeroFight{a.front(), b});
  if (bout.kind == Bout::Kind::duel) play.then(Duel{a.front(), b.front()});
}

// A16
void give_ground(Play& play, FigureId loser, FigureId winner) {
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

// A18, T8
struct BrawlLosses {
  FigureIds killed, fled;
  SideId by;
};

BrawlLosses losses_of(const Situation& now, const Fighters& dogs, const Fighters& enemies, Blows dealt) {
  const Blows taken = taken_by(dogs.size(), dealt);
  const FigureIds nearest = now.nearest_first(ids_of(dogs), ids_of(enemies));
  return {{nearest.begin(), nearest.begin() + taken.killed},
          {nearest.begin() + taken.killed, nearest.begin() + taken.losses()},
          now[now.nearest_first(ids_of(enemies), {nearest.front()}).front()].side};
}

Blows roll_brawl(Play& play, const Fighters& dogs) {
  const BrawlRolls rolls = resolve_brawl(play.tables().fighting, dogs, play.dice);
  const int needs = play.tables().fighting.drives_back_on;
  const bool same_bonus = dogs.front().bonus == dogs.back().bonus;
  play.journal.add(Brawled{dogs.front().side, ids_of(dogs), rolls.faces, totals_of(dogs, rolls.faces),
                           !same_bonus || dogs.front().bonus != 0, rolls.dealt.killed, rolls.dealt.fled,
                           same_bonus ? std::optional{needs - dogs.front().bonus} : std::nullopt});
  return rolls.dealt;
}

}  // namespace

void StartFight::run(Play& play) const {
  const auto fights = pending_fights(play);
  const auto fight = std::ranges::find_if(fights, [&](const Fight& pending) {
    return std::ranges::find_first_of(pending.attackers, attackers) != pending.attackers.end();
  });
  if (fight == fights.end()) return;

  bool answers_first = false;
  for (const CrewId crew : crews_of(play, fight->defenders)) {
    if (!std::exchange(play.edit(crew).charged, false)) continue;
    play.then(ReturnFire{crew, play.active(), Provocation::charge});
    answers_first = true;
  }
  if (answers_first) {
    play.then(*this);
  } else {
    fight_round(play, *fight);
  }
}

void fight_round(Play& play, const Fight& fight) {
  play.live.melee.fight = fight;
  play.live.melee.driven_back.clear();
  for (const FigureId id : everybody_in(fight)) {
    ThisCard& card = play.edit(id).card;
    card.fought = true;
    card.ran = card.caught = false;
  }
  play.journal.add(RoundFought{play.active_side(), crews_of(play, fight.attackers), crews_of(play, fight.defenders),
                               fight.attackers, fight.defenders});
  for (const Bout& bout : pair_off(play, fight)) queue(play, bout);
  play.live.melee.counter_attacking.clear();
  play.then(CountLosses{});
}

void fight_again(Play& play, FigureId character, const FigureIds& opponents) {
  const FigureIds left = those(opponents, [&](FigureId id) { return still_fights(play, id); });
  if (left.empty() || !still_fights(play, character)) return;
  play.journal.add(StrikesBack{play[character].side, character, true});
  queue(play,
        {play.is_character(left.front()) && left.size() == 1 ? Bout::Kind::duel : Bout::Kind::hero, {character}, left});
}

void find_no_room(Play& play, FigureId loser, FigureId winner) {
  play.journal.add(NoRoom{play[loser].side, loser});
  play.then(DrawChit{loser, play[winner].crew, {winner}});
}

bool Duel::applies(const Situation& now) const { return still_fights(now, a.id) && still_fights(now, b.id); }

void Duel::run(Play& play) const {
  const DuelRolls rolls = resolve_duel(play.tables().fighting, a, b, play.dice);
  play.journal.add(Duelled{a.side, a.id, rolls.a, a.bonus, b.side, b.id, rolls.b, b.bonus, rolls.result});
  if (rolls.result == DuelResult::level) return;
  const bool a_lost = rolls.result == DuelResult::a_chit || rolls.result == DuelResult::a_steps_back;
  const FigureId loser = a_lost ? a.id : b.id;
  const FigureId winner = a_lost ? b.id : a.id;
  if (rolls.result == DuelResult::a_chit || rolls.result == DuelResult::b_chit) {
    play.then(DrawChit{loser, play[winner].crew, {winner}});
  } else if (play.at_real_table()) {
    play.then(AskForRoom{loser, winner});
  } else {
    give_ground(play, loser, winner);
  }
}

bool HeroFight::applies(const Situation& now) const {
  return still_fights(now, hero.id) && !still_fighting(now, dogs).empty();
}

void HeroFight::run(Play& play) const {
  Fighters facing = still_fighting(play, dogs);
  // A dog who has just made himself a Character no longer dies as one.
  std::erase_if(facing, [&](const Fighter& dog) { return play.is_character(dog.id); });
  if (facing.empty()) return;
  const HeroRolls rolls = resolve_hero(play.tables().fighting, hero, facing, play.dice);
  play.journal.add(HeroFought{hero.side, hero.id, rolls.hero, hero.bonus, facing.front().side, ids_of(facing),
                              rolls.dogs, totals_of(facing, rolls.dogs), static_cast<int>(rolls.killed.size()),
                              rolls.chits});
  kill(play, rolls.killed, hero.side, "A17");
  for (int i = 0; i < rolls.chits; ++i) play.then(DrawChit{hero.id, play[facing.front().id].crew, ids_of(facing)});
}

void Brawl::run(Play& play) const {
  const Blows by_attackers = roll_brawl(play, attackers);
  const Blows by_defenders = roll_brawl(play, defenders);
  if (play.at_real_table()) {
    play.then(AskBrawlLosses{attackers, defenders, by_attackers, by_defenders});
  } else {
    take_losses(play, by_attackers, by_defenders);
  }
}

void Brawl::take_losses(Play& play, Blows by_attackers, Blows by_defenders) const {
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
}

}  // namespace grapeshot::ashore
