#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "table/point.hpp"

namespace grapeshot {

/// Where a vessel lies: its centre, and its heading in degrees clockwise from the table's x axis.
struct Pose {
  Point at;
  int heading = 0;
};
GRAPESHOT_FIELDS(Pose, at, heading)

/// A battery is guns on land: it has no hull to draw, and never moves.
GRAPESHOT_ENUM(VesselShape, ship, rowboat, canoe, battery, steamer, dhow)

struct GunLook {
  std::string name;
  Point at;        ///< From the vessel's centre: x toward the bow, y to starboard.
  int facing = 0;  ///< In degrees clockwise from the bow.
  int size = 1;    ///< From 1 to 3.
  bool lost = false;
  bool ready = true;
};
GRAPESHOT_FIELDS(GunLook, name, at, facing, size, lost, ready)

GRAPESHOT_ENUM(SailLook, whole, torn, gone)

/// Those aboard are among the scene's figures, at their places on the table.
struct VesselLook {
  VesselId id;
  std::optional<SideId> side;
  std::string name;
  VesselShape shape = VesselShape::ship;
  Pose pose;
  Length length, beam;
  Points outline;  ///< From the vessel's centre, like a gun's `at`.
  int hull = 0;
  int full_hull = 0;  ///< 0 where a game keeps no hull points.
  std::vector<SailLook> sails;
  std::vector<GunLook> guns;
  bool sinking = false;
  std::vector<std::string> notes;
};
GRAPESHOT_FIELDS(VesselLook, id, side, name, shape, pose, length, beam, outline, hull, full_hull, sails, guns, sinking,
                 notes)

/// Where a vessel sank.
struct WreckLook {
  std::string name;
  Pose pose;
  Length length, beam;
};
GRAPESHOT_FIELDS(WreckLook, name, pose, length, beam)

}  // namespace grapeshot
