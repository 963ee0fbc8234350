#include "scenario/errands.hpp"

#include <algorithm>
#include <functional>

#include "scenario/placing.hpp"
#include "scenario/stunts.hpp"
#include "scenario/worth.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

/// What a force covers in a round, roughly, in any game.
constexpr Length usual_pace = 6_in;
/// From this near, a figure is sent by itself to the very spot.
constexpr Length last_stretch = 9_in;
constexpr Length near_enough = 2_in;
constexpr int worth_a_walk = one_point;
/// A figure that has nothing to shoot at will stop for this.
constexpr int worth_of_a_bonus = one_point / 4;
constexpr Length out_of_the_fight = 8_in;

/// Something that one force is enough for.
struct Task {
  Point at;
  int worth = 0;
  const Area* area = nullptr;
  std::optional<std::string> side;  ///< Only this one can do it.
  bool takes_all = false;           ///< It is to be held.
};

struct Party {
  GroupId force;
  SideId side;
  FigureIds figures;
  Point at;
  bool has_a_post = false;  ///< It began aboard a vessel or at a battery, and is still there.
};

int rounds_left(const Position& now) { return now.setup.rounds - now.progress.round + 1; }

std::vector<Party> parties_of(const Position& now, SideId side) {
  std::vector<Party> parties;
  for (const FigureId id : now.census.those_that([&](const CountedFigure& figure) {
         return figure.is_on_table() && figure.on_strength && figure.obeys && figure.force &&
                now.are_friends(figure.side, side);
       })) {
    const CountedFigure& figure = now.census[id];
    auto party = std::ranges::find(parties, *figure.force, &Party::force);
    if (party == parties.end()) party = parties.insert(party, {*figure.force, figure.side});
    party->figures.push_back(id);
  }
  for (Party& party : parties) {
    party.at = now.middle_of(party.figures);
    const auto force = std::ranges::find(now.setup.lineup.forces, party.force, &Force::group);
    party.has_a_post = force != now.setup.lineup.forces.end() && force->aboard &&
                       (now.census[*force->aboard].on_land || now.census[party.figures.front()].aboard);
  }
  return parties;
}

Task task_in(const Position& now, const std::string& name, int worth, std::optional<std::string> side, bool takes_all) {
  const Area& area = now.setup.area_named(name);
  return {heart_of(area), worth, &area, std::move(side), takes_all};
}

bool is_ours(const Position& now, const std::optional<std::string>& key, SideId side) {
  const auto named = now.setup.playing(key);
  return !key || (named && now.are_friends(*named, side));
}

void add_story_tasks(const Position& now, SideId side, std::vector<Task>& tasks) {
  const Setup& setup = now.setup;
  for (std::size_t i = 0; i < setup.stunts.size(); ++i) {
    const StuntSetup& stunt = setup.stunts[i];
    const SideId doer = setup.playing(stunt.side).value_or(side);
    if (!is_ours(now, stunt.side, side) || !is_open_to(setup, now.progress.story, i, doer)) continue;
    tasks.push_back(task_in(now, stunt.area, worth_of_stunt(now, i, side), stunt.side, false));
  }
  for (std::size_t i = 0; i < setup.events.size(); ++i) {
    const EventSetup& event = setup.events[i];
    const Trigger& when = event.when;
    if (!event.known || (now.progress.story.events[i].first > 0 && !event.repeats) || !is_ours(now, when.side, side))
      continue;
    if (when.after && occurrence_of(setup, now.progress.story, *when.after).first == 0) continue;
    if (when.holds) tasks.push_back(task_in(now, *when.holds, worth_of_event(now, i, side), {}, true));
    if (when.enters && !when.holds)
      tasks.push_back(task_in(now, *when.enters, worth_of_event(now, i, side), when.side, false));
    if (!when.taken) continue;
    const Thing& thing = now.progress.things.at(setup.thing_named(*when.taken));
    if (thing.lies_free()) tasks.push_back({thing.at, worth_of_event(now, i, side), nullptr, when.side});
  }
}

