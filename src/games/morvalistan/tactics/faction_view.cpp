#include "games/morvalistan/tactics/faction_view.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr int machine_gun_power = 40;
/// Beyond this a burst seldom scores much.
constexpr Length deadly_range = 30_in;
constexpr Length squad_radius = 2_in;
constexpr int degrees_between_shelters = 30;
/// How often the ground is looked at along a line.
constexpr Length sample_spacing = 1.5_in;

/// A machine gun on an enemy's deck, unless it will be reloading both this turn and next (C10).
bool is_to_be_feared(const Situation& now, ItemId id, SideId side) {
  const Item& gun = now[id];
  return is_gun(gun.kind) && !gun.destroyed && gun.stowed && gun.ready_on <= now.turn() + 1 &&
         now.at_war(side, now[*gun.stowed].side) && machine_gun(now.tables(), gun.kind) != nullptr;
}

}  // namespace

std::optional<Point> woods_near(const Situation& now, Point from) {
  std::optional<std::pair<Length, Point>> best;
  for (const Feature& feature : now.terrain().layout().features) {
    if (feature.kind != TerrainKind::woods) continue;
    const Point edge = nearest_in(feature.points, from);
    if (best && !is_within(from, edge, best->first)) continue;
    const std::pair found{walking_cost(now, from, edge), edge};
    if (!best || found < *best) best = found;
  }
  return best ? std::optional{best->second} : std::nullopt;
}

bool is_cut_off(const Situation& now, Point from, Point to) {
  for (Length along; along < distance(from, to); along += sample_spacing) {
    if (now.terrain().ground_at(toward(from, to, along)) == TerrainKind::deep_water) return true;
  }
  return false;
}

Length walking_cost(const Situation& now, Point from, Point to) {
  const Length length = distance(from, to);
  const std::int64_t steps = std::max<std::int64_t>(1, length.thou() / sample_spacing.thou());
  std::int64_t halves = 0;
  for (std::int64_t step = 1; step <= steps; ++step) {
    const TerrainKind ground = now.terrain().ground_at(from + scaled(to - from, step, steps));
    if (ground == TerrainKind::deep_water) {
      halves += 20;
    } else if (ground == TerrainKind::woods) {
      halves += 5;
    } else {
      halves += ground == TerrainKind::rough || ground == TerrainKind::shallows ? 3 : 2;
    }
  }
  return length * halves / (steps * 2);
}

int power_of(const Situation& now, FigureId id) {
  const Unit& unit = now.unit(id);
  int fire = 0;
  for (const Firearm weapon : unit.firearms) {
    const FirearmRow& row = now.tables().firearms[weapon];
    fire = std::max(fire, row.shots > 1 ? 4 : std::max(1, 4 + row.strength - (row.reload / 2)));
  }
  const int power = std::max(1, 2 + unit.wound_on + unit.melee + fire);
  return now[id].health == Health::unhurt && !now[id].fleeing ? power : power / 2;
}

int power_of(const Situation& now, const FigureIds& figures) {
  int power = 0;
  for (const FigureId id : figures) power += power_of(now, id);
  return power;
}

Length weapon_range_of(const Situation& now, FigureId id) {
  Length range;
  for (const Firearm weapon : now.unit(id).firearms) {
    const FirearmRow& row = now.tables().firearms[weapon];
    if (!row.thrown) range = std::max(range, reach_of(row.ranges));
  }
  return range;
}

FactionView::FactionView(const Situation& situation, SideId faction)
    : now{situation}, side{faction}, turns_left{now.fixed.file.rounds - now.turn() + 1} {
  enemies.reserve(now.state.figures.size());
  enemies_ashore.reserve(now.state.figures.size());
  friends.reserve(now.state.figures.size());
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const FigureId id{i};
    const Figure& figure = now[id];
    if (figure.hold) {
      if (figure.hold->by == side && figure.is_alive() && !awaits_sacrifice(now, id)) held.push_back(id);
    } else if (now.is_enemy_of(id, side)) {
      enemies.push_back(id);
      if (!figure.berth) enemies_ashore.push_back(id);
    } else if (now.is_armed(id) && now.allied(figure.side, side)) {
      friends.push_back(id);
      if (figure.side == side && now.is_steady(id)) fighters.push_back(id);
    }
  }
  aims = now.aims_of(side);
  for (const VesselId id : now.vessel_ids()) {
    if (!vessel && now[id].side == side && now[id].is_afloat()) vessel = id;
  }
  for (const ItemId id : ids_of<ItemId>(now.fixed.start.items)) {
    if (is_to_be_feared(now, id, side)) muzzles.push_back(muzzle_of(now, id));
  }
}

