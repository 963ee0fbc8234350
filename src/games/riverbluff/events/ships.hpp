#pragma once

#include "rules/table_events.hpp"

// R2-R9, R12: the turn, and what vessels do.
namespace grapeshot::riverbluff {

struct InitiativeRolled {
  static constexpr Clause clause = "R2";
  SideIds sides;
  Faces faces;
  void show(Cues& cues) const {
    for (std::size_t i = 0; i < sides.size(); ++i) cues.emplace_back(DiceCue{sides[i], {faces[i]}});
  }
};
GRAPESHOT_FIELDS(InitiativeRolled, sides, faces)

struct InitiativeWon {
  static constexpr Clause clause = "R2";
  SideId side;
  SideIds others;
  void show(Cues& cues) const { cues.emplace_back(TurnCue{side}); }
};
GRAPESHOT_FIELDS(InitiativeWon, side, others)

GRAPESHOT_ENUM(Manoeuvre, sails, rows, turns, backs_off, lies_still)

struct Sailed {
  static constexpr Clause clause = "R5";
  SideId side;
  std::string vessel;
  Manoeuvre manoeuvre = Manoeuvre::sails;
  Length length;
  int turns = 0;
  bool collides = false;
  Pose end;
  std::vector<SailCue> courses;
  void show(Cues& cues) const { cues.assign(courses.begin(), courses.end()); }
};
GRAPESHOT_FIELDS(Sailed, side, vessel, manoeuvre, length, turns, collides, end)

struct PushedAside {
  static constexpr Clause clause = "R26";
  FigureIds figures;
  Movement moves;
};
GRAPESHOT_FIELDS(PushedAside, figures, moves)

GRAPESHOT_ENUM(LinesResult, friendly, succeeds, fails, no_room)

/// What a try at throwing lines and a try at cutting them have in common.
struct LinesTried {
  SideId side;
  std::string vessel;
  LinesResult result = LinesResult::friendly;
  Faces faces;
  int needs = 0;
  std::vector<SailCue> courses;

  bool works() const { return result == LinesResult::friendly || result == LinesResult::succeeds; }
  void show(Cues& cues) const {
    cues.assign(courses.begin(), courses.end());
    if (!faces.empty()) cues.emplace_back(DiceCue{side, faces, needs});
  }
};
GRAPESHOT_FIELDS(LinesTried, side, vessel, result, faces, needs)

struct Grappled : LinesTried {
  static constexpr Clause clause = "R7";
  std::string target;
};
GRAPESHOT_FIELDS_AFTER(LinesTried, Grappled, target)

struct Ungrappled : LinesTried {
  static constexpr Clause clause = "R8";
};
GRAPESHOT_FIELDS_AFTER(LinesTried, Ungrappled)

struct Slowed {
  static constexpr Clause clause = "R6";
  SideId side;
  std::string vessel;
  int sails = 0, of = 0;
  Length speed;
};
GRAPESHOT_FIELDS(Slowed, side, vessel, sails, of, speed)

struct Foundering {
  static constexpr Clause clause = "R9";
  static constexpr bool notable = true;
  SideId side;
  std::string vessel;
};
GRAPESHOT_FIELDS(Foundering, side, vessel)

struct Sank {
  static constexpr Clause clause = "R9";
  SideId side;
  std::string vessel;
  FigureIds swimmers;
  VesselId id;
  void show(Cues& cues) const { cues.emplace_back(SinkCue{id}); }
};
GRAPESHOT_FIELDS(Sank, side, vessel, swimmers)

struct Taken {
  static constexpr Clause clause = "R12";
  static constexpr bool notable = true;
  SideId side;
  std::string vessel;
};
GRAPESHOT_FIELDS(Taken, side, vessel)

}  // namespace grapeshot::riverbluff
