#pragma once

#include "games/muskets/state.hpp"
#include "scenario/setup.hpp"

namespace grapeshot::muskets {

struct FigureSetup {
  static constexpr std::array required{"name"};

  std::string name;  ///< Figures that share a name are numbered.
  int count = 1;
  Weapon weapon = Weapon::musket;
  bool leader = false;
  bool armoured = false;
  bool mounted = false;
  std::optional<Point> at;  ///< Where the first stands. By default they gather at their squad's place.
};
GRAPESHOT_FIELDS(FigureSetup, name, count, weapon, leader, armoured, mounted, at)

/// Figures that are set out and selected together. No rule reads it.
struct SquadSetup {
  static constexpr std::array required{"name", "side", "figures"};

  std::string name;
  std::string side;
  std::optional<Point> at;
  std::optional<std::string> boat;  ///< In place of `at`.
  std::vector<FigureSetup> figures;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(SquadSetup, name, side, at, boat, figures, deploy, reserve)

struct BoatSetup {
  static constexpr std::array required{"name", "side", "at"};

  std::string name;
  std::string side;
  Point at;
  int heading = 0;
  bool canoe = false;  ///< Only how it is drawn.
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(BoatSetup, name, side, at, heading, canoe, deploy, reserve)

struct ScenarioFile : Setup {
  Options options;
  Tables tables = default_tables();
  std::vector<BoatSetup> boats;
  std::vector<SquadSetup> squads;
};
GRAPESHOT_FIELDS_AFTER(Setup, ScenarioFile, options, tables, boats, squads)

/// setting_out.cpp. The first state.
Result<State> set_out(const ScenarioFile& file, const Terrain& terrain);

Result<ScenarioFile> read_scenario(const Value& document);

/// In the order that the squads list them, which is that of their ids.
std::vector<std::string> figure_names(const ScenarioFile& file);

}  // namespace grapeshot::muskets
