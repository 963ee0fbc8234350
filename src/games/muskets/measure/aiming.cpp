#include <fmt/core.h>

#include "games/muskets/measure/measure.hpp"

namespace grapeshot::muskets {
namespace {

/// M6: how far a hand weapon reaches over the side of a boat.
constexpr Length reach_over_the_side = 2_in;

bool has_a_way(const Situation& now, const Stance& attacker, const Stance& target) {
  if (now[attacker.id].berth || now[target.id].berth) return within(attacker.base, target.base, reach_over_the_side);
  const Crowd alone{now.terrain(), {{attacker.id, {}, {attacker.base.centre}}}};
  const Route way = cheapest_path(alone, attacker.id, {.slow_cost = 1, .obstacle = 0_in}, target.base.centre);
  const Length bases = attacker.base.radius + target.base.radius;
  return within({way.end()}, target.base, contact_gap) &&
         way.length <= now.tables().hand_weapon_reach + bases + contact_gap;
}

Problem why_out_of_reach(const Situation& now, FigureId attacker, FigureId target) {
  const Length range = now.gap_between(attacker, target);
  const Length reach = reach_of(now.rules(), now[attacker].weapon);
  if (range <= reach && now.terrain().sees(now[attacker].base(), now[target].base())) {
    return {fmt::format("{} has no way to get at {}.", now.name(attacker), now.name(target)), "M6"};
  }
  if (range <= reach) return {fmt::format("{} cannot see {}.", now.name(attacker), now.name(target)), "T4"};
  return {fmt::format("Out of range: {} is {} away, and {} can attack at {}.", now.name(target), to_words(range),
                      now.name(attacker), to_words(reach)),
          "M6"};
}

std::optional<Aimed> reaction_of(const Situation& now, FigureId enemy, const std::vector<Stance>& actors) {
  std::optional<Aimed> nearest;
  for (const Stance& actor : actors) {
    if (!bears_on(now, {enemy, now[enemy].base()}, actor)) continue;
    const Attack attack = facts_of(now, stance_of(now, enemy), actor);
    if (can_hit(now.rules(), attack) && (!nearest || attack.range < nearest->attack.range)) {
      nearest = {enemy, actor.id, attack};
    }
  }
  return nearest;
}

}  // namespace

Stance stance_of(const Situation& now, FigureId id) {
  return {id, now[id].base(), now[id].fast, now.is_led(id, now[id].base())};
}

bool bears_on(const Situation& now, const Stance& attacker, const Stance& target) {
  const Weapon weapon = now[attacker.id].weapon;
  return within(attacker.base, target.base, reach_of(now.rules(), weapon)) &&
         now.terrain().sees(attacker.base, target.base) &&
         (!is_hand_weapon(weapon) || has_a_way(now, attacker, target));
}

Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target) {
  return facts_of(now, attacker, target, now.terrain().in_cover(target.base, attacker.base.centre));
}

Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target, bool cover) {
  Attack attack = facts_of(now[attacker.id].weapon, attacker, now[target.id].armoured, target, cover);
  attack.bonus = now.bonus_of(attacker.id);
  return attack;
}

FigureIds possible_supporters(const Situation& now, FigureId attacker, FigureId target) {
  const FigureIds friends = now.standing([&](FigureId id) {
    return id != attacker && now.are_friends(now[id].side, now[attacker].side) && !why_not_attack(now, id) &&
           within(now[id].base(), now[attacker].base(), now.tables().near()) &&
           bears_on(now, {id, now[id].base()}, {target, now[target].base()});
  });
  return now.nearest_first(friends, {attacker});
}

Result<Aimed> aim(const Situation& now, FigureId attacker, FigureId target, const FigureIds& without) {
  const Stance from = stance_of(now, attacker);
  if (!bears_on(now, from, {target, now[target].base()})) return refuse(why_out_of_reach(now, attacker, target));
  Aimed aimed{attacker, target, facts_of(now, from, stance_of(now, target)),
              those(possible_supporters(now, attacker, target), [&](FigureId id) { return !among(without, id); })};
  aimed.attack.supporters = static_cast<int>(aimed.supporters.size());
  const int with_all = needs(now.rules(), aimed.attack);
  // M20: as printed, supporters spoil an attack.
  for (; !can_hit(now.rules(), aimed.attack); --aimed.attack.supporters) {
    if (aimed.supporters.empty()) {
      return refuse(fmt::format("{} cannot hit {}: it would take a throw of {} on two dice.", now.name(attacker),
                                now.name(target), with_all),
                    "M8");
    }
    aimed.supporters.pop_back();
  }
  return aimed;
}

std::vector<Aimed> reactions_to(const Situation& now, const FigureIds& actors) {
  std::vector<Stance> stances;
  stances.reserve(actors.size());
  for (const FigureId id : actors) stances.push_back(stance_of(now, id));
  std::vector<Aimed> reactions;
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const FigureId enemy{i};
    if (now.are_friends(now[enemy].side, now.active()) || why_not_attack(now, enemy)) continue;
    if (auto reaction = reaction_of(now, enemy, stances)) reactions.push_back(std::move(*reaction));
  }
  std::ranges::sort(reactions, {}, [](const Aimed& aimed) { return std::pair{aimed.attack.range, aimed.attacker}; });
  for (auto next = reactions.begin(); actors.size() > 1 && next != reactions.end();) {
    next = std::stable_partition(next, reactions.end(),
                                 [target = next->target](const Aimed& it) { return it.target == target; });
  }
  return reactions;
}

}  // namespace grapeshot::muskets
