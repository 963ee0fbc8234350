#pragma once

#include "rules/wording.hpp"

namespace grapeshot::morvalistan {

inline const Wording& wording() {
  static const Wording words{"morvalistan"};
  return words;
}

template <class Enum>
std::string term(std::string_view section, Enum key) {
  return wording().term(section, name_of(key));
}

}  // namespace grapeshot::morvalistan
