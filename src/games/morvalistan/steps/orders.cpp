#include "games/morvalistan/steps/orders.hpp"

#include <fmt/core.h>

// What the orders of both phases share.
namespace grapeshot::morvalistan {

Order order_for(ContactAction contact_action) {
  switch (contact_action) {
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
  return fmt::format("{}:{}", parley.peace ? "peace" : "war", parley.other.index());
}

bool is_offered_peace(const Situation& now, SideId side, SideId by) {
  return now.state.terms[by.index()][side.index()].peace_offered_on >= now.turn() - 1;
}

std::vector<Parley> parleys_for(const Situation& now, SideId side) {
  std::vector<Parley> parleys;
  for (const SideId other : now.factions()) {
    if (other == side || now.state.terms[side.index()][other.index()].peace_offered_on == now.turn()) continue;
    parleys.push_back({side, other, now.at_war(side, other)});
  }
  return parleys;
}

bool can_drop(const Situation& now, FigureId id) { return now[id].burden && now.is_steady(id); }

Result<FigureIds> taking_part(const Situation& now, const Order& order,
                              const std::function<std::optional<Problem>(FigureId)>& bar) {
  if (order.figures.empty()) return refuse("Select some figures first.");
  if (const auto known = now.check_exist(order.figures); !known) return refuse(known.error());
  FigureIds able;
  std::optional<Problem> first;
  for (const FigureId id : order.figures) {
    if (!now[id].is_alive() || now[id].commander() != order.side || among(able, id)) continue;
    auto problem = bar(id);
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
