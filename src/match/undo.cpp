#include <fmt/core.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "chance/typed_dice.hpp"
#include "match/match.hpp"

namespace grapeshot {
namespace {

std::string whole_of(const Game& game) { return to_json(game.snapshot()); }

std::string as_known_to(const Game& game, SideId side) { return whole_of(*game.as_seen_by(side)); }

/// Whether an order's result could not have been predicted from its seat's own view. An order that `stopped` at its
/// first roll is judged only up to that roll.
bool reveals(const Order& order, const Game& before, Digest digest_before, const Game& after, Digest digest_after,
             bool stopped = false) {
  const auto guess = before.as_seen_by(order.side);
  if (whole_of(*guess) == whole_of(before)) return false;
  Journal foretold{.keeps_events = false, .digest = digest_before};
  Result<> given;
  const auto wanted = with_typed_dice({}, [&](Dice& dice) { given = guess->give(order, dice, foretold); });
  return !given || !wanted || wanted->has_value() != stopped || foretold.digest != digest_after ||
         as_known_to(*guess, order.side) != as_known_to(after, order.side);
}

/// The place of the last order, or the count of entries if there is none.
std::size_t last_order_in(std::span<const Entry> entries) {
  for (std::size_t place = entries.size(); place-- > 0;) {
    if (is_order(entries[place].act)) return place;
  }
  return entries.size();
}

/// The place of the order that these seats would undo. That is the last one, unless several seats are being asked at
/// once and they are among those who have answered: the others' answers do not depend on theirs.
std::size_t order_to_undo(std::span<const Entry> entries, std::span<const SideId> seats, int open_prompt) {
  const std::size_t last = last_order_in(entries);
  for (std::size_t place = entries.size(); place-- > 0;) {
    if (!is_order(entries[place].act)) continue;
    const auto* order = std::get_if<Order>(&entries[place].act);
    if (order == nullptr || order->prompt != open_prompt) break;
    if (std::ranges::find(seats, order->side) != seats.end()) return place;
  }
  return last;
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

Result<> Match::may_withdraw(std::span<const SideId> seats) const {
  const auto* order = std::get_if<Order>(&pending_->act);
  if (order == nullptr || std::ranges::find(seats, order->side) == seats.end()) {
    return refuse("undo cannot go back past a decision that is waiting for its dice");
  }
  // Undo is free only if the program has rolled nothing, or a seat could look at its dice and then change its mind.
  if (pending_->dice.empty() && !reveals(*order, *game_, journal_.digest, *pending_->game, pending_->digest, true)) {
    return {};
  }
  return refuse(why_settled(std::array{Entry{.dice = pending_->dice}}));
}

Result<> Match::may_undo(std::span<const SideId> seats) const {
  if (pending_) return may_withdraw(seats);
  const std::size_t place = order_to_undo(entries_, seats, game_->prompt_id());
  const auto since = std::span{entries_}.subspan(place);
  if (since.empty()) return refuse("there is no order to undo");
  if (std::holds_alternative<Ruling>(since.front().act)) return refuse("undo cannot go back past a ruling");
  const SideId side = std::get<Order>(since.front().act).side;
  if (std::ranges::find(seats, side) == seats.end()) {
    return refuse(
        fmt::format("undo cannot go back past a decision by {}", scenario_->board().sides[side.index()].name));
  }
  if (place < settled_.entries) return refuse(why_settled(since));
  return {};
}

Result<> Match::undo(std::span<const SideId> seats) {
  if (auto allowed = may_undo(seats); !allowed) return allowed;
  if (pending_) {
    pending_.reset();
    ++rewinds_.orders;
    ++rewinds_.prompt_offset;
    return {};
  }
  const auto unsettled = std::span{entries_}.subspan(settled_.entries);
  std::vector<Entry> again{unsettled.begin(), unsettled.end()};
  const std::size_t first = settled_.entries;
  const std::size_t place = order_to_undo(entries_, seats, game_->prompt_id());
  again.erase(again.begin() + static_cast<std::ptrdiff_t>(place - first));
  const std::size_t before_it = std::min(untouched_, place);
  rewind(Checkpoint{settled_}, again);
  // Earlier acts replay as before, so they need not be stored again, unless an older program made their frames.
  while (untouched_ < before_it && to_json(entries_[untouched_].frame) == to_json(again[untouched_ - first].frame)) {
    ++untouched_;
  }
  return {};
}

std::optional<PastOrder> Match::last_order_of(std::span<const SideId> seats) const {
  if (seats.empty()) return std::nullopt;
  const auto* waiting = pending_ ? std::get_if<Order>(&pending_->act) : nullptr;
  if (waiting != nullptr && std::ranges::find(seats, waiting->side) != seats.end()) {
    return PastOrder{.side = waiting->side, .number = orders_given() + rewinds_.orders, .orders_before = orders_};
  }
  int orders = orders_;
  for (std::size_t place = entries_.size(); place-- > 0;) {
    const Entry& entry = entries_[place];
    if (is_order(entry.act)) --orders;
    const auto* order = std::get_if<Order>(&entry.act);
    if (order == nullptr || std::ranges::find(seats, order->side) == seats.end()) continue;
    return PastOrder{.side = order->side, .number = entry.number, .orders_before = orders};
  }
  return std::nullopt;
}

bool Match::leaves_undo_open(const Checkpoint& before, const Entry& entry) const {
  // The end of a game cannot be undone freely, because it reveals the seed.
  if (!entry.dice.empty() || game_->waiting_for().empty() || std::holds_alternative<Ruling>(entry.act)) return false;
  if (const auto* order = std::get_if<Order>(&entry.act)) {
    // Nothing comes of one of several answers until the last is in.
    if (game_->prompt_id() == order->prompt && before.digest == journal_.digest) return true;
    return players_[order->side.index()] == Player::person &&
           !reveals(*order, *before.game, before.digest, *game_, journal_.digest);
  }
  const bool played_on = before.digest != journal_.digest || before.game->waiting_for() != game_->waiting_for();
  return settled_.orders < orders_ && !played_on;
}

}  // namespace grapeshot
