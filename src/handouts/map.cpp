#include "handouts/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include <set>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "handouts/facts.hpp"
#include "markup/svg_map.hpp"

namespace grapeshot::handouts {
namespace {

using Spot = Lettering::Spot;

// So many lines of lettering fit across and down the largest map that a page has room for.
constexpr double lines_across = 62;
constexpr double lines_down = 48;
constexpr double most_squares = 14;

struct Counter {
  Point at;
  Length radius;
  std::string colour, emblem;
  bool leader = false;
};
GRAPESHOT_FIELDS(Counter, at, radius, colour, emblem, leader)

/// A group's number, with a line to it.
struct Tag {
  int number = 0;
  std::string colour;
  Point group;
  double x = 0, y = 0;
};
GRAPESHOT_FIELDS(Tag, number, colour, group, x, y)

struct Place {
  Length x, y;
};
GRAPESHOT_FIELDS(Place, x, y)

/// Things of one name.
struct AlikeThings {
  std::string letter, name;
  std::vector<Place> places;
};
GRAPESHOT_FIELDS(AlikeThings, letter, name, places)

/// An entry in the map's key.
struct Swatch {
  TerrainKind kind{};
  bool linear = false;  ///< Whether it is drawn as a line, and not as an area.
};
GRAPESHOT_FIELDS(Swatch, kind, linear)

struct Map {
  Length width, depth;
  double size = 0;  ///< The height of a line of lettering, in inches of the table.
  std::string view, swatch_view;
  int square = 0, two_squares = 0;
  std::vector<int> across, down;
  std::vector<Swatch> swatches;
  bool has_areas = false;
  Value terrain, names;
  std::vector<Counter> counters;
  std::vector<Tag> tags;
  std::vector<AlikeThings> things;
};
GRAPESHOT_FIELDS(Map, width, depth, size, view, swatch_view, square, two_squares, across, down, swatches, has_areas,
                 terrain, names, counters, tags, things)

void rule_grid(Map& map) {
  map.square = 6;
  while (std::max(map.width, map.depth).stored() > most_squares * map.square) map.square *= 2;
  map.two_squares = 2 * map.square;
  for (int x = 0; x <= map.width.stored(); x += map.square) map.across.push_back(x);
  for (int y = 0; y <= map.depth.stored(); y += map.square) map.down.push_back(y);
  // The margins hold the grid's numbers, and below it the scale.
  map.view = fmt::format("{:g} {:g} {:g} {:g}", -2 * map.size, -1.5 * map.size, map.width.stored() + (3 * map.size),
                         map.depth.stored() + (4.2 * map.size));
}

std::vector<Swatch> swatches_for(const Layout& table) {
  std::vector<Swatch> swatches;
  for (const TerrainKind kind : enum_values<TerrainKind>) {
    if (kind != table.ground && std::ranges::count(table.features, kind, &Feature::kind) == 0) continue;
    swatches.push_back({kind, kind == TerrainKind::wall || kind == TerrainKind::hedge || kind == TerrainKind::rail});
  }
  return swatches;
}

/// A to Z, then AA.
std::string letter_for(std::size_t place) {
  constexpr std::size_t letters = 26;
  return (place < letters ? "" : letter_for((place / letters) - 1)) + static_cast<char>('A' + (place % letters));
}

std::vector<AlikeThings> things_in(const Scene& scene) {
  std::vector<AlikeThings> things;
  for (const ThingLook& thing : scene.things) {
    auto alike = std::ranges::find(things, thing.name, &AlikeThings::name);
    if (alike == things.end()) alike = things.insert(alike, {.letter = letter_for(things.size()), .name = thing.name});
    alike->places.push_back({thing.at.x, thing.at.y});
  }
  return things;
}

/// Where a label's baseline is when it is centred on this point.
Spot spot_on(Point point, double size) { return {point.x.stored(), point.y.stored() + (size / 3)}; }

/// Places for a label round a point, the nearest first.
std::vector<Spot> spots_round(Point centre, double size) {
  constexpr int rings = 9;
  constexpr int spokes = 12;
  const Spot middle = spot_on(centre, size);
  std::vector<Spot> spots;
  for (int ring = 1; ring <= rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const double angle = 2 * std::numbers::pi * spoke / spokes;
      const double reach = (0.7 + (0.6 * ring)) * size;
      spots.push_back({middle.x + (reach * std::sin(angle)), middle.y - (reach * std::cos(angle))});
    }
  }
  return spots;
}

/// Labels the map. A group's number is left off if it finds no room; the roster still says where the group starts.
void write_labels(Map& map, const Board& board, const Scene& scene, const std::vector<Force>& forces) {
  Lettering lettering{board.table, map.size};
  for (const FigureLook& figure : scene.figures)
    lettering.keep_clear(spot_on(figure.at, map.size), 2 * figure.radius.stored());
  for (const ThingLook& thing : scene.things) lettering.keep_clear(spot_on(thing.at, map.size), 1.3 * map.size);
  std::string names = lettering.write_place_names(board);
  std::string ships;
  for (const VesselLook& vessel : scene.vessels) {
    const double clear = (vessel.beam.stored() / 2) + map.size;
    std::vector<Spot> spots = spots_round(vessel.pose.at, map.size);
    std::erase_if(spots,
                  [&](Spot spot) { return std::abs(spot.y - spot_on(vessel.pose.at, map.size).y) < clear * 0.8; });
    ships += lettering.write(vessel.name, spots);
  }
  map.names = markup(fmt::format(R"({}<g class="names afloat" font-size="{:g}" stroke-width="{:g}">{}</g>)", names,
                                 0.9 * map.size, map.size / 4, ships));
  for (const Force& force : forces) {
    for (const Group& group : force.groups) {
      const auto spot = lettering.find_room(1.6 * map.size, spots_round(group.at, map.size));
      if (spot) map.tags.push_back({group.number, force.colour, group.at, spot->x, spot->y - (map.size / 3)});
    }
  }
}

}  // namespace

Board with_areas(Board board, const Value& document, const std::function<bool(std::string_view)>& wanted) {
  for (const Value& entry : list_in(document, "areas")) {
    const AreaLook area = from_value<AreaLook>(entry).value();
    if (wanted(area.name) && !among(names_of(board.areas), area.name)) board.areas.push_back(area);
  }
  return board;
}

Board with_deployment_areas(Board board, const Value& document) {
  std::set<std::string_view> used;
  for (const Value::Member& list : members_in(document)) {
    for (const Value& force : list_in(document, list.key)) used.insert(text_in(force, "deploy"));
  }
  return with_areas(std::move(board), document, [&](std::string_view area) { return used.contains(area); });
}

Value map_of(const Board& board, const Scene& scene, const std::vector<Force>& forces) {
  const Layout& table = board.table;
  Map map{.width = table.width,
          .depth = table.depth,
          .size = std::max(table.width.stored() / lines_across, table.depth.stored() / lines_down),
          .swatches = swatches_for(table),
          .has_areas = !board.areas.empty(),
          .terrain = markup(svg_terrain(board)),
          .things = things_in(scene)};
  map.swatch_view = fmt::format("0 0 {:g} {:g}", 4 * map.size, 2 * map.size);
  rule_grid(map);
  for (const FigureLook& figure : scene.figures) {
    const Force& force = forces.at(figure.side.index());
    map.counters.push_back({figure.at, figure.radius, force.colour, force.emblem, figure.leader});
  }
  write_labels(map, board, scene, forces);
  return to_value(map);
}

}  // namespace grapeshot::handouts
