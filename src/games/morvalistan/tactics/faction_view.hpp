#pragma once

#include "games/morvalistan/aims.hpp"

// How the table looks to one faction's commander.
namespace grapeshot::morvalistan::tactics {

/// About as far as men on foot can charge.
constexpr Length charging_distance = 12_in;

// The ground is judged along straight lines, since finding paths would take too long.

constexpr bool is_within(Point a, Point b, Length limit) { return within({a, 0_in}, {b, 0_in}, limit); }

/// The nearest place just inside woods that can be walked to, if the table has any.
std::optional<Point> woods_near(const Situation& now, Point from);
/// Whether deep water lies on the straight line.
bool is_cut_off(const Situation& now, Point from, Point to);
/// The straight distance, weighted by how slow the ground is. Deep water counts as very far.
Length walking_cost(const Situation& now, Point from, Point to);

/// Roughly what a figure is worth in a fight. A spearman is 4 and a rifleman 8.
int power_of(const Situation& now, FigureId id);
int power_of(const Situation& now, const FigureIds& figures);
/// The longest range of its firearms, not counting a throwing spear.
Length weapon_range_of(const Situation& now, FigureId id);

struct FactionView {
  FactionView(const Situation& situation, SideId faction);

  const Situation& now;
  SideId side;
  FigureIds fighters;  ///< Its own that can take orders.
  FigureIds held;      ///< Its captives and guests, less any who await the sacrifice.
  FigureIds friends;   ///< Its own and its allies' fighters.
  FigureIds enemies;
  FigureIds enemies_ashore;
  Points muzzles;  ///< Of the enemy machine guns that could soon fire.
  std::vector<const FactionAim*> aims;
  std::optional<VesselId> vessel;
  int turns_left = 0;  ///< Counting this one.

  const FactionAim* aim_to(AimKind kind) const;
  FigureIds near(const FigureIds& figures, Point at, Length limit) const;
  FigureIds nearest_first(FigureIds figures, Point to) const;
  std::optional<FigureId> nearest(const FigureIds& figures, Point to) const;
  bool is_threatened(Point at, Length limit) const;
  /// Whether an enemy's machine gun could fire on the place.
  bool is_under_fire(Point at) const;
  /// A place `length` away that none could fire on, with room for a squad. Of several, the easiest to walk to.
  std::optional<Point> shelter_from(Point at, Length length) const;
  /// The power of the enemies who could soon be brought to bear on the place.
  int opposition_at(Point at) const;
  /// The power of the enemies ashore within that distance.
  int threat_at(Point at, Length limit) const { return power_of(now, near(enemies_ashore, at, limit)); }
  int support_at(Point at) const { return power_of(now, near(friends, at, charging_distance)); }
  /// Where it takes those that it holds: its vessel, or where its first figure began.
  Point home() const;
  /// Whether it has an aim to free the victim, and the sacrifice can still go ahead.
  bool must_stop_the_ritual() const;
};

}  // namespace grapeshot::morvalistan::tactics
