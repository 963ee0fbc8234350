#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/orders.hpp"

namespace grapeshot::morvalistan {
namespace {

auto no_such_choice(const Order& order) {
  return refuse(fmt::format(R"(There is no choice "{}" just now.)", order.choice));
}

/// A bar that gives the one reason for all who fail the test.
template <class Test>
auto unless(const Situation& now, const Test& test, std::string why, const char* clause) {
  return [&now, test, why = std::move(why), clause](FigureId id) -> std::optional<Problem> {
    if (test(id)) return std::nullopt;
    return Problem{.message = fmt::format("{} {}.", now.name(id), why), .clause = clause};
  };
}

Result<VesselId> vessel_of(const Situation& now, std::optional<VesselId> vessel) {
  if (vessel && vessel->index() < now.state.vessels.size() && !now[*vessel].sunk_by) return *vessel;
  return refuse("Point at a vessel.");
}

Result<MovePlan> plan_march(const Situation& now, const Order& order, const Goal& goal) {
  const auto bar = [&](FigureId id) -> std::optional<Problem> {
    if (goal.vessel && now[id].is_aboard(*goal.vessel)) return Problem{.message = now.name(id) + " is aboard already."};
    return bar_to_moving(now, id);
  };
  return taking_part(now, order, bar).and_then([&](const FigureIds& able) -> Result<MovePlan> {
    const FigureIds figures = with_fellow_bearers(now, able);
    if (figures.empty()) return refuse("A load moves only when all its bearers can.", "C23");
    return march_to(now, figures, goal);
  });
}

Result<MovePlan> plan_walk(const Situation& now, const Order& order) {
  const auto pace = pace_chosen(order.choice);
  if (!pace) return no_such_choice(order);
  return now.place_on_table(order.to).and_then([&](Point to) { return plan_march(now, order, {to, *pace}); });
}

Result<MovePlan> plan_boarding(const Situation& now, const Order& order) {
  return vessel_of(now, order.target_vessel).and_then([&](VesselId vessel) -> Result<MovePlan> {
    if (free_places(now.state, vessel).empty())
      return refuse(fmt::format("There is no room aboard {}.", now.name(vessel)), "C39");
    if (!can_board(now, order.side, vessel))
      return refuse(fmt::format("{} is defended.", capitalised(now.name(vessel))), "C39");
    return plan_march(now, order, {.to = now[vessel].hull.centre, .vessel = vessel});
  });
}

Result<MovePlan> plan_voyage(const Situation& now, const Order& order) {
  return vessel_of(now, order.vessel).and_then([&](VesselId vessel) -> Result<MovePlan> {
    const std::string name = capitalised(now.name(vessel));
    if (now[vessel].side != order.side) return refuse(name + " is not yours.", "C39");
    if (now[vessel].stopped) return refuse(name + " has stopped for this turn.", "C21");
    if (!can_sail(now, vessel)) return refuse(name + " has nobody aboard to work her.", "C39");
    return now.place_on_table(order.to).map([&](Point to) -> MovePlan { return voyage_to(now, vessel, to); });
  });
}

Result<MovePlan> plan_contact_action(const Situation& now, const Order& order, ContactAction contact_action) {
  const std::string clause = term("contact_action_clause", contact_action);
  const auto bar = [&](FigureId id) -> std::optional<Problem> {
    if (can_go_on(now, contact_action, id)) return std::nullopt;
    if (now.unit(id).is(Trait::coward) && contact_action <= ContactAction::betray) {
      return Problem{.message = now.name(id) + " is a coward, and never closes with an enemy.", .clause = "C15"};
    }
    return Problem{
        .message = fmt::format("{} cannot {} just now.", now.name(id), term("contact_action", contact_action)),
        .clause = clause};
  };
  const auto figures = taking_part(now, order, bar);
  if (!figures) return refuse(figures.error());
  return target_of(now, order).and_then([&](FigureId target) -> Result<MovePlan> {
    if (!is_object_of(now, contact_action, order.side, target))
      return refuse(term("no_object", contact_action), clause);
    if (auto found = approach(now, contact_action, *figures, target)) return std::move(*found);
    return refuse(fmt::format("Nobody can get to {} this turn.", now.name(target)), "C2");
  });
}

Result<MovePlan> plan_lifting(const Situation& now, const Order& order) {
  const auto kind = enum_named<ItemKind>(order.choice);
  if (!kind) return no_such_choice(order);
  const auto has_free_hands = [&](FigureId id) { return has_hands(now, id); };
  return taking_part(now, order, unless(now, has_free_hands, "has no hands free", "C29"))
      .and_then([&](const FigureIds& figures) -> Result<MovePlan> {
        Lifting lifting{order.side, lifts_by(now, figures, *kind)};
        if (!lifting.lifts.empty()) return lifting;
        return refuse(fmt::format("That takes {} beside it.", counted(bearers_needed(now, *kind), "figure")), "C37");
      });
}

Result<MovePlan> plan_labour(const Situation& now, const Order& order) {
  const std::vector<Task> tasks = tasks_of(now);
  const auto task = std::ranges::find(tasks, order.choice, [](const Task& it) { return choice_of(it); });
  if (task == tasks.end()) return no_such_choice(order);
  const auto bar = [&](FigureId id) -> std::optional<Problem> {
    if (now[id].task == *task) return Problem{.message = now.name(id) + " is at that task already."};
    if (can_work(now, id, *task)) return std::nullopt;
    return Problem{.message = fmt::format("{} cannot: {}", now.name(id), term("work_needs", task->work)),
                   .clause = term("work_clause", task->work)};
  };
  return taking_part(now, order, bar).map([&](FigureIds figures) -> MovePlan {
    return Labour{order.side, *task, std::move(figures)};
  });
}

Result<MovePlan> plan_parley(const Situation& now, const Order& order) {
  for (const Parley& parley : parleys_for(now, order.side)) {
    if (choice_of(parley) == order.choice) return parley;
  }
  return no_such_choice(order);
}

}  // namespace

Result<MovePlan> plan_move(const Situation& now, const Order& order) {
  for (const ContactAction contact_action : enum_values<ContactAction>) {
    const Order asking = order_for(contact_action);
    if (asking.verb == order.verb && asking.choice == order.choice)
      return plan_contact_action(now, order, contact_action);
  }
  const auto is_under_orders = [&](FigureId id) { return now[id].goal || now[id].task; };
  const auto is_laden = [&](FigureId id) { return can_drop(now, id); };
  switch (order.verb) {
    case verb::end:
      return Finish{};
    case verb::move:
      return plan_walk(now, order);
    case verb::board:
      return plan_boarding(now, order);
    case verb::sail:
      return plan_voyage(now, order);
    case verb::take:
      return plan_lifting(now, order);
    case verb::work:
      return plan_labour(now, order);
    case verb::parley:
      return plan_parley(now, order);
    case verb::drop:
      return taking_part(now, order, unless(now, is_laden, "has nothing to put down", "C29"))
          .map([](FigureIds figures) -> MovePlan { return Dropping{std::move(figures)}; });
    case verb::halt:
      return taking_part(now, order, unless(now, is_under_orders, "has nowhere to go and nothing to do", "C38"))
          .map([&](FigureIds figures) -> MovePlan { return Halting{order.side, std::move(figures)}; });
    case verb::shoot:
    case verb::fire:
      return refuse("Every faction moves before any shoots.", "C4");
    default:
      return refuse("That cannot be done as a faction moves.", "C4");
  }
}

}  // namespace grapeshot::morvalistan
