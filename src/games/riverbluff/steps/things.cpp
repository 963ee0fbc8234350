#include "games/riverbluff/steps/play.hpp"

namespace grapeshot::riverbluff {
namespace {

void pick_up(Play& play, std::size_t thing) {
  const Base place{play.where_lies(thing), 0_in};
  const FigureIds takers = play.standing([&](FigureId id) {
    const Figure& figure = play[id];
    if (!within(figure.base(), place, arms_reach) || play.fixed.file.carry_objective(figure.side, thing) == nullptr)
      return false;
    const bool can_handle = !play.profile(id).mounted && (!play.is_cart(thing) || figure.is_ashore());
    return can_handle && !play.load_of(id) && !play.is_engaged(id);
  });
  if (takers.empty()) return;
  const FigureId taker = std::ranges::min(takers, {}, [&](FigureId id) {
    return std::pair{play.profile(id).leader, squared_distance(play[id].at, place.centre)};
  });
  play.live.progress.things[thing].bearer = taker;
  play.live.stowage[thing].reset();
  play.journal.add(PickedUp{play[taker].side, taker, play.fixed.file.things[thing].name});
}

/// R29: loot aboard has reached the table's edge when its vessel has.
Base foremost_of(const Situation& now, FigureId bearer, std::size_t thing) {
  const Figure& figure = now[bearer];
  if (!figure.berth || now.fixed.file.carry_objective(figure.side, thing)->area) return figure.base();
  for (const Point corner : outline(now[figure.berth->vessel].hull)) {
    if (objective_met(now.fixed.file, thing, figure.side, {corner, 0_in})) return {corner, 0_in};
  }
  return figure.base();
}

}  // namespace

void handle_things(Play& play) {
  if (play.at_real_table()) return;
  Progress& progress = play.live.progress;
  for (std::size_t thing = 0; thing < progress.things.size(); ++thing) {
    if (progress.things[thing].lies_free()) pick_up(play, thing);
    const auto bearer = progress.things[thing].bearer;
    if (!bearer) continue;
    try_carrying_off(play.fixed.file, progress, thing, play[*bearer].side, foremost_of(play, *bearer, thing),
                     play.journal);
  }
}

}  // namespace grapeshot::riverbluff
