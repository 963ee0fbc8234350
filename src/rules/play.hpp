#pragma once

#include <utility>
#include <vector>

#include "chance/dice.hpp"
#include "rules/journal.hpp"

namespace grapeshot {

/// The game as a step may change it. A game's own Play adds to this.
template <class Now, class Mutable, class Work>
struct PlayOf : Now {
  using Situation = Now;
  using State = Mutable;
  using Step = Work;

  State& live;
  Dice& dice;
  Journal& journal;
  std::vector<Step>& pending;

  auto& edit(FigureId id) { return live.figures[id.index()]; }

  /// What one step adds comes in the order added, and before all older work.
  void then(Step step) { pending.push_back(std::move(step)); }
};

}  // namespace grapeshot
