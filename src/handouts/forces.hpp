#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "protocol/scene.hpp"

// A scene's figures and vessels, sorted into rosters.
namespace grapeshot::handouts {

/// Where a game's scenario says more about what is in its scenes. Any of these may be empty.
struct ForceKeys {
  std::string groups;   ///< The list with an entry for each group.
  std::string rows;     ///< The list in such an entry whose rows each `count` so many figures.
  std::string vessels;  ///< The list with an entry for each vessel.
};
GRAPESHOT_FIELDS(ForceKeys, groups, rows, vessels)

/// Figures of one group that differ in nothing but their numbers.
struct Troop {
  std::string name;
  FigureLook figure;  ///< The first of these figures, which stands for them all.
  std::vector<std::string> numbers;
  int count = 1;
  Value row;
};
GRAPESHOT_FIELDS(Troop, name, figure, numbers, count, row)

struct Group {
  int number = 0;  ///< Its number on the map, or 0 if it is not shown there.
  std::string name;
  Point at;
  std::string place;  ///< `at` in words, or where it deploys, or that it is a reserve.
  std::string aboard;
  std::vector<Troop> troops;
  Value entry;  ///< Its entry in the scenario, without the rows, some of which may be hidden.
};
GRAPESHOT_FIELDS(Group, number, name, at, place, aboard, troops, entry)

/// Guns of one kind that point the same way.
struct Battery {
  GunLook gun;  ///< The first of these guns, which stands for them all.
  std::string bearing;
  int count = 0;
};
GRAPESHOT_FIELDS(Battery, gun, bearing, count)

/// A gun as it is drawn on a vessel's outline. Its sizes are in tenths of an inch of the table.
struct Barrel {
  Point at;
  int facing = 0;
  int tenths_long = 0, tenths_wide = 0;
};
GRAPESHOT_FIELDS(Barrel, at, facing, tenths_long, tenths_wide)

struct Ship {
  VesselLook vessel;
  std::string place;
  std::string heading;
  std::vector<Battery> batteries;
  std::vector<Barrel> barrels;
  std::string outline;  ///< The hull, as the points of an SVG polygon.
  std::string view;     ///< An SVG view box that holds the hull.
  Value entry;
};
GRAPESHOT_FIELDS(Ship, vessel, place, heading, batteries, barrels, outline, view, entry)

struct Force {
  std::string name;
  std::string colour;
  std::string emblem;
  std::string team;
  bool seated = false;
  int figures = 0;
  std::vector<std::string> aims;
  std::string allies, at_peace;
  std::vector<Group> groups;
  std::vector<Ship> ships;
};
GRAPESHOT_FIELDS(Force, name, colour, emblem, team, seated, figures, aims, allies, at_peace, groups, ships)

/// One for each of the board's sides and then of its others, and last one for vessels that belong to nobody. Only
/// what is in the scene is looked up in the document, so they hold no more secrets than the scene does.
std::vector<Force> forces_in(const Scene& scene, const Board& board, const Value& document, const ForceKeys& keys);

/// `Sepoy 3` is `Sepoy` and `3`.
std::pair<std::string, std::string> name_and_number(const std::string& name);

}  // namespace grapeshot::handouts
