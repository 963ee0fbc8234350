#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"

namespace grapeshot::treasure {
namespace {

// I10: fighting.

bool offer_fight(const Situation& now, const PlannedAction& planned, Offer& offer) {
  return aim_at_enemies(now, planned.unit, offer,
                        [&](GroupId enemy) { return now.in_contact_with(planned.unit, enemy); });
}

Result<> measure_fight(const Situation& now, const Order& /*order*/, PlannedAction& planned) {
  if (now.in_contact_with(planned.unit, planned.target)) return {};
  return refusal_for(now, planned.unit, {"are not touching them", "I10"});
}

void add_blows(const Situation& now, const PlannedAction& planned, Preview& preview) {
  const Attack attack = blows_at(now, planned.unit, planned.target);
  preview.lines.push_back({fmt::format("Fight, {}: needs {}", counted(attack.dice, "die", "dice"), attack.needs),
                           {},
                           now[planned.unit].side});
  preview.lines.push_back({fmt::format("Each hit is saved on {}", attack.saves_on), {}, now[planned.target].side});
  add_loss_chances(now, planned.target, attack, true, preview);
}

Preview preview_fight(const Situation& now, const PlannedAction& planned) {
  Preview preview{.summary = summary_of(now, planned.unit, "fight " + now.name(planned.target))};
  add_blows(now, planned, preview);
  return preview;
}

void fight_target(Play& play, const PlannedAction& planned) { fight(play, planned.unit, planned.target); }

// I10: charging.

bool offer_charge(const Situation& now, const PlannedAction& planned, Offer& offer) {
  return aim_at_enemies(now, planned.unit, offer,
                        [&](GroupId enemy) { return charge_at(now, planned.unit, enemy).has_value(); });
}

Result<> measure_charge(const Situation& now, const Order& /*order*/, PlannedAction& planned) {
  auto march = charge_at(now, planned.unit, planned.target);
  if (!march) return refusal_for(now, planned.unit, {"cannot reach them in one move", "I10"});
  planned.march = std::move(*march);
  return {};
}

SheetAction ask_charge(Form& form, const Situation& now, const PlannedAction& planned) {
  form.describe([&] {
    Preview preview = preview_fight(now, planned);
    preview.summary =
        fmt::format("A move of {} into contact, or {} over difficult ground, and a fight",
                    to_words(pace_of(now, planned.unit, false)), to_words(pace_of(now, planned.unit, true)));
    return preview;
  });
  return [planned](Play& play) { ChooseAction::answer(play, planned); };
}

Preview preview_charge(const Situation& now, const PlannedAction& planned) {
  Preview preview{.summary = summary_of(now, planned.unit, "charge " + now.name(planned.target))};
  const auto answer = volley_at(now, planned.target, planned.unit);
  add_ghosts(now, planned, !answer, preview);
  add_blows(now, planned, preview);
  if (answer) {
    preview.threats = answer->firers;
    add_volley(now, planned.target, *answer, false, preview);
    preview.notes.emplace_back("The fight’s chances are for a charge that comes home whole.");
  }
  if (answer && now.is_wading(planned.unit)) {
    preview.warning = "If the enemy’s fire shakes them in the water, they will drown.";
  } else {
    preview.warning = risk_of_wading(now, planned.unit, planned.march.ends());
  }
  return preview;
}

void begin_charge(Play& play, const PlannedAction& planned) {
  play.journal.add(ChargeBegun{play[planned.unit].side, planned.unit, planned.target});
  const ChargeHome home{planned.unit, planned.target, play[planned.unit].strength()};
  if (play[planned.target].side == play.locals()) {
    find_out(play, ShootOutOfTurn{planned.target, planned.unit, true});
  } else {
    play.then(DefensiveFire{planned.target, planned.unit});
  }
  play.then(home);
}

}  // namespace

const ActionRules fight_rules{
    .complete_offer = offer_fight, .measure = measure_fight, .preview = preview_fight, .carry_out = fight_target};
const ActionRules charge_rules{offer_charge, measure_charge, ask_charge, preview_charge, moving_reach, begin_charge};

bool DefensiveFire::applies(const Situation& now) const {
  return ShootOutOfTurn{unit, charger, true}.applies(now) &&
         now.measure().allows([&] { return aim(now, unit, charger, Firing::all).has_value(); });
}

Prompt DefensiveFire::prompt(const Situation& now, SideId /*side*/) const {
  Prompt prompt{.text = capitalised(fmt::format("{} are charging {}, who may fire first, for 1 fatigue.",
                                                now.name(charger), now.name(unit)))};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (!is_worth_offering(now, unit, action) || !volley_at(now, unit, charger, firing_of(action))) continue;
    Offer& offer = prompt.offers.emplace_back(offer_of(action));
    offer.clause = "I10";
    offer.menu.clear();
    offer.main = action == Action::shoot;
    offer.warning = risk_of_strain(now, unit, now.is_wading(unit));
  }
  prompt.offers.push_back({.verb = verb::hold, .label = "Hold fire", .hint = "Let them come.", .clause = "I10"});
  return prompt;
}

