#pragma once

#include <span>

#include "games/ashore/resolve/bout.hpp"
#include "games/ashore/situation.hpp"
#include "rules/modifiers.hpp"

namespace grapeshot::ashore {

/// A19, A25: what a figure adds to its die against the nearest of these enemies.
Modifiers<Reason> fight_modifiers(const Situation& now, FigureId id, const FigureIds& enemies);

/// Highest bonus first, so that like dice are thrown together.
Fighters fighters(const Situation& now, const FigureIds& figures, const FigureIds& enemies);
FigureIds ids_of(const Fighters& fighters);
/// For the log: each modifier that any of them has.
Modifiers<Reason> modifiers_of(std::span<const Fighter> fighters);

/// A part of a round that is rolled by itself. In a duel or a brawl `a` attacks; otherwise `a` is the Character.
struct Bout {
  enum class Kind : std::uint8_t { brawl, hero, duel };

  Kind kind = Kind::brawl;
  FigureIds a, b;
};

/// A15: who fights whom. The brawl comes first and duels last, so that a Character's fall cannot undo a bout.
std::vector<Bout> pair_off(const Situation& now, const Fight& fight);

}  // namespace grapeshot::ashore
