#pragma once

#include <utility>
#include <vector>

#include "chance/dice.hpp"
#include "rules/journal.hpp"
#include "rules/table_events.hpp"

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

  /// T14: leaves any thing that the figure carries where it stands.
  void drop_load(FigureId id) {
    const auto load = this->load_of(id);
    if (!load) return;
    const auto& figure = (*this)[id];
    live.progress.things[*load] = {.at = figure.base().centre};
    journal.add(Dropped{figure.side, id, this->fixed.file.things[*load].name});
  }

  /// What one step adds comes in the order added, and before all older work.
  void then(Step step) { pending.push_back(std::move(step)); }
};

}  // namespace grapeshot
