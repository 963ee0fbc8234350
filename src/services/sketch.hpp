#pragma once

#include "protocol/editor.hpp"

namespace grapeshot {

/// Sets up a scenario that may be unfinished, leaving out each piece that has a problem. None if its table or its
/// sides make no sense. The document must fit its game's form.
std::optional<Sketch> sketch_of(Value document);

}  // namespace grapeshot
