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
  FigureLook figure;  ///< The first of them.
  std::vector<std::string> numbers;
  Value row;
};
GRAPESHOT_FIELDS(Troop, name, figure, numbers, row)

struct Group {
  int number = 0;  ///< On the map, or 0 for one that is not there.
  std::string name;
  Point at;
  std::string aboard;
  std::vector<Troop> troops;
  Value entry;  ///< Without its rows, some of which may be hidden.
};
GRAPESHOT_FIELDS(Group, number, name, at, aboard, troops, entry)

/// Guns of one kind that point the same way.
struct Battery {
  GunLook gun;  ///< The first of them.
  std::string bearing;
  int count = 0;
};
GRAPESHOT_FIELDS(Battery, gun, bearing, count)

struct Ship {
  VesselLook vessel;
  std::string heading;
  std::vector<Battery> batteries;
  std::string outline;  ///< As the points of an SVG polygon,
  std::string view;     ///< and a view box that holds it.
  Value entry;
};
GRAPESHOT_FIELDS(Ship, vessel, heading, batteries, outline, view, entry)

struct Force {
  std::string name;
  std::string colour;
  std::string emblem;
  bool seated = false;
  int figures = 0;
  std::vector<std::string> aims;
  std::string allies, at_peace;
  std::vector<Group> groups;
  std::vector<Ship> ships;
};
GRAPESHOT_FIELDS(Force, name, colour, emblem, seated, figures, aims, allies, at_peace, groups, ships)

/// One for each of the board's sides and then of its others, and last one for vessels that belong to nobody. Only
/// what is in the scene is looked up in the document, so they hold no more secrets than the scene does.
std::vector<Force> forces_in(const Scene& scene, const Board& board, const Value& document, const ForceKeys& keys);

}  // namespace grapeshot::handouts
