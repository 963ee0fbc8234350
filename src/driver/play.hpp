#pragma once

#include <utility>
#include <vector>

#include "chance/dice.hpp"
#include "rules/contract.hpp"
#include "rules/journal.hpp"
#include "rules/table_events.hpp"
#include "scenario/stage.hpp"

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

  /// T15: pays for any thing that the figure has brought where its side wants it.
  void try_carrying_off(FigureId id) {
    const auto load = this->load_of(id);
    const auto& figure = (*this)[id];
    if (load) grapeshot::try_carrying_off(this->fixed.file, live.progress, *load, figure.side, figure.base(), journal);
  }

  /// What one step adds comes in the order added, and before all older work.
  void then(Step step) { pending.push_back(std::move(step)); }

  void then_scenario_step(ScenarioStep step) {
    std::visit([this](auto& kind) { this->then(std::move(kind)); }, step);
  }
};

/// T20: for a step that has both `run` and `sheet`. Positions answer it at once. The players at a real table are asked
/// when the present step is over, so the caller does nothing more that depends on the answer.
template <class Play, class Step>
void find_out(Play& play, const Step& step) {
  static_assert(Provides<Step, has::run> && Provides<Step, has::sheet>);
  play.measure().move([&] { step.run(play); }, [&] { play.then(step); });
}

}  // namespace grapeshot
