#include "games/morvalistan/tactics/commands.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// Once a squad is this near to its work, each figure is sent to a place of its own.
constexpr Length on_the_spot = 11_in;
constexpr Length at_home = 6_in;
constexpr Length healers_walk = 6_in;
constexpr Length clearance = 0.7_in;
/// With fewer turns than this left, an idol is carried off whole.
constexpr int time_to_prise = 3;

Pace pace_to(const Situation& now, FigureId id, Point to) {
  return is_within(now[id].at, to, open_move(now, id) / 2) ? Pace::walk : Pace::run;
}

/// C23: fewer than a party cut nothing, and are better off with their weapons ready.
bool is_short_of_cutters(const FactionView& view, Point at) {
  const Situation& now = view.now;
  const auto could_cut = [&](FigureId id) {
    return now[id].length_moved() == 0_in && !now[id].turn.busy && is_within(now[id].at, at, on_the_spot) &&
           can_work(now, id, {Work::cut_wood});
  };
  return std::ranges::count_if(now.commanded_by(view.side), could_cut) < now.tables().tasks.cutters;
}

template <class Spot>
Command work_at(const FactionView& view, const Squad& squad, const Task& task, const Spot& spot_for) {
  const FigureIds there = those(squad.figures, [&](FigureId id) { return can_work(view.now, id, task); });
  const bool in_vain = task.work == Work::cut_wood && is_short_of_cutters(view, squad.at);
  if (auto order = in_vain ? stand(view, there) : set_to(view, there, task)) return order;
  for (const FigureId id : squad.figures) {
    if (view.now[id].turn.moved || can_work(view.now, id, task)) continue;
    const Point spot = spot_for(view.now[id].at);
    if (auto order = go(view, {id}, spot, pace_to(view.now, id, spot))) return order;
  }
  return std::nullopt;
}

/// The nearest go to each thing, and the rest follow.
Command gather(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  FigureIds left = those(squad.figures, [&](FigureId id) { return now.unit(id).role != Role::beast; });
  ItemIds to_lift;
  for (const ItemId item : squad.mission->items) {
    const Task prising{Work::prise, item.stored()};
    const FigureIds prisers = now[item].kind == ItemKind::idol && view.turns_left >= time_to_prise
                                  ? those(left, [&](FigureId id) { return can_work(now, id, prising); })
                                  : FigureIds{};
    if (prisers.empty()) to_lift.push_back(item);
    if (auto order = set_to(view, prisers, prising)) return order;
    std::erase_if(left, [&](FigureId id) { return among(prisers, id); });
  }
  if (auto order = pick_up(view, left, to_lift)) return order;
  for (const ItemId item : to_lift) {
    const Point at = now[item].at;
    left = view.nearest_first(std::move(left), at);
    const auto last = left.begin() + std::min<std::ptrdiff_t>(bearers_needed(now, now[item].kind), std::ssize(left));
    const FigureIds bearers{left.begin(), last};
    left.erase(left.begin(), last);
    if (bearers.empty()) break;
    if (auto order = go(view, bearers, at, pace_to(now, bearers.front(), at))) return order;
  }
  return stand(view, left);
}

}  // namespace

Command do_chores(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  const Mission& mission = squad.mission.value();
  if (!is_within(squad.at, mission.place, on_the_spot)) return advance(view, squad, mission.place);
  if (mission.duty == Duty::lift) return gather(view, squad);
  if (mission.duty == Duty::collect) return advance(view, squad, mission.place);
  if (mission.duty == Duty::cut_wood) {
    return work_at(view, squad, {Work::cut_wood}, [&](Point from) {
      const Point near = is_within(from, mission.place, at_home / 2) ? from : toward(mission.place, from, at_home / 2);
      return toward(woods_near(now, near).value_or(near), near, -clearance);
    });
  }
  const Points& walls = now.plan(mission.building.value()).outline;
  const Task task{mission.duty == Duty::burn ? Work::set_fire : Work::fight_fire, mission.building->stored()};
  return work_at(view, squad, task, [&](Point from) { return toward(nearest_in(walls, from), from, clearance); });
}

