#pragma once

#include "games/ashore/state.hpp"
#include "rules/table_events.hpp"

// A1-A7, A26: the deck and moving.
namespace grapeshot::ashore {

struct CardTurned {
  static constexpr Clause clause = "A1";
  SideId side;
  CrewId crew;
  std::string_view title;
  void show(Cues& cues) const { cues.emplace_back(CardCue{{std::string{title}, side}}); }
};
GRAPESHOT_FIELDS(CardTurned, side, crew)

struct Joker {
  static constexpr Clause clause = "A2";
  static void show(Cues& cues) { cues.emplace_back(CardCue{{.title = "Joker", .rank = "J"}}); }
};
GRAPESHOT_FIELDS(Joker)

struct GroundUnpaid {
  static constexpr Clause clause = "A2";
};
GRAPESHOT_FIELDS(GroundUnpaid)

struct Answers {
  static constexpr Clause clause = "A4";
  SideId side;
  CrewId crew, target;
  bool point_blank = false;
};
GRAPESHOT_FIELDS(Answers, side, crew, target, point_blank)

struct FiresInPassing {
  static constexpr Clause clause = "A4";
  SideId side;
  CrewId crew, target;
};
GRAPESHOT_FIELDS(FiresInPassing, side, crew, target)

struct MoveRolled {
  static constexpr Clause clause = "A5";
  SideId side;
  CrewId crew;
  Faces faces;
  Length length;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(MoveRolled, side, crew, faces, length)

struct Moved {
  Clause clause;
  SideId side;
  CrewId crew;
  Movement moves;
  Length farthest;
  bool hindered = false;
};
GRAPESHOT_FIELDS(Moved, side, crew, moves, farthest, hindered)

struct Charged {
  static constexpr Clause clause = "T6";
  SideId side;
  CrewId crew, target;
  FigureIds in_contact;
  Movement moves;
};
GRAPESHOT_FIELDS(Charged, side, crew, target, in_contact, moves)

struct StraysReturn {
  static constexpr Clause clause = "A7";
  SideId side;
  CrewId crew;
  Movement moves;
};
GRAPESHOT_FIELDS(StraysReturn, side, crew, moves)

struct CrewRolledUp {
  static constexpr Clause clause = "A26";
  SideId side;
  CrewId crew;
  int musketmen = 0, sailors = 0, gunners = 0, brutes = 0;
};
GRAPESHOT_FIELDS(CrewRolledUp, side, crew, musketmen, sailors, gunners, brutes)

}  // namespace grapeshot::ashore
