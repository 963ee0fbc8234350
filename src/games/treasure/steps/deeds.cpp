#include "games/treasure/steps/effects.hpp"

namespace grapeshot::treasure {
namespace {

Clause clause_of(Going going) {
  switch (going) {
    case Going::wades:
      return "I15";
    case Going::carries:
      return "I18";
    case Going::breaks_away:
    case Going::charges:
    case Going::falls_short:
      return "I10";
    case Going::falls_back:
    case Going::cornered:
      return "I12";
    case Going::boards:
    case Going::lands:
      return "I13";
    default:
      return "I7";
  }
}

Going going_of(const Situation& now, GroupId unit, const March& march) {
  if (!march.goes_anywhere()) return Going::stays;
  if (now.is_engaged(unit)) return Going::breaks_away;
  if (now.is_aboard(unit)) return Going::lands;
  if (now.load_of(unit)) return Going::carries;
  return now.is_wet(march.ends()) ? Going::wades : Going::walks;
}

// I7, I10
void walk(Play& play, GroupId unit, const March& march) {
  const Going going = going_of(play, unit, march);
  const Point foe = play.centre_of(play.nearest_of(play.foes_of(unit), unit).value_or(unit));
  make_march(play, unit, march, going);
  if (going == Going::breaks_away) strain(play, unit, Strain::breaking_away, foe);
}

// I13
void row(Play& play, GroupId unit, const Voyage& voyage) {
  const Hull hull = longboat_at(play.tables(), voyage.course.back());
  play.live.boat.value().hull = hull;
  for (Figure& figure : play.live.figures) {
    if (figure.berth) figure.at = on_table(hull, *figure.berth);
  }
  play.journal.add(Rowed{play[unit].side, unit, hull.centre, voyage.length, {the_longboat, voyage.course}});
  for (const GroupId aboard : play.crew()) take_stock(play, aboard);
}

// I9, I14
void reload(Play& play, GroupId unit, bool swivel) {
  int& markers = swivel ? play.live.boat.value().reloads : play.edit(unit).reloads;
  play.journal.add(Reloaded{swivel ? Clause{"I14"} : Clause{"I9"}, play[unit].side, unit, swivel, --markers});
}

// I12
void rally(Play& play, GroupId unit) {
  Unit& weary = play.edit(unit);
  const Test test = resolve_rally(play.profile(unit), weary.fatigue, play.roller(weary.side), play.dice);
  weary.fatigue -= test.passed;
  play.journal.add(
      Steadied{"I12", weary.side, unit, true, play.profile(unit).resolve, test.faces, test.passed, weary.fatigue});
}

// I17
void dig(Play& play, GroupId unit) {
  Marker& marker = play.live.markers[marker_at_hand(play, unit, true).value()];
  const DigRoll roll = resolve_dig(play.options(), play[unit].side, play.dice);
  const bool finds = roll.find != Find::locals;
  play.journal.add(Dug{play[unit].side, unit, roll.face, roll.find, finds ? points_for(play.tables(), roll.find) : 0});
  if (finds) {
    marker = {marker.at, roll.find, unit};
    take_stock(play, unit);
  } else {
    rouse_locals(play, unit);
  }
}

// I18
void lift(Play& play, GroupId unit, std::optional<std::size_t> named) {
  Marker& marker = play.live.markers[named ? *named : marker_at_hand(play, unit, false).value()];
  play.activating().actions -= cost_of_lifting(play, marker) - 1;
  marker.carrier = unit;
  play.journal.add(PileHandled{play[unit].side, unit, marker.pile.value(), true, play.lies_in_water(marker)});
  take_stock(play, unit);
}

// I6
void push(Play& play, GroupId unit) {
  Activation& activation = play.activating();
  ++activation.actions;
  activation.may_push = false;
  activation.pushed = true;
  play.journal.add(Pushed{activation.side, unit});
}

}  // namespace

void activate(Play& play, GroupId unit) {
  Activation& activation = play.activating();
  activation.actions = play.actions_left(unit);
  activation.unit = unit;
  activation.may_push = !play[unit].is_shaken();
  play.edit(unit).acted = true;
  Fettle fettle = play[unit].fatigue >= tired_at ? Fettle::tired : Fettle::fit;
  if (play[unit].is_shaken()) fettle = Fettle::shaken;
  play.journal.add(Activated{fettle == Fettle::fit ? Clause{"I6"} : Clause{"I12"}, activation.side, unit,
                             activation.actions, fettle});
}

void carry_out(Play& play, const Deed& deed) {
  const GroupId unit = deed.unit;
  if (deed.action != Action::push && deed.action != Action::drop) --play.activating().actions;
  switch (deed.action) {
    case Action::move:
      walk(play, unit, deed.march);
      break;
    case Action::board:
      make_march(play, unit, deed.march, Going::boards);
      break;
    case Action::row:
      row(play, unit, deed.voyage);
      break;
    case Action::shoot:
    case Action::shoot_half:
    case Action::fire_swivel:
      fire(play, unit, deed.volley);
      break;
    case Action::charge:
      begin_charge(play, unit, deed.target);
      break;
    case Action::fight:
      fight(play, unit, deed.target);
      break;
    case Action::reload:
    case Action::reload_swivel:
      reload(play, unit, deed.action == Action::reload_swivel);
      break;
    case Action::rally:
      rally(play, unit);
      break;
    case Action::dig:
      dig(play, unit);
      break;
    case Action::take:
      lift(play, unit, deed.marker);
      break;
    case Action::drop:
      let_fall(play, unit);
      break;
    case Action::push:
      push(play, unit);
      break;
  }
}

void make_march(Play& play, GroupId unit, const March& march, Going going) {
  Movement moves;
  for (std::size_t i = 0; i < march.routes.size() && (march.goes_anywhere() || !march.berths.empty()); ++i) {
    const FigureId id = play[unit].models[i];
    play.edit(id).at = march.routes[i].end();
    play.edit(id).berth = march.berths.empty() ? std::nullopt : std::optional{march.berths[i]};
    moves.add(id, march.routes[i]);
  }
  play.journal.add(Marched{clause_of(going), play[unit].side, unit, going, std::move(moves), march.length()});
  take_stock(play, unit);
}

void take_stock(Play& play, GroupId unit) {
  if (play[unit].is_shaken() && play.is_wading(unit)) {
    drown(play, unit);
    return;
  }
  if (!play.load_of(unit) || play.at_real_table()) return;
  if (play.is_aboard(unit) ? touches_edge(play, play.boat().hull) : touches_edge(play, play.places_of(unit)))
    bring_off(play, unit);
}

void bring_off(Play& play, GroupId unit) {
  Marker& marker = play.live.markers[play.load_of(unit).value()];
  Haul& haul = play.live.hauls[play[unit].side.index()];
  ++(marker.pile == Find::large ? haul.large_piles : haul.small_piles);
  play.journal.add(BroughtOff{play[unit].side, unit, marker.pile.value(), play.worth_carried(unit)});
  marker.carrier.reset();
  marker.brought_off = true;
}

void let_fall(Play& play, GroupId unit) {
  const auto load = play.load_of(unit);
  if (!load) return;
  Marker& marker = play.live.markers[*load];
  marker = {play.centre_of(unit), marker.pile};
  if (play.at_real_table()) marker.told_wet = play.is_wading(unit) || play.is_aboard(unit);
  play.journal.add(PileHandled{play[unit].side, unit, marker.pile.value(), false, play.lies_in_water(marker)});
}

}  // namespace grapeshot::treasure
