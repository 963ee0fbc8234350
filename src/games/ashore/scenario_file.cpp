#include "games/ashore/scenario_file.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "rules/checks.hpp"

namespace grapeshot::ashore {
namespace {

constexpr int most_crews = 100;
constexpr int most_dogs_in_a_crew = 60;
constexpr int most_figures = 5000;

Result<> check_crews(const ScenarioFile& file) {
  Checks checks;
  checks.that(file.crews.size() <= most_crews, "crews", fmt::format("there can be {} at most", most_crews));
  std::int64_t figures = 0;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    const CrewSetup& crew = file.crews[i];
    const std::string field = fmt::format("crews[{}]", i);
    checks.known(field + ".side", "side", crew.side, names_of(file.sides));
    checks.that(!crew.character.name.empty(), field + ".character.name", "a name cannot be empty");
    checks.that(!crew.rolled || crew.dogs.empty(), field + ".dogs", "a rolled crew lists no dogs; remove them");
    std::int64_t dogs = 0;
    for (std::size_t row = 0; row < crew.dogs.size(); ++row) {
      checks.between(fmt::format("{}.dogs[{}].count", field, row), crew.dogs[row].count, 1, most_dogs_in_a_crew);
      dogs += crew.dogs[row].count;
    }
    checks.that(dogs <= most_dogs_in_a_crew, field + ".dogs",
                fmt::format("a crew can have {} dogs at most; split it in two", most_dogs_in_a_crew));
    figures += dogs + 1;
  }
  checks.that(figures <= most_figures, "crews", fmt::format("there can be {} figures at most", most_figures));
  for (std::size_t i = 0; i < file.sides.size(); ++i) {
    checks.that(std::ranges::count(file.crews, file.sides[i].name, &CrewSetup::side) > 0, fmt::format("sides[{}]", i),
                fmt::format(R"(no crew has side = "{}"; add one)", file.sides[i].name));
  }
  return checks.result();
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  auto file = from_value<ScenarioFile>(document);
  if (!file) return file;
  ForceNames forces;
  for (CrewSetup& crew : file->crews) {
    if (crew.name.empty()) crew.name = surname_of(crew) + "’s crew";
    forces.figures.push_back(crew.character.name);
  }
  const auto checked =
      check(*file, forces).and_then([&] { return check(file->tables); }).and_then([&] { return check_crews(*file); });
  if (!checked) return refuse(checked.error());
  return file;
}

std::string surname_of(const CrewSetup& crew) { return std::string{split(crew.character.name, ' ').back()}; }

}  // namespace grapeshot::ashore
