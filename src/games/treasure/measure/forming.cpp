#include "games/treasure/measure/forming.hpp"

#include "games/treasure/measure/longboat.hpp"
#include "table/angle.hpp"

namespace grapeshot::treasure {
namespace {

constexpr Length file_spacing = 1.2_in;
constexpr int files_each_way = 4;
/// Between the centres of a side's units as they start.
constexpr Length unit_spacing = 3.6_in;
/// Between the places that are tried for a unit.
constexpr Length search_step = 0.5_in;
constexpr int degrees_between_ambushes = 15;
/// From a unit's centre to the outside of its bases, near enough.
constexpr Length half_a_unit = 1.1_in;

/// A square of four, and then the places round it, the nearest first.
const Points& ranks_and_files() {
  static const Points offsets = [] {
    Points found;
    for (int rank = -files_each_way; rank < files_each_way; ++rank) {
      for (int file = -files_each_way; file < files_each_way; ++file) {
        found.push_back({file_spacing * ((2 * file) + 1) / 2, file_spacing * ((2 * rank) + 1) / 2});
      }
    }
    std::ranges::stable_sort(found, {}, [](Point offset) { return dot(offset, offset); });
    return found;
  }();
  return offsets;
}

/// The point so far clockwise from the middle of the north edge, on a line that keeps `inset` from the edges.
Point round_the_rim(const Layout& table, Length inset, Length along) {
  const Length width = table.width - (inset * 2);
  const Length depth = table.depth - (inset * 2);
  const Length lap = (width + depth) * 2;
  Length left = Length::from_thou((along + (width / 2) + lap).thou() % lap.thou());
  Point corner{inset, inset};
  for (const Point side : {Point{width, 0_in}, Point{0_in, depth}, Point{-width, 0_in}, Point{0_in, -depth}}) {
    const Length length = distance({}, side);
    if (left <= length) return toward(corner, corner + side, left);
    left -= length;
    corner = corner + side;
  }
  return corner;
}

Length rim_inset(const Situation& now) {
  const Layout& table = now.terrain().layout();
  return std::min({now.distances().rim - file_spacing - Base{}.radius, table.width / 3, table.depth / 3});
}

/// From the nearest of these places to the nearest figure that passes the test.
template <class Check>
Length clearance(const Situation& now, const Points& places, const Check& counts) {
  const Layout& table = now.terrain().layout();
  std::int64_t least = squared_distance({}, {table.width, table.depth});
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || !counts(figure)) continue;
    for (const Point place : places) least = std::min(least, squared_distance(place, figure.at));
  }
  return gap(Base{}, Base{{Length::from_thou(square_root(least)), 0_in}});
}

/// 0, 1, -1, 2, -2 and so on.
constexpr int outward(int turn) { return turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2; }

/// Of the places where the band could stand, those at the range nearest to the one wanted.
std::optional<Points> best_ambush(const Situation& now, GroupId band, GroupId diggers, const Suitable& suits) {
  const Crowd crowd = crowd_without(now, band);
  const Layout& table = now.terrain().layout();
  const Point from = now.centre_of(diggers);
  const int inland = heading_of(Point{table.width / 2, table.depth / 2} - from + Point{0.001_in, 0_in});
  const Length wanted = now.distances().locals;
  std::optional<Points> best;
  Length least_error = table.width + table.depth;
  for (int ring = 0; search_step * (ring / 2) < least_error; ++ring) {
    const Length radius = wanted + (half_a_unit * 2) + (search_step * outward(ring));
    for (int turn = 0; radius > half_a_unit && turn < full_turn / degrees_between_ambushes; ++turn) {
      const Point centre =
          from + turned({radius, 0_in}, (inland + full_turn + (outward(turn) * degrees_between_ambushes)) % full_turn);
      if (centre != now.nearest_on_table(centre) || !suits(centre)) continue;
      auto places = form_up(now, crowd, band, centre, now.tables().unit_models, suits);
      if (!places) continue;
      const Length range = clearance(now, *places, [&](const Figure& figure) { return figure.unit == diggers; });
      if (const Length error = std::max(range - wanted, wanted - range); error < least_error) {
        least_error = error;
        best = std::move(places);
      }
      if (least_error < search_step / 2) return best;
    }
  }
  return best;
}

}  // namespace

Crowd crowd_round(const Situation& now, GroupId unit) {
  Crowd crowd = now.crowd();
  std::size_t next = now.state.figures.size();
  for (const DeckPlace seat : empty_seats(now)) {
    crowd.add({FigureId{next++}, now.team(now[unit].side), {on_table(now.boat().hull, seat)}});
  }
  return crowd;
}

Crowd crowd_without(const Situation& now, GroupId unit) {
  return {now.terrain(), those(crowd_round(now, unit).pieces(),
                               [&](const Piece& piece) { return !among(now[unit].models, piece.id); })};
}

