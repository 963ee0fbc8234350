// How the bot moves. The hindmost goes first, so a group closes up under cover before any of it shows itself.
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include "games/muskets/measure/measure.hpp"
#include "games/muskets/tactics/outlook.hpp"
#include "games/muskets/tactics/shortlist.hpp"
#include "table/bounds.hpp"

namespace grapeshot::muskets {
namespace {

// What a place is worth, beyond its ground.
constexpr int with_a_target = 60;
constexpr int per_supporter = 25;
constexpr int most_supporters_counted = 4;
/// Of one attack. The enemy may make several in a turn, but has others to aim at.
constexpr int threat_percent = 90;
/// For one who is suppressed, or has no friends near to answer for him.
constexpr int threat_percent_if_helpless = 150;

// How hard it looks.
constexpr std::size_t most_posts_weighed = 8;
constexpr std::size_t most_scouts = 6;
constexpr std::size_t most_paths_tried = 3;

/// Weighs the places that one figure could go to.
class Scout {
 public:
  Scout(const Outlook& outlook, const planning::Errand& errand, const Soldier& self)
      : outlook_{&outlook}, self_{&self}, purpose_{.suppressed = self.suppressed} {
    purpose_.aim = errand.walks ? Point{} : errand.to;
    if (errand.arrived && errand.area == nullptr) purpose_.aim = self.base.centre;
    purpose_.walks = errand.arrived && errand.area == nullptr ? nullptr : errand.walks.get();
    purpose_.walks_serial = purpose_.walks != nullptr ? purpose_.walks->serial() : 0;
    purpose_.area = errand.area;
    walk_ = walk_of(self);
    purpose_.is_needed = errand.duty == planning::Duty::hold && errand.lead - (walk_ == 0_in ? 1 : 0) <= 0;
  }

  /// One who can win the area now goes first, and then the hindmost.
  std::pair<bool, Length> urgency() const {
    const bool is_near = walk_ > 0_in && walk_ <= mover_of(now(), self_->id).allowance;
    return {now().load_of(self_->id) || (is_near && purpose_.is_needed), walk_};
  }

  Choice best_move(int least) {
    look_around();
    const int here = worth_of(*self_, walk_, outlook_->exposure_of(*self_));
    Choice best{.gain = least - 1};
    for (const Prospect& prospect : best_prospects(here + best.gain)) {
      if (prospect.worth - here <= best.gain || why_not_move(now(), self_->id)) break;
      // Slow ground and hedges may leave it short of the post.
      const Trip trip = trip_to(now(), self_->id, prospect.at);
      if (trip.length < shortest_move || (is_suppressed() && !is_retreat(now(), trip))) continue;
      const int gain = worth_of_going(trip.path.back(), trip.length) - here;
      if (gain > best.gain) best = {{.verb = verb::move, .figures = {self_->id}, .to = prospect.at}, gain};
      if (trip.path.back() == prospect.at) break;
    }
    return best.order.to ? best : Choice{};
  }

 private:
  struct Prospect {
    int worth = 0;
    Point at;
  };
  using Prospects = boost::container::static_vector<Prospect, most_paths_tried + 1>;

  const Situation& now() const { return outlook_->now; }
  const MapAnalysis& map_analysis() const { return *now().fixed.map_analysis; }
  Length walk_of(const Soldier& it) const {
    return it.at_post ? purpose_.walk_from(map_analysis(), it.post.value()) : purpose_.walk_from(it.base.centre);
  }
  bool is_suppressed() const { return self_->suppressed; }

  /// In a large battle few figures are near enough to matter at any place that it could reach.
  void look_around() {
    const Length reach = mover_of(now(), self_->id).allowance + now().tables().near() + contact_gap;
    for (const Soldier& other : outlook_->friends) {
      if (within(other.base, self_->base, reach)) friends_near_.push_back(&other);
    }
    for (const Soldier& other : outlook_->enemies) {
      if (within(other.base, self_->base, reach)) enemies_near_.push_back(&other);
    }
  }

