#include "games/riverbluff/measure/aiming.hpp"

#include "base/text.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::riverbluff {
namespace {

// A gun is laid on the nearest of the points this far apart round a hull that it can see and bear on.
constexpr Length aim_spacing = 1_in;

bool is_free_to_fire(const Situation& now, FigureId id) { return has_hands_free(now[id]) && !now.is_engaged(id); }

Length longest_range(const Situation& now, FigureId id) {
  const auto weapon = longest_weapon(now, id);
  return weapon ? now.tables().weapons[*weapon].range : 0_in;
}

Mark mark_of(const Situation& now, FigureId target, Point from) {
  if (now[target].berth) return mark_aboard(now, target);
  return now.terrain().in_cover(now[target].base(), from) ? Mark::in_cover : Mark::in_the_open;
}

Points aim_points(const Hull& hull) {
  const Points corners = outline(hull);
  Points points;
  Point before = corners.back();
  for (const Point corner : corners) {
    for (Length along; along < distance(before, corner); along += aim_spacing)
      points.push_back(toward(before, corner, along));
    before = corner;
  }
  return points;
}

/// Lays a vessel's guns one by one. `aim(mount, shot)` fills in the shot's target, or says that it has none.
template <class Aim>
Volley lay_guns(const Situation& now, VesselId id, const Aim& aim) {
  Volley volley{.from = id};
  std::optional<FigureIds> gunners;
  const auto& mounts = now.build(id).guns;
  for (std::size_t gun = 0; gun < mounts.size(); ++gun) {
    Shot shot{.gun = gun, .from = now.where(id, mounts[gun])};
    if (!is_loaded(now, id, gun) || !aim(mounts[gun], shot)) continue;
    if (!gunners) gunners = gunners_of(now, id);
    const auto gunner = std::ranges::find_if(
        *gunners, [&](FigureId hand) { return !now.is_battery(id) || now.is_at_gun(hand, id, mounts[gun]); });
    if (gunner == gunners->end()) continue;
    shot.firer = *gunner;
    shot.to_hit.modifiers.add(now.bonus_of(shot.firer), Reason::stunt);
    gunners->erase(gunner);
    volley.shots.push_back(std::move(shot));
  }
  return volley;
}

std::optional<Shot> nearest_shot(const Situation& now, FigureId shooter, const CrowdIndex& targets) {
  const FigureIds in_range = targets.all_within(now[shooter].base(), longest_range(now, shooter));
  for (const FigureId target : now.nearest_first(in_range, {shooter})) {
    if (auto shot = shot_at(now, shooter, target)) return shot;
  }
  return std::nullopt;
}

}  // namespace

bool bears(const CannonTable& table, const GunMount& gun, DeckPlace point) {
  const Point step = turned({point.forward - gun.place.forward, point.starboard - gun.place.starboard}, -gun.facing);
  return cross(turned({100_in, 0_in}, table.arc), {step.x, abs(step.y)}) <= 0;
}

bool has_hands_free(const Figure& figure) { return !figure.turn.fired && !figure.turn.rowed && !figure.swimming; }

Result<> check_can_fire(const Situation& now, FigureId id) {
  if (is_free_to_fire(now, id)) return {};
  const std::string name = capitalised(now.name(id));
  if (now[id].turn.fired) return refuse(name + " has fired this turn.", "R14");
  if (now[id].turn.rowed) return refuse(name + " is rowing.", "R5");
  if (now[id].swimming) return refuse(name + " is swimming.", "R11");
  return refuse(name + " is in a melee, and cannot shoot out of it.", "R19");
}

std::optional<Weapon> longest_weapon(const Situation& now, FigureId id) {
  const auto& rows = now.tables().weapons;
  std::optional<Weapon> best;
  for (const Weapon weapon : now.profile(id).weapons) {
    if (rows[weapon].dice > 0 && (!best || rows[weapon].range > rows[*best].range)) best = weapon;
  }
  return best;
}

FigureIds shooters_of(const Situation& now, SideId side) {
  return now.unengaged(now.standing(
      [&](FigureId id) { return now[id].side == side && has_hands_free(now[id]) && longest_weapon(now, id); }));
}

FigureIds figure_targets(const Situation& now, SideId side) {
  return now.unengaged(
      now.standing([&](FigureId id) { return now.are_enemies(now[id].side, side) && !now[id].killed_by; }));
}

VesselIds vessel_targets(const Situation& now, SideId side) {
  return those(now.afloat(),
               [&](VesselId id) { return now.are_enemies(now[id].side, side) && now[id].hull_points > 0; });
}

bool has_figures_on(const Situation& now, SideId side, VesselId id) {
  return std::ranges::any_of(now.state.figures, [&](const Figure& it) {
    return now.are_friends(it.side, side) && it.stands() && it.vessel() == id;
  });
}

bool is_boarded(const Situation& now, VesselId id) {
  return std::ranges::any_of(now.state.figures, [&](const Figure& it) {
    return now.are_enemies(it.side, now[id].side) && it.stands() && it.vessel() == id;
  });
}

VesselIds gun_targets(const Situation& now, SideId side) {
  return those(vessel_targets(now, side), [&](VesselId id) { return !has_figures_on(now, side, id); });
}

bool is_loaded(const Situation& now, VesselId id, std::size_t gun) {
  const Gun& it = now[id].guns[gun];
  return !it.removed && it.ready_on <= now.state.progress.round;
}

FigureIds gunners_of(const Situation& now, VesselId id) {
  if (is_boarded(now, id)) return {};
  FigureIds gunners = those(now.crew_of(id), [&](FigureId hand) { return is_free_to_fire(now, hand); });
  std::ranges::stable_sort(gunners, {}, [&](FigureId hand) { return longest_range(now, hand); });
  return gunners;
}

