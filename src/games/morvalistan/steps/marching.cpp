#include <fmt/core.h>
#include "games/morvalistan/show/offers.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "games/morvalistan/tactics/regular.hpp"
#include "rules/real_table.hpp"
#include "table/crowd_index.hpp"
#include "table/forced_moves.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Gathers the figures that moved alike into one line of the log each, with the hidden ones apart.
class MoveReports {
 public:
  void add(const Situation& now, FigureId id, Route route, Gesture how, Clause clause) {
    const SideId side = now[id].commander();
    const auto only_for = now[id].is_hidden() ? std::optional{side} : std::nullopt;
    auto report = std::ranges::find_if(
        reports_, [&](const Marched& it) { return it.how == how && it.only_for == only_for && it.side == side; });
    if (report == reports_.end()) {
      report = reports_.insert(report, {{id, -1}, clause, side, how, {}, {}, only_for});
    }
    ++report->others;
    report->moves.add(id, std::move(route));
    report->length = report->moves.farthest();
  }

  void send(Journal& journal) const {
    for (const Marched& report : reports_) journal.add(report);
  }

 private:
  std::vector<Marched> reports_;
};

/// Those who walked into a figure that they could not see find it giving way.
void make_room(Play& play) {
  const FigureIds hidden = play.standing([&](FigureId id) { return play[id].is_hidden(); });
  if (hidden.empty()) return;
  // One who gives way treads on nobody, so the index need not follow him.
  const CrowdIndex crowd{play.crowd()};
  for (const FigureId id : hidden) {
    const auto treads_on_him = [&](FigureId other) {
      return other != id && overlap(play[other].base(), play[id].base());
    };
    if (crowd.any_within(play[id].base(), 0_in, treads_on_him)) give_way(play, id);
  }
}

void after_moves(Play& play) {
  if (!play.at_real_table()) make_room(play);
  look_about(play);
  check_ritual(play);
}

void carry_out(Play& play, const Voyage& voyage) {
  Vessel& vessel = play.edit(voyage.vessel);
  vessel.hull.centre = voyage.course.back().at;
  vessel.hull.heading = voyage.course.back().heading;
  vessel.stopped = true;
  vessel.goal = voyage.goal;
  vessel.at_the_bank = is_at_the_bank(play.terrain(), vessel.hull);
  for (const FigureId id : play.aboard(voyage.vessel)) play.edit(id).at = on_table(vessel.hull, play[id].berth->place);
  if (voyage.course.size() > 1) {
    play.journal.add(Sailed{vessel.side,
                            play.name(voyage.vessel),
                            vessel.hull.centre,
                            voyage.length,
                            vessel.at_the_bank,
                            {voyage.vessel, voyage.course}});
  }
  after_moves(play);
}

void carry_out(Play& play, const Halting& halting) {
  for (const FigureId id : halting.figures) {
    play.edit(id).goal.reset();
    play.edit(id).task.reset();
  }
  play.journal.add(Halted{party_of(halting.figures), halting.side, halting.side});
  check_ritual(play);
}

/// T7, at a real table.
void send_off(Play& play, const std::vector<Shove>& shoves, Gesture how, Clause clause) {
  std::map<Length, FigureIds> by_length;
  for (const auto& [id, cause, length] : shoves) {
    if (play[id].berth) continue;
    let_fall(play, id, false);
    play.edit(id).task.reset();
    by_length[length].push_back(id);
  }
  for (const auto& [length, figures] : by_length) {
    instruct(play.journal, clause, play[figures.front()].side,
             fmt::format("Move {} {} away from the nearest {}.", party_in_words(play, figures), to_words(length),
                         how == Gesture::escapes ? "captor" : "enemy"));
  }
  check_ritual(play);
}

void carry_out(Play& /*play*/, const Finish& /*finish*/) {}

std::pair<Gesture, Clause> gesture_of(const Figure& before, const Trip& trip, bool ran, std::optional<Gesture> how,
                                      Clause clause) {
  if (!trip.route.goes_anywhere()) return {Gesture::stays, clause};
  if (trip.berth) return {Gesture::boards, Clause{"C39"}};
  if (before.berth) return {Gesture::lands, Clause{"C21"}};
  return {how.value_or(ran ? Gesture::runs : Gesture::moves), clause};
}

}  // namespace

void give_way(Play& play, FigureId id) {
  const Point from = play[id].at;
  const Point to = play.crowd().free_spot({id, play[id].side, play[id].base()}).value_or(from);
  if (to == from) return;
  MoveReports reports;
  reports.add(play, id, {{from, to}, distance(from, to)}, Gesture::gives_way, "C34");
  play.edit(id).at = to;
  reports.send(play.journal);
}

void come_aboard(Play& play, FigureId id, VesselId vessel) {
  reveal(play, id);
  const SideId side = play[id].commander();
  if (play.is_armed(id) && !play.allied(side, play[vessel].side)) {
    make_enemies(play, side, play[vessel].side);
    play.edit(vessel).side = side;
    play.edit(vessel).goal.reset();
    play.journal.add(VesselTaken{side, play.name(vessel)});
  }
  let_fall(play, id, false);
}

