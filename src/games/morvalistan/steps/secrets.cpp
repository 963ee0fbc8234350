#include "games/morvalistan/steps/play.hpp"
#include "table/crowd_index.hpp"

namespace grapeshot::morvalistan {
namespace {

/// C44: this near, a hidden figure is found whatever lies between.
constexpr Length earshot = 3_in;

bool has_in_view(const Situation& now, FigureId watcher, FigureId id) {
  return now[watcher].is_alive() && now.is_near(watcher, id, now.tables().tasks.spotting) &&
         now.in_sight(now[watcher].base(), now[id].base());
}

void spot(Play& play, FigureId id, const CrowdIndex& crowd) {
  const auto is_a_stranger = [&](FigureId other) { return play[other].side != play[id].side; };
  if (crowd.any_within(play[id].base(), contact_gap, is_a_stranger) && play.is_in_melee(id)) {
    reveal(play, id);
    return;
  }
  for (const FigureId watcher : crowd.all_within(play[id].base(), std::max(earshot, play.tables().tasks.spotting))) {
    const SideId side = play[watcher].side;
    if (play.is_seen_by(id, side) || !play[watcher].is_alive()) continue;
    if (!play.is_near(watcher, id, earshot) && !has_in_view(play, watcher, id)) continue;
    play.edit(id).seen_by |= only(side);
    play.journal.add(Spotted{id, side});
  }
}

// C35
void watch_for_helpers(Play& play, const Purpose& aim) {
  for (const FigureId id : aim.figures) {
    if (includes(play.state.exposed, aim.side) || !play[id].stands() || !has_in_view(play, *aim.watcher, id)) continue;
    expose(play, aim, id);
  }
}

}  // namespace

void expose(Play& play, const Purpose& aim, FigureId id) {
  play.live.exposed |= only(aim.side);
  play.journal.add(Exposed{*aim.watcher, id, aim.side});
}

void look_about(Play& play) {
  if (play.at_real_table()) return;
  if (const FigureIds hidden = play.standing([&](FigureId id) { return play[id].is_hidden(); }); !hidden.empty()) {
    const CrowdIndex crowd{play.crowd()};
    for (const FigureId id : hidden) spot(play, id, crowd);
  }
  for (const Purpose& aim : play.fixed.aims) {
    if (aim.watcher && includes(play.state.knows, aim.side)) watch_for_helpers(play, aim);
  }
}

void reveal(Play& play, FigureId id) {
  if (!play[id].is_hidden()) return;
  play.edit(id).seen_by = every_side;
  play.journal.add(Spotted{id});
}

}  // namespace grapeshot::morvalistan
