#pragma once

#include "games/ashore/state.hpp"
#include "rules/modifiers.hpp"
#include "rules/table_events.hpp"

// A22-A24
namespace grapeshot::ashore {

struct RoundLevel {
  static constexpr Clause clause = "A22";
  int losses = 0;
};
GRAPESHOT_FIELDS(RoundLevel, losses)

struct RoundLost {
  static constexpr Clause clause = "A22";
  SideId side;
  std::vector<CrewId> crews;
  int losses = 0, against = 0;
};
GRAPESHOT_FIELDS(RoundLost, side, crews, losses, against)

struct CharacterAbsent {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  FigureId character;
  bool gives_way = false;
};
GRAPESHOT_FIELDS(CharacterAbsent, side, crew, character, gives_way)

GRAPESHOT_ENUM(Example, seniors_panic, seniors_counter_attack)

struct NerveTested {
  static constexpr bool notable = true;
  Clause clause;
  SideId side;
  CrewId crew;
  int face = 0;
  Modifiers<Example> modifiers;
  Nerve result;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}}); }
};
GRAPESHOT_FIELDS(NerveTested, side, crew, face, modifiers, result)

struct RallyRolled {
  static constexpr Clause clause = "A22";
  static constexpr bool notable = true;
  SideId side;
  CrewId crew;
  int needs = 0, face = 0;
  bool rallies = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, needs}); }
};
GRAPESHOT_FIELDS(RallyRolled, side, crew, needs, face, rallies)

struct RunsInPanic {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  Faces faces;
  Length length;
  Movement moves;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(RunsInPanic, side, crew, faces, length, moves)

struct LeftTheTable {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  FigureIds figures;
  void show(Cues& cues) const { show_exits(cues, figures, false); }
};
GRAPESHOT_FIELDS(LeftTheTable, side, crew, figures)

struct RetreatRolled {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  Faces faces;
  Length length;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(RetreatRolled, side, crew, faces, length)

struct Retreated {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  Movement moves;
};
GRAPESHOT_FIELDS(Retreated, side, crew, moves)

struct DogsCounted {
  static constexpr Clause clause = "A22";
  SideId side;
  CrewId crew;
  int face = 0;
  bool counts_holders = false;
  FigureIds runners;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}}); }
};
GRAPESHOT_FIELDS(DogsCounted, side, crew, face, counts_holders, runners)

struct DogsRun {
  SideId side;
  CrewId crew;
  int runners = 0;
  Faces faces;
  Length length;
  Movement moves;
  Clause clause;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(DogsRun, side, crew, runners, faces, length, moves)

struct LeaderlessRolled {
  static constexpr Clause clause = "A24";
  static constexpr bool notable = true;
  SideId side;
  CrewId crew;
  int face = 0;
  Leaderless result;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}}); }
};
GRAPESHOT_FIELDS(LeaderlessRolled, side, crew, face, result)

struct Surrendered {
  static constexpr Clause clause = "A24";
  SideId side;
  CrewId crew;
  FigureIds figures;
  void show(Cues& cues) const { show_exits(cues, figures, false); }
};
GRAPESHOT_FIELDS(Surrendered, side, crew, figures)

struct Drifts {
  static constexpr Clause clause = "A24";
  SideId side;
  CrewId crew;
  bool carrying = false;
};
GRAPESHOT_FIELDS(Drifts, side, crew, carrying)

struct Merged {
  static constexpr Clause clause = "A24";
  SideId side;
  CrewId crew, into;
  bool carrying = false;
};
GRAPESHOT_FIELDS(Merged, side, crew, into, carrying)

struct Promoted {
  static constexpr Clause clause = "A24";
  SideId side;
  CrewId crew;
  FigureId character;
};
GRAPESHOT_FIELDS(Promoted, side, crew, character)

struct CardsTakenOut {
  static constexpr Clause clause = "A24";
  SideId side;
  CrewId crew;
};
GRAPESHOT_FIELDS(CardsTakenOut, side, crew)

}  // namespace grapeshot::ashore
