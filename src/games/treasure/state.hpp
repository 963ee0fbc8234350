#pragma once

#include <optional>
#include <vector>

#include "games/treasure/resolve/cards.hpp"
#include "games/treasure/resolve/rolls.hpp"
#include "scenario/objectives.hpp"
#include "table/vessel.hpp"

namespace grapeshot::treasure {

/// A model. It keeps its id while it is off the table, and when it comes back.
struct Figure {
  SideId side;
  GroupId unit;
  Point at;
  bool present = false;
  std::optional<DeckPlace> berth;  ///< T9: its seat, if it is in the longboat.
  std::optional<Away> away;

  Base base() const { return {at}; }
  bool stands() const { return present; }
};
GRAPESHOT_FIELDS(Figure, side, unit, at, present, berth, away)

/// Where the players at a real table have said that a unit is.
struct ToldPosition {
  Ground ground = Ground::open;
  std::vector<GroupId> foes;  ///< Those that it has charged, and still touches.
};
GRAPESHOT_FIELDS(ToldPosition, ground, foes)

struct Unit {
  SideId side;
  Troops troops = Troops::corsarios;
  FigureIds models;  ///< Those on the table. They are all in the longboat, or none is.
  int fatigue = 0;
  int reloads = 0;
  bool acted = false;  ///< In this round.
  std::optional<ToldPosition> told;
  std::optional<Away> away;  ///< If so, it does not come back as a removed unit does.

  bool on_table() const { return !models.empty(); }
  int strength() const { return static_cast<int>(models.size()); }
  bool is_shaken() const { return fatigue >= shaken_at; }
};
GRAPESHOT_FIELDS(Unit, side, troops, models, fatigue, reloads, acted, told, away)

struct Marker {
  Point at;                  ///< Where it lies, while nobody carries it.
  std::optional<Find> pile;  ///< Nothing while it is buried.
  std::optional<GroupId> carrier;
  bool brought_off = false;
  std::optional<bool> told_wet;  ///< At a real table: whether it was dropped in the water.

  Base base() const { return {at}; }
  bool lies_free() const { return !carrier && !brought_off; }
};
GRAPESHOT_FIELDS(Marker, at, pile, carrier, brought_off, told_wet)

struct Longboat {
  Hull hull;
  int reloads = 0;  ///< The swivel's.
};
GRAPESHOT_FIELDS(Longboat, hull, reloads)

struct Hand {
  int count = 0;
  bool has_chosen = false;
  std::vector<Card> cards;     ///< A secret.
  std::optional<Card> chosen;  ///< A secret, and still among `cards`.
};
GRAPESHOT_FIELDS(Hand, count, has_chosen, cards, chosen)

struct ShownCard {
  SideId side;
  Card card;
};
GRAPESHOT_FIELDS(ShownCard, side, card)

/// The card that is being played.
struct Activation {
  SideId side;
  Card card;
  std::optional<GroupId> unit;  ///< Nothing until its player has chosen.
  int actions = 0;              ///< Those left.
  bool may_push = false;
  bool pushed = false;
};
GRAPESHOT_FIELDS(Activation, side, card, unit, actions, may_push, pushed)

/// I22: the enemy models and the piles that a side scores for, and how many models it has lost.
struct Haul {
  int models = 0;
  int small_piles = 0;
  int large_piles = 0;
  int lost = 0;
};
GRAPESHOT_FIELDS(Haul, models, small_piles, large_piles, lost)

/// A model that was removed, for a scenario's objectives and events: the model itself will come back.
struct Fallen {
  GroupId unit;
  std::optional<SideId> by;
  bool was_last = false;  ///< Of its unit.
};
GRAPESHOT_FIELDS(Fallen, unit, by, was_last)

/// The locals are the side after the last player's, with the last units, hand and haul.
struct State {
  Progress progress;
  std::vector<Figure> figures;
  std::vector<Unit> units;
  std::vector<Marker> markers;
  std::optional<Longboat> boat;
  std::vector<Hand> hands;
  std::vector<ShownCard> shown;  ///< The next first.
  std::optional<Activation> activation;
  std::vector<Haul> hauls;
  std::vector<Fallen> fallen;  ///< Kept only if the scenario has objectives or events, or is in a campaign.

  void conceal(std::optional<SideId> viewer) {
    for (std::size_t side = 0; side < hands.size(); ++side) {
      if (viewer == SideId{side}) continue;
      hands[side].cards.clear();
      hands[side].chosen.reset();
    }
  }
};
GRAPESHOT_FIELDS(State, progress, figures, units, markers, boat, hands, shown, activation, hauls, fallen)

}  // namespace grapeshot::treasure
