#pragma once

#include <limits>
#include <memory>

#include "table/walker.hpp"
#include "table/waypoints.hpp"

namespace grapeshot::geometry {

/// Where a search may be asked the way to: anywhere within `radius` of one of the `centres`.
struct Goals {
  boost::container::small_vector<Point, 12> centres;
  Length radius;
};

/// T5: cheapest ways from where a walker stands. It is A* over the terrain's waypoints that keeps its work from one
/// goal to the next, surveys a leg only when it is the most promising, and adds waypoints round an enemy only once that
/// enemy has been in the way.
class Search {
 public:
  /// A way to a waypoint that no other beats. There may be two: one that has paid the toll and one that has not.
  struct Arrival {
    Stop stop;
    Waypoint waypoint;
    std::optional<std::uint32_t> before;
  };

  /// No way may cost more than `limit`.
  Search(Walker walker, Goals goals, Length limit = unlimited);
  Search(Walker walker, const Base& goals, Length limit = unlimited)
      : Search{std::move(walker), Goals{{goals.centre}, goals.radius}, limit} {}

  const Walker& walker() const { return walker_; }

  /// The goal must be a place where the walker can stand.
  std::optional<Way> way_to(Point goal, Length limit = unlimited);

  /// From now on no way may cost more.
  void lower_limit(Length limit) { limit_ = std::min(limit_, limit); }

  /// Every arrival within the limit, from whichever of these starts is best for it. For a new search only.
  const std::vector<Arrival>& flood(std::span<const Stop> starts);

 private:
  struct Trial {
    Length estimate;
    std::uint32_t from = 0, to = 0;
    Length length, cost;  ///< The totals for the whole way.
    bool hindered = false;
    bool surveyed = false;  ///< Until it is surveyed, its last leg is assumed to be over open ground.

    bool operator>(const Trial& other) const { return rank() > other.rank(); }
    __int128 rank() const {
      return (static_cast<__int128>(estimate.thou()) << 64U) | (std::uint64_t{from} << 32U) | to;
    }
  };
  /// A waypoint that a way within the limit could pass.
  struct Node {
    Waypoint waypoint;
    std::uint32_t in_terrain = none;
    Length still_to_go;          ///< A lower bound on the cost from here to any goal.
    Length to_beat = unlimited;  ///< What a further arrival must cost less than, toll apart.
    /// The same limit for a further trial, given the trials that are sure to get here: without its toll, and with it.
    Length worth_trying = unlimited, with_toll = unlimited;
  };
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  /// Copies of four nodes, for rough tests. Unused lanes are marked as not worth trying.
  struct FourNodes {
    Floats x{}, y{};
    Floats outward_x{}, outward_y{};  ///< `Waypoint::outward`, scaled to a length of 2.
    Floats close{};                   ///< The square of `Waypoint::close`.
    Floats still_to_go{};
    Floats worth_trying = in_every_lane(-1);
  };
  /// Four goals, for rough tests. Unused lanes repeat the first.
  struct FourGoals {
    Floats x, y;
  };

  /// A search's buffers. Most searches are too short to pay for allocating new ones, so finished ones go to a pool. The
  /// pool is thread_local so that it needs no lock, and holds no results, so it affects only speed.
  struct Buffers {
    std::vector<Node> nodes;             ///< The terrain's waypoints, and then those round enemies.
    std::vector<std::uint32_t> node_of;  ///< The node for each of the terrain's waypoints.
    std::vector<std::uint8_t> noticed;   ///< Whether each enemy has been given waypoints yet.
    std::vector<Arrival> arrivals;
    std::vector<FourNodes> fours;
    std::vector<FourGoals> goals;
    std::vector<Trial> trials;            ///< A heap of those that could lead to the present goal.
    std::vector<Trial> deferred;          ///< The trials that cannot lead to the present goal.
    std::vector<std::uint64_t> finishes;  ///< A heap of arrivals, by the least that the goal could cost from each.
  };
  struct ReturnToPool {
    void operator()(Buffers* buffers) const;
  };
  static std::vector<std::unique_ptr<Buffers>>& spare_buffers();

  /// The least that the rest of a way from there could cost.
  Length still_to_go(Point at) const;
  bool is_within_limit(Point at, Length still_to_go) const;
  void add_node(const Waypoint& waypoint, std::uint32_t in_terrain, Length still_to_go);
  void try_only_below(std::uint32_t node, Length cost);
  std::optional<Way> search_for(std::optional<Way> best, std::uint32_t first_arrival);
  void choose_waypoints(bool may_escape_toll);
  bool is_cut_off_from(Point goal) const;
  void open();
  void take_down_trials();
  void set_out(const Stop& start);
  void arrive(const Stop& stop, std::uint32_t node, std::uint32_t before);
  void guess(std::uint32_t from, std::size_t first_node);
  void propose(std::uint32_t from, std::uint32_t to, const Stop& stop, bool surveyed);
  /// Whether a trial could lead to the present goal. If so, it is given an estimate.
  bool is_promising(Trial& trial) const;
  void try_next();
  Length less_toll(const Stop& stop) const { return stop.cost - (stop.hindered ? walker_.gait().toll : 0_in); }
  /// An enemy that blocks the path, preferring one that has been noticed already.
  std::optional<std::size_t> enemy_across(const Segment& path) const;
  void notice(std::size_t enemy);
  std::optional<Stop> last_leg(std::uint32_t from);
  Way way_through(std::uint32_t arrival, const Stop& end) const;

  Walker walker_;
  Goals goals_;
  Length limit_;
  std::optional<Point> aim_;  ///< The present goal.
  Length most_;               ///< The most that a way to that goal may cost.
  const Waypoints* terrain_ = nullptr;
  Length head_start_;  ///< How much nearer to anything another start may be than the walker's own.
  std::size_t terrain_nodes_ = 0;
  std::unique_ptr<Buffers, ReturnToPool> work_;
};

}  // namespace grapeshot::geometry
