// How the bot moves. The hindmost goes first, so a group closes up under cover before any of it shows itself.
#include "games/muskets/measure/bars.hpp"
#include "games/muskets/measure/boats.hpp"
#include "games/muskets/tactics/outlook.hpp"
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
constexpr int with_a_target = 60;
constexpr int per_supporter = 25;
constexpr int most_supporters_counted = 4;
/// Of one attack. The enemy may make several in a turn, but has others to aim at.
constexpr int threat_percent = 90;
/// For one who is suppressed, or has no friends near to answer for him.
constexpr int threat_percent_if_helpless = 150;

// How hard it looks.
constexpr std::size_t usual_posts_in_reach = 64;
constexpr std::size_t most_posts_weighed = 12;
constexpr std::size_t most_paths_tried = 3;
constexpr Length shortest_move = 0.5_in;
constexpr Length shortest_voyage = 3_in;

int progress_worth(Length nearer) { return static_cast<int>(nearer.thou() * per_inch_nearer / Length::per_inch); }

/// The nearest thing that it should fetch, or home if it has one.
std::optional<Point> errand_of(const Situation& now, FigureId id) {
  const Setup& setup = now.fixed.file;
  std::optional<Point> nearest;
  for (const Objective& objective : setup.objectives) {
    if (!objective.thing || !setup.has(now.active(), objective)) continue;
    const Thing& thing = now.state.progress.things[setup.thing_named(*objective.thing)];
    if (thing.carried_off_by) continue;
    if (thing.bearer == id) return goal_of(setup, objective, now[id].at);
    const Point at = thing.bearer ? now[*thing.bearer].at : thing.at;
    if (!nearest || squared_distance(at, now[id].at) < squared_distance(*nearest, now[id].at)) nearest = at;
  }
  return nearest;
}

/// Who is in an area.
struct Garrison {
  int friends = 0, enemies = 0;
  bool is_threatened = false;
};

std::vector<Garrison> garrisons_of(const Outlook& outlook) {
  const Situation& now = outlook.now;
  std::vector<Garrison> garrisons;
  for (const Goal& goal : now.fixed.homework.goals()) {
    const auto holds = [&](const Stance& stance) {
      return !now[stance.id].condition.suppressed && contains(goal.area, stance.base.centre);
    };
    const auto is_near = [&](const Stance& enemy) {
      return within(enemy.base, {goal.middle}, now.tables().distances[Band::medium_range]);
    };
    garrisons.push_back({static_cast<int>(std::ranges::count_if(outlook.friends, holds)),
                         static_cast<int>(std::ranges::count_if(outlook.enemies, holds)),
                         std::ranges::any_of(outlook.enemies, is_near)});
  }
  return garrisons;
}

/// Weighs the places that one figure could go to.
class Scout {
 public:
  Scout(const Outlook& outlook, const std::vector<Garrison>& garrisons, const Stance& self)
      : outlook_{&outlook}, self_{self} {
    const auto errand = errand_of(now(), self.id);
    if (!errand && !garrisons.empty()) choose_goal(garrisons);
    if (goal_ != nullptr) {
      aim_ = goal_->middle;
    } else {
      aim_ = errand ? *errand : now()[now().nearest_enemy(self.id).value()].at;
    }
    walk_ = walk_from(self.base.centre);
  }

  Point aim() const { return aim_; }

  /// One who can win the area now goes first, and then the hindmost.
  std::pair<bool, Length> urgency() const {
    const bool is_near = walk_ > 0_in && walk_ <= mover_of(now(), self_.id).allowance;
    return {now().load_of(self_.id) || (is_near && is_needed_), walk_};
  }

  Choice best_move(int least) const {
    const int here = worth_of(self_, outlook_->present_exposure(self_));
    Choice best{.gain = least - 1};
    for (const Prospect& prospect : best_prospects(here + best.gain)) {
      if (prospect.worth - here <= best.gain || bar_to_moving(now(), self_.id) != Bar::none) break;
      // Slow ground and hedges may leave it short of the post.
      const Trip trip = trip_to(now(), self_.id, prospect.at);
      if (trip.length < shortest_move || (is_suppressed() && !is_retreat(now(), trip))) continue;
      const int gain = worth_of_going(trip.path.back(), trip.length) - here;
      if (gain > best.gain) best = {{.verb = Verb::move, .figures = {self_.id}, .to = prospect.at}, gain};
      if (trip.path.back() == prospect.at) break;
    }
    return best.order.to ? best : Choice{};
  }