int worth_of_holding(const Position& now, const Objective& hold) {
  return hold.points * one_point * (hold.each_round == true ? rounds_left(now) : 1);
}

void add_objective_tasks(const Position& now, SideId side, ErrandScope scope, std::vector<Task>& tasks) {
  for (const Objective& objective : now.setup.objectives) {
    if (objective.kind != ObjectiveKind::hold || !now.setup.paid_for(side, objective)) continue;
    if (!scope.holds && objective.secret != true) continue;
    tasks.push_back(task_in(now, *objective.area, worth_of_holding(now, objective),
                            objective.secret == true ? objective.side : std::nullopt, true));
  }
  for (std::size_t i = 0; i < now.progress.things.size() && scope.things; ++i) {
    const Thing& thing = now.progress.things[i];
    const Objective* carry = now.setup.carry_objective(side, i);
    if (carry == nullptr || !thing.lies_free()) continue;
    tasks.push_back({thing.at, carry->points * one_point, nullptr, carry->secret == true ? carry->side : std::nullopt});
  }
}

/// The best first.
std::vector<Task> tasks_of(const Position& now, SideId side, ErrandScope scope) {
  std::vector<Task> tasks;
  add_story_tasks(now, side, tasks);
  add_objective_tasks(now, side, scope, tasks);
  std::erase_if(tasks, [](const Task& task) { return task.worth < worth_a_walk; });
  std::ranges::stable_sort(tasks, std::greater{}, &Task::worth);
  return tasks;
}

FigureId nearest_of(const Position& now, const FigureIds& figures, Point to) {
  return std::ranges::min(figures, {}, [&](FigureId id) {
    return std::pair{now.census[id].leader && figures.size() > 1, squared_distance(now.census[id].base.centre, to)};
  });
}

Errand errand_for(const Position& now, const Party& party, const Task& task) {
  const auto inside = std::ranges::count_if(party.figures, [&](FigureId id) {
    return task.area != nullptr && contains(task.area->points, now.census[id].base.centre);
  });
  Errand errand{party.force, task.at, task.worth};
  errand.arrived = task.takes_all ? inside * 3 >= std::ssize(party.figures) * 2 : inside > 0;
  if (!task.takes_all) errand.runner = nearest_of(now, party.figures, task.at);
  return errand;
}

Point goal_for(const Position& now, const Objective& objective, Point from) {
  if (!objective.area) return goal_of(now.setup, objective, from);
  // A little way in, since a move may end just short of its place.
  const Area& area = now.setup.area_named(*objective.area);
  const Point edge = nearest_in(area.points, from);
  return toward(edge, heart_of(area), std::min(1_in, distance(edge, heart_of(area))));
}

/// Nothing unless one of its figures carries something that is wanted somewhere.
std::optional<Errand> homeward(const Position& now, const Party& party) {
  for (const FigureId id : party.figures) {
    const auto load = now.load_of(id);
    const Objective* carry = load ? now.setup.carry_objective(party.side, *load) : nullptr;
    if (carry != nullptr)
      return Errand{party.force, goal_for(now, *carry, now.census[id].base.centre), carry->points * one_point, id};
  }
  return std::nullopt;
}

/// What the side would give up by leaving the table.
int worth_of_staying(const Position& now, SideId side) {
  int worth = 0;
  for (const Objective& objective : now.setup.objectives) {
    if (objective.points <= 0 || !now.setup.paid_for(side, objective)) continue;
    if (objective.kind == ObjectiveKind::hold) worth += worth_of_holding(now, objective);
    if (objective.thing && !now.progress.things.at(now.setup.thing_named(*objective.thing)).carried_off_by) {
      worth += objective.points * one_point;
    }
  }
  return worth;
}

