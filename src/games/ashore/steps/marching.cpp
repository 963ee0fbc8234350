#include <algorithm>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/things.hpp"
#include "games/ashore/steps/play.hpp"

namespace grapeshot::ashore {
namespace {

Movement movement_of(const March& march) {
  Movement movement;
  for (std::size_t i = 0; i < march.figures.size(); ++i) movement.add(march.figures[i], march.routes[i]);
  return movement;
}

}  // namespace

void march(Play& play, const March& march) {
  take_places(play, play.live, march);
  const SideId side = play.active_side();
  const Movement movement = movement_of(march);
  if (march.charge) {
    const FigureIds in_contact = those(march.figures, [&](FigureId id) { return is_engaged(play, id); });
    play.journal.add(Charged{side, play.active(), in_contact, movement});
  } else {
    const bool hindered = std::ranges::any_of(march.routes, &Route::hindered);
    play.journal.add(
        Moved{hindered ? Clause{"A6"} : Clause{"A5"}, side, play.active(), movement, movement.farthest(), hindered});
  }
  handle_things(play);
}

void bring_in_strays(Play& play) {
  const auto tether = tether_of(play, play.active());
  if (!tether) return;
  for (const FigureId id : play.dogs(play.active())) {
    if (is_stray(play, id) && play[id].card.went == 0_in) play.edit(id).card.moved = false;
  }
  March strays{.figures = those(play.dogs(play.active()), [&](FigureId id) {
                 return is_stray(play, id) && bar_to_moving(play, id) == Bar::none;
               })};
  if (strays.figures.empty()) return;
  Crowd crowd = play.crowd();
  for (const Mover& mover : movers_of(play, strays.figures, Pace::full)) {
    strays.routes.push_back(move_group(crowd, {&mover, 1}, play[tether->anchor].at).front());
  }
  if (!strays.goes_anywhere()) return;
  take_places(play, play.live, strays);
  play.journal.add(StraysReturn{play.active_side(), play.active(), movement_of(strays)});
}

void handle_things(Play& play) {
  const Setup& setup = play.fixed.file;
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    Thing& thing = play.live.progress.things[i];
    if (const auto picker = picker_of(play, i)) {
      thing.bearer = picker;
      play.journal.add(PickedUp{play.active_side(), *picker, setup.things[i].name});
    }
    if (!thing.bearer || play[*thing.bearer].crew != play.active()) continue;
    try_carrying_off(setup, play.live.progress, i, play.active_side(), play[*thing.bearer].base(), play.journal);
  }
}

}  // namespace grapeshot::ashore
