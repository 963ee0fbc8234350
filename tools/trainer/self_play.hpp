#pragma once

#include <string>
#include <vector>

#include "bots/stock.hpp"

namespace grapeshot::trainer {

struct Lead {
  std::string_view asset;
  planning::Ledger::Unit unit = planning::Ledger::Unit::figures;
  double amount = 0;
};

/// How one team stood against another at some moment, and how the game went.
struct Example {
  int battle = 0;
  int rival = 0;  ///< The other team. The first is always side 0's.
  int gone = 0;
  std::vector<Lead> leads;
  double result = 0;  ///< From 0 for a heavy loss to 1.
  double weight = 0;  ///< A game's examples are much alike, so together they count for little more than one.
};

/// Plays games of the generated battle with this seed. The sides are `regular` bots that now and then follow another
/// plan for a round, since otherwise nothing would show what a different place is worth.
std::vector<Example> play_battle(const std::string& game, int seed, int games);

}  // namespace grapeshot::trainer
