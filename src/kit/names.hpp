#pragma once

#include <map>
#include <string>
#include <vector>

namespace grapeshot {

/// The names, with a number after each that is shared.
inline std::vector<std::string> numbered(std::vector<std::string> names) {
  std::map<std::string, int> sharing;
  std::map<std::string, int> given;
  for (const std::string& name : names) ++sharing[name];
  for (std::string& name : names) {
    if (sharing[name] > 1) name += " " + std::to_string(++given[name]);
  }
  return names;
}

/// Rosters name some rows in the plural, as `Archers` and `Spearmen`.
inline std::string singular_of(std::string row) {
  if (row.ends_with("men")) return row.replace(row.size() - 2, 1, "a");
  if (row.size() > 1 && row.ends_with('s') && !row.ends_with("ss") && !row.ends_with("us")) row.pop_back();
  return row;
}

}  // namespace grapeshot
