#include "games/muskets/tactics/shortlist.hpp"

#include "games/muskets/measure/measure.hpp"
#include "table/memo.hpp"
#include "table/polygon.hpp"

namespace grapeshot::muskets {
namespace {

// What a place is worth.
constexpr int per_inch_nearer = 24;
constexpr int in_the_area = 60;
constexpr int winning_the_area = 130;
constexpr int in_shelter = 70;
constexpr int near_a_leader = 60;
constexpr int able_to_rally = 250;

struct WalkAsked {
  std::uint64_t walks = 0;
  const Area* area = nullptr;
  Point from;

  bool operator==(const WalkAsked&) const = default;
  std::uint64_t hash() const { return scatter(from, {}, Length::from_thou(static_cast<std::int64_t>(walks))); }
};
using KnownWalks = Memo<WalkAsked, Length, 12>;

struct HopesAsked {
  std::uint64_t map_analysis = 0;
  Point from;
  Length allowance;
  Purpose purpose;

  bool operator==(const HopesAsked&) const = default;
  std::uint64_t hash() const { return scatter(from, purpose.aim, Length::from_thou(purpose.is_needed ? 1 : 0)); }
};
using KnownHopes = Memo<HopesAsked, std::vector<Hope>, 12>;

/// As if no leader were near any.
std::vector<Hope> unled_hopes(const MapAnalysis& map_analysis, const HopesAsked& asked) {
  const Purpose& purpose = asked.purpose;
  const Length least_walk = purpose.walk_from(asked.from) - asked.allowance;
  MapAnalysis::PostList room;
  const auto in_reach = map_analysis.posts_within(asked.from, asked.allowance, room);
  std::vector<Hope> hopes;
  hopes.reserve(in_reach.size());
  for (const std::uint16_t index : in_reach) {
    const Post& post = map_analysis.post(index);
    const Length walk = purpose.walk_from(map_analysis, index);
    if (walk < least_walk) continue;
    const int extra = (post.sheltered ? in_shelter : 0) + (purpose.suppressed ? progress_worth(walk) : 0);
    hopes.push_back(
        {purpose.worth_of_ground(walk, false) + extra, purpose.worth_of_ground(walk, true), post.rank, index});
  }
  std::ranges::sort(hopes, [](const Hope& a, const Hope& b) { return a.is_before(b); });
  return hopes;
}

}  // namespace

int progress_worth(Length nearer) { return static_cast<int>(nearer.thou() * per_inch_nearer / Length::per_inch); }

Length Purpose::walk_from(Point at) const {
  constexpr Length cut_off = 1000_in;
  if (walks == nullptr) return distance(at, aim);
  const auto walk = walks->from(at);
  if (!walk) return cut_off;
  return area != nullptr && walk->cost <= 2_in && contains(area->points, at) ? 0_in : walk->cost;
}

Length Purpose::walk_from(const MapAnalysis& map_analysis, std::uint16_t post) const {
  const Point at = map_analysis.post(post).at;
  if (walks == nullptr) return distance(at, aim);
  return KnownWalks::answer({walks_serial, area, at}, [&] { return walk_from(at); });
}

int Purpose::worth_of_ground(Length walk, bool led) const {
  if (suppressed) return led ? able_to_rally : 0;
  const int worth = (led ? near_a_leader : 0) - progress_worth(walk);
  return walk > 0_in ? worth : worth + (is_needed ? winning_the_area : in_the_area);
}

void shortlist(const Outlook& outlook, const Soldier& self, const Purpose& purpose, int floor,
               std::vector<Hope>& hopes) {
  const Situation& now = outlook.now;
  const MapAnalysis& map_analysis = *now.fixed.map_analysis;
  const HopesAsked asked{map_analysis.serial(), self.base.centre, mover_of(now, self.id).allowance, purpose};
  const std::vector<Hope>& unled = KnownHopes::answer(asked, [&] { return unled_hopes(map_analysis, asked); });

  // A leader adds the same to any post, so those with one and those without are each in order, and need only merging.
  const int for_a_leader = purpose.suppressed ? able_to_rally : near_a_leader;
  thread_local std::vector<Hope> alone;
  alone.clear();
  hopes.clear();
  std::size_t merged = 0;
  for (Hope hope : unled) {
    if (hope.ground <= floor) continue;
    if (!outlook.is_led(self.id, {map_analysis.post(hope.post).at, self.base.radius})) {
      alone.push_back(hope);
      continue;
    }
    hope.worth += for_a_leader;
    while (merged < alone.size() && alone[merged].is_before(hope)) hopes.push_back(alone[merged++]);
    hopes.push_back(hope);
  }
  hopes.insert(hopes.end(), alone.begin() + static_cast<std::ptrdiff_t>(merged), alone.end());
}

}  // namespace grapeshot::muskets
