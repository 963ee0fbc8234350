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
constexpr std::size_t most_posts_weighed = 12;
constexpr std::size_t most_paths_tried = 3;
constexpr Length shortest_move = 0.5_in;
constexpr Length shortest_voyage = 3_in;

/// Its squad's errand; or else the nearest thing that it should fetch, or home if it has one.
std::optional<Point> destination_of(const Outlook& outlook, FigureId id) {
  const Situation& now = outlook.now;
  const auto errand = std::ranges::find(outlook.errands, now[id].squad, &Errand::force);
  if (errand != outlook.errands.end()) return errand->to;
  const Setup& setup = now.fixed.file;
  std::optional<Point> nearest;
  for (const Objective& objective : setup.objectives) {
    if (!objective.thing || !setup.paid_for(now.active(), objective)) continue;
    const Thing& thing = now.state.progress.things[setup.thing_named(*objective.thing)];
    if (!thing.is_on_table()) continue;
    if (thing.bearer == id) return goal_of(setup, objective, now[id].at);
    const Point at = thing.bearer ? now[*thing.bearer].at : thing.at;
    if (!nearest || squared_distance(at, now[id].at) < squared_distance(*nearest, now[id].at)) nearest = at;
  }
  return nearest;
}

bool is_inside(const Goal& goal, const Soldier& soldier) {
  return soldier.at_post && soldier.post ? goal.walks[*soldier.post] == 0_in : goal.holds(soldier.base.centre);
}

/// Who is in an area.
struct Garrison {
  int friends = 0, enemies = 0;
  bool is_threatened = false;
};