 private:
  struct Prospect {
    int worth = 0;
    Point at;
  };

  const Situation& now() const { return outlook_->now; }
  const Homework& homework() const { return now().fixed.homework; }
  bool is_suppressed() const { return now()[self_.id].condition.suppressed; }

  Length walk_from(Point at) const { return goal_ != nullptr ? homework().walk(*goal_, at) : distance(at, aim_); }

  /// Its squad's area, unless that is safe without it: then one that its side lacks, or if it is losing, the enemy.
  void choose_goal(const std::vector<Garrison>& garrisons) {
    const auto is_needed_in = [&](std::size_t goal) {
      const bool inside = contains(homework().goals()[goal].area, self_.base.centre);
      return garrisons[goal].friends - (inside ? 1 : 0) <= garrisons[goal].enemies;
    };
    std::size_t chosen = homework().goal_of(now()[self_.id].squad);
    if (!is_needed_in(chosen) && !garrisons[chosen].is_threatened) {
      std::size_t other = 0;
      while (other < garrisons.size() && !is_needed_in(other)) ++other;
      if (other == garrisons.size() && !outlook_->is_ahead &&
          now().state.progress.round * 2 > now().fixed.file.rounds) {
        return;
      }
      if (other < garrisons.size()) chosen = other;
    }
    goal_ = &homework().goals()[chosen];
    is_needed_ = is_needed_in(chosen);
  }

  /// Leaving the enemy aside.
  int worth_of_ground(Length walk, bool led) const {
    if (is_suppressed()) return led ? able_to_rally : 0;
    const int worth = (led ? near_a_leader : 0) - progress_worth(walk);
    return walk > 0_in ? worth : worth + (is_needed_ ? winning_the_area : in_the_area);
  }

  int worth_of(const Stance& stance, const Exposure& exposure) const {
    int neighbours = 0;
    int supporters = 0;
    for (const Stance& other : outlook_->friends) {
      if (other.id == self_.id || !within(other.base, stance.base, now().tables().near())) continue;
      ++neighbours;
      supporters += outlook_->firing[other.id.index()] ? 1 : 0;
    }
    const int percent = is_suppressed() || neighbours == 0 ? threat_percent_if_helpless : threat_percent;
    const int worth =
        worth_of_ground(walk_from(stance.base.centre), stance.led) - outlook_->heeded(exposure.threat * percent / 100);
    if (!exposure.has_target || is_suppressed()) return worth;
    return worth + with_a_target + (per_supporter * std::min(supporters, most_supporters_counted));
  }

  int worth_of_going(Point to, Length length) const {
    const Base base{to, self_.base.radius};
    const Stance there{self_.id, base, is_fast(now().tables(), length), outlook_->is_led(self_.id, base)};
    const Exposure exposure = outlook_->exposure_of(there);
    return worth_of(there, exposure) - outlook_->heeded(exposure.reactions);
  }

  bool is_vacant(const Base& base) const {
    const auto in_the_way = [&](const Stance& other) { return overlap(other.base, base); };
    return std::ranges::none_of(outlook_->friends, in_the_way) && std::ranges::none_of(outlook_->enemies, in_the_way);
  }

  /// The posts in reach that could be worth more than `floor`, likeliest first.
  std::vector<Prospect> shortlist(int floor) const {
    const Length allowance = mover_of(now(), self_.id).allowance;
    std::vector<Prospect> posts;
    posts.reserve(usual_posts_in_reach);
    homework().for_each_post(self_.base.centre, allowance, [&](std::size_t index) {
      const Post& post = homework().post(index);
      const Length walk = goal_ != nullptr ? goal_->walks[index] : distance(post.at, aim_);
      if (walk_ - walk > allowance && !now()[self_.id].berth) return;
      if (worth_of_ground(walk, true) + with_a_target + (per_supporter * most_supporters_counted) <= floor) return;
      const int worth = worth_of_ground(walk, outlook_->is_led(self_.id, {post.at, self_.base.radius}));
      posts.push_back(
          {worth + (post.sheltered ? in_shelter : 0) + (is_suppressed() ? progress_worth(walk) : 0), post.at});
    });
    std::ranges::sort(posts, std::greater{}, [](const Prospect& post) { return std::pair{post.worth, post.at}; });
    return posts;
  }

