#pragma once

#include "games/morvalistan/resolve/harm.hpp"

// C14, C15: a test of nerve, on facts alone.
namespace grapeshot::morvalistan {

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
  int modifier = 0;
  Nerve nerve = Nerve::holds;
};
MoraleResult resolve_morale(const MoraleTable& table, const MoraleTest& test, Roller side, Dice& dice);

}  // namespace grapeshot::morvalistan
