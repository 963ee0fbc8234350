#include "games/morvalistan/steps/verbs.hpp"
#include "kit/what_if.hpp"

// C5, C12, C16, C25: whatever a figure does by going up to another.
namespace grapeshot::morvalistan {
namespace {

/// Without its figures and targets.
Offer contact_action_offer(ContactAction action) {
  const Order asking = order_for(action);
  return {.verb = asking.verb,
          .choice = asking.choice,
          .label = term("contact_action_label", action),
          .hint = term("contact_action_hint", action),
          .clause = term("contact_action_clause", action)};
}

FigureIds able_to_take(const Situation& now, ContactAction action, SideId side) {
  return those(now.commanded_by(side), [&](FigureId id) { return can_take(now, action, id); });
}

/// Adds the odds of the first pair's round, as things would stand after the move.
void forecast_melee(const Situation& now, const Approach& approach, Preview& preview) {
  WhatIf then{now};
  for (const Trip& trip : approach.march.trips) then.edit(trip.figure).at = trip.route.end();
  const FigureId id = approach.meetings.front().figure;
  const FigureId target = approach.meetings.front().target;
  const std::string captured = now.name(target) + " is captured";
  if (is_taken_without_a_fight(now, approach.march.side, target)) {
    const bool sure = is_cornered(then, target, id);
    preview.chances.push_back({captured, sure ? 1 : chance_of(d6("capture", {}), now.tables().tasks.captures_on)});
    return;
  }
  const auto attackers = std::ranges::count(approach.meetings, target, &Meeting::target);
  const Duel duel = duel_of(then, {{id, target}, {static_cast<int>(attackers) - 1, 0}});
  for (const auto& [figure, fighter] : {std::pair{id, duel.fighters[0]}, std::pair{target, duel.fighters[1]}}) {
    preview.lines.push_back({fmt::format("{}, {}: D10", now.name(figure), term("weapon", fighter.blade)),
                             labelled(modifiers_of(now.tables(), fighter, true)), fighter.body.side});
  }
  const Odds<Exchange> odds = duel_odds(now.tables(), duel);
  if (duel.fighters[0].captures) preview.chances.push_back({captured, odds.share_where(&Exchange::b_captured)});
  add_harm(now, preview, target, odds.map([&](const Exchange& it) { return after(now[target].health, it.b); }), true);
  add_harm(now, preview, id, odds.map([&](const Exchange& it) { return after(now[id].health, it.a); }), false);
}

void hand_over_figure(Play& play, FigureId id, SideId to) {
  const SideId from = play[id].commander();
  const bool is_wanted_free = std::ranges::any_of(play.aims_of(to), [&](const FactionAim* aim) {
    return aim->setup.kind == AimKind::free && among(aim->figures, id);
  });
  Figure& figure = play.edit(id);
  if (play.people(to) == People::european) figure.returned_by = from;
  figure.halt();
  figure.turn.moved = figure.length_moved();
  play.journal.add(HandedOver{from, to, play.name(id)});
  if (figure.is_captive() && !is_livestock(play.unit(id).role) && (is_wanted_free || play.allied(figure.side, to))) {
    set_free(play, id, to);
    return;
  }
  figure.hold->by = to;
  if (figure.is_captive()) figure.taken_by |= only(to);
}

void hand_over_loot(Play& play, FigureId giver, FigureId receiver) {
  for (const ItemId id : play.carried_by(giver)) {
    Item& item = play.edit(id);
    play.journal.add(HandedOver{play[giver].side, play[receiver].side, play.name(id)});
    item.bearer = receiver;
    if (item.kind == ItemKind::jewel) continue;
    play.edit(giver).burden.reset();
    drop_burden(play, receiver);
    play.edit(receiver).burden = id;
    play.edit(receiver).task.reset();
  }
}

void meet(Play& play, ContactAction action, SideId side, FigureId id, FigureId target) {
  if (const auto wronged = wronged_by(play, action, side, target)) make_enemies(play, side, *wronged);
  reveal(play, id);
  reveal(play, target);
  Figure& figure = play.edit(id);
  figure.stop_for_the_turn();
  if (action == ContactAction::catch_hold) figure.turn.quarry = target;
  if (action == ContactAction::free) set_free(play, target, side);
  if (action == ContactAction::seize)
    take_captive(play, target, side, is_livestock(play.unit(target).role) ? Custody::rounded_up : Custody::seized);
  if (action == ContactAction::heal) carry_out(play, WorkParty{side, {Work::heal, target.stored()}, {id}});
  if (action != ContactAction::give) return;
  if (figure.hold) {
    hand_over_figure(play, id, play[target].side);
  } else {
    hand_over_loot(play, id, target);
  }
}

/// At a real table: each of the figures has come up to each of the targets.
Action meeting(SideId side, ContactAction action, const FigureIds& figures, const FigureIds& targets) {
  Approach approach{.action = action, .march = {.side = side}};
  for (const FigureId id : figures) {
    for (const FigureId target : targets) approach.meetings.push_back({id, target});
  }
  return answering(ChooseMove{side}, approach);
}

// C16
Action ask_patients(Form& form, const Situation& now, SideId side, const FigureIds& healers, const FigureIds& hurt) {
  const FigureId healer = ask_figure(form, now, "who", "Which healer?", healers);
  const FigureIds others = those(hurt, [&](FigureId id) { return id != healer; });
  if (others.empty()) Form::refuse("A healer tends only others.", "C16");
  const FigureIds patients =
      ask_figures(form, now, "target", "Whom, in contact?", others, {1, now.tables().wounds.attempts});
  return [healer, patients, meet = meeting(side, ContactAction::heal, {healer}, {patients.front()})](Play& play) {
    play.edit(healer).turn.patients = patients;
    meet(play);
  };
}

Action ask_contact_action(Form& form, const Situation& now, SideId side, ContactAction action, const FigureIds& able,
                          const FigureIds& targets) {
  if (action == ContactAction::heal) return ask_patients(form, now, side, able, targets);
  if (action == ContactAction::give) {
    const FigureIds givers = ask_figures(form, now, "who", "Who is handed over, or hands over a load?", able);
    return meeting(side, action, givers, {ask_figure(form, now, "target", "To whom?", targets)});
  }
  const FigureId who = ask_figure(form, now, "who", "Who goes up to them?", able);
  const std::string label =
      fmt::format("Which captive is touched, with no escort within {}?", to_words(now.tables().tasks.guard));
  return meeting(side, action, {who}, ask_figures(form, now, "target", label, targets));
}

}  // namespace

void offer_contact_actions(const Situation& now, SideId side, Offers& offers) {
  using enum ContactAction;
  for (const ContactAction action : {charge, heal, free, seize, catch_hold, give, betray}) {
    Offer offer = contact_action_offer(action);
    offer.figures = able_to_take(now, action, side);
    if (offer.figures.empty()) continue;
    offer.aim = Aim::figure;
    offer.targets = now.standing([&](FigureId id) {
      return is_target_for(now, action, side, id) && can_approach(now, action, offer.figures, id);
    });
    if (action == heal) offer.chance = chance_of(d10("heal", {}), now.tables().wounds.heals_on);
    if (action == give || action == betray) offer.menu = diplomacy_menu;
    add_if_aimed(offers, std::move(offer));
  }
}

Result<MovePlan> plan_contact_action(const Situation& now, const Order& order, ContactAction action) {
  const std::string clause = term("contact_action_clause", action);
  const auto figures = taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (can_take(now, action, id)) return std::nullopt;
    if (now.unit(id).is(Trait::coward) && is_charge(action))
      return now.objection(id, "is a coward, and never closes with an enemy", "C15");
    return now.objection(id, fmt::format("cannot {} just now", term("contact_action", action)), clause);
  });
  if (!figures) return refuse(figures.error());
  return target_of(now, order).and_then([&](FigureId target) -> Result<MovePlan> {
    if (!is_target_for(now, action, order.side, target)) return refuse(term("no_object", action), clause);
    if (auto found = approach(now, action, *figures, target)) return std::move(*found);
    return refuse(fmt::format("Nobody can get to {} this turn.", now.name(target)), "C2");
  });
}

