#pragma once

#include <vector>

#include "rules/setup.hpp"
#include "table/base.hpp"

// T10: scoring and the end of the game. A game says how its forces stand, in a census; nothing here knows its figures.
namespace grapeshot {

struct Journal;

/// T14: how near a figure must be to pick a thing up, and to an edge to carry it off.
constexpr Length arms_reach = 1_in;

struct Thing {
  Point at;  ///< Where it lies, while nobody carries it.
  std::optional<FigureId> bearer;
  std::optional<SideId> carried_off_by;

  bool lies_free() const { return !bearer && !carried_off_by; }
};
GRAPESHOT_FIELDS(Thing, at, bearer, carried_off_by)

/// Points that a side has been paid for an objective, whatever happens later.
struct Banked {
  SideId side;
  std::size_t objective = 0;
  int points = 0;
};
GRAPESHOT_FIELDS(Banked, side, objective, points)

GRAPESHOT_ENUM(Ending, round_limit, sides_beaten, thing_carried_off)

/// What is kept of a game whose figures stand on a real table. Their places in the state then mean nothing.
struct RealTable {
  std::vector<SideIds> holders;  ///< By area: one side or none, as the players last said.
};
GRAPESHOT_FIELDS(RealTable, holders)

/// The part of every game's state that objectives keep.
struct Progress {
  int round = 1;
  std::vector<Thing> things;
  std::vector<Banked> banked;
  std::optional<Ending> ending;
  std::vector<int> awards;  ///< T19: the referee's points, by side. Empty until there are some.
  std::optional<RealTable> real_table;
  SideIds conceded;  ///< T21
};
GRAPESHOT_FIELDS(Progress, round, things, banked, ending, awards, real_table, conceded)

struct CountedFigure {
  SideId side;
  std::string_view name;
  bool leader = false;
  std::optional<Point> holds;  ///< Where it stands, if it counts toward holding ground.
  bool lost = false;
  std::optional<SideId> put_out_by;
  bool alive = true;
  bool on_strength = true;  ///< If not, an objective may name it, but it is neither a side's figure nor its loss.
};

struct CountedVessel {
  std::string_view name;
  std::optional<SideId> taken_by;  ///< Or sunk by.
};

struct Census {
  std::vector<CountedFigure> figures;
  std::vector<CountedVessel> vessels;
  SideIds unbeaten;
};

Progress start_of(const Setup& setup);

/// One sentence, with what it is worth.
std::string aim_of(const Objective& objective);

/// The side with more figures in the area than any other.
std::optional<SideId> holder_of(const Area& area, const Census& census);

std::vector<Score> scores_of(const Setup& setup, const Progress& progress, const Census& census);

/// A side's points in `scores_of`, without the words.
int points_of(const Setup& setup, const Progress& progress, const Census& census, SideId side);

/// T19: adds the referee's line, for a game that makes its own scores.
void add_awards(const Progress& progress, std::vector<Score>& scores);

/// T21: a side that has conceded is beaten.
void mark_conceded(const Progress& progress, std::vector<Score>& scores);

/// Where a side must bring a thing for this objective, as near to `from` as can be.
Point goal_of(const Setup& setup, const Objective& carry, Point from);

/// The objective that a side would meet by having the thing on this base.
std::optional<std::size_t> objective_met(const Setup& setup, std::size_t thing, SideId side, const Base& bearer);

/// Pays for the thing and takes it off the table, if its bearer has brought it where his side wants it.
void try_carrying_off(const Setup& setup, Progress& progress, std::size_t thing, SideId side, const Base& bearer,
                      Journal& journal);

/// T13: pays for the areas that are held as a round ends.
void pay_for_areas(const Setup& setup, Progress& progress, const Census& census, Journal& journal);

/// Pays for those, then begins the next round or reaches the limit.
void end_round(const Setup& setup, Progress& progress, const Census& census, Journal& journal);

/// For a game that has its `ending`.
Outcome outcome_of(const Setup& setup, const Progress& progress, const Census& census);
Outcome outcome_of(const Setup& setup, const Progress& progress, std::vector<Score> scores,
                   std::string_view round_word = "round");

void announce(const Outcome& outcome, Journal& journal);

}  // namespace grapeshot
