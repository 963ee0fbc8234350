#pragma once

#include "games/ashore/resolve/shot.hpp"
#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// A8: its own weapon while that lasts, or else bottles and stones if the scenario allows them.
std::optional<Weapon> weapon_in_hand(const Situation& now, FigureId id);
/// For a figure that has a weapon in hand.
inline const WeaponRow& weapon_row(const Situation& now, FigureId id) {
  return now.tables().weapons[weapon_in_hand(now, id).value()];
}
Loading loading_of(const Situation& now, FigureId id);
bool is_empty(const Situation& now, FigureId id);

/// The players at a real table judge this for themselves.
bool in_range_and_sight(const Situation& now, FigureId shooter, Weapon weapon, FigureId target);

struct AimedShot {
  FigureId shooter;
  FigureId nearest;  ///< The figure that the range is measured to.
  Shot shot;
};
GRAPESHOT_FIELDS(AimedShot, shooter, nearest, shot)

/// A11: shots at one crew.
struct Volley {
  CrewId target;
  FigureIds exposed;  ///< Those of the target who may be hit.
  std::vector<AimedShot> shots;

  FigureIds shooters() const;
};
GRAPESHOT_FIELDS(Volley, target, exposed, shots)

/// A shot that has been rolled for.
struct RolledShot {
  AimedShot aimed;
  Harm harm;
  int hits = 0;
};
GRAPESHOT_FIELDS(RolledShot, aimed, harm, hits)

/// A volley whose results have yet to fall on anybody.
struct RolledVolley {
  Volley volley;
  std::vector<RolledShot> shots, backfires;
  bool draws_answer = false;
};
GRAPESHOT_FIELDS(RolledVolley, volley, shots, backfires, draws_answer)

/// Those of the shooters that have a figure of the crew in range and sight.
Volley aim(const Situation& now, const FigureIds& shooters, CrewId target, bool point_blank = false);

/// A4: those of a crew who are loaded and have their hands free, wherever they stand.
FigureIds ready_to_answer(const Situation& now, CrewId crew);
/// A4: the shots, out of turn, of those of them who are not engaged.
Volley aim_answer(const Situation& now, FigureIds ready, CrewId target, bool point_blank);

/// The figures of the crews that these could shoot at.
FigureIds shot_targets(const Situation& now, const FigureIds& shooters);
inline bool has_a_target(const Situation& now, FigureId id) { return !shot_targets(now, {id}).empty(); }
/// All the enemy crews that these might have in range.
std::vector<CrewId> crews_to_aim_at(const Situation& now, const FigureIds& shooters);

}  // namespace grapeshot::ashore
