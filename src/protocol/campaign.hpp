#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// Somebody whom a campaign knows by name from one scenario to the next.
struct CastMember {
  std::string name;
  std::string side;

  bool operator==(const CastMember&) const = default;
};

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

/// What follows one result of a scenario.
struct Sequel {
  std::optional<std::string> winner;    ///< By default, any result that has no sequel of its own.
  std::optional<std::string> scenario;  ///< With none, the campaign ends.
  std::optional<std::string> story;     ///< Everybody reads it with the result.
};
GRAPESHOT_FIELDS(Sequel, winner, scenario, story)

struct PlayedLeg {
  std::string title;
  std::string result;  ///< Such as "Won by the Reds".
};
GRAPESHOT_FIELDS(PlayedLeg, title, result)

/// Where a scenario leads, and how far its campaign has come. A file gives the first, and each game hands on the
/// rest. It is part of the scenario in play, so it is saved with it.
struct Campaign {
  std::string name;
  std::string title;
  std::string blurb;
  std::vector<std::string> scenarios;  ///< For a campaign that takes them in this order, whoever wins.
  int leg = 1;
  std::vector<NamedCharacter> characters;  ///< Those who have been in an earlier leg.
  std::vector<Sequel> next;
  std::vector<PlayedLeg> played;
};
GRAPESHOT_FIELDS(Campaign, name, title, blurb, scenarios, leg, characters, next, played)

/// A campaign as it is offered. Its `name` starts it, and its `scenarios` are all that it may come to.
struct CampaignCard : Campaign {
  std::vector<std::vector<std::string>> legs;  ///< For each game in turn, the titles of the scenarios that it may be.
};
GRAPESHOT_FIELDS_AFTER(Campaign, CampaignCard, legs)

}  // namespace grapeshot
