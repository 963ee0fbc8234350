#include "bots/planning/assignments.hpp"

#include <algorithm>

namespace grapeshot::planning {
namespace {

/// A task that is so many tenths of a round away seems worth half, since much may change by then.
constexpr int far_objective = 60;
constexpr int far_hunt = 20;
constexpr int percent_if_hurried = 60;
constexpr int percent_if_hopeless = 3;
/// Figures can still shoot across the water.
constexpr int percent_for_a_hunt_cut_off = 15;
/// A ship's crew leaves her only if nobody else can go.
constexpr int percent_for_leaving_a_ship = 25;
/// A thing that lies this near costs next to no time to pick up, and is had before most enemies come.
constexpr Length in_passing = 6_in;
constexpr std::size_t hunts_weighed = 3;
constexpr std::int64_t certain = 1000;
constexpr std::int64_t safe_enough = 850;
/// Nobody can count on keeping an area for longer.
constexpr int rounds_counted = 5;
/// In hundredths of a point. It must outweigh whatever a game would have the band do by itself.
constexpr int worth_of_a_directive = 2000;

/// The chance, in thousandths, that so many figures get the better of the opposition.
std::int64_t chance_against(int opposition, int figures) {
  const std::int64_t ours = std::int64_t{figures} * figures * 100;
  return certain * ours / (ours + (std::int64_t{opposition} * opposition));
}

struct Bid {
  std::size_t band = 0, task = 0;
  std::int64_t worth = 0;  ///< If it succeeds.
  int opposition = 0;
  int percent = 100;  ///< What is left of that once the wait is allowed for.
};

class Assigner {
 public:
  Assigner(const Position& now, SideId side, const Abilities& abilities, Plan& plan)
      : now_{now}, side_{side}, abilities_{abilities}, plan_{plan}, ways_{now, abilities}, sent_(plan.tasks.size()) {}

  void assign() {
    const std::size_t shared_tasks = plan_.tasks.size();
    for (std::size_t band = 0; band < plan_.bands.size(); ++band) {
      if (!send_home(band) && !follow_directive(band)) make_bids(band, shared_tasks);
    }
    while (!bids_.empty()) {
      const Bid best = *std::ranges::max_element(bids_, {}, [&](const Bid& bid) { return gain_of(bid) * bid.percent; });
      plan_.assignments.push_back({best.band, best.task, static_cast<int>(gain_of(best) / certain)});
      sent_[best.task] += plan_.bands[best.band].size;
      std::erase_if(bids_, [&](const Bid& bid) { return bid.band == best.band; });
    }
    for (Assignment& assignment : plan_.assignments) {
      const Task& task = plan_.tasks[assignment.task];
      assignment.is_a_gamble = task.duty == Duty::hunt && assignment.worth != worth_of_a_directive &&
                               chance_against(task.opposition, sent_[assignment.task]) < safe_enough;
    }
  }

 private:
  bool send_home(std::size_t index) {
    const Band& band = plan_.bands[index];
    const auto carrying = carrying_task(now_, band);
    if (!carrying) return false;
    for (std::size_t task = 0; task < sent_.size(); ++task) {
      const Task& it = plan_.tasks[task];
      if (it.duty == Duty::escort && now_.census[*it.figure].force == band.force) sent_[task] += band.size;
    }
    plan_.assignments.push_back({index, plan_.tasks.size(), carrying->worth});
    plan_.tasks.push_back(*carrying);
    return true;
  }

  bool follow_directive(std::size_t index) {
    const Directive* directive = abilities_.directive;
    const Band& band = plan_.bands[index];
    if (directive == nullptr || band.side != side_ || directive->force.value_or(band.force) != band.force) return false;
    std::size_t task = plan_.tasks.size();
    if (directive->subject) {
      task = std::ranges::find(plan_.tasks, directive->subject, &Task::subject) - plan_.tasks.begin();
      if (task == plan_.tasks.size()) return false;
      sent_[task] += band.size;
    } else {
      plan_.tasks.push_back({.duty = Duty::guard, .at = directive->place.value_or(band.main().at)});
    }
    plan_.assignments.push_back({index, task, worth_of_a_directive});
    return true;
  }

  /// In thousandths of its worth's units. The more are there already, the less a band adds.
  std::int64_t gain_of(const Bid& bid) const {
    const Task& task = plan_.tasks[bid.task];
    if (task.duty == Duty::leave) return bid.worth * certain;
    const int before = sent_[bid.task];
    const int after = before + plan_.bands[bid.band].size;
    return bid.worth *
           std::max<std::int64_t>(1, chance_against(bid.opposition, after) - chance_against(bid.opposition, before));
  }

