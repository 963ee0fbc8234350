#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/setup.hpp"

namespace grapeshot {

/// T14: how near a figure must be to pick a thing up, and to an edge to carry it off.
constexpr Length arms_reach = 1_in;

struct Thing {
  Point at;  ///< Where it lies, while nobody carries it.
  std::optional<FigureId> bearer;
  std::optional<SideId> carried_off_by;
  bool absent = false;  ///< No event has placed it yet.

  bool is_on_table() const { return !carried_off_by && !absent; }
  bool lies_free() const { return !bearer && is_on_table(); }
};
GRAPESHOT_FIELDS(Thing, at, bearer, carried_off_by, absent)

/// Points that a side has been paid for an objective, whatever happens later.
struct Banked {
  SideId side;
  std::size_t objective = 0;
  int points = 0;
};
GRAPESHOT_FIELDS(Banked, side, objective, points)

GRAPESHOT_ENUM(Ending, round_limit, sides_beaten, thing_carried_off, event)

/// What is kept of a game whose figures stand on a real table. Their places in the state then mean nothing.
struct RealTable {
  std::vector<SideIds> holders;  ///< By area: one side or none, as the players last said.
  std::size_t asked_alone = 0;   ///< T26: so many seats have been asked about their secret areas, as this round ends.
};
GRAPESHOT_FIELDS(RealTable, holders, asked_alone)

/// The rounds in which an event happened or a stunt succeeded. 0 for never.
struct Occurrence {
  int first = 0;
  int last = 0;
  int rolled = 0;  ///< When an event's die was last thrown.

  void note(int round) {
    if (first == 0) first = round;
    last = round;
  }
};
GRAPESHOT_FIELDS(Occurrence, first, last, rolled)

struct StuntTry {
  std::size_t stunt = 0;
  GroupId force;

  bool operator==(const StuntTry&) const = default;
};
GRAPESHOT_FIELDS(StuntTry, stunt, force)

struct StuntBonus {
  FigureId figure;
  int amount = 0;
};
GRAPESHOT_FIELDS(StuntBonus, figure, amount)

struct TerrainChange {
  std::string feature;
  TerrainKind becomes = TerrainKind::open;

  auto operator<=>(const TerrainChange&) const = default;
};
GRAPESHOT_FIELDS(TerrainChange, feature, becomes)

/// T27: a figure that was set down at its exit, and does not leave until it moves.
struct Lingerer {
  FigureId figure;
  SideId side;
  Point at;
};
GRAPESHOT_FIELDS(Lingerer, figure, side, at)

/// What deployment, events and stunts have done so far.
struct Story {
  std::vector<Occurrence> events, stunts;
  std::vector<StuntTry> tries;  ///< In this turn.
  std::vector<StuntBonus> bonuses;
  std::vector<TerrainChange> terrain;  ///< In order, and one at most for each feature.
  std::vector<Lingerer> lingerers;
  std::vector<int> points;               ///< By side. Empty until there are some.
  std::vector<std::size_t> reported;     ///< T20: the events whose figures the players have just said are in place.
  int opened = 0;                        ///< The last round whose opening events are over.
  int asked = 1;                         ///< T20: the last round at whose start the players were asked.
  std::optional<std::size_t> deploying;  ///< Among the lineup's forces.
  std::vector<std::size_t> deployed;     ///< Those that have had their turn, until deployment is over.
  std::optional<SideId> winner;

  /// T29: what a stunt adds to the figure's next fight or attack.
  int bonus_of(FigureId figure) const {
    int amount = 0;
    for (const StuntBonus& bonus : bonuses) amount += bonus.figure == figure ? bonus.amount : 0;
    return amount;
  }

  void spend_bonus(FigureId figure) {
    std::erase_if(bonuses, [&](const StuntBonus& bonus) { return bonus.figure == figure; });
  }
};
GRAPESHOT_FIELDS(Story, events, stunts, tries, bonuses, terrain, lingerers, points, reported, opened, asked, deploying,
                 deployed, winner)

/// The part of every game's state that the scenario language keeps.
struct Progress {
  int round = 1;
  std::vector<Thing> things;
  std::vector<Banked> banked;
  std::optional<Ending> ending;
  std::vector<int> awards;  ///< T19: the referee's points, by side. Empty until there are some.
  std::optional<RealTable> real_table;
  SideIds conceded;  ///< T21
  Story story;
};
GRAPESHOT_FIELDS(Progress, round, things, banked, ending, awards, real_table, conceded, story)

Progress start_of(const Setup& setup);

/// Whether all that a saved one refers to is there to be looked up.
bool belongs_to(const Setup& setup, const Progress& progress);

/// Of the event or the stunt with this name.
Occurrence occurrence_of(const Setup& setup, const Story& story, std::string_view name);

/// To a list by side, which may be short.
void add_points(std::vector<int>& by_side, SideId side, int points);

}  // namespace grapeshot
