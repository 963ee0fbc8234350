#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"

// Recognising a value after it has been edited.
namespace grapeshot {

/// JSON that is equal for equal values, whatever the order of their keys.
std::string canonical_json(const Value& value);

/// The share of two objects' keys that have the same values, and 1 more if they have the same `name`.
double likeness(const Value& one, const Value& other);

/// For each item of `before`, its index in `after`, or none if it was removed. Unchanged items are paired first, then
/// those that are most alike, and last those that stand in each other's places.
std::vector<std::optional<std::size_t>> follow_items(const Value::List& before, const Value::List& after);

}  // namespace grapeshot