Result<std::optional<Volley>> DefensiveFire::plan(const Situation& now, const Order& order) const {
  if (order.verb == verb::hold) return std::optional<Volley>{};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (order.verb != order_names[action].verb || order.choice != order_names[action].choice) continue;
    if (auto volley = volley_at(now, unit, charger, firing_of(action))) return volley;
  }
  return refuse("A unit that is charged either fires as it can, or holds its fire.", "I10");
}

void DefensiveFire::answer(Play& play, const std::optional<Volley>& volley) const {
  if (volley) ShootOutOfTurn{unit, charger, true}.shoot(play, *volley);
}

Preview DefensiveFire::preview(const Situation& now, const std::optional<Volley>& volley) const {
  if (!volley) return {.summary = summary_of(now, unit, "hold their fire")};
  Preview preview = preview_volley(now, unit, *volley);
  preview.notes.emplace_back("Firing at a charge costs 1 fatigue.");
  preview.warning = risk_of_strain(now, unit, now.is_wading(unit));
  return preview;
}

Sheet<Play> DefensiveFire::sheet(const Situation& now) const { return ShootOutOfTurn{unit, charger, true}.sheet(now); }

Order DefensiveFire::regular(const Situation& now, SideId /*side*/) const {
  return {.verb = would_fire_at_charge(now, unit) ? verb::shoot : verb::hold};
}

bool ChargeHome::applies(const Situation& now) const {
  return now[unit].on_table() && now[target].on_table() && !now[unit].is_shaken();
}

void ChargeHome::run(Play& play) const {
  find_out(play, MoveIntoContact{unit, target, play[unit].strength() < strength});
}

// I27: the target's fire may have thinned the chargers, or sent the target running, so the move is measured again.
void MoveIntoContact::run(Play& play) const {
  auto march = charge_at(play, unit, target);
  if (!march && lost_models && !play[target].is_shaken()) {
    // It is the foremost who fall, and the others step into their places.
    march = charge_at(play, unit, target, play.distances().together + (Base{}.radius * 2));
  }
  if (march) {
    make_march(play, unit, *march, Going::charges);
  } else {
    make_march(play, unit, march_toward(play, unit, play.centre_of(target)), Going::falls_short);
  }
  if (play.in_contact_with(unit, target)) fight(play, unit, target);
}

Sheet<Play> MoveIntoContact::sheet(const Situation& now) const {
  const auto read = [now, unit = unit, target = target](Form& form) -> SheetAction {
    // The referee may have removed either while the players were being asked.
    if (!now[unit].on_table() || !now[target].on_table()) return [](Play& /*play*/) {};
    // I27: only a target that has just fallen back can be out of reach.
    const bool reaches = !now[target].is_shaken() || form.tick("reaches", "They can reach", true);
    const Ground ground = ask_ground(form, now.is_aboard(target) ? Ground::water : last_ground(now, target));
    if (reaches) form.describe([&] { return preview_fight(now, {unit, Action::fight, target}); });
    return [=](Play& play) {
      put_on(play, unit, ground);
      if (!reaches) return;
      play.edit(unit).told->foes.push_back(target);
      fight(play, unit, target);
    };
  };
  const std::string text = fmt::format("Move {} into contact with {}.", now.name(unit), now.name(target));
  return question<Play>(now.player_for(unit), text, "I10", read);
}

}  // namespace grapeshot::treasure
