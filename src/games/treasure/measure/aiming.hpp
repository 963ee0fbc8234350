#pragma once

#include "games/treasure/situation.hpp"

namespace grapeshot::treasure {

/// Why something cannot be done. The words follow the unit's name.
struct WhyNot {
  std::string_view why;
  std::string_view clause;
};

/// I9, I14. `all` is as many as its reload markers allow.
GRAPESHOT_ENUM(Firing, all, half, swivel)

/// A shot, measured and not yet fired.
struct Volley {
  GroupId target;
  FigureIds firers;
  Shot shot;
  Attack attack;
  int reloads = 0;  ///< The markers that it gives.
};

/// I8, I15, I25
Ground ground_of(const Situation& now, GroupId target, Point from);

/// I8, I9, I14, I15: what stops it firing at anybody.
std::optional<WhyNot> why_not_fire(const Situation& now, GroupId unit, Firing firing);

/// What a shot needs to know of the table.
struct Sighting {
  Length range;
  Ground ground = Ground::open;
  FigureIds seeing;  ///< One or more of the unit's models.
};

/// I8, I9: for a unit that passes `why_not_fire`.
Volley volley_of(const Situation& now, GroupId unit, GroupId target, Firing firing, Sighting sighting);
/// I8: for a unit that passes `why_not_fire`.
tl::expected<Volley, WhyNot> aim(const Situation& now, GroupId unit, GroupId target, Firing firing);
/// Nothing if it cannot, for either kind of reason.
std::optional<Volley> volley_at(const Situation& now, GroupId unit, GroupId target, Firing firing = Firing::all);
/// I8: the farthest that it could hit.
Length longest_shot(const Situation& now, GroupId unit, bool swivel);
bool has_a_shot(const Situation& now, GroupId unit);
/// What the target's save depends on: the name of its ground, or `boat`.
std::string_view shelter_from(const Situation& now, const Volley& volley);

/// I10
Attack blows_at(const Situation& now, GroupId unit, GroupId target);

}  // namespace grapeshot::treasure
