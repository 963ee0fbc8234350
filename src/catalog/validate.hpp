#pragma once

#include <string_view>
#include <vector>

#include "base/value.hpp"
#include "table/point.hpp"

namespace grapeshot {

/// One thing that is wrong with a scenario. Its `field` is a path into the document, such as `crews[1].at`.
struct ScenarioProblem : Problem {
  std::optional<Point> at;  ///< Where it is on the table, if it is anywhere.
  bool stops_play = true;   ///< An objective that nobody can reach does not.
};
GRAPESHOT_FIELDS_AFTER(Problem, ScenarioProblem, at, stops_play)

using ScenarioProblems = std::vector<ScenarioProblem>;

/// All of them, up to `most_problems`. It takes any document at all.
ScenarioProblems problems_of_scenario(const Value& document);
/// The same, with those of the TOML itself, in the order of their lines.
ScenarioProblems problems_of_scenario_text(std::string_view toml);

}  // namespace grapeshot
