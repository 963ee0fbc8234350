#pragma once

#include "games/riverbluff/tables.hpp"
#include "scenario/setup.hpp"

namespace grapeshot::riverbluff {

/// A `broadside` is that many guns on each side.
GRAPESHOT_ENUM(Mount, broadside, port, starboard, bow, stern)

struct GunsSetup {
  static constexpr std::array required{"kind"};

  GunKind kind = GunKind::light;
  int count = 1;
  std::optional<Mount> mount;  ///< By default a broadside, or for a boat or battery the bow.
};
GRAPESHOT_FIELDS(GunsSetup, kind, count, mount)

struct VesselSetup {
  static constexpr std::array required{"name", "side", "kind", "at"};

  std::string name;
  std::string side;
  VesselKind kind = VesselKind::medium;
  Point at;
  int heading = 0;
  std::vector<GunsSetup> guns;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(VesselSetup, name, side, kind, at, heading, guns, deploy, reserve)

struct FiguresSetup {
  int count = 1;
  std::vector<Weapon> weapons;
  std::optional<std::string> leader;  ///< His name.
};
GRAPESHOT_FIELDS(FiguresSetup, count, weapons, leader)

struct CrewSetup {
  static constexpr std::array required{"name", "side", "figures"};

  std::string name;
  std::string side;
  Troops troops = Troops::pirates;
  bool mounted = false;
  std::optional<std::string> vessel;  ///< The deck that it stands on, or the battery that it serves.
  std::optional<Point> at;            ///< In place of `vessel`.
  std::vector<FiguresSetup> figures;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(CrewSetup, name, side, troops, mounted, vessel, at, figures, deploy, reserve)

struct ScenarioFile : Setup {
  Options options;
  Tables tables = default_tables();
  std::vector<VesselSetup> vessels;
  std::vector<CrewSetup> crews;
  std::vector<std::string> carts;  ///< Those of the things that are pushed.
};
GRAPESHOT_FIELDS_AFTER(Setup, ScenarioFile, options, tables, vessels, crews, carts)

Result<ScenarioFile> read_scenario(const Value& document);

}  // namespace grapeshot::riverbluff
