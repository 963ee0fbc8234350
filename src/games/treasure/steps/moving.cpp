#include <fmt/core.h>

#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"
#include "scenario/real_table.hpp"
#include "table/polygon.hpp"

namespace grapeshot::treasure {
namespace {

void note_scoring(const Situation& now, GroupId unit, Preview& preview) {
  if (now.load_of(unit)) {
    preview.notes.push_back(
        fmt::format("This brings the treasure off: {}.", counted(now.worth_carried(unit), "point")));
  }
}

/// Spends an action on something that only the players can carry out.
void spend_on(Play& play, GroupId unit, Clause clause, std::string_view doing) {
  if (!play.activation().unit) activate(play, unit);
  --play.activating().actions;
  instruct(play.journal, clause, play[unit].side, fmt::format("{} {}.", play.name(unit), doing));
}

bool ask_if_at_edge(Form& form, bool carries) {
  return carries && form.tick("edge", "The treasure reaches a table edge");
}

// I13: getting into the longboat.

bool offer_boarding(const Situation& now, const PlannedAction& planned, Offer& offer) {
  offer.aim = Aim::vessel;
  offer.target_vessels = {the_longboat};
  return boarding(now, planned.unit).has_value();
}

Result<> plan_to_board(const Situation& now, PlannedAction& planned) {
  return boarding(now, planned.unit).map([&](March march) {
    planned = {planned.unit, Action::board, {}, std::move(march)};
  });
}

Result<> measure_boarding(const Situation& now, const Order& order, PlannedAction& planned) {
  if (order.target_vessel != the_longboat) return refuse("Point at the longboat.", "I13");
  return plan_to_board(now, planned);
}

SheetAction ask_boarding(Form& /*form*/, const Situation& /*now*/, const PlannedAction& planned) {
  return [unit = planned.unit](Play& play) {
    spend_on(play, unit, "I13", "get into the longboat");
    put_on(play, unit, Ground::cover);
    for (const FigureId id : play[unit].models) play.edit(id).berth = empty_seats(play).front();
    play.then(ChooseAction{});
  };
}

void board(Play& play, const PlannedAction& planned) { make_march(play, planned.unit, planned.march, Going::boards); }

// I7, I10: moving on foot.

bool offer_move(const Situation& now, const PlannedAction& planned, Offer& offer) {
  offer.aim = Aim::ground;
  offer.takes_via = !now.is_aboard(planned.unit);
  if (now.is_aboard(planned.unit)) offer.label = "Leave the boat";
  if (now.is_engaged(planned.unit)) offer.label = "Move away";
  return true;
}

/// Pointing at the longboat boards it, if the unit can.
Result<> measure_move(const Situation& now, const Order& order, PlannedAction& planned) {
  const GroupId unit = planned.unit;
  return now.place_on_table(order.to).map([&](Point to) {
    if (!order.waypoints().empty() && !now.is_aboard(unit)) {
      planned.march = march_via(now, unit, order.waypoints(), to);
      return;
    }
    if (!why_not(now, unit, Action::board) && contains(outline(now.boat().hull), to) && plan_to_board(now, planned))
      return;
    planned.march = now.is_aboard(unit) ? landing(now, unit, to) : march_toward(now, unit, to);
  });
}

SheetAction ask_move(Form& form, const Situation& now, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  const std::string doing = fmt::format("move up to {}, or {} if any of it is difficult ground",
                                        to_words(pace_of(now, unit, false)), to_words(pace_of(now, unit, true)));
  const Ground ground = ask_ground(form, last_ground(now, unit));
  const bool at_edge = ask_if_at_edge(form, now.load_of(unit).has_value());
  const bool breaks_away = now.is_engaged(unit);
  form.describe([&] {
    Preview preview{.summary = "They " + doing};
    if (breaks_away) preview.notes.emplace_back("Moving away from a fight costs 1 fatigue.");
    return preview;
  });
  return [=](Play& play) {
    spend_on(play, unit, "I7", doing);
    put_on(play, unit, ground);
    if (at_edge) bring_off(play, unit);
    if (breaks_away) strain(play, unit, Strain::breaking_away, {});
    play.then(ChooseAction{});
  };
}

Preview preview_move(const Situation& now, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  if (!planned.march.goes_anywhere())
    return {.summary = summary_of(now, unit, "can get no nearer, and would waste the action")};
  const Points ends = planned.march.ends();
  const bool boards = planned.action == Action::board;
  const bool wet = !boards && now.is_wet(ends);
  std::string doing = fmt::format("{} {}", wet ? "wade" : "move", to_words(planned.march.length()));
  if (boards || now.is_aboard(unit)) doing = boards ? "get into the longboat" : "leave the longboat";
  Preview preview{.summary = summary_of(now, unit, doing)};
  add_ghosts(now, planned, true, preview);
  if (boards) return preview;

  if (planned.march.is_hindered())
    preview.notes.push_back(fmt::format("Difficult ground: {} less.", to_words(now.distances().difficult)));
  if (wet && now.profile(unit).weapon == Weapon::musket)
    preview.notes.emplace_back("Muskets cannot fire in the water.");
  if (touches_edge(now, ends)) note_scoring(now, unit, preview);
  for (const Marker& marker : now.state.markers) {
    if (marker.lies_free() && !now.load_of(unit) && any_touches(ends, marker)) {
      preview.notes.emplace_back(marker.pile ? "They get to the pile." : "They get to the marker, and can dig.");
    }
  }
  if (now.is_engaged(unit)) {
    preview.notes.emplace_back("Moving away from a fight costs 1 fatigue.");
    preview.warning = risk_of_strain(now, unit, wet);
  } else {
    preview.warning = risk_of_wading(now, unit, ends);
  }
  return preview;
}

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

void walk(Play& play, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  const Going going = going_of(play, unit, planned.march);
  const Point foe = play.centre_of(play.nearest_of(play.foes_of(unit), unit).value_or(unit));
  make_march(play, unit, planned.march, going);
  if (going == Going::breaks_away) strain(play, unit, Strain::breaking_away, foe);
}

// I13: rowing.

bool offer_rowing(const Situation& /*now*/, const PlannedAction& /*planned*/, Offer& offer) {
  offer.aim = Aim::ground;
  return true;
}

Result<> measure_rowing(const Situation& now, const Order& order, PlannedAction& planned) {
  return now.place_on_table(order.to).map([&](Point to) { planned.rowing = rowing(now, planned.unit, to); });
}

SheetAction ask_rowing(Form& form, const Situation& now, const PlannedAction& planned) {
  const UnitIds carriers = those(now.crew(), [&](GroupId id) { return now.load_of(id).has_value(); });
  const bool at_edge = ask_if_at_edge(form, !carriers.empty());
  return [carriers, at_edge, unit = planned.unit](Play& play) {
    spend_on(play, unit, "I13", "row the longboat up to " + to_words(play.distances().row));
    for (const GroupId carrier : at_edge ? carriers : UnitIds{}) bring_off(play, carrier);
    play.then(ChooseAction{});
  };
}

Preview preview_rowing(const Situation& now, const PlannedAction& planned) {
  Preview preview{.summary = summary_of(now, planned.unit, "row " + to_words(planned.rowing.length)),
                  .hulls = {{the_longboat, planned.rowing.course}}};
  if (touches_edge(now, rowing_boat(now.tables().boat_places, planned.rowing.course.back()))) {
    for (const GroupId aboard : now.crew()) note_scoring(now, aboard, preview);
  }
  return preview;
}

Reach rowing_reach(const Situation& now, const PlannedAction& /*planned*/) {
  return {"Row", reach_by_water(now.fixed.waters.value(), now.boat().hull, now.distances().row)};
}

void row(Play& play, const PlannedAction& planned) {
  const Hull hull = rowing_boat(play.tables().boat_places, planned.rowing.course.back());
  play.live.boat.value().hull = hull;
  for (Figure& figure : play.live.figures) {
    if (figure.berth) figure.at = on_table(hull, *figure.berth);
  }
  play.journal.add(Rowed{play[planned.unit].side,
                         planned.unit,
                         hull.centre,
                         planned.rowing.length,
                         {the_longboat, planned.rowing.course}});
  for (const GroupId aboard : play.crew()) check_position(play, aboard);
}

}  // namespace

const ActionRules move_rules{offer_move, measure_move, ask_move, preview_move, moving_reach, walk};
const ActionRules board_rules{offer_boarding, measure_boarding, ask_boarding, preview_move, moving_reach, board};
const ActionRules row_rules{offer_rowing, measure_rowing, ask_rowing, preview_rowing, rowing_reach, row};

void make_march(Play& play, GroupId unit, const March& march, Going going) {
  Movement moves;
  for (std::size_t i = 0; i < march.routes.size() && (march.goes_anywhere() || !march.seats.empty()); ++i) {
    const FigureId id = play[unit].models[i];
    play.edit(id).at = march.routes[i].end();
    play.edit(id).berth = march.seats.empty() ? std::nullopt : std::optional{march.seats[i]};
    moves.add(id, march.routes[i]);
  }
  play.journal.add(Marched{clause_of(going), play[unit].side, unit, going, std::move(moves), march.length()});
  check_position(play, unit);
}

void check_position(Play& play, GroupId unit) {
  const auto is_at_edge = [&] {
    return play.is_aboard(unit) ? touches_edge(play, play.boat().hull) : touches_edge(play, play.places_of(unit));
  };
  if (play[unit].is_shaken() && play.is_wading(unit)) {
    drown(play, unit);
  } else if (play.load_of(unit) && play.measure().finds(is_at_edge)) {
    bring_off(play, unit);
  }
}

Reach moving_reach(const Situation& now, const PlannedAction& planned) {
  if (now.is_aboard(planned.unit)) return {"Leave the boat", reach_from_the_rail(now, planned.unit)};
  return {"One move", reach_of(now.crowd(), movers_of(now, planned.unit))};
}

void add_ghosts(const Situation& now, const PlannedAction& planned, bool certain, Preview& preview) {
  for (std::size_t i = 0; i < planned.march.routes.size(); ++i) {
    const Route& route = planned.march.routes[i];
    if (route.goes_anywhere())
      preview.ghosts.push_back({now[planned.unit].models[i], route.points, certain ? route.cost : 0_in});
  }
}

Ground ask_ground(Form& form, std::optional<Ground> preset) {
  const Picks picks{{static_cast<int>(Ground::open), "In the open"},
                    {static_cast<int>(Ground::cover), "In cover"},
                    {static_cast<int>(Ground::water), "In the water"}};
  return static_cast<Ground>(form.one("ground", "Where do half or more of them end?", picks,
                                      preset ? std::optional{static_cast<int>(*preset)} : std::nullopt));
}

Ground last_ground(const Situation& now, GroupId unit) {
  if (now.is_aboard(unit)) return Ground::cover;
  return now[unit].told ? now[unit].told->ground : ground_of(now, unit, now.centre_of(unit));
}

void put_on(Play& play, GroupId unit, Ground ground) {
  for (Unit& other : play.live.units) {
    if (other.told) std::erase(other.told->foes, unit);
  }
  play.edit(unit).told = ToldPosition{ground};
  for (const FigureId id : play[unit].models) play.edit(id).berth.reset();
}

Sheet<Play> AskWhere::sheet(const Situation& now) const {
  const Distances& distances = now.distances();
  const bool falls_back = why == Displacement::falls_back;
  const std::string doing =
      falls_back ? fmt::format("fall back {}. In the water they will drown.", to_words(distances.fall_back))
                 : fmt::format("come back within {} of any edge, and {} from every enemy or as far as can be.",
                               to_words(distances.rim), to_words(distances.clear_of_enemies));
  return question<Play>(now.player_for(unit), capitalised(now.name(unit)) + " " + doing, falls_back ? "I12" : "I21",
                        [unit = unit](Form& form) {
                          return [unit, ground = ask_ground(form, {})](Play& play) {
                            put_on(play, unit, ground);
                            check_position(play, unit);
                          };
                        });
}

}  // namespace grapeshot::treasure
