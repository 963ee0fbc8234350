#pragma once

#include "games/morvalistan/resolve/shot.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/situation.hpp"
#include "odds/odds.hpp"
#include "protocol/preview.hpp"
#include "rules/show.hpp"

// What previews of moves and of shots share.
namespace grapeshot::morvalistan {

inline std::vector<Modifier> labelled(const Modifiers<Reason>& modifiers) {
  return modifiers.labelled([](Reason reason) { return term("reason", reason); });
}

/// The chance of each state that is worse than the one it is in.
inline void add_harm(Preview& preview, const std::string& who, Health before, const Odds<Health>& left, bool welcome) {
  for (const Health state : {Health::wounded, Health::crippled, Health::dead}) {
    const double share = left.share_where([&](Health it) { return it == state; });
    if (state > before) add_chance(preview, who + " " + term("harmed", state), share, welcome);
  }
}

inline std::string war_warning(const Situation& now, SideId side, SideId other) {
  if (other == side || !now.is_faction(other) || now.at_war(side, other)) return {};
  return "This makes an enemy of " + now.name(other) + ".";
}

}  // namespace grapeshot::morvalistan
