#include "bots/planning/tasks.hpp"

#include <algorithm>

#include "bots/planning/worth.hpp"
#include "scenario/placing.hpp"
#include "scenario/stunts.hpp"

namespace grapeshot::planning {
namespace {

constexpr int worth_a_walk = one_point;
/// Of the enemy's points, since it might not have won them anyway.
constexpr int percent_for_denying = 60;
/// Few of those who are hunted are all put out.
constexpr int percent_for_hunting = 50;
/// An enemy fewer is worth this even where it scores nothing.
constexpr int worth_of_a_loss = one_point / 3;
/// An enemy this far from a place counts half.
constexpr Length half_a_threat = 14_in;
constexpr int least_opposition = 3;

int opposition_at(const Position& now, const std::vector<Band>& enemies, Point at, Length counts_half) {
  const auto region = region_at(now.terrain, at);
  int tenths = 0;
  for (const Band& enemy : enemies) {
    const Party& party = enemy.main();
    if (region && party.region && party.region != region && now.census.vessels.empty()) continue;
    tenths += static_cast<int>(counts_half.thou() * 10 * enemy.size / (counts_half + distance(party.at, at)).thou());
  }
  return least_opposition + tenths;
}

/// In tenths of a figure: the band, and in part those who could come to its help.
int opposition_near(const std::vector<Band>& enemies, const Band& band) {
  constexpr Length counts_half = 10_in;
  std::int64_t tenths = 0;
  for (const Band& other : enemies) {
    if (!within({other.main().at}, {band.main().at}, counts_half * 3)) continue;
    tenths += counts_half.thou() * 10 * other.size / (counts_half + distance(other.main().at, band.main().at)).thou();
  }
  return static_cast<int>(tenths);
}

/// Whether it is worth weighing at all, which takes longer.
bool could_be_worth_a_walk(const Setup& setup, const StuntSetup& stunt) {
  int sixths = 0;
  for (const Effect& effect : stunt.otherwise) sixths += effect.score.value_or(0) * (stunt.needs.value_or(1) - 1);
  for (const Effect& effect : stunt.then) {
    if (effect.arrive || effect.area || effect.terrain || effect.place || effect.end || effect.side) return true;
    sixths += effect.score.value_or(0) * chance_of_at_least(stunt.needs);
  }
  return sixths >= faces_of_a_d6 || std::ranges::any_of(setup.events, &EventSetup::known);
}

class TaskFinder {
 public:
  TaskFinder(const Position& now, SideId side, const std::vector<Band>& enemies)
      : now_{now}, setup_{now.setup}, side_{side}, enemies_{enemies} {}

  std::vector<Task> tasks() && {
    for (const Objective& objective : setup_.objectives) {
      if (objective.points > 0) read(objective);
    }
    for (std::size_t i = 0; i < setup_.stunts.size(); ++i) read_stunt(i);
    for (std::size_t i = 0; i < setup_.events.size(); ++i) read_event(i);
    return std::move(tasks_);
  }

 private:
  bool is_ours(const std::optional<std::string>& key) const {
    const auto named = setup_.playing(key);
    return !key || (named && now_.are_friends(*named, side_));
  }

  /// Two objectives on one area or one thing make one task.
  void add(const Task& task) {
    if (task.worth + task.worth_a_round <= 0) return;
    const auto same = std::ranges::find_if(tasks_, [&](const Task& other) {
      return other.duty == task.duty && other.at == task.at && other.only_for == task.only_for &&
             task.duty != Duty::leave;
    });
    if (same == tasks_.end()) {
      tasks_.push_back(task);
      return;
    }
    same->worth += task.worth;
    same->worth_a_round += task.worth_a_round;
    if (same->objective == nullptr) same->objective = task.objective;
  }

  Task task_at(Duty duty, Point at, Subject subject) const {
    return {.duty = duty, .at = at, .opposition = opposition_at(now_, enemies_, at, half_a_threat), .subject = subject};
  }

  Task task_in(Duty duty, const std::string& name) const {
    const Area& area = setup_.area_named(name);
    Task task =
        task_at(duty, heart_of(area), {Subject::Kind::area, static_cast<std::size_t>(&area - setup_.areas.data())});
    task.area = &area;
    return task;
  }

