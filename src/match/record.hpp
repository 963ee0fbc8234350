#pragma once

#include "base/digest.hpp"
#include "match/act.hpp"
#include "rules/scenario.hpp"

// A match as it is stored, in a save file or a database.
namespace grapeshot {

/// The part of a record that never changes.
struct Origin {
  static constexpr std::array required{"game", "revision", "seed", "scenario"};

  std::string game;
  int revision = 0;                  ///< The revision of the rules that the match began under.
  std::string seed;                  ///< Stored as text, since many JSON readers would round so large a number.
  std::optional<SealedSeed> sealed;  ///< In a live game the dice come from this, and only bots' choices from `seed`.
  Value scenario;
};
GRAPESHOT_FIELDS(Origin, game, revision, seed, sealed, scenario)

/// A snapshot of the match, with all that is needed to play on from it.
struct StoredPosition {
  static constexpr std::array required{"players", "pages", "digest", "snapshot"};

  std::vector<Player> players;
  std::uint32_t pages = 0;  ///< How many pages of the history led to it.
  Digest digest;
  Value snapshot;
};
GRAPESHOT_FIELDS(StoredPosition, players, pages, digest, snapshot)

/// Counters that keep order numbers and prompt ids unique after the game has gone back.
struct Rewinds {
  int orders = 0;  ///< How many orders have been taken back.
  int prompt_offset = 0;
  int last_prompt = 0;  ///< The game's own id for its last prompt, once it is over.
};
GRAPESHOT_FIELDS(Rewinds, orders, prompt_offset, last_prompt)

/// An act that waits for a roll, and what has fallen for it so far.
struct UnfinishedAct {
  static constexpr std::array required{"act"};

  Act act;
  std::vector<Rolled> dice;
};
GRAPESHOT_FIELDS(UnfinishedAct, act, dice)

struct MatchProgress {
  static constexpr std::array required{"now"};

  StoredPosition now;
  std::optional<StoredPosition> undo_from;  ///< As far back as undo can go, if it can go back at all.
  Rewinds rewinds;
  std::optional<UnfinishedAct> unfinished;
  /// The outcome as it was declared. Later rules might score the snapshot differently.
  std::optional<Outcome> outcome;
};
GRAPESHOT_FIELDS(MatchProgress, now, undo_from, rewinds, unfinished, outcome)

/// One act, the dice that fell for it, and what came of it.
struct Page {
  static constexpr std::array required{"act"};

  Act act;
  std::vector<Rolled> dice;
  std::vector<Event> events;
  int number = 0;  ///< The order's `Entry::number`.
  std::optional<SceneChange> frame;
};
GRAPESHOT_FIELDS(Page, act, dice, events, number, frame)

struct Record {
  static constexpr std::array required{"origin", "progress", "history"};

  Origin origin;
  MatchProgress progress;
  std::vector<Page> history;
};
GRAPESHOT_FIELDS(Record, origin, progress, history)

Result<ScenarioPtr> load_saved_scenario(const Record& record);

/// A change to a record: its history is now its first `kept_pages` and then `pages`.
struct Amendment {
  std::size_t kept_pages = 0;
  std::size_t kept_events = 0;
  std::vector<Page> pages;
  MatchProgress progress;
};

}  // namespace grapeshot
