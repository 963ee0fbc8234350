#pragma once

#include <optional>
#include <vector>

#include "chance/dice.hpp"
#include "games/ashore/tables.hpp"
#include "scenario/objectives.hpp"

namespace grapeshot::ashore {

using CrewId = GroupId;

/// `out` is alive and with his crew; `abandoned` is alive and left behind (A24); `removed` is the referee's doing.
/// The last two are the scenario's (T25, T27).
GRAPESHOT_ENUM(Status, standing, withdrawn, dead, out, abandoned, surrendered, fled, removed, to_come, left)

/// What a figure has done since the card was turned up.
struct ThisCard {
  Point began_at;
  bool moved = false;  ///< It has used its move, even if it went nowhere.
  Length went;
  bool hindered = false;  ///< A6: it met rough ground or an obstacle.
  bool shot = false;
  bool loaded_to_shoot = false;  ///< A9: it has no time left to move or load again.
  bool fought = false;
  bool caught = false;    ///< A4: it was free until a charge on this card.
  bool ran = false;       ///< It was forced back since its round of fighting began.
  bool too_busy = false;  ///< A9: the players at a real table have said that it cannot reload.
};
GRAPESHOT_FIELDS(ThisCard, began_at, moved, went, hindered, shot, loaded_to_shoot, fought, caught, ran, too_busy)

struct Figure {
  SideId side;
  CrewId crew;
  CrewId born_to;  ///< The crew that it began in, which names it.
  Role role = Role::sailor;
  bool leader = false;  ///< It is, or was, a Character.
  bool picked = false;
  std::optional<Weapon> weapon;
  bool loaded = true;
  int used = 0;  ///< A13: how many it has thrown.
  Point at;
  Status status = Status::standing;
  std::optional<SideId> put_out_by;
  ThisCard card;
  int number = 0;  ///< Tells it from others of the same name. 0 if it needs none.

  Base base() const { return {at}; }
  bool stands() const { return status == Status::standing; }
  bool in_play() const { return stands() || status == Status::withdrawn; }

  std::optional<Away> away() const {
    if (status < Status::to_come) return std::nullopt;
    return status == Status::to_come ? Away::to_come : Away::left;
  }
};
GRAPESHOT_FIELDS(Figure, side, crew, born_to, role, leader, picked, weapon, loaded, used, at, status, put_out_by, card,
                 number)

struct PassingEffect {
  int combat = 0;
  int through = 0;

  bool operator==(const PassingEffect&) const = default;
};
GRAPESHOT_FIELDS(PassingEffect, combat, through)

/// A25: a Character's chits. The last three are values of his crew's `cards_played`, or 0 where they do not apply.
struct Wounds {
  int combat = 0;
  int crew_combat = 0;
  int mortal = 0;
  int halvings = 0;
  int lost_dice = 0;
  std::vector<PassingEffect> passing;
  int unconscious_through = 0;
  int withdrawn_through = 0;
  int dies_after = 0;

  bool operator==(const Wounds&) const = default;
};
GRAPESHOT_FIELDS(Wounds, combat, crew_combat, mortal, halvings, lost_dice, passing, unconscious_through,
                 withdrawn_through, dies_after)

GRAPESHOT_ENUM(Mood, steady, leaderless, panicked, gone)

struct Crew {
  SideId side;
  std::optional<FigureId> character;
  std::optional<FigureId> fallen;  ///< A24: its last Character.
  Wounds wounds;
  Mood mood = Mood::steady;
  std::optional<SideId> routed_by;
  bool may_rally = false;  ///< A22: set by a panic. One in a game saved under revision 1 is final.
  int cards_played = 0;
  bool fury = false;
  bool has_spoken = false;  ///< A20: it has had the one speech that its present fight allows.

  // These last for one card.
  bool has_answered = false;  ///< A4: it has shot out of turn, which it may do once.
  bool has_charged = false;   ///< A20: it is too late for a speech.
  bool charged = false;       ///< A4: it has been charged, and has yet to be offered its shot.
  bool watching = false;      ///< A20: its dogs let the Character go in alone.

  bool may_answer() const { return !has_answered && mood != Mood::panicked; }
  /// Its figures count as lost, though they are still on the table.
  bool is_past_rallying() const { return mood == Mood::panicked && !may_rally; }
};
GRAPESHOT_FIELDS(Crew, side, character, fallen, wounds, mood, routed_by, cards_played, fury, has_spoken, has_answered,
                 charged, watching, may_rally, has_charged)

/// A15: those on the active crew's side, and their enemies.
struct Fight {
  FigureIds attackers, defenders;
};
GRAPESHOT_FIELDS(Fight, attackers, defenders)

/// The round being fought.
struct Melee {
  Fight fight;
  FigureIds driven_back;
  SideIds counter_attacking;  ///< A22: they have Fury for this round.

  // At a real table, as the players have said.
  std::vector<std::array<FigureId, 2>> contacts;  ///< A15: an unpaired Character, and a dog who touches him.
  FigureIds in_building, on_high_ground;          ///< A19
};
GRAPESHOT_FIELDS(Melee, fight, driven_back, counter_attacking, contacts, in_building, on_high_ground)

struct State {
  Progress progress;
  std::vector<Figure> figures;
  std::vector<Crew> crews;
  std::vector<int> deck;   ///< How many cards of each crew are left, and last the joker, which never comes first (A2).
  std::vector<int> chits;  ///< 1 for each chit in the hat.
  std::optional<CrewId> active;
  Faces move_roll;
  Melee melee;
};
GRAPESHOT_FIELDS(State, progress, figures, crews, deck, chits, active, move_roll, melee)

}  // namespace grapeshot::ashore
