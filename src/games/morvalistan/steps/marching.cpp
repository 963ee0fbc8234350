#include "games/morvalistan/steps/forms.hpp"
#include "table/crowd_index.hpp"
#include "table/forced_moves.hpp"

// Makes the moves that have been ordered or forced, and logs them.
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

/// C44: others walk as if hidden figures were not there, so any that has been walked into gives way.
void make_room(Play& play) {
  const FigureIds hidden = play.standing([&](FigureId id) { return play[id].is_hidden(); });
  if (hidden.empty()) return;
  // A figure gives way to a free place, so the index need not be kept up to date.
  const CrowdIndex crowd{play.crowd()};
  for (const FigureId id : hidden) {
    const auto overlaps_it = [&](FigureId other) {
      return other != id && overlap(play[other].base(), play[id].base());
    };
    if (crowd.any_within(play[id].base(), 0_in, overlaps_it)) give_way(play, id);
  }
}

std::pair<Gesture, Clause> gesture_of(const Figure& before, const Trip& trip, bool ran, std::optional<Gesture> how,
                                      Clause clause) {
  if (!trip.route.goes_anywhere()) return {Gesture::stays, clause};
  if (trip.berth) return {Gesture::boards, Clause{"C39"}};
  if (before.berth) return {Gesture::lands, Clause{"C21"}};
  return {how.value_or(ran ? Gesture::runs : Gesture::moves), clause};
}

/// T7: it leaves its load and its orders. False if it has nowhere to run, being aboard or in deep water.
bool prepare_to_flee(Play& play, FigureId id) {
  if (play[id].berth || play.is_swimming(id)) return false;
  drop_burden(play, id);
  play.edit(id).halt();
  return true;
}

void move_away(Play& play, const std::vector<ForcedMove>& moves, Gesture how, Clause clause) {
  Crowd crowd = crowd_for(play, play[moves.front().figure].side);
  MoveReports reports;
  for (const auto& [id, cause, length] : moves) {
    if (!prepare_to_flee(play, id)) continue;
    Route route = driven_back(crowd, id, cause, length);
    play.edit(id).at = route.end();
    crowd.place(id, route.end());
    if (route.goes_anywhere()) reports.add(play, id, std::move(route), how, clause);
  }
  reports.send(play.journal);
}

void tell_to_move_away(Play& play, const std::vector<ForcedMove>& moves, Gesture how, Clause clause) {
  std::map<Length, FigureIds> by_length;
  for (const auto& [id, cause, length] : moves) {
    if (prepare_to_flee(play, id)) by_length[length].push_back(id);
  }
  for (const auto& [length, figures] : by_length) {
    instruct(play.journal, clause, play[figures.front()].side,
             fmt::format("Move {} {} away from the nearest {}.", party_in_words(play, figures), to_words(length),
                         how == Gesture::escapes ? "captor" : "enemy"));
  }
}

}  // namespace

void after_moves(Play& play) {
  play.measure().move([&] { make_room(play); });
  spot_the_hidden(play);
  check_ritual(play);
}

void give_way(Play& play, FigureId id) {
  const Point from = play[id].at;
  const Point to = play.crowd().free_spot({id, play[id].side, play[id].base()}).value_or(from);
  if (to == from) return;
  MoveReports reports;
  reports.add(play, id, {{from, to}, distance(from, to)}, Gesture::gives_way, "C34");
  play.edit(id).at = to;
  reports.send(play.journal);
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
    // C21: a vessel stops for the turn to let figures off.
    if (figure.berth && trip.route.goes_anywhere()) {
      play.edit(figure.berth->vessel).stopped = true;
      play.edit(figure.berth->vessel).goal.reset();
    }
    figure.at = trip.route.end();
    figure.berth = trip.berth;
    figure.goal = trip.arrives || !march.goal ? std::nullopt : std::optional{march.goal->past(trip.passed)};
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

void drive_off(Play& play, const std::vector<ForcedMove>& moves, Gesture how, Clause clause) {
  if (moves.empty()) return;
  play.measure().move([&] { move_away(play, moves, how, clause); },
                      [&] { tell_to_move_away(play, moves, how, clause); });
  after_moves(play);
}

void KeepGoing::run(Play& play) const {
  for (const VesselId vessel : play.vessel_ids()) {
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
    group = with_fellow_bearers(play, able_to_move(play, std::move(group)));
    if (!group.empty()) carry_out(play, march_to(play, group, goal), Gesture::goes_on, "C38");
  }
}

}  // namespace grapeshot::morvalistan
