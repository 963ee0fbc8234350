#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"

namespace grapeshot::treasure {
namespace {

bool offer_shot(const Situation& now, const PlannedAction& planned, Offer& offer) {
  const auto can_shoot = [&](GroupId enemy) {
    return aim(now, planned.unit, enemy, firing_of(planned.action)).has_value();
  };
  return is_worth_offering(now, planned.unit, planned.action) && aim_at_enemies(now, planned.unit, offer, can_shoot);
}

Result<> measure_shot(const Situation& now, const Order& /*order*/, PlannedAction& planned) {
  auto volley = aim(now, planned.unit, planned.target, firing_of(planned.action));
  if (!volley) return refusal_for(now, planned.unit, volley.error());
  planned.volley = std::move(*volley);
  return {};
}

/// I8, I9, I14
Volley ask_volley(Form& form, const Situation& now, GroupId unit, GroupId target, Firing firing) {
  Shot shot{now[unit].troops, 1, 0_in, now[target].troops, {}, firing == Firing::swivel};
  const Length reach = now.tables().ranges[weapon_of(now.tables(), shot)];
  const Length step = now.distances().range_step;
  std::vector<RangeLimit> limits;
  for (; shot.range <= reach && shooting(now.options(), now.tables(), shot, 1).can_hit(); shot.range += step) {
    limits.push_back(shot.range + step <= reach ? RangeLimit{shot.range + step, false} : RangeLimit{reach});
  }
  const Length range = form.range(limits);
  Ground ground = last_ground(now, target);
  if (ground != Ground::water && !now.is_aboard(target)) {
    ground =
        form.tick("cover", "Half or more of them are in cover", ground == Ground::cover) ? Ground::cover : Ground::open;
  }
  FigureIds seeing = now[unit].models;
  if (!shot.swivel) {
    seeing.resize(form.number("seeing", "Models that can see them", 1, now[unit].strength(), now[unit].strength()));
  }
  return volley_of(now, unit, target, firing, {range, ground, std::move(seeing)});
}

SheetAction ask_shot(Form& form, const Situation& now, const PlannedAction& planned) {
  PlannedAction aimed = planned;
  aimed.volley = ask_volley(form, now, planned.unit, planned.target, firing_of(planned.action));
  return confirm(form, now, aimed);
}

Preview preview_shot(const Situation& now, const PlannedAction& planned) {
  return preview_volley(now, planned.unit, planned.volley);
}

/// The ground that its models could hit.
Reach firing_reach(const Situation& now, const PlannedAction& planned) {
  const Length range = longest_shot(now, planned.unit, planned.action == Action::fire_swivel);
  Reach reach{.label = "In range and sight", .of_fire = true};
  for (const FigureId id : now[planned.unit].models) {
    std::ranges::move(field_of_fire(now.terrain(), now[id].base(), range), std::back_inserter(reach.polygons));
  }
  return reach;
}

void fire_shot(Play& play, const PlannedAction& planned) { fire(play, planned.unit, planned.volley); }

// I9, I14
void reload(Play& play, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  const bool swivel = planned.action == Action::reload_swivel;
  int& markers = swivel ? play.live.boat.value().reloads : play.edit(unit).reloads;
  play.journal.add(Reloaded{swivel ? Clause{"I14"} : Clause{"I9"}, play[unit].side, unit, swivel, --markers});
}

}  // namespace

const ActionRules shoot_rules{offer_shot, measure_shot, ask_shot, preview_shot, firing_reach, fire_shot};
const ActionRules reload_rules{.carry_out = reload};

bool would_fire_at_charge(const Situation& now, GroupId unit) { return now[unit].fatigue + 1 < shaken_at; }

bool is_worth_offering(const Situation& now, GroupId unit, Action action) {
  return action != Action::shoot_half || now[unit].reloads == 0;
}

void add_volley(const Situation& now, GroupId unit, const Volley& volley, bool welcome, Preview& preview) {
  const Shot& shot = volley.shot;
  const Attack& attack = volley.attack;
  const FigureId mark = now.foremost(volley.target, now.centre_of(unit));
  preview.sights.push_back({now[now.foremost(unit, now[mark].at)].at, now[mark].at, shot.range});
  const std::string range =
      now.measure().range(shot.range, is_just_under_a_step(now.tables(), shot.range) ? "at just under" : "at");
  PreviewLine to_hit{.text = fmt::format("{}{} {}: needs {}", welcome ? "" : "They may fire first. ",
                                         counted(attack.dice, "die", "dice"), range, attack.needs),
                     .side = now[unit].side};
  if (const int penalty = range_penalty(now.tables(), shot.range); penalty > 0) {
    to_hit.modifiers.push_back({"Range", penalty});
  }
  preview.lines.push_back(std::move(to_hit));
  const std::string_view where = shelter_from(now, volley);
  PreviewLine save{.text = fmt::format("Each hit is saved on {}{}", attack.saves_on, wording().term("where", where)),
                   .side = now[volley.target].side};
  if (weapon_of(now.tables(), shot) == Weapon::bow) save.modifiers.push_back({"Arrows", -now.tables().arrow_save});
  preview.lines.push_back(std::move(save));
  add_loss_chances(now, volley.target, attack, welcome, preview);
}

Preview preview_volley(const Situation& now, GroupId unit, const Volley& volley) {
  Preview preview{.summary = summary_of(
                      now, unit, (volley.shot.swivel ? "fire the swivel at " : "shoot at ") + now.name(volley.target))};
  add_volley(now, unit, volley, true, preview);
  if (volley.reloads > 0)
    preview.notes.push_back(fmt::format("This gives {}.", counted(volley.reloads, "reload marker")));
  return preview;
}

std::vector<SightLine> ChooseAction::explain(const Situation& now, const Order& order) {
  if (!order.target || order.figures.empty() || !now.check_exist({order.figures.front(), *order.target})) return {};
  if (!now[*order.target].stands() || !now[order.figures.front()].stands()) return {};
  const GroupId unit = now[order.figures.front()].unit;
  const GroupId target = now[*order.target].unit;
  const Base to = now[now.foremost(target, now.centre_of(unit))].base();
  const Base from = now[now.foremost(unit, to.centre)].base();
  return {{from.centre, to.centre, now.range_between(unit, target), now.terrain().sees(from, to)}};
}

bool ShootOutOfTurn::applies(const Situation& now) const {
  return now[unit].on_table() && now[target].on_table() && !why_not_fire(now, unit, Firing::all) &&
         (now[unit].side != now.locals() || !at_a_charge || would_fire_at_charge(now, unit));
}

void ShootOutOfTurn::run(Play& play) const {
  if (!applies(play)) return;
  if (const auto volley = aim(play, unit, target, Firing::all)) shoot(play, *volley);
}

Sheet<Play> ShootOutOfTurn::sheet(const Situation& now) const {
  const bool are_locals = now[unit].side == now.locals();
  const char* clause = at_a_charge ? "I10" : "I19";
  std::string text =
      capitalised(fmt::format("{} {} at {}", now.name(unit), are_locals ? "shoot" : "may fire", now.name(target)));
  text += at_a_charge ? ", at the range where the charge began. It costs them 1 fatigue." : ".";
  Sheet<Play> sheet{now.player_for(unit), std::move(text)};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (why_not_fire(now, unit, firing_of(action)) || (are_locals && action == Action::shoot_half)) continue;
    const auto read = [now, action, step = *this](Form& form) {
      const Volley volley = ask_volley(form, now, step.unit, step.target, firing_of(action));
      form.describe([&] { return preview_volley(now, step.unit, volley); });
      return [step, volley](Play& play) { step.shoot(play, volley); };
    };
    sheet.add_form({.verb = verb::shoot,
                    .choice = std::string{order_names[action].choice},
                    .label = action == Action::shoot ? "Fire" : "Fire half",
                    .clause = clause},
                   read);
  }
  sheet.add_button(
      {.verb = verb::hold, .label = are_locals ? "They cannot" : "Hold fire", .clause = clause, .main = true},
      [](Play& /*play*/) {});
  return sheet;
}

void ShootOutOfTurn::shoot(Play& play, const Volley& volley) const {
  const Point threat = play.centre_of(target);
  fire(play, unit, volley, at_a_charge);
  if (at_a_charge) strain(play, unit, Strain::hasty_fire, threat);
}

}  // namespace grapeshot::treasure
