#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "match/record.hpp"
#include "protocol/messages.hpp"
#include "rules/journal.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

struct RuleSet;

/// A play-test keeps no history, so it has no log, undo or save.
enum class History : std::uint8_t { kept, dropped };

/// A game with its players, its dice and its history. Whatever is refused changes nothing.
class Match {
 public:
  /// `players` has one for each side. The dice of each order, and a bot's own chances, depend only on the seed and on
  /// how many orders came before.
  Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history = History::kept);

  static Result<Match> load(const Value& save);
  Value save() const;
  static Result<Match> from_record(Record record);
  Record record() const;
  /// Plays the saved orders and dice from the start, and refuses if they do not lead to the saved digest and snapshot.
  Result<> verify() const;
  /// Refuses if it began under other rules, by which its orders would play out differently.
  Result<> check_revision() const;

  const Scenario& scenario() const { return *scenario_; }
  const Game& game() const { return *game_; }
  const std::vector<Player>& players() const { return players_; }
  /// Its events have their text. Its citations are not saved, so they count from the last load.
  const Journal& journal() const { return journal_; }
  const std::vector<Entry>& entries() const { return entries_; }
  /// Answers by standing order are not counted.
  int orders() const { return orders_; }

  Result<> give(const Order& order);
  /// Whether a bot's seat is being waited for.
  bool bot_to_play() const { return waiting_bot().has_value(); }
  /// One order. A refusal is a fault in the bot.
  Result<> play_bot();
  void set_player(SideId side, Player player);
  Result<> set_standing(const SetStanding& change);

  Result<> say(const Say& speech);
  Result<> roll_freely(const RollFreely& wanted);

  /// Takes back the last order, if one of `seats` gave it and nothing has been rolled, drawn or revealed since it was
  /// given. Talk and standing orders that came after it stay.
  Result<> undo(std::span<const SideId> seats);
  Result<> may_undo(std::span<const SideId> seats) const;

  /// With these a host can try a change, store it, and go back if it could not be stored.
  struct Mark;
  Mark mark() const;
  Amendment changes_since(const Mark& mark) const;
  void go_back(const Mark& mark);

 private:
  struct Checkpoint {
    std::shared_ptr<const Game> game;
    std::vector<Player> players;
    Journal tally;  ///< Without the events.
    std::size_t entries = 0;
    int orders = 0;
  };

  Match(ScenarioPtr scenario, std::uint64_t seed, History history);

  Result<> perform(Act act);
  Result<> advance(const Act& act, Dice& dice);
  void write_log(const Act& act, std::size_t first_event);
  std::optional<SideId> waiting_bot() const;

  Checkpoint checkpoint() const;
  void return_to(const Checkpoint& checkpoint);
  bool leaves_undo_open(const Checkpoint& before, const Entry& entry) const;
  std::size_t log_length_at(std::size_t entries) const { return entries == 0 ? 0 : entries_[entries - 1].log_end; }

  Bookmarks progress() const;
  std::vector<Page> pages_from(std::size_t first) const;
  Result<Checkpoint> restore(const Position& position) const;

  ScenarioPtr scenario_;
  const RuleSet* rule_set_;
  int revision_;
  std::uint64_t seed_;
  History history_;

  std::unique_ptr<Game> game_;
  std::vector<Player> players_;
  Journal journal_;
  std::vector<Entry> entries_;
  int orders_ = 0;
  Checkpoint settled_;  ///< Nothing up to here can be undone, and nothing after it took dice.
};

struct Match::Mark {
  Checkpoint settled;
  std::vector<Act> since;
  int orders = 0;
};

}  // namespace grapeshot
