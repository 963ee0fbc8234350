#pragma once

#include "games/treasure/tables.hpp"
#include "scenario/setup.hpp"

namespace grapeshot::treasure {

struct UnitSetup {
  static constexpr std::array required{"side", "profile"};

  std::string side;
  Troops profile = Troops::corsarios;
  std::optional<std::string> name;  ///< A plural. By default, its side's and its profile's.
  Points places;                    ///< One for each model. By default it is whole, at its side's starting place.
  int fatigue = 0;
  int reloads = 0;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(UnitSetup, side, profile, name, places, fatigue, reloads, deploy, reserve)

/// Its `things` with no `look` are the treasure markers. Only the first `options.players` of its sides play.
struct ScenarioFile : Setup {
  bool uncharted = false;  ///< Each game has new islands, markers and longboat in place of these.
  Options options;
  Tables tables = default_tables();
  std::optional<Pose> longboat;
  std::vector<UnitSetup> units;
};
GRAPESHOT_FIELDS_AFTER(Setup, ScenarioFile, uncharted, options, tables, longboat, units)

Result<ScenarioFile> read_scenario(const Value& document);

/// Fills in its `lineup` afresh.
void list_forces(ScenarioFile& file);

inline bool is_marker(const ThingSetup& thing) { return !thing.look && !thing.walks; }
std::string plain_name_of(const UnitSetup& unit);

}  // namespace grapeshot::treasure
