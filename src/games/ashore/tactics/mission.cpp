#include "games/ashore/tactics/tactics.hpp"

#include <algorithm>

#include "table/polygon.hpp"

namespace grapeshot::ashore {
namespace {

/// About a card's move and a pistol shot.
constexpr Length danger_range = 18_in;
/// How much farther a crew will walk to an area for each friendly crew too many that is nearer to it.
constexpr Length detour_per_spare_crew = 14_in;
/// A crew this many times outnumbered has no business looking for a fight.
constexpr int hopeless_odds = 3;

struct OtherCrew {
  bool is_friend = false;
  Point at;
  std::size_t size = 0;
};

/// The crews that are still in the game, other than the active one.
std::vector<OtherCrew> other_crews(const Situation& now) {
  struct Sum {
    std::int64_t x = 0, y = 0, figures = 0;
  };
  std::vector<Sum> sums(now.state.crews.size());
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands()) continue;
    Sum& sum = sums[figure.crew.index()];
    sum = {sum.x + figure.at.x.thou(), sum.y + figure.at.y.thou(), sum.figures + 1};
  }
  std::vector<OtherCrew> others;
  others.reserve(sums.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const Crew& crew = now.state.crews[i];
    const auto [x, y, figures] = sums[i];
    if (CrewId{i} == now.active() || figures == 0 || crew.is_past_rallying()) continue;
    const Point middle{Length::from_thou(x / figures), Length::from_thou(y / figures)};
    others.push_back({now.are_friends(crew.side, now.active_side()), middle, static_cast<std::size_t>(figures)});
  }
  return others;
}

bool is_shelter(const Feature& feature) {
  return feature.kind == TerrainKind::building || feature.kind == TerrainKind::hill ||
         feature.kind == TerrainKind::woods;
}

std::optional<Mission> mission_for_thing(const Situation& now, std::size_t index, Point here) {
  const Thing& thing = now.state.progress.things[index];
  if (!thing.is_on_table()) return std::nullopt;
  const Objective* carry = now.fixed.file.carry_objective(now.active_side(), index);
  if (!thing.bearer) return carry != nullptr ? std::optional{Mission{Mission::Kind::fetch, thing.at}} : std::nullopt;
  const Figure& bearer = now[*thing.bearer];
  if (now.are_enemies(bearer.side, now.active_side()))
    return Mission{Mission::Kind::chase_bearer, bearer.at, thing.bearer};
  if (carry == nullptr) return std::nullopt;
  if (bearer.crew != now.active()) return Mission{Mission::Kind::escort, bearer.at, thing.bearer};
  const Point home =
      carry->area ? middle(now.fixed.file.area_named(*carry->area).points) : goal_of(now.fixed.file, *carry, here);
  return Mission{Mission::Kind::carry_home, home, thing.bearer};
}

/// How far off an area seems, counting friends who would get there first and are not needed against its enemies.
Length remoteness(const std::vector<OtherCrew>& others, Point here, Point area) {
  const Length walk = distance(here, area);
  int spare = 0;
  for (const OtherCrew& other : others) {
    const Length theirs = distance(other.at, area);
    if (other.is_friend && theirs < walk) ++spare;
    if (!other.is_friend && theirs < danger_range / 2) --spare;
  }
  return walk + (detour_per_spare_crew * std::max(spare, 0));
}

Mission mission_for_area(const Situation& now, const FigureIds& crew, const Area& area) {
  const auto inside = std::ranges::count_if(crew, [&](FigureId id) { return contains(area.points, now[id].at); });
  // Stragglers are not worth the rest losing a card's shooting for.
  const bool there = inside * 3 >= std::ssize(crew) * 2;
  return {there ? Mission::Kind::hold_ground : Mission::Kind::take_ground,
          nearest_in(area.points, middle(area.points))};
}

Mission mission_of_fighting(const Situation& now, const std::vector<OtherCrew>& others, Point here) {
  const auto nearness = [&](const OtherCrew& other) { return std::pair{other.is_friend, distance(other.at, here)}; };
  const auto enemy = std::ranges::min_element(others, {}, nearness);
  if (enemy == others.end() || enemy->is_friend) return {Mission::Kind::hold_ground, here};
  if (enemy->size < now.members(now.active()).size() * hopeless_odds) return {Mission::Kind::hunt, enemy->at};
  Point refuge = here;
  std::optional<Length> best;
  for (const Feature& feature : now.terrain().layout().features) {
    const Point at = middle(feature.points);
    const Length lead = distance(at, enemy->at) - (distance(at, here) * 2);
    if (!is_shelter(feature) || lead <= best) continue;
    best = lead;
    refuge = at;
  }
  return {Mission::Kind::keep_away, refuge};
}

}  // namespace

Mission mission_of(const Situation& now) {
  const Setup& setup = now.fixed.file;
  const FigureIds crew = now.members(now.active());
  const Point here = now.middle_of(crew);
  const std::vector<OtherCrew> others = other_crews(now);
  std::optional<std::pair<Length, Mission>> best;
  const auto consider = [&](const Mission& mission) {
    if (best && mission.kind != Mission::Kind::carry_home && distance(here, mission.goal) >= best->first) return;
    const Length far = mission.kind == Mission::Kind::carry_home ? -1_in : remoteness(others, here, mission.goal);
    if (!best || far < best->first) best = {far, mission};
  };
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    if (const auto mission = mission_for_thing(now, i, here)) consider(*mission);
  }
  for (const Objective& objective : setup.objectives) {
    if (objective.kind != ObjectiveKind::hold || !objective.area || !setup.paid_for(now.active_side(), objective))
      continue;
    if (objective.points > 0) consider(mission_for_area(now, crew, setup.area_named(*objective.area)));
  }
  return best ? best->second : mission_of_fighting(now, others, here);
}

std::optional<Point> cover_on_the_way(const Situation& now, Point from, Point goal, Length stride) {
  const Length journey = distance(from, goal);
  if (journey <= stride) return std::nullopt;
  const Base halt{toward(from, goal, stride)};
  const bool threatened =
      !now.standing([&](FigureId id) {
            return now.are_enemies(now[id].side, now.active_side()) && within(now[id].base(), halt, danger_range / 2);
          })
           .empty();
  if (!threatened) return std::nullopt;
  std::optional<Point> best;
  for (const Feature& feature : now.terrain().layout().features) {
    if (!is_shelter(feature)) continue;
    const Point at = middle(feature.points);
    const Length left = distance(at, goal);
    if (distance(from, at) <= stride && left <= journey - (stride / 2) && (!best || left < distance(*best, goal)))
      best = at;
  }
  return best;
}

}  // namespace grapeshot::ashore
