#pragma once

#include "games/ashore/situation.hpp"
#include "table/moves.hpp"

namespace grapeshot::ashore {

/// How much of its move a figure may use: all, or only what still lets it shoot (A6) or reload (A9).
GRAPESHOT_ENUM(Pace, full, keep_shot, reload)

/// Whether the pace saves this figure a shot or a reload. Others go at full pace.
bool gains_by(const Situation& now, FigureId id, Pace pace);

/// A5, A6: over open ground.
Length full_move(const Situation& now, FigureId id);
/// A5, A6: how far it may go on the active crew's roll. The gait's `toll` is what it would lose to rough ground.
Mover mover_of(const Situation& now, FigureId id, Pace pace);
std::vector<Mover> movers_of(const Situation& now, const FigureIds& figures, Pace pace);

/// A6, A9, A12: after what it has done so far on this card.
bool has_time_to_shoot(const Situation& now, FigureId id);
bool has_time_to_reload(const Situation& now, FigureId id);

/// A7: dogs must stay near their Character, while he is on the table.
std::optional<Tether> tether_of(const Situation& now, CrewId crew);
bool is_stray(const Situation& now, FigureId id);

/// Figures and their routes, in the same order.
struct March {
  FigureIds figures;
  std::vector<Route> routes;
  bool charge = false;
  CrewId target;  ///< Of a charge.

  bool goes_anywhere() const;
};

March march_to(const Situation& now, const FigureIds& figures, Point to, Pace pace, std::span<const Point> via = {});

/// At the target's whole crew. Nobody moves unless somebody can reach it.
March charge_at(const Situation& now, const FigureIds& figures, FigureId target);
/// The figures of the crews that these could charge.
FigureIds charge_targets(const Situation& now, const FigureIds& figures);

/// Puts the figures at the ends of their routes, and notes who has now moved and who has been caught by a charge.
/// `state` is the one that `now` reads.
void take_places(const Situation& now, State& state, const March& march);

}  // namespace grapeshot::ashore
