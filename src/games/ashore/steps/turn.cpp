#include "games/ashore/steps/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/play.hpp"

namespace grapeshot::ashore {
namespace {

using Plan = CrewTurn::Plan;

constexpr std::size_t longest_speech = 1000;

bool can_do_more_than_fight(const Situation& now) {
  const FigureIds members = now.members(now.active());
  return std::ranges::any_of(members, [&](FigureId id) { return bar_to_moving(now, id) == Bar::none; }) ||
         !shot_targets(now, able(now, bar_to_shooting)).empty() || !speech_targets(now).empty();
}

Result<Plan> plan_move(const Situation& now, const Order& order) {
  const auto pace = pace_of(order);
  if (!pace) return refuse(pace.error());
  const auto figures = able_among(now, order.figures, bar_to_moving);
  if (!figures) return refuse(figures.error());
  return now.place_on_table(order.to).map([&](Point to) -> Plan { return march_to(now, *figures, to, *pace); });
}

Result<March> plan_charge(const Situation& now, const FigureIds& chosen, FigureId target) {
  const auto figures = able_among(now, chosen, bar_to_charging);
  if (!figures) return refuse(figures.error());
  March charge = charge_at(now, *figures, target);
  if (charge.goes_anywhere()) return charge;
  const std::string nobody = "Nobody can reach " + now.name(now[target].crew);
  if (can_charge(now.crowd(), movers_of(now, *figures, Pace::full), {&target, 1})) {
    return refuse(
        fmt::format("{} without straying over {} from the Character.", nobody, to_words(now.tables().moving.tether)),
        "A7");
  }
  const FigureId nearest = now.nearest_first(*figures, {target}).front();
  const Length away = now.gap_between(nearest, target);
  const Length move = mover_of(now, nearest, Pace::full).allowance;
  return refuse(fmt::format("{}: {} is {} away, with a move of {}{}.", nobody, now.name(nearest), to_words(away),
                            to_words(move), away <= move ? ", but the way is rough, roundabout or blocked" : ""),
                "T6");
}

Result<Plan> plan_shot(const Situation& now, const Order& order, FigureId target) {
  const auto shooters = able_among(now, order.figures, bar_to_shooting);
  if (!shooters) return refuse(shooters.error());
  const CrewId crew = now[target].crew;
  Volley volley = aim(now, *shooters, crew);
  if (!volley.shots.empty()) return volley;
  if (is_engaged(now, target)) {
    return refuse(fmt::format("{} is fighting hand to hand, and cannot be shot at.", now.name(target)), "A8");
  }
  const auto reach_of = [&](FigureId id) {
    return now.tables().weapons[weapon_in_hand(now, id).value_or(Weapon::thrown)].long_range;
  };
  const auto short_by = [&](FigureId id) { return now.gap_between(id, target) - reach_of(id); };
  const FigureId best = *std::ranges::min_element(*shooters, {}, short_by);
  if (short_by(best) <= 0_in) return refuse(fmt::format("Nobody in range can see {}.", now.name(crew)), "T4");
  return refuse(fmt::format("Out of range: {} is {} away, and can shoot {}.", now.name(best),
                            to_words(now.gap_between(best, target)), to_words(reach_of(best))),
                "A10");
}

Result<Plan> plan_speech(const Situation& now, const Order& order, FigureId target) {
  const Crew& crew = now[now.active()];
  if (order.text.size() > longest_speech) return refuse("That speech is too long: keep it under a minute.", "A20");
  if (crew.has_spoken) return refuse("This crew has already had its speech in this fight.", "A20");
  const FigureId character = crew.character.value_or(FigureId{});
  if (!is_engaged(now, character)) {
    return plan_charge(now, {character}, target).map([&](const March& charge) -> Plan {
      return Speech{order.text, target, charge};
    });
  }
  if (among(speech_targets(now), target)) return Speech{order.text, target};
  return refuse(fmt::format("{} can only speak against an enemy that he is about to fight.", now.name(character)),
                "A20");
}

Result<Plan> plan_fight(const Situation& now, FigureId target) {
  for (const Fight& fight : pending_fights(now)) {
    if (among(fight.defenders, target)) return fight;
  }
  return refuse(fmt::format("{} is in no fight that this crew has still to fight on this card.", now.name(target)),
                "A3");
}

Result<Plan> plan_attack(const Situation& now, const Order& order) {
  const auto target = enemy_target(now, order.side, order.target);
  if (!target) return refuse(target.error());
  if (order.verb == verb::shoot) return plan_shot(now, order, *target);
  if (!now.is_up(*target)) return refuse(now.name(*target) + " is unconscious, and is passed over in fights.", "A25");
  if (order.verb == verb::speak) return plan_speech(now, order, *target);
  if (order.verb == verb::fight) return plan_fight(now, *target);
  return plan_charge(now, order.figures, *target).map([](March charge) -> Plan { return charge; });
}

}  // namespace

std::string choice_for(Pace pace) { return pace == Pace::full ? "" : std::string{name_of(pace)}; }

Result<Pace> pace_of(const Order& order) {
  if (order.choice.empty()) return Pace::full;
  if (const auto pace = enum_named<Pace>(order.choice)) return *pace;
  return refuse(unknown_name("pace", order.choice, enum_names<Pace>));
}

FigureIds speech_targets(const Situation& now) {
  const Crew& crew = now[now.active()];
  if (crew.has_spoken || !crew.character) return {};
  const FigureId character = *crew.character;
  if (is_engaged(now, character)) return fight_of(now, character).defenders;
  return bar_to_charging(now, character) == Bar::none ? charge_targets(now, {character}) : FigureIds{};
}

bool CrewTurn::applies(const Situation& now) {
  return now[now.active()].mood == Mood::steady && !is_decided(now) &&
         (can_do_more_than_fight(now) || !pending_fights(now).empty());
}

std::optional<Order> CrewTurn::only_answer(const Situation& now) {
  const auto fights = pending_fights(now);
  if (fights.size() != 1 || can_do_more_than_fight(now)) return std::nullopt;
  return Order{.verb = verb::fight, .target = fights.front().defenders.front()};
}

Result<Plan> CrewTurn::plan(const Situation& now, const Order& order) {
  switch (order.verb) {
    case verb::move:
      return plan_move(now, order);
    case verb::shoot:
    case verb::charge:
    case verb::speak:
    case verb::fight:
      return plan_attack(now, order);
    case verb::end:
      return Plan{};
    default:
      return refuse("On its card a crew moves, shoots, charges, hears a speech, fights or ends the card.", "A3");
  }
}

void CrewTurn::answer(Play& play, const Plan& plan) {
  if (std::holds_alternative<std::monostate>(plan)) return;
  if (const auto* moves = std::get_if<March>(&plan)) march(play, *moves);
  if (const auto* volley = std::get_if<Volley>(&plan)) shoot(play, *volley, true);
  if (const auto* speech = std::get_if<Speech>(&plan)) speak(play, *speech);
  if (const auto* fight = std::get_if<Fight>(&plan)) play.then(StartFight{fight->attackers});
  play.then(CrewTurn{});
}

}  // namespace grapeshot::ashore
