// A3: the active crew's orders.
#include "games/ashore/steps/crew_turn.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "games/ashore/steps/forms.hpp"
#include "rules/show.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::ashore {
namespace {

using Plan = CrewTurn::Plan;

bool can_do_more_than_fight(const Situation& now) {
  const FigureIds members = now.members(now.active());
  return std::ranges::any_of(members, [&](FigureId id) { return can(now, id, Activity::move); }) ||
         !shot_targets(now, able_to(now, Activity::shoot)).empty() || !speech_targets(now).empty();
}

std::string sentence_for(const Situation& now, const std::vector<Offer>& offers) {
  const auto offered = [&](Verb verb) { return std::ranges::count(offers, verb, &Offer::verb) > 0; };
  std::vector<std::string> attacks;
  for (const Verb verb : {verb::shoot, verb::charge, verb::fight}) {
    if (offered(verb)) attacks.emplace_back(name_of(verb));
  }
  std::vector<std::string> ways;
  if (offered(verb::move)) ways.emplace_back("pick a spot to move to");
  if (!attacks.empty()) ways.push_back(fmt::format("pick an enemy to {}", fmt::join(attacks, " or ")));
  if (ways.empty()) ways.emplace_back("call on Pirate Fury");
  return capitalised(fmt::format("{}: {}, or end the card.", now.name(now.active()), fmt::join(ways, ", ")));
}

std::string moves_in_words(const Situation& now) {
  const Length move = stride(now.state.move_roll, {});
  std::string text = fmt::format("{} may move up to {}.", capitalised(now.name(now.active())), to_words(move));
  for (const FigureId id : now.members(now.active())) {
    const Length own = full_move(now, id);
    if (own != move && !now[id].card.shot) text += fmt::format(" {} has {}.", now.name(id), to_words(own));
  }
  return text + " Shoot, and fight every fight of theirs, before ending the card.";
}

Result<FigureId> enemy_target(const Situation& now, SideId side, std::optional<FigureId> target) {
  if (!target) return refuse("Point at an enemy.");
  if (const auto exists = now.check_exist({*target}); !exists) return refuse(exists.error());
  if (now.are_friends(now[*target].side, side)) return refuse(fmt::format("{} is on your side.", now.name(*target)));
  if (!now[*target].stands()) return refuse(fmt::format("{} is not on the table.", now.name(*target)));
  return *target;
}

Result<Plan> plan_attack(const Situation& now, const Order& order) {
  const auto target = enemy_target(now, order.side, order.target);
  if (!target) return refuse(target.error());
  if (order.verb == verb::shoot) return plan_shot(now, order.figures, *target);
  if (!now.is_up(*target)) return refuse(now.name(*target) + " is unconscious, and is passed over in fights.", "A25");
  if (order.verb == verb::speak) return plan_speech(now, order.text, *target);
  if (order.verb == verb::fight) return plan_fight(now, *target);
  return plan_charge(now, order.figures, *target);
}

}  // namespace

bool CrewTurn::applies(const Situation& now) {
  return now[now.active()].mood == Mood::steady && !is_decided(now) &&
         now.measure().allows([&] { return can_do_more_than_fight(now) || !pending_fights(now).empty(); });
}

std::optional<Order> CrewTurn::only_answer(const Situation& now) {
  const auto fights = pending_fights(now);
  if (fights.size() != 1 || can_do_more_than_fight(now)) return std::nullopt;
  return Order{.verb = verb::fight, .target = fights.front().defenders.front()};
}

Prompt CrewTurn::prompt(const Situation& now, SideId /*side*/) {
  const auto fights = pending_fights(now);
  Prompt prompt;
  offer_moves(now, prompt.offers);
  add_if_aimed(prompt.offers, shot_offer(now));
  add_if_aimed(prompt.offers, charge_offer(now));
  add_if_aimed(prompt.offers, fight_offer(fights));
  add_if_aimed(prompt.offers, speech_offer(now));
  prompt.text = sentence_for(now, prompt.offers);
  prompt.offers.push_back({.verb = verb::end,
                           .label = fights.empty() ? "End card" : "Fight, and end card",
                           .hint = "Fights are fought, strays head back and guns are loaded.",
                           .clause = "A3",
                           .main = true});
  return prompt;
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

Preview CrewTurn::preview(const Situation& now, const Plan& plan) {
  if (const auto* moves = std::get_if<March>(&plan)) return preview_of(now, *moves);
  if (const auto* volley = std::get_if<Volley>(&plan)) return preview_of(now, *volley);
  if (const auto* speech = std::get_if<Speech>(&plan)) return preview_of(now, *speech);
  const auto* fight = std::get_if<Fight>(&plan);
  Preview preview{.summary = fight != nullptr ? "Fight a round" : "End the card"};
  preview_fights(now, fight != nullptr ? std::vector{*fight} : pending_fights(now), preview);
  return preview;
}

std::vector<SightLine> CrewTurn::explain(const Situation& now, const Order& order) {
  const auto target = enemy_target(now, order.side, order.target);
  if (!target) return {};
  const auto nearest = now.nearest_to(*target, those(now.members(now.active()), [&](FigureId id) {
    return order.figures.empty() || among(order.figures, id);
  }));
  if (!nearest) return {};
  return {now.sight_line(*nearest, *target)};
}

FigureIds CrewTurn::free_to_move(const Situation& now, SideId /*side*/) { return able_to(now, Activity::move); }

Preview CrewTurn::preview_stunt(const Situation& /*now*/, FigureId /*id*/) {
  return {.notes = {"It takes the place of the figure’s move."}};
}

void CrewTurn::try_stunt(Play& play, const TryStunt& attempt) {
  ThisCard& card = play.edit(attempt.figure).card;
  card.moved = true;
  // A9: he has not stood idle, so cannot both load and shoot.
  card.went = Length::from_thou(1);
  play.then(attempt);
  play.then(CrewTurn{});
}

Sheet<Play> CrewTurn::sheet(const Situation& now) {
  Sheet<Play> sheet{now.active_side(), moves_in_words(now)};
  add_shot_form(now, sheet);
  add_fight_form(now, sheet);
  add_speech_form(now, sheet);
  add_passing_fire_form(now, sheet);
  const FigureIds members = now.members(now.active());
  const auto picks = [now](const FigureIds& ids) { return figure_picks(now, ids); };
  add_thing_actions(sheet, now, now.active_side(), now.members_up(now.active()), picks, CrewTurn{});
  const Offer end{.verb = verb::end, .label = "End the card", .clause = "A3", .main = true};
  if (std::ranges::any_of(members, [&](FigureId id) { return is_empty(now, id); })) {
    sheet.add_form(end, [now](Form& form) { return ask_who_reloads(form, now); });
  } else {
    sheet.add_button(end, do_nothing);
  }
  return sheet;
}

}  // namespace grapeshot::ashore
