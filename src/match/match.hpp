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

namespace grapeshot {

struct RuleSet;

/// A play-test keeps no history, so it has no log, undo or save.
enum class History : std::uint8_t { kept, dropped };

/// Where a record comes from. Anybody can mend a file's checksum, and the rules trust their own state, so a record from
/// `anybody` is played through to its position. One from earlier rules has to be taken on trust.
enum class Source : std::uint8_t { ourselves, anybody };

struct PastOrder {
  SideId side;
  int number = 0;  ///< As in `Entry`.
  int orders_before = 0;
};

/// What the players do for themselves. Either needs the match's history to be kept.
struct ByHand {
  bool real_table = false;  ///< They move real figures, and say what would be measured.
  SideIds typists;          ///< These seats roll real dice.
};

constexpr std::string_view no_bots_at_a_real_table =
    "the computer cannot play at a real table, since it cannot see where the figures stand";

/// A game with its players, its dice and its history. Whatever is refused changes nothing.
class Match {
 public:
  /// `players` has one for each side. The dice of each order, and a bot's own chances, depend only on the seed and on
  /// how many orders came before.
  Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history = History::kept,
        const ByHand& by_hand = {});
  /// With dice that nobody can foresee. `crypto` must outlive it.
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
  const Game& game() const { return *game_; }
  /// These two are the game's, unless it ended under other rules: then its scores stay as they were.
  Scenes::ScenePtr scene_for(std::optional<SideId> viewer) const;
  std::optional<Outcome> outcome() const;
  const std::vector<Player>& players() const { return players_; }
  /// Its events have their text. Where history is kept, its clause counts are left empty: see `citations`.
  const Journal& journal() const { return journal_; }
  /// How many of the game's events cite each clause. They are counted from the log, and so outlast a save or an undo.
  std::map<std::string, std::int64_t> citations() const;
  const std::vector<Entry>& entries() const { return entries_; }
  /// Up to the moment before the next order, after so many.
  std::span<const Entry> entries_until(int orders) const;
  /// Rulings are counted, and answers by standing order are not.
  int orders() const { return orders_; }
  /// Its dice as they were before its first act.
  DiceSource first_dice_source() const { return {seed_, sealed_, crypto_}; }
  /// None for a game that has only ever been seeded by a number. Their seeds are left out until it is over.
  std::vector<Seal> seals() const;
  /// Clients know a prompt by the game's own id plus this, which grows so that no id comes twice after going back.
  int prompt_offset() const { return rewinds_.prompt_offset; }

  bool at_real_table() const;
  /// The people who roll real dice.
  SideIds typists() const;
  /// The act that waits for one of them, if any. Until it is done, it is no part of the game, the log or the count of
  /// orders, and no other order is taken.
  const Pending* pending() const { return pending_.get(); }
  /// For a roll, or else for an order.
  SideIds waiting_for() const;
  Result<> type_dice(const TypeDice& typed);
  Result<> set_dice(const SetDice& change);

  Result<> give(const Order& order);
  Result<> overrule(const Ruling& ruling) { return attempt(ruling); }
  /// Whether a bot's seat is being waited for.
  bool bot_to_play() const { return waiting_bot().has_value(); }
  std::optional<BotTurn> bot_turn() const;
  /// One order. A refusal is a fault in the bot.
  Result<> play_bot(const Budget& budget = {});
  /// The program makes any rolls that the pending act still needs, since who plays may bear on it.
  void set_player(SideId side, Player player);
  Result<> set_standing(const SetStanding& change) { return attempt(change); }
  /// For a game whose seed may be known. It must have been given a `Crypto`.
  void reseed();

  Result<> say(const Say& speech);
  Result<> roll_freely(const RollFreely& wanted);

  /// Takes back the last order and leaves no trace, if one of `seats` gave it and nothing has been rolled, drawn or
  /// revealed since it was given. Talk and standing orders that came after it stay.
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
    std::optional<Scenes> scenes;  ///< What its frames lead to, if they are kept.
  };
  using Finder = std::function<Result<Checkpoint>()>;

  /// The slow part of `go_back`, which any thread may do: playing the match again as far as so many orders.
  Result<Finder> finder_of(int orders) const;
  /// Takes back all but so many orders, whatever came of them. It is logged, and the dice that follow are fresh. Talk
  /// and players stay as they are. `side` asked for it, if the referee did not. `found` may be a finder's result from
  /// since the last undo.
  Result<> go_back(int orders, std::optional<SideId> side, const std::optional<Checkpoint>& found = {});
  /// What `go_back` would log.
  WentBack cost_of_going_back(int orders, std::optional<SideId> side) const;
  Result<> note(const UndoDeclined& answer) { return perform(answer); }

  /// With these a host can try a change, store it, and roll it back if it could not be stored. To cover `go_back`, a
  /// mark must be told how many orders that would keep.
  struct Mark;
  Mark mark(std::optional<int> back_to = {});
  Amendment changes_since_mark() const;
  void roll_back(Mark mark);

 private:
  Match(ScenarioPtr scenario, std::uint64_t seed, std::optional<SealedSeed> sealed, const Crypto* crypto,
        History history);

  void begin(std::vector<Player> players, const ByHand& by_hand);
  /// The program makes every roll but those among `earlier` that were typed.
  Result<> perform(Act act, std::span<const Rolled> earlier = {});
  Result<> advance(const Act& act, Dice& dice);
  void write_log(const Act& act, const ManualDice& manual_dice, std::size_t first_event);
  std::optional<SideId> waiting_bot() const;

  /// Performs an act, or makes it the pending one.
  Result<> attempt(const Act& act);
  Result<> play_until_a_roll(const Act& act, std::span<const Rolled> dice);
  /// On a copy of the game. Null if the act needs no more dice than these.
  Result<std::shared_ptr<const Pending>> try_out(const Act& act, std::span<const Rolled> dice) const;
  std::optional<SideId> typist_of(const Throw& dice) const;
  void roll_for_everybody();
  Result<> take_up(const Unfinished& stored);
  /// With the pending one.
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
  Bookmarks progress() const;
  std::vector<Page> pages_from(std::size_t first) const;
  Result<Checkpoint> restore(const Position& position) const;
  Result<> resume(const Bookmarks& progress, Source source);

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
  Checkpoint settled_;  ///< Nothing up to here can be undone freely, and nothing after it took dice.
  Rewinds rewinds_;
  std::shared_ptr<const Pending> pending_;
  std::optional<Scenes> scenes_;        ///< What the entries' frames lead to, if they are kept.
  bool scenes_are_todays_ = false;      ///< They were made from `game_`, and not read from stored frames.
  std::optional<Outcome> old_outcome_;  ///< If it ended under other rules.
  std::size_t untouched_ = 0;           ///< So many entries are as they were at the last mark.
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
