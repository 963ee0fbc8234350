#pragma once

#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/value.hpp"
#include "protocol/scene.hpp"
#include "scenario/lineup.hpp"
#include "scenario/script.hpp"

// The scenario language: the part of a scenario file that is the same for every game (T10), and all that it does in
// play. This file has its keys. A game reads them, lists its forces in the `Lineup`, and answers for its own figures
// with a `Census` (census.hpp) and a few operations (stage.hpp). The language's steps (steps.hpp) go on the same stack
// as the game's, so undo, saves and replays need know nothing of them.
namespace grapeshot {

struct SideSetup {
  static constexpr std::array required{"name"};

  std::string name;
  std::optional<Colour> colour;  ///< By default, one that no other side has.
  std::optional<Emblem> emblem;
  std::optional<std::string> team;
  std::optional<std::string> briefing;
};
GRAPESHOT_FIELDS(SideSetup, name, colour, emblem, team, briefing)

struct Area {
  static constexpr std::array required{"name", "points"};

  std::string name;
  Points points;
};
GRAPESHOT_FIELDS(Area, name, points)

GRAPESHOT_ENUM(Look, chest, barrel, sack, flag, person, animal)

struct ThingSetup {
  static constexpr std::array required{"name"};
  std::string name;
  std::optional<Point> at;  ///< With none, it is off the table until an event places it.
  std::optional<Look> look;
  std::optional<bool> walks;  ///< It goes with its bearer, and is no load.
};
GRAPESHOT_FIELDS(ThingSetup, name, at, look, walks)

GRAPESHOT_ENUM(ObjectiveKind, put_out, hold, carry, keep_alive, take_vessel, exit)
GRAPESHOT_ENUM(TableEdge, any, north, east, south, west)

struct Objective {
  static constexpr std::array required{"kind", "points"};

  ObjectiveKind kind = ObjectiveKind::put_out;
  int points = 0;
  std::optional<std::string> side;    ///< By default, every side has it.
  std::optional<int> leader_points;   ///< put_out: for a leader, in place of `points`.
  std::optional<std::string> area;    ///< hold, carry, exit
  std::optional<bool> each_round;     ///< hold: paid as each round ends, not once at the end.
  std::optional<std::string> thing;   ///< carry
  std::optional<TableEdge> edge;      ///< carry, exit: in place of `area`.
  std::optional<bool> ends_game;      ///< carry
  std::optional<std::string> figure;  ///< keep_alive, put_out
  std::optional<std::string> vessel;  ///< take_vessel
  std::optional<std::string> label;
  std::optional<bool> secret;
};
GRAPESHOT_FIELDS(Objective, kind, points, side, leader_points, area, each_round, thing, edge, ends_game, figure, vessel,
                 label, secret)

struct Setup {
  static constexpr int newest_format = 1;
  static constexpr std::array required{"name", "game", "rounds", "table", "sides"};

  int format = newest_format;
  std::string name;
  std::string game;
  std::string title;
  std::string blurb;
  std::optional<std::string> notes;  ///< For the umpire alone.
  int rounds = 0;
  Layout table;
  std::vector<SideSetup> sides;
  std::vector<Area> areas;
  std::vector<ThingSetup> things;
  std::vector<Objective> objectives;
  std::vector<EventSetup> events;
  std::vector<StuntSetup> stunts;
  std::optional<Campaign> campaign;
  Lineup lineup;  ///< No key of the file.

  /// These take names that `check` has passed.
  SideId side_named(std::string_view side) const;
  const Area& area_named(std::string_view area) const;
  std::size_t thing_named(std::string_view thing) const;

  /// Nothing for a side that is not playing.
  std::optional<SideId> playing(const std::optional<std::string>& side) const;

  /// Whether a `side` key is this side's name, or is left out.
  bool admits(const std::optional<std::string>& key, SideId side) const {
    return side.index() < lineup.seats && (!key || *key == sides[side.index()].name);
  }
  bool has(SideId side, const Objective& objective) const { return admits(objective.side, side); }
  /// T23: who is paid when this side meets the objective. It is itself, or a team-mate whose objective is no secret.
  std::optional<SideId> paid_for(SideId side, const Objective& objective) const;

  /// T14: the objective for which a side wants this thing, or null.
  const Objective* carry_objective(SideId side, std::size_t thing) const;
  /// T14: whether its figures pick the thing up.
  bool wants(SideId side, std::size_t thing) const;
};
GRAPESHOT_FIELDS(Setup, format, name, game, title, blurb, notes, rounds, table, sides, areas, things, objectives,
                 events, stunts, campaign)

template <class Visit>
void for_each_effect(const Setup& setup, const Visit& visit) {
  for (const EventSetup& event : setup.events) std::ranges::for_each(event.then, visit);
  for (const StuntSetup& stunt : setup.stunts) {
    std::ranges::for_each(stunt.then, visit);
    std::ranges::for_each(stunt.otherwise, visit);
  }
}

/// Once a game has listed its forces. It takes a file with any problems.
void complete_lineup(Setup& setup);

/// setup_checks.cpp. Problems name their field; the catalog finds its line.
Result<> check(const Setup& setup);

/// Without the sides' counts of figures, and without any secret.
Board board_of(const Setup& setup);

}  // namespace grapeshot