const FactionAim* FactionView::aim_to(AimKind kind) const {
  const auto found = std::ranges::find(aims, kind, [](const FactionAim* aim) { return aim->setup.kind; });
  return found == aims.end() ? nullptr : *found;
}

FigureIds FactionView::near(const FigureIds& figures, Point at, Length limit) const {
  FigureIds found;
  std::ranges::copy_if(figures, std::back_inserter(found),
                       [&](FigureId id) { return is_within(now[id].at, at, limit); });
  return found;
}

FigureIds FactionView::nearest_first(FigureIds figures, Point to) const {
  std::ranges::stable_sort(figures, {}, [&](FigureId id) { return squared_distance(now[id].at, to); });
  return figures;
}

std::optional<FigureId> FactionView::nearest(const FigureIds& figures, Point to) const {
  if (figures.empty()) return std::nullopt;
  return *std::ranges::min_element(figures, {}, [&](FigureId id) { return squared_distance(now[id].at, to); });
}

bool FactionView::is_threatened(Point at, Length limit) const {
  return std::ranges::any_of(enemies_ashore,
                             [&](FigureId id) { return is_within(now[id].at, at, limit) && !now[id].fleeing; });
}

bool FactionView::is_under_fire(Point at) const {
  return std::ranges::any_of(
      muzzles, [&](Point muzzle) { return is_within(muzzle, at, deadly_range) && now.terrain().sees({muzzle}, {at}); });
}

std::optional<Point> FactionView::shelter_from(Point at, Length length) const {
  const auto is_safe = [&](Point place) {
    bool safe = !is_under_fire(place);
    for (int degrees = 0; safe && degrees < full_turn; degrees += quarter_turn)
      safe = !is_under_fire(now.nearest_on_table(place + turned({squad_radius, 0_in}, degrees)));
    return safe;
  };
  std::optional<std::pair<Length, Point>> best;
  for (int degrees = 0; degrees < full_turn; degrees += degrees_between_shelters) {
    const Point place = now.nearest_on_table(at + turned({length, 0_in}, degrees));
    if (!now.terrain().can_stand({place}) || !is_safe(place) || is_cut_off(now, at, place)) continue;
    const std::pair found{walking_cost(now, at, place), place};
    if (!best || found < *best) best = found;
  }
  return best ? std::optional{best->second} : std::nullopt;
}

int FactionView::opposition_at(Point at) const {
  int power = is_under_fire(at) ? machine_gun_power : 0;
  for (const FigureId id : enemies) {
    if (is_within(now[id].at, at, charging_distance)) power += power_of(now, id);
  }
  return power;
}

Point FactionView::home() const {
  if (vessel) return now[*vessel].hull.centre;
  const std::vector<Figure>& figures = now.fixed.start.figures;
  // The veteran thinks for other factions too, and must not learn from this where their hidden figures began.
  const auto first = std::ranges::find_if(figures, [&](const Figure& figure) {
    return figure.side == side && (!figure.is_hidden() || includes(now.state.knows, side));
  });
  return first == figures.end() ? Point{} : first->at;
}

bool FactionView::must_stop_the_ritual() const {
  const auto& sacrifice = now.fixed.sacrifice;
  if (!is_victim_ready(now) || !now[sacrifice->priest].is_up()) return false;
  return std::ranges::any_of(aims, [&](const FactionAim* aim) {
    return aim->setup.kind == AimKind::free && among(aim->figures, sacrifice->victim);
  });
}

}  // namespace grapeshot::morvalistan::tactics