  bool would_leave_a_ship(const Party& party, const Task& task) const {
    const auto is_on_a_ship = [&](const Party& it) {
      return it.deck && now_.census[*it.deck].hull.kind == HullKind::ship;
    };
    return is_on_a_ship(party) && !task.is_moving() && task.duty != Duty::leave &&
           now_.terrain.can_stand({task.at, 0_in}) && !std::ranges::all_of(plan_.bands, is_on_a_ship, &Band::main);
  }

  Bid bid_for(std::size_t band, std::size_t index) const {
    const Task& task = plan_.tasks[index];
    const Party& party = plan_.bands[band].main();
    const Way way = ways_.guess(party, task);
    const auto time = time_for(now_, abilities_, party, task, way);
    const int left = 10 * rounds_left(now_);
    const int tenths = time.value_or(left);
    const int hurried = tenths * 100 / abilities_.dash_percent;
    Bid bid{band, index, std::int64_t{task.worth} * (task.duty == Duty::leave ? plan_.bands[band].size : 1)};
    bid.worth +=
        std::int64_t{task.worth_a_round} * std::clamp((left + 9 - ((tenths + hurried) / 2)) / 10, 1, rounds_counted);
    const bool is_in_passing = task.duty == Duty::fetch && way.length <= in_passing;
    bid.opposition = is_in_passing ? task.opposition / 2 : task.opposition;
    if (is_in_passing) bid.worth *= 2;
    const int far = task.duty == Duty::hunt ? far_hunt : far_objective;
    int percent = tenths <= left ? 100 : percent_if_hurried;
    if (!time || hurried > left) percent = task.duty == Duty::hunt ? percent_for_a_hunt_cut_off : percent_if_hopeless;
    if (would_leave_a_ship(party, task)) percent = percent * percent_for_leaving_a_ship / 100;
    bid.worth = bid.worth * std::max(1, percent) / 100;
    bid.percent = 1 + (100 * far / (far + hurried));
    return bid;
  }

  void make_bids(std::size_t band, std::size_t tasks) {
    boost::container::small_vector<std::pair<std::int64_t, std::size_t>, 16> hunts;
    for (std::size_t index = 0; index < tasks; ++index) {
      const Task& task = plan_.tasks[index];
      if (task.duty == Duty::hunt) {
        if (abilities_.hunts) hunts.emplace_back(squared_distance(task.at, plan_.bands[band].main().at), index);
      } else if (task.only_for.value_or(plan_.bands[band].side) == plan_.bands[band].side) {
        bids_.push_back(bid_for(band, index));
      }
    }
    const auto last = hunts.begin() + static_cast<std::ptrdiff_t>(std::min(hunts_weighed, hunts.size()));
    std::partial_sort(hunts.begin(), last, hunts.end());
    for (auto hunt = hunts.begin(); hunt != last; ++hunt) bids_.push_back(bid_for(band, hunt->second));
  }

  const Position& now_;
  SideId side_;
  const Abilities& abilities_;
  Plan& plan_;
  WayFinder ways_;
  std::vector<int> sent_;  ///< How many figures each task has so far.
  std::vector<Bid> bids_;
};

}  // namespace

std::optional<int> time_for(const Position& now, const Abilities& abilities, const Party& party, const Task& task,
                            const Way& way) {
  if (way.is_cut_off) return std::nullopt;
  const auto tenths = [](Length length, Length pace) {
    return static_cast<int>(10 * length.thou() / std::max(pace, 0.5_in).thou());
  };
  const Length pace = abilities.pace(party.figures.front());
  const Length laden = pace * abilities.laden_percent / 100;
  const Length usual = task.duty == Duty::carry ? laden : pace;
  const auto vessel = party.deck ? party.deck : way.ferry;
  const int there = tenths(way.length, vessel ? (usual + std::max(usual, abilities.speed(*vessel))) / 2 : usual);
  if (task.duty != Duty::fetch || task.objective == nullptr) return there;
  const auto home = WayFinder{now, abilities}.length_home(task.at, *task.objective);
  return home ? std::optional{there + tenths(*home, laden)} : std::nullopt;
}

Plan plan_for(const Position& now, SideId side, const Abilities& abilities) {
  const std::vector<Band> enemies = enemy_bands(now, side);
  Plan plan{.tasks = objective_tasks(now, side, enemies)};
  const auto places = std::ranges::count_if(plan.tasks, [](const Task& task) { return task.duty != Duty::leave; });
  plan.bands = own_bands(now, side, abilities.splits ? static_cast<std::size_t>(places) : 0);
  if (abilities.hunts || abilities.directive != nullptr) add_hunts(now, side, enemies, plan.tasks);
  Assigner{now, side, abilities, plan}.assign();
  return plan;
}

}  // namespace grapeshot::planning
