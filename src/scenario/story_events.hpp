#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/table_events.hpp"

// What the scenario language reports to the log. The words are in data/wording.toml.
namespace grapeshot {

struct Deployed {
  static constexpr Clause clause = "T24";
  SideId side;
  std::string force;
  std::string area;
  Movement moves;
  std::optional<SailCue> voyage;

  void show(Cues& cues) const {
    if (voyage) cues.emplace_back(*voyage);
  }
};
GRAPESHOT_FIELDS(Deployed, side, force, area, moves)

struct ReserveArrived {
  static constexpr Clause clause = "T25";
  static constexpr bool notable = true;
  std::optional<SideId> side;
  std::string force;
  std::vector<Arrival> figures;
};
GRAPESHOT_FIELDS(ReserveArrived, side, force, figures)

struct NoRoomToArrive {
  static constexpr Clause clause = "T25";
  std::optional<SideId> side;
  std::string force;
};
GRAPESHOT_FIELDS(NoRoomToArrive, side, force)

/// All that the other sides learn when a thing meets a secret objective.
struct TakenAway {
  static constexpr Clause clause = "T15";
  static constexpr bool notable = true;
  SideId side;
  std::string thing;
};
GRAPESHOT_FIELDS(TakenAway, side, thing)

struct AimPaid {
  static constexpr Clause clause = "T10";
  SideId side;
  std::string label;
  int points = 0;
};
GRAPESHOT_FIELDS(AimPaid, side, label, points)

struct Exited {
  static constexpr Clause clause = "T27";
  SideId side;
  FigureIds figures;

  void show(Cues& cues) const { show_exits(cues, figures, false); }
};
GRAPESHOT_FIELDS(Exited, side, figures)

/// The die of an event that is known.
struct EventRolled {
  static constexpr Clause clause = "T28";
  std::string event;
  int needs = 0;
  int face = 0;
  bool happens = false;

  void show(Cues& cues) const { cues.emplace_back(DiceCue{{}, {face}, needs}); }
};
GRAPESHOT_FIELDS(EventRolled, event, needs, face, happens)

struct EventHappened {
  static constexpr Clause clause = "T28";
  std::string event;
};
GRAPESHOT_FIELDS(EventHappened, event)

struct Announced {
  static constexpr Clause clause = "T28";
  static constexpr bool notable = true;
  std::string text;
};
GRAPESHOT_FIELDS(Announced, text)

struct LessonStep {
  static constexpr Clause clause = "T28";
  std::string title;
  std::string text;
  int number = 0;
  int steps = 0;
  Points outline;  ///< Of the ground that it points out, if any.
  std::vector<std::string> teaches;
};
GRAPESHOT_FIELDS(LessonStep, title, text, number, steps, outline, teaches)

struct PointsGiven {
  static constexpr Clause clause = "T28";
  SideId side;
  int points = 0;
  bool gained = true;
};
GRAPESHOT_FIELDS(PointsGiven, side, points, gained)

struct TerrainChanged {
  static constexpr Clause clause = "T28";
  static constexpr bool notable = true;
  std::string feature;
  TerrainKind becomes = TerrainKind::open;
};
GRAPESHOT_FIELDS(TerrainChanged, feature, becomes)

struct MadeWay {
  static constexpr Clause clause = "T28";
  FigureIds figures;
  Movement moves;
};
GRAPESHOT_FIELDS(MadeWay, figures, moves)

struct Refloated {
  static constexpr Clause clause = "T28";
  std::string vessel;
  SailCue voyage;

  void show(Cues& cues) const { cues.emplace_back(voyage); }
};
GRAPESHOT_FIELDS(Refloated, vessel)

struct HitsFall {
  static constexpr Clause clause = "T28";
  std::string weapon;
  FigureIds figures;
  Cues bursts;

  void show(Cues& cues) const { cues = bursts; }
};
GRAPESHOT_FIELDS(HitsFall, weapon, figures)

struct ThingPlaced {
  static constexpr Clause clause = "T28";
  std::string thing;
  Point at;
};
GRAPESHOT_FIELDS(ThingPlaced, thing, at)

struct StuntTried {
  static constexpr Clause clause = "T29";
  static constexpr bool notable = true;
  SideId side;
  FigureId figure;
  std::string stunt;
  int needs = 0;  ///< 0 if no die is thrown.
  int face = 0;
  bool succeeds = true;

  void show(Cues& cues) const {
    if (needs > 0) cues.emplace_back(DiceCue{side, {face}, needs});
  }
};
GRAPESHOT_FIELDS(StuntTried, side, figure, stunt, needs, face, succeeds)

struct BonusGiven {
  static constexpr Clause clause = "T29";
  SideId side;
  FigureId figure;
  int amount = 0;
};
GRAPESHOT_FIELDS(BonusGiven, side, figure, amount)

struct Leapt {
  static constexpr Clause clause = "T29";
  SideId side;
  FigureId figure;
  Length length;
  Movement moves;
};
GRAPESHOT_FIELDS(Leapt, side, figure, length, moves)

}  // namespace grapeshot
