#include "games/morvalistan/measure/work.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

/// C37: how far apart a party may work, and from how far its members come to share a load.
constexpr Length party_spread = 8_in;
constexpr Length shared_reach = 3_in;
constexpr int bearers_of_wood = 2;
constexpr int compass_step = 45;

bool can_reach(const Situation& now, FigureId id, Point at, Length reach) {
  return now.measure().allows(
      [&] { return within(now[id].base(), {at, 0_in}, reach) && !now.terrain().walled_apart(now[id].at, at); });
}

bool has_a_prising_blade(const Situation& now, FigureId id) {
  const std::vector<Blade>& blades = now.unit(id).blades;
  for (std::size_t i = 0; i < blades.size(); ++i) {
    if (now.tables().blades[blades[i]].prises && !now[id].is_broken(i)) return true;
  }
  return false;
}

// C22
bool can_hold_ritual(const Situation& now, FigureId id) {
  const auto& sacrifice = now.fixed.sacrifice;
  return sacrifice && sacrifice->priest == id && now.turn() >= now.fixed.file.sacrifice->from_turn &&
         is_victim_ready(now) && now.is_near(id, sacrifice->victim, beside);
}

bool is_beside_woods(const Situation& now, Point at) {
  const auto is_wooded = [&](Point point) {
    return now.terrain().ground_at(now.nearest_on_table(point)) == TerrainKind::woods;
  };
  if (is_wooded(at)) return true;
  static const Points compass = [] {
    Points steps;
    for (int degrees = 0; degrees < full_turn; degrees += compass_step)
      steps.push_back(turned({beside + Base{}.radius, 0_in}, degrees));
    return steps;
  }();
  return std::ranges::any_of(compass, [&](Point step) { return is_wooded(at + step); });
}

bool is_beside(const Situation& now, FigureId id, BuildingId building) {
  const BuildingPlan& plan = now.plan(building);
  return within(now[id].base(), {plan.centre, plan.radius}, beside) &&
         within(now[id].base(), {nearest_in(plan.outline, now[id].at), 0_in}, beside);
}

bool is_placed_for(const Situation& now, FigureId id, const Task& task) {
  const auto object = static_cast<std::size_t>(task.object);
  switch (task.work) {
    case Work::cut_wood:
      return now.measure().allows([&] { return is_beside_woods(now, now[id].at); });
    case Work::prise:
      return object < now.state.items.size() && now[ItemId{object}].lies_free() &&
             can_reach(now, id, now[ItemId{object}].at, beside) && has_a_prising_blade(now, id) &&
             !jewels_in(now, ItemId{object}).empty();
    case Work::set_fire:
    case Work::fight_fire:
      return object < now.state.buildings.size() && !now[BuildingId{object}].ruined &&
             (now[BuildingId{object}].fires > 0) == (task.work == Work::fight_fire) &&
             now.measure().allows([&] { return is_beside(now, id, BuildingId{object}); });
    case Work::ritual:
      return can_hold_ritual(now, id);
    case Work::heal:
      break;
  }
  return false;
}

}  // namespace

bool can_lift(const Situation& now, FigureId id, ItemId item) {
  const Item& it = now[item];
  const Length reach = it.kind == ItemKind::wood || is_gun(it.kind) ? shared_reach : beside;
  const bool is_at_hand = it.stowed ? is_gun(it.kind) && now[id].is_aboard(*it.stowed)
                                    : it.lies_free() && !now[id].berth && can_reach(now, id, it.at, reach);
  // Those that a faction holds carry wood for it, and nothing else.
  return is_at_hand && (!now[id].hold || (it.kind == ItemKind::wood && !awaits_sacrifice(now, id))) &&
         has_free_hands(now, id);
}

ItemIds jewels_in(const Situation& now, ItemId idol) {
  return now.items_where([&](ItemId id) { return now[id].set_in == idol; });
}

bool has_free_hands(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const Role role = now.unit(id).role;
  return figure.is_up() && !figure.burden && role != Role::beast && role != Role::child && !is_livestock(role) &&
         now.is_steady(id) && !now.is_swimming(id) && !now.is_in_melee(id);
}

bool can_work(const Situation& now, FigureId id, const Task& task) {
  const Figure& figure = now[id];
  // Captives can be pressed to cut wood, and guests lend a hand at that or at a fire.
  const bool willing =
      !figure.hold || task.work == Work::cut_wood || (task.work == Work::fight_fire && !figure.hold->captive);
  return willing && !figure.berth && is_placed_for(now, id, task) && has_free_hands(now, id) &&
         !awaits_sacrifice(now, id);
}

std::vector<Task> tasks_of(const Situation& now) {
  std::vector<Task> tasks{{Work::ritual}};
  for (const ItemId idol : now.items_where([&](ItemId id) { return now[id].kind == ItemKind::idol; })) {
    tasks.push_back({Work::prise, idol.stored()});
  }
  for (int building = 0; building < std::ssize(now.state.buildings); ++building) {
    tasks.push_back({now[BuildingId{building}].fires > 0 ? Work::fight_fire : Work::set_fire, building});
  }
  tasks.push_back({Work::cut_wood});
  return tasks;
}

int needs_to_light(const Situation& now, FigureId id) {
  const TaskTable& table = now.tables().tasks;
  return now.unit(id).is(Trait::prepared) ? table.prepared_lights_on : table.lights_on;
}

std::vector<FigureIds> cutting_parties(const Situation& now, SideId side) {
  FigureIds left =
      now.standing([&](FigureId id) { return now[id].task == Task{Work::cut_wood} && now[id].commander() == side; });
  std::vector<FigureIds> parties;
  while (!left.empty()) {
    const auto is_with_first = [&, first = left.front()](FigureId id) { return now.is_near(id, first, party_spread); };
    parties.push_back(those(left, is_with_first));
    std::erase_if(left, is_with_first);
  }
  return parties;
}

bool is_patient_of(const Situation& now, FigureId id, SideId side) {
  const Figure& figure = now[id];
  return figure.stands() && figure.health != Health::unhurt && !figure.past_help && now.is_seen_by(id, side) &&
         !now.at_war(figure.commander(), side) && !now.is_in_melee(id);
}

int bearers_needed(const Situation& now, ItemKind kind) {
  if (is_gun(kind)) return crew_of(now.tables(), kind);
  return kind == ItemKind::wood ? bearers_of_wood : 1;
}

std::vector<Lift> lifts_by(const Situation& now, const FigureIds& figures, ItemKind kind) {
  const auto needed = static_cast<std::size_t>(bearers_needed(now, kind));
  FigureIds left = figures;
  std::vector<Lift> lifts;
  for (const ItemId item : now.items_where([&](ItemId id) { return now[id].kind == kind; })) {
    FigureIds near = those(left, [&](FigureId id) { return can_lift(now, id, item); });
    if (near.size() < needed) continue;
    std::ranges::stable_sort(near, {}, [&](FigureId id) { return squared_distance(now[id].at, now.place_of(item)); });
    near.resize(needed);
    // Jewels weigh nothing, so one figure can gather them all.
    if (kind != ItemKind::jewel) std::erase_if(left, [&](FigureId id) { return among(near, id); });
    lifts.push_back({item, std::move(near)});
  }
  return lifts;
}

}  // namespace grapeshot::morvalistan
