#pragma once

#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/value.hpp"
#include "games/morvalistan/tables.hpp"
#include "rules/checks.hpp"
#include "table/point.hpp"

namespace grapeshot::rosters {
class Cells;
}

// C1
namespace grapeshot::morvalistan {

/// Fighters and beasts belong to a faction. The rest belong to nobody, though a faction may hold them.
GRAPESHOT_ENUM(Role, fighter, beast, villager, child, herder, captive, settler, prisoner, cattle, goat, sheep)
/// Each includes those before it: a player character is named, and a named character leads.
GRAPESHOT_ENUM(Rank, none, leader, named, player)
/// C15, and what other clauses ask of a figure. `prepared` lights fires as an engineer does.
GRAPESHOT_ENUM(Trait, coward, professional, ruthless, obstinate, healer, prepared, woman, european, hidden, bomber)
GRAPESHOT_ENUM(Going, open, rough, woods, crawl, swim)

constexpr std::size_t most_firearms = 3;

constexpr bool is_combatant(Role role) { return role <= Role::beast; }
constexpr bool is_livestock(Role role) { return role >= Role::cattle; }

struct Row {
  static constexpr std::array required{"name", "wound_on", "moves"};

  std::string name;
  int count = 1;
  Role role = Role::fighter;
  Rank rank = Rank::none;
  Status status = Status::poor;
  std::vector<Firearm> firearms;
  std::vector<Blade> blades;
  int shield = 0;
  int wound_on = 1;
  std::array<Length, enum_values<Going>.size()> moves{};
  int melee = 0;
  int shooting = 0;
  std::vector<Trait> traits;
  std::optional<Point> at;  ///< Where the first stands. By default they gather at their force's place.

  bool is(Trait trait) const { return among(traits, trait); }
  Length move(Going going) const { return moves[static_cast<std::size_t>(going)]; }
};
GRAPESHOT_FIELDS(Row, name, count, role, rank, status, firearms, blades, shield, wound_on, moves, melee, shooting,
                 traits, at)

/// The scenario with each force's `roster` and each row's `like` replaced by the numbers that they stand for.
/// An unknown name is reported, and given stand-in numbers so that no further problems follow from it.
Value with_rosters_filled_in(Value document, Checks& checks);

/// C20
const Row& anarchist_row();

/// C1-C3: reads all that a row's own cells in a spreadsheet say. Its role and rank depend on other rows too.
void read_numbers(const rosters::Cells& cells, Row& row);

}  // namespace grapeshot::morvalistan
