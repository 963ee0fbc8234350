#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "table/chart.hpp"
#include "table/crowd.hpp"
#include "table/lanes.hpp"
#include "table/route.hpp"

namespace grapeshot::geometry {

/// More than any path costs.
constexpr Length unlimited = 1'000'000_in;
/// How far beyond its move a figure looks for enemies to go round. Those farther off will have moved by then.
constexpr Length foresight = 6_in;

/// A point on a way, and what it took to get there.
struct Stop {
  Point at;
  Length length, cost;
  bool hindered = false;

  bool operator==(const Stop&) const = default;
};

/// A route in the making, from the walker's start.
using Way = boost::container::small_vector<Stop, 6>;

Route route_along(const Way& way);

/// One figure about to move: what bars it, and what it pays.
class Walker {
 public:
  /// It heeds the enemies within `horizon`.
  Walker(const Crowd& crowd, const Piece& piece, const Gait& gait, Length horizon);
  Walker heedless() const;
  /// The same walker with no toll to pay. Only for one that does not start in slow ground.
  Walker toll_free() const;

  const Chart& chart() const { return *chart_; }
  const Gait& gait() const { return gait_; }
  Length radius() const { return piece_.base.radius; }
  Point origin() const { return piece_.base.centre; }
  Base base_at(Point point) const { return {point, radius()}; }
  Piece piece_at(Point point) const { return {piece_.id, piece_.side, base_at(point)}; }
  /// Each is the circle that the walker's centre must keep out of.
  std::span<const Base> enemies() const { return {enemies_.data(), enemies_.size()}; }

  /// Whether `test(index)` holds for one of the `enemies()` whose circle is within `margin` of the path, or nearly is.
  template <class Test>
  bool any_enemy(const Segment& path, Length margin, const Test& test) const {
    const Box box = path.box().grown(margin);
    if (!box.meets(enemies_box_)) return false;
    if (enemy_index_) return enemy_index_->any_near(box, test);
    const float across = roughly(path.step().x);
    const float down = roughly(path.step().y);
    const float per_square = 1 / ((across * across) + (down * down) + least_square);
    const auto is_near = [&](const FourEnemies& four) {
      const Floats x = four.x - roughly(path.a.x);
      const Floats y = four.y - roughly(path.a.y);
      const Floats along = least_of(most_of(((x * across) + (y * down)) * per_square, Floats{}), in_every_lane(1));
      const Floats aside_x = x - (along * across);
      const Floats aside_y = y - (along * down);
      const Floats reach = four.radius + roughly(margin + leniency);
      return (aside_x * aside_x) + (aside_y * aside_y) <= reach * reach;
    };
    return any_passing(std::span{fours_.data(), fours_.size()}, is_near, test);
  }
  bool is_barred_by(std::size_t enemy, const Segment& path) const {
    return nearer_than(path, enemies_[enemy].centre, enemies_[enemy].radius);
  }
  bool is_opposed(const Segment& path) const;

  bool can_stand(Point point) const { return chart_->can_stand(base_at(point), gait_.swims); }
  bool is_parted(Point a, Point b) const { return chart_->lies_across({a, b}, barriers(gait_.swims)); }
  bool keeps_from_enemies(Point point, Length more_than) const;

  /// The first stop of a way. A figure that starts in slow ground owes its toll at once.
  Stop start_at(Point point) const;
  Stop start() const { return start_; }

  std::optional<Leg> leg(Point from, Point to) const { return chart_->leg({from, to}, radius(), gait_.swims); }
  Stop pay(const Stop& from, Point to, const Leg& leg) const {
    const Length toll = leg.hindered && !from.hindered ? gait_.toll : 0_in;
    const Length cost =
        leg.length + (leg.slow > 0_in ? surcharge(leg) : 0_in) + (gait_.obstacle * leg.obstacles) + toll;
    return {to, from.length + leg.length, from.cost + cost, from.hindered || leg.hindered};
  }
  /// Straight there, unless something bars it or it would cost more than `allowance` in all.
  std::optional<Stop> walk(const Stop& from, Point to, Length allowance = unlimited) const;
  /// Straight toward `to` until something bars it or the allowance runs out, found to within `precision`.
  Stop furthest(const Stop& from, Point to, Length allowance, Length precision = hair) const;
  /// As much of the way as the allowance pays for.
  Way cut(const Way& way, Length allowance) const;

 private:
  static constexpr Box nowhere{{unlimited, unlimited}, {-unlimited, -unlimited}};

  static constexpr Length leniency = 0.005_in;
  static constexpr float least_square = 1e-6F;  ///< Avoids dividing by zero for a path of no length.
  /// Four enemies, for rough tests. Unused lanes are far off the table.
  struct FourEnemies {
    Floats x = in_every_lane(roughly(unlimited)), y{}, radius{};
  };

  /// What its slow ground costs beyond the length of it.
  Length surcharge(const Leg& leg) const {
    if (!gait_.rates) return leg.slow * (gait_.slow_cost - 1);
    const auto over = [&](Length stretch, Length rate) {
      return stretch == 0_in ? 0_in
                             : Length::from_thou(stretch.thou() * gait_.rates->open.thou() / rate.thou()) - stretch;
    };
    return over(leg.slow - leg.woods - leg.water, gait_.rates->rough) + over(leg.woods, gait_.rates->woods) +
           over(leg.water, gait_.rates->water);
  }

  const Chart* chart_;
  Piece piece_;
  Gait gait_;
  Stop start_;
  boost::container::small_vector<Base, 12> enemies_;
  boost::container::small_vector<FourEnemies, 3> fours_;  ///< The same enemies, four at a time.
  Box enemies_box_ = nowhere;
  std::shared_ptr<const BoxIndex> enemy_index_;  ///< Built only if there are many enemies.
};

}  // namespace grapeshot::geometry
