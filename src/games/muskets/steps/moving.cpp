#include <fmt/core.h>

#include "base/text.hpp"
#include "games/muskets/steps/steps.hpp"
#include "kit/things.hpp"
#include "kit/what_if.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::muskets {
namespace {

Going going_of(const Figure& figure, const Trip& trip) {
  if (trip.path.size() == 1) return Going::stands;
  if (figure.condition.suppressed) return Going::retreats;
  if (trip.berth) return Going::boards;
  if (figure.berth) return Going::lands;
  return figure.mounted ? Going::rides : Going::walks;
}

/// M19
std::optional<DeckPosition> ask_boat(Form& form, const Situation& now, FigureId id) {
  constexpr int on_land = -1;
  Picks places{{on_land, "On land"}};
  for (const VesselId boat : now[id].mounted || now[id].berth ? VesselIds{} : now.boats()) {
    const FigureIds aboard = now.aboard(boat);
    if (std::ssize(aboard) < now.tables().boat_places &&
        (aboard.empty() || now.are_friends(now[aboard.front()].side, now[id].side))) {
      places.push_back({boat.stored(), "In " + now.name(boat)});
    }
  }
  const int place = places.size() == 1 ? on_land : form.one("ends", "Where does it end?", places, on_land);
  return place == on_land ? std::nullopt : std::optional{DeckPosition{VesselId{place}}};
}

}  // namespace

void Move::offer(const Situation& now, Offers& offers) {
  offer_to_each({.verb = verb::move,
                 .label = "Move",
                 .hint = "One figure moves, or lands. Enemies in range may react, and a double ends your turn.",
                 .clause = "M3",
                 .aim = Aim::ground,
                 .figures = those(able(now, why_not_move), [&](FigureId id) { return !now[id].condition.suppressed; }),
                 .takes_via = true},
                offers);
  offer_to_each({.verb = verb::move,
                 .choice = std::string{retreat},
                 .label = "Retreat",
                 .hint = "A suppressed figure moves away from the enemy: straight back, if you point nearer.",
                 .clause = "M14",
                 .aim = Aim::ground,
                 .figures = able(now, why_not_retreat),
                 .takes_via = true},
                offers);
}

void Move::offer(const Situation& now, Sheet<Play>& sheet) {
  if (unwounded(now).empty()) return;
  sheet.add_form({.verb = verb::move, .label = "Move", .clause = "M3"}, [now](Form& form) {
    const FigureId id = ask_figure(form, now, "who", "Who moves?", unwounded(now));
    Trip trip{id, {now[id].at}, ask_pace(form, now, mover_of(now, id).allowance)};
    trip.berth = ask_boat(form, now, id);
    const bool retreats = now[id].condition.suppressed;
    const std::string text =
        fmt::format("{} {} up to {}{}.", now.name(id), retreats ? "retreats" : "moves", to_words(trip.length),
                    trip.berth ? ", into " + now.name(trip.berth->boat) : "");
    form.describe([&] { return Preview{.summary = text, .lines = {{"Two dice: a double ends the turn"}}}; });
    return [trip, text, retreats](Play& play) {
      make(play.tables(), play.live, trip);
      move_by_hand(play, {trip.figure}, retreats ? Clause{"M14"} : Clause{"M3"}, text);
    };
  });
}

Length ask_pace(Form& form, const Situation& now, Length allowance) {
  const Length near = now.tables().near();
  return allowance > near && form.tick("fast", "More than " + to_words(near), true) ? allowance
                                                                                    : std::min(allowance, near);
}

Result<Move> unless_advancing(const Situation& now, Trip trip) {
  if (!now[trip.figure].condition.suppressed || is_retreat(now, trip)) return Move{std::move(trip)};
  return refuse(now.name(trip.figure) + " is suppressed, and may only move farther from the nearest enemy.", "M14");
}

Result<Move> Move::plan(const Situation& now, const Order& order) {
  const bool retreats = order.choice == retreat;
  if (!retreats && !order.choice.empty()) return refuse(unknown_name("move", order.choice, {{retreat}}));
  const auto figures = able_among(now, order.figures, retreats ? why_not_retreat : why_not_move);
  if (!figures) return refuse(figures.error());
  const auto to = now.place_on_table(order.to);
  if (!to) return refuse(to.error());
  Trip trip = trip_to(now, figures->front(), *to, order.waypoints());
  if (retreats && !is_retreat(now, trip)) trip = straight_retreat(now, trip.figure).value();
  return unless_advancing(now, std::move(trip));
}

std::vector<Reach> Move::reach_of(const Situation& now, const Order& order) {
  const auto figures = able_among(now, order.figures, why_not_move);
  if (!figures || now[figures->front()].berth) return {};
  const Crowd crowd = now.crowd();
  Mover mover = mover_of(now, figures->front());
  std::vector<Reach> reaches{{"Move", grapeshot::reach_of(crowd, {&mover, 1})}};
  if (is_fast(now.tables(), mover.allowance)) {
    mover.allowance = now.tables().near();
    reaches.push_back({"Without moving fast", grapeshot::reach_of(crowd, {&mover, 1})});
  }
  return reaches;
}

Preview Move::forecast(const Situation& now) const {
  const Figure& figure = now[trip.figure];
  Preview preview{.summary = now.name(trip.figure) + " can get no nearer, and would waste the action"};
  if (trip.path.size() > 1) {
    std::string doing = figure.condition.suppressed ? "retreats" : "moves";
    if (figure.berth) doing = "lands, and " + doing;
    preview.summary = trip.berth ? fmt::format("{} boards {}", now.name(trip.figure), now.name(trip.berth->boat))
                                 : fmt::format("{} {} {}", now.name(trip.figure), doing, to_words(trip.length));
    preview.ghosts.push_back({trip.figure, trip.path, trip.cost});
  }
  WhatIf then{now};
  make(now.tables(), then.live, trip);
  add_arrival(then, {trip.figure}, preview);
  if (!figure.leader && !now.is_led(trip.figure, {trip.path.back(), figure.base().radius})) {
    preview.notes.push_back(fmt::format("No leader within {}.", to_words(now.tables().near())));
  }
  return preview;
}

void Move::run(Play& play) const {
  const Figure& figure = play[trip.figure];
  const Going going = going_of(figure, trip);
  const Faces faces = throw_for_turn(play);
  make(play.tables(), play.live, trip);
  Movement moves;
  moves.add(trip.figure, {trip.path, trip.length});
  play.journal.add(Moved{going == Going::retreats ? Clause{"M14"} : clause_of_move(figure.fast), figure.side,
                         trip.figure, going, std::move(moves), trip.length, figure.fast, faces, play.state.doubled});
  arrive(play, {trip.figure});
}

void arrive(Play& play, const FigureIds& movers) {
  for (const FigureId id : movers) {
    // M22
    if (!play[id].condition.wounded) pick_up_what_is_wanted(play, id);
    play.try_carrying_off(id);
  }
  if (!play.state.progress.ending) find_out(play, DrawReactions{movers});
}

void move_by_hand(Play& play, const FigureIds& movers, Clause clause, std::string instruction) {
  instruct(play.journal, clause, play.active(), std::move(instruction));
  const Faces faces = throw_for_turn(play);
  play.journal.add(ThrownForTurn{play.active(), faces, play.state.doubled});
  find_out(play, DrawReactions{movers});
  play.then(EndAction{});
}

}  // namespace grapeshot::muskets
