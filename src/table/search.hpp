#pragma once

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
    Leg leg;
    bool surveyed = false;  ///< Until it is, `leg` is only a length.

    bool operator>(const Trial& other) const {
      return std::tie(estimate, from, to) > std::tie(other.estimate, other.from, other.to);
    }
  };
  struct Progress {
    Length to_beat = unlimited;  ///< What a further arrival must cost less than, toll apart.
    Length still_to_go = -hair;  ///< At the least; negative until it is needed.
  };

  void open(std::span<const Stop> starts);
  void arrive(const Arrival& arrival, std::optional<std::uint32_t> waypoint);
  void guess(std::uint32_t from, std::size_t first_waypoint);
  void propose(Trial trial);
  void try_next();
  bool improves(std::uint32_t waypoint, const Stop& stop) const;
  bool passes_enemies(const Segment& path);
  void notice(std::size_t enemy);
  std::optional<Stop> last_leg(std::uint32_t from, Point goal, Length limit);
  Way way_through(std::uint32_t arrival, const Stop& end) const;
  const Waypoint& waypoint(std::size_t index) const;

  Walker walker_;
  Base goals_;
  Length limit_;
  const Waypoints* terrain_ = nullptr;
  std::vector<Waypoint> round_enemies_;  ///< Numbered after the terrain's.
  std::vector<bool> noticed_;
  std::vector<Progress> progress_;
  std::vector<Arrival> arrivals_;
  std::vector<Trial> trials_;  ///< A heap.
};

}  // namespace grapeshot::geometry
