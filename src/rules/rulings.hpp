#pragma once

#include <string_view>

#include "protocol/ruling.hpp"
#include "table/crowd.hpp"

// T19: what a game's `plan_ruling` and `carry_out_ruling` are made from. The driver has already checked that the
// figure is on the table, and that a move or an addition names a place on it.
namespace grapeshot {

struct Journal;

/// The cause of a loss, for `Journal::lose`.
constexpr std::string_view by_the_referee = "the referee";
/// The cause of a loss, where a game does not ask which weapon struck the blow.
constexpr std::string_view by_hand_to_hand = "hand to hand";

/// A move or an addition, with `to` at the nearest place on the ground where a base of this size overlaps nobody. It
/// may touch an enemy. A figure that is being moved is not in its own way.
Result<Ruling> on_free_ground(Ruling ruling, const Crowd& crowd, Length radius);

/// The ruling with `to` at the place that a game has found for itself, or a refusal if it found none.
Result<Ruling> at_place(Ruling ruling, std::optional<Point> place);

/// A ruling to heal, or a refusal if there is nothing to heal.
Result<Ruling> if_hurt(const Ruling& ruling, bool hurt, std::string_view name);

/// Has the page slide a figure that the referee moves. Call it before any other event is added.
void show_slide(Journal& journal, const Ruling& move, Point from);

}  // namespace grapeshot
