#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/measure/sailing.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "games/riverbluff/tactics/tactics.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

// What a place is worth, in hundredths of an inch of progress toward the goal.
constexpr int per_inch = 100;
constexpr int per_sixth_of_a_hit = 70;
constexpr int per_sixth_of_a_hit_taken = 70;
constexpr int for_grappling_range = 1500;
constexpr int for_getting_away = 100'000;
constexpr int for_a_collision = 900;
constexpr int per_inch_of_sea_room_lacking = 130;
constexpr int per_degree_off_course = 4;

constexpr Length sea_room_wanted = 8_in;
// How far from the shore a ship keeps.
constexpr Length shore_margin = 2_in;
// Outside the reach of grapples, and inside half range for medium guns.
constexpr Length gunnery_range = 9_in;

int hundredths(Length length) { return static_cast<int>(length.thou() * per_inch / Length::per_inch); }

/// Sixths of a hit that one vessel's guns would score on another, were they to lie so.
int weight_of_fire(const Situation& now, VesselId id, const Hull& from, const Hull& at) {
  // A gun that cannot bear amidships may yet bear on the bow or the stern.
  const std::array parts{on_deck(from, at.centre), on_deck(from, on_table(at, {at.length / 2, 0_in})),
                         on_deck(from, on_table(at, {-at.length / 2, 0_in}))};
  const std::span<const DeckPlace> marks{parts};
  int weight = 0;
  for (std::size_t i = 0; i < now[id].guns.size(); ++i) {
    if (now[id].guns[i].removed) continue;
    const GunMount& gun = now.build(id).guns[i];
    const auto mark = std::ranges::find_if(marks, [&](DeckPlace it) { return bears(now.tables().cannon, gun, it); });
    if (mark == marks.end()) continue;
    const Length range =
        distance({gun.place.forward, gun.place.starboard}, {mark->forward, mark->starboard}) - at.beam / 2;
    if (range > now.tables().guns[gun.kind].range) continue;
    const ToHit shot = to_hit(now.tables(), gun.kind, range, at.kind == HullKind::boat ? Mark::boat : Mark::ship);
    weight += shot.sixths_of_a_hit();
  }
  return weight;
}

/// Weighs the places where a ship might end its move.
class CourseChooser {
 public:
  CourseChooser(const Situation& now, VesselId id, const Hull& objective, Length stand_off, bool boards)
      : now_{&now}, id_{id}, plotter_{now, id}, objective_{objective}, stand_off_{stand_off}, boards_{boards} {
    const Hull& hull = now[id].hull;
    if (!water().sees({hull.centre}, {objective.centre})) {
      way_ = way_by_water(now.waters(), hull.kind, hull.centre, objective.centre, hull.beam / 2 + shore_margin);
    }
    threats_ = those(vessel_targets(now, now[id].side),
                     [&](VesselId other) { return !now[other].guns.empty() && !now.crew_of(other).empty(); });
  }

  /// T27: its objective is this way out.
  CourseChooser& leaving_by(const Objective* exit) {
    exit_ = exit;
    return *this;
  }

  std::optional<Order> best_order() {
    const Course still = plotter_.lying_still();
    best_worth_ = worth(still);
    const Hull& hull = still.passage.end();
    const Point mark = next_mark(hull.centre).first;
    const bool is_off_course = must_come_about(hull, mark);
    const bool is_cramped = plotter_.sea_room(hull, sea_room_wanted) < sea_room_wanted;
    if (auto order = is_off_course && is_cramped ? work_clear(*now_, id_, mark, sea_room_wanted) : std::nullopt)
      return order;
    try_last_turns(still, std::nullopt);
    if (still.headway.gone > 0_in) return best_;

    const int sharpest = now_->tables().sailing.sharpest_turn;
    const Length speed = speed_of(*now_, id_);
    for (int turns = -now_->row(id_).turns; turns <= now_->row(id_).turns; ++turns) {
      for (const Length run : {speed / 3, speed * 2 / 3, speed})
        try_course(hull.centre + turned({run, 0_in}, hull.heading + (turns * sharpest)));
    }
    try_course(way_.empty() ? objective_.centre : way_.front());
    if (!best_ && is_off_course && !is_cramped) return work_clear(*now_, id_, mark, sea_room_wanted);
    if (best_ || !is_cramped || weight_of_fire(*now_, id_, hull, objective_) > 0) return best_;
    // A ship must first be stopped short before it may back off.
    if (can_back_off(*now_, id_)) return order(Helm::astern, on_table(hull, {-hull.length / 2, 0_in}));
    if (can_go_ahead(*now_, id_)) return order(Helm::ahead, on_table(hull, {speed, 0_in}));
    return std::nullopt;
  }

