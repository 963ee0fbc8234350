#include "games/riverbluff/steps/orders.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/show/words.hpp"
#include "games/riverbluff/steps/choices.hpp"
#include "games/riverbluff/steps/play.hpp"

namespace grapeshot::riverbluff {
namespace {

using Plan = Orders::Plan;

Result<VesselId> known_vessel(const Situation& now, std::optional<VesselId> id, const char* otherwise) {
  if (!id) return refuse(otherwise);
  if (id->index() >= now.state.vessels.size()) return refuse(fmt::format("There is no vessel {}.", id->index()));
  if (now[*id].condition == Condition::sunk) return refuse(capitalised(now.name(*id)) + " has sunk.", "R9");
  return *id;
}

Result<VesselId> target_vessel(const Situation& now, const Order& order) {
  return known_vessel(now, order.target_vessel, "Point at a vessel.");
}

Result<FigureId> enemy_target(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy.");
  const FigureId id = *order.target;
  if (const auto known = now.check_exist({id}); !known) return refuse(known.error());
  if (now[id].killed_by) return refuse(capitalised(now.name(id)) + " has been killed already.");
  if (now[id].side == order.side) return refuse(capitalised(now.name(id)) + " is on your own side.");
  return id;
}

Result<FigureId> mark_aimed_at(const Situation& now, const Order& order) {
  auto target = enemy_target(now, order);
  if (!target || !now.is_engaged(*target)) return target;
  return refuse(capitalised(now.name(*target)) + " is in a melee, and cannot be shot at.", "R19");
}

Result<Plan> plan_ungrapple(const Situation& now, VesselId id) {
  if (now.grappled_to(id).empty()) return refuse(capitalised(now.name(id)) + " is not grappled.", "R8");
  return check_can_work_lines(now, id).map([&]() -> Plan { return ungrapple_of(now, id); });
}

Result<Plan> plan_sail(const Situation& now, VesselId id, const Order& order) {
  if (const auto able = check_can_sail(now, id); !able) return refuse(able.error());
  const auto helm = order.choice.empty() ? Helm::ahead : enum_named<Helm>(order.choice);
  if (!helm) return refuse(unknown_name("choice", order.choice, enum_names<Helm>));
  if (helm == Helm::turn && !can_turn(now, id))
    return refuse(capitalised(now.name(id)) + " has no turn to make.", "R4");
  if (helm == Helm::astern && !can_back_off(now, id)) {
    return refuse("Only a ship that has been stopped short may back off, and only instead of moving.", "R5");
  }
  return now.place_on_table(order.to).map([&](Point to) -> Plan { return Pilot{now, id}.plot(*helm, to); });
}

Result<Plan> plan_grapple(const Situation& now, VesselId id, const Order& order) {
  const auto target = target_vessel(now, order);
  if (!target) return refuse(target.error());
  return check_can_work_lines(now, id).and_then([&] { return check_can_grapple(now, id, *target); }).map([&]() -> Plan {
    return grapple_of(now, id, *target);
  });
}

Result<Plan> plan_charge(const Situation& now, const FigureIds& figures, FigureId foe) {
  const FigureIds chargers = chargers_at(now, figures, foe);
  if (!chargers.empty()) return march_of(now, chargers, charging(now, foe));
  const FigureId nearest = now.nearest_first(figures, {foe}).front();
  const Length away = now.gap_between(nearest, foe);
  const Length move = mover_of(now, nearest).allowance;
  if (away <= move) return refuse(fmt::format("There is open water between them and {}.", now.name(foe)), "R12");
  return refuse(fmt::format("Too far: the nearest is {} away, with a move of {}.", to_words(away), to_words(move)),
                "R10");
}

Result<Plan> plan_boarding(const Situation& now, const FigureIds& figures, VesselId target) {
  const VesselIds beside = now.is_battery(target) ? VesselIds{} : boarding_targets(now, target);
  const FigureIds party = those(figures, [&](FigureId id) { return among(beside, now[id].vessel()); });
  if (party.empty())
    return refuse("They are not on a deck that is grappled to or touching " + now.name(target) + ".", "R12");
  return march_of(now, party, boarding(now, target));
}

Result<Plan> plan_march(const Situation& now, const Order& order) {
  const auto figures = able_figures(now, order, check_can_move);
  if (!figures) return refuse(figures.error());
  if (order.verb == verb::charge) {
    return enemy_target(now, order).and_then([&](FigureId foe) { return plan_charge(now, *figures, foe); });
  }
  if (order.verb == verb::board) {
    return target_vessel(now, order).and_then([&](VesselId target) { return plan_boarding(now, *figures, target); });
  }
  const bool swims = order.choice == swim_choice;
  if (!swims && !order.choice.empty()) return refuse(unknown_name("choice", order.choice, {&swim_choice, 1}));
  return now.place_on_table(order.to).map(
      [&](Point to) -> Plan { return march_of(now, *figures, going_to(now, to, swims)); });
}

Result<Plan> loaded(const Situation& now, Volley volley) {
  if (!volley.shots.empty()) return volley;
  return refuse(fmt::format("No gun of {} that is loaded and has a gunner bears on that, in range and in sight.",
                            now.name(*volley.from)),
                "R14");
}

Result<Plan> plan_guns(const Situation& now, VesselId id, const Order& order) {
  if (order.choice.empty()) {
    if (!order.target && order.target_vessel) return refuse("Declare high or low.", "R15");
    return mark_aimed_at(now, order).and_then([&](FigureId target) -> Result<Plan> {
      if (now[target].berth) return refuse("Guns fire at a vessel, high or low, and not at one figure aboard.", "R15");
      return loaded(now, guns_at(now, id, target));
    });
  }
  const auto elevation = enum_named<Elevation>(order.choice);
  if (!elevation) return refuse(unknown_name("choice", order.choice, enum_names<Elevation>));
  return target_vessel(now, order).and_then([&](VesselId target) -> Result<Plan> {
    if (now.is_battery(target)) return refuse("Fire at the battery’s gunners instead.", "R18");
    if (!among(hulls_for(now, order.side), target)) return refuse("That vessel is your own, or is sinking.", "R15");
    return loaded(now, guns_at(now, id, target, *elevation));
  });
}

Result<FigureIds> small_arms_targets(const Situation& now, const Order& order) {
  if (order.target || !order.target_vessel)
    return mark_aimed_at(now, order).map([](FigureId id) { return FigureIds{id}; });
  return target_vessel(now, order).map([&](VesselId id) { return on_deck_of(now, marks_for(now, order.side), id); });
}

Result<Plan> plan_small_arms(const Situation& now, const Order& order) {
  const auto shooters = able_figures(now, order, check_can_fire);
  if (!shooters) return refuse(shooters.error());
  const auto targets = small_arms_targets(now, order);
  if (!targets) return refuse(targets.error());
  if (targets->empty()) return refuse("No enemy aboard can be shot at.", "R19");
  Volley volley = small_arms_at(now, *shooters, *targets);
  if (!volley.shots.empty()) return volley;
  const auto has_range = [&](FigureId id) {
    const auto weapon = longest_weapon(now, id);
    return weapon && now.gap_between(id, *now.nearest_to(id, *targets)) <= now.tables().weapons[*weapon].range;
  };
  if (std::ranges::none_of(*shooters, has_range)) return refuse("None of them has a weapon with the range.", "R19");
  return refuse("Those in range cannot see the target, or would need a 7.", "R20");
}

std::optional<Phase> phase_for(Verb verb) {
  switch (verb) {
    case verb::ungrapple:
      return Phase::ungrapple;
    case verb::sail:
      return Phase::move_ships;
    case verb::grapple:
      return Phase::grapple;
    case verb::move:
    case verb::charge:
    case verb::board:
      return Phase::move_figures;
    case verb::fire:
    case verb::shoot:
      return Phase::firing;
    default:
      return std::nullopt;
  }
}

}  // namespace

std::string choice_for(Helm helm) { return helm == Helm::ahead ? "" : std::string{name_of(helm)}; }

Result<VesselId> own_vessel(const Situation& now, const Order& order) {
  auto id = known_vessel(now, order.vessel, "Pick one of your vessels.");
  if (!id) return id;
  if (now[*id].side != order.side) return refuse(capitalised(now.name(*id)) + " is not yours.", "R12");
  if (now[*id].condition == Condition::sinking) return refuse(capitalised(now.name(*id)) + " is sinking.", "R9");
  return id;
}

Result<FigureIds> able_figures(const Situation& now, const Order& order, FigureCheck check) {
  if (const auto known = now.check_exist(order.figures); !known) return refuse(known.error());
  const FigureIds chosen = those(now.of_side(order.side), [&](FigureId id) {
    return among(order.figures, id) && (!order.vessel || now[id].vessel() == order.vessel);
  });
  if (chosen.empty())
    return refuse(order.vessel ? "Pick some of your own figures on that deck." : "Pick some of your own figures.");
  FigureIds able = those(chosen, [&](FigureId id) { return check(now, id).has_value(); });
  if (able.empty()) return refuse(check(now, chosen.front()).error());
  return able;
}

Result<Plan> Orders::plan(const Situation& now, const Order& order) {
  if (order.verb == verb::end) return Plan{};
  if (phase_for(order.verb) != now.state.phase) {
    return refuse(fmt::format("That cannot be done in this phase, which is “{}”.", words_for(now.state.phase)), "R1");
  }
  if (now.state.phase == Phase::move_figures) return plan_march(now, order);
  if (order.verb == verb::shoot) return plan_small_arms(now, order);
  return own_vessel(now, order).and_then([&](VesselId id) {
    if (order.verb == verb::ungrapple) return plan_ungrapple(now, id);
    if (order.verb == verb::sail) return plan_sail(now, id, order);
    return order.verb == verb::grapple ? plan_grapple(now, id, order) : plan_guns(now, id, order);
  });
}

void Orders::answer(Play& play, const Plan& plan) {
  std::visit(
      [&]<class Deed>(const Deed& deed) {
        if constexpr (!std::is_same_v<Deed, std::monostate>) {
          carry_out(play, deed);
          play.then(Orders{});
        }
      },
      plan);
}

}  // namespace grapeshot::riverbluff
