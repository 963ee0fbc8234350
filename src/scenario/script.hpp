#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "table/layout.hpp"

// A scenario's events and stunts, as its file has them. They are a closed list of triggers and effects, so that each
// has a form in the editor, a check in `validate` and a meaning to the bots.
namespace grapeshot {

/// T28: all that it gives must hold.
struct Trigger {
  std::optional<int> round;
  std::optional<std::string> enters;
  std::optional<std::string> holds;
  std::optional<std::string> taken;
  std::optional<std::string> lost;
  std::optional<int> losses;
  std::optional<std::string> side;  ///< For enters, holds, taken and losses.
  std::optional<std::string> after;
  std::optional<int> rounds;  ///< For after.
  std::optional<int> roll;
  /// So many rounds after `after`, or else into the game, it happens whether or not the rest holds.
  std::optional<int> at_latest;

  /// At a real table, only the players can tell.
  bool needs_positions() const { return enters || holds; }
};
GRAPESHOT_FIELDS(Trigger, round, enters, holds, taken, lost, losses, side, after, rounds, roll, at_latest)

/// It has one of the keys that are named in `EffectKind`, and those that go with that one.
struct Effect {
  std::optional<std::string> say;
  std::optional<std::string> to;                    ///< say
  std::optional<std::string> step;                  ///< say: makes it a step of a lesson, with this title.
  std::optional<std::vector<std::string>> teaches;  ///< step: the clauses that need no hint after it.
  std::optional<std::string> arrive;
  std::optional<std::string> hit;
  std::optional<std::string> area;  ///< arrive, hit, step
  std::optional<int> score;
  std::optional<std::string> side;  ///< score
  std::optional<std::string> terrain;
  std::optional<TerrainKind> becomes;  ///< terrain
  std::optional<std::string> place;
  std::optional<Point> at;  ///< place
  std::optional<bool> end;
  std::optional<std::string> winner;  ///< end
  std::optional<Length> move;
  std::optional<int> bonus;
};
GRAPESHOT_FIELDS(Effect, say, to, step, teaches, arrive, hit, area, score, side, terrain, becomes, place, at, end,
                 winner, move, bonus)
using Effects = std::vector<Effect>;

/// The last two are only for stunts.
GRAPESHOT_ENUM(EffectKind, say, arrive, score, terrain, hit, place, end, move, bonus)

struct EventSetup {
  static constexpr std::array required{"name", "when"};
  std::string name;
  Trigger when;
  Effects then;
  bool repeats = false;  ///< It happens at most once a round, and not just once.
  bool known = false;    ///< The players are told of it beforehand.
};
GRAPESHOT_FIELDS(EventSetup, name, when, then, repeats, known)

/// T29
struct StuntSetup {
  static constexpr std::array required{"name", "area"};
  std::string name;
  std::string area;
  std::optional<std::string> side;  ///< By default, anybody may try it.
  std::optional<int> needs;         ///< On a D6. By default it succeeds.
  bool once = false;
  Effects then;
  Effects otherwise;
};
GRAPESHOT_FIELDS(StuntSetup, name, area, side, needs, once, then, otherwise)

constexpr int faces_of_a_d6 = 6;

/// In sixths.
constexpr int chance_of_at_least(std::optional<int> face) { return faces_of_a_d6 + 1 - face.value_or(1); }

}  // namespace grapeshot