 private:
  /// The mark is off its bow, and it has no business where it lies.
  bool must_come_about(const Hull& hull, Point mark) const {
    return std::abs(turn_between(hull.heading, heading_of(mark - hull.centre))) >
               now_->tables().sailing.sharpest_turn &&
           distance(hull.centre, objective_.centre) > stand_off_ + hull.length &&
           weight_of_fire(*now_, id_, hull, objective_) == 0;
  }

  const Terrain& water() const { return now_->waters().for_a(HullKind::ship); }

  Order order(Helm helm, Point to) const {
    return {.verb = verb::sail, .choice = choice_for(helm), .to = now_->nearest_on_table(to), .vessel = id_};
  }

  void consider(const Course& course, const Order& first) {
    if (const int its = worth(course); its > best_worth_) std::tie(best_worth_, best_) = std::pair{its, first};
  }

  void try_course(Point to) {
    const Order first = order(Helm::ahead, to);
    const Course course = plotter_.plot(Helm::ahead, *first.to);
    if (course.passage.length < negligible) return;
    consider(course, first);
    if (!course.headway.finished) try_last_turns(course, first);
  }

  void try_last_turns(const Course& course, const std::optional<Order>& first) {
    for (const Length aside : {-sea_room_wanted, sea_room_wanted}) {
      const Order turn = order(Helm::turn, on_table(course.passage.end(), {0_in, aside}));
      if (!first && !can_turn(*now_, id_)) return;
      if (Course turning = course; plotter_.turn_toward(turning, *turn.to)) consider(turning, first.value_or(turn));
    }
  }

  /// The next point to steer for, and how far it is from there to the objective.
  std::pair<Point, Length> next_mark(Point from) const {
    Point mark = objective_.centre;
    Length beyond;
    for (auto corner = way_.rbegin(); corner != way_.rend() && !water().sees({from}, {mark}); ++corner) {
      beyond += distance(mark, *corner);
      mark = *corner;
    }
    return {mark, beyond};
  }

  int worth(const Course& course) const {
    const Hull& hull = course.passage.end();
    const auto [mark, beyond] = next_mark(hull.centre);
    const Length to_go = distance(hull.centre, mark) + beyond - stand_off_;
    int worth = -hundredths(abs(to_go));
    const auto is_out = [&](Point corner) { return has_reached(now_->fixed.file, *exit_, {corner, 0_in}); };
    if (exit_ != nullptr && std::ranges::any_of(outline(hull), is_out)) return for_getting_away;
    const int fire =
        now_->terrain().sees({hull.centre}, {objective_.centre}) ? weight_of_fire(*now_, id_, hull, objective_) : 0;
    worth += fire * per_sixth_of_a_hit;
    for (const VesselId threat : threats_)
      worth -= weight_of_fire(*now_, threat, (*now_)[threat].hull, hull) * per_sixth_of_a_hit_taken;
    if (to_go > speed_of(*now_, id_) || beyond > 0_in || fire == 0) {
      worth -= std::abs(turn_between(hull.heading, heading_of(mark - hull.centre))) * per_degree_off_course;
    }
    if (boards_ && gap(hull, objective_) <= now_->tables().grappling.range) return worth + for_grappling_range;
    if (course.passage.collision) worth -= for_a_collision;
    // The edge that it leaves by is no lee shore.
    if (exit_ != nullptr && to_go < sea_room_wanted + hull.length) return worth;
    return worth - (hundredths(sea_room_wanted - plotter_.sea_room(hull, sea_room_wanted)) *
                    per_inch_of_sea_room_lacking / per_inch);
  }

