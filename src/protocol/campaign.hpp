#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// What a figure takes from one scenario of a campaign to the next. It is known there by its name.
struct NamedCharacter {
  static constexpr std::array required{"name"};

  std::string name;
  std::string side;
  bool alive = true;
  std::optional<int> stars;
  int loot = 0;
};
GRAPESHOT_FIELDS(NamedCharacter, name, side, alive, stars, loot)

/// A list of scenarios, and how far it has been played. It is part of the scenario in play, so it is saved with it.
struct Campaign {
  static constexpr std::array required{"name", "scenarios"};

  std::string name;
  std::string title;
  std::string blurb;
  std::vector<std::string> scenarios;
  int leg = 1;
  std::vector<NamedCharacter> characters;  ///< Those who have been in an earlier leg.
};
GRAPESHOT_FIELDS(Campaign, name, title, blurb, scenarios, leg, characters)

}  // namespace grapeshot