  /// Gives the task the objective's points if they are ours to win, and some of them if they are the enemy's.
  void add_for(const Objective& objective, Task task, bool enemy_could) {
    const int rivals = std::max(1, static_cast<int>(setup_.lineup.teams.count(now_.census.unbeaten)) - 1);
    const bool is_theirs = enemy_could && objective.secret != true &&
                           (!objective.side || (setup_.playing(objective.side) && !is_ours(objective.side)));
    int worth = is_theirs ? objective.points * percent_for_denying / rivals : 0;
    if (setup_.paid_for(side_, objective)) {
      worth += objective.points * one_point;
      task.objective = &objective;
      if (objective.secret == true) task.only_for = side_;
    }
    (objective.each_round == true ? task.worth_a_round : task.worth) = worth;
    add(task);
  }

  /// Whether it would still win if the enemy ended the game holding an area that is worth nothing to itself.
  bool can_spare(const Objective& hold, const Area& area) const {
    if (hold.each_round == true || setup_.paid_for(side_, hold)) return false;
    const auto holder = holder_of(setup_, area, now_.census);
    return lead_of(now_, side_) > (holder && !now_.are_friends(*holder, side_) ? 0 : hold.points);
  }

  void read(const Objective& objective) {
    if (objective.kind == ObjectiveKind::hold) {
      const Task task = task_in(Duty::hold, *objective.area);
      add_for(objective, task, task.opposition > least_opposition && !can_spare(objective, *task.area));
    } else if (objective.kind == ObjectiveKind::carry) {
      read_carry(objective);
    } else if (objective.kind == ObjectiveKind::take_vessel) {
      read_prize(objective);
    } else if (objective.kind == ObjectiveKind::exit && setup_.has(side_, objective)) {
      add({.duty = Duty::leave,
           .worth = objective.points * one_point,
           .objective = &objective,
           .only_for = side_,
           .subject = Subject{Subject::Kind::exit, static_cast<std::size_t>(&objective - setup_.objectives.data())}});
    }
  }

  void read_carry(const Objective& objective) {
    const std::size_t index = setup_.thing_named(*objective.thing);
    const Thing& thing = now_.progress.things.at(index);
    if (!thing.is_on_table()) return;
    const Subject subject{Subject::Kind::thing, index};
    if (!thing.bearer) {
      const Task task = task_at(setup_.wants(side_, index) ? Duty::fetch : Duty::guard, thing.at, subject);
      add_for(objective, task, task.opposition > least_opposition);
      return;
    }
    const CountedFigure& bearer = now_.census[*thing.bearer];
    Task task = task_at(now_.are_friends(bearer.side, side_) ? Duty::escort : Duty::chase, bearer.base.centre, subject);
    task.figure = thing.bearer;
    task.deck = bearer.aboard;
    add_for(objective, task, task.opposition > least_opposition);
  }

  void read_prize(const Objective& objective) {
    for (std::size_t i = 0; i < now_.census.vessels.size() && setup_.paid_for(side_, objective); ++i) {
      const CountedVessel& vessel = now_.census.vessels[i];
      const bool is_taken = vessel.taken_by && now_.are_friends(*vessel.taken_by, side_);
      if (vessel.name != objective.vessel || vessel.where != Whereabouts::on_table || is_taken) continue;
      Task task = task_at(Duty::take_vessel, vessel.hull.centre, {Subject::Kind::vessel, i});
      task.deck = VesselId{i};
      add_for(objective, task, false);
    }
  }

  void add_if_worth_a_walk(Task task, int worth, const std::optional<std::string>& only_for) {
    task.worth = worth;
    task.only_for = setup_.playing(only_for);
    if (worth >= worth_a_walk) add(task);
  }

  void read_stunt(std::size_t index) {
    const StuntSetup& stunt = setup_.stunts[index];
    if (!could_be_worth_a_walk(setup_, stunt) || !is_ours(stunt.side)) return;
    if (!is_open_to(setup_, now_.progress.story, index, setup_.playing(stunt.side).value_or(side_))) return;
    add_if_worth_a_walk(task_in(Duty::visit, stunt.area), worth_of_stunt(now_, index, side_), stunt.side);
  }

