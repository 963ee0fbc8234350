#pragma once

#include "chance/dice.hpp"
#include "games/morvalistan/tables.hpp"
#include "rules/modifiers.hpp"

// Wounds, fate, healing and morale, on facts alone.
namespace grapeshot::morvalistan {

/// How a figure is, and also how bad a hit is: what it would leave of an unhurt one.
GRAPESHOT_ENUM(Health, unhurt, wounded, crippled, dead)

GRAPESHOT_ENUM(Reason, skill, wounded, cover, weapon, first_round, helpers, edge, range, status, led, professional,
               losses, stunt)

using Roller = std::optional<SideId>;

constexpr Throw d10(std::string_view purpose, Roller roller, Hope hope = Hope::high) {
  return {.purpose = purpose, .roller = roller, .sides = 10, .hope = hope};
}
constexpr Throw d6(std::string_view purpose, Roller roller, Hope hope = Hope::high) {
  return {.purpose = purpose, .roller = roller, .hope = hope};
}

/// One die against a number.
struct Check {
  int face = 0;
  int needs = 0;

  bool passed() const { return face >= needs; }
};

Check roll_against(const Throw& die, int needs, Dice& dice);

/// C3
Health hit_for(int damage, int wound_on);
/// C3: hits add up, so that a wounded figure that is wounded again is crippled.
Health after(Health before, Health hit);

/// What protects a figure that is hit.
struct Victim {
  int wound_on = 1;
  int shield = 0;
  Roller side;
};

/// C9: the shield's die, if it has one to roll.
struct Parry {
  std::optional<int> face;
  bool stops = false;
};
Parry roll_shield(const Victim& victim, Dice& dice);

struct Damage {
  Parry parry;
  int face = 0;
  Health hit = Health::unhurt;
};
/// C7
Damage roll_damage(int strength, bool shieldable, const Victim& victim, Roller attacker, Dice& dice);

/// C18: what else comes of a line of the fate table.
GRAPESHOT_ENUM(Twist, none, edge, weapon_destroyed, coin)

struct Fate {
  std::optional<Check> check;  ///< None if stars were spent.
  int line = 0;                ///< 0 if he was not saved, or was strangled.
  Health left = Health::unhurt;
  Twist twist = Twist::none;
  bool spared = false;  ///< What was left of the hit would still have killed him, hurt as he was.

  bool saved() const { return !check || check->passed(); }
};

/// A hit that is about to fall on a player character.
struct Peril {
  Health before = Health::unhurt;
  Health hit = Health::dead;
  bool strangled = false;
};
GRAPESHOT_FIELDS(Peril, before, hit, strangled)

/// C18, C19: whether the hit is bad enough for a player character to try fate.
bool tempts_fate(const Peril& peril);
Fate roll_fate(const WoundTable& table, const Peril& peril, bool spends_stars, Roller side, Dice& dice);

struct HealResult {
  int face = 0;
  Health left = Health::unhurt;
};
/// C16
int needs_to_heal(const WoundTable& table, Health patient);
HealResult roll_healing(const WoundTable& table, Health patient, Roller healer, Dice& dice);

// C14, C15: the test that a row takes after a loss.

GRAPESHOT_ENUM(Nerve, holds, falls_back, flees)

struct MoraleTest {
  Status status = Status::average;
  bool led = false;
  bool professional = false;
  bool ruthless = false;
  int lost = 0;
};

struct MoraleResult {
  Faces faces;  ///< Two, if it was rolled again.
  Modifiers<Reason> modifiers;
  Nerve nerve = Nerve::holds;
};
MoraleResult resolve_morale(const MoraleTable& table, const MoraleTest& test, Roller side, Dice& dice);

}  // namespace grapeshot::morvalistan
