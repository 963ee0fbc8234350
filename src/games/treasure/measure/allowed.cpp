#include "games/treasure/measure/allowed.hpp"

#include "games/treasure/measure/moving.hpp"

namespace grapeshot::treasure {
namespace {

std::optional<WhyNot> unless(bool allowed, WhyNot reason) { return allowed ? std::nullopt : std::optional{reason}; }

std::optional<WhyNot> why_not_take(const Situation& now, GroupId unit, bool buried, int actions) {
  const auto marker = marker_at_hand(now, unit, buried);
  if (!marker)
    return buried ? WhyNot{"are not touching a buried marker", "I17"} : WhyNot{"are not touching a pile", "I18"};
  if (now.load_of(unit)) return WhyNot{"already carry a pile", "I17"};
  return unless(buried || cost_of_lifting(now, now.state.markers[*marker]) <= actions,
                {"need two actions to get a pile out of the water", "I18"});
}

// I24: a unit may push only when its actions have run out, or are one short of lifting a pile.
std::optional<WhyNot> why_not_push(const Situation& now, GroupId unit, int actions) {
  if (now[unit].fatigue >= tired_at) return WhyNot{"are too tired to push", "I6"};
  if (now.activation().unit && !now.activation().may_push) return WhyNot{"cannot push again on this card", "I6"};
  const bool wants_one_more = why_not_take(now, unit, false, actions) && !why_not_take(now, unit, false, actions + 1);
  return unless(actions == 0 || wants_one_more, {"have actions left, and need not push yet", "I24"});
}

}  // namespace

int cost_of_lifting(const Situation& now, const Marker& pile) { return now.lies_in_water(pile) ? 2 : 1; }

std::optional<WhyNot> why_not(const Situation& now, GroupId unit, Action action, int actions) {
  using enum Action;
  if (action == drop) return unless(now.load_of(unit).has_value(), {"carry nothing", "I18"});
  if (now[unit].is_shaken() && action != rally) return WhyNot{"are shaken, and can only rally", "I12"};
  if (action == push) return why_not_push(now, unit, actions);
  if (actions == 0) return WhyNot{"have no actions left", "I6"};
  if (action == rally) return unless(now[unit].fatigue > 0, {"have no fatigue", "I12"});
  if (action == move) return std::nullopt;
  if (is_shot(action)) return why_not_fire(now, unit, firing_of(action));
  const bool engaged = now.is_engaged(unit);
  if (action == fight) return unless(engaged, {"are not touching an enemy: charge one", "I10"});
  if (engaged) return WhyNot{"are engaged, and may only fight, rally or move away", "I10"};
  const bool aboard = now.is_aboard(unit);
  switch (action) {
    case charge:
      return unless(!aboard, {"must leave the longboat before they charge", "I28"});
    case board:
      return unless(now.state.boat && !aboard, {"have no longboat to get into", "I13"});
    case row:
      return unless(aboard, {"are not in the longboat", "I13"});
    case reload:
      return unless(now[unit].reloads > 0, {"are loaded", "I9"});
    case reload_swivel:
      return unless(aboard && now.boat().reloads > 0, {"have no empty swivel to reload", "I14"});
    default:
      return why_not_take(now, unit, action == dig, actions);
  }
}

std::optional<WhyNot> why_not(const Situation& now, GroupId unit, Action action) {
  if (action == Action::drop) return why_not(now, unit, action, 0);
  if (among(now.actors(), unit)) return why_not(now, unit, action, now.actions_left(unit));
  return now[unit].acted ? WhyNot{"have already acted in this round", "I5"}
                         : WhyNot{"must wait for another card", "I5"};
}

}  // namespace grapeshot::treasure
