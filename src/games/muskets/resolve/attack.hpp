#pragma once

#include "chance/dice.hpp"
#include "games/muskets/tables.hpp"
#include "rules/modifiers.hpp"

// The rules that roll. They know facts and no positions, so they serve play, previews, odds and the bot alike.
namespace grapeshot::muskets {

/// The facts of an attack that is within its weapon's range.
struct Attack {
  Weapon weapon = Weapon::musket;
  Length range;
  bool cover = false;
  bool armoured = false;
  bool target_fast = false;
  bool attacker_fast = false;
  int supporters = 0;
  bool attacker_leader = false;
  bool target_leader = false;
  int bonus = 0;  ///< T29
};
GRAPESHOT_FIELDS(Attack, weapon, range, cover, armoured, target_fast, attacker_fast, supporters, attacker_leader,
                 target_leader, bonus)

/// What an attack comes to.
struct Blow {
  Harm harm = Harm::miss;
  bool hit = false;
  bool doubled = false;
};
GRAPESHOT_FIELDS(Blow, harm, hit, doubled)

struct AttackRolls {
  Faces faces;
  int result_face = 0;  ///< Only after a hit.
  Blow blow;
};

/// M12, M14
struct Condition {
  bool dead = false;
  bool wounded = false;
  bool suppressed = false;
};
GRAPESHOT_FIELDS(Condition, dead, wounded, suppressed)

constexpr bool is_hand_weapon(Weapon weapon) { return like(weapon) >= Weapon::sword; }

/// M6, M13
Length reach_of(const RulesInForce& rules, Weapon weapon);
Band band_of(const Tables& tables, Length range);
/// M6, M13: before any modifier.
int table_number(const RulesInForce& rules, const Attack& attack);
/// M7, M8: what this reason adds to the throw. Raising the number is the same as taking from the throw.
int modifier(const RulesInForce& rules, const Attack& attack, Reason reason);
Modifiers<Reason> modifiers_of(const RulesInForce& rules, const Attack& attack);
/// M8: the least that the two dice must show, or as printed the most.
int needs(const RulesInForce& rules, const Attack& attack);
bool can_hit(const RulesInForce& rules, const Attack& attack);

/// M2
Faces throw_two(std::string_view purpose, std::optional<SideId> side, Hope hope, Dice& dice);
inline bool is_double(const Faces& faces) { return faces.front() == faces.back(); }

struct ResultRoll {
  int face = 0;
  Harm harm = Harm::miss;
};

/// M11, M13: what a hit does.
ResultRoll roll_result(const RulesInForce& rules, std::optional<SideId> side, Dice& dice);

/// M6, M11, M13
AttackRolls resolve_attack(const RulesInForce& rules, int needed, std::optional<SideId> side, Dice& dice);
/// M11, M12, M13
Condition after(Condition condition, Harm harm);
/// M2, M4
bool is_last_reaction(const Options& options, const Blow& blow);

struct RallyRoll {
  int face = 0;
  Rallying result = Rallying::stays;
};

/// M15
RallyRoll resolve_rally(const Tables& tables, std::optional<SideId> side, Dice& dice);

}  // namespace grapeshot::muskets
