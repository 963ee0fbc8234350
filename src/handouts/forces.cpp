#include "handouts/forces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "markup/svg_map.hpp"
#include "table/angle.hpp"

namespace grapeshot::handouts {
namespace {

using Entries = std::vector<const Value*>;

/// A scenario may list forces for more sides than are playing.
Entries entries_of(const Value& document, const std::string& key, const Board& board) {
  Entries entries;
  if (key.empty()) return entries;
  for (const Value& entry : *document.find(key)->as<Value::List>()) {
    const Value* side = entry.find("side");
    if (side == nullptr || among(names_of(board.sides), print_word(*side))) entries.push_back(&entry);
  }
  return entries;
}

/// The scenario's row for each figure, indexed by the figure's id.
Entries rows_of(const Entries& groups, const std::string& key) {
  Entries rows;
  for (const Value* group : key.empty() ? Entries{} : groups) {
    for (const Value& row : *group->find(key)->as<Value::List>()) {
      rows.insert(rows.end(), *row.find("count")->as<std::int64_t>(), &row);
    }
  }
  return rows;
}

Value entry_at(const Entries& entries, std::size_t place) { return place < entries.size() ? *entries[place] : Value{}; }

bool belongs_with(const Troop& troop, const FigureLook& figure, const Value& row) {
  const FigureLook& first = troop.figure;
  return name_and_number(first.name).first == name_and_number(figure.name).first && first.detail == figure.detail &&
         first.leader == figure.leader &&
         std::ranges::equal(first.badges, figure.badges, {}, &Badge::label, &Badge::label) &&
         print_json(troop.row) == print_json(row);
}

void enrol(std::vector<Troop>& troops, const FigureLook& figure, Value row) {
  const auto [name, number] = name_and_number(figure.name);
  const auto troop = std::ranges::find_if(troops, [&](const Troop& it) { return belongs_with(it, figure, row); });
  if (troop == troops.end()) {
    troops.push_back({.name = figure.name, .figure = figure, .numbers = {number}, .row = std::move(row)});
    return;
  }
  troop->name = name;
  troop->numbers.push_back(number);
  ++troop->count;
}

/// To the nearest half inch, as in `5½" east, 12" south`.
std::string place_in_words(Point at) {
  const auto in_halves = [](Length length) {
    return to_words(Length::from_thou(std::llround(2 * length.stored()) * Length::per_inch / 2));
  };
  return fmt::format("{} east, {} south", in_halves(at.x), in_halves(at.y));
}

/// Where the scenario's entry has a force begin, if not at a place.
std::optional<std::string> start_of(const Value& entry) {
  const Value* reserve = entry.find("reserve");
  if (reserve != nullptr && from_value<bool>(*reserve).value_or(false)) return "in reserve";
  const std::string_view area = text_in(entry, "deploy");
  return area.empty() ? std::nullopt : std::optional{fmt::format("anywhere in {}", area)};
}

Group group_of(const GroupLook& look, const Scene& scene, const Entries& rows) {
  Group group{.name = look.name};
  Points places;
  for (const FigureLook& figure : scene.figures) {
    if (figure.group != look.id) continue;
    enrol(group.troops, figure, entry_at(rows, figure.id.index()));
    places.push_back(figure.at);
    if (figure.aboard) group.aboard = std::ranges::find(scene.vessels, *figure.aboard, &VesselLook::id)->name;
  }
  if (!places.empty()) group.at = middle(places);
  group.place = place_in_words(group.at);
  return group;
}

template <std::size_t Count>
std::string nearest_of(const std::array<const char*, Count>& directions, int degrees) {
  constexpr int step = full_turn / static_cast<int>(Count);
  return directions.at(((degrees % full_turn) + full_turn + (step / 2)) / step % Count);
}

Ship ship_of(const VesselLook& vessel, Value entry) {
  constexpr std::array compass{"east", "south-east", "south", "south-west",
                               "west", "north-west", "north", "north-east"};
  constexpr std::array bearings{"bow", "starboard", "stern", "port"};
  constexpr double gun_room = 2;
  const double length = vessel.length.stored() + gun_room;
  const double beam = vessel.beam.stored() + gun_room;
  Ship ship{.vessel = vessel,
            .place = start_of(entry).value_or(place_in_words(vessel.pose.at)),
            .heading = nearest_of(compass, vessel.pose.heading),
            .outline = svg_points(vessel.outline),
            .view = fmt::format("{:g} {:g} {:g} {:g}", -length / 2, -beam / 2, length, beam),
            .entry = std::move(entry)};
  for (const GunLook& gun : vessel.guns) {
    ship.barrels.push_back({gun.at, gun.facing, gun.size + 4, gun.size + 1});
    const std::string bearing = nearest_of(bearings, gun.facing);
    auto alike = std::ranges::find_if(
        ship.batteries, [&](const Battery& some) { return some.bearing == bearing && some.gun.name == gun.name; });
    if (alike == ship.batteries.end()) alike = ship.batteries.insert(alike, {.gun = gun, .bearing = bearing});
    ++alike->count;
  }
  std::ranges::stable_sort(ship.batteries, {}, &Battery::bearing);
  return ship;
}

std::string sides_toward(SideId side, Stance stance, const Scene& scene, const Board& board) {
  std::vector<std::string> names;
  for (const Relation& relation : scene.relations) {
    const auto [one, other] = relation.sides;
    if (relation.stance != stance || (one != side && other != side)) continue;
    names.push_back(board.sides[(one == side ? other : one).index()].name);
  }
  return listed(names);
}

std::vector<Force> empty_forces(const Scene& scene, const Board& board) {
  std::vector<Force> forces;
  for (const auto* sides : {&board.sides, &board.others}) {
    for (const SideLook& side : *sides) {
      const SideId id{forces.size()};
      forces.push_back({.name = side.name,
                        .colour = std::string{name_of(side.colour)},
                        .emblem = std::string{name_of(side.emblem)},
                        .team = side.team.value_or(""),
                        .seated = sides == &board.sides,
                        .aims = side.aims,
                        .allies = sides_toward(id, Stance::allies, scene, board),
                        .at_peace = sides_toward(id, Stance::peace, scene, board)});
    }
  }
  forces.push_back({.name = "For whoever takes it", .colour = "nobody", .emblem = "anchor"});
  return forces;
}

}  // namespace

std::pair<std::string, std::string> name_and_number(const std::string& name) {
  const std::size_t space = name.find_last_not_of("0123456789");
  if (space == std::string::npos || name[space] != ' ') return {name, ""};
  return {name.substr(0, space), name.substr(space + 1)};
}

std::vector<Force> forces_in(const Scene& scene, const Board& board, const Value& document, const ForceKeys& keys) {
  std::vector<Force> forces = empty_forces(scene, board);
  const Entries groups = entries_of(document, keys.groups, board);
  const Entries rows = rows_of(groups, keys.rows);
  for (const GroupLook& look : scene.groups) {
    Group group = group_of(look, scene, rows);
    if (group.troops.empty()) continue;
    group.entry = entry_at(groups, look.id.index());
    group.place = start_of(group.entry).value_or(group.place);
    if (!keys.rows.empty()) group.entry.set(keys.rows, Value{});
    Force& force = forces.at(look.side.index());
    force.figures += static_cast<int>(std::ranges::count(scene.figures, look.id, &FigureLook::group));
    force.groups.push_back(std::move(group));
  }
  int number = 0;
  for (Force& force : forces) {
    for (Group& group : force.groups) group.number = ++number;
  }
  const Entries vessels = entries_of(document, keys.vessels, board);
  for (const VesselLook& vessel : scene.vessels) {
    Force& force = vessel.side ? forces.at(vessel.side->index()) : forces.back();
    force.ships.push_back(ship_of(vessel, entry_at(vessels, vessel.id.index())));
  }
  return forces;
}

}  // namespace grapeshot::handouts
