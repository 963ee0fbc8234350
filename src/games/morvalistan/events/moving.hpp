#pragma once

#include "games/morvalistan/state.hpp"
#include "rules/table_events.hpp"

// The turn, moves and dealings between factions. data/morvalistan/wording.toml has the words.
namespace grapeshot::morvalistan {

/// Some figures, by the first of them and how many more there are.
struct Party {
  FigureId figure;
  int others = 0;
};
GRAPESHOT_FIELDS(Party, figure, others)

inline Party party_of(const FigureIds& figures) { return {figures.front(), static_cast<int>(figures.size()) - 1}; }

inline DiceCue d10_cue(std::optional<SideId> side, Faces faces, std::optional<int> needs = {}) {
  return {side, std::move(faces), needs, 10};
}

struct InitiativeRolled {
  static constexpr Clause clause = "C4";
  SideIds order;
  Faces faces;
};
GRAPESHOT_FIELDS(InitiativeRolled, order, faces)

struct FactionMoves {
  static constexpr Clause clause = "C4";
  SideId side;
  void show(Cues& cues) const { cues.emplace_back(TurnCue{side}); }
};
GRAPESHOT_FIELDS(FactionMoves, side)

/// How the log words a move.
GRAPESHOT_ENUM(Gesture, stays, moves, runs, goes_on, lands, boards, closes, falls_back, flees, escapes, is_driven,
               gives_way)

struct Marched : Party {
  Clause clause;
  SideId side;
  Gesture how = Gesture::moves;
  Movement moves;
  Length length;
  std::optional<SideId> only_for;
};
GRAPESHOT_FIELDS_AFTER(Party, Marched, side, how, moves, length)

struct Halted : Party {
  static constexpr Clause clause = "C38";
  SideId side;
  std::optional<SideId> only_for;
};
GRAPESHOT_FIELDS_AFTER(Party, Halted, side)

struct Sailed {
  static constexpr Clause clause = "C21";
  SideId side;
  std::string vessel;
  Point to;
  Length length;
  bool at_the_bank = false;
  SailCue cue;
  void show(Cues& cues) const { cues.emplace_back(cue); }
};
GRAPESHOT_FIELDS(Sailed, side, vessel, to, length, at_the_bank)

struct VesselTaken {
  static constexpr Clause clause = "C39";
  static constexpr bool notable = true;
  SideId side;
  std::string vessel;
};
GRAPESHOT_FIELDS(VesselTaken, side, vessel)

GRAPESHOT_ENUM(Diplomacy, offers_peace, makes_peace, makes_war, offers_alliance, makes_alliance)

struct Parleyed {
  static constexpr Clause clause = "C5";
  static constexpr bool notable = true;
  SideId side, other;
  Diplomacy what = Diplomacy::makes_war;
};
GRAPESHOT_FIELDS(Parleyed, side, other, what)

struct HandedOver {
  static constexpr Clause clause = "C5";
  SideId side, other;
  std::string what;
};
GRAPESHOT_FIELDS(HandedOver, side, other, what)

struct Spotted {
  static constexpr Clause clause = "C34";
  static constexpr bool notable = true;
  FigureId figure;
  std::optional<SideId> only_for;
};
GRAPESHOT_FIELDS(Spotted, figure, only_for)

struct Exposed {
  static constexpr Clause clause = "C35";
  static constexpr bool notable = true;
  FigureId watcher, figure;
  std::optional<SideId> only_for;
};
GRAPESHOT_FIELDS(Exposed, watcher, figure)

struct CardDealt {
  static constexpr Clause clause = "C20";
  static constexpr bool notable = true;
  std::optional<SideId> only_for;
};
GRAPESHOT_FIELDS(CardDealt, only_for)

struct AnarchistPlayed {
  static constexpr Clause clause = "C20";
  static constexpr bool notable = true;
  SideId side;
  FigureId figure, anarchist;
  void show(Cues& cues) const { cues = {CardCue{{"The anarchist", side}}, ExitCue{figure, false}}; }
};
GRAPESHOT_FIELDS(AnarchistPlayed, side, figure, anarchist)

}  // namespace grapeshot::morvalistan
