#include "games/treasure/steps/steps.hpp"

namespace grapeshot::treasure {
namespace {

/// The ground that a model could hit: in range, and in unbroken sight.
Points field_of_fire(const Situation& now, FigureId id, const Shot& shot) {
  const int needs = shooting(now.book(), shot, 1).needs;
  const Length range = std::min(now.tables().ranges[weapon_of(now.tables(), shot)],
                                now.distances().range_step * (die_sides + 1 - needs));
  return now.terrain().field_of_view(now[id].base(), range);
}

}  // namespace

std::vector<Reach> ComeBack::reach(const Situation& now, const Order& order) {
  if (order.verb != verb::enter) return {};
  const Layout& table = now.terrain().layout();
  const Length rim = now.distances().rim;
  const auto box = [](Point low, Point high) { return Points{low, {high.x, low.y}, high, {low.x, high.y}}; };
  const Point corner{table.width, table.depth};
  return {{"Any edge",
           {box({}, {table.width, rim}), box({}, {rim, table.depth}), box({table.width - rim, 0_in}, corner),
            box({0_in, table.depth - rim}, corner)}}};
}

std::vector<Reach> ChooseAction::reach(const Situation& now, const Order& order) {
  const auto asked = deed_asked(now, order);
  if (!asked) return {};
  const GroupId unit = asked->unit;
  switch (asked->action) {
    case Action::row:
      return {{"Row", reach_by_oar(now)}};
    case Action::move:
    case Action::board:
    case Action::charge:
      if (now.is_aboard(unit)) return {{"Leave the boat", reach_from_the_rail(now, unit)}};
      return {{"One move", reach_of(now.crowd(), movers_of(now, unit))}};
    case Action::shoot:
    case Action::shoot_half:
    case Action::fire_swivel: {
      const Shot shot{.unit = now[unit].troops, .models = 1, .swivel = asked->action == Action::fire_swivel};
      Reach reach{.label = "In range and sight", .of_fire = true};
      for (const FigureId id : now[unit].models) reach.polygons.push_back(field_of_fire(now, id, shot));
      return {reach};
    }
    default:
      return {};
  }
}

}  // namespace grapeshot::treasure
