#pragma once

#include <array>
#include <optional>

#include "base/fields.hpp"

// Moving stored games and own scenarios from one host to another, one at a time. The page packs them into a backup.
namespace grapeshot {

struct ExportMatch {
  std::string match;
};
GRAPESHOT_FIELDS(ExportMatch, match)

/// What a host keeps about a match besides its save and its links.
struct MatchDetails {
  std::vector<std::string> settings;
  std::vector<std::string> names;   ///< The players' names, by side.
  bool continued = false;           ///< Its campaign's next leg has been created.
  std::optional<int> dropped_legs;  ///< How many next legs it has been parted from.
};
GRAPESHOT_FIELDS(MatchDetails, settings, names, continued, dropped_legs)

/// The whole save, with every secret, whether or not the game is over.
struct ExportedMatch {
  std::string name;  ///< A name to save it under.
  std::string text;
  MatchDetails details;
};
GRAPESHOT_FIELDS(ExportedMatch, name, text, details)

/// An import never overwrites play: if the stored game has gone another way, this one is added beside it.
struct ImportMatch {
  static constexpr std::array required{"text"};

  std::string text;
  std::optional<std::string> match;  ///< What it was called where it was exported.
  std::optional<MatchDetails> details;
  std::optional<std::int64_t> last_played;  ///< Seconds since 1970.
};
GRAPESHOT_FIELDS(ImportMatch, text, match, details, last_played)

struct ImportScenario {
  static constexpr std::array required{"text"};

  std::string text;                     ///< TOML.
  std::optional<std::string> scenario;  ///< What it was called where it was exported.
};
GRAPESHOT_FIELDS(ImportScenario, text, scenario)

/// A game is `updated` if the import goes on from the stored one, and `present` if it has nothing to add.
GRAPESHOT_ENUM(ImportResult, added, updated, present)

struct Imported {
  std::string name;  ///< What the match or the own scenario is called on this host.
  ImportResult result = ImportResult::added;
};
GRAPESHOT_FIELDS(Imported, name, result)

}  // namespace grapeshot
