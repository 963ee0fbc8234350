#pragma once

#include "games/riverbluff/resolve/melee.hpp"
#include "rules/table_events.hpp"

// R10-R23: moving, firing and fighting.
namespace grapeshot::riverbluff {

GRAPESHOT_ENUM(Going, move, charge, board, land, swim)

struct Moved {
  Clause clause;
  SideId side;
  FigureIds figures;
  Going going = Going::move;
  std::string vessel;  ///< The one that they board.
  Length length;
  bool halved = false;
  Movement moves;
};
GRAPESHOT_FIELDS(Moved, side, figures, going, vessel, length, halved, moves)

struct OpensFire {
  static constexpr Clause clause = "R14";
  SideId side;
  std::string vessel, target;
  int guns = 0;
  std::string elevation;  ///< Empty against figures.
};
GRAPESHOT_FIELDS(OpensFire, side, vessel, target, guns, elevation)

struct ShotFired {
  Clause clause;
  SideId side;
  std::string weapon;
  Length range;
  int needs = 0;
  Faces faces;
  int hits = 0;
  ShotCue flight;
  void show(Cues& cues) const { cues = {flight, DiceCue{side, faces, needs}}; }
};
GRAPESHOT_FIELDS(ShotFired, side, weapon, range, needs, faces, hits)

/// What was lost, which is less than was rolled if something ran out.
struct Damaged {
  Clause clause;
  SideId side;
  std::string vessel;
  Faces faces;
  int crew = 0, half_sails = 0, hull = 0, guns = 0;
  int hull_left = 0;
  bool harmless = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(Damaged, side, vessel, faces, crew, half_sails, hull, guns, hull_left, harmless)

struct Killed {
  Clause clause;
  SideId side;
  FigureIds figures;
  std::string who;
  void show(Cues& cues) const { show_exits(cues, figures, true); }
};
GRAPESHOT_FIELDS(Killed, side, figures, who)

struct Fought {
  static constexpr Clause clause = "R21";
  FigureIds many;
  FigureId one;
  std::string who;
  SideId many_side, one_side;
  Faces many_faces, one_faces;
  int many_score = 0, one_score = 0;
  Loser loser = Loser::none;
  void show(Cues& cues) const {
    ClashCue clash{many};
    clash.figures.push_back(one);
    cues = {clash, DiceCue{many_side, many_faces}, DiceCue{one_side, one_faces}};
  }
};
GRAPESHOT_FIELDS(Fought, many, one, who, many_side, one_side, many_faces, one_faces, many_score, one_score, loser)

struct Parried {
  static constexpr Clause clause = "R23";
  SideId side;
  FigureId figure;
  int needs = 0, face = 0;
  bool holds = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, needs}); }
};
GRAPESHOT_FIELDS(Parried, side, figure, needs, face, holds)

}  // namespace grapeshot::riverbluff