  void read_event(std::size_t index) {
    const EventSetup& event = setup_.events[index];
    const Trigger& when = event.when;
    if (!event.known || (now_.progress.story.events[index].first > 0 && !event.repeats)) return;
    if (when.after && occurrence_of(setup_, now_.progress.story, *when.after).first == 0) return;
    if (!is_ours(when.side)) {
      // An event that waits for the enemy to hold an area can be put off by holding it.
      if (when.holds)
        add_if_worth_a_walk(task_in(Duty::hold, *when.holds),
                            -std::max(worth_of_event(now_, index, side_), -most_for_putting_off), {});
    } else if (when.holds) {
      add_if_worth_a_walk(task_in(Duty::hold, *when.holds), worth_of_event(now_, index, side_), {});
    } else if (when.enters) {
      add_if_worth_a_walk(task_in(Duty::visit, *when.enters), worth_of_event(now_, index, side_), when.side);
    } else if (when.taken) {
      const Subject subject{Subject::Kind::thing, setup_.thing_named(*when.taken)};
      const Thing& thing = now_.progress.things.at(subject.index);
      if (thing.lies_free())
        add_if_worth_a_walk(task_at(Duty::fetch, thing.at, subject), worth_of_event(now_, index, side_), when.side);
    }
  }

  static constexpr int most_for_putting_off = 10 * one_point;

  const Position& now_;
  const Setup& setup_;
  SideId side_;
  const std::vector<Band>& enemies_;
  std::vector<Task> tasks_;
};

/// What the side would score by putting all of them out, and what their side would then not score.
int worth_of_beating(const Position& now, SideId side, const Band& enemy) {
  const auto has_one_named = [&](const std::optional<std::string>& name) {
    return std::ranges::any_of(enemy.main().figures, [&](FigureId id) { return now.census[id].name == name; });
  };
  int worth = worth_of_a_loss * enemy.size;
  for (const Objective& objective : now.setup.objectives) {
    if (objective.points <= 0) continue;
    if (objective.kind == ObjectiveKind::put_out && now.setup.paid_for(side, objective)) {
      worth += objective.points * one_point *
               (objective.figure ? static_cast<int>(has_one_named(objective.figure)) : enemy.size);
    } else if (objective.kind == ObjectiveKind::exit && now.setup.has(enemy.side, objective)) {
      worth += objective.points * one_point * enemy.size;
    } else if (objective.kind == ObjectiveKind::keep_alive && now.setup.has(enemy.side, objective)) {
      worth += has_one_named(objective.figure) ? objective.points * one_point : 0;
    }
  }
  return worth;
}

}  // namespace

bool has_errands(const Setup& setup) {
  const auto is_an_errand = [](const Objective& it) {
    return it.kind != ObjectiveKind::put_out && it.kind != ObjectiveKind::keep_alive;
  };
  return std::ranges::any_of(setup.objectives, is_an_errand) || std::ranges::any_of(setup.events, &EventSetup::known) ||
         std::ranges::any_of(setup.stunts,
                             [&](const StuntSetup& stunt) { return could_be_worth_a_walk(setup, stunt); });
}

std::vector<Task> objective_tasks(const Position& now, SideId side, const std::vector<Band>& enemies) {
  return TaskFinder{now, side, enemies}.tasks();
}

// A fight seldom puts out more than half of the enemy.
void add_hunts(const Position& now, SideId side, const std::vector<Band>& enemies, std::vector<Task>& tasks) {
  for (const Band& enemy : enemies) {
    const Party& party = enemy.main();
    tasks.push_back({.duty = Duty::hunt,
                     .worth = worth_of_beating(now, side, enemy) * percent_for_hunting / 100,
                     .at = party.at,
                     .figure = party.figures.front(),
                     .deck = party.deck,
                     .quarry = enemy.size,
                     .opposition = opposition_near(enemies, enemy),
                     .subject = Subject{Subject::Kind::force, enemy.force.index()}});
  }
}

std::optional<Task> carrying_task(const Position& now, const Band& band) {
  for (std::size_t i = 0; i < now.progress.things.size(); ++i) {
    const auto bearer = now.progress.things[i].bearer;
    const auto has_him = [&](const Party& party) { return among(party.figures, *bearer); };
    const Objective* carry =
        bearer && std::ranges::any_of(band.parties, has_him) ? now.setup.carry_objective(band.side, i) : nullptr;
    if (carry != nullptr && carry->points > 0)
      return Task{.duty = Duty::carry, .worth = carry->points * one_point, .objective = carry};
  }
  return std::nullopt;
}

}  // namespace grapeshot::planning
