#pragma once

#include <string_view>

#include "base/value.hpp"

// A template cannot do sums, or look a row up by a value. What a game's templates need of that kind is added to their
// facts here. A game whose templates need none has no entry.
namespace grapeshot::handouts {

/// Adds to the `tables`, and to the other facts that are about the whole scenario.
void add_scenario_facts(std::string_view game, Value& facts);

/// Adds to one side's `Force`. `tables` are those that `add_scenario_facts` has added to.
void add_force_facts(std::string_view game, Value& force, const Value& tables);

}  // namespace grapeshot::handouts
