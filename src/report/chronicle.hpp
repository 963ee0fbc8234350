#pragma once

#include <map>

#include "saves/recording.hpp"

// A game round by round, as its cues and scenes show it. A recording may be anybody's file, so no id in it is trusted
// to be an index.
namespace grapeshot::report {

/// Where something happened. At a real table nobody knows.
struct Whereabouts {
  std::optional<Point> at;
  std::string aboard;  ///< A vessel's name.
};

struct Attacker {
  SideId side;
  std::optional<GroupId> group;
  std::optional<FigureId> figure;  ///< If one figure did it alone.
  std::string gun;                 ///< The name of the gun that did it, or of its vessel.
};

enum class Means : std::uint8_t { shot, gun, melee };

struct Casualty {
  FigureLook figure;
  Whereabouts where;
  std::optional<Attacker> by;
  Means means = Means::shot;
  std::size_t line = 0;  ///< Of the log.
};

struct Move {
  SideId side;
  GroupId group;
  Point from, to;
};

struct Voyage {
  std::optional<SideId> side;
  Points course;
};

/// A line of the log that everybody saw.
struct Incident {
  const Event* event = nullptr;
  Whereabouts where;
  std::size_t line = 0;
};

struct Round {
  int number = 0;  ///< 0 for the setting out.
  Scene scene;     ///< At its end.
  Layout table;    ///< With the changes that events had made by then.
  std::vector<Casualty> fallen;
  std::map<FigureId, Move> moves;  ///< But for those that began and ended aboard.
  std::map<VesselId, Voyage> voyages;
  std::vector<Move> shots;
  Points clashes;
  std::vector<Incident> incidents;
};

struct Chronicle {
  Board board;
  bool real_table = false;
  std::vector<Round> rounds;  ///< The setting out, and then each round that was begun.
  /// All that were ever seen, as they first appeared.
  std::map<FigureId, FigureLook> figures;
  std::map<GroupId, GroupLook> groups;
  std::map<VesselId, VesselLook> vessels;

  /// Null for an unknown side.
  const SideLook* side(SideId id) const;
};

/// It points into the recording, which must outlive it.
Result<Chronicle> read_chronicle(const Recording& recording);

}  // namespace grapeshot::report
