#pragma once

#include "games/ashore/situation.hpp"
#include "table/moves.hpp"

namespace grapeshot::ashore {

/// How much of its move a figure may use: all, or only what still lets it shoot (A6) or reload (A9).
GRAPESHOT_ENUM(Pace, full, keep_shot, reload)

/// Whether the pace holds this figure back at all.
bool gains_by(const Situation& now, FigureId id, Pace pace);

/// A5, A6: over open ground.
Length full_move(const Situation& now, FigureId id);
/// A5, A6: its share of the active crew's roll. The die lost to rough ground is the gait's toll.
Mover mover_of(const Situation& now, FigureId id, Pace pace);
std::vector<Mover> movers_of(const Situation& now, const FigureIds& figures, Pace pace);

bool leaves_time_to_shoot(const Situation& now, FigureId id, Length went, bool hindered);
bool leaves_time_to_reload(const Situation& now, FigureId id, Length went, bool hindered);

/// A7
std::optional<Tether> tether_of(const Situation& now, CrewId crew);
bool is_stray(const Situation& now, FigureId id);

/// Figures and their routes, in the same order.
struct March {
  FigureIds figures;
  std::vector<Route> routes;
  bool charge = false;

  bool goes_anywhere() const;
};

March march_to(const Situation& now, const FigureIds& figures, Point to, Pace pace);

/// At the target's whole crew. Nobody moves unless somebody can reach it.
March charge_at(const Situation& now, const FigureIds& figures, FigureId target);
/// The figures of the crews that these could charge.
FigureIds charge_targets(const Situation& now, const FigureIds& figures);

/// A20: the dogs charge after their Character, or if none can reach his enemy, go after him.
March follow_character(const Situation& now, FigureId target);

/// Puts the figures at the ends of their routes, and notes who has now moved and who has been caught by a charge.
void take_places(const Situation& now, State& state, const March& march);

/// The game as it would stand after some marches, for previews and the bot.
class Foreseen {
 public:
  explicit Foreseen(const Situation& now) : state_{now.state}, then_{{now.fixed, state_, now.seats}} {}
  Foreseen(const Foreseen&) = delete;
  Foreseen& operator=(const Foreseen&) = delete;

  const Situation& then() const { return then_; }
  void after(const March& march) { take_places(then_, state_, march); }
  void with_fury() { state_.crews[then_.active().index()].fury = true; }

 private:
  State state_;
  Situation then_;
};

}  // namespace grapeshot::ashore
