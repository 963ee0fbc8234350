// Returning to an earlier point: by the referee, by consent, or because a change could not be stored.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "match/match.hpp"
#include "match/replay.hpp"
#include "match/talk.hpp"

namespace grapeshot {
namespace {

bool outlasts_going_back(const Entry& entry) {
  return is_talk(entry.act) || std::holds_alternative<UndoDeclined>(entry.act) ||
         std::holds_alternative<WentBack>(entry.act) || std::holds_alternative<SealedSeed>(entry.act) ||
         std::holds_alternative<SetDice>(entry.act);
}

std::vector<Player> players_after(std::span<const Entry> entries) {
  std::vector<Player> players = std::get<Begin>(entries.front().act).players;
  for (const Entry& entry : entries) {
    if (const auto* change = std::get_if<SetPlayer>(&entry.act)) players[change->side.index()] = change->player;
  }
  return players;
}

/// Restores a list to its old contents: the first `kept` items are untouched, and `tail` is a copy of its old end.
template <class Item>
void put_back(std::vector<Item>& items, std::size_t kept, std::size_t old_size, std::vector<Item>& tail) {
  items.resize(kept);
  std::ranges::move(std::span{tail}.last(old_size - kept), std::back_inserter(items));
}

}  // namespace

WentBack Match::cost_of_going_back(int orders, std::optional<SideId> side) const {
  WentBack step{.side = side, .to = orders};
  const auto count = [&](const Act& act, const std::vector<Rolled>& dice) {
    if (std::holds_alternative<Order>(act)) ++step.orders;
    if (std::holds_alternative<Ruling>(act)) ++step.rulings;
    for (const Rolled& rolled : dice) ++(rolled.sides == 0 ? step.draws : step.rolls);
  };
  int passed = 0;
  for (const Entry& entry : entries_) {
    if (is_order(entry.act)) ++passed;
    if (passed > orders) count(entry.act, entry.dice);
  }
  if (pending_) count(pending_->act, pending_->dice);
  return step;
}

Result<Match::Finder> Match::finder_of(int orders) const {
  const int given = orders_given();
  if (given == 0) return refuse("there is no order to go back on");
  if (orders < 0 || orders >= given) {
    return refuse(fmt::format("this game can go back to any order from 0 to {}, not to {}", given - 1, orders));
  }
  if (auto same_rules = check_revision(); !same_rules) return refuse(same_rules.error());
  const auto kept = entries_until(orders);
  return
      [scenario = scenario_, dice_source = first_dice_source(), entries = std::vector<Entry>{kept.begin(), kept.end()},
       orders, keeps_frames = scenes_.has_value()]() -> Result<Checkpoint> {
        Replay replay{*scenario, dice_source};
        if (const auto played = replay.play(entries); !played) return refuse(played.error());
        Checkpoint found{replay.game().clone(), players_after(entries), replay.digest(),
                         replay.dice_source(),  entries.size(),         orders};
        if (!keeps_frames) return found;
        return ScenesReader{found.players.size()}.follow_all(entries).map([&](Scenes scenes) {
          found.scenes = std::move(scenes);
          return found;
        });
      };
}

Result<> Match::go_back(int orders, std::optional<SideId> side, const std::optional<Checkpoint>& found) {
  const bool suits =
      found && found->orders == orders && orders < orders_given() && found->entries == entries_until(orders).size();
  const auto place = suits ? *found : finder_of(orders).and_then([](const Finder& find) { return find(); });
  if (!place) return refuse(place.error());

  std::vector<Entry> again;
  std::ranges::copy_if(std::span{entries_}.subspan(place->entries), std::back_inserter(again), outlasts_going_back);
  again.push_back({.act = cost_of_going_back(orders, side)});
  // The seed was revealed when the game ended, so play must go on with a new one.
  if (crypto_ != nullptr && game_->waiting_for().empty()) again.push_back({.act = new_sealed_seed(*crypto_)});
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    if (players_[seat] != place->players[seat]) again.push_back({.act = SetPlayer{SideId{seat}, players_[seat]}});
  }
  rewind(*place, again);
  return {};
}

// Returns to a checkpoint and redoes some acts. Each of those was accepted before, and must be valid at the checkpoint.
void Match::rewind(const Checkpoint& checkpoint, const std::vector<Entry>& again) {
  const int prompt_before = prompt_id_of(*game_).value_or(rewinds_.last_prompt);
  const int orders_before = orders_given();
  pending_.reset();
  return_to(checkpoint);
  settled_ = checkpoint;
  for (const Entry& entry : again) {
    if (perform(entry.act)) entries_.back().number = entry.number;
  }
  rewinds_.orders += orders_before - orders_;
  rewinds_.prompt_offset += std::max(prompt_before - prompt_id_of(*game_).value_or(0), 0) + 1;
}

Match::Mark Match::mark(std::optional<int> back_to) {
  untouched_ = entries_.size();
  const std::size_t first = back_to ? std::min(entries_until(*back_to).size(), settled_.entries) : settled_.entries;
  const auto entries = std::span{entries_}.subspan(first);
  const auto events = std::span{journal_.events}.subspan(log_length_at(first));
  return {.now = checkpoint(),
          .settled = settled_,
          .rewinds = rewinds_,
          .pending = pending_,
          .last_entries = {entries.begin(), entries.end()},
          .last_events = {events.begin(), events.end()}};
}

Amendment Match::changes_since_mark() const {
  return {.kept_pages = untouched_,
          .kept_events = log_length_at(untouched_),
          .pages = pages_from(untouched_),
          .progress = progress()};
}

void Match::roll_back(Mark mark) {
  const std::size_t kept_events = log_length_at(untouched_);
  put_back(entries_, untouched_, mark.now.entries, mark.last_entries);
  put_back(journal_.events, kept_events, entries_.back().log_end, mark.last_events);
  return_to(mark.now);
  settled_ = std::move(mark.settled);
  rewinds_ = mark.rewinds;
  pending_ = std::move(mark.pending);
}

Match::Checkpoint Match::checkpoint() const {
  return {.game = game_->clone(),
          .players = players_,
          .digest = journal_.digest,
          .dice_source = dice_source_,
          .entries = entries_.size(),
          .orders = orders_,
          .scenes = scenes_};
}

void Match::return_to(const Checkpoint& checkpoint) {
  game_ = checkpoint.game->clone();
  players_ = checkpoint.players;
  journal_.digest = checkpoint.digest;
  journal_.citations.clear();
  journal_.events.resize(log_length_at(checkpoint.entries));
  dice_source_ = checkpoint.dice_source;
  entries_.resize(checkpoint.entries);
  orders_ = checkpoint.orders;
  scenes_ = checkpoint.scenes;
  scenes_are_todays_ = false;
  untouched_ = std::min(untouched_, checkpoint.entries);
}

}  // namespace grapeshot
