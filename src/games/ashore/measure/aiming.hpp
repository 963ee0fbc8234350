#pragma once

#include "games/ashore/resolve/shot.hpp"
#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// A8: its own weapon while that lasts, or else bottles and stones if the scenario allows them.
std::optional<Weapon> weapon_in_hand(const Situation& now, FigureId id);
Loading loading_of(const Situation& now, FigureId id);
bool is_empty(const Situation& now, FigureId id);

/// A8: those of a crew that may be shot at. At point-blank range the contacts of this card's charges do not count.
FigureIds exposed(const Situation& now, CrewId crew, bool point_blank);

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
  FigureIds exposed;
  std::vector<AimedShot> shots;

  FigureIds shooters() const;
};
GRAPESHOT_FIELDS(Volley, target, exposed, shots)

/// A shot that has been rolled for.
struct Landed {
  AimedShot aimed;
  Harm harm;
  int hits = 0;
};
GRAPESHOT_FIELDS(Landed, aimed, harm, hits)

/// A volley whose results have yet to fall on anybody.
struct Landing {
  Volley volley;
  std::vector<Landed> shots, backfires;
  bool draws_answer = false;
};
GRAPESHOT_FIELDS(Landing, volley, shots, backfires, draws_answer)

GRAPESHOT_ENUM(Provocation, volley, charge, chit)

inline const char* clause_of(Provocation provocation) { return provocation == Provocation::chit ? "A25" : "A4"; }

/// A4, wherever it stands.
inline bool is_ready_to_answer(const Situation& now, FigureId id) {
  return now.is_up(id) && !is_empty(now, id) && !now.load_of(id);
}

/// Those of the shooters that have a figure of the crew in range and sight.
Volley aim(const Situation& now, const FigureIds& shooters, CrewId target, bool point_blank = false);

/// A4: the shots of a crew's loaded figures, out of its turn.
Volley aim_answer(const Situation& now, CrewId crew, CrewId target, bool point_blank);

/// The figures of the crews that these could shoot at.
FigureIds shot_targets(const Situation& now, const FigureIds& shooters);
inline bool has_a_target(const Situation& now, FigureId id) { return !shot_targets(now, {id}).empty(); }
/// All the enemy crews that these might have in range.
std::vector<CrewId> crews_to_aim_at(const Situation& now, const FigureIds& shooters);

}  // namespace grapeshot::ashore
