#include "rules/driver.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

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

Problem refusal_of(const Order& order, Problem problem, std::span<const Verb> verbs) {
  if (among(verbs, order.verb)) return problem;
  std::vector<std::string> names(verbs.size());
  std::ranges::transform(verbs, names.begin(), &Verb::stored);
  const std::vector<std::string_view> known(names.begin(), names.end());
  problem.message += " " + capitalised(unknown_name("verb", name_of(order.verb), known));
  return problem;
}

}  // namespace grapeshot
