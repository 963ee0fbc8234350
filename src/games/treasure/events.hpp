#pragma once

#include "games/treasure/state.hpp"
#include "rules/table_events.hpp"

// What happens in a game. data/treasure/wording.toml has the words.
namespace grapeshot::treasure {

struct Dealt {
  static constexpr Clause clause = "I4";
  SideId side;
  SideId only_for;
  std::vector<std::string> cards;
};
GRAPESHOT_FIELDS(Dealt, side, cards)

struct CardsShown {
  static constexpr Clause clause = "I5";
  std::vector<std::string> cards;  ///< With their sides, in the order of play.
};
GRAPESHOT_FIELDS(CardsShown, cards)

struct CardUp {
  static constexpr Clause clause = "I5";
  SideId side;
  Card card;
  std::string title;
  bool lapses = false;
  void show(Cues& cues) const { cues.emplace_back(CardCue{face_of(card, side)}); }
};
GRAPESHOT_FIELDS(CardUp, side, card, title, lapses)

GRAPESHOT_ENUM(Fitness, fit, tired, shaken)

struct Activated {
  Clause clause;
  SideId side;
  GroupId unit;
  int actions = 0;
  Fitness fettle = Fitness::fit;
};
GRAPESHOT_FIELDS(Activated, side, unit, actions, fettle)

struct CardPassed {
  static constexpr Clause clause = "I24";
  SideId side;
};
GRAPESHOT_FIELDS(CardPassed, side)

struct Pushed {
  static constexpr Clause clause = "I6";
  SideId side;
  GroupId unit;
};
GRAPESHOT_FIELDS(Pushed, side, unit)

GRAPESHOT_ENUM(Going, stays, walks, wades, carries, breaks_away, charges, falls_short, falls_back, boards, lands,
               cornered)

struct Marched {
  Clause clause;
  SideId side;
  GroupId unit;
  Going going = Going::walks;
  Movement moves;
  Length length;
};
GRAPESHOT_FIELDS(Marched, side, unit, going, moves, length)

struct Rowed {
  static constexpr Clause clause = "I13";
  SideId side;
  GroupId unit;
  Point to;
  Length length;
  SailCue way;
  void show(Cues& cues) const { cues.emplace_back(way); }
};
GRAPESHOT_FIELDS(Rowed, side, unit, to, length)

struct ChargeBegun {
  static constexpr Clause clause = "I10";
  SideId side;
  GroupId unit, target;
};
GRAPESHOT_FIELDS(ChargeBegun, side, unit, target)

GRAPESHOT_ENUM(Arms, musket, pistol, bow, swivel, cutlass)

struct Attacked {
  Clause clause;
  SideId side;
  GroupId unit, target;
  Arms arms = Arms::musket;
  Length range;
  int needs = 0;
  Faces faces;
  int hits = 0;
  bool just_under = false;
  int for_range = 0;  ///< What the range added to `needs`.
  Cues flights;
  void show(Cues& cues) const {
    cues = flights;
    cues.emplace_back(DiceCue{side, faces, needs, die_sides});
  }
};
GRAPESHOT_FIELDS(Attacked, side, unit, target, arms, range, needs, faces, hits, just_under, for_range)

struct Saved {
  Clause clause;
  SideId side;
  GroupId unit;
  std::string where;
  int needs = 0;
  Faces faces;
  FigureIds fallen;
  int for_arrows = 0;  ///< What they took off `needs`.
  void show(Cues& cues) const {
    cues.emplace_back(DiceCue{side, faces, needs, die_sides});
    show_exits(cues, fallen, true);
  }
};
GRAPESHOT_FIELDS(Saved, side, unit, where, needs, faces, fallen, for_arrows)

struct ModelsScored {
  static constexpr Clause clause = "I22";
  SideId side;
  int points = 0;
};
GRAPESHOT_FIELDS(ModelsScored, side, points)

/// A test of resolve, which adds fatigue, or a rally, which removes it.
struct Steadied {
  Clause clause;
  SideId side;
  GroupId unit;
  bool rally = false;
  int needs = 0;
  Faces faces;
  int change = 0;
  int fatigue = 0;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, faces, needs, die_sides}); }
};
GRAPESHOT_FIELDS(Steadied, side, unit, rally, needs, faces, change, fatigue)

GRAPESHOT_ENUM(Strain, pushing, hasty_fire, breaking_away)

struct Strained {
  Clause clause;
  SideId side;
  GroupId unit;
  Strain strain = Strain::pushing;
  int fatigue = 0;
};
GRAPESHOT_FIELDS(Strained, side, unit, strain, fatigue)

struct Shaken {
  static constexpr Clause clause = "I12";
  SideId side;
  GroupId unit;
};
GRAPESHOT_FIELDS(Shaken, side, unit)

struct Drowned {
  static constexpr Clause clause = "I16";
  static constexpr bool notable = true;
  SideId side;
  GroupId unit;
  FigureIds models;
  void show(Cues& cues) const { show_exits(cues, models, true); }
};
GRAPESHOT_FIELDS(Drowned, side, unit, models)

struct UnitGone {
  Clause clause;
  SideId side;
  GroupId unit;
  bool returns = false;
};
GRAPESHOT_FIELDS(UnitGone, side, unit, returns)

struct Returned {
  static constexpr Clause clause = "I21";
  SideId side;
  GroupId unit;
  Points places;
};
GRAPESHOT_FIELDS(Returned, side, unit, places)

struct Reloaded {
  Clause clause;
  SideId side;
  GroupId unit;
  bool swivel = false;
  int left = 0;
};
GRAPESHOT_FIELDS(Reloaded, side, unit, swivel, left)

struct Dug {
  static constexpr Clause clause = "I17";
  static constexpr bool notable = true;
  SideId side;
  GroupId unit;
  int face = 0;
  Find find = Find::locals;
  int points = 0;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, {}, die_sides}); }
};
GRAPESHOT_FIELDS(Dug, side, unit, face, find, points)

struct Ambushed {
  static constexpr Clause clause = "I19";
  SideId side;
  GroupId unit, target;
  Points places;
  Length range;
};
GRAPESHOT_FIELDS(Ambushed, side, unit, target, places, range)

struct NoAmbush {
  static constexpr Clause clause = "I19";
  bool all_out = true;
};
GRAPESHOT_FIELDS(NoAmbush, all_out)

struct Hunted {
  static constexpr Clause clause = "I20";
  SideId side;
  GroupId unit, target;
  bool carrier = false;
};
GRAPESHOT_FIELDS(Hunted, side, unit, target, carrier)

struct PileHandled {
  static constexpr Clause clause = "I18";
  SideId side;
  GroupId unit;
  Find pile = Find::small;
  bool lifted = false;
  bool wet = false;
};
GRAPESHOT_FIELDS(PileHandled, side, unit, pile, lifted, wet)

struct BroughtOff {
  static constexpr Clause clause = "I22";
  static constexpr bool notable = true;
  SideId side;
  GroupId unit;
  Find pile = Find::small;
  int points = 0;
};
GRAPESHOT_FIELDS(BroughtOff, side, unit, pile, points)

}  // namespace grapeshot::treasure
