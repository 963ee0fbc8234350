#include "games/ashore/show/words.hpp"

namespace grapeshot::ashore {

const Wording& wording() {
  static const Wording words{"ashore"};
  return words;
}

std::string words_for(Weapon weapon) { return wording().term("weapon", name_of(weapon)); }
std::string words_for(Reason reason) { return wording().term("reason", name_of(reason)); }

}  // namespace grapeshot::ashore
