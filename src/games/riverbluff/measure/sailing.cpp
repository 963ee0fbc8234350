#include "games/riverbluff/measure/sailing.hpp"

#include "base/text.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

// A hull is tried for room at every so many degrees of a turn.
constexpr int swing_step = 15;

Hull carried(const Hull& boat, const Hull& from, const Hull& to) {
  Hull moved = boat;
  moved.centre = on_table(to, on_deck(from, boat.centre));
  moved.heading = (boat.heading + to.heading - from.heading + full_turn) % full_turn;
  return moved;
}

/// Whether a ship would be stopped at once, going ahead or astern.
bool is_blocked(const Situation& now, VesselId id, Helm helm) {
  return now.measure().finds([&] {
    const Point close_by = on_table(now[id].hull, {helm == Helm::astern ? -negligible : negligible, 0_in});
    return CoursePlotter{now, id}.plot(helm, close_by).passage.collision.has_value();
  });
}

}  // namespace

Length speed_of(const Situation& now, VesselId id) {
  const VesselRow& row = now.row(id);
  if (now.is_boat(id)) return std::min(row.move, now.tables().sailing.per_rower * std::ssize(now.free_hands(id)));
  if (row.sails == 0) return row.move;
  return row.move * (row.sails - (now[id].half_sails_lost / 2)) / row.sails;
}

VesselIds tow_of(const Situation& now, VesselId id) {
  if (now.is_boat(id)) return {};
  return those(now.grappled_to(id),
               [&](VesselId other) { return now.is_boat(other) && now.grappled_to(other).size() == 1; });
}

Result<> check_can_sail(const Situation& now, VesselId id) {
  const auto because = [&](const char* why, const char* clause) {
    return refuse(capitalised(now.name(id)) + why, clause);
  };
  if (now.is_battery(id)) return because(" stands on land.", "R14");
  if (now[id].headway.finished) return because(" has made its move.", "R5");
  if (now.grappled_to(id) != tow_of(now, id)) return because(" is grappled, and cannot move.", "R7");
  if (now.crew_of(id).empty()) return because(" has nobody aboard to work it.", "R5");
  if (!now.has_a_free_hand(id)) return because(" has every hand in a melee, and none to work it.", "R26");
  if (speed_of(now, id) == 0_in) return because(" has no sails left.", "R6");
  if (can_go_ahead(now, id) || can_turn(now, id) || can_back_off(now, id)) return {};
  return because(" has no room to move.", "R5");
}

bool can_go_ahead(const Situation& now, VesselId id) {
  const Length gone = now[id].headway.gone;
  if (gone > 0_in && speed_of(now, id) - gone < negligible) return false;
  return now.is_boat(id) || !is_blocked(now, id, Helm::ahead);
}

bool can_turn(const Situation& now, VesselId id) {
  const Headway& way = now[id].headway;
  const Length lead_in = now.tables().sailing.run_before_turn - way.since_turning;
  return !now.is_boat(id) && way.turns < now.row(id).turns && lead_in <= speed_of(now, id) - way.gone &&
         (lead_in <= 0_in || !is_blocked(now, id, Helm::ahead));
}

bool can_back_off(const Situation& now, VesselId id) {
  return !now.is_boat(id) && now[id].headway.gone == 0_in && (now[id].fouled || is_blocked(now, id, Helm::ahead)) &&
         !is_blocked(now, id, Helm::astern);
}

std::vector<Hull> towed_course(const Hull& boat, const Passage& passage) {
  std::vector<Hull> course;
  course.reserve(passage.course.size());
  for (const Hull& ship : passage.course) course.push_back(carried(boat, passage.course.front(), ship));
  return course;
}

CoursePlotter::CoursePlotter(const Situation& now, VesselId id) : now_{&now}, id_{id}, speed_{speed_of(now, id)} {
  VesselIds convoy = tow_of(now, id);
  for (const VesselId boat : convoy) tow_.push_back(now[boat].hull);
  convoy.push_back(id);
  others_ = now.hulls_but(convoy);
}

