#include "match/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "match/luck.hpp"

namespace grapeshot {

Screen::Screen(const Match& match, SideIds seats) : seats_{std::move(seats)} {
  if (!seats_.empty()) seat_ = seats_.front();
  for (const Entry& entry : match.entries()) {
    const auto* order = std::get_if<Order>(&entry.act);
    if (order != nullptr && holds(order->side)) seat_ = order->side;
  }
  follow(match);
}

void Screen::follow(const Match& match) {
  const SideIds waiting = match.game().waiting_for();
  const auto asked = std::ranges::find_first_of(seats_, waiting);
  if (asked != seats_.end()) seat_ = *asked;
}

View Screen::view(const Match& match) const {
  const auto game = match.game().as_seen_by(seat_);
  View view{.seat = seat_,
            .scene = game->scene(),
            .waiting_for = match.game().waiting_for(),
            .can_undo = match.may_undo(seats_).has_value(),
            .orders = match.orders(),
            .outcome = game->outcome()};
  if (seat_) {
    view.prompt = game->prompt(*seat_);
    view.standing_orders = game->standing_orders(*seat_);
  }
  if (view.outcome) view.luck = luck_of(match.entries(), match.players().size());
  return view;
}

std::vector<Event> Screen::visible(std::span<const Event> events) const {
  std::vector<Event> seen;
  std::ranges::copy_if(events, std::back_inserter(seen), [this](const Event& event) { return may_see(event); });
  return seen;
}

Update Screen::update(const Match& match, std::size_t kept) const {
  const std::span log{match.journal().events};
  const auto seen = std::ranges::count_if(log.first(kept), [this](const Event& event) { return may_see(event); });
  return {.kept = static_cast<int>(seen), .events = visible(log.subspan(kept)), .view = view(match)};
}

Result<> Screen::check_holds(const Match& match, SideId side) const {
  if (auto known = check_side(match.game(), side); !known) return known;
  if (holds(side)) return {};
  return refuse(fmt::format("you are not playing {}", match.scenario().board().sides[side.index()].name));
}

bool Screen::holds(SideId side) const { return std::ranges::find(seats_, side) != seats_.end(); }

SideIds people_in(const Match& match) {
  SideIds people;
  for (std::size_t side = 0; side < match.players().size(); ++side) {
    if (match.players()[side] == Player::person) people.emplace_back(side);
  }
  return people;
}

}  // namespace grapeshot
