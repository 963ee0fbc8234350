#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/measure/forming.hpp"
#include "games/treasure/measure/longboat.hpp"
#include "games/treasure/show/show.hpp"
#include "kit/names.hpp"
#include "kit/setting_out.hpp"
#include "rules/checks.hpp"
#include "scenario/looks.hpp"

namespace grapeshot::treasure {
namespace {

constexpr std::array<std::string_view, bands_of_locals> band_names{"the locals", "the other locals"};

Board board_for(const ScenarioFile& file) {
  const Worth& worth = file.tables.points;
  Board board = board_of(file);
  for (SideLook& side : board.sides) {
    side.aims.insert(
        side.aims.begin(),
        {fmt::format("Dig up treasure and carry it to any edge: {} for a small pile, {} for a large one.",
                     counted(worth.small_pile, "point"), worth.large_pile),
         fmt::format("Shoot or fight enemies: {} for each model removed.", counted(worth.model, "point"))});
  }
  add_other_side(board, {"the locals", Colour::orange, Emblem::cross, bands_of_locals * file.tables.unit_models});
  return board;
}

void add_unit(Fixed& fixed, SideId side, Troops troops, std::string name) {
  const GroupId unit{fixed.start.units.size()};
  fixed.start.units.push_back({side, troops});
  fixed.start.figures.insert(fixed.start.figures.end(), fixed.file.tables.unit_models, {side, unit});
  fixed.unit_names.push_back(std::move(name));
}

void launch(Fixed& fixed, const Pose& pose, Checks& checks) {
  const Hull hull = rowing_boat(fixed.file.tables.boat_places, pose);
  checks.that(floats(fixed.waters.emplace(fixed.file.table), hull), "longboat.at",
              "the longboat would be aground or off the table here; move it");
  fixed.boat_seats = seats_in(hull, fixed.file.tables.boat_places);
  fixed.start.boat = {hull};
}

void check_places(const Situation& now, GroupId unit, const Points& places, const std::string& field, Checks& checks) {
  Crowd crowd = crowd_round(now, unit);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto room = check_room(crowd, {places[i]});
    checks.that(room.has_value(), fmt::format("{}.places[{}]", field, i), room ? "" : room.error().message);
    if (!room) return;
    crowd.add({.base = {places[i]}});
  }
  checks.that(is_together(now, places), field + ".places",
              fmt::format("a unit's models stand within {} of one another", to_words(now.distances().together)));
}

/// `rows` has each playing unit's place in the file. Reserves are set out and taken off again first, so as
/// to be in nobody's way, and then those with places of their own.
void place_units(Fixed& fixed, const std::vector<std::size_t>& rows, Checks& checks) {
  const std::vector<Seat> no_seats;
  const Situation now{{fixed, fixed.start, no_seats}};
  const std::span units{fixed.start.units};
  const auto pass_of = [](const UnitSetup& unit) {
    return unit.reserve == true ? 0 : 1 + static_cast<int>(unit.places.empty());
  };
  for (const int pass : {0, 1, 2}) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const UnitSetup& setup = fixed.file.units[rows[i]];
      if (pass_of(setup) != pass) continue;
      const bool placed = !setup.places.empty();
      const std::string field = fmt::format("units[{}]", rows[i]);
      const auto of_its_side = [&](std::span<const Unit> some) {
        return static_cast<int>(std::ranges::count(some, units[i].side, &Unit::side));
      };
      if (placed) check_places(now, GroupId{i}, setup.places, field, checks);
      const auto places =
          placed ? setup.places : starting_places(now, GroupId{i}, of_its_side(units.first(i)), of_its_side(units));
      checks.that(places.has_value(), field, R"(there is no room at its starting place; clear it, or give "places")");
      if (!places || !checks.passed(field)) continue;
      set_down(fixed.start, GroupId{i}, *places);
      units[i].fatigue = setup.fatigue;
      units[i].reloads = fixed.file.tables.profiles[setup.profile].weapon == Weapon::bow ? 0 : setup.reloads;
      fixed.board.sides[units[i].side.index()].figures += units[i].strength();
      if (setup.reserve == true) send_away(fixed.start, GroupId{i}, Away::to_come);
    }
  }
}

}  // namespace

Result<Fixed> set_out(ScenarioFile file) {
  Fixed fixed{.terrain = Terrain{file.table}, .board = board_for(file)};
  fixed.file = std::move(file);
  const SideId locals{fixed.file.options.players};
  fixed.start.hands.resize(locals.index() + 1);
  fixed.start.hauls.resize(locals.index() + 1);
  fixed.start.progress = start_of(fixed.file);
  for (const ThingSetup& thing : fixed.file.things) {
    if (is_marker(thing)) fixed.start.markers.push_back({thing.at.value()});
  }

  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < fixed.file.units.size(); ++row) {
    const UnitSetup& unit = fixed.file.units[row];
    const SideId side = fixed.file.side_named(unit.side);
    if (side >= locals) continue;
    rows.push_back(row);
    add_unit(fixed, side, unit.profile, plain_name_of(unit));
  }
  for (const std::string_view name : band_names) add_unit(fixed, locals, Troops::milicianos_indios, std::string{name});
  fixed.unit_names = numbered(std::move(fixed.unit_names));

  Checks checks;
  if (const auto pose = fixed.file.longboat) launch(fixed, *pose, checks);
  place_units(fixed, rows, checks);
  return checks.result().map([&] { return std::move(fixed); });
}

}  // namespace grapeshot::treasure
