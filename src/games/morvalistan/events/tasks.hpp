#pragma once

#include "games/morvalistan/events/moving.hpp"

// Work, loot, captives and fires.
namespace grapeshot::morvalistan {

struct SetToWork : Party {
  static constexpr Clause clause = "C37";
  SideId side;
  Work work = Work::cut_wood;
  std::string object;
};
GRAPESHOT_FIELDS_AFTER(Party, SetToWork, side, work, object)

GRAPESHOT_ENUM(Handling, lifts, sets_down, stows)

struct Handled : Party {
  Clause clause;
  SideId side;
  Handling how = Handling::lifts;
  std::string item;
};
GRAPESHOT_FIELDS_AFTER(Party, Handled, side, how, item)

struct Hurried {
  Clause clause;
  SideId side;
  FigureId figure;
  bool driven = false;  ///< It is an animal, and is itself the load.
  std::string load;
  int drops_on = 0;
  int face = 0;
  bool dropped = false;
};
GRAPESHOT_FIELDS(Hurried, side, figure, driven, load, drops_on, face, dropped)

struct WoodCut {
  static constexpr Clause clause = "C23";
  SideId side;
  int cutters = 0;
  int loads = 0;
};
GRAPESHOT_FIELDS(WoodCut, side, cutters, loads)

GRAPESHOT_ENUM(Attempt, prise, set_fire, catch_hold)

struct Attempted {
  Clause clause;
  SideId side;
  FigureId figure;
  Attempt attempt = Attempt::prise;
  std::string object;
  int needs = 0;
  int face = 0;
  bool succeeds = false;
  void show(Cues& cues) const { cues.emplace_back(DiceCue{side, {face}, needs}); }
};
GRAPESHOT_FIELDS(Attempted, side, figure, attempt, object, needs, face, succeeds)

struct Treated {
  static constexpr Clause clause = "C16";
  SideId side;
  FigureId healer, patient;
  int needs = 0;
  int face = 0;
  bool better = false;
  Health left = Health::unhurt;
  void show(Cues& cues) const { cues.emplace_back(d10_cue(side, {face}, needs)); }
};
GRAPESHOT_FIELDS(Treated, side, healer, patient, needs, face, better, left)

GRAPESHOT_ENUM(Custody, captured, trapped, follows_child, seized, rounded_up, freed, sheltered, unguarded)

struct ChangedHands {
  Clause clause;
  SideId side;
  FigureId figure;
  Custody how = Custody::captured;
  bool named = false;
  void show(Cues& cues) const {
    if (named) cues.emplace_back(BannerCue{});
  }
};
GRAPESHOT_FIELDS(ChangedHands, side, figure, how)

struct Strayed : Party {
  static constexpr Clause clause = "C40";
  SideId side;
};
GRAPESHOT_FIELDS_AFTER(Party, Strayed, side)

struct EscapeTried {
  static constexpr Clause clause = "C26";
  SideId side;
  FigureId figure;
  int escapes_on = 0;
  int face = 0;
  bool escapes = false;
};
GRAPESHOT_FIELDS(EscapeTried, side, figure, escapes_on, face, escapes)

struct FireFought {
  static constexpr Clause clause = "C31";
  std::string building;
  int fire_face = 0, before = 0;
  int fighters_face = 0, fighters = 0;
  int fires = 0;
};
GRAPESHOT_FIELDS(FireFought, building, fire_face, before, fighters_face, fighters, fires)

struct Ruined {
  Clause clause;
  static constexpr bool notable = true;
  std::string building;
};
GRAPESHOT_FIELDS(Ruined, building)

GRAPESHOT_ENUM(Rite, goes_on, interrupted, completed)

struct RitualStands {
  static constexpr Clause clause = "C22";
  static constexpr bool notable = true;
  SideId side;
  Rite rite = Rite::goes_on;
  FigureId victim;
  int left = 0;
};
GRAPESHOT_FIELDS(RitualStands, side, rite, victim, left)

}  // namespace grapeshot::morvalistan
