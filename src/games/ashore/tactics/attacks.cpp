#include "games/ashore/tactics/tactics.hpp"

#include <algorithm>

#include "base/codec.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "kit/what_if.hpp"
#include "rules/wording.hpp"
#include "table/bounds.hpp"
#include "table/walks.hpp"

namespace grapeshot::ashore {
namespace {

constexpr std::size_t charges_considered = 2;
/// What a charger is thought to lose by going round something.
constexpr Length usual_detour = 2_in;
/// A Character this badly hurt keeps out of a charge.
constexpr int crippling_wounds = -2;
constexpr int a_won_game = 40 * one_dog;
/// If both sides expect to cause fewer losses than this, the round most often ends level, and nobody tests nerve.
constexpr std::int64_t level_round = one_dog / 2;

int value_of(const Situation& now, const AimedShot& aimed) {
  return now.fixed.attack_values.of_shot(aimed.shot.weapon, is_short_range(now.tables(), aimed.shot));
}

int value_of(const Situation& now, const Volley& volley) {
  int value = 0;
  for (const AimedShot& aimed : volley.shots) value += value_of(now, aimed);
  return value;
}

/// What the enemy's return fire would cost. After a volley it counts half, since it leaves their guns empty. Before a
/// fight it counts in full, since it also thins the chargers.
int cost_of_answer(const Situation& now, CrewId crew, bool point_blank) {
  if (!now[crew].may_answer()) return 0;
  return value_of(now, aim_answer(now, ready_to_answer(now, crew), now.active(), point_blank)) / (point_blank ? 1 : 2);
}

/// What the attackers expect from a round.
struct Exchange {
  std::int64_t gain = 0;
  std::int64_t dealt = 0;  ///< Losses, as A22 counts them.
  std::int64_t taken = 0;
};

void add_bout(const Situation& now, const Bout& bout, Exchange& exchange) {
  const AttackValues& values = now.fixed.attack_values;
  const Fighters a = fighters(now, bout.a, bout.b);
  const Fighters b = fighters(now, bout.b, bout.a);
  const auto blows = [&](const Fighters& dogs, const Fighters& enemies) {
    int sum = 0;
    for (const Fighter& dog : dogs) sum += values.of_brawler(dog.bonus);
    return std::min(sum, static_cast<int>(enemies.size()) * one_dog);
  };
  if (bout.kind == Bout::Kind::duel) {
    exchange.gain += values.of_duel(a.front().bonus - b.front().bonus);
  } else if (bout.kind == Bout::Kind::hero) {
    const bool ours = now.are_friends(a.front().side, now.active_side());
    for (const Fighter& dog : b) {
      const int lead = a.front().bonus - dog.bonus;
      exchange.gain += ours ? values.of_hero(lead) : -values.of_hero(lead);
      (ours ? exchange.dealt : exchange.taken) += values.of_heros_blow(lead);
    }
  } else {
    exchange.dealt += blows(a, b);
    exchange.taken += blows(b, a);
    exchange.gain += blows(a, b) - blows(b, a);
  }
}

/// What a lost round costs a crew beyond its dead, since one nerve test in six is a panic, which loses it
/// its ground as well.
int stake_of(const Situation& now, CrewId crew) {
  return static_cast<int>(now.members(crew).size() * 2 * one_dog / die_sides);
}

/// The active crew's stake. If its side is ahead and has no other steady crew, a panic with no rally would also lose
/// a won game.
int own_stake(const Situation& now) {
  const auto is_ours = [&](const Crew& crew) {
    return now.are_friends(crew.side, now.active_side()) && crew.mood == Mood::steady;
  };
  const int stake = stake_of(now, now.active());
  if (std::ranges::count_if(now.state.crews, is_ours) > 1) return stake;
  const Census census = census_of(now);
  const auto points = [&](SideId side) { return points_of(now.fixed.file, now.state.progress, census, side); };
  const int ours = points(now.active_side());
  bool ahead = true;
  for (std::size_t side = 0; side < now.seats.size(); ++side) {
    ahead = ahead && (SideId{side} == now.active_side() || points(SideId{side}) < ours);
  }
  const int faces_that_fail = now.tables().nerve.rally_on - 1;
  return ahead ? stake + (a_won_game * faces_that_fail / static_cast<int>(die_sides * die_sides)) : stake;
}

struct PairedFight {
  CrewId defenders;
  std::vector<Bout> bouts;
};

std::vector<PairedFight> paired_fights(const Situation& now) {
  std::vector<PairedFight> paired;
  for (const Fight& fight : pending_fights(now))
    paired.push_back({now[fight.defenders.front()].crew, pair_off(now, fight)});
  return paired;
}

int value_of_fights(const Situation& now, const std::vector<PairedFight>& fights, int stake) {
  std::int64_t value = 0;
  for (const PairedFight& fight : fights) {
    Exchange round;
    for (const Bout& bout : fight.bouts) add_bout(now, bout, round);
    // The chance of losing a round goes roughly as the square of the losses expected.
    const std::int64_t win = round.dealt * round.dealt;
    const std::int64_t lose = round.taken * round.taken;
    const std::int64_t nerve = (win * stake_of(now, fight.defenders)) - (lose * stake);
    value += round.gain + (nerve / (win + lose + (level_round * level_round)));
  }
  return static_cast<int>(value);
}

/// How much a charge may be expected to lose and still be worth making.
int eagerness(const Situation& now, const Mission& mission, CrewId target) {
  using enum Mission::Kind;
  if (mission.kind == chase_bearer)
    return mission.bearer && now[*mission.bearer].crew == target ? 3 * one_dog : -one_dog;
  if (mission.kind == carry_home || mission.kind == keep_away || mission.kind == leave) return -2 * one_dog;
  const bool in_the_way = within({now.middle_of(now.members(target))}, {mission.goal}, now.tables().moving.fall_back);
  if (mission.kind == hold_ground) return in_the_way ? -one_dog * 3 / 5 : -one_dog;
  return in_the_way ? one_dog * 3 / 10 : -one_dog * 6 / 5;
}

Order speech_against(const Situation& now, FigureId target) {
  static const auto speeches =
      from_value<std::vector<std::string>>(*shipped_toml("ashore/speeches.toml").find("speeches")).value();
  const std::size_t turn = now[now.active()].cards_played + now.active().index() + target.index();
  return {.verb = verb::speak, .target = target, .text = speeches[turn % speeches.size()]};
}

/// Each goes straight at the nearest of the target's crew, through any friends. It takes a tenth as long as a plan.
March guessed_charge(const Situation& now, const FigureIds& chargers, FigureId target) {
  March charge{.figures = chargers, .charge = true, .target = now[target].crew};
  const FigureIds foes = now.members_up(charge.target);
  charge.routes.reserve(chargers.size());
  bool goes_in = false;
  for (const FigureId id : chargers) {
    const Base from = now[id].base();
    const Base foe = now[now.nearest_to(id, foes).value()].base();
    const Mover mover = mover_of(now, id, Pace::full);
    const Length apart = gap(from, foe);
    const Point contact = toward(from.centre, foe.centre, apart - (contact_gap / 2));
    const Length cost = apart > mover.allowance + contact_gap
                            ? apart
                            : straight_cost(now.terrain(), from, contact, mover.gait).value_or(apart + usual_detour);
    const bool reaches = cost <= mover.allowance + contact_gap;
    goes_in = goes_in || reaches;
    const Length length = reaches ? apart : std::max(0_in, std::min(apart + mover.allowance - cost, apart - 1_in));
    charge.routes.push_back({{from.centre, reaches ? contact : toward(from.centre, foe.centre, length)}, length});
  }
  if (!goes_in) charge.routes.clear();
  return charge;
}

/// What the fights that the crew is in already are worth, which a charge must improve on.
struct Baseline {
  int stake = 0;
  int value = 0;
};

std::optional<Attack> weigh_charge(const Situation& now, const Baseline& before, const March& charge, FigureId target) {
  if (!charge.goes_anywhere()) return std::nullopt;
  WhatIf then{now};
  take_places(then, then.live, charge);
  const FigureIds& chargers = charge.figures;
  const int stake = before.stake;
  const std::vector<PairedFight> fights = paired_fights(then);
  const int plain = value_of_fights(then, fights, stake);
  Attack attack{{.verb = verb::charge, .figures = chargers, .target = target},
                plain - before.value - cost_of_answer(then, now[target].crew, true)};

  const auto character = now[now.active()].character;
  if (!character || !among(chargers, *character) || !is_engaged(then, *character)) return attack;
  then.live.crews[now.active().index()].fury = true;
  const auto& verdicts = now.tables().fighting.verdicts;
  const int for_fury =
      (value_of_fights(then, fights, stake) - plain) * static_cast<int>(std::ranges::count(verdicts, Verdict::fury));
  const int against = one_dog * static_cast<int>(std::ranges::count(verdicts, Verdict::watch));
  if (for_fury > against && among(speech_targets(now), target)) {
    attack = {speech_against(now, target), attack.gain + ((for_fury - against) / static_cast<int>(die_sides))};
  }
  return attack;
}

/// The nearest figure of each of the nearest enemy crews that a straight dash could reach.
FigureIds charge_candidates(const Situation& now, const FigureIds& chargers, const Mission& mission) {
  Length dash;
  for (const FigureId id : chargers) dash = std::max(dash, full_move(now, id) + contact_gap);
  Bounds bounds{now[chargers.front()].at};
  for (const FigureId id : chargers) bounds.take_in(now[id].at);
  bounds = bounds.grown(dash + (Base{}.radius * 2));
  const FigureIds near = now.standing([&](FigureId enemy) {
    return bounds.holds(now[enemy].at) && now.are_enemies(now[enemy].side, now.active_side()) &&
           !now.crew_of(enemy).is_past_rallying() && now.is_up(enemy) &&
           std::ranges::any_of(chargers, [&](FigureId id) { return within(now[id].base(), now[enemy].base(), dash); });
  });
  FigureIds targets;
  if (mission.bearer && among(near, *mission.bearer)) targets.push_back(*mission.bearer);
  for (const FigureId enemy : now.nearest_first(near, chargers)) {
    if (targets.size() < charges_considered && !among(crews_of(now, targets), now[enemy].crew))
      targets.push_back(enemy);
  }
  return targets;
}

}  // namespace

std::optional<Attack> best_volley(const Situation& now, const FigureIds& shooters, const Mission& mission) {
  std::optional<Attack> best;
  for (const CrewId crew : crews_to_aim_at(now, shooters)) {
    if (now[crew].is_past_rallying()) continue;
    Volley volley = aim(now, shooters, crew);
    // Grenades are few, and as likely to backfire on a long throw as a short one.
    std::erase_if(volley.shots, [&](const AimedShot& aimed) {
      return now.tables().weapons[aimed.shot.weapon].carried > 0 && !is_short_range(now.tables(), aimed.shot);
    });
    if (volley.shots.empty()) continue;
    const bool has_the_prize = mission.bearer && now[*mission.bearer].crew == crew;
    const int gain = (value_of(now, volley) * (has_the_prize ? 2 : 1)) - cost_of_answer(now, crew, false);
    if (gain <= (best ? best->gain : 0)) continue;
    best = {{.verb = verb::shoot, .figures = volley.shooters(), .target = volley.shots.front().nearest}, gain};
  }
  return best;
}

std::optional<Attack> best_charge(const Situation& now, const Mission& mission) {
  const Crew& crew = now[now.active()];
  if (crew.character && !crew.fury && is_engaged(now, *crew.character)) {
    if (const FigureIds targets = speech_targets(now); !targets.empty())
      return Attack{speech_against(now, targets.front())};
  }
  const FigureIds chargers = those(able_to(now, Activity::charge), [&](FigureId id) {
    return !now.load_of(id) && (!now.is_character(id) || crew.wounds.combat > crippling_wounds);
  });
  const FigureIds targets = chargers.empty() ? FigureIds{} : charge_candidates(now, chargers, mission);
  std::optional<Baseline> before;
  const auto weigh = [&](const March& charge, FigureId target) {
    if (!before && charge.goes_anywhere()) {
      before = {own_stake(now)};
      before->value = value_of_fights(now, paired_fights(now), before->stake);
    }
    auto attack = weigh_charge(now, before.value_or(Baseline{}), charge, target);
    if (attack) attack->gain += eagerness(now, mission, now[target].crew);
    return attack && attack->gain > 0 ? attack : std::nullopt;
  };
  std::optional<Attack> likeliest;
  for (const FigureId target : targets) {
    if (auto guess = weigh(guessed_charge(now, chargers, target), target);
        guess && (!likeliest || guess->gain > likeliest->gain))
      likeliest = std::move(guess);
  }
  if (!likeliest) return std::nullopt;
  return weigh(charge_at(now, chargers, *likeliest->order.target), *likeliest->order.target);
}

}  // namespace grapeshot::ashore
