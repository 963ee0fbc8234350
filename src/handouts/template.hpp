#pragma once

#include <string>
#include <string_view>

#include "base/value.hpp"

namespace grapeshot::handouts {

/// Fills the Mustache template NAME.html. It and its partials come from data/GAME/handouts, or failing that from
/// data/handouts. Every value is escaped, unless it is `markup`. A mistake in a template throws.
std::string fill_template(std::string_view name, std::string_view game, const Value& facts);

}  // namespace grapeshot::handouts
