#pragma once

#include "games/ashore/state.hpp"
#include "rules/table_events.hpp"

// A8-A14, and the casualties of any attack.
namespace grapeshot::ashore {

struct Reloaded {
  static constexpr Clause clause = "A9";
  SideId side;
  CrewId crew;
  FigureIds figures;
};
GRAPESHOT_FIELDS(Reloaded, side, crew, figures)

struct TakesAim {
  static constexpr Clause clause = "A8";
  SideId side;
  CrewId crew, target;
  FigureIds shooters;
};
GRAPESHOT_FIELDS(TakesAim, side, crew, target, shooters)

struct ShotFired {
  Clause clause;
  SideId side;
  FigureId shooter;
  CrewId target;
  Weapon weapon;
  Length range;
  bool short_range = false;
  int needs = 0;
  Faces faces;
  int hits = 0;
  ShotCue flight;
  void show(Cues& cues) const { cues = {flight, DiceCue{side, faces, needs}}; }
};
GRAPESHOT_FIELDS(ShotFired, side, shooter, target, weapon, range, short_range, needs, faces, hits)

struct HitsTell {
  Clause clause;
  SideId side;
  FigureId shooter;
  Faces faces;
  int killed = 0, driven_back = 0, chits = 0;
  bool character_missed = false;  ///< A11: a die that would have hit him kills a dog instead.
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(HitsTell, side, shooter, faces, killed, driven_back, chits, character_missed)

struct FallsOnCharacter {
  static constexpr Clause clause = "A11";
  SideId side;
  FigureId character;
  int deaths = 0;
};
GRAPESHOT_FIELDS(FallsOnCharacter, side, character, deaths)

GRAPESHOT_ENUM(WhyLost, nobody_exposed, nobody_near, no_dogs_left)

struct ResultsLost {
  Clause clause;
  SideId side;
  int results = 0;
  WhyLost why = WhyLost::nobody_exposed;
};
GRAPESHOT_FIELDS(ResultsLost, side, results, why)

struct Backfired {
  static constexpr Clause clause = "A13";
  static constexpr bool notable = true;
  SideId side;
  FigureId thrower;
  Weapon weapon;
  Faces faces;
  int needs = 0, hits = 0;
  BurstCue burst;
  void show(Cues& cues) const { cues = {burst, DiceCue{side, faces, needs}}; }
};
GRAPESHOT_FIELDS(Backfired, side, thrower, weapon, faces, needs, hits)

struct Killed {
  Clause clause;
  SideId side;
  FigureIds figures;
  void show(Cues& cues) const { show_exits(cues, figures, true); }
};
GRAPESHOT_FIELDS(Killed, side, figures)

struct DrivenBack {
  Clause clause;
  SideId side;
  FigureIds figures;
  Movement moves;
};
GRAPESHOT_FIELDS(DrivenBack, side, figures, moves)

}  // namespace grapeshot::ashore
