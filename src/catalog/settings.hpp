#pragma once

#include "base/value.hpp"
#include "catalog/catalog.hpp"
#include "protocol/lab.hpp"

namespace grapeshot {

/// As `parse_word`, for a word that may have been copied from a document: `−1` is a number, and `“Tern”` is `Tern`.
Value parse_setting(std::string_view word);

/// `NAME=VALUE` words as an object.
Result<Value> parse_words(Settings words);

/// Lists what `--set` can change: `rounds`, all under `options` and `tables`, and values in lists such as
/// `crews[0].dogs[1].count`.
std::vector<SettingLook> settings_of(Value document);

/// A setting as the editor names it, such as `The Red Gulls › musketman › How many`.
std::string label_of_setting(const Value& document, const std::string& name);

/// Sets one value in a document as it was written, which may have left that value to its default.
Result<Value> with_setting_written(Value document, const std::string& setting);

/// Whether a setting of a loaded scenario accepts only whole numbers.
bool is_whole_setting(Value document, const std::string& name);

/// Changes values that the document already has. `crews.0.at` will do for `crews[0].at`, which a shell may not pass on.
Result<Value> with_settings(Value document, Settings settings);

}  // namespace grapeshot
