#include <fmt/format.h>

#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::treasure {
namespace {

/// In the order of `Action`.
const EnumMap<Action, const ActionRules*> action_rules{
    {&dig_rules, &take_rules, &fight_rules, &shoot_rules, &charge_rules, &shoot_rules, &row_rules, &move_rules,
     &board_rules, &reload_rules, &reload_rules, &rally_rules, &push_rules, &shoot_rules, &drop_rules}};

bool are_locals_playing(const Situation& now) { return now.activation().side == now.locals(); }

/// I12: whether the playing side can do anything but rally.
bool may_end(const Situation& now) {
  return std::ranges::any_of(now.actors(), [&](GroupId unit) { return !now[unit].is_shaken(); });
}

void add_offer(const Situation& now, GroupId unit, Action action, std::vector<Offer>& offers) {
  if (why_not(now, unit, action)) return;
  Offer offer = offer_of(action);
  offer.figures = now[unit].models;
  offer.group = unit;
  const auto complete = action_rules[action]->complete_offer;
  if (complete == nullptr || complete(now, {unit, action}, offer)) offers.push_back(std::move(offer));
}

std::string sentence_for(const Situation& now, const std::vector<Offer>& offers) {
  const auto has = [&](Verb verb) { return std::ranges::count(offers, verb, &Offer::verb) > 0; };
  const std::optional<GroupId> unit = now.activation().unit;
  if (!unit) {
    return fmt::format("Pick a unit for the {}, and give it an order. {}.", long_name(now.activation().card),
                       fmt::join(notes_on(now, now.activation().side, now.activation().card), ". "));
  }
  const std::string who = capitalised(troops_words(now[*unit].troops));
  if (now.activation().actions == 0) return who + " have no actions left. Push for one more, at 1 fatigue, or finish.";
  std::string advice = "Pick a spot to move to";
  if (has(verb::sail)) advice = "Pick a spot to row to";
  if (now.load_of(*unit)) advice = "Get the treasure to any edge of the table";
  if (has(verb::shoot) || has(verb::fire)) {
    advice += ", or pick an enemy to shoot";
  } else if (has(verb::charge)) {
    advice += ", or pick an enemy to charge";
  }
  if (has(verb::dig)) advice = "Dig here for treasure, or move on";
  if (has(verb::take)) advice = "Pick up the treasure, or move on";
  if (has(verb::fight)) advice = "Pick the enemy to fight, or a spot to move away to";
  return fmt::format("{} have {} left. {}.", who, counted(now.activation().actions, "action"), advice);
}

Result<Action> action_asked(const Order& order) {
  for (const Action action : enum_values<Action>) {
    if (order_names[action].verb == order.verb && order_names[action].choice == order.choice) return action;
  }
  return refuse("That is not an action of this game.", "I6");
}

/// A unit acts as a whole, whichever of its models are named. Of several units, it is the first that can.
Result<GroupId> unit_named(const Situation& now, const Order& order, Action action) {
  if (const auto exist = now.check_exist(order.figures); !exist) return refuse(exist.error());
  UnitIds named;
  for (const FigureId id : order.figures) {
    if (now[id].stands() && now[id].side == order.side) named.push_back(now[id].unit);
  }
  if (order.figures.empty() && now.actors().size() == 1) named = now.actors();
  if (named.empty()) return refuse("Choose one of your units.", "I5");
  for (const GroupId unit : named) {
    if (!why_not(now, unit, action)) return unit;
  }
  return refusal_for(now, named.front(), why_not(now, named.front(), action).value());
}

Result<GroupId> target_named(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy.", "I8");
  if (const auto exists = now.check_exist({*order.target}); !exists) return refuse(exists.error());
  const Figure& target = now[*order.target];
  if (!target.stands() || now.are_friends(target.side, order.side))
    return refuse("That is not an enemy on the table.", "I8");
  return target.unit;
}

/// The unit and the action that an order names, if they are allowed, before anything is measured.
Result<PlannedAction> unmeasured_plan(const Situation& now, const Order& order) {
  return action_asked(order).and_then([&](Action action) {
    return unit_named(now, order, action).map([&](GroupId unit) { return PlannedAction{unit, action}; });
  });
}

// The sheet for a real table.

/// In the order that they are offered.
constexpr std::array sheet_actions{Action::shoot, Action::fight,      Action::move,          Action::charge,
                                   Action::dig,   Action::take,       Action::fire_swivel,   Action::row,
                                   Action::board, Action::reload,     Action::reload_swivel, Action::rally,
                                   Action::push,  Action::shoot_half, Action::drop};

/// I20, I30
bool would_locals(const Situation& now, GroupId band, Action action) {
  if (now[band].is_shaken()) return action == Action::rally;
  if (now.is_engaged(band)) return action == Action::fight;
  return action == Action::shoot || action == Action::reload || action == Action::charge || action == Action::move;
}

UnitIds targets_for(const Situation& now, GroupId unit, Action action) {
  if (action == Action::fight) return now.foes_of(unit);
  return those(now.enemies_of(unit), [&](GroupId id) { return action == Action::charge || !now.is_engaged(id); });
}

bool is_open_to(const Situation& now, GroupId unit, Action action) {
  return !why_not(now, unit, action) && (!are_locals_playing(now) || would_locals(now, unit, action)) &&
         (action != Action::board || has_seats_for(now, unit)) &&
         (!is_attack(action) || !targets_for(now, unit, action).empty());
}

GroupId ask_unit(Form& form, const Situation& now, const char* name, const char* label, const UnitIds& units) {
  Picks picks;
  for (const GroupId id : units) {
    const Unit& unit = now[id];
    std::string note = counted(unit.strength(), "model");
    if (unit.fatigue > 0) note += fmt::format(" · {} fatigue", unit.fatigue);
    if (unit.reloads > 0) note += " · " + counted(unit.reloads, "reload marker");
    if (now.load_of(id)) note += " · Treasure";
    picks.push_back({id.stored(), capitalised(now.name(id)), std::move(note), unit.side});
  }
  return form.one_of<GroupId>(name, label, std::move(picks));
}

SheetAction ask_about_action(Form& form, const Situation& now, Action action, const UnitIds& units) {
  PlannedAction planned{ask_unit(form, now, "who", "Which unit?", units), action};
  if (is_attack(action))
    planned.target = ask_unit(form, now, "target", "At whom?", targets_for(now, planned.unit, action));
  const auto ask = action_rules[action]->ask;
  return ask == nullptr ? confirm(form, now, planned) : ask(form, now, planned);
}

std::string turn_in_words(const Situation& now) {
  if (are_locals_playing(now)) {
    return "Play the locals. They go for the nearest unit with treasure, or else the nearest unit. They shoot if they "
           "can hit it, charge if they can reach it, and otherwise move toward it.";
  }
  const auto unit = now.activation().unit;
  if (!unit) return "Spend an action with either unit: that one is then activated.";
  if (now.activation().actions == 0) return capitalised(now.name(*unit)) + " may push for one more action.";
  return fmt::format("{} have {} left.", capitalised(now.name(*unit)), counted(now.activation().actions, "action"));
}

}  // namespace

