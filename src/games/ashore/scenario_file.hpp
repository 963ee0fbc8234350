#pragma once

#include "games/ashore/tables.hpp"
#include "scenario/setup.hpp"

namespace grapeshot::ashore {

struct CharacterSetup {
  static constexpr std::array required{"name"};

  std::string name;
  std::optional<Weapon> weapon;  ///< These two default to the captain's row in `tables.roles`.
  std::optional<bool> picked;
};
GRAPESHOT_FIELDS(CharacterSetup, name, weapon, picked)

struct DogsSetup {
  Role role = Role::sailor;
  int count = 1;
  std::optional<Weapon> weapon;  ///< These two default to the role's.
  std::optional<bool> picked;
  std::optional<Point> at;  ///< Where the first stands. By default they gather round their Character.
};
GRAPESHOT_FIELDS(DogsSetup, role, count, weapon, picked, at)

struct CrewSetup {
  static constexpr std::array required{"side", "character", "at"};

  std::string name;  ///< By default, after its Character.
  std::string side;
  Troops troops = Troops::pirates;
  CharacterSetup character;
  Point at;  ///< Where the Character stands.
  std::vector<DogsSetup> dogs;
  bool rolled = false;  ///< A26: its dogs are rolled up as the game begins.
  std::optional<std::string> deploy;
  std::optional<bool> reserve;
};
GRAPESHOT_FIELDS(CrewSetup, name, side, troops, character, at, dogs, rolled, deploy, reserve)

/// A side's crews are listed most senior first.
struct ScenarioFile : Setup {
  Options options;
  Tables tables = default_tables();
  std::vector<CrewSetup> crews;
};
GRAPESHOT_FIELDS_AFTER(Setup, ScenarioFile, options, tables, crews)

Result<ScenarioFile> read_scenario(const Value& document);

/// "Captain Redhand" is "Redhand".
std::string surname_of(const CrewSetup& crew);

}  // namespace grapeshot::ashore
