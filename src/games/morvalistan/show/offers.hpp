#pragma once

#include "games/morvalistan/situation.hpp"
#include "protocol/order.hpp"

namespace grapeshot::morvalistan {

constexpr const char* diplomacy_menu = "Diplomacy";

Prompt move_prompt(const Situation& now, SideId side);
Prompt shot_prompt(const Situation& now, SideId side);

}  // namespace grapeshot::morvalistan
