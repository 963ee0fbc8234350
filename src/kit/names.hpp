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

}  // namespace grapeshot