std::vector<Garrison> garrisons_of(const Outlook& outlook) {
  const Situation& now = outlook.now;
  std::vector<Garrison> garrisons;
  for (const Goal& goal : now.fixed.map_analysis->goals()) {
    const auto holds = [&](const Soldier& soldier) { return !soldier.suppressed && is_inside(goal, soldier); };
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
  Scout(const Outlook& outlook, const std::vector<Garrison>& garrisons, const Soldier& self)
      : outlook_{&outlook}, self_{&self}, purpose_{.suppressed = self.suppressed} {
    const auto destination = destination_of(outlook, self.id);
    if (!destination && !garrisons.empty()) choose_goal(garrisons);
    if (purpose_.goal != nullptr) {
      purpose_.aim = purpose_.goal->middle;
    } else {
      purpose_.aim = destination ? *destination : now()[now().nearest_enemy(self.id).value_or(self.id)].at;
    }
    walk_ = purpose_.walk_from(map_analysis(), self.base.centre);
  }

  Point aim() const { return purpose_.aim; }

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
  bool is_suppressed() const { return self_->suppressed; }

  /// In a large battle few figures are near enough to matter at any place that it could reach.
  void look_around() {
    const Length reach = mover_of(now(), self_->id).allowance + now().tables().near() + contact_gap;
    // A landing is measured from the boat.
    const bool is_afloat = now()[self_->id].berth.has_value();
    for (const Soldier& other : outlook_->friends) {
      if (is_afloat || within(other.base, self_->base, reach)) friends_near_.push_back(&other);
    }
    for (const Soldier& other : outlook_->enemies) {
      if (is_afloat || within(other.base, self_->base, reach)) enemies_near_.push_back(&other);
    }
  }

  /// Its squad's area, unless that is safe without it: then one that its side lacks, or if it is losing, the enemy.
  void choose_goal(const std::vector<Garrison>& garrisons) {
    const auto is_needed_in = [&](std::size_t goal) {
      const bool inside = is_inside(map_analysis().goals()[goal], *self_);
      return garrisons[goal].friends - (inside ? 1 : 0) <= garrisons[goal].enemies;
    };
    std::size_t chosen = map_analysis().goal_of(now()[self_->id].squad);
    if (!is_needed_in(chosen) && !garrisons[chosen].is_threatened) {
      std::size_t other = 0;
      while (other < garrisons.size() && !is_needed_in(other)) ++other;
      if (other == garrisons.size() && !outlook_->is_ahead &&
          now().state.progress.round * 2 > now().fixed.file.rounds) {
        return;
      }
      if (other < garrisons.size()) chosen = other;
    }
    purpose_.goal = &map_analysis().goals()[chosen];
    purpose_.is_needed = is_needed_in(chosen);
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
    return worth_of(there, purpose_.walk_from(map_analysis(), to), exposure) - outlook_->heeded(exposure.reactions);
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
    for (std::size_t i = 0, weighed = 0; i < hopes.size() && weighed < most_posts_weighed; ++i) {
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

/// Where a boat's crew want to be.
Point aim_of(const Outlook& outlook, const std::vector<Garrison>& garrisons, FigureId sailor) {
  return Scout{outlook, garrisons, *std::ranges::find(outlook.friends, sailor, &Soldier::id)}.aim();
}

bool is_worth_rowing(const Situation& now, VesselId boat, Point aim) {
  const Length after = distance(voyage_to(now, boat, aim).course.back().at, aim);
  return distance(now[boat].hull.centre, aim) - after >= shortest_voyage;
}

/// A boat is rowed for as long as that brings its crew nearer, and only then do they land.
std::optional<Choice> next_voyage(const Outlook& outlook, const std::vector<Garrison>& garrisons) {
  const Situation& now = outlook.now;
  std::optional<Choice> best;
  for (const VesselId boat : now.boats()) {
    if (!can_row(now, boat)) continue;
    const FigureIds crew = now.aboard(boat);
    const Point aim = aim_of(outlook, garrisons, crew.front());
    if (!is_worth_rowing(now, boat, aim)) continue;
    const Length before = distance(now[boat].hull.centre, aim);
    const int gain = progress_worth(before) + (progress_worth(now.tables().near()) * static_cast<int>(crew.size()));
    if (!best || gain > best->gain) best = {{.verb = verb::sail, .to = aim, .vessel = boat}, gain};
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
  queue.reserve(outlook.friends.size());
  for (const Soldier& own : outlook.friends) {
    if (now[own.id].condition.wounded || now[own.id].side != now.active()) continue;
    scouts.emplace_back(outlook, garrisons, own);
    queue.emplace_back(scouts.back().urgency(), scouts.size() - 1);
  }
  std::ranges::sort(queue, std::greater{});
  for (const auto& [urgency, index] : queue) {
    if (Choice move = scouts[index].best_move(least); move.gain > 0) return move;
  }
  return {};
}

std::optional<Order> next_landing(const Outlook& outlook) {
  const Situation& now = outlook.now;
  if (now.fixed.map_analysis->goals().empty() && outlook.errands.empty()) return std::nullopt;
  for (const VesselId boat : now.boats()) {
    if (!can_row(now, boat)) continue;
    const FigureIds crew = now.aboard(boat);
    const Point aim = aim_of(outlook, garrisons_of(outlook), crew.front());
    if (is_worth_rowing(now, boat, aim)) continue;
    for (const FigureId id : crew) {
      if (now[id].side != now.active() || why_not_move(now, id) || now[id].condition.suppressed) continue;
      // No farther than still lets him shoot steadily.
      const Point to = toward(now[id].at, aim, std::min(distance(now[id].at, aim), now.tables().near() * 2 / 3));
      if (!trip_to(now, id, to).berth) return Order{.verb = verb::move, .figures = {id}, .to = to};
    }
  }
  return std::nullopt;
}

std::optional<Order> run_errand(const Outlook& outlook, bool to_arrive) {
  const Situation& now = outlook.now;
  if (outlook.errands.empty()) return std::nullopt;
  const Position position = now;
  const FigureIds movers =
      those(able(now, why_not_move), [&](FigureId id) { return !now[id].condition.suppressed && !now[id].berth; });
  for (const Errand& errand : outlook.errands) {
    for (const Order& order : moves_for(position, errand, movers)) {
      for (const FigureId id :
           now.nearest_first(order.figures, errand.runner ? FigureIds{*errand.runner} : FigureIds{})) {
        if (to_arrive && distance(now[id].at, *order.to) > mover_of(now, id).allowance + arms_reach) continue;
        const Trip trip = trip_to(now, id, *order.to);
        const bool arrives = distance(trip.path.back(), *order.to) <= arms_reach;
        if (trip.length >= shortest_move && (arrives || !to_arrive))
          return Order{.verb = verb::move, .figures = {id}, .to = order.to};
      }
    }
  }
  return std::nullopt;
}

std::optional<Order> hunt(const Outlook& outlook) {
  const Situation& now = outlook.now;
  if (outlook.enemies.empty()) return std::nullopt;
  FigureIds hunters;
  for (const Stance& own : outlook.friends) {
    if (now[own.id].side == now.active() && !why_not_move(now, own.id) && !now[own.id].condition.suppressed)
      hunters.push_back(own.id);
  }
  hunters = now.nearest_first(hunters, now.enemies_of(now.active()));
  std::ranges::reverse(hunters);
  for (const FigureId id : hunters) {
    const FigureId prey = now.nearest_enemy(id).value();
    const Base quarry = now[prey].base();
    if (within(now[id].base(), quarry, now.tables().near() / 2) && now.terrain().sees(now[id].base(), quarry)) continue;
    if (trip_to(now, id, quarry.centre).length >= shortest_move) {
      return Order{.verb = verb::move, .figures = {id}, .to = quarry.centre};
    }
  }
  return std::nullopt;
}

}  // namespace grapeshot::muskets
