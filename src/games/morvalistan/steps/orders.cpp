#include "games/morvalistan/steps/orders.hpp"

#include "games/morvalistan/steps/verbs.hpp"

// What the orders of both phases share.
namespace grapeshot::morvalistan {

Order order_for(ContactAction action) {
  switch (action) {
    case ContactAction::charge:
      return {.verb = verb::charge};
    case ContactAction::betray:
      return {.verb = verb::charge, .choice = "betray"};
    case ContactAction::catch_hold:
      return {.verb = verb::charge, .choice = "catch"};
    case ContactAction::seize:
      return {.verb = verb::take, .choice = "seize"};
    case ContactAction::free:
      return {.verb = verb::free};
    case ContactAction::heal:
      return {.verb = verb::heal};
    case ContactAction::give:
      break;
  }
  return {.verb = verb::give};
}

std::string choice_of(Pace pace) { return pace == Pace::walk ? "" : std::string{name_of(pace)}; }

std::optional<Pace> pace_chosen(std::string_view choice) {
  for (const Pace pace : enum_values<Pace>) {
    if (choice_of(pace) == choice) return pace;
  }
  return std::nullopt;
}

std::string choice_of(const Task& task) {
  if (task.work == Work::cut_wood || task.work == Work::ritual) return std::string{name_of(task.work)};
  return fmt::format("{}:{}", name_of(task.work), task.object);
}

std::string choice_of(const Parley& parley) {
  return fmt::format("{}:{}", name_of(parley.stance), parley.other.index());
}

void offer_to(Offers& offers, FigureIds figures, Offer offer) {
  if (figures.empty()) return;
  offer.figures = std::move(figures);
  offers.push_back(std::move(offer));
}

tl::unexpected<Problem> no_such_choice(const Order& order) {
  return refuse(fmt::format(R"(There is no choice "{}" just now.)", order.choice));
}

Result<FigureIds> taking_part(const Situation& now, const Order& order,
                              const std::function<std::optional<Problem>(FigureId)>& objection) {
  if (order.figures.empty()) return refuse("Select some figures first.");
  if (const auto known = now.check_exist(order.figures); !known) return refuse(known.error());
  FigureIds able;
  std::optional<Problem> first;
  std::vector<bool> is_seen(now.state.figures.size());
  for (const FigureId id : order.figures) {
    if (!now[id].is_alive() || now[id].commander() != order.side || is_seen[id.index()]) continue;
    is_seen[id.index()] = true;
    auto problem = objection(id);
    if (!problem) able.push_back(id);
    if (problem && !first) first = std::move(problem);
  }
  if (!able.empty()) return able;
  return refuse(first.value_or(Problem{.message = "None of those figures is yours to order."}));
}

Result<FigureId> target_of(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at a figure.");
  const FigureId id = *order.target;
  if (id.index() < now.state.figures.size() && now[id].stands() && now.is_seen_by(id, order.side)) return id;
  return refuse("There is no such figure on the table.");
}

}  // namespace grapeshot::morvalistan
