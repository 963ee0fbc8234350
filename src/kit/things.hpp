#pragma once

#include "protocol/scene.hpp"
#include "rules/objectives.hpp"
#include "rules/table_events.hpp"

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
        !play.terrain().walled_apart(figure.at, thing.at) && setup.carry_objective(figure.side, i) != nullptr) {
      thing.bearer = id;
      play.journal.add(PickedUp{figure.side, id, setup.things[i].name});
    }
  }
}

/// Adds those that are still on the table to a scene that has its figures.
inline void show_things(const Setup& setup, const Progress& progress, Scene& scene) {
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    const Thing& thing = progress.things[i];
    if (thing.carried_off_by) continue;
    ThingLook& look = scene.things.emplace_back(ThingLook{setup.things[i].name, thing.at, thing.bearer});
    const auto bearer = std::ranges::find(scene.figures, thing.bearer, &FigureLook::id);
    if (bearer == scene.figures.end()) continue;
    look.at = bearer->at;
    look.aboard = bearer->aboard;
  }
}

}  // namespace grapeshot
