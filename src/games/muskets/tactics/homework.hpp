#pragma once

#include <atomic>

#include "games/muskets/scenario_file.hpp"
#include "games/muskets/state.hpp"

namespace grapeshot::muskets {

/// A place where the bot would think of standing.
struct Post {
  Point at;
  bool usable = false;
  bool sheltered = false;  ///< It has cover from some direction.
  bool slow = false;
};

/// An area that is worth holding, with the way to it.
struct Goal {
  Points area;
  Point middle;
  std::vector<Length> walks;  ///< From each post.
};

/// How one place looks from another.
enum class View : std::uint8_t { unknown, hidden, covered, open };

View view_of(const Terrain& terrain, const Base& target, const Base& from);

/// What the bot works out once for a scenario, so that choosing an order is cheap.
class Homework {
 public:
  /// Chances are in thousandths.
  static constexpr int certain = 1000;
  /// So is worth.
  static constexpr int one_figure = 1000;

  Homework(const ScenarioFile& file, const Terrain& terrain, const State& start);

  int chance_to_hit(int needed) const;
  int chance_of_double() const { return chance_of_double_; }

  /// In thousandths of a figure.
  int worth_of_hitting(const Figure& figure) const {
    return worths_of_hitting_[place_of(figure.condition, figure.leader)];
  }

  const Post& post(std::size_t index) const { return posts_[index]; }
  /// The post that stands for the ground round a point, if one can be stood at.
  std::optional<std::size_t> post_near(Point at) const;
  View view(const Terrain& terrain, std::size_t target, std::size_t from) const {
    const View known = views_[(target * posts_.size()) + from].load(std::memory_order_relaxed);
    return known == View::unknown ? look(terrain, target, from) : known;
  }

  const std::vector<Goal>& goals() const { return goals_; }
  /// Its place among the goals, if there are any.
  std::size_t goal_of(GroupId squad) const { return squad_goals_[squad.index()]; }
  /// Roughly the cost of getting into the area.
  Length walk(const Goal& goal, Point from) const;

  /// Calls `visit(index)` for each usable post within `range`.
  template <class Visit>
  void for_each_post(Point centre, Length range, const Visit& visit) const {
    const std::int64_t first_file = cell(centre.x - range, files_);
    const std::int64_t last_file = cell(centre.x + range, files_);
    const std::int64_t last_row = cell(centre.y + range, rows_);
    for (auto row = cell(centre.y - range, rows_); row <= last_row; ++row) {
      for (auto file = first_file; file <= last_file; ++file) {
        const auto index = static_cast<std::size_t>((row * files_) + file);
        const Post& post = posts_[index];
        if (within({centre, 0_in}, {post.at, 0_in}, range) && post.usable) visit(index);
      }
    }
  }

 private:
  std::int64_t cell(Length along, std::int64_t cells) const {
    return std::clamp<std::int64_t>(along.thou() / spacing_.thou(), 0, cells - 1);
  }
  static std::size_t place_of(const Condition& condition, bool leader) {
    return (condition.wounded ? 1U : 0U) | (condition.suppressed ? 2U : 0U) | (leader ? 4U : 0U);
  }

  View look(const Terrain& terrain, std::size_t target, std::size_t from) const;
  void lay_posts(const Terrain& terrain);
  Goal chart_way_to(const Area& area, const Terrain& terrain) const;
  void share_out_goals(const ScenarioFile& file, const State& start);

  std::array<int, highest_throw + 2> chances_to_hit_{};
  int chance_of_double_ = 0;
  std::array<int, 8> worths_of_hitting_{};
  Length spacing_;
  std::int64_t files_ = 0, rows_ = 0;
  std::vector<Post> posts_;
  /// For each pair of posts, filled in as it is asked for. Games that share it all find the same answers.
  mutable std::vector<std::atomic<View>> views_;
  std::vector<Goal> goals_;
  std::vector<std::size_t> squad_goals_;
};

}  // namespace grapeshot::muskets
