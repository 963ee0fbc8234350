#pragma once

#include "games/ashore/resolve/bout.hpp"
#include "games/ashore/state.hpp"
#include "rules/modifiers.hpp"
#include "rules/table_events.hpp"

// A15-A21
namespace grapeshot::ashore {

struct RoundFought {
  static constexpr Clause clause = "A15";
  SideId side;
  std::vector<CrewId> attacking, defending;
  FigureIds attackers, defenders;
  void show(Cues& cues) const { cues = {ClashCue{attackers}, ClashCue{defenders}}; }
};
GRAPESHOT_FIELDS(RoundFought, side, attacking, defending, attackers, defenders)

struct Duelled {
  static constexpr Clause clause = "A16";
  SideId side;
  FigureId a;
  int a_face = 0;
  Modifiers<Reason> a_modifiers;
  SideId b_side;
  FigureId b;
  int b_face = 0;
  Modifiers<Reason> b_modifiers;
  DuelResult result;
  void show(Cues& cues) const { cues = {ClashCue{{a, b}}, DiceCue{side, {a_face}}, DiceCue{b_side, {b_face}}}; }
};
GRAPESHOT_FIELDS(Duelled, side, a, a_face, a_modifiers, b, b_face, b_modifiers, result)

struct StepsBack {
  static constexpr Clause clause = "A16";
  SideId side;
  FigureId loser, winner;
  bool followed = false;
  Movement moves;
};
GRAPESHOT_FIELDS(StepsBack, side, loser, winner, followed, moves)

struct NoRoom {
  static constexpr Clause clause = "A16";
  SideId side;
  FigureId loser;
};
GRAPESHOT_FIELDS(NoRoom, side, loser)

struct HeroFought {
  static constexpr Clause clause = "A17";
  SideId side;
  FigureId hero;
  int face = 0;
  Modifiers<Reason> modifiers;
  SideId dogs_side;
  FigureIds dogs;
  Faces faces;
  std::vector<int> totals;
  Modifiers<Reason> dogs_modifiers;
  int killed = 0, chits = 0;
  void show(Cues& cues) const { cues = {ClashCue{{hero}}, DiceCue{side, {face}}, DiceCue{dogs_side, faces}}; }
};
GRAPESHOT_FIELDS(HeroFought, side, hero, face, modifiers, dogs_side, dogs, faces, totals, dogs_modifiers, killed, chits)

struct Brawled {
  static constexpr Clause clause = "A18";
  SideId side, enemy;
  FigureIds dogs;
  Faces faces;
  std::vector<int> totals;
  Modifiers<Reason> dogs_modifiers;
  int killed = 0, driven_back = 0;
  std::optional<int> needs;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces, needs}); }
};
GRAPESHOT_FIELDS(Brawled, side, enemy, dogs, faces, totals, dogs_modifiers, killed, driven_back)

struct Spoke {
  static constexpr Clause clause = "A20";
  static constexpr bool notable = true;
  SideId side;
  FigureId character;
  bool typed = false;
  std::string speech;
};
GRAPESHOT_FIELDS(Spoke, side, character, typed, speech)

struct SpeechVotedOn {
  static constexpr Clause clause = "A20";
  static constexpr bool notable = true;
  SideId side;
  CrewId crew;
  int for_fury = 0, for_follow = 0, for_watch = 0;
  Verdict verdict;
};
GRAPESHOT_FIELDS(SpeechVotedOn, side, crew, for_fury, for_follow, for_watch, verdict)

struct SpeechRolledFor {
  static constexpr Clause clause = "A20";
  static constexpr bool notable = true;
  SideId side;
  CrewId crew;
  int face = 0;
  Verdict verdict;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}}); }
};
GRAPESHOT_FIELDS(SpeechRolledFor, side, crew, face, verdict)

struct FuryEnds {
  static constexpr Clause clause = "A21";
  SideId side;
  CrewId crew;
  bool lost_a_round = false;
};
GRAPESHOT_FIELDS(FuryEnds, side, crew, lost_a_round)

}  // namespace grapeshot::ashore
