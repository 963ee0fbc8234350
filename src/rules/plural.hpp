#pragma once

#include <string>
#include <string_view>

namespace grapeshot {

/// A guess from the last word: `the lookouts` and `Spearmen` are, and `the Baroness` and `Marcus` are not.
inline bool is_plural(std::string_view name) {
  return name.ends_with("men") || (name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us"));
}

/// The form of a verb that goes with a name: `the lookouts` and `the men of Dover` take the plural.
inline std::string_view agreeing(std::string_view name, std::string_view singular, std::string_view plural) {
  return is_plural(name.substr(0, name.find(" of "))) ? plural : singular;
}

/// Rosters name some rows in the plural, as `Archers` and `Spearmen`.
inline std::string singular_of(std::string row) {
  if (row.ends_with("men")) return row.replace(row.size() - 2, 1, "a");
  if (row.size() > 1 && is_plural(row)) row.pop_back();
  return row;
}

}  // namespace grapeshot