Offer offer_of(Action action) {
  const std::string_view key = name_of(action);
  return {.verb = order_names[action].verb,
          .choice = std::string{order_names[action].choice},
          .label = wording().term("offer", key),
          .hint = wording().term("offer_hint", key),
          .clause = wording().term("offer_clause", key),
          .menu = action == Action::drop || action == Action::shoot_half ? "More" : ""};
}

tl::unexpected<Problem> refusal_for(const Situation& now, GroupId unit, const WhyNot& reason) {
  return refuse(capitalised(fmt::format("{} {}.", now.name(unit), reason.why)), std::string{reason.clause});
}

SheetAction confirm(Form& form, const Situation& now, const PlannedAction& planned) {
  form.describe([&] { return ChooseAction::preview(now, planned); });
  return [planned](Play& play) { ChooseAction::answer(play, planned); };
}

void activate(Play& play, GroupId unit) {
  Activation& activation = play.activating();
  activation.actions = play.actions_left(unit);
  activation.unit = unit;
  activation.may_push = !play[unit].is_shaken();
  play.edit(unit).acted = true;
  Fitness fettle = play[unit].fatigue >= tired_at ? Fitness::tired : Fitness::fit;
  if (play[unit].is_shaken()) fettle = Fitness::shaken;
  play.journal.add(Activated{fettle == Fitness::fit ? Clause{"I6"} : Clause{"I12"}, activation.side, unit,
                             activation.actions, fettle});
}

void carry_out(Play& play, const PlannedAction& planned) {
  if (planned.action != Action::push && planned.action != Action::drop) --play.activating().actions;
  action_rules[planned.action]->carry_out(play, planned);
}

bool ChooseAction::applies(const Situation& now) {
  if (now.state.activation && are_locals_playing(now)) return LocalsAct::applies(now);
  return std::ranges::any_of(
      now.actors(), [&](GroupId unit) { return now.actions_left(unit) > 0 || !why_not(now, unit, Action::push); });
}