  const Situation* now_;
  VesselId id_;
  CoursePlotter plotter_;
  Hull objective_;
  Length stand_off_;
  bool boards_;
  const Objective* exit_ = nullptr;
  Points way_;
  VesselIds threats_;
  std::optional<Order> best_;
  int best_worth_ = 0;
};

std::optional<Point> nearest_enemy_ashore(const Situation& now, VesselId id) {
  const auto enemy = least(enemies_ashore(now, now[id].side),
                           [&](FigureId it) { return squared_distance(now[it].at, now[id].hull.centre); });
  return enemy ? std::optional{now[*enemy].at} : std::nullopt;
}

/// The best of those of the crews aboard.
std::optional<planning::Errand> errand_of(const Situation& now, VesselId id) {
  for (planning::Errand& errand : planning::errands_of(now, now[id].side, now.abilities())) {
    if (errand.deck == id) return std::move(errand);
  }
  return std::nullopt;
}

/// The vessel that it should fight, if its errand leaves it free to.
std::optional<VesselId> foe_of(const Situation& now, VesselId id, const std::optional<planning::Errand>& errand) {
  if (!errand || errand->duty == planning::Duty::hunt) return quarry_of(now, id);
  const bool is_after_it =
      errand->prize && errand->prize != id && among(vessel_targets(now, now[id].side), *errand->prize);
  return is_after_it ? errand->prize : std::nullopt;
}

bool stays_put(const Situation& now, VesselId id, const planning::Errand& errand) {
  using enum planning::Leg;
  return errand.arrived || errand.leg == wait || (errand.leg == walk && errand.duty != planning::Duty::hold) ||
         (errand.leg == land && (!now.is_boat(id) || is_beached(now, id)));
}

std::optional<Order> steer_ship(const Situation& now, VesselId id) {
  const auto errand = errand_of(now, id);
  if (const auto foe = foe_of(now, id, errand)) {
    const bool boards = would_board(now, id, *foe);
    const Hull& hull = now[*foe].hull;
    return CourseChooser{now, id, hull, hull.beam + (boards ? 0_in : gunnery_range), boards}.best_order();
  }
  const bool has_guns = std::ranges::any_of(now[id].guns, [](const Gun& gun) { return !gun.removed; });
  if (errand && (!errand->figure || !has_guns)) {
    if (stays_put(now, id, *errand)) return std::nullopt;
    const bool leaves =
        errand->to == errand->goal &&
        (errand->duty == planning::Duty::leave || (errand->duty == planning::Duty::carry && !errand->objective->area));
    return CourseChooser{now, id, {.centre = errand->to}, 0_in, false}
        .leaving_by(leaves ? errand->objective : nullptr)
        .best_order();
  }
  const auto enemy = nearest_enemy_ashore(now, id);
  return enemy ? CourseChooser{now, id, {.centre = *enemy}, gunnery_range, false}.best_order() : std::nullopt;
}

std::optional<Point> boat_goal(const Situation& now, VesselId id) {
  const auto errand = errand_of(now, id);
  const bool hunts_ashore = errand && errand->duty == planning::Duty::hunt && !errand->prize;
  if (const auto foe = hunts_ashore ? std::nullopt : foe_of(now, id, errand)) return now[*foe].hull.centre;
  if (!errand || (errand->duty == planning::Duty::hunt && errand->prize))
    return is_beached(now, id) ? std::nullopt : nearest_enemy_ashore(now, id);
  return stays_put(now, id, *errand) ? std::nullopt : std::optional{errand->to};
}

}  // namespace

std::optional<Order> steer(const Situation& now, VesselId id) {
  const auto is_ours = [&](FigureId it) { return now[it].side == now[id].side; };
  for (const VesselId other : raft_of(now, id)) {
    // It does not sail away from its own boarders.
    if (now.are_enemies(now[other].side, now[id].side) && std::ranges::any_of(now.aboard(other), is_ours))
      return std::nullopt;
  }
  if (!now.is_boat(id)) return steer_ship(now, id);
  const auto goal = now[id].headway.gone == 0_in ? boat_goal(now, id) : std::nullopt;
  if (!goal || CoursePlotter{now, id}.plot(Helm::ahead, *goal).passage.length < negligible) return std::nullopt;
  return Order{.verb = verb::sail, .to = goal, .vessel = id};
}

}  // namespace grapeshot::riverbluff
