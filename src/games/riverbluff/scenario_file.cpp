#include "games/riverbluff/scenario_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/riverbluff/situation.hpp"
#include "rules/limits.hpp"
#include "scenario/characters.hpp"
#include "scenario/inspection.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr std::size_t most_sides = 6;
constexpr std::size_t most_vessels = 40;
constexpr std::size_t most_crews = 100;
constexpr int most_rows = 20;
constexpr int most_in_a_row = 60;
constexpr int most_guns_in_a_row = 12;

void check_vessel(Checks& checks, const ScenarioFile& file, const VesselSetup& vessel, const std::string& field) {
  checks.that(!vessel.name.empty(), field + ".name", "a name cannot be empty");
  checks.known(field + ".side", "side", vessel.side, names_of(file.sides));
  checks.between(field + ".heading", vessel.heading, 0, full_turn - 1);
  checks.at_most(field + ".guns", std::ssize(vessel.guns), most_rows, "rows");
  checks.that(!is_battery(vessel.kind) || !vessel.guns.empty(), field + ".guns", "a battery needs a gun");
  for (std::size_t row = 0; row < vessel.guns.size(); ++row) {
    checks.between(fmt::format("{}.guns[{}].count", field, row), vessel.guns[row].count, 1, most_guns_in_a_row);
  }
}

void check_crew(Checks& checks, const ScenarioFile& file, const CrewSetup& crew, const std::string& field) {
  checks.that(!crew.name.empty(), field + ".name", "a name cannot be empty");
  checks.known(field + ".side", "side", crew.side, names_of(file.sides));
  checks.that(crew.vessel.has_value() != crew.at.has_value(), field, "a crew needs `vessel` or `at`, and not both");
  if (crew.vessel) checks.known(field + ".vessel", "vessel", *crew.vessel, names_of(file.vessels));
  checks.that(!crew.vessel || !crew.mounted, field + ".mounted", "riders cannot go aboard; place them with `at`");
  checks.that(!crew.figures.empty() && crew.figures.size() <= most_rows, field + ".figures",
              fmt::format("a crew needs from 1 to {} rows of figures", most_rows));
  for (std::size_t row = 0; row < crew.figures.size(); ++row) {
    const FiguresSetup& figures = crew.figures[row];
    const std::string count = fmt::format("{}.figures[{}].count", field, row);
    checks.between(count, figures.count, 1, most_in_a_row);
    checks.that(!figures.leader || figures.count == 1, count, "a leader has a row of their own");
  }
}

Result<> check_forces(const ScenarioFile& file) {
  Checks checks;
  checks.that(file.sides.size() <= most_sides, "sides", fmt::format("this game is for 2 to {} sides", most_sides));
  checks.at_most("vessels", std::ssize(file.vessels), most_vessels);
  checks.at_most("crews", std::ssize(file.crews), most_crews);
  if (!checks.passed("vessels") || !checks.passed("crews")) return checks.result();
  checks.all_differ("vessels", names_of(file.vessels));
  for (std::size_t i = 0; i < file.vessels.size(); ++i) {
    check_vessel(checks, file, file.vessels[i], fmt::format("vessels[{}]", i));
  }
  std::int64_t figures = 0;
  std::vector<std::string_view> sides;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    const std::string field = fmt::format("crews[{}]", i);
    check_crew(checks, file, file.crews[i], field);
    sides.emplace_back(file.crews[i].side);
    if (!checks.passed(field)) continue;
    for (const FiguresSetup& row : file.crews[i].figures) figures += row.count;
  }
  checks.at_most("crews", figures, most_figures_in_a_scenario, "figures");
  for (std::size_t i = 0; i < file.carts.size(); ++i) {
    checks.known(fmt::format("carts[{}]", i), "thing", file.carts[i], names_of(file.things));
  }
  check_sides_have(checks, file, "crew", sides);
  return checks.result();
}

/// T31. A crew's last figure is replaced, since a crew cannot be empty.
void leave_out_the_dead(ScenarioFile& file) {
  for (CrewSetup& crew : file.crews) {
    const auto is_gone = [&](const FiguresSetup& row) { return row.leader && is_dead(file, {*row.leader, crew.side}); };
    if (!crew.figures.empty() && std::ranges::all_of(crew.figures, is_gone)) {
      auto& leader = crew.figures.front().leader;
      leader = successor_to(file, {leader.value(), crew.side}).name;
    }
    std::erase_if(crew.figures, is_gone);
  }
}

void list_forces(ScenarioFile& file) {
  Lineup& lineup = file.lineup;
  for (std::size_t i = 0; i < file.vessels.size(); ++i) {
    lineup.add("vessels", i, file.vessels[i].name, file.vessels[i]).vessel = VesselId{i};
  }
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    const CrewSetup& crew = file.crews[i];
    Force& force = lineup.add("crews", i, crew.name, crew);
    force.group = GroupId{i};
    force.aboard = lineup.vessel_named(crew.vessel);
    for (const FiguresSetup& row : crew.figures) {
      if (!row.leader) continue;
      lineup.figures.push_back(*row.leader);
      lineup.cast.push_back({*row.leader, crew.side});
    }
  }
  lineup.add_weapons(file.tables.weapons);
  lineup.add_weapons(file.tables.guns);
  complete_lineup(file);
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  ScenarioFile file;
  Inspection inspection;
  inspection.read(document, file);
  leave_out_the_dead(file);
  list_forces(file);
  inspection.add(check(file));
  inspection.add(check(file.tables));
  inspection.add(check_forces(file));
  if (inspection.passed()) return file;
  const bool all_checked = file.vessels.size() <= most_vessels && file.crews.size() <= most_crews;
  if (all_checked && inspection.is_sound("tables.vessels") && inspection.salvage(file, most_sides)) {
    inspection.salvage("vessels", file.vessels);
    inspection.salvage("crews", file.crews);
    file.lineup = {};
    list_forces(file);
    inspection.add(set_out(file));
  }
  return inspection.refusal();
}

}  // namespace grapeshot::riverbluff
