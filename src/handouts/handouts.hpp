#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/embedded.hpp"
#include "protocol/handouts.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// The HTML documents to print, for a game that has just begun. `seed` is for one whose map or forces came from dice.
/// Each has one `<style>`, no script and no `style` attribute, and names its fonts by `url(FILE.woff2)`.
Handouts make_handouts(const Scenario& scenario, const Game& game, std::optional<std::uint64_t> seed);

/// A document with its fonts inside it, so that it needs no other file.
std::string with_fonts(std::string html, const EmbeddedFiles& files);

}  // namespace grapeshot
