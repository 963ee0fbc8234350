#pragma once

#include "protocol/ruling.hpp"
#include "scenario/position.hpp"

// What the scenario language adds to a scene.
namespace grapeshot {

/// How one of the scenario's things is drawn.
ThingShape drawn_as(const ThingSetup& thing);

/// Adds those that are on the table to a scene that has its figures.
void show_things(const Setup& setup, const Progress& progress, Scene& scene);

/// Adds briefings, secret objectives, deployment, changed terrain, stunts and known events to a game's own scene.
void show_story(const Setup& setup, const Progress& progress, const Board& board, Scene& scene);

/// T26: a seat is told of its own team's, and of those that it knows an event or a stunt to bring on.
void show_reserves(const Position& now, std::optional<SideId> seat, Scene& scene);

/// For `Scenario::happenings` and `Scenario::events`.
std::vector<std::string> happenings_of(const Setup& setup);
std::vector<EventLook> event_looks_of(const Setup& setup);

}  // namespace grapeshot
