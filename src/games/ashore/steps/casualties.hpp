#pragma once

#include "games/ashore/steps/play.hpp"
#include "rules/table_events.hpp"

// What the results of shots, fights and nerve tests have in common: figures taken off, and figures forced back.
namespace grapeshot::ashore {

constexpr std::string_view by_panic = "panic";
constexpr std::string_view by_surrender = "surrender";

/// The cause of a loss in a play-test's statistics: this weapon, or with none, hand to hand.
std::string cause_of(std::optional<Weapon> weapon);

/// Takes a figure off the table. A Character leaves his crew leaderless.
void take_off(Play& play, FigureId id, Status status, std::optional<SideId> by, std::string_view cause);
/// The same, and a Character's dogs then roll (A24).
void remove(Play& play, FigureId id, Status status, std::optional<SideId> by, std::string_view cause);

/// `weapons` has the one that killed each dog, and is empty in a fight.
void kill(Play& play, const FigureIds& dogs, std::optional<SideId> by, Clause clause,
          const std::vector<Weapon>& weapons = {});

/// A figure forced away from something.
struct Shove {
  FigureId id;
  Point cause;
};

/// Each away from its own nearest enemy, the farthest from the enemy first so that they make room.
std::vector<Shove> away_from_enemies(const Situation& now, const FigureIds& figures);

/// T7: plans a run away from the enemy.
March run_from_enemies(const Situation& now, const FigureIds& figures, Length length, bool halts_in_cover = false);

/// Carries out a forced move, and adds it to `movement`. A bearer drops his load where he stood.
void force(Play& play, FigureId id, const Route& route, Movement& movement);
Movement force(Play& play, const March& march);

inline Throw run_dice(SideId side, int count) { return {"run", side, count, die_sides, Hope::neither}; }

struct Run {
  March march;
  Length length;  ///< As rolled.
};

/// A22, A24: one or more figures of a crew run from the enemy, as many inches as the dice show.
Run run_away(Play& play, const FigureIds& dogs, const Throw& dice, Clause clause);

/// A11, A18: the standard fall-back.
void drive_back(Play& play, const std::vector<Shove>& shoves, Clause clause);

}  // namespace grapeshot::ashore