Preview preview_of(const Situation& now, const Approach& approach) {
  Preview preview = preview_of(now, approach.march);
  const FigureId target = approach.meetings.front().target;
  preview.summary =
      fmt::format("{}: {} in contact", term("contact_action_label", approach.action), approach.meetings.size());
  if (const auto wronged = wronged_by(now, approach.action, approach.march.side, target)) {
    preview.warning = war_warning(now, approach.march.side, *wronged);
  }
  if (is_attack(approach.action)) forecast_melee(now, approach, preview);
  if (approach.action == ContactAction::heal) {
    const int needs = needs_to_heal(now.tables().wounds, now[target].health);
    preview.lines.push_back({fmt::format("Healing {}: needs {} on a D10", now.name(target), needs)});
    preview.chances.push_back({now.name(target) + " is the better for it", chance_of(d10("heal", {}), needs)});
  }
  return preview;
}

void carry_out(Play& play, const Approach& approach) {
  carry_out(play, approach.march, Gesture::closes, is_charge(approach.action) ? Clause{"T12"} : Clause{"C37"});
  for (const auto& [id, target] : approach.meetings) meet(play, approach.action, approach.march.side, id, target);
  spot_the_hidden(play);
  check_ritual(play);
}

void add_contact_forms(Sheet<Play>& sheet, const Situation& now, SideId side) {
  using enum ContactAction;
  for (const ContactAction action : {heal, free, seize, give}) {
    const FigureIds able = able_to_take(now, action, side);
    const FigureIds targets = now.standing([&](FigureId id) { return is_target_for(now, action, side, id); });
    if (able.empty() || targets.empty()) continue;
    Offer offer = contact_action_offer(action);
    if (action != heal) offer.menu = loot_menu;
    sheet.add_form(offer, [=](Form& form) { return ask_contact_action(form, now, side, action, able, targets); });
  }
}

}  // namespace grapeshot::morvalistan