  int worth_of(const Soldier& there, Length walk, const Exposure& exposure) const {
    const Length near = now().tables().near();
    int neighbours = 0;
    int supporters = 0;
    for (const Soldier* other : friends_near_) {
      const int counts = static_cast<int>(within(other->base, there.base, near)) & static_cast<int>(other != self_);
      neighbours += counts;
      supporters += counts & static_cast<int>(other->firing);
    }
    const int percent = is_suppressed() || neighbours == 0 ? threat_percent_if_helpless : threat_percent;
    const int worth = purpose_.worth_of_ground(walk, there.led) - outlook_->heeded(exposure.threat * percent / 100);
    if (!exposure.has_target || is_suppressed()) return worth;
    return worth + with_a_target + (per_supporter * std::min(supporters, most_supporters_counted));
  }

  int worth_of_going(Point to, Length length) const {
    const Soldier there = outlook_->moved(*self_, to, length);
    const Exposure exposure = outlook_->exposure_of(there);
    return worth_of(there, walk_of(there), exposure) - outlook_->heeded(exposure.reactions);
  }

  bool is_vacant(const Base& base) const {
    const Bounds near = Bounds{base.centre}.grown(base.radius + horse_radius);
    const auto in_the_way = [&](const Soldier* other) {
      return near.holds(other->base.centre) && overlap(other->base, base);
    };
    return std::ranges::none_of(friends_near_, in_the_way) && std::ranges::none_of(enemies_near_, in_the_way);
  }

  /// It weighs the likeliest posts, and then fewer and fewer of the rest, to find cover that lies farther back.
  [[gnu::noinline]] Prospects best_prospects(int floor) const {
    thread_local std::vector<Hope> hopes;
    shortlist(*outlook_, *self_, purpose_, floor - with_a_target - (per_supporter * most_supporters_counted), hopes);
    Prospects best;
    for (std::size_t i = 0, weighed = 0;
         i < hopes.size() && weighed < (walk_ == 0_in ? most_posts_weighed / 2 : most_posts_weighed); ++i) {
      const Point at = map_analysis().post(hopes[i].post).at;
      if (!is_vacant({at, self_->base.radius})) continue;
      const int worth = worth_of_going(at, distance(self_->base.centre, at));
      if (worth > floor) {
        best.insert(std::ranges::upper_bound(best, worth, std::greater{}, &Prospect::worth), {worth, at});
        if (best.size() > most_paths_tried) best.pop_back();
      }
      if (++weighed >= most_paths_tried && worth >= hopes[i].worth) break;
      i += weighed / 4;
    }
    return best;
  }

  const Outlook* outlook_;
  const Soldier* self_;
  Purpose purpose_;
  Length walk_;
  boost::container::small_vector<const Soldier*, 12> friends_near_, enemies_near_;
};

}  // namespace

Choice next_move(const Outlook& outlook, int least) {
  const Situation& now = outlook.now;
  std::vector<Scout> scouts;
  scouts.reserve(outlook.friends.size());
  std::vector<std::pair<std::pair<bool, Length>, std::size_t>> queue;
  queue.reserve(outlook.friends.size());
  for (const Soldier& own : outlook.friends) {
    if (now[own.id].condition.wounded || now[own.id].side != now.active()) continue;
    const planning::Errand* errand = planning::errand_for(outlook.errands, own.id);
    if (errand == nullptr || now[own.id].berth) continue;
    scouts.emplace_back(outlook, *errand, own);
    queue.emplace_back(scouts.back().urgency(), scouts.size() - 1);
  }
  std::ranges::sort(queue, std::greater{});
  // When nobody has a good move, looking at everybody would take most of the bot's time.
  if (queue.size() > most_scouts) {
    const auto rest = queue.begin() + (most_scouts / 2);
    std::rotate(rest, rest + ((now.state.actions + (2 * now.state.progress.round)) % (queue.end() - rest)),
                queue.end());
    queue.resize(most_scouts);
  }
  for (const auto& [urgency, index] : queue) {
    if (Choice move = scouts[index].best_move(least); move.gain > 0) return move;
  }
  return {};
}

}  // namespace grapeshot::muskets
