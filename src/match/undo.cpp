#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "chance/typed_dice.hpp"
#include "match/match.hpp"
#include "match/save_file.hpp"

namespace grapeshot {
namespace {

Digest as_known_to(const Game& game, SideId side) { return checksum_of(game.as_seen_by(side)->snapshot()); }

/// An order reveals something if its seat could not have foretold what came of it from its own view.
bool reveals(const Order& order, const Game& before, Digest digest_before, const Game& after, Digest digest_after) {
  const auto guess = before.as_seen_by(order.side);
  if (checksum_of(guess->snapshot()) == checksum_of(before.snapshot())) return false;
  Journal foretold{.keeps_events = false, .digest = digest_before};
  Result<> given;
  const auto wanted = with_typed_dice({}, [&](Dice& dice) { given = guess->give(order, dice, foretold); });
  return !given || !wanted || wanted->has_value() || foretold.digest != digest_after ||
         as_known_to(*guess, order.side) != as_known_to(after, order.side);
}

/// The place of the last order among acts or entries, or their count if there is none.
template <class Item, class ToAct = std::identity>
std::size_t last_order_in(const std::vector<Item>& items, ToAct act_of = {}) {
  for (std::size_t place = items.size(); place-- > 0;) {
    if (is_order(std::invoke(act_of, items[place]))) return place;
  }
  return items.size();
}

/// Why an order cannot be undone, given its entry and all that follow it.
std::string why_settled(std::span<const Entry> entries) {
  for (const Entry& entry : entries) {
    if (entry.dice.empty()) continue;
    const bool drawn = entry.dice.front().sides == 0;
    return drawn ? "undo cannot go back past a draw" : "undo cannot go back past a roll of the dice";
  }
  return "undo cannot go back past something that has been revealed or answered";
}

}  // namespace

Result<> Match::may_undo(std::span<const SideId> seats) const {
  const auto since = std::span{entries_}.subspan(last_order_in(entries_, &Entry::act));
  if (since.empty()) return refuse("there is no order to undo");
  const SideId side = std::get<Order>(since.front().act).side;
  if (std::ranges::find(seats, side) == seats.end()) {
    return refuse(
        fmt::format("undo cannot go back past a decision by {}", scenario_->board().sides[side.index()].name));
  }
  if (settled_.orders == orders_) return refuse(why_settled(since));
  return {};
}

Result<> Match::undo(std::span<const SideId> seats) {
  if (auto allowed = may_undo(seats); !allowed) return allowed;
  Mark without = mark();
  without.since.erase(without.since.begin() + static_cast<std::ptrdiff_t>(last_order_in(without.since)));
  go_back(without);
  return {};
}

bool Match::leaves_undo_open(const Checkpoint& before, const Entry& entry) const {
  if (!entry.dice.empty()) return false;
  if (const auto* order = std::get_if<Order>(&entry.act)) {
    return players_[order->side.index()] == Player::person &&
           !reveals(*order, *before.game, before.tally.digest, *game_, journal_.digest);
  }
  const bool played_on = before.tally.digest != journal_.digest || before.game->waiting_for() != game_->waiting_for();
  return settled_.orders < orders_ && !played_on;
}

Match::Mark Match::mark() const {
  Mark here{.settled = settled_, .orders = orders_};
  for (const Entry& entry : std::span{entries_}.subspan(settled_.entries)) here.since.push_back(entry.act);
  return here;
}

// Each of these acts has been accepted before, from this very checkpoint.
void Match::go_back(const Mark& mark) {
  return_to(mark.settled);
  settled_ = mark.settled;
  for (const Act& act : mark.since) perform(act);
}

Amendment Match::changes_since(const Mark& mark) const {
  const bool undone = orders_ < mark.orders;
  const std::size_t kept = mark.settled.entries + (undone ? last_order_in(mark.since) : mark.since.size());
  return {.kept_pages = kept, .kept_events = log_length_at(kept), .pages = pages_from(kept), .progress = progress()};
}

Match::Checkpoint Match::checkpoint() const {
  return {.game = game_->clone(),
          .players = players_,
          .tally = {.digest = journal_.digest, .citations = journal_.citations},
          .entries = entries_.size(),
          .orders = orders_};
}

void Match::return_to(const Checkpoint& checkpoint) {
  game_ = checkpoint.game->clone();
  players_ = checkpoint.players;
  journal_.digest = checkpoint.tally.digest;
  journal_.citations = checkpoint.tally.citations;
  journal_.events.resize(log_length_at(checkpoint.entries));
  entries_.resize(checkpoint.entries);
  orders_ = checkpoint.orders;
}

}  // namespace grapeshot