std::optional<Order> ChooseAction::only_answer(const Situation& now) {
  if (may_end(now) || now.actors().size() > 1) return std::nullopt;
  return Order{.verb = verb::rally};
}

Prompt ChooseAction::prompt(const Situation& now, SideId side) {
  Prompt prompt;
  for (const GroupId unit : now.units_of(side)) {
    for (const Action action : enum_values<Action>) add_offer(now, unit, action, prompt.offers);
  }
  prompt.text = sentence_for(now, prompt.offers);
  if (may_end(now)) {
    prompt.offers.push_back({.verb = verb::end,
                             .label = now.activation().unit ? "Finish" : "Pass this card",
                             .hint = "Go on to the next card. Actions not spent are lost.",
                             .clause = "I24",
                             .main = true});
  }
  return prompt;
}

Result<ChooseAction::Plan> ChooseAction::plan(const Situation& now, const Order& order) {
  if (order.verb == verb::end) {
    if (may_end(now)) return Plan{};
    return refuse("A shaken unit must try to rally.", "I12");
  }
  auto planned = unmeasured_plan(now, order);
  if (!planned) return refuse(planned.error());
  if (is_attack(planned->action)) {
    const auto target = target_named(now, order);
    if (!target) return refuse(target.error());
    planned->target = *target;
  }
  const auto measure = action_rules[planned->action]->measure;
  if (measure == nullptr) return Plan{std::move(*planned)};
  return measure(now, order, *planned).map([&] { return Plan{std::move(*planned)}; });
}

void ChooseAction::answer(Play& play, const Plan& plan) {
  if (!plan) {
    if (!play.activation().unit) play.journal.add(CardPassed{play.activation().side});
    return;
  }
  if (!play.activation().unit && plan->action != Action::drop) activate(play, plan->unit);
  carry_out(play, *plan);
  play.then(ChooseAction{});
}

Preview ChooseAction::preview(const Situation& now, const Plan& plan) {
  if (!plan) return {.summary = "Go on to the next card"};
  if (const auto preview = action_rules[plan->action]->preview) return preview(now, *plan);
  return {.summary = wording().term("offer_hint", name_of(plan->action))};
}

std::vector<Reach> ChooseAction::reach(const Situation& now, const Order& order) {
  const auto planned = unmeasured_plan(now, order);
  if (!planned || action_rules[planned->action]->reach == nullptr) return {};
  return {action_rules[planned->action]->reach(now, *planned)};
}

FigureIds ChooseAction::free_to_move(const Situation& now, SideId side) {
  return those(now.of_side(side),
               [&](FigureId id) { return !why_not(now, now[id].unit, Action::move) && !now.is_engaged(now[id].unit); });
}

Preview ChooseAction::preview_stunt(const Situation& /*now*/, FigureId /*id*/) {
  return {.notes = {"It costs the unit an action."}};
}

void ChooseAction::try_stunt(Play& play, const TryStunt& attempt) {
  if (!play.activation().unit) activate(play, play[attempt.figure].unit);
  --play.activating().actions;
  play.then(attempt);
  play.then(ChooseAction{});
}

Sheet<Play> ChooseAction::sheet(const Situation& now) {
  Sheet<Play> sheet{are_locals_playing(now) ? SideId{} : now.activation().side, turn_in_words(now)};
  const auto add_end = [&] {
    if (!may_end(now) || are_locals_playing(now)) return;
    sheet.add_button({.verb = verb::end, .label = "End the card", .clause = "I24", .main = true},
                     [](Play& play) { ChooseAction::answer(play, std::nullopt); });
  };
  // The page leads with the first offer, which should not be a push.
  const bool is_spent = now.activation().unit && now.activation().actions == 0;
  if (is_spent) add_end();
  for (const Action action : sheet_actions) {
    const UnitIds units = those(now.actors(), [&](GroupId unit) { return is_open_to(now, unit, action); });
    if (units.empty()) continue;
    sheet.add_form(offer_of(action), [=](Form& form) { return ask_about_action(form, now, action, units); });
  }
  const FigureIds handlers = those(now.of_side(now.activation().side), [&](FigureId id) {
    return among(now.actors(), now[id].unit) && !now[now[id].unit].is_shaken() && !are_locals_playing(now);
  });
  const auto picks = [now](const FigureIds& ids) { return picks_of(scene_of(now), ids); };
  add_thing_actions(sheet, now, now.activation().side, handlers, picks, ChooseAction{});
  if (!is_spent) add_end();
  return sheet;
}

}  // namespace grapeshot::treasure
