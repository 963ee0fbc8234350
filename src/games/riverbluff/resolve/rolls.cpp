#include "games/riverbluff/resolve/rolls.hpp"

#include <algorithm>

namespace grapeshot::riverbluff {
namespace {

void add_modifiers(ToHit& shot, const FiringTable& table, Length range, Length full_range, Mark mark) {
  if (range * 2 < full_range) shot.modifiers.add(table.under_half_range, Reason::under_half_range);
  if (mark == Mark::in_cover) shot.modifiers.add(table.cover, Reason::cover);
  if (mark == Mark::on_deck) shot.modifiers.add(table.cover, Reason::on_deck);
}

/// Sums the odds one die at a time, so that the work grows with the distinct totals and not with all possible rolls.
template <class Resolve>
Odds<int> summed(std::span<const ToHit> shots, const Resolve& resolve) {
  auto sum = Odds<int>::certain(0);
  for (const ToHit& shot : shots) {
    ToHit one = shot;
    one.dice = 1;
    const auto each = Odds<int>::of([&](Dice& dice) { return resolve(roll_to_hit(one, {}, dice).hits, dice); });
    for (int die = 0; die < shot.dice; ++die) sum = sum.join(each, std::plus<int>{});
  }
  return sum;
}

}  // namespace

ToHit to_hit(const Tables& tables, GunKind gun, Length range, Mark mark) {
  const GunRow& row = tables.guns[gun];
  if (mark == Mark::boat) return {row.dice, tables.cannon.boat_hit_on, {}, "R15"};
  ToHit shot{row.dice, tables.cannon.hits_on, {}, "R15"};
  add_modifiers(shot, tables.firing, range, row.range, mark);
  return shot;
}

ToHit to_hit(const Tables& tables, Weapon weapon, Troops troops, Length range, Mark mark) {
  ToHit shot{tables.weapons[weapon].dice, tables.troops[troops].hits_on};
  add_modifiers(shot, tables.firing, range, tables.weapons[weapon].range, mark);
  return shot;
}

Throw dice_to_hit(const ToHit& shot, std::optional<SideId> side) {
  const auto hits = [needs = shot.needs()](int face) { return face >= needs; };
  return Throw{"to_hit", side, shot.dice}.needing(shot.needs()).under(shot.clause).read_as(hits);
}

HitRoll count_hits(const ToHit& shot, const Faces& faces) {
  return {faces, static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= shot.needs(); }))};
}

HitRoll roll_to_hit(const ToHit& shot, std::optional<SideId> side, Dice& dice) {
  return count_hits(shot, dice.roll(dice_to_hit(shot, side)));
}

DamageRoll roll_damage(const CannonTable& table, Elevation elevation, int hits, std::optional<SideId> side,
                       Dice& dice) {
  if (hits == 0) return {};
  const auto damage = [&](int face) { return (elevation == Elevation::high ? table.high : table.low).at(face - 1); };
  const Throw thrown{"damage", side, hits, die_sides, Hope::neither};
  DamageRoll roll{dice.roll(thrown.read_as(damage).under(elevation == Elevation::high ? "R16" : "R17"))};
  const auto count = [&](Damage kind) { return static_cast<int>(std::ranges::count(roll.faces, kind, damage)); };
  roll.harm = {.crew = count(Damage::crew) + count(Damage::gun),
               .half_sails = count(Damage::half_sail) + (2 * count(Damage::sail)),
               .hull = count(Damage::hull),
               .guns = count(Damage::gun)};
  return roll;
}

Odds<int> hit_odds(std::span<const ToHit> shots) {
  return summed(shots, [](int hits, Dice& /*dice*/) { return hits; });
}

Odds<int> harm_odds(const CannonTable& table, std::span<const ToHit> shots, Elevation elevation, int Harm::* part) {
  return summed(shots, [&](int hits, Dice& dice) { return roll_damage(table, elevation, hits, {}, dice).harm.*part; });
}

int dice_for(const MeleeTable& table, const Fighter& fighter) {
  return std::clamp(fighter.weapons, 1, table.most_dice);
}

Stroke roll_stroke(const MeleeTable& table, const Fighter& fighter, Dice& dice) {
  Stroke stroke{dice.roll(Throw{"melee", fighter.side, dice_for(table, fighter)}.plus(fighter.bonus))};
  stroke.score = std::ranges::max(stroke.faces) + fighter.bonus;
  return stroke;
}

Parry roll_parry(const MeleeTable& table, const Fighter& fighter, Dice& dice) {
  if (!fighter.parries) return {};
  const int face = dice.roll_one(Throw{"parry", fighter.side}.needing(table.parries_on));
  return {face, face >= table.parries_on};
}

Odds<Loser> bout_odds(const MeleeTable& table, const Fighter& a, int count, const Fighter& b) {
  const auto score_of = [&](const Fighter& fighter) {
    return Odds<int>::of([&](Dice& dice) { return roll_stroke(table, fighter, dice).score; });
  };
  const auto after_parry = [&](const Odds<Loser>& blows, Loser who, const Fighter& fighter) {
    const auto holds = Odds<bool>::of([&](Dice& dice) { return roll_parry(table, fighter, dice).holds; });
    return blows.join(holds, [who](Loser loser, bool held) { return loser == who && held ? Loser::none : loser; });
  };
  const Odds<int> each = score_of(a);
  Odds<int> best = each;
  for (int i = 1; i < count; ++i) best = best.join(each, [](int one, int other) { return std::max(one, other); });
  return after_parry(after_parry(best.join(score_of(b), loser_of), Loser::a, a), Loser::b, b);
}

ColoursRoll roll_for_colours(const StrikingTable& table, const Boarded& deck, SideId side, Dice& dice) {
  ColoursRoll roll;
  if (deck.has_leader) roll.modifiers.add(table.leader, Reason::leader);
  if (deck.boarders >= 2 * deck.hands) roll.modifiers.add(table.two_to_one, Reason::two_to_one);
  roll.needs = table.fights_on - roll.modifiers.total();
  roll.face = dice.roll_one(Throw{"colours", side}.needing(roll.needs));
  return roll;
}

}  // namespace grapeshot::riverbluff
