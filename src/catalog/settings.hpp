#pragma once

#include "base/value.hpp"
#include "catalog/catalog.hpp"

namespace grapeshot {

/// `NAME=VALUE` words as an object.
Result<Value> parse_words(Settings words);

/// Changes values that the document already has: its `rounds`, or any under its `options` or `tables`.
Result<Value> with_settings(Value document, Settings settings);

}  // namespace grapeshot
