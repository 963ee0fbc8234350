// From an order to the action that it asks for, or the reason why not.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/muskets/measure/bars.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

using Plan = ChooseAction::Plan;

Result<Plan> unless_advancing(const Situation& now, Trip trip) {
  if (!now[trip.figure].condition.suppressed || is_retreat(now, trip)) return Move{std::move(trip)};
  return refuse(now.name(trip.figure) + " is suppressed, and may only move farther from the nearest enemy.", "M14");
}

Result<Plan> plan_move(const Situation& now, const Order& order) {
  const bool retreats = order.choice == ChooseAction::retreat;
  if (!retreats && !order.choice.empty()) return refuse(unknown_name("move", order.choice, {{ChooseAction::retreat}}));
  const auto figures = able_among(now, order.figures, retreats ? bar_to_retreating : bar_to_moving);
  if (!figures) return refuse(figures.error());
  const auto to = now.place_on_table(order.to);
  if (!to) return refuse(to.error());
  Trip trip = trip_to(now, figures->front(), *to);
  if (retreats && !is_retreat(now, trip)) trip = straight_retreat(now, trip.figure).value();
  return unless_advancing(now, std::move(trip));
}

Result<VesselId> boat_named(const Situation& now, std::optional<VesselId> boat) {
  if (!boat) return refuse("Choose a boat.");
  if (boat->index() >= now.state.boats.size()) return refuse(fmt::format("There is no boat {}.", boat->index()));
  return *boat;
}

Result<Plan> plan_voyage(const Situation& now, const Order& order) {
  const auto boat = boat_named(now, order.vessel);
  if (!boat) return refuse(boat.error());
  if (!can_row(now, *boat)) return refuse(fmt::format("You have nobody fit to row {}.", now.name(*boat)), "M19");
  return now.place_on_table(order.to).map([&](Point to) -> Plan { return Row{voyage_to(now, *boat, to)}; });
}

/// M1: of several figures, the first that can do it acts. If none can, the first one's reason is given.
template <class Try>
Result<Plan> by_first_that_can(const FigureIds& figures, const Try& attempt) {
  Result<Plan> first = attempt(figures.front());
  for (auto id = figures.begin() + 1; !first && id != figures.end(); ++id) {
    if (Result<Plan> plan = attempt(*id)) return plan;
  }
  return first;
}

Result<Plan> plan_boarding(const Situation& now, const Order& order) {
  const auto boat = boat_named(now, order.target_vessel);
  if (!boat) return refuse(boat.error());
  return able_among(now, order.figures, bar_to_boarding).and_then([&](const FigureIds& figures) {
    return by_first_that_can(figures, [&](FigureId id) {
      return boarding(now, id, *boat).and_then([&](Trip trip) { return unless_advancing(now, std::move(trip)); });
    });
  });
}

Result<Plan> plan_attack(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy to attack.", "M6");
  const FigureId target = *order.target;
  if (const auto exists = now.check_exist({target}); !exists) return refuse(exists.error());
  if (now[target].side == now.active() || !now[target].stands()) {
    return refuse(now.name(target) + " is not an enemy on the table.", "M6");
  }
  if (const auto exist = now.check_exist(order.without); !exist) return refuse(exist.error());
  return able_among(now, order.figures, bar_to_attacking).and_then([&](const FigureIds& figures) {
    return by_first_that_can(now.nearest_first(figures, {target}), [&](FigureId id) {
      return aim(now, id, target, order.without).map([](Aimed aimed) -> Plan { return Strike{std::move(aimed)}; });
    });
  });
}

}  // namespace

std::optional<Order> ChooseAction::only_answer(const Situation& now) {
  const auto can_walk = [&](const Figure& figure) {
    return figure.side == now.active() && figure.stands() && !figure.condition.wounded &&
           !figure.condition.suppressed && !figure.berth;
  };
  if (std::ranges::any_of(now.state.figures, can_walk) || prompt(now, now.active()).offers.size() > 1) {
    return std::nullopt;
  }
  return Order{.verb = verb::end};
}

Result<Plan> ChooseAction::plan(const Situation& now, const Order& order) {
  switch (order.verb) {
    case verb::move:
      return plan_move(now, order);
    case verb::sail:
      return plan_voyage(now, order);
    case verb::board:
      return plan_boarding(now, order);
    case verb::attack:
      return plan_attack(now, order);
    case verb::rally:
      return able_among(now, order.figures, bar_to_rallying).map([](const FigureIds& figures) -> Plan {
        return Rally{figures.front()};
      });
    case verb::end:
      return Pass{};
    default:
      return refuse("In its turn a side moves, attacks or rallies with one figure, or passes.", "M1");
  }
}

void ChooseAction::answer(Play& play, Plan plan) {
  const bool passes = std::holds_alternative<Pass>(plan);
  std::visit([&](auto& action) { play.then(std::move(action)); }, plan);
  if (!passes) play.then(EndAction{});
}

}  // namespace grapeshot::muskets