  /// It weighs the likeliest posts, and then fewer and fewer of the rest, to find cover that lies farther back.
  std::vector<Prospect> best_prospects(int floor) const {
    const std::vector<Prospect> posts = shortlist(floor);
    std::vector<Prospect> weighed;
    weighed.reserve(most_posts_weighed);
    for (std::size_t i = 0; i < posts.size() && weighed.size() < most_posts_weighed; ++i) {
      const Point at = posts[i].at;
      if (!is_vacant({at, self_.base.radius})) continue;
      weighed.push_back({worth_of_going(at, distance(self_.base.centre, at)), at});
      if (weighed.size() >= most_paths_tried && weighed.back().worth >= posts[i].worth) break;
      i += weighed.size() / 4;
    }
    std::ranges::stable_sort(weighed, std::greater{}, &Prospect::worth);
    weighed.resize(std::min(weighed.size(), most_paths_tried));
    return weighed;
  }

  const Outlook* outlook_;
  Stance self_;
  const Goal* goal_ = nullptr;
  Point aim_;
  Length walk_;
  bool is_needed_ = false;  ///< Its side would not hold the area without it.
};

/// A boat is rowed for as long as that brings its crew nearer, and only then do they land.
std::optional<Choice> next_voyage(const Outlook& outlook, const std::vector<Garrison>& garrisons) {
  const Situation& now = outlook.now;
  std::optional<Choice> best;
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const VesselId boat{i};
    if (!can_row(now, boat)) continue;
    const FigureIds crew = now.aboard(boat);
    const Point aim = Scout{outlook, garrisons, stance_of(now, crew.front())}.aim();
    const Length before = distance(now[boat].hull.centre, aim);
    if (before - distance(voyage_to(now, boat, aim).course.back().at, aim) < shortest_voyage) continue;
    const int gain = progress_worth(before) + (progress_worth(now.tables().near()) * static_cast<int>(crew.size()));
    if (!best || gain > best->gain) best = {{.verb = Verb::sail, .to = aim, .vessel = boat}, gain};
  }
  return best;
}

}  // namespace

Choice next_move(const Outlook& outlook, int least) {
  const Situation& now = outlook.now;
  const std::vector<Garrison> garrisons = garrisons_of(outlook);
  if (auto voyage = next_voyage(outlook, garrisons)) return std::move(*voyage);
  std::vector<Scout> scouts;
  scouts.reserve(outlook.friends.size());
  std::vector<std::pair<std::pair<bool, Length>, std::size_t>> queue;
  for (const Stance& own : outlook.friends) {
    if (now[own.id].condition.wounded) continue;
    scouts.emplace_back(outlook, garrisons, own);
    queue.emplace_back(scouts.back().urgency(), scouts.size() - 1);
  }
  std::ranges::sort(queue, std::greater{});
  for (const auto& [urgency, index] : queue) {
    if (Choice move = scouts[index].best_move(least); move.gain > 0) return move;
  }
  return {};
}

std::optional<Order> hunt(const Outlook& outlook) {
  const Situation& now = outlook.now;
  FigureIds hunters;
  for (const Stance& own : outlook.friends) {
    if (bar_to_moving(now, own.id) == Bar::none && !now[own.id].condition.suppressed) hunters.push_back(own.id);
  }
  hunters = now.nearest_first(hunters, now.force(other_than(now.active())));
  std::ranges::reverse(hunters);
  for (const FigureId id : hunters) {
    const FigureId prey = now.nearest_enemy(id).value();
    const Base quarry = now[prey].base();
    if (within(now[id].base(), quarry, now.tables().near() / 2) && now.terrain().sees(now[id].base(), quarry)) continue;
    if (trip_to(now, id, quarry.centre).length >= shortest_move) {
      return Order{.verb = Verb::move, .figures = {id}, .to = quarry.centre};
    }
  }
  return std::nullopt;
}

}  // namespace grapeshot::muskets
