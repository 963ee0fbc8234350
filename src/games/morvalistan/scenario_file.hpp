#pragma once

#include "base/own_rows.hpp"
#include "games/morvalistan/roster.hpp"
#include "scenario/setup.hpp"

// Morvalistan's part of a scenario file. docs/scenarios/morvalistan.md describes it.
namespace grapeshot::morvalistan {

/// The country's own people flee from the other two.
GRAPESHOT_ENUM(People, foreign, european, local)

struct FactionSetup {
  static constexpr std::array required{"side"};

  std::string side;
  People people = People::foreign;
  std::optional<std::string> briefing;  ///< Another place for its side's. Reading moves it there.
};
GRAPESHOT_FIELDS(FactionSetup, side, people, briefing)

/// Rows that are set out and selected together.
struct ForceSetup {
  static constexpr std::array required{"name", "rows"};

  std::string name;
  std::optional<std::string> side;     ///< It holds any captives and livestock among them, and they count as its own.
  std::optional<std::string> held_by;  ///< In place of `side`, for those that are not on its roster.
  std::optional<Point> at;
  std::optional<std::string> vessel;  ///< In place of `at`.
  std::optional<Point> home;          ///< C32: where its herder drives it.
  std::vector<Row> rows;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(ForceSetup, name, side, held_by, at, vessel, home, rows, deploy, reserve)

struct VesselSetup {
  static constexpr std::array required{"name", "side", "kind", "at"};

  std::string name;
  std::string side;
  VesselKind kind = VesselKind::steamer;
  Point at;
  int heading = 0;
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(VesselSetup, name, side, kind, at, heading, deploy, reserve)

GRAPESHOT_OPEN_ENUM(ItemKind, wood, furniture, artefact, treasure, idol, jewel, nordenfelt, gatling, rml, ml)

constexpr bool names_rows_of(const ItemKind* /*enum*/, std::string_view type) {
  return type == type_name_of<MachineGun> || type == type_name_of<PackGun>;
}

inline std::vector<ItemKind> item_kinds(const Tables& tables) { return values_with<ItemKind>(own_rows_of(tables)); }

constexpr bool is_gun(ItemKind kind) { return kind >= ItemKind::nordenfelt; }

struct ItemSetup {
  static constexpr std::array required{"kind"};

  ItemKind kind = ItemKind::furniture;
  std::string name;  ///< By default, its kind's.
  std::optional<Point> at;
  std::optional<std::string> vessel;  ///< In place of `at`.
  std::optional<std::string> owner;   ///< It is no prize for this side.
};
GRAPESHOT_FIELDS(ItemSetup, kind, name, at, vessel, owner)

// C22
struct SacrificeSetup {
  static constexpr std::array required{"priest", "victim", "area"};

  std::string priest;
  std::string victim;
  std::string area;
  int from_turn = 8;
  int turns = 3;
};
GRAPESHOT_FIELDS(SacrificeSetup, priest, victim, area, from_turn, turns)

// C35
GRAPESHOT_ENUM(AimKind, free, protect, defeat, leave_none_alive, bring_out, take, put_aboard, keep_unspoiled,
               return_alive, keep_peace, sacrifice, stay_unseen)

/// Its subjects are all that `roles`, `names`, `sides`, `europeans`, `items` and `buildings` pick out, less those that
/// began outside its `areas`, if it has any.
struct AimSetup {
  static constexpr std::array required{"side", "kind", "label", "points"};

  std::string side;
  AimKind kind = AimKind::defeat;
  std::string label;
  int points = 0;
  std::vector<Role> roles;
  std::vector<std::string> names;
  std::vector<std::string> sides;  ///< Their fighters; for keep_peace, themselves.
  bool europeans = false;
  std::vector<ItemKind> items;
  bool buildings = false;
  std::vector<std::string> areas;
  /// free: only those count whom one of these sides has held captive at some time.
  std::vector<std::string> taken_by;
  int needed = 5;                      ///< take, put_aboard: how many earn it in full.
  int late_points = 0;                 ///< sacrifice: after the earliest turn that it could end.
  std::optional<std::string> watcher;  ///< stay_unseen: the figure who must not see them.
};
GRAPESHOT_FIELDS(AimSetup, side, kind, label, points, roles, names, sides, europeans, items, buildings, areas, taken_by,
                 needed, late_points, watcher)

using SideGroups = std::vector<std::vector<std::string>>;

struct ScenarioFile : Setup {
  Options options;
  Tables tables = default_tables();
  std::vector<FactionSetup> factions;
  SideGroups allies;  ///< C5. Sides that share no list are at war.
  SideGroups at_peace;
  std::vector<std::string> mud_brick;  ///< The names of buildings. The others are huts.
  std::vector<VesselSetup> vessels;
  std::vector<ForceSetup> forces;
  std::vector<ItemSetup> items;
  std::optional<SacrificeSetup> sacrifice;
  std::vector<AimSetup> aims;
};
GRAPESHOT_FIELDS_AFTER(Setup, ScenarioFile, options, tables, factions, allies, at_peace, mud_brick, vessels, forces,
                       items, sacrifice, aims)

Result<ScenarioFile> read_scenario(const Value& document);

}  // namespace grapeshot::morvalistan
