#pragma once

#include "games/riverbluff/resolve/rolls.hpp"
#include "games/riverbluff/situation.hpp"

// R14, R18, R19: what can fire at what.
namespace grapeshot::riverbluff {

/// R14: whether a point, measured from the vessel's centre, is within the gun's arc.
bool bears(const CannonTable& table, const GunMount& gun, DeckPlace point);

/// A gun's shot, or a figure's.
struct Shot {
  FigureId firer;
  std::optional<std::size_t> gun;
  Weapon weapon = Weapon::musket;  ///< If no gun.
  std::optional<FigureId> target;  ///< Unless it is a gun's shot at a vessel.
  Point from, to;
  Length range;
  ToHit to_hit;
};

struct Volley {
  std::vector<Shot> shots;
  std::optional<VesselId> from;  ///< If it is of guns.
  std::optional<VesselId> hull;  ///< What they fire at, unless at a figure.
  Elevation elevation = Elevation::low;

  // At a real table, as the players have said.
  FigureIds exposed;             ///< Those who take the hits, the nearest first.
  std::optional<int> near_guns;  ///< The facing of the hull's guns that are nearest.
};

/// It has not fired or rowed this turn, and is not swimming.
bool has_hands_free(const Figure& figure);
/// Why a figure can fire nothing, not even a gun, if it cannot.
Result<> check_can_fire(const Situation& now, FigureId id);
/// Its weapon with the longest range.
std::optional<Weapon> longest_weapon(const Situation& now, FigureId id);
/// Those who can fire, and have something to shoot with.
FigureIds shooters_of(const Situation& now, SideId side);
/// R19: enemies who are neither hit already nor in a melee.
FigureIds figure_targets(const Situation& now, SideId side);
/// Enemy vessels that are not yet sinking.
VesselIds vessel_targets(const Situation& now, SideId side);
/// R28: whether any of the side's figures is on its deck.
bool has_figures_on(const Situation& now, SideId side, VesselId id);
/// R28: with an enemy on its deck, its guns are silent.
bool is_boarded(const Situation& now, VesselId id);
/// Those of the `vessel_targets` that its guns may fire at.
VesselIds gun_targets(const Situation& now, SideId side);

bool is_loaded(const Situation& now, VesselId id, std::size_t gun);

/// R14: its crew who are free to serve a gun, those whose own weapons have the least range first.
FigureIds gunners_of(const Situation& now, VesselId id);
/// R20, R28: for a figure on a deck.
Mark mark_aboard(const Situation& now, FigureId target);

/// Every loaded gun that bears and has a gunner.
Volley guns_at(const Situation& now, VesselId id, VesselId target, Elevation elevation);
Volley guns_at(const Situation& now, VesselId id, FigureId target);

/// R28: with the weapon that is likeliest to kill, and no target yet. Nothing if none has the range and a chance.
std::optional<Shot> best_shot(const Situation& now, FigureId shooter, Length range, Mark mark);
/// The same, if he sees the target.
std::optional<Shot> shot_at(const Situation& now, FigureId shooter, FigureId target);
/// Each shooter takes the nearest of `targets` that he has a shot at.
Volley small_arms_at(const Situation& now, const FigureIds& shooters, const FigureIds& targets);
/// The first shot of that volley.
std::optional<Shot> first_shot(const Situation& now, const FigureIds& shooters, const FigureIds& targets);
/// Those of `marks` that any of the shooters has a shot at.
FigureIds in_sights(const Situation& now, const FigureIds& shooters, const FigureIds& marks);

/// R18, R19: the target if he is not hit already, and then the other marks near him, nearest first.
FigureIds victims_of(const Situation& now, const Volley& volley, const Shot& shot, const FigureIds& marks);

}  // namespace grapeshot::riverbluff
