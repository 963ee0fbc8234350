#include "games/muskets/tactics/map_analysis.hpp"

#include "games/muskets/resolve/chances.hpp"
#include "table/angle.hpp"
#include "table/memo.hpp"

namespace grapeshot::muskets {
namespace {

/// Close enough that some post is in the cover of every hedge, and far enough that bases on two do not overlap.
constexpr Length usual_spacing = 1.4_in;

constexpr int one_wound = 400;
constexpr int one_suppression = 350;
constexpr int leader_percent = 140;

int worth_of_hit(const ScenarioFile& file, const Condition& before, bool leader) {
  int worth = 0;
  for (const Harm harm : file.tables.results[file.options.period]) {
    const Condition left = after(before, harm);
    if (left.dead) {
      worth += MapAnalysis::one_figure;
    } else if (left.wounded != before.wounded) {
      worth += one_wound;
    } else if (left.suppressed != before.suppressed) {
      worth += one_suppression;
    }
  }
  return worth * (leader ? leader_percent : 100) / 100 / die_sides;
}

Post post_at(const Terrain& terrain, Point at) {
  if (!terrain.can_stand({at})) return {at};
  Post post{.at = at, .usable = true};
  for (int degrees = 0; degrees < full_turn; degrees += quarter_turn) {
    post.sheltered = post.sheltered || terrain.in_cover({at}, at + turned({3_in, 0_in}, degrees));
  }
  return post;
}

}  // namespace

View view_of(const Terrain& terrain, const Base& target, const Base& from) {
  if (!terrain.sees(from, target)) return View::hidden;
  return terrain.in_cover(target, from.centre) ? View::covered : View::open;
}

MapAnalysis::MapAnalysis(const ScenarioFile& file, const Terrain& terrain)
    : serial_{next_serial()},
      hit_chances_{{file.options, file.tables}},
      chance_of_double_{double_odds().mean_thousandths([](bool doubled) { return static_cast<int>(doubled); })} {
  for (int needed = 0; needed < std::ssize(chances_to_hit_); ++needed) {
    chances_to_hit_[needed] = attack_odds({file.options, file.tables}, needed).mean_thousandths(&Blow::hit);
  }
  for (const bool wounded : {false, true}) {
    for (const bool suppressed : {false, true}) {
      const Condition condition{.wounded = wounded, .suppressed = suppressed};
      for (const bool leader : {false, true}) {
        worths_of_hitting_[place_of(condition, leader)] = worth_of_hit(file, condition, leader);
      }
    }
  }
  lay_posts(terrain);
  views_ = std::vector<std::atomic<View>>(posts_.size() * posts_.size());
}

std::span<const std::uint16_t> MapAnalysis::posts_within(Point centre, Length range, PostList& room) const {
  const std::int64_t first_file = cell(centre.x - range, files_);
  const auto files = static_cast<std::size_t>(cell(centre.x + range, files_) - first_file + 1);
  const std::int64_t last_row = cell(centre.y + range, rows_);
  auto* kept = room.data();
  for (auto row = cell(centre.y - range, rows_); row <= last_row; ++row) {
    auto index = static_cast<std::uint16_t>((row * files_) + first_file);
    // Sifted without a branch, since no processor could foresee which will pass.
    for (const Post& post : std::span{posts_}.subspan(index, files)) {
      *kept = index++;
      kept += static_cast<int>(within({centre, 0_in}, {post.at, 0_in}, range)) & static_cast<int>(post.usable);
    }
  }
  return {room.data(), kept};
}

View MapAnalysis::look(const Terrain& terrain, std::size_t target, std::size_t from) const {
  const View view = view_of(terrain, {posts_[target].at}, {posts_[from].at});
  views_[(target * posts_.size()) + from].store(view, std::memory_order_relaxed);
  return view;
}

void MapAnalysis::lay_posts(const Terrain& terrain) {
  const Layout& table = terrain.layout();
  spacing_ = std::max(usual_spacing, std::max(table.width, table.depth) / most_posts_across);
  files_ = std::max<std::int64_t>(1, table.width.thou() / spacing_.thou());
  rows_ = std::max<std::int64_t>(1, table.depth.thou() / spacing_.thou());
  for (std::int64_t row = 0; row < rows_; ++row) {
    for (std::int64_t file = 0; file < files_; ++file) {
      // Staggered, so that figures do not stand as if on a chessboard.
      const Length x = (spacing_ * file) + (spacing_ * (row % 2 == 0 ? 1 : 3) / 4);
      posts_.push_back(post_at(terrain, {x, (spacing_ * row) + (spacing_ / 2)}));
      posts_.back().rank = static_cast<std::uint16_t>((((2 * file) + (row % 2)) * rows_) + row);
    }
  }
}

}  // namespace grapeshot::muskets
