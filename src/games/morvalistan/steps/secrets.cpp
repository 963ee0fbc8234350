#include "games/morvalistan/steps/verbs.hpp"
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

// C35: the watcher has seen this helper.
void expose(Play& play, const FactionAim& aim, FigureId id) {
  play.live.exposed |= only(aim.side);
  play.journal.add(Exposed{*aim.watcher, id, aim.side});
}

void watch_for_helpers(Play& play, const FactionAim& aim) {
  for (const FigureId id : aim.figures) {
    if (includes(play.state.exposed, aim.side) || !play[id].stands() || !has_in_view(play, *aim.watcher, id)) continue;
    expose(play, aim, id);
  }
}

void look_from_positions(Play& play) {
  if (const FigureIds hidden = play.standing([&](FigureId id) { return play[id].is_hidden(); }); !hidden.empty()) {
    const CrowdIndex crowd{play.crowd()};
    for (const FigureId id : hidden) spot(play, id, crowd);
  }
  for (const FactionAim& aim : play.fixed.aims) {
    if (aim.watcher && includes(play.state.knows, aim.side)) watch_for_helpers(play, aim);
  }
}

}  // namespace

void spot_the_hidden(Play& play) {
  play.measure().move([&] { look_from_positions(play); });
}

void reveal(Play& play, FigureId id) {
  if (!play[id].is_hidden()) return;
  play.edit(id).seen_by = every_side;
  play.journal.add(Spotted{id});
}

void add_spotting_forms(Sheet<Play>& sheet, const Situation& now, SideId side) {
  const FigureIds hidden = those(now.commanded_by(side), [&](FigureId id) { return now[id].is_hidden(); });
  const std::string near = " within " + to_words(now.tables().tasks.spotting) + "?";
  const auto ask_seen = [=](Form& form) {
    const FigureIds seen = ask_figures(form, now, "who", "Who is in another faction’s sight" + near, hidden);
    return [side, seen](Play& play) {
      for (const FigureId id : seen) reveal(play, id);
      play.then(ChooseMove{side});
    };
  };
  if (!hidden.empty())
    sheet.add_form({.verb = verb::enter, .label = "Show a hidden figure", .clause = "C34", .menu = "Secrets"},
                   ask_seen);
  for (const FactionAim* aim : now.aims_of(side)) {
    if (!aim->watcher || aim->figures.empty() || includes(now.state.exposed, side)) continue;
    const auto ask_exposed = [=](Form& form) {
      const FigureIds helpers = those(aim->figures, [&](FigureId id) { return now[id].stands(); });
      return [aim, seen = ask_figure(form, now, "who", "Who," + near, helpers)](Play& play) {
        expose(play, *aim, seen);
        play.then(ChooseMove{aim->side});
      };
    };
    const std::string label = fmt::format("{} has seen one of them", now.name(*aim->watcher));
    sheet.add_form({.verb = verb::enter, .choice = "exposed", .label = label, .clause = "C35", .menu = "Secrets"},
                   ask_exposed);
    return;
  }
}

}  // namespace grapeshot::morvalistan