Course CoursePlotter::lying_still() const {
  const Vessel& vessel = (*now_)[id_];
  return {.vessel = id_, .passage = {{vessel.hull}}, .headway = vessel.headway};
}

Course CoursePlotter::plot(Helm helm, Point to) const {
  Course course = lying_still();
  course.helm = helm;
  Headway& way = course.headway;
  const Hull start = course.passage.end();
  if (now_->is_boat(id_)) {
    course.passage = row_toward(now_->waters(), start, others_, to, speed_ - way.gone);
    way.gone += course.passage.length;
  } else if (helm == Helm::astern) {
    run(course, -std::min(now_->tables().sailing.back_off, distance(start.centre, to)));
  } else if (helm == Helm::turn) {
    turn_toward(course, to);
  } else {
    steer(course, to);
  }
  const bool may_turn = way.turns < now_->row(id_).turns && way.since_turning >= now_->tables().sailing.run_before_turn;
  way.finished = helm == Helm::astern || course.passage.collision || course.passage.course.size() == 1 ||
                 (speed_ - way.gone < negligible && !may_turn);
  return course;
}

bool CoursePlotter::turn_toward(Course& course, Point to) const {
  const SailingTable& table = now_->tables().sailing;
  Headway& way = course.headway;
  const Length lead_in = std::max(0_in, table.run_before_turn - way.since_turning);
  if (way.turns >= now_->row(id_).turns || lead_in > speed_ - way.gone || course.passage.collision) return false;
  run(course, lead_in);
  const Hull before = course.passage.end();
  if (course.passage.collision || to == before.centre) return false;

  const int wanted = turn_between(before.heading, heading_of(to - before.centre));
  Hull hull = before;
  for (int left = std::clamp(wanted, -table.sharpest_turn, table.sharpest_turn); left != 0;) {
    const int step = std::clamp(left, -swing_step, swing_step);
    Hull next = hull;
    next.heading = (hull.heading + step + full_turn) % full_turn;
    if (!has_room(next)) {
      course.fouls = true;
      break;
    }
    hull = next;
    left -= step;
  }
  if (hull.heading == before.heading) return false;
  course.passage.course.push_back(hull);
  ++way.turns;
  way.since_turning = 0_in;
  return true;
}

Length CoursePlotter::sea_room(const Hull& hull, Length most) const {
  return run_ahead(now_->waters(), hull, others_, most).length;
}

void CoursePlotter::steer(Course& course, Point to) const {
  const auto bearing = [&] { return on_deck(course.passage.end(), to); };
  const auto needs_turn = [&] {
    const auto [ahead, aside] = bearing();
    const bool dead_ahead = ahead >= 0_in && abs(aside) <= negligible;
    return !dead_ahead && distance(course.passage.end().centre, to) > now_->tables().sailing.run_before_turn;
  };
  while (needs_turn() && turn_toward(course, to)) {
  }
  if (!course.passage.collision) run(course, std::clamp(bearing().forward, 0_in, speed_ - course.headway.gone));
}

void CoursePlotter::run(Course& course, Length length) const {
  if (length == 0_in) return;
  const Hull from = course.passage.end();
  Run run = run_ahead(now_->waters(), from, others_, length);
  for (const Hull& boat : tow_) {
    const Run towed =
        slide(now_->waters(), carried(boat, (*now_)[id_].hull, from), others_, run.end.centre - from.centre);
    if (!towed.collision) continue;
    run = {from, towed.length, towed.collision};
    run.end.centre = toward(from.centre, from.centre + turned({length, 0_in}, from.heading), towed.length);
  }
  if (run.length > 0_in) course.passage.course.push_back(run.end);
  course.passage.length += run.length;
  course.passage.collision = run.collision;
  course.fouls = course.fouls || run.collision || length < 0_in;
  course.headway.gone += run.length;
  course.headway.since_turning += run.length;
}

bool CoursePlotter::has_room(const Hull& hull) const {
  return floats(now_->waters(), hull, others_) && std::ranges::all_of(tow_, [&](const Hull& boat) {
           return floats(now_->waters(), carried(boat, (*now_)[id_].hull, hull), others_);
         });
}

}  // namespace grapeshot::riverbluff
