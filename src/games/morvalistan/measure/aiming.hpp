#pragma once

#include "games/morvalistan/resolve/combat.hpp"
#include "games/morvalistan/situation.hpp"

// C6, C8, C20: who can shoot at whom, and with what.
namespace grapeshot::morvalistan {

struct AimedShot {
  FigureId shooter, target;
  std::size_t arm = 0;
  Shot shot;
};

/// C41: how near to a fallen target his comrades must be for the volley to turn to them.
constexpr Length volley_spread = 4_in;

/// What the players at a real table have said of a shot at a named enemy.
struct ReportedShot {
  Length range;
  bool cover = false;
  FigureIds comrades;  ///< C41: the nearest first.
};
GRAPESHOT_FIELDS(ReportedShot, range, cover, comrades)

/// Why it can use no weapon at all just now, if it cannot.
std::optional<Problem> why_cannot_shoot(const Situation& now, FigureId id);
bool is_free_to_shoot(const Situation& now, FigureId id);
/// C8: how many more times this firearm can be fired this turn.
int shots_left(const Situation& now, FigureId id, std::size_t arm);
/// How far its ready firearms reach; nothing if it has none, or may not shoot.
std::optional<Length> range_of(const Situation& now, FigureId id);
/// The side's figures that could fire just now, and those that could throw a bomb.
FigureIds able_to_shoot(const Situation& now, SideId side);
FigureIds bombers_of(const Situation& now, SideId side);

/// Alive, known to the side, not its own, not a prisoner and not in melee.
bool may_be_shot(const Situation& now, FigureId target, SideId by);
FigureIds shootable_by(const Situation& now, SideId side);
/// An enemy's fighter or beast at liberty, crippled or not. To shoot at anybody else is a choice of its own.
bool is_fair_game(const Situation& now, FigureId target, SideId by);
Victim victim_of(const Situation& now, FigureId id);

/// With its best ready firearm, for a shooter that is free to shoot. Nothing if it is out of range or sight.
std::optional<AimedShot> aim_at(const Situation& now, FigureId shooter, FigureId target);
/// The same, unless it needs more than the die can show.
std::optional<AimedShot> shot_that_could_hit(const Situation& now, FigureId shooter, FigureId target);
/// C41: at the one named until it falls (or if it `was` down already, dies), and then at the nearest of its
/// comrades. With nobody named, at the nearest enemy on his feet that it could hit.
std::optional<AimedShot> next_shot(const Situation& now, FigureId shooter, std::optional<FigureId> named, Health was,
                                   const std::optional<ReportedShot>& told = {});
bool can_fire_at_will(const Situation& now, const FigureIds& shooters);

bool can_throw_bomb(const Situation& now, FigureId id, FigureId target);

/// The living whose bases are within a burst.
FigureIds caught_in(const Situation& now, Point centre, Length radius);

}  // namespace grapeshot::morvalistan