bool is_together(const Situation& now, const Points& places) {
  return std::ranges::all_of(places, [&](Point one) {
    return std::ranges::all_of(places, [&](Point other) { return within({one}, {other}, now.distances().together); });
  });
}

std::optional<Points> form_up(const Situation& now, const Crowd& crowd, GroupId unit, Point centre, int count,
                              const Suitable& suits, Points places) {
  for (const Point offset : ranks_and_files()) {
    if (std::ssize(places) >= count) break;
    const Base base{centre + offset};
    const auto falls_in_with = [&](Point other) {
      return !overlap(base, {other}) && within(base, {other}, now.distances().together);
    };
    if (std::ranges::all_of(places, falls_in_with) && now.terrain().can_stand(base) &&
        crowd.is_free({nobody, now.team(now[unit].side), base}) && suits(base.centre)) {
      places.push_back(base.centre);
    }
  }
  if (std::ssize(places) < count) return std::nullopt;
  return places;
}

Length gap_to_edge(const Layout& table, const Base& base) {
  const auto [x, y] = base.centre;
  return std::min({x, y, table.width - x, table.depth - y}) - base.radius;
}

Point nearest_on_edge(const Situation& now, Point from) { return goal_of(now.fixed.file, Objective{}, from); }

std::optional<Points> starting_places(const Situation& now, GroupId unit, int nth, int units) {
  const Layout& table = now.terrain().layout();
  const Length inset = rim_inset(now);
  const Length lap = (table.width + table.depth - (inset * 4)) * 2;
  const Length along = lap * static_cast<int>(now[unit].side.index()) / now.options().players;
  const Point centre = round_the_rim(table, inset, along + (unit_spacing * ((2 * nth) + 1 - units) / 2));
  return form_up(now, crowd_without(now, unit), unit, centre, now.tables().unit_models,
                 [&](Point at) { return gap_to_edge(table, {at}) + (Base{}.radius * 2) <= now.distances().rim; });
}

std::optional<Points> returning_places(const Situation& now, GroupId unit, Point near) {
  const Layout& table = now.terrain().layout();
  const Point foot = nearest_on_edge(now, near);
  const bool runs_across = foot.y == 0_in || foot.y == table.depth;
  const auto depth_of = [&](Point at) { return distance(at, runs_across ? Point{at.x, foot.y} : Point{foot.x, at.y}); };
  const auto is_near_edge = [&](Point at) { return depth_of(at) + Base{}.radius <= now.distances().rim; };
  const auto inside = [](Length at, Length size, Length by) { return std::max(by, std::min(at, size - by)); };
  const Crowd crowd = crowd_without(now, unit);

  std::optional<Points> best;
  Length widest = -1_in;
  const Length edge = runs_across ? table.width : table.depth;
  for (int turn = 0; search_step * (turn / 2) <= edge; ++turn) {
    const Length aside = search_step * outward(turn);
    const Point along = foot + (runs_across ? Point{aside, 0_in} : Point{0_in, aside});
    if (along != now.nearest_on_table(along)) continue;
    for (const Length inset :
         {std::clamp(depth_of(near), half_a_unit, std::max(half_a_unit, rim_inset(now))), half_a_unit}) {
      const Point centre{inside(along.x, table.width, inset), inside(along.y, table.depth, inset)};
      auto places = form_up(now, crowd, unit, centre, now.tables().unit_models, is_near_edge);
      if (!places) continue;
      const Length clear =
          clearance(now, *places, [&](const Figure& figure) { return now.are_enemies(figure.side, now[unit].side); });
      if (clear > now.distances().clear_of_enemies) return places;
      if (clear > widest) {
        widest = clear;
        best = std::move(places);
      }
    }
  }
  return best;
}

std::optional<Points> ambush_places(const Situation& now, GroupId band, GroupId diggers) {
  const auto is_dry = [&](Point at) { return !now.is_water(at); };
  const auto is_dry_and_in_sight = [&](Point at) {
    return is_dry(at) && std::ranges::any_of(now[diggers].models,
                                             [&](FigureId id) { return now.terrain().sees({at}, now[id].base()); });
  };
  auto places = best_ambush(now, band, diggers, is_dry_and_in_sight);
  return places ? places : best_ambush(now, band, diggers, is_dry);
}

void send_away(State& state, GroupId unit, Away away) {
  state.units[unit.index()].away = away;
  for (const FigureId id : std::exchange(state.units[unit.index()].models, {})) {
    Figure& figure = state.figures[id.index()];
    figure = {.side = figure.side, .unit = unit, .at = figure.at, .away = away};
  }
}

void set_down(State& state, GroupId unit, const Points& places) {
  Unit& whole = state.units[unit.index()];
  whole = {whole.side, whole.troops};
  for (std::size_t i = 0; i < state.figures.size() && whole.models.size() < places.size(); ++i) {
    if (state.figures[i].unit != unit) continue;
    state.figures[i] = {whole.side, unit, places[whole.models.size()], true};
    whole.models.emplace_back(i);
  }
}

}  // namespace grapeshot::treasure
