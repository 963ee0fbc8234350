#pragma once

#include "base/value.hpp"
#include "catalog/catalog.hpp"
#include "protocol/lab.hpp"

namespace grapeshot {

/// `NAME=VALUE` words as an object.
Result<Value> parse_words(Settings words);

/// Its `rounds`, all under its `options` and `tables`, and all in its lists, such as `crews[0].dogs[1].count`.
std::vector<SettingLook> settings_of(Value document);

/// Changes values that the document already has. `crews.0.at` will do for `crews[0].at`, which a shell may not pass on.
Result<Value> with_settings(Value document, Settings settings);

}  // namespace grapeshot