/// A force leaves at once if that pays best, and otherwise when it only just has time to.
std::optional<Errand> way_out(const Position& now, const Party& party) {
  std::optional<Errand> best;
  for (const Objective& exit : now.setup.objectives) {
    if (exit.kind != ObjectiveKind::exit || exit.points <= 0 || !now.setup.has(party.side, exit)) continue;
    const Errand errand{party.force, goal_for(now, exit, party.at), exit.points * one_point, {}, &exit};
    if (!party.has_a_post && now.terrain.ground_at(errand.to) == TerrainKind::deep_water) continue;
    const auto merit = [&](const Errand& it) { return std::pair{it.worth, -squared_distance(it.to, party.at)}; };
    if (!best || merit(errand) > merit(*best)) best = errand;
  }
  if (!best) return std::nullopt;
  const auto figures = std::ranges::count_if(now.census.figures, [&](const CountedFigure& figure) {
    return figure.side == party.side && figure.is_on_table();
  });
  const bool is_time = distance(party.at, best->to) >= usual_pace * (rounds_left(now) - 2);
  const bool pays_best = best->worth * figures >= worth_of_staying(now, party.side);
  return is_time || pays_best ? best : std::nullopt;
}

std::optional<FigureId> nearest_enemy(const Position& now, FigureId id) {
  const CountedFigure& figure = now.census[id];
  const FigureIds enemies = now.census.those_that(
      [&](const CountedFigure& other) { return other.holds && !now.are_friends(other.side, figure.side); });
  if (enemies.empty()) return std::nullopt;
  return std::ranges::min(
      enemies, {}, [&](FigureId it) { return squared_distance(now.census[it].base.centre, figure.base.centre); });
}

/// What a stunt's `bonus` or `move` is worth to this figure.
int worth_to(const Position& now, const StuntSetup& stunt, FigureId id) {
  int worth = 0;
  for (const Effect& effect : stunt.then) {
    if (effect.move && goal_for_a_leap(now, id, *effect.move)) worth += one_point / 2;
    if (effect.bonus <= 0 || now.progress.story.bonus_of(id) > 0) continue;
    const auto enemy = nearest_enemy(now, id);
    if (enemy && !within(now.census[id].base, now.census[*enemy].base, out_of_the_fight)) worth += worth_of_a_bonus;
  }
  return worth * chance_of_at_least(stunt.needs) / faces_of_a_d6;
}

}  // namespace

bool may_have_errands(const Setup& setup, ErrandScope scope) {
  const auto is_an_errand = [&](const Objective& objective) {
    return objective.kind == ObjectiveKind::exit || (objective.thing && scope.things) ||
           (objective.kind == ObjectiveKind::hold && (scope.holds || objective.secret == true));
  };
  const auto could_be_worth_a_walk = [](const StuntSetup& stunt) {
    int sixths = 0;
    for (const Effect& effect : stunt.otherwise) sixths += effect.score.value_or(0) * (stunt.needs.value_or(1) - 1);
    for (const Effect& effect : stunt.then) {
      if (effect.arrive || effect.area || effect.terrain || effect.place || effect.end || effect.side) return true;
      sixths += effect.score.value_or(0) * chance_of_at_least(stunt.needs);
    }
    return sixths >= faces_of_a_d6;
  };
  return std::ranges::any_of(setup.objectives, is_an_errand) || std::ranges::any_of(setup.events, &EventSetup::known) ||
         std::ranges::any_of(setup.stunts, could_be_worth_a_walk);
}

std::vector<Errand> errands_of(const Position& now, SideId side, ErrandScope scope) {
  std::vector<Party> idle = parties_of(now, side);
  std::vector<Errand> errands;
  const auto send = [&](const Party& party, const Errand& errand) {
    if (party.side == side) errands.push_back(errand);
  };
  std::erase_if(idle, [&](const Party& party) {
    const auto home = homeward(now, party);
    if (home && scope.things) send(party, *home);
    return home.has_value();
  });
  const bool has_men_ashore = !std::ranges::all_of(idle, &Party::has_a_post);
  for (const Task& task : tasks_of(now, side, scope)) {
    const bool is_for_men_ashore = has_men_ashore && now.terrain.can_stand({task.at, 0_in});
    const auto remoteness = [&](const Party& party) {
      return std::pair{!now.setup.admits(task.side, party.side) || (party.has_a_post && is_for_men_ashore),
                       squared_distance(party.at, task.at)};
    };
    const auto nearest = std::ranges::min_element(idle, {}, remoteness);
    if (nearest == idle.end() || remoteness(*nearest).first) continue;
    send(*nearest, errand_for(now, *nearest, task));
    idle.erase(nearest);
  }
  for (const Party& party : idle) {
    if (const auto errand = way_out(now, party)) send(party, *errand);
  }
  return errands;
}

