#include "games/treasure/scenario_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/treasure/map/islands.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/situation.hpp"
#include "scenario/characters.hpp"
#include "scenario/inspection.hpp"
#include "table/angle.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int most_units_a_side = 4;

void check_unit(Checks& checks, const std::string& field, const UnitSetup& unit, const ScenarioFile& file) {
  checks.known(field + ".side", "side", unit.side, names_of(file.sides));
  checks.that(unit.name != "", field + ".name", "a name cannot be empty");
  checks.that(std::ssize(unit.places) <= file.tables.unit_models, field + ".places",
              fmt::format("a unit has {} models at most", file.tables.unit_models));
  checks.that(unit.places.empty() || !file.uncharted, field + ".places",
              "nobody knows what lies here on an uncharted map; remove this");
  checks.between(field + ".fatigue", unit.fatigue, 0, tired_at);
  checks.between(field + ".reloads", unit.reloads, 0, most_reloads);
}

Result<> check_own_part(const ScenarioFile& file) {
  Checks checks;
  checks.that(file.sides.size() <= most_players, "sides", fmt::format("this game is for {} at most", most_players));
  if (file.sides.size() >= 2) checks.between("options.players", file.options.players, 2, std::ssize(file.sides));
  for_each_effect(file, [&](const Effect& effect) {
    checks.that(!effect.terrain || !file.uncharted, "uncharted",
                "an uncharted map has no named feature for an event to change");
  });
  checks.that(!file.uncharted || (file.table.width == map_size && file.table.depth == map_size), "table",
              fmt::format("an uncharted table is {} square", to_words(map_size)));
  if (file.longboat) {
    checks.between("longboat.at[0]", file.longboat->at.x, 0_in, file.table.width);
    checks.between("longboat.at[1]", file.longboat->at.y, 0_in, file.table.depth);
    checks.between("longboat.heading", file.longboat->heading, 0, full_turn - 1);
  }
  constexpr int most_units = most_players * most_units_a_side;
  checks.at_most("units", std::ssize(file.units), most_units);
  if (!checks.passed("units")) return checks.result();
  for (std::size_t i = 0; i < file.units.size(); ++i) {
    check_unit(checks, fmt::format("units[{}]", i), file.units[i], file);
  }
  const auto has_a_side = [&](const UnitSetup& unit) { return among(names_of(file.sides), unit.side); };
  if (!std::ranges::all_of(file.units, has_a_side)) return checks.result();
  for (std::size_t i = 0; i < file.sides.size(); ++i) {
    const auto units = std::ranges::count(file.units, file.sides[i].name, &UnitSetup::side);
    checks.that(units >= 1 && units <= most_units_a_side, fmt::format("sides[{}]", i),
                fmt::format(R"(from 1 to {} units must have side = "{}", not {})", most_units_a_side,
                            file.sides[i].name, units));
  }
  return checks.result();
}

/// T31: no model has a name, but a unit may. A side's last unit is replaced by a nameless one, since a side needs one.
void leave_out_the_dead(ScenarioFile& file) {
  const auto is_gone = [&](const UnitSetup& unit) { return unit.name && is_dead(file, {*unit.name, unit.side}); };
  for (UnitSetup& unit : file.units) {
    const auto fights_on = [&](const UnitSetup& other) { return other.side == unit.side && !is_gone(other); };
    if (is_gone(unit) && std::ranges::none_of(file.units, fights_on)) {
      unit.name.reset();
      // No event knows the newcomers, so none would bring them on.
      unit.reserve.reset();
    }
  }
  std::erase_if(file.units, is_gone);
}

}  // namespace

std::string plain_name_of(const UnitSetup& unit) {
  return unit.name.value_or(fmt::format("{}’s {}", unit.side, troops_words(unit.profile)));
}

void list_forces(ScenarioFile& file) {
  const Length spread = (file.tables.distances.together / 2) + Base{}.radius;
  Lineup& lineup = file.lineup = {.weapons = {"swivel"},
                                  .seats = static_cast<std::size_t>(std::max(file.options.players, 0)),
                                  .spread = spread,
                                  .acts_as_one = true,
                                  .handles_things = false};
  std::size_t playing = 0;
  for (std::size_t i = 0; i < file.units.size(); ++i) {
    Force& force = lineup.add("units", i, plain_name_of(file.units[i]), file.units[i]);
    if (file.playing(force.side)) force.group = GroupId{playing++};
    lineup.figures.push_back(force.name);
    if (file.units[i].name) lineup.cast.push_back({force.name, file.units[i].side});
  }
  if (file.longboat || file.uncharted)
    lineup.forces.push_back({.name = "the longboat", .field = "longboat", .vessel = VesselId{0}});
  for (const ThingSetup& thing : file.things) {
    if (is_marker(thing)) lineup.markers.push_back(thing.name);
  }
  lineup.add_weapons(file.tables.ranges);
  complete_lineup(file);
}

Result<ScenarioFile> read_scenario(const Value& document) {
  ScenarioFile file;
  Inspection inspection;
  inspection.read(document, file);
  const Value* options = document.find("options");
  if (options == nullptr || options->find("players") == nullptr) {
    file.options.players = static_cast<int>(std::min<std::size_t>(file.sides.size(), most_players));
  }
  leave_out_the_dead(file);
  list_forces(file);
  inspection.add(check(file));
  inspection.add(check(file.tables));
  inspection.add(check_own_part(file));
  if (inspection.passed()) return file;
  const auto is_sound = [&](const char* field) { return inspection.is_sound(field); };
  constexpr std::array needed{"options.players", "tables.unit_models", "tables.boat_places", "tables.distances"};
  if (!file.uncharted && file.sides.size() >= 2 && std::ranges::all_of(needed, is_sound) &&
      inspection.salvage(file, most_players)) {
    if (!is_sound("longboat")) file.longboat.reset();
    inspection.salvage("units", file.units);
    list_forces(file);
    inspection.add(set_out(file));
  }
  return inspection.refusal();
}

}  // namespace grapeshot::treasure
