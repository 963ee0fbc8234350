#pragma once

#include "games/riverbluff/resolve/rolls.hpp"
#include "rules/table_events.hpp"

// What happens in a game. data/riverbluff/wording.toml has the words.
namespace grapeshot::riverbluff {

// R2-R9, R12: the turn, and what vessels do.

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
  Length range;
};
GRAPESHOT_FIELDS_AFTER(LinesTried, Grappled, target, range)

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

// R10-R23: moving, firing and fighting.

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
  FigureId first;  ///< A large party is named by him and the number of the `others`.
  int others = 0;
};
GRAPESHOT_FIELDS(Moved, side, figures, going, vessel, length, halved, moves, first, others)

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
  FigureId firer;
  std::string_view weapon;  ///< A `Weapon` or a `GunKind`.
  Mark mark = Mark::in_the_open;
  std::string_view vessel;  ///< If the mark is a ship or a boat.
  FigureId target;          ///< If it is not.
  Length range;
  int needs = 0;
  Modifiers<Reason> modifiers;
  Faces faces;
  int hits = 0;
  int spare = 0;  ///< Hits that had nobody to fall on.
  ShotCue flight;
  void show(Cues& cues) const { cues = {flight, DiceCue{side, faces, needs}}; }
};
GRAPESHOT_FIELDS(ShotFired, side, firer, weapon, mark, vessel, target, range, needs, modifiers, faces, hits, spare)

/// What was lost, which is less than was rolled if something ran out.
struct Damaged {
  Clause clause;
  SideId side;
  std::string vessel;
  Faces faces;
  int crew = 0, half_sails = 0, hull = 0, guns = 0;
  int hull_left = 0;
  bool no_crew = false, no_sails = false, no_hull = false, no_guns = false;  ///< What ran out.
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(Damaged, side, vessel, faces, crew, half_sails, hull, guns, hull_left, no_crew, no_sails, no_hull,
                 no_guns)

struct Killed {
  Clause clause;
  SideId side;
  FigureIds figures;
  void show(Cues& cues) const { show_exits(cues, figures, true); }
};
GRAPESHOT_FIELDS(Killed, side, figures)

struct Fought {
  static constexpr Clause clause = "R21";
  FigureIds many;
  FigureId one;
  SideId many_side, one_side;
  Faces many_faces, one_faces;
  int many_score = 0, one_score = 0, worst_score = 0;
  FigureId best, worst;  ///< Of the `many`.
  Modifiers<Reason> best_modifiers, worst_modifiers, one_modifiers;
  Loser loser = Loser::none;
  void show(Cues& cues) const {
    ClashCue clash{many};
    clash.figures.push_back(one);
    cues = {clash, DiceCue{many_side, many_faces}, DiceCue{one_side, one_faces}};
  }
};
GRAPESHOT_FIELDS(Fought, many, one, many_side, one_side, many_faces, one_faces, many_score, one_score, worst_score,
                 best, worst, best_modifiers, worst_modifiers, one_modifiers, loser)

struct Parried {
  static constexpr Clause clause = "R23";
  SideId side;
  FigureId figure;
  int needs = 0, face = 0;
  bool holds = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, needs}); }
};
GRAPESHOT_FIELDS(Parried, side, figure, needs, face, holds)

// R31: striking the colours.

struct ColoursTested {
  static constexpr Clause clause = "R31";
  SideId side;
  std::string_view vessel;
  int hands = 0, boarders = 0;
  int needs = 0;
  Modifiers<Reason> modifiers;
  int face = 0;
  bool holds = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, needs}); }
};
GRAPESHOT_FIELDS(ColoursTested, side, vessel, hands, boarders, needs, modifiers, face, holds)

struct Struck {
  static constexpr Clause clause = "R31";
  static constexpr bool notable = true;
  SideId side;  ///< The boarders'.
  std::string_view vessel;
  FigureIds prisoners;
  void show(Cues& cues) const { show_exits(cues, prisoners, false); }
};
GRAPESHOT_FIELDS(Struck, side, vessel, prisoners)

}  // namespace grapeshot::riverbluff
