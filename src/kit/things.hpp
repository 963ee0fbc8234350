#pragma once

#include "rules/table_events.hpp"
#include "scenario/objectives.hpp"

// T14: a scenario's things, in a game whose figures each carry one.
namespace grapeshot {

/// A figure with free hands takes the first thing in reach that its side has an objective for.
template <class Play>
void pick_up_what_is_wanted(Play& play, FigureId id) {
  const Setup& setup = play.fixed.file;
  const auto& figure = play[id];
  for (std::size_t i = 0; i < setup.things.size() && !play.load_of(id); ++i) {
    Thing& thing = play.live.progress.things[i];
    if (thing.lies_free() && within(figure.base(), {thing.at, 0_in}, arms_reach) &&
        !play.terrain().walled_apart(figure.at, thing.at) && setup.wants(figure.side, i)) {
      thing.bearer = id;
      play.journal.add(PickedUp{figure.side, id, setup.things[i].name});
    }
  }
}

}  // namespace grapeshot
