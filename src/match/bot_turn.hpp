#pragma once

#include "chance/seeded_dice.hpp"
#include "protocol/choices.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// A decision for a bot to make. It shares nothing that changes with its match, so any thread may make it.
struct BotTurn {
  ScenarioPtr scenario;
  std::shared_ptr<const Game> view;  ///< The game as its seat sees it.
  SideId side;
  Player player = Player::regular;
  SeededDice whims;

  Order decide();
};

}  // namespace grapeshot
