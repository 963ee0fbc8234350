#pragma once

#include <vector>

#include "chance/dice.hpp"
#include "games/ashore/tables.hpp"

// The three kinds of fight.
namespace grapeshot::ashore {

GRAPESHOT_ENUM(Reason, building, higher_ground, picked, fury, wounds, groans, stunt)

/// A figure in a round, and what it adds to its die.
struct Fighter {
  FigureId id;
  SideId side;
  int bonus = 0;
  EnumMap<Reason, int> parts{};  ///< What the bonus is made of, for the log.
};
GRAPESHOT_FIELDS(Fighter, id, side, bonus, parts)

using Fighters = std::vector<Fighter>;

GRAPESHOT_ENUM(DuelResult, a_chit, a_steps_back, level, b_steps_back, b_chit)

struct DuelRolls {
  int a = 0, b = 0;
  DuelResult result = DuelResult::level;
};

/// A16: a die each for two Characters. The margin says whether the loser steps back or draws a chit.
DuelRolls resolve_duel(const FightingTable& table, const Fighter& a, const Fighter& b, Dice& dice);

struct HeroRolls {
  int hero = 0;
  Faces dogs;  ///< In the dogs' order.
  FigureIds killed;
  int chits = 0;
};

/// A17: the Character's one die against each dog's. Those who roll lower die, and one far higher deals him a chit.
HeroRolls resolve_hero(const FightingTable& table, const Fighter& hero, const Fighters& dogs, Dice& dice);

/// Dealt by one side of a brawl, or taken by the other.
struct Blows {
  int killed = 0;
  int fled = 0;

  int losses() const { return killed + fled; }
};
GRAPESHOT_FIELDS(Blows, killed, fled)

struct BrawlRolls {
  Faces faces;  ///< In the dogs' order.
  Blows dealt;
};

/// A18: one side's dice.
BrawlRolls resolve_brawl(const FightingTable& table, const Fighters& dogs, Dice& dice);
/// A18: deaths are taken first, and nobody takes two results.
Blows taken_by(std::size_t dogs, Blows dealt);

GRAPESHOT_ENUM(WorseOff, a, b, none)

/// A22: which side lost more, and so tests its nerve.
WorseOff worse_off(int a_losses, int b_losses);

}  // namespace grapeshot::ashore
