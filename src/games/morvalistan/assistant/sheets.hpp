#pragma once

#include "games/morvalistan/situation.hpp"
#include "rules/sheet.hpp"

// The steps that ask at a real table, in place of those that measure. Each heading names the file with their bodies.
namespace grapeshot::morvalistan {

struct Play;
struct ChooseMove;
struct ChooseShot;
struct Melee;
struct TryEscapes;
struct MoveCountryFolk;
struct PlayAnarchist;
struct EndTurn;

// moves.cpp

/// C4
struct AskMove {
  static constexpr auto provides = has::sheet;

  SideId side;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskMove, side)

void stand_in(Play& play, const ChooseMove& step);

// shots.cpp

/// C4
struct AskShot {
  static constexpr auto provides = has::applies | has::sheet;

  SideId side;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskShot, side)

void stand_in(Play& play, const ChooseShot& step);

// pairs.cpp

/// C12, C25
struct AskPairs {
  static constexpr auto provides = has::sheet;

  FigureIds fought;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskPairs, fought)

void stand_in(Play& play, const Melee& step);

// checks.cpp

/// C26, C40
struct AskEscorts {
  static constexpr auto provides = has::applies | has::sheet;

  SideId side;
  FigureIds checked;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskEscorts, side, checked)

/// C26, C40
struct AskEscapers {
  static constexpr auto provides = has::sheet;

  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskEscapers)

/// C14, C15
struct AskMorale {
  static constexpr auto provides = has::applies | has::sheet;

  RowId row;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskMorale, row)

/// C45
struct AskWhoIsInside {
  static constexpr auto provides = has::sheet;

  BuildingId building;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoIsInside, building)

/// C20
struct AskAnarchist {
  static constexpr auto provides = has::applies | has::sheet;

  SideId side;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskAnarchist, side)

/// T13
struct AskHolders {
  static constexpr auto provides = has::sheet;

  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskHolders)

void stand_in(Play& play, const TryEscapes& step);
void stand_in(Play& play, const MoveCountryFolk& step);
void stand_in(Play& play, const PlayAnarchist& step);
void stand_in(Play& play, const EndTurn& step);

}  // namespace grapeshot::morvalistan
