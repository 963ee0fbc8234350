#pragma once

#include "games/ashore/state.hpp"
#include "rules/table_events.hpp"

// A25
namespace grapeshot::ashore {

struct ChitDrawn {
  static constexpr Clause clause = "A25";
  static constexpr bool notable = true;
  SideId side;
  FigureId character;
  ChitEffect effect;
  int combat = 0;
  std::string_view line;
};
GRAPESHOT_FIELDS(ChitDrawn, side, character, effect, combat, line)

struct CharacterFalls {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  bool dead = false;
  void show(Cues& cues) const { cues.emplace_back(ExitCue{character}); }
};
GRAPESHOT_FIELDS(CharacterFalls, side, character, dead)

struct MortalWoundRolled {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  Faces faces;
  bool dies = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces, 2}); }
};
GRAPESHOT_FIELDS(MortalWoundRolled, side, character, faces, dies)

struct WoundExamined {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  int face = 0, turns = 0;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, 2}); }
};
GRAPESHOT_FIELDS(WoundExamined, side, character, face, turns)

struct StrikesBack {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  bool hand_to_hand = false;
};
GRAPESHOT_FIELDS(StrikesBack, side, character, hand_to_hand)

struct CannotStrikeBack {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  bool hand_to_hand = false;
};
GRAPESHOT_FIELDS(CannotStrikeBack, side, character, hand_to_hand)

struct ChitLost {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
};
GRAPESHOT_FIELDS(ChitLost, side, character)

struct Withdraws {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
  void show(Cues& cues) const { cues.emplace_back(ExitCue{character, false}); }
};
GRAPESHOT_FIELDS(Withdraws, side, character)

struct ComesBack {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
};
GRAPESHOT_FIELDS(ComesBack, side, character)

struct ComesRound {
  static constexpr Clause clause = "A25";
  SideId side;
  FigureId character;
};
GRAPESHOT_FIELDS(ComesRound, side, character)

}  // namespace grapeshot::ashore
