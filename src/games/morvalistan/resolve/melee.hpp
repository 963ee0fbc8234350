#pragma once

#include "games/morvalistan/resolve/shot.hpp"

// C12, C13: a round of melee, on facts alone.
namespace grapeshot::morvalistan {

struct Fighter {
  Blade blade = Blade::unarmed;
  int bonus = 0;
  Victim body;
  bool wounded = false;
  int helpers = 0;
  bool edge = false;
  bool harmless = false;  ///< It defends itself, but a win does nothing.
  bool captures = false;  ///< C25: a win takes the other captive.
};

struct Duel {
  std::array<Fighter, 2> fighters;
  bool first_round = false;
};

Modifiers<Reason> modifiers_of(const Tables& tables, const Fighter& fighter, bool first_round);

struct DuelResult {
  std::array<int, 2> faces{};
  std::array<int, 2> scores{};
  std::optional<std::size_t> winner;
  Parry parry;
  int damage = 0;
  Health hit = Health::unhurt;
  bool stuns = false;
  bool captures = false;
};

DuelResult resolve_duel(const Tables& tables, const Duel& duel, Dice& dice);

}  // namespace grapeshot::morvalistan
