#pragma once

#include "games/muskets/state.hpp"
#include "rules/modifiers.hpp"
#include "rules/table_events.hpp"

// What happens in a game. data/muskets/wording.toml has the words.
namespace grapeshot::muskets {

struct FirstTurn {
  static constexpr Clause clause = "M1";
  SideId side;
  int face = 0;
  void show(Cues& cues) const { cues = {DiceCue{{}, {face}}, TurnCue{side}}; }
};
GRAPESHOT_FIELDS(FirstTurn, side, face)

GRAPESHOT_ENUM(Handover, passed, doubled, spent)

struct TurnChanges {
  Clause clause;
  SideId side;  ///< Whose turn it now is.
  Handover why = Handover::passed;
  void show(Cues& cues) const { cues.emplace_back(TurnCue{side, why == Handover::doubled}); }
};
GRAPESHOT_FIELDS(TurnChanges, side, why)

/// A side of a team, while its team-mates may still act.
struct SidePassed {
  static constexpr Clause clause = "M1";
  SideId side;
};
GRAPESHOT_FIELDS(SidePassed, side)

GRAPESHOT_ENUM(Going, stands, walks, rides, retreats, boards, lands)

struct Moved {
  Clause clause;
  SideId side;
  FigureId figure;
  Going going = Going::walks;
  Movement moves;
  Length length;
  bool fast = false;
  Faces faces;
  bool doubled = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(Moved, side, figure, going, moves, length, fast, faces, doubled)

struct Rowed {
  Clause clause;
  SideId side;
  std::string boat;
  Point to;
  Length length;
  bool fast = false;
  Faces faces;
  bool doubled = false;
  SailCue way;
  void show(Cues& cues) const { cues = {way, DiceCue{side, faces}}; }
};
GRAPESHOT_FIELDS(Rowed, side, boat, to, length, fast, faces, doubled)

struct Supported {
  static constexpr Clause clause = "M9";
  SideId side;
  FigureId attacker;
  FigureIds supporters;
};
GRAPESHOT_FIELDS(Supported, side, attacker, supporters)

struct Attacked {
  Clause clause;
  SideId side;
  FigureId attacker, target;
  bool reaction = false;
  Weapon weapon = Weapon::musket;
  Period period = Period::muskets;
  Length range;
  int needs = 0;
  ToHit reading = ToHit::over;
  Faces faces;
  int total = 0;
  bool hit = false;
  bool doubled = false;
  Modifiers<Reason> modifiers;
  Cues flights;
  void show(Cues& cues) const {
    cues = flights;
    cues.emplace_back(DiceCue{side, faces});
  }
};
GRAPESHOT_FIELDS(Attacked, side, attacker, target, reaction, weapon, period, range, needs, reading, faces, total, hit,
                 doubled, modifiers)

struct Struck {
  Clause clause;
  SideId side;
  FigureId figure;
  int face = 0;
  Harm harm = Harm::graze;
  bool dies = false;
  std::optional<SideId> roller;
  void show(Cues& cues) const {
    cues.emplace_back(DiceCue{roller, {face}});
    if (dies) cues.emplace_back(ExitCue{figure});
  }
};
GRAPESHOT_FIELDS(Struck, side, figure, face, harm, dies)

struct RallyTried {
  static constexpr Clause clause = "M15";
  SideId side;
  FigureId figure;
  int face = 0;
  Rallying result = Rallying::stays;
  void show(Cues& cues) const {
    cues.emplace_back(DiceCue{side, {face}});
    if (result == Rallying::out) cues.emplace_back(ExitCue{figure, false});
  }
};
GRAPESHOT_FIELDS(RallyTried, side, figure, face, result)

/// The throw that goes with a rally.
struct ThrownForTurn {
  static constexpr Clause clause = "M2";
  SideId side;
  Faces faces;
  bool doubled = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces}); }
};
GRAPESHOT_FIELDS(ThrownForTurn, side, faces, doubled)

struct Beaten {
  static constexpr Clause clause = "M16";
  static constexpr bool notable = true;
  SideId side;
  int lost = 0;
  int figures = 0;
  bool by_losses = true;
};
GRAPESHOT_FIELDS(Beaten, side, lost, figures, by_losses)

}  // namespace grapeshot::muskets
