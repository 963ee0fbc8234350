#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/embedded.hpp"
#include "protocol/handouts.hpp"
#include "rules/scenario.hpp"

// Handouts are the sheets to print for a game at a real table. `make_handouts` gathers facts into one `Value`: the
// scenario's tables with its house rules marked (changes.hpp), the forces and the map as a spectator sees them
// (forces.hpp, map.hpp), and what the game's own sheets need worked out (game_facts.hpp). It fills the Mustache
// templates in data/ from those facts. Each seat's secrets are added only after the shared sheets are filled, so they
// cannot leak into them.
namespace grapeshot {

/// The HTML documents to print, for a game that has just begun. `seed` is for one whose map or forces came from dice.
/// Each has one `<style>`, no script and no `style` attribute, and names its fonts by `url(FILE.woff2)`.
Handouts make_handouts(const Scenario& scenario, const Game& game, std::optional<std::uint64_t> seed);

/// A document with its fonts inside it, so that it needs no other file.
std::string with_fonts(std::string html, const EmbeddedFiles& files);

}  // namespace grapeshot
