#pragma once

#include "games/morvalistan/situation.hpp"

// The lie of the land, judged by eye: finding paths would take too long.
namespace grapeshot::morvalistan::tactics {

constexpr bool is_within(Point a, Point b, Length limit) { return within({a, 0_in}, {b, 0_in}, limit); }

/// The nearest place just inside woods that can be walked to, if the table has any.
std::optional<Point> woods_near(const Situation& now, Point from);
/// Whether deep water lies on the straight line.
bool is_cut_off(const Situation& now, Point from, Point to);
/// How far it seems along the straight line, for men in boots. Deep water counts as very far.
Length toil_between(const Situation& now, Point from, Point to);

}  // namespace grapeshot::morvalistan::tactics
