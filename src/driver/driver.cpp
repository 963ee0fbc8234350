#include "driver/driver.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "table/itinerary.hpp"

namespace grapeshot {

Standing standing_answer(const Seat& seat, std::string_view question) {
  const auto found = std::ranges::find(seat.standing_orders, question, &StandingOrder::question);
  return found == seat.standing_orders.end() ? Standing::ask : found->answer;
}

void conceal_standing_orders(std::vector<Seat>& seats, std::optional<SideId> viewer) {
  for (std::size_t side = 0; side < seats.size(); ++side) {
    for (StandingOrder& order : seats[side].standing_orders) {
      if (order.secret && viewer != SideId{side}) order.answer = Standing::ask;
    }
  }
}

Result<> check_addressed(const Order& order, int prompt, const SideIds& waiting) {
  if (waiting.empty()) return refuse("The game is over.");
  if (order.prompt != prompt) return refuse("The game has moved on since that order was given.");
  if (std::ranges::count(waiting, order.side) == 0) return refuse("It is not that side's decision.");
  return {};
}

Result<> check_waypoints(const Order& order, const Game& game, const Layout& table) {
  const auto via = order.waypoints();
  if (via.empty()) return {};
  if (via.size() > most_waypoints) return refuse(fmt::format("A move has {} waypoints at most.", most_waypoints), "T5");
  if (std::ranges::any_of(via, [&](Point place) { return place != nearest_on(table, place); })) {
    return refuse("A waypoint is off the table.", "T5");
  }
  const auto takes_them = [&](const Offer& offer) { return offer.takes_via && offer.verb == order.verb; };
  const Prompt prompt = game.prompt(order.side).value();
  if (std::ranges::any_of(prompt.offers, takes_them)) return {};
  return refuse("Only a move on foot can have waypoints.", "T5");
}

Problem refusal_of(const Order& order, Problem problem, std::span<const Verb> verbs) {
  if (among(verbs, order.verb)) return problem;
  std::vector<std::string> names(verbs.size());
  std::ranges::transform(verbs, names.begin(), &Verb::stored);
  const std::vector<std::string_view> known(names.begin(), names.end());
  problem.message += " " + capitalised(unknown_name("verb", name_of(order.verb), known));
  return problem;
}

}  // namespace grapeshot
