#include "scenario/placing.hpp"

#include <algorithm>

#include "table/afloat.hpp"
#include "table/polygon.hpp"
#include "table/spots.hpp"

namespace grapeshot {
namespace {

using geometry::Suits;

constexpr int grid_steps = 48;
constexpr Length fine_spacing = 0.25_in;
constexpr Length elbow_room = 0.2_in;

/// All that is in a force's way: the other figures that its side can see, and the other hulls.
class Surroundings {
 public:
  Surroundings(const Position& now, const Placing& force) : now_{&now}, crowd_{now.terrain, {}} {
    const Teams& teams = now.setup.lineup.teams;
    std::vector<bool> is_own(now.census.figures.size());
    for (const Arrival& one : force.figures) is_own[one.figure.index()] = true;
    const SideId side = force.figures.empty() ? SideId{} : now.census[force.figures.front().figure].side;
    team_ = teams.of(side);
    for (std::size_t i = 0; i < is_own.size(); ++i) {
      const CountedFigure& figure = now.census.figures[i];
      if (!figure.is_on_table() || is_own[i] || (figure.hidden && figure.side != side)) continue;
      crowd_.add({FigureId{i}, teams.of(figure.side), figure.base});
    }
    for (std::size_t i = 0; i < now.census.vessels.size(); ++i) {
      const CountedVessel& vessel = now.census.vessels[i];
      if (vessel.where == Whereabouts::on_table && !vessel.on_land && force.vessel != VesselId{i}) {
        hulls_.push_back(vessel.hull);
      }
    }
  }

  bool has_room(FigureId id, Point at) const {
    const Piece piece = piece_at(id, at);
    return now_->terrain.can_stand(piece.base) && crowd_.is_free(piece) &&
           std::ranges::none_of(hulls_, [&](const Hull& hull) { return gap(hull, piece.base) == 0_in; });
  }

  bool has_room(const Hull& hull) const {
    return floats(*now_->waters, hull, hulls_) &&
           std::ranges::none_of(crowd_.pieces(), [&](const Piece& piece) { return gap(hull, piece.base) == 0_in; });
  }

  void take(FigureId id, Point at) { crowd_.add(piece_at(id, at)); }

 private:
  Piece piece_at(FigureId id, Point at) const { return {id, team_, {at, now_->census[id].base.radius}}; }

  const Position* now_;
  Crowd crowd_;
  std::vector<Hull> hulls_;
  SideId team_;
};

/// On ever coarser grids, out to the whole table.
std::optional<Point> nearest_on_table(const Layout& table, Point to, Length spacing, const Suits& suits) {
  for (;; spacing = spacing * 2) {
    const auto found = geometry::nearest_on_grid(to, spacing, grid_steps, suits);
    if (found || spacing * grid_steps > table.width + table.depth) return found;
  }
}

std::optional<Point> nearest_within(const Position& now, const Area* area, Point to, const Suits& suits) {
  const auto is_inside = [&](Point at) { return contains(area->points, at) && suits(at); };
  const auto inside =
      area != nullptr ? nearest_on_table(now.terrain.layout(), to, fine_spacing, is_inside) : std::nullopt;
  return inside ? inside : nearest_on_table(now.terrain.layout(), to, fine_spacing, suits);
}

Placing shifted(Placing placing, Point to) {
  const Point step = to - middle_of(placing);
  placing.vessel_at = placing.vessel_at + step;
  for (Arrival& one : placing.figures) one.at = one.at + step;
  return placing;
}

std::optional<Placing> place_vessel(const Position& now, const Placing& from, Point to, const Area* area) {
  const Surroundings ground{now, from};
  const CountedVessel& vessel = now.census[from.vessel.value()];
  const auto suits = [&](Point at) {
    Hull hull = vessel.hull;
    hull.centre = at;
    if (!vessel.on_land) return ground.has_room(hull);
    return now.terrain.can_stand({at}) && std::ranges::all_of(from.figures, [&](const Arrival& gunner) {
             return ground.has_room(gunner.figure, gunner.at + at - from.vessel_at);
           });
  };
  const auto at = nearest_within(now, area, to, suits);
  return at ? std::optional{shifted(from, *at)} : std::nullopt;
}

/// The first figure stands as near as it can, and the rest close round it.
std::optional<Placing> gather(const Position& now, Placing placing, Point to, const Area* area, Surroundings ground) {
  std::optional<Point> first;
  for (Arrival& one : placing.figures) {
    const Suits is_free = [&](Point at) { return ground.has_room(one.figure, at); };
    const Length spacing = now.census[one.figure].base.radius + (elbow_room / 2);
    const auto round_the_first = [&](bool keeps_inside) {
      const int steps = std::min(grid_steps, static_cast<int>(now.setup.lineup.spread.thou() / spacing.thou()));
      return geometry::nearest_on_grid(*first, spacing, steps, [&](Point at) {
        return (!keeps_inside || contains(area->points, at)) && distance(at, *first) <= now.setup.lineup.spread &&
               is_free(at) && !now.terrain.walled_apart(at, *first);
      });
    };
    std::optional<Point> at = first && area != nullptr ? round_the_first(true) : std::nullopt;
    if (first && !at) at = round_the_first(false);
    if (!at && first && now.setup.lineup.acts_as_one) return std::nullopt;
    if (!at) at = nearest_within(now, area, first.value_or(to), is_free);
    if (!at) return std::nullopt;
    ground.take(one.figure, one.at = *at);
    first = first.value_or(*at);
  }
  return placing;
}

}  // namespace

Placing placing_of(const Position& now, const FigureIds& figures, std::optional<VesselId> vessel) {
  Placing placing{.vessel = vessel, .vessel_at = vessel ? now.census[*vessel].hull.centre : Point{}};
  for (const FigureId id : figures) placing.figures.push_back({id, now.census[id].base.centre});
  return placing;
}

std::optional<Placing> place_near(const Position& now, const Placing& from, Point to, const Area* area) {
  if (area != nullptr) to = nearest_in(area->points, to);
  if (from.vessel) return place_vessel(now, from, to, area);
  const Surroundings ground{now, from};
  const Placing moved = shifted(from, to);
  const bool fits = std::ranges::all_of(moved.figures, [&](const Arrival& one) {
    return (area == nullptr || contains(area->points, one.at)) && ground.has_room(one.figure, one.at) &&
           (area == nullptr || !now.terrain.walled_apart(one.at, moved.figures.front().at));
  });
  return fits ? moved : gather(now, from, to, area, ground);
}

Point middle_of(const Placing& placing) {
  if (placing.vessel) return placing.vessel_at;
  Points places;
  places.reserve(placing.figures.size());
  for (const Arrival& one : placing.figures) places.push_back(one.at);
  return middle(places);
}

Point heart_of(const Area& area) { return nearest_in(area.points, middle(area.points)); }

}  // namespace grapeshot
