#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "match/bot_turn.hpp"
#include "match/dice_source.hpp"
#include "match/manual_dice.hpp"
#include "match/record.hpp"
#include "protocol/messages.hpp"
#include "rules/journal.hpp"
#include "rules/scenario.hpp"

// A `Match` is one game with its players, dice and history. All that is done in it, such as an order, a line of chat or
// a change of player, is an `Act` (act.hpp). An act takes its dice from the `DiceSource`, is applied to the game, and
// is stored as an `Entry` with those dice and the change that it made to the scene (frames.hpp). An act that needs real
// dice is tried on a copy and held as pending until they are typed in. Undo and verification replay the entries
// (replay.hpp); a `Record` (record.hpp) is the match as it is stored; and a `Screen` (screen.hpp) says what one client
// may see of it.
namespace grapeshot {

struct RuleSet;

/// A play-test keeps no history, so it has no log, undo or save.
enum class History : std::uint8_t { kept, dropped };

/// Where a record comes from. The rules trust their own state, and anybody can recompute a file's checksum, so a record
/// from `anybody` is checked by replaying it. One from earlier rules cannot be replayed, and has to be trusted.
enum class Source : std::uint8_t { ourselves, anybody };

struct PastOrder {
  SideId side;
  int number = 0;  ///< The order's `Entry::number`.
  int orders_before = 0;
};

/// What the players do by hand instead of the program. Both need the match's history to be kept.
struct ByHand {
  bool real_table = false;  ///< They move real figures, and say what would be measured.
  SideIds typists;          ///< These seats roll real dice.
};

constexpr std::string_view no_bots_at_a_real_table =
    "the computer cannot play at a real table, since it cannot see where the figures stand";

/// A game with its players, its dice and its history. Whatever is refused changes nothing.
class Match {
 public:
  /// `players` has one entry for each side. Each order's dice, and a bot's random choices, depend only on the seed and
  /// on how many orders came before.
  Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history = History::kept,
        const ByHand& by_hand = {});
  /// A match whose dice come from a secret random seed. `crypto` must outlive it.
  static Match live(ScenarioPtr scenario, std::vector<Player> players, const Crypto& crypto,
                    const ByHand& by_hand = {});

  /// A live game needs `crypto`.
  static Result<Match> from_record(Record record, const Crypto* crypto = nullptr, Source source = Source::ourselves);
  Record record() const;
  /// From now on each entry has its frame, as those of a live or a loaded match always do. Until then, `record` must
  /// play the match again to make them.
  void keep_frames();
  /// Plays the saved orders and dice from the start. It refuses if they do not lead to the saved digest and snapshot,
  /// if a roll is not the one that the seed gives and was not typed in, or if a seed does not have the hash that was
  /// shown.
  Result<> verify() const;
  /// Refuses if it began under other rules, by which its orders would play out differently.
  Result<> check_revision() const;

  const Scenario& scenario() const { return *scenario_; }
  ScenarioPtr shared_scenario() const { return scenario_; }
  const Game& game() const { return *game_; }
  /// These two come from the game, unless it ended under other rules: then its scores stay as they were declared.
  Scenes::ScenePtr scene_for(std::optional<SideId> viewer) const;
  std::optional<Outcome> outcome() const;
  const std::vector<Player>& players() const { return players_; }
  /// Its events have their text. Where history is kept, its clause counts are left empty: see `citations`.
  const Journal& journal() const { return journal_; }
  /// How many of the game's events cite each clause. They are counted from the log, and so outlast a save or an undo.
  std::map<std::string, std::int64_t> citations() const;
  const std::vector<Entry>& entries() const { return entries_; }
  /// The history from the start until just before the order that follows the first `orders`.
  std::span<const Entry> entries_until(int orders) const;
  /// How many orders have been given. Rulings count, and answers by standing order do not.
  int orders() const { return orders_; }
  /// It never changes, so it tells a live game from every other. Such a game's dice do not come from it.
  std::uint64_t seed() const { return seed_; }
  /// The dice source as it was before the first act, for replaying the match.
  DiceSource first_dice_source() const { return {seed_, sealed_, crypto_}; }
  /// The hashes of the live seeds, with the seeds themselves once the game is over. Empty if it never had live dice.
  std::vector<Seal> seals() const;
  /// Clients know a prompt by the game's own id plus this, which grows so that no id comes twice after going back.
  int prompt_offset() const { return rewinds_.prompt_offset; }

  bool at_real_table() const;
  /// The seats whose players roll real dice and type them in.
  SideIds typists() const;
  /// The act that is waiting for a typed roll, if any. Until it is done it is no part of the game, the log or the count
  /// of orders, and no other order is accepted.
  const Pending* pending() const { return pending_.get(); }
  /// The seats that must roll, or if no roll is pending, those that must give an order.
  SideIds waiting_for() const;
  Result<> type_dice(const TypeDice& typed);
  Result<> set_dice(const SetDice& change);

  Result<> give(const Order& order);
  Result<> overrule(const Ruling& ruling) { return attempt(ruling); }
  /// Whether a bot's seat is being waited for.
  bool bot_to_play() const { return waiting_bot().has_value(); }
  std::optional<BotTurn> bot_turn() const;
  /// Has a waiting bot give one order. A refusal is a fault in the bot.
  Result<> play_bot(const Budget& budget = {});
  /// The program first makes any rolls that a pending act still needs, since who plays may affect that act.
  void set_player(SideId side, Player player);
  Result<> set_standing(const SetStanding& change) { return attempt(change); }
  /// Replaces the live seed, for when somebody may know it. The match must have been given a `Crypto`.
  void reseed();

