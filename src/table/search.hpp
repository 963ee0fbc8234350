#pragma once

#include <limits>
#include <tuple>

#include "table/walker.hpp"
#include "table/waypoints.hpp"

namespace grapeshot::geometry {

/// T5: cheapest ways from where a walker stands. It is A* over the terrain's waypoints that keeps its work from one
/// goal to the next, surveys a leg only when it is the most promising, and adds waypoints round an enemy only once that
/// enemy has been in the way.
class Search {
 public:
  /// A way to a waypoint that nothing betters. There may be two: one that has paid the toll and one that has not.
  struct Arrival {
    Stop stop;
    Waypoint waypoint;
    std::optional<std::uint32_t> before;
  };

  /// Every goal will lie in the circle `goals`, and no way may cost more than `limit`.
  Search(Walker walker, const Base& goals, Length limit = unlimited);

  const Walker& walker() const { return walker_; }

  /// The goal must be a place where the walker can stand.
  std::optional<Way> way_to(Point goal, Length limit = unlimited);

  /// Every arrival within the limit, from whichever of these starts is best for it. For a new search only.
  const std::vector<Arrival>& flood(std::span<const Stop> starts);

 private:
  struct Trial {
    Length estimate;
    std::uint32_t from = 0, to = 0;
    Length length, cost;  ///< Of the whole way.
    bool hindered = false;
    bool surveyed = false;  ///< Until it is, its last leg is taken to be over open ground.

    bool operator>(const Trial& other) const {
      if (estimate != other.estimate) return estimate > other.estimate;
      return std::tie(from, to) > std::tie(other.from, other.to);
    }
  };
  /// A waypoint that a way within the limit could pass.
  struct Node {
    Waypoint waypoint;
    std::uint32_t in_terrain = none;
    Length still_to_go;  ///< To any goal, at the least.
    Length to_aim;
    Length to_beat = unlimited;  ///< What a further arrival must cost less than, toll apart.
  };
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  void add_node(const Waypoint& waypoint, std::uint32_t in_terrain);
  std::optional<Way> search_for(Point goal, Length limit);
  void open(bool may_escape_toll);
  void aim_at(Point goal);
  void set_out(const Stop& start);
  void arrive(const Stop& stop, std::uint32_t node, std::uint32_t before);
  void guess(std::uint32_t from, std::size_t first_node);
  void propose(std::uint32_t from, std::uint32_t to, const Stop& stop, bool surveyed);
  void try_next();
  bool improves(std::uint32_t node, const Stop& stop) const;
  /// One that has been noticed, if any of those bars it.
  std::optional<std::size_t> enemy_across(const Segment& path) const;
  void notice(std::size_t enemy);
  std::optional<Stop> last_leg(std::uint32_t from, Point goal, Length limit);
  Way way_through(std::uint32_t arrival, const Stop& end) const;

  Walker walker_;
  Base goals_;
  Length limit_;
  std::optional<Point> aim_;  ///< The latest goal.
  const Waypoints* terrain_ = nullptr;
  Length head_start_;        ///< How much nearer to anything another start may be than the walker's own.
  std::vector<Node> nodes_;  ///< The terrain's, and then those round enemies.
  std::size_t terrain_nodes_ = 0;
  std::vector<std::uint32_t> node_of_;  ///< For each of the terrain's waypoints.
  boost::container::small_vector<bool, 32> noticed_;
  std::vector<Arrival> arrivals_;
  std::vector<std::uint32_t> shortlist_;  ///< Room for `guess` to work in.
  std::vector<Trial> trials_;             ///< A heap.
};

/// The cheapest way there, if it is at most `longest_detour` dearer than a straight line over open ground.
std::optional<Way> way_within(const Walker& walker, Point goal, Length longest_detour);

}  // namespace grapeshot::geometry
