#pragma once

#include <string_view>

namespace grapeshot {

/// The form of a verb that goes with a name: `the lookouts` and `the men of Dover` take the plural.
inline std::string_view agreeing(std::string_view name, std::string_view singular, std::string_view plural) {
  name = name.substr(0, name.find(" of "));
  const bool ends_in_s = name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us");
  return ends_in_s || name.ends_with("men") ? plural : singular;
}

}  // namespace grapeshot
