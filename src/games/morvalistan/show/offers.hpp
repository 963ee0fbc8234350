#pragma once

#include "games/morvalistan/situation.hpp"
#include "games/morvalistan/steps/orders.hpp"
#include "protocol/order.hpp"

namespace grapeshot::morvalistan {

constexpr const char* diplomacy_menu = "Diplomacy";

/// Without its figures and targets.
Offer contact_action_offer(ContactAction contact_action);
Offer parley_offer(const Situation& now, const Parley& parley);

Prompt move_prompt(const Situation& now, SideId side);
Prompt shot_prompt(const Situation& now, SideId side);

}  // namespace grapeshot::morvalistan
