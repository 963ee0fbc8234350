#include "games/treasure/steps/effects.hpp"

namespace grapeshot::treasure {
namespace {

void fire_at_charge(Play& play, GroupId unit, const Volley& volley) {
  const Point threat = play.centre_of(volley.target);
  fire(play, unit, volley, true);
  strain(play, unit, Strain::hasty_fire, threat);
}

}  // namespace

bool would_fire_at_charge(const Situation& now, GroupId unit) { return now[unit].fatigue + 1 < shaken_at; }

void begin_charge(Play& play, GroupId unit, GroupId target) {
  play.journal.add(ChargeBegun{play[unit].side, unit, target});
  const ChargeHome home{unit, target, play[unit].strength()};
  if (play[target].side != play.locals() || play.at_real_table()) {
    play.then(DefensiveFire{target, unit});
  } else if (const auto volley = volley_at(play, target, unit); volley && would_fire_at_charge(play, target)) {
    fire_at_charge(play, target, *volley);
  }
  play.then(home);
}

bool DefensiveFire::applies(const Situation& now) const {
  return now[unit].on_table() && now[charger].on_table() && volley_at(now, unit, charger);
}

Result<std::optional<Volley>> DefensiveFire::plan(const Situation& now, const Order& order) const {
  if (order.verb == verb::hold) return std::optional<Volley>{};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (order.verb != wish_for[action].verb || order.choice != wish_for[action].choice) continue;
    if (auto volley = volley_at(now, unit, charger, firing_of(action))) return volley;
  }
  return refuse("A unit that is charged either fires as it can, or holds its fire.", "I10");
}

void DefensiveFire::answer(Play& play, const std::optional<Volley>& volley) const {
  if (volley) fire_at_charge(play, unit, *volley);
}

Order DefensiveFire::regular(const Situation& now, SideId /*side*/) const {
  return {.verb = would_fire_at_charge(now, unit) ? verb::shoot : verb::hold};
}

bool ChargeHome::applies(const Situation& now) const {
  return now[unit].on_table() && now[target].on_table() && !now[unit].is_shaken();
}

// I27: the target's fire may have thinned the chargers, or sent the target running, so the move is measured again.
void ChargeHome::run(Play& play) const {
  auto march = charge_at(play, unit, target);
  if (!march && play[unit].strength() < strength && !play[target].is_shaken()) {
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

}  // namespace grapeshot::treasure