std::vector<Order> moves_for(const Position& now, const Errand& errand, const FigureIds& movers) {
  const FigureIds own = those(movers, [&](FigureId id) { return now.census[id].force == errand.force; });
  if (errand.arrived || own.empty()) return {};
  std::vector<Order> orders;
  for (const FigureId id : own) {
    const Point from = now.census[id].base.centre;
    const Point to = errand.exit != nullptr ? goal_for(now, *errand.exit, from) : errand.to;
    if ((errand.exit != nullptr || id == errand.runner) && distance(from, to) <= last_stretch) {
      orders.push_back({.verb = table_verb::move, .figures = {id}, .to = to});
    }
  }
  if (distance(now.middle_of(own), errand.to) > near_enough || !errand.runner) {
    orders.push_back({.verb = table_verb::move, .figures = own, .to = errand.to});
  }
  return orders;
}

std::optional<Order> best_stunt(const Position& now, SideId side, const FigureIds& free) {
  std::optional<Order> best;
  int most = 0;
  for (std::size_t i = 0; i < now.setup.stunts.size(); ++i) {
    FigureIds able = able_to_try(now, i, free);
    std::erase_if(able, [&](FigureId id) { return now.load_of(id).has_value(); });
    if (able.empty()) continue;
    // A leader is the last to be risked.
    std::ranges::stable_partition(able, [&](FigureId id) { return !now.census[id].leader; });
    const int plain = worth_of_stunt(now, i, side);
    for (const FigureId id : able) {
      const int worth = plain + worth_to(now, now.setup.stunts[i], id);
      if (worth <= most) continue;
      most = worth;
      best = {.verb = table_verb::stunt, .choice = now.setup.stunts[i].name, .figures = {id}};
    }
  }
  return best;
}

Points goals_of(const Position& now, SideId side) {
  Points goals = now.loot;
  for (const Task& task : tasks_of(now, side, {.things = true, .holds = true})) {
    if (now.setup.admits(task.side, side)) goals.push_back(task.at);
  }
  if (!goals.empty()) return goals;
  for (const Party& party : parties_of(now, side)) {
    if (const auto errand = party.side == side ? way_out(now, party) : std::nullopt) return {errand->to};
  }
  const FigureIds enemies =
      now.census.those_that([&](const CountedFigure& it) { return it.holds && !now.are_friends(it.side, side); });
  return enemies.empty() ? Points{} : Points{now.middle_of(enemies)};
}

/// Toward its errand, if that is far. Otherwise it boards an enemy, or joins a fight that its friends are in.
std::optional<Point> goal_for_a_leap(const Position& now, FigureId id, Length length) {
  const CountedFigure& figure = now.census[id];
  const std::vector<Errand> errands = errands_of(now, figure.side, {.things = true});
  const auto errand = std::ranges::find(errands, figure.force, &Errand::force);
  if (errand != errands.end() && !errand->arrived && length > usual_pace &&
      distance(figure.base.centre, errand->to) > usual_pace) {
    return errand->to;
  }
  const auto enemy = nearest_enemy(now, id);
  if (!enemy || !within(figure.base, now.census[*enemy].base, length) || (!figure.aboard && !now.is_engaged(*enemy)))
    return std::nullopt;
  const Base& target = now.census[*enemy].base;
  return toward(target.centre, figure.base.centre, target.radius + figure.base.radius + (contact_gap / 2));
}

}  // namespace grapeshot
