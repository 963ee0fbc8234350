// How the bot gets a ship out of a corner: a search over its orders, several turns deep.

#include <queue>
#include <set>
#include <tuple>

#include "games/riverbluff/measure/sailing.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "games/riverbluff/tactics/tactics.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr std::size_t most_positions = 400;
constexpr Length short_run = 2_in;
/// Against an order's 1.
constexpr int cost_of_a_turn = 8;

/// Where some orders would leave the ship.
struct Manoeuvre {
  int cost = 0;
  std::size_t serial = 0;  ///< It settles ties, which a heap would leave to the platform.
  Hull hull;
  Headway headway;
  bool fouled = false;
  bool has_begun = false;
  std::optional<Order> first;  ///< None if it begins by waiting for the next turn.

  bool operator>(const Manoeuvre& other) const { return std::tie(cost, serial) > std::tie(other.cost, other.serial); }
};

class ManoeuvreSearch {
 public:
  ManoeuvreSearch(const Situation& now, VesselId id)
      : now_{&now}, id_{id}, plotter_{now, id}, speed_{speed_of(now, id)} {
    add({.hull = now[id].hull, .headway = now[id].headway, .fouled = now[id].fouled});
  }

  std::optional<Order> first_order(Point mark, Length sea_room) {
    while (!open_.empty() && seen_.size() < most_positions) {
      const Manoeuvre from = open_.top();
      open_.pop();
      const int off = std::abs(turn_between(from.hull.heading, heading_of(mark - from.hull.centre)));
      const Length room = std::min(sea_room, distance(from.hull.centre, mark) - from.hull.length);
      if (off <= now_->tables().sailing.sharpest_turn && plotter_.sea_room(from.hull, room) >= room) return from.first;
      go_on_from(from);
    }
    return std::nullopt;
  }

 private:
  void add(Manoeuvre next) {
    const Point at = next.hull.centre;
    const bool is_new = seen_
                            .emplace(at.x.thou() / 500, at.y.thou() / 500, next.hull.heading, next.headway.turns,
                                     next.headway.gone > 0_in, next.fouled)
                            .second;
    next.serial = seen_.size();
    if (is_new) open_.push(std::move(next));
  }

  void add_after(const Manoeuvre& from, const Course& course, Helm helm, Point to) {
    if (course.passage.course.size() == 1) return;
    const Order order{.verb = verb::sail, .choice = choice_for(helm), .to = now_->nearest_on_table(to), .vessel = id_};
    const bool ends_turn = helm == Helm::astern || course.passage.collision;
    add({from.cost + 1 + (ends_turn ? cost_of_a_turn : 0), 0, course.passage.end(),
         ends_turn ? Headway{} : course.headway, course.fouls, true, from.has_begun ? from.first : order});
  }

  void go_on_from(const Manoeuvre& from) {
    const Course still{.vessel = id_, .passage = {{from.hull}}, .headway = from.headway};
    for (const Length aside : {-short_run, short_run}) {
      const Point to = now_->nearest_on_table(on_table(from.hull, {0_in, aside}));
      if (Course turning = still; plotter_.turn_toward(turning, to)) add_after(from, turning, Helm::turn, to);
    }
    if (speed_ - from.headway.gone >= short_run) {
      Course ahead = still;
      plotter_.run(ahead, short_run);
      add_after(from, ahead, Helm::ahead, on_table(from.hull, {short_run, 0_in}));
    }
    if (from.headway.gone > 0_in) {
      add({from.cost + cost_of_a_turn, 0, from.hull, {}, from.fouled, true, from.first});
      return;
    }
    if (from.fouled || plotter_.sea_room(from.hull, negligible) < negligible) {
      Course astern = still;
      plotter_.run(astern, -now_->tables().sailing.back_off);
      add_after(from, astern, Helm::astern, on_table(from.hull, {-from.hull.length / 2, 0_in}));
    }
  }

  const Situation* now_;
  VesselId id_;
  CoursePlotter plotter_;
  Length speed_;
  std::priority_queue<Manoeuvre, std::vector<Manoeuvre>, std::greater<>> open_;
  std::set<std::tuple<std::int64_t, std::int64_t, int, int, bool, bool>> seen_;
};

}  // namespace

std::optional<Order> work_clear(const Situation& now, VesselId id, Point mark, Length sea_room) {
  auto order = ManoeuvreSearch{now, id}.first_order(mark, sea_room);
  if (order) order->side = now[id].side;
  return order && Orders::plan(now, *order) ? order : std::nullopt;
}

}  // namespace grapeshot::riverbluff
