#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// A destination this near the old one is not worth a new order.
constexpr Length same_way = 0.5_in;

Command new_journey(const FactionView& view, const FigureIds& figures, const Goal& goal, Order order) {
  const Situation& now = view.now;
  order.figures = with_fellow_bearers(now, able_to_move(now, figures));
  const auto is_on_its_way = [&](FigureId id) {
    const auto& old = now[id].goal;
    return old && old->pace == goal.pace && old->vessel == goal.vessel &&
           (goal.vessel || is_within(old->to, goal.to, same_way));
  };
  if (std::ranges::all_of(order.figures, is_on_its_way)) return std::nullopt;
  order.choice = choice_of(goal.pace);
  return order;
}

}  // namespace

Command go(const FactionView& view, const FigureIds& figures, Point to, Pace pace) {
  to = view.now.nearest_on_table(to);
  return new_journey(view, figures, {to, pace}, {.verb = verb::move, .to = to});
}

Command embark(const FactionView& view, const FigureIds& figures, Pace pace) {
  const FigureIds ashore = view.now.ashore(figures);
  if (ashore.empty() || !view.vessel || !can_board(view.now, view.side, *view.vessel)) return stand(view, figures);
  // Boarding is at a walk, so those who cannot get there at that pace make what haste they can first.
  const auto is_near = [&](FigureId id) {
    return gap(view.now[*view.vessel].hull, view.now[id].base()) <= open_move(view.now, id) + gangplank;
  };
  if (pace != Pace::walk && std::ranges::none_of(ashore, is_near)) return go(view, ashore, view.home(), pace);
  return new_journey(view, ashore, {view.home(), Pace::walk, view.vessel},
                     {.verb = verb::board, .target_vessel = view.vessel});
}

Command stand(const FactionView& view, const FigureIds& figures) {
  FigureIds busy = those(figures, [&](FigureId id) {
    const Figure& figure = view.now[id];
    return !figure.turn.moved && !figure.turn.busy && figure.has_orders();
  });
  if (busy.empty()) return std::nullopt;
  return Order{.verb = verb::halt, .figures = std::move(busy)};
}

Command send(const FactionView& view, ContactAction action, const FigureIds& figures, FigureId target) {
  const Situation& now = view.now;
  Order order = order_for(action);
  order.figures = those(figures, [&](FigureId id) {
    const Length reach = now[id].turn.moved ? contact_gap : open_move(now, id) * 2;
    return (now.is_near(id, target, reach + beside) || now[id].berth) && can_take(now, action, id);
  });
  if (order.figures.empty() || !can_approach(now, action, order.figures, target)) return std::nullopt;
  order.target = target;
  return order;
}

Command set_to(const FactionView& view, const FigureIds& figures, const Task& task) {
  const Situation& now = view.now;
  FigureIds idle = those(figures, [&](FigureId id) {
    return !now[id].turn.moved && !now[id].turn.busy && now[id].task != task && can_work(now, id, task);
  });
  if (idle.empty()) return std::nullopt;
  return Order{.verb = verb::work, .choice = choice_of(task), .figures = std::move(idle)};
}

Command pick_up(const FactionView& view, const FigureIds& figures, const ItemIds& items) {
  std::vector<ItemKind> tried;
  for (const ItemId item : items) {
    const ItemKind kind = view.now[item].kind;
    if (among(tried, kind)) continue;
    tried.push_back(kind);
    Order order{.verb = verb::take, .choice = std::string{name_of(kind)}};
    for (const Lift& lift : lifts_by(view.now, figures, kind)) {
      if (among(items, lift.item)) order.figures.insert(order.figures.end(), lift.bearers.begin(), lift.bearers.end());
    }
    if (!order.figures.empty()) return order;
  }
  return std::nullopt;
}

}  // namespace grapeshot::morvalistan::tactics
