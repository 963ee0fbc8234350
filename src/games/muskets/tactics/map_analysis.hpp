#pragma once

#include <atomic>
#include <span>

#include "games/muskets/scenario_file.hpp"
#include "games/muskets/state.hpp"
#include "games/muskets/tactics/hit_chance_cache.hpp"

namespace grapeshot::muskets {

/// A place where the bot would think of standing.
struct Post {
  Point at;
  bool usable = false;
  bool sheltered = false;  ///< It has cover from some direction.
  std::uint16_t rank = 0;  ///< It sorts as `at` does.
};

/// How one place looks from another.
enum class View : std::uint8_t { unknown, hidden, covered, open };

View view_of(const Terrain& terrain, const Base& target, const Base& from);

/// What the bot works out once for a scenario, so that choosing an order is cheap.
class MapAnalysis {
 public:
  /// Chances are in thousandths.
  static constexpr int certain = 1000;
  /// So is worth.
  static constexpr int one_figure = 1000;

  static constexpr int most_posts_across = 40;
  using PostList = std::array<std::uint16_t, std::size_t{most_posts_across + 1} * (most_posts_across + 1)>;

  MapAnalysis(const ScenarioFile& file, const Terrain& terrain);

  std::uint64_t serial() const { return serial_; }
  const HitChanceCache& hit_chances() const { return hit_chances_; }
  int chance_to_hit(int needed) const { return chances_to_hit_[std::clamp(needed, 0, highest_throw + 1)]; }
  int chance_of_double() const { return chance_of_double_; }

  /// In thousandths of a figure.
  int worth_of_hitting(const Figure& figure) const {
    return worths_of_hitting_[place_of(figure.condition, figure.leader)];
  }

  const Post& post(std::size_t index) const { return posts_[index]; }
  /// The post that stands for the ground round a point, if one can be stood at.
  std::optional<std::uint16_t> post_near(Point at) const {
    const auto index = static_cast<std::uint16_t>((cell(at.y, rows_) * files_) + cell(at.x, files_));
    return posts_[index].usable ? std::optional{index} : std::nullopt;
  }
  View view(const Terrain& terrain, std::size_t target, std::size_t from) const {
    const View known = views_[(target * posts_.size()) + from].load(std::memory_order_relaxed);
    return known == View::unknown ? look(terrain, target, from) : known;
  }

  /// The usable posts within `range`, as a part of `room`.
  std::span<const std::uint16_t> posts_within(Point centre, Length range, PostList& room) const;

 private:
  std::int64_t cell(Length along, std::int64_t cells) const {
    return std::clamp<std::int64_t>(along.thou() / spacing_.thou(), 0, cells - 1);
  }
  static std::size_t place_of(const Condition& condition, bool leader) {
    return (condition.wounded ? 1U : 0U) | (condition.suppressed ? 2U : 0U) | (leader ? 4U : 0U);
  }

  View look(const Terrain& terrain, std::size_t target, std::size_t from) const;
  void lay_posts(const Terrain& terrain);

  std::uint64_t serial_;
  HitChanceCache hit_chances_;
  std::array<int, highest_throw + 2> chances_to_hit_{};
  int chance_of_double_ = 0;
  std::array<int, 8> worths_of_hitting_{};
  Length spacing_;
  std::int64_t files_ = 0, rows_ = 0;
  std::vector<Post> posts_;
  /// For each pair of posts, filled in as it is asked for. Games that share it all find the same answers.
  mutable std::vector<std::atomic<View>> views_;
};

}  // namespace grapeshot::muskets
