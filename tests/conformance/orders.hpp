#pragma once

#include <limits>

#include "conformance/walk.hpp"

// Orders to try where a game is waiting.
namespace grapeshot::conformance {

constexpr int no_such_id = std::numeric_limits<std::uint16_t>::max();

template <class Items>
auto pick(const Items& items, SeededDice& dice) {
  return items.at(dice.below(items.size()));
}

Point any_place(const Layout& table, SeededDice& dice);

/// The offer with all its figures, aimed at nothing yet.
Order order_for(const Prompt& prompt, const Offer& offer);

/// Every offer with all its figures, at a sample of its targets or of places on the table.
std::vector<Order> offered_orders(const Walk& walk);

/// Offered orders with one thing wrong that no rule could forgive.
std::vector<Order> impossible_orders(const Walk& walk);

/// Offered orders that are odd in one way. The rules may take them or refuse them.
std::vector<Order> doubtful_orders(const Walk& walk);

}  // namespace grapeshot::conformance