Mark mark_aboard(const Situation& now, FigureId target) {
  return now.is_boat(now[target].vessel().value()) ? Mark::in_the_open : Mark::on_deck;
}

Volley guns_at(const Situation& now, VesselId id, VesselId target, Elevation elevation) {
  const Mark mark = now.is_boat(target) ? Mark::boat : Mark::ship;
  const auto screens = now.hulls_but({id, target});
  const Points corners = outline(now[target].hull);
  const Points rim = aim_points(now[target].hull);
  Volley volley = lay_guns(now, id, [&](const GunMount& gun, Shot& shot) {
    std::optional<Point> best;
    const auto consider = [&](Point point) {
      if (best && squared_distance(shot.from, point) >= squared_distance(shot.from, *best)) return;
      if (within({shot.from, 0_in}, {point, 0_in}, now.tables().guns[gun.kind].range) &&
          bears(now.tables().cannon, gun, on_deck(now[id].hull, point)) &&
          sees(now.terrain(), screens, {shot.from}, {point})) {
        best = point;
      }
    };
    const Point nearest = nearest_in(corners, shot.from);
    consider(nearest);
    if (!best && distance(shot.from, nearest) <= now.tables().guns[gun.kind].range)
      std::ranges::for_each(rim, consider);
    if (!best) return false;
    shot.to = *best;
    shot.range = distance(shot.from, *best);
    shot.to_hit = to_hit(now.tables(), gun.kind, shot.range, mark);
    return true;
  });
  volley.hull = target;
  volley.elevation = elevation_at(mark, elevation);
  return volley;
}

Volley guns_at(const Situation& now, VesselId id, FigureId target) {
  const Figure& figure = now[target];
  if (figure.berth) return {.from = id};
  return lay_guns(now, id, [&](const GunMount& gun, Shot& shot) {
    shot.target = target;
    shot.to = figure.at;
    shot.range = gap({shot.from, 0_in}, figure.base());
    if (shot.range > now.tables().guns[gun.kind].range) return false;
    if (!bears(now.tables().cannon, gun, on_deck(now[id].hull, figure.at))) return false;
    shot.to_hit = to_hit(now.tables(), gun.kind, shot.range, mark_of(now, target, shot.from));
    return sees(now.terrain(), now.hulls_but({id}), {shot.from}, figure.base());
  });
}

std::optional<Shot> best_shot(const Situation& now, FigureId shooter, Length range, Mark mark) {
  Shot shot{.firer = shooter, .from = now[shooter].at, .range = range};
  int best = 0;
  for (const Weapon weapon : now.profile(shooter).weapons) {
    ToHit roll = to_hit(now.tables(), weapon, now.profile(shooter).troops, shot.range, mark);
    roll.modifiers.add(now.bonus_of(shooter), Reason::stunt);
    const int worth = roll.sixths_of_a_hit();
    if (shot.range > now.tables().weapons[weapon].range || worth <= best) continue;
    best = worth;
    shot.weapon = weapon;
    shot.to_hit = roll;
  }
  return best == 0 ? std::nullopt : std::optional{std::move(shot)};
}

std::optional<Shot> shot_at(const Situation& now, FigureId shooter, FigureId target) {
  if (!within(now[shooter].base(), now[target].base(), longest_range(now, shooter))) return std::nullopt;
  auto shot = best_shot(now, shooter, now.gap_between(shooter, target), mark_of(now, target, now[shooter].at));
  if (!shot || !sees(now.terrain(), now.hulls_but({}), now[shooter].base(), now[target].base())) return std::nullopt;
  shot->target = target;
  shot->to = now[target].at;
  return shot;
}

Volley small_arms_at(const Situation& now, const FigureIds& shooters, const FigureIds& targets) {
  const CrowdIndex index = now.index_of(targets);
  Volley volley;
  for (const FigureId shooter : shooters) {
    if (auto shot = nearest_shot(now, shooter, index)) volley.shots.push_back(std::move(*shot));
  }
  return volley;
}

std::optional<Shot> first_shot(const Situation& now, const FigureIds& shooters, const FigureIds& targets) {
  if (shooters.empty()) return std::nullopt;
  const CrowdIndex index = now.index_of(targets);
  for (const FigureId shooter : shooters) {
    if (auto shot = nearest_shot(now, shooter, index)) return shot;
  }
  return std::nullopt;
}

FigureIds in_sights(const Situation& now, const FigureIds& shooters, const FigureIds& marks) {
  Length range;
  for (const FigureId shooter : shooters) range = std::max(range, longest_range(now, shooter));
  const CrowdIndex index = now.index_of(shooters);
  return those(now.around(shooters, range, marks), [&](FigureId mark) {
    return index.any_within(now[mark].base(), range, [&](FigureId id) { return shot_at(now, id, mark).has_value(); });
  });
}

FigureIds victims_of(const Situation& now, const Volley& volley, const Shot& shot, const FigureIds& marks) {
  const auto nearest_first = [&] {
    const Figure& target = now[*shot.target];
    FigureIds near =
        those(marks, [&](FigureId id) { return within(now[id].base(), target.base(), now.tables().firing.spread); });
    std::ranges::stable_sort(near, {}, [&](FigureId id) { return squared_distance(now[id].at, target.at); });
    return near;
  };
  return those(now.measure().fact(nearest_first, volley.exposed), [&](FigureId id) { return !now[id].killed_by; });
}

}  // namespace grapeshot::riverbluff
