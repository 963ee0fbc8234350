#include "games/ashore/scenario_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/setting_out.hpp"
#include "rules/limits.hpp"
#include "scenario/characters.hpp"
#include "scenario/inspection.hpp"

namespace grapeshot::ashore {
namespace {

constexpr int most_crews = 100;
constexpr int most_dogs_in_a_crew = 60;

Result<> check_crews(const ScenarioFile& file) {
  Checks checks;
  checks.at_most("crews", std::ssize(file.crews), most_crews);
  if (!checks.passed()) return checks.result();
  std::int64_t figures = 0;
  std::vector<std::string_view> sides;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    const CrewSetup& crew = file.crews[i];
    const std::string field = fmt::format("crews[{}]", i);
    sides.emplace_back(crew.side);
    checks.known(field + ".side", "side", crew.side, names_of(file.sides));
    checks.that(!crew.character.name.empty(), field + ".character.name", "a name cannot be empty");
    checks.that(!crew.rolled || crew.dogs.empty(), field + ".dogs", "a rolled crew lists no dogs; remove them");
    std::int64_t dogs = 0;
    for (std::size_t row = 0; row < crew.dogs.size(); ++row) {
      checks.between(fmt::format("{}.dogs[{}].count", field, row), crew.dogs[row].count, 1, most_dogs_in_a_crew);
      dogs += crew.dogs[row].count;
    }
    checks.that(dogs <= most_dogs_in_a_crew || !checks.passed(field + ".dogs"), field + ".dogs",
                fmt::format("a crew can have {} dogs at most; split it in two", most_dogs_in_a_crew));
    if (checks.passed(field)) figures += dogs + 1;
  }
  checks.at_most("crews", figures, most_figures_in_a_scenario, "figures");
  check_sides_have(checks, file, "crew", sides);
  return checks.result();
}

/// T31, A24: a crew needs a Character, so one of its dogs takes over, and a picked fighter if it has one.
void replace_the_dead(ScenarioFile& file) {
  const auto is_picked = [&](const DogsSetup& row) { return row.picked.value_or(file.tables.roles[row.role].picked); };
  for (CrewSetup& crew : file.crews) {
    const CastMember character{crew.character.name, crew.side};
    if (!is_dead(file, character)) continue;
    const Successor successor = successor_to(file, character);
    crew.character = {successor.name};
    for (int i = 0; i < successor.in_line && !crew.dogs.empty(); ++i) {
      auto heir = std::ranges::find_if(crew.dogs, is_picked);
      if (heir == crew.dogs.end()) heir = crew.dogs.begin();
      if (--heir->count == 0) crew.dogs.erase(heir);
    }
  }
}

void list_forces(ScenarioFile& file) {
  Lineup& lineup = file.lineup;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    lineup.add("crews", i, file.crews[i].name, file.crews[i]).group = GroupId{i};
    lineup.figures.push_back(file.crews[i].character.name);
    lineup.cast.push_back({file.crews[i].character.name, file.crews[i].side});
  }
  lineup.add_weapons(file.tables.weapons);
  complete_lineup(file);
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  ScenarioFile file;
  Inspection inspection;
  inspection.read(document, file);
  for (CrewSetup& crew : file.crews) {
    if (crew.name.empty()) crew.name = surname_of(crew) + "’s crew";
  }
  replace_the_dead(file);
  list_forces(file);
  inspection.add(check(file));
  inspection.add(check(file.tables));
  inspection.add(check_crews(file));
  if (inspection.passed()) return file;
  if (inspection.salvage(file, enum_values<Colour>.size())) {
    inspection.salvage("crews", file.crews);
    inspection.add(set_out(file, Terrain{file.table}));
  }
  return inspection.refusal();
}

std::string surname_of(const CrewSetup& crew) { return std::string{split(crew.character.name, ' ').back()}; }

}  // namespace grapeshot::ashore