  Result<> say(const Say& speech);
  Result<> roll_freely(const RollFreely& wanted);

  /// Takes back the last order and leaves no trace, if one of `seats` gave it and nothing has been rolled, drawn or
  /// revealed since it was given. Talk and standing orders that came after it stay, and so do other seats' answers to a
  /// prompt that is still open.
  Result<> undo(std::span<const SideId> seats);
  Result<> may_undo(std::span<const SideId> seats) const;
  std::optional<PastOrder> last_order_of(std::span<const SideId> seats) const;

  /// A moment that the match can return to.
  struct Checkpoint {
    std::shared_ptr<const Game> game;
    std::vector<Player> players;
    Digest digest;
    DiceSource dice_source;
    std::size_t entries = 0;
    int orders = 0;
    std::optional<Scenes> scenes;  ///< The scenes at that moment, if frames are kept.
  };
  using Finder = std::function<Result<Checkpoint>()>;

  /// Returns a function that replays the first `orders` orders. This is the slow part of `go_back`, and any thread may
  /// run it.
  Result<Finder> finder_of(int orders) const;
  /// Takes back every order after the first `orders`, whatever came of them. It is logged, and the dice that follow are
  /// fresh. Talk and players stay as they are. `side` is who asked, or none for the referee. `found` may be the result
  /// of a `Finder` made since the last undo.
  Result<> go_back(int orders, std::optional<SideId> side, const std::optional<Checkpoint>& found = {});
  /// What `go_back` would log.
  WentBack cost_of_going_back(int orders, std::optional<SideId> side) const;
  Result<> note(const UndoDeclined& answer) { return perform(answer); }

  /// A transaction: a host takes a mark, makes a change, and rolls back to the mark if the change cannot be stored. To
  /// cover `go_back`, a mark must be told how many orders that would keep.
  struct Mark;
  Mark mark(std::optional<int> back_to = {});
  Amendment changes_since_mark() const;
  void roll_back(Mark mark);

 private:
  Match(ScenarioPtr scenario, std::uint64_t seed, std::optional<SealedSeed> sealed, const Crypto* crypto,
        History history);

  void begin(std::vector<Player> players, const ByHand& by_hand);
  /// Performs an act. The program makes every roll except those in `earlier` that were typed.
  Result<> perform(Act act, std::span<const Rolled> earlier = {});
  Result<> advance(const Act& act, Dice& dice);
  void write_log(const Act& act, const ManualDice& manual_dice, std::size_t first_event);
  std::optional<SideId> waiting_bot() const;

  /// Performs an act, or makes it the pending one if it needs a typed roll.
  Result<> attempt(const Act& act);
  Result<> play_until_a_roll(const Act& act, std::span<const Rolled> dice);
  /// Tries an act on a copy of the game. Returns what it waits for, or null if these dice are enough.
  Result<std::shared_ptr<const Pending>> try_out(const Act& act, std::span<const Rolled> dice) const;
  std::optional<SideId> typist_of(const Throw& dice) const;
  void roll_for_everybody();
  Result<> take_up(const UnfinishedAct& stored);
  /// The count of orders, including a pending one.
  int orders_given() const { return orders_ + (pending_ && is_order(pending_->act) ? 1 : 0); }
  Result<> may_withdraw(std::span<const SideId> seats) const;

  Checkpoint checkpoint() const;
  void return_to(const Checkpoint& checkpoint);
  void rewind(const Checkpoint& checkpoint, const std::vector<Entry>& again);
  bool leaves_undo_open(const Checkpoint& before, const Entry& entry) const;
  std::size_t log_length_at(std::size_t entries) const { return entries == 0 ? 0 : entries_[entries - 1].log_end; }

  void add_frame(Entry& entry, Digest digest_before);
  /// Gives each entry's frame to `take`, and returns the last scenes.
  Scenes replay_for_frames(const std::function<void(std::size_t, std::optional<SceneChange>)>& take) const;

  bool has_todays_rules() const;
  MatchProgress progress() const;
  std::vector<Page> pages_from(std::size_t first) const;
  Result<Checkpoint> restore(const StoredPosition& position) const;
  Result<> resume(const MatchProgress& progress, Source source);

  ScenarioPtr scenario_;
  const RuleSet* rule_set_;
  int revision_;
  std::uint64_t seed_;
  std::optional<SealedSeed> sealed_;
  const Crypto* crypto_;
  History history_;

  std::unique_ptr<Game> game_;
  std::vector<Player> players_;
  Journal journal_;
  DiceSource dice_source_;
  std::vector<Entry> entries_;
  int orders_ = 0;
  Checkpoint settled_;  ///< The limit of free undo: no die has been rolled since this moment.
  Rewinds rewinds_;
  std::shared_ptr<const Pending> pending_;
  std::optional<Scenes> scenes_;        ///< The current scenes as the frames give them, if frames are kept.
  bool scenes_are_todays_ = false;      ///< Whether `scenes_` were made from `game_`, and not read from stored frames.
  std::optional<Outcome> old_outcome_;  ///< The declared outcome, if the game ended under other rules.
  std::size_t untouched_ = 0;           ///< How many entries are unchanged since the last mark.
};

struct Match::Mark {
  Checkpoint now;
  Checkpoint settled;
  Rewinds rewinds;
  std::shared_ptr<const Pending> pending;
  std::vector<Entry> last_entries;
  std::vector<Event> last_events;
};

}  // namespace grapeshot