void spend_move(Play& play, FigureId id, Length cost) {
  Figure& figure = play.edit(id);
  figure.task.reset();
  figure.turn.moved = cost;
  figure.turn.ran = cost > open_move(play, id);
  if (figure.turn.ran) figure.winded_on = play.turn() + 1;
}

void carry_out(Play& play, const March& march, std::optional<Gesture> how, Clause clause) {
  MoveReports reports;
  FigureIds movers;
  for (const Trip& trip : march.trips) {
    Figure& figure = play.edit(trip.figure);
    const bool ran = trip.route.cost > open_move(play, trip.figure);
    const auto [gesture, cited] = gesture_of(figure, trip, ran, how, clause);
    if (gesture != Gesture::stays || !how) reports.add(play, trip.figure, trip.route, gesture, cited);
    // C21: it has stopped, to let them off.
    if (figure.berth && trip.route.goes_anywhere()) {
      play.edit(figure.berth->vessel).stopped = true;
      play.edit(figure.berth->vessel).goal.reset();
    }
    figure.at = trip.route.end();
    figure.berth = trip.berth;
    figure.goal = trip.arrives ? std::nullopt : march.goal;
    spend_move(play, trip.figure, trip.route.cost);
    if (trip.route.goes_anywhere()) movers.push_back(trip.figure);
  }
  reports.send(play.journal);
  for (const FigureId id : movers) {
    if (play[id].berth) come_aboard(play, id, play[id].berth->vessel);
  }
  risk_dropping(play, movers);
  after_moves(play);
}

void drive_off(Play& play, const std::vector<Shove>& shoves, Gesture how, Clause clause) {
  if (shoves.empty()) return;
  if (play.at_real_table()) {
    send_off(play, shoves, how, clause);
    return;
  }
  Crowd crowd = crowd_for(play, play[shoves.front().figure].side);
  MoveReports reports;
  for (const auto& [id, cause, length] : shoves) {
    if (play[id].berth || play.is_swimming(id)) continue;
    let_fall(play, id, false);
    Route route = driven_back(crowd, id, cause, length);
    Figure& figure = play.edit(id);
    figure.at = route.end();
    figure.task.reset();
    figure.goal.reset();
    crowd.place(id, figure.at);
    if (route.goes_anywhere()) reports.add(play, id, std::move(route), how, clause);
  }
  reports.send(play.journal);
  after_moves(play);
}

bool ChooseMove::applies(const Situation& now) const {
  return std::ranges::any_of(now.state.figures, [&](const Figure& figure) {
    return figure.side == side && figure.is_alive() && !figure.hold;
  });
}

Prompt ChooseMove::prompt(const Situation& now, SideId asked) { return move_prompt(now, asked); }

std::optional<Order> ChooseMove::only_answer(const Situation& now) const {
  // C44: whether anything is left for it to do may depend on a hidden figure.
  if (std::ranges::any_of(now.state.figures, &Figure::is_in_hiding)) return std::nullopt;
  if (!parleys_for(now, side).empty() || move_prompt(now, side).offers.size() > 1) return std::nullopt;
  return Order{.verb = verb::end};
}

void ChooseMove::answer(Play& play, const MovePlan& plan) const {
  std::visit([&](const auto& chosen) { carry_out(play, chosen); }, plan);
  if (!std::holds_alternative<Finish>(plan)) play.then(*this);
}

Order ChooseMove::regular(const Situation& now, SideId asked) { return regular_move(now, asked); }

void KeepGoing::run(Play& play) const {
  for (std::size_t i = 0; i < play.state.vessels.size(); ++i) {
    const VesselId vessel{i};
    if (play[vessel].side == side && play[vessel].goal && can_sail(play, vessel))
      carry_out(play, voyage_to(play, vessel, *play[vessel].goal));
  }
  FigureIds left = those(play.commanded_by(side), [&](FigureId id) { return play[id].goal && can_move(play, id); });
  // C44: a hidden figure's goal must not settle the order in which the others go.
  std::ranges::stable_partition(left, [&](FigureId id) { return !play[id].is_hidden(); });
  while (!left.empty()) {
    const Goal goal = *play[left.front()].goal;
    const auto shares_it = [&](FigureId id) { return play[id].goal == goal; };
    FigureIds group = those(left, shares_it);
    std::erase_if(left, shares_it);
    if (goal.vessel && !can_board(play, side, *goal.vessel)) {
      for (const FigureId id : group) play.edit(id).goal.reset();
      continue;
    }
    group = with_fellow_bearers(play, those(group, [&](FigureId id) { return can_move(play, id); }));
    if (!group.empty()) carry_out(play, march_to(play, group, goal), Gesture::goes_on, "C38");
  }
}

}  // namespace grapeshot::morvalistan
