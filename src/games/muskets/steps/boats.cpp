#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "kit/orders.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::muskets {
namespace {

Result<VesselId> boat_named(const Situation& now, std::optional<VesselId> boat) {
  if (!boat) return refuse("Choose a boat.");
  if (!among(now.boats(), *boat)) return refuse(fmt::format("There is no boat {}.", boat->index()));
  return *boat;
}

}  // namespace

void Row::offer(const Situation& now, Offers& offers) {
  Offer board{.verb = verb::board,
              .label = "Board",
              .hint = "One figure walks to a boat and takes a place in it.",
              .clause = "M19",
              .aim = Aim::vessel};
  for (const VesselId boat : now.boats()) {
    if (can_row(now, boat)) {
      offers.push_back({.verb = verb::sail,
                        .label = "Row " + now.name(boat),
                        .hint = "The boat moves as one action. Each enemy in range may react once.",
                        .clause = "M3",
                        .aim = Aim::ground,
                        .vessel = boat});
    }
    for (const FigureId id : able(now, why_not_board)) {
      const auto trip = boarding(now, id, boat);
      if (!trip || !unless_advancing(now, *trip)) continue;
      if (!among(board.figures, id)) board.figures.push_back(id);
      if (!among(board.target_vessels, boat)) board.target_vessels.push_back(boat);
    }
  }
  offer_to_each(std::move(board), offers);
}

void Row::offer(const Situation& now, Sheet<Play>& sheet) {
  const VesselIds boats = those(now.boats(), [&](VesselId boat) { return can_row(now, boat); });
  if (boats.empty()) return;
  sheet.add_form({.verb = verb::sail, .label = "Row", .clause = "M19"}, [now, boats](Form& form) {
    const auto boat =
        form.one_of<VesselId>("boat", "Which boat?", picks_named(boats, [&](VesselId id) { return now.name(id); }));
    return [boat, length = ask_pace(form, now, now.tables().rowing())](Play& play) {
      for (const FigureId id : play.aboard(boat)) play.edit(id).fast = is_fast(play.tables(), length);
      move_by_hand(play, play.aboard(boat), "M19",
                   fmt::format("{} is rowed up to {}.", play.name(boat), to_words(length)));
    };
  });
}

Result<Row> Row::plan(const Situation& now, const Order& order) {
  const auto boat = boat_named(now, order.vessel);
  if (!boat) return refuse(boat.error());
  if (!can_row(now, *boat)) return refuse(fmt::format("You have nobody fit to row {}.", now.name(*boat)), "M19");
  return now.place_on_table(order.to).map([&](Point to) { return Row{voyage_to(now, *boat, to)}; });
}

Result<Move> Row::plan_boarding(const Situation& now, const Order& order) {
  const auto boat = boat_named(now, order.target_vessel);
  if (!boat) return refuse(boat.error());
  return able_among(now, order.figures, why_not_board).and_then([&](const FigureIds& figures) {
    return by_first_that_can(figures, [&](FigureId id) {
      return boarding(now, id, *boat).and_then([&](Trip trip) { return unless_advancing(now, std::move(trip)); });
    });
  });
}

Preview Row::forecast(const Situation& now) const {
  Preview preview{.summary = fmt::format("Row {} {}", now.name(voyage.boat), to_words(voyage.length)),
                  .hulls = {{voyage.boat, voyage.course}}};
  WhatIf then{now};
  make(now.tables(), then.live, voyage);
  add_arrival(then, now.aboard(voyage.boat), preview);
  return preview;
}

void Row::run(Play& play) const {
  const Faces faces = throw_for_turn(play);
  const bool fast = is_fast(play.tables(), voyage.length);
  const SailCue way{voyage.boat, voyage.course};
  make(play.tables(), play.live, voyage);
  play.journal.add(Rowed{clause_of_move(fast), play.active(), play.name(voyage.boat), voyage.course.back().at,
                         voyage.length, fast, faces, play.state.doubled, way});
  arrive(play, play.aboard(voyage.boat));
}

}  // namespace grapeshot::muskets
