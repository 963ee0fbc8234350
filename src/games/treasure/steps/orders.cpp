// From an order to the deed that it asks for, or the reason why not.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/steps/effects.hpp"
#include "table/polygon.hpp"

namespace grapeshot::treasure {
namespace {

tl::unexpected<Problem> barred(const Situation& now, GroupId unit, const Bar& bar) {
  return refuse(capitalised(fmt::format("{} {}.", now.name(unit), bar.why)), std::string{bar.clause});
}

Result<Action> action_asked(const Order& order) {
  for (const Action action : enum_values<Action>) {
    if (wish_for[action].verb == order.verb && wish_for[action].choice == order.choice) return action;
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
    if (!bar_to(now, unit, action)) return unit;
  }
  return barred(now, named.front(), bar_to(now, named.front(), action).value());
}

Result<GroupId> target_named(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy.", "I8");
  if (const auto exists = now.check_exist({*order.target}); !exists) return refuse(exists.error());
  const Figure& target = now[*order.target];
  if (!target.stands() || target.side == order.side) return refuse("That is not an enemy on the table.", "I8");
  return target.unit;
}

Result<Deed> aimed_at(const Situation& now, Deed deed, GroupId target) {
  deed.target = target;
  if (deed.action == Action::fight) {
    if (!now.in_contact_with(deed.unit, target)) return barred(now, deed.unit, {"are not touching them", "I10"});
  } else if (deed.action == Action::charge) {
    auto march = charge_at(now, deed.unit, target);
    if (!march) return barred(now, deed.unit, {"cannot reach them in one move", "I10"});
    deed.march = std::move(*march);
  } else {
    auto volley = aim(now, deed.unit, target, firing_of(deed.action));
    if (!volley) return barred(now, deed.unit, volley.error());
    deed.volley = std::move(*volley);
  }
  return deed;
}

Result<Deed> going_aboard(const Situation& now, GroupId unit) {
  return boarding(now, unit).map([&](March march) { return Deed{unit, Action::board, {}, std::move(march)}; });
}

Deed bound_for(const Situation& now, Deed deed, Point to) {
  if (deed.action == Action::row) {
    deed.voyage = rowing(now, deed.unit, to);
    return deed;
  }
  if (!bar_to(now, deed.unit, Action::board) && contains(outline(now.boat().hull), to)) {
    if (auto aboard = going_aboard(now, deed.unit)) return std::move(*aboard);
  }
  deed.march = now.is_aboard(deed.unit) ? landing(now, deed.unit, to) : march_toward(now, deed.unit, to);
  return deed;
}

Result<Deed> measured(const Situation& now, const Order& order, const Deed& deed) {
  if (deed.action == Action::move || deed.action == Action::row) {
    return now.place_on_table(order.to).map([&](Point to) { return bound_for(now, deed, to); });
  }
  if (deed.action == Action::board) {
    if (order.target_vessel != the_longboat) return refuse("Point at the longboat.", "I13");
    return going_aboard(now, deed.unit);
  }
  if (!is_attack(deed.action)) return deed;
  return target_named(now, order).and_then([&](GroupId target) { return aimed_at(now, deed, target); });
}

}  // namespace

Result<Deed> deed_asked(const Situation& now, const Order& order) {
  return action_asked(order).and_then([&](Action action) {
    return unit_named(now, order, action).map([&](GroupId unit) { return Deed{unit, action}; });
  });
}

bool may_end(const Situation& now) {
  return std::ranges::any_of(now.actors(), [&](GroupId unit) { return !now[unit].is_shaken(); });
}

bool ChooseAction::applies(const Situation& now) {
  return std::ranges::any_of(
      now.actors(), [&](GroupId unit) { return now.actions_left(unit) > 0 || !bar_to(now, unit, Action::push); });
}

std::optional<Order> ChooseAction::only_answer(const Situation& now) {
  if (may_end(now) || now.actors().size() > 1) return std::nullopt;
  return Order{.verb = verb::rally};
}

Result<ChooseAction::Plan> ChooseAction::plan(const Situation& now, const Order& order) {
  if (order.verb == verb::end) {
    if (may_end(now)) return Plan{};
    return refuse("A shaken unit must try to rally.", "I12");
  }
  return deed_asked(now, order)
      .and_then([&](const Deed& deed) { return measured(now, order, deed); })
      .map([](Deed deed) { return Plan{std::move(deed)}; });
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

}  // namespace grapeshot::treasure
