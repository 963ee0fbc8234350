#include "table/paths.hpp"

#include "table/memo.hpp"
#include "table/search.hpp"

namespace grapeshot::geometry {
namespace {

// Each step is half a base's radius.
constexpr int steps_out_of_a_crowd = 24;
constexpr Length usual_detour = 0.75_in;
constexpr Length longest_likely_detour = 12_in;
// Once a friend has found no way to the goal, others try detours no longer than this before joining that friend.
constexpr Length detour_by_a_dead_end = 3_in;
constexpr Length tether_precision = 0.05_in;

struct WayAsked {
  std::uint64_t chart = 0;
  Point from, to;
  Length radius, limit;
  Gait gait;

  bool operator==(const WayAsked&) const = default;
  std::uint64_t hash() const { return scatter(from, to, limit); }
};
using KnownWays = Memo<WayAsked, std::optional<Way>, 13>;

std::optional<Way> way_costing(const Walker& walker, Point goal, Length most) {
  if (walker.start().hindered || walker.gait().toll == 0_in || !is_slow(walker.chart().ground_at(goal))) {
    return Search{walker, {goal, 0_in}, most}.way_to(goal);
  }
  // The toll cannot be avoided, so search as if there were none instead of looking for ways round it.
  auto way = Search{walker.toll_free(), {goal, 0_in}, most}.way_to(goal);
  if (!way) return way;
  for (Stop& stop : *way) stop.cost += stop.hindered ? walker.gait().toll : 0_in;
  return way;
}

// The cheapest way there, if it is at most `longest_detour` dearer than a straight line over open ground.
std::optional<Way> way_within(const Walker& walker, Point goal, Length longest_detour) {
  const Point start = walker.origin();
  const Length longest = grapeshot::distance(start, goal) + longest_detour;
  const auto find = [&] { return way_costing(walker, goal, walker.start().cost + longest); };
  const bool may_be_opposed = std::ranges::any_of(walker.enemies(), [&](const Base& enemy) {
    return grapeshot::distance(start, enemy.centre) + grapeshot::distance(enemy.centre, goal) <=
           longest + ((enemy.radius + hair) * 2);
  });
  if (may_be_opposed) return find();
  return KnownWays::answer({walker.chart().serial(), start, goal, walker.radius(), longest, walker.gait()}, find);
}

// The way that the terrain alone allows.
Way way_if_unopposed(const Walker& walker, Point goal) {
  Search search{walker.heedless(), {goal, 0_in}};
  Way way{walker.start()};
  nearest_footing(walker, goal, [&](Point point) {
    const auto found = search.way_to(point);
    if (found) way = *found;
    return found.has_value();
  });
  return way;
}

Way way_near(Search& exhausted, Point goal) {
  const Walker& walker = exhausted.walker();
  Way way{walker.start()};
  back_along(walker.heedless(), way_if_unopposed(walker, goal), walker.radius(), [&](Point point) {
    if (!walker.keeps_from_enemies(point, contact_gap) || !walker.can_stand(point)) return false;
    const auto found = exhausted.way_to(point);
    if (found) way = *found;
    return found.has_value();
  });
  return way;
}

}  // namespace

Crowd in_sight_of(const Crowd& crowd, std::span<const Mover> movers, const std::optional<Tether>& tether) {
  Box box = box_of(crowd.piece(movers.front().id).base.centre);
  Length reach;
  for (const Mover& mover : movers) {
    const Base& base = crowd.piece(mover.id).base;
    box = box.with(base.centre);
    reach = std::max(reach, std::max(mover.allowance, 0_in) + base.radius + foresight);
  }
  std::vector<Piece> pieces;
  pieces.reserve(crowd.pieces().size());
  std::ranges::copy_if(crowd.pieces(), std::back_inserter(pieces), [&](const Piece& piece) {
    return box.grown(reach + piece.base.radius).holds(piece.base.centre) || (tether && tether->anchor == piece.id);
  });
  return {crowd.terrain(), std::move(pieces)};
}

Walker walker_for(const Crowd& crowd, const Mover& mover) {
  return {crowd, crowd.piece(mover.id), mover.gait, mover.allowance + foresight};
}

Point goal_near(const Walker& walker, Point point) {
  const Point footing = nearest_footing(walker, point).value_or(walker.origin());
  if (walker.keeps_from_enemies(footing, contact_gap)) return footing;
  const Length spacing = walker.radius() / 2;
  const auto is_clear = [&](Point place) {
    return walker.keeps_from_enemies(place, contact_gap) && walker.can_stand(place) &&
           !walker.is_parted(footing, place);
  };
  // An enemy beyond a wall is near, but does not touch.
  if (walker.keeps_from_enemies(footing, -hair) && std::ranges::all_of(walker.enemies(), [&](const Base& enemy) {
        return !in_contact(enemy, {footing, 0_in}) || walker.chart().lies_across({enemy.centre, footing}, role::wall);
      })) {
    return footing;
  }
  return nearest_on_grid(toward(footing, walker.origin(), spacing), spacing, steps_out_of_a_crowd, is_clear)
      .value_or(footing);
}

std::optional<Way> GroupPathFinder::likely_way(const Walker& walker, Point goal) {
  for (Length detour = last_detour_ + usual_detour; detour <= longest_likely_detour; detour = detour * 3) {
    if (auto way = way_within(walker, goal, detour)) {
      const Stop& end = way->back();
      const Length owed = end.hindered && (walker.start().hindered || is_slow(walker.chart().ground_at(goal)))
                              ? walker.gait().toll
                              : 0_in;
      last_detour_ = end.cost - owed - grapeshot::distance(walker.origin(), goal);
      return way;
    }
  }
  return std::nullopt;
}

Way GroupPathFinder::way_toward(const Walker& walker, Point goal) {
  for (const DeadEnd& known : dead_ends_) {
    if (known.from.radius != walker.radius() || known.swims != walker.gait().swims) continue;
    if (walker.is_parted(walker.origin(), known.from.centre) || walker.is_parted(goal, known.goal)) continue;
    if (auto way = way_within(walker, goal, last_detour_ + detour_by_a_dead_end)) return *way;
    if (auto way = likely_way(walker, known.end)) return *way;
  }
  if (auto way = likely_way(walker, goal)) return *way;
  Search search{walker, {goal, 0_in}};
  if (auto way = search.way_to(goal)) return *way;
  Way way = way_near(search, goal);
  dead_ends_.push_back({walker.base_at(walker.origin()), walker.gait().swims, goal, way.back().at});
  return way;
}

Way advance(const Walker& walker, const Way& way, Length allowance, const Crowd& crowd,
            const std::optional<AnchoredTether>& tether) {
  const Suits is_in_reach = [&](Point point) { return !tether || tether->holds(walker.base_at(point)); };
  const Way paid_for = walker.cut(way, allowance);
  if (!tether || is_in_reach(paid_for.back().at)) return settle(walker, paid_for, allowance, crowd, is_in_reach);

  auto held = back_along(walker, paid_for, tether_precision, is_in_reach);
  if (!held && grapeshot::within(tether->anchor, walker.base_at(walker.origin()), tether->length + allowance)) {
    const Way to_anchor = GroupPathFinder{}.way_toward(walker, goal_near(walker, tether->anchor.centre));
    held = back_along(walker, walker.cut(to_anchor, allowance), tether_precision, is_in_reach);
  }
  return held ? settle(walker, *held, allowance, crowd, is_in_reach) : Way{walker.start()};
}

}  // namespace grapeshot::geometry