Command lead_convoy(const FactionView& view, const Convoy& convoy) {
  const Situation& now = view.now;
  const auto any = [&](const auto& test) { return std::ranges::any_of(convoy.figures, test); };
  const bool has_captives = any([&](FigureId id) { return now[id].is_captive(); });
  const bool holds_any = any([&](FigureId id) { return now[id].hold.has_value(); });
  // Captives or guests and their escorts move together or not at all.
  const bool escort_is_ready = any([&](FigureId id) { return !now[id].hold && can_move(now, id); });
  const bool held_is_ready = any([&](FigureId id) { return now[id].hold && can_move(now, id); });
  if ((has_captives && !escort_is_ready) || (holds_any && !held_is_ready)) return stand(view, convoy.figures);
  if (!view.vessel && is_within(convoy.at, view.home(), at_home)) return stand(view, convoy.figures);

  const bool laden = any([&](FigureId id) { return laden_move(now, id).has_value(); });
  const bool late = view.vessel && !is_within(convoy.at, view.home(), now.tables().tasks.laden_move * view.turns_left);
  const bool pressed = late || view.is_threatened(convoy.at, charging_distance * 3 / 4);
  Pace pace = laden ? Pace::walk : Pace::run;
  if (laden && pressed && !is_within(convoy.at, view.home(), at_home)) pace = Pace::hurry;
  if (!now[convoy.figures.front()].is_up()) pace = Pace::walk;
  // An escort who went aboard ahead of his captives would lose them.
  const auto would_lag = [&](FigureId id) {
    return now[id].is_captive() && can_move(now, id) &&
           gap(now[*view.vessel].hull, now[id].base()) > mover_of(now, id, Pace::walk).allowance + gangplank;
  };
  if (view.vessel && any(would_lag)) return go(view, convoy.figures, view.home(), pace);
  return view.vessel ? embark(view, convoy.figures, pace) : go(view, convoy.figures, view.home(), pace);
}

Command lead_priest(const FactionView& view, FigureId priest) {
  const Situation& now = view.now;
  const FigureId victim = now.fixed.sacrifice.value().victim;
  if (now.is_near(priest, victim, beside)) return set_to(view, {priest}, {Work::ritual});
  return go(view, {priest}, now[victim].at, Pace::run);
}

Command hide(const FactionView& view, const FigureIds& helpers) {
  if (helpers.empty()) return std::nullopt;
  const Situation& now = view.now;
  const Point watcher = now[view.aim_to(AimKind::stay_unseen)->watcher.value()].at;
  const Point at = now.middle_of(helpers);
  const Point away = now.nearest_on_table(toward(at, watcher, -on_the_spot));
  const auto edge = woods_near(now, away);
  if (!edge || squared_distance(*edge, watcher) < squared_distance(at, watcher))
    return go(view, helpers, away, Pace::run);
  return go(view, helpers, toward(*edge, watcher, -at_home), Pace::run);
}

Command tend_the_hurt(const FactionView& view) {
  const Situation& now = view.now;
  for (const FigureId healer : view.fighters) {
    if (!now.unit(healer).is(Trait::healer) || now[healer].turn.busy || now[healer].turn.moved) continue;
    FigureIds patients = now.standing([&](FigureId id) {
      return now[id].health != Health::unhurt && id != healer && now.allied(now[id].commander(), view.side) &&
             now[id].deck() == now[healer].deck() &&
             now.is_near(healer, id, now[id].berth ? on_the_spot : healers_walk);
    });
    std::ranges::stable_sort(patients, std::greater{},
                             [&](FigureId id) { return std::pair{now[id].side == view.side, now.unit(id).rank}; });
    for (const FigureId patient : patients) {
      if (auto order = send(view, ContactAction::heal, {healer}, patient)) return order;
    }
  }
  return std::nullopt;
}

}  // namespace grapeshot::morvalistan::tactics
