#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/steps/orders.hpp"

namespace grapeshot::morvalistan {
namespace {

Result<FigureId> mark_of(const Situation& now, const Order& order) {
  return target_of(now, order).and_then([&](FigureId id) -> Result<FigureId> {
    if (!now[id].is_alive()) return refuse(now.name(id) + " is dead.", "C3");
    if (now[id].side == order.side || now[id].commander() == order.side)
      return refuse(now.name(id) + " is one of your own.", "C6");
    if (now.unit(id).role == Role::prisoner) return refuse("Nothing but the sacrifice harms a prisoner.", "C22");
    if (now.is_in_melee(id)) return refuse("Nobody shoots into a melee.", "C6");
    return id;
  });
}

Result<FigureIds> shooters_of(const Situation& now, const Order& order) {
  return taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (auto bar = bar_to_shooting(now, id)) return bar;
    if (range_of(now, id)) return std::nullopt;
    const bool has_moved_too_far =
        std::ranges::any_of(now[id].arms, [&](Arm arm) { return arm.shots > 0 && arm.ready_on <= now.turn(); });
    return Problem{.message = now.name(id) + (has_moved_too_far ? " has no move left to fire a revolver with."
                                                                : " has nothing loaded."),
                   .clause = "C8"};
  });
}

Result<ShotPlan> plan_at_will(const Situation& now, const Order& order) {
  return shooters_of(now, order).and_then([&](const FigureIds& shooters) -> Result<ShotPlan> {
    const auto has_a_mark = [&](FigureId id) { return next_shot(now, id, {}, Health::unhurt).has_value(); };
    if (std::ranges::none_of(shooters, has_a_mark))
      return refuse("None of them has an enemy that it could hit.", "C41");
    return Volley{order.side, shooters};
  });
}

Result<ShotPlan> plan_volley(const Situation& now, const Order& order) {
  const auto shooters = shooters_of(now, order);
  if (!shooters) return refuse(shooters.error());
  return mark_of(now, order).and_then([&](FigureId target) -> Result<ShotPlan> {
    if (is_fair_game(now, target, order.side) != order.choice.empty()) {
      return refuse(now.name(target) + (order.choice.empty() ? " is not an enemy." : " is an enemy already."), "C5");
    }
    if (std::ranges::none_of(*shooters, [&](FigureId id) { return aim_at(now, id, target).has_value(); })) {
      const bool in_range =
          std::ranges::any_of(*shooters, [&](FigureId id) { return now.is_near(id, target, *range_of(now, id)); });
      return refuse(now.name(target) + (in_range ? " is out of sight." : " is out of range."), in_range ? "T4" : "C6");
    }
    const auto has_a_mark = [&](FigureId id) { return next_shot(now, id, target, now[target].health).has_value(); };
    return Volley{order.side, those(*shooters, has_a_mark), target};
  });
}

Result<ShotPlan> plan_bombing(const Situation& now, const Order& order) {
  const auto throwers = taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (now.has_bomb(id)) return bar_to_shooting(now, id);
    return Problem{.message = now.name(id) + " has no bomb.", .clause = "C20"};
  });
  if (!throwers) return refuse(throwers.error());
  return mark_of(now, order).and_then([&](FigureId target) -> Result<ShotPlan> {
    for (const FigureId id : *throwers) {
      if (can_throw_bomb(now, id, target))
        return Bombing{id, target, now.gap_between(id, target),
                       caught_in(now, now[target].at, now.tables().bomb.burst.radius)};
    }
    return refuse(fmt::format("The bomb needs a target in sight within {}.", to_words(now.tables().bomb.range)), "C20");
  });
}

/// The salvo that the order's choice names, with no target yet unless that is a building.
std::optional<Salvo> chosen_salvo(const Situation& now, const Order& order) {
  for (const ItemId gun : ready_guns(now, order.side)) {
    if (!order.choice.starts_with(fmt::format("{}:", gun.index()))) continue;
    std::vector<Salvo> salvos = loadings_of(now, order.side, gun);
    std::ranges::move(bombardments_by(now, order.side, gun), std::back_inserter(salvos));
    if (pack_gun(now.tables(), now[gun].kind) != nullptr)
      salvos.push_back({.side = order.side, .gun = gun, .vessel = VesselId{}});
    const auto found = std::ranges::find(salvos, order.choice, [](const Salvo& salvo) { return choice_of(salvo); });
    if (found != salvos.end()) return *found;
  }
  return std::nullopt;
}

Result<ShotPlan> plan_salvo(const Situation& now, const Order& order) {
  auto salvo = chosen_salvo(now, order);
  if (!salvo) return refuse("There is no such gun loaded and crewed.", "C11");
  const FigureIds gunners = gunners_for(now, order.side, salvo->gun);
  const auto named = taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (among(gunners, id)) return std::nullopt;
    return bar_to_shooting(now, id).value_or(Problem{.message = now.name(id) + " is not at the gun.", .clause = "C37"});
  });
  if (!named) return refuse(named.error());
  // Others who are at the gun make up its crew.
  salvo->crew = gunners;
  std::ranges::stable_partition(salvo->crew, [&](FigureId id) { return among(*named, id); });
  salvo->crew.resize(crew_of(now.tables(), now[salvo->gun].kind));
  if (salvo->vessel) {
    if (!order.target_vessel || order.target_vessel->index() >= now.state.vessels.size())
      return refuse("Point at a vessel.");
    salvo->vessel = order.target_vessel;
  } else if (!salvo->building) {
    const auto mark = mark_of(now, order);
    if (!mark) return refuse(mark.error());
    salvo->figure = *mark;
  }
  if (auto ready = laid(now, *salvo)) {
    ready->caught = caught_in(now, ready->at, spread_of(now, *ready));
    return std::move(*ready);
  }
  return refuse(
      fmt::format("{} cannot be brought to bear on {}.", capitalised(now.name(salvo->gun)), target_name(now, *salvo)),
      "T4");
}

}  // namespace

Result<ShotPlan> plan_shot(const Situation& now, const Order& order) {
  if (order.verb == verb::end) return Finish{};
  if (order.verb == verb::fire) return plan_salvo(now, order);
  if (order.verb != verb::shoot) return refuse("The moves are over for this turn: shoot, or hold your fire.", "C4");
  if (order.choice == "at_will") return plan_at_will(now, order);
  if (order.choice == "bomb") return plan_bombing(now, order);
  if (order.choice.empty() || order.choice == "betray") return plan_volley(now, order);
  return refuse(fmt::format(R"(There is no way of shooting called "{}".)", order.choice));
}

}  // namespace grapeshot::morvalistan
