#pragma once

#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/tactics/ground.hpp"

// How the table looks to one faction's commander.
namespace grapeshot::morvalistan::tactics {

/// About as far as men on foot can charge.
constexpr Length charging_distance = 12_in;

/// Roughly what a figure is worth in a fight. A spearman is 4 and a rifleman 8.
int might_of(const Situation& now, FigureId id);
int might_of(const Situation& now, const FigureIds& figures);
/// How far the firearms that it keeps will carry. A spear that is thrown does not count.
Length carry_of(const Situation& now, FigureId id);

struct Outlook {
  Outlook(const Situation& situation, SideId faction);

  const Situation& now;
  SideId side;
  FigureIds fighters;  ///< Its own that can take orders.
  FigureIds wards;     ///< Those that it holds and may take away.
  FigureIds friends;   ///< Its own and its allies' fighters.
  FigureIds enemies;
  FigureIds enemies_ashore;
  std::vector<const Purpose*> aims;
  std::optional<VesselId> vessel;
  int turns_left = 0;  ///< Counting this one.

  const Purpose* aim_to(AimKind kind) const;
  FigureIds near(const FigureIds& figures, Point at, Length limit) const;
  std::optional<FigureId> nearest(const FigureIds& figures, Point to) const;
  bool is_threatened(Point at, Length limit) const;
  /// Whether an enemy's machine gun could fire on the place.
  bool is_swept(Point at) const;
  /// A place `length` away that none could fire on, with room for a squad. Of several, the easiest to walk to.
  std::optional<Point> shelter_from(Point at, Length length) const;
  /// The might of the enemies who could soon be brought to bear on the place.
  int opposition_at(Point at) const;
  int support_at(Point at) const { return might_of(now, near(friends, at, charging_distance)); }
  /// Where it takes those that it holds: its vessel, or where its first figure began.
  Point haven() const;
  /// Whether one of its aims dies with the victim, who still awaits the sacrifice.
  bool races_the_ritual() const;
};

}  // namespace grapeshot::morvalistan::tactics
