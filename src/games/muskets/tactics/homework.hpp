#pragma once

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

/// What the bot works out once for a scenario, so that choosing an order is cheap.
class Homework {
 public:
  /// Chances are in thousandths.
  static constexpr int certain = 1000;

  Homework(const ScenarioFile& file, const Terrain& terrain, const State& start);

  int chance_to_hit(int needed) const;
  int chance_of_double() const { return chance_of_double_; }

  const Post& post(std::size_t index) const { return posts_[index]; }
  /// Nothing if the scenario has no area to hold.
  const Goal* goal_of(GroupId squad) const { return goals_.empty() ? nullptr : &goals_[squad_goals_[squad.index()]]; }
  /// Roughly the cost of getting into the area.
  Length walk(const Goal& goal, Point from) const;

  /// Calls `visit(index)` for each usable post within `range`.
  template <class Visit>
  void for_each_post(Point centre, Length range, const Visit& visit) const {
    const auto cell = [&](Length along, std::int64_t cells) {
      return std::clamp<std::int64_t>(along.thou() / spacing_.thou(), 0, cells - 1);
    };
    for (auto row = cell(centre.y - range, rows_); row <= cell(centre.y + range, rows_); ++row) {
      for (auto file = cell(centre.x - range, files_); file <= cell(centre.x + range, files_); ++file) {
        const auto index = static_cast<std::size_t>((row * files_) + file);
        if (posts_[index].usable && within({centre, 0_in}, {posts_[index].at, 0_in}, range)) visit(index);
      }
    }
  }

 private:
  void lay_posts(const Terrain& terrain);
  Goal chart_way_to(const Area& area, const Terrain& terrain) const;
  void share_out_goals(const ScenarioFile& file, const State& start);

  std::array<int, highest_throw + 2> chances_to_hit_{};
  int chance_of_double_ = 0;
  Length spacing_;
  std::int64_t files_ = 0, rows_ = 0;
  std::vector<Post> posts_;
  std::vector<Goal> goals_;
  std::vector<std::size_t> squad_goals_;
};

}  // namespace grapeshot::muskets
