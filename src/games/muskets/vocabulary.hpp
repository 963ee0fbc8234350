#pragma once

#include "base/text.hpp"
#include "games/muskets/state.hpp"
#include "protocol/scene.hpp"
#include "rules/wording.hpp"

// What this game's orders, badges, weapons and figures are called.
namespace grapeshot::muskets {

namespace verb {
using namespace table_verb;
constexpr Verb attack{"attack"}, rally{"rally"}, sail{"sail"}, board{"board"};
/// The veteran tries them in this order.
inline constexpr std::array all{move, hold, end,  attack, rally, sail,  board,
                                take, drop, give, deploy, stunt, leave, report};
}  // namespace verb

namespace badge {
constexpr BadgeIcon armour{"armour"}, empty{"empty"}, fast{"fast"}, load{"load"}, suppressed{"suppressed"},
    wound{"wound"};
}

inline const Wording& wording() {
  static const Wording words{"muskets"};
  return words;
}

/// As the log calls it.
inline std::string weapon_words(Weapon weapon, Period period) {
  if (weapon == Weapon::musket) return wording().term("long_gun", name_of(period));
  return with_spaces(name_of(weapon));
}

/// What kind of figure it is, in a play-test's losses.
inline std::string unit_words(const Figure& figure, Period period) {
  if (figure.leader) return "leader";
  return (figure.mounted ? "horse with " : "foot with ") + weapon_words(figure.weapon, period);
}

}  // namespace grapeshot::muskets
