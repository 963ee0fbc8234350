// What is asked at a real table apart from a unit's own actions.
#include "games/treasure/assistant/forms.hpp"
#include "games/treasure/measure/forming.hpp"

namespace grapeshot::treasure {
namespace {

/// Whoever is asked about a unit: its player, or for the locals any.
SideId keeper_of(const Situation& now, GroupId unit) { return now.roller(now[unit].side).value_or(SideId{}); }

void bring_on(Play& play, GroupId unit, Ground ground) {
  set_down(play.live, unit, Points(static_cast<std::size_t>(play.tables().unit_models)));
  put_on(play, unit, ground);
}

void come_home(Play& play, GroupId unit, GroupId target, Ground ground) {
  put_on(play, unit, ground);
  play.edit(unit).told->foes.push_back(target);
  fight(play, unit, target);
}

}  // namespace

void stand_in(Play& play, const ComeBack& step) {
  if (!step.applies(play)) return;
  bring_on(play, step.unit, Ground::open);
  play.journal.add(Returned{play[step.unit].side, step.unit, play.places_of(step.unit)});
  play.then(AskWhere{step.unit, Displacement::comes_back});
}

void stand_in(Play& play, const DefensiveFire& step) { play.then(AskForShot{step.unit, step.charger, true}); }

void stand_in(Play& play, const ChargeHome& step) {
  if (step.applies(play)) play.then(AskIfCharged{step.unit, step.target});
}

void rouse_at_real_table(Play& play, GroupId band, GroupId diggers) {
  bring_on(play, band, Ground::open);
  play.edit(band).acted = true;
  instruct(play.journal, "I19", play.locals(),
           fmt::format("Set out {} on land and in sight, as near as can be to {} from {}.", play.name(band),
                       to_words(play.distances().locals), play.name(diggers)));
  play.then(AskForShot{band, diggers});
}

bool AskForShot::applies(const Situation& now) const {
  return now[unit].on_table() && now[target].on_table() && !bar_to_firing(now, unit, Firing::all) &&
         (now[unit].side != now.locals() || !at_a_charge || would_fire_at_charge(now, unit));
}

Sheet<Play> AskForShot::sheet(const Situation& now) const {
  const bool are_locals = now[unit].side == now.locals();
  const char* clause = at_a_charge ? "I10" : "I19";
  std::string text =
      capitalised(fmt::format("{} {} at {}", now.name(unit), are_locals ? "shoot" : "may fire", now.name(target)));
  text += at_a_charge ? ", at the range where the charge began. It costs them 1 fatigue." : ".";
  Sheet<Play> sheet{keeper_of(now, unit), std::move(text)};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (bar_to_firing(now, unit, firing_of(action)) || (are_locals && action == Action::shoot_half)) continue;
    sheet.add_form({.verb = verb::shoot,
                    .choice = std::string{wish_for[action].choice},
                    .label = action == Action::shoot ? "Fire" : "Fire half",
                    .clause = clause},
                   [now, action, step = *this](Form& form) {
                     const Volley volley = ask_volley(form, now, step.unit, step.target, firing_of(action));
                     form.describe([&] {
                       return ChooseAction::preview(now, Deed{.unit = step.unit, .action = action, .volley = volley});
                     });
                     return [step, volley](Play& play) {
                       if (step.at_a_charge) {
                         DefensiveFire{step.unit, step.target}.answer(play, volley);
                       } else {
                         fire(play, step.unit, volley);
                       }
                     };
                   });
  }
  sheet.add_button(
      {.verb = verb::hold, .label = are_locals ? "They cannot" : "Hold fire", .clause = clause, .main = true},
      [](Play& /*play*/) {});
  return sheet;
}

Sheet<Play> AskIfCharged::sheet(const Situation& now) const {
  return question<Play>(
      keeper_of(now, unit), capitalised(fmt::format("Move {} into contact with {}.", now.name(unit), now.name(target))),
      "I10", [now, step = *this](Form& form) -> Doing {
        if (!now[step.unit].on_table() || !now[step.target].on_table()) return [](Play& /*play*/) {};
        // I27: only a target that has just fallen back can be out of reach.
        const bool reaches = !now[step.target].is_shaken() || form.tick("reaches", "They can reach", true);
        const Ground ground = ask_ground(form, "ground", "Where do half or more of them end?",
                                         now.is_aboard(step.target) ? Ground::water : last_ground(now, step.target));
        if (!reaches) return [step, ground](Play& play) { put_on(play, step.unit, ground); };
        form.describe([&] { return ChooseAction::preview(now, Deed{step.unit, Action::fight, step.target}); });
        return [step, ground](Play& play) { come_home(play, step.unit, step.target, ground); };
      });
}

Sheet<Play> AskWhere::sheet(const Situation& now) const {
  const Distances& distances = now.distances();
  const bool falls_back = why == Displacement::falls_back;
  const std::string doing =
      falls_back ? fmt::format("fall back {}. In the water they will drown.", to_words(distances.fall_back))
                 : fmt::format("come back within {} of any edge, and {} from every enemy or as far as can be.",
                               to_words(distances.rim), to_words(distances.clear_of_enemies));
  return question<Play>(
      keeper_of(now, unit), capitalised(now.name(unit)) + " " + doing, falls_back ? "I12" : "I21",
      [unit = unit](Form& form) {
        return [unit, ground = ask_ground(form, "ground", "Where do half or more of them end?", {})](Play& play) {
          put_on(play, unit, ground);
          take_stock(play, unit);
        };
      });
}

}  // namespace grapeshot::treasure
