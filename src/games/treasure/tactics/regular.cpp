// The `regular` bot's answers: which card, which unit, whether to push, and where to come back.
#include "games/treasure/steps/steps.hpp"
#include "games/treasure/tactics/tactics.hpp"

namespace grapeshot::treasure {
namespace {

/// What an extra action must be worth, by the fatigue that the unit has already.
constexpr std::array worth_a_push{50, 260};

bool is_worth_a_push(const Situation& now, GroupId unit, const Choice& next) {
  if (now.actions_left(unit) > 0) return next.order.verb == verb::take;
  if (next.order.verb == verb::end || next.order.verb == verb::rally) return false;
  if (now.is_last_round()) return true;
  if (next.order.verb == verb::move && now.load_of(unit) && !now.is_aboard(unit) && now[unit].fatigue > 0) {
    return touches_edge(now, march_toward(now, unit, next.order.to.value()).ends());
  }
  const bool threatened = is_threatened(now, unit);
  int needed = worth_a_push.at(now[unit].fatigue) * (threatened ? 3 : 2) / 2;
  if (now.is_wading(unit) && threatened) {
    const bool gets_out =
        next.order.verb == verb::board ||
        (next.order.verb == verb::move && !now.is_wet(march_toward(now, unit, next.order.to.value()).ends()));
    needed = gets_out ? needed / 3 : needed * 2;
  }
  return next.worth >= needed;
}

std::optional<planning::Errand> errand_of(const Situation& now, GroupId unit) {
  if (now.directive == nullptr && !planning::has_errands(now.fixed.file)) return std::nullopt;
  planning::Abilities abilities = now.abilities();
  abilities.only = unit;
  std::vector<planning::Errand> errands = planning::errands_of(now, now[unit].side, abilities);
  return errands.empty() ? std::nullopt : std::optional{std::move(errands.front())};
}

Choice next_choice(const Situation& now, GroupId unit) {
  const int actions = now.actions_left(unit);
  const auto errand = errand_of(now, unit);
  const auto best_with = [&](int spent) { return best_choice(now, unit, spent, errand ? &*errand : nullptr); };
  if (!why_not(now, unit, Action::push)) {
    const Choice next = best_with(actions + 1);
    if (is_worth_a_push(now, unit, next)) return {{.verb = verb::push, .figures = now[unit].models}, next.worth};
  }
  if (actions == 0) return {};
  return best_with(now.is_last_round() ? actions_with_a_push(now, unit) : actions);
}

/// Whether it matters to the unit to act before the others do.
bool is_in_a_hurry(const Situation& now, GroupId unit) {
  if (!is_threatened(now, unit)) return false;
  if (now.is_engaged(unit) || now.load_of(unit) || (now.is_wading(unit) && now[unit].fatigue > 0)) return true;
  return has_a_shot(now, unit);
}

}  // namespace

Order ComeBack::regular(const Situation& now, SideId /*side*/) const {
  const Layout& table = now.terrain().layout();
  constexpr std::int64_t places_an_edge = 6;
  Order order{.verb = verb::enter, .to = Point{table.width / 2, 0_in}};
  int best = -1;
  for (std::int64_t i = 0; i < places_an_edge; ++i) {
    const Point along = scaled({table.width, table.depth}, (2 * i) + 1, 2 * places_an_edge);
    const Length in = now.distances().rim / 2;
    for (const Point at :
         {Point{along.x, in}, Point{table.width - in, along.y}, Point{along.x, table.depth - in}, Point{in, along.y}}) {
      const auto is_too_near = [&](const Figure& figure) {
        return figure.stands() && now.are_enemies(figure.side, now[unit].side) &&
               within({at}, figure.base(), now.distances().clear_of_enemies);
      };
      if (at != now.nearest_on_table(at) || std::ranges::any_of(now.state.figures, is_too_near)) continue;
      const auto mission = mission_for(now, unit, at, 1);
      const int rate = (mission ? mission->rate : 0) * (now.is_water(at) ? 3 : 4);
      if (rate > best) {
        best = rate;
        order.to = at;
      }
    }
  }
  return order;
}

Order ChooseCard::regular(const Situation& now, SideId side) {
  const std::vector<Card>& cards = now.state.hands[side.index()].cards;
  // Every card is played in the end. Slow ones go while nothing presses, and leave the quick one for later.
  const bool hurries = std::ranges::any_of(now.ready(side), [&](GroupId unit) { return is_in_a_hurry(now, unit); });
  return {.verb = verb::play, .choice = long_name(hurries ? cards.front() : cards.back())};
}

Order ChooseAction::regular(const Situation& now, SideId side) {
  const UnitIds actors = now.actors();
  if (now.activation().unit) return next_choice(now, actors.front()).order;
  // The card goes to the unit that gains most by having it, and not the next one.
  const std::vector<Card>& hand = now.state.hands[side.index()].cards;
  Choice best{.worth = std::numeric_limits<int>::min()};
  for (const GroupId unit : actors) {
    const int actions = now.actions_left(unit);
    const int later = hand.empty() ? 0 : actions_on(now.tables(), hand.front(), now[unit].troops, now[unit].fatigue);
    Choice choice = next_choice(now, unit);
    if (choice.order.verb == verb::end && best.worth > std::numeric_limits<int>::min()) continue;
    choice.worth *= (4 * (actions - later)) + (is_in_a_hurry(now, unit) ? 3 : 1);
    if (choice.worth > best.worth || best.order.verb == verb::end) best = std::move(choice);
  }
  return best.order;
}

}  // namespace grapeshot::treasure
