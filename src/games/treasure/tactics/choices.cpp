// The `regular` bot puts a worth on each thing that a unit could do with its next action, and does the best.
#include "games/treasure/steps/steps.hpp"
#include "games/treasure/tactics/tactics.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int urgent = 250;
constexpr int least_worth_a_step = 12;
constexpr int worth_getting_dry = 25;
/// Of the worth of anything done standing in the water.
constexpr int wet_percent = 55;
constexpr Length musket_stand_off = 7_in;
constexpr Length danger_range = 13_in;
/// A move that is shorter than this, and arrives at nothing, only jostles whoever is in the way.
constexpr Length least_step = 1_in;

int piles_brought_off(const State& state) {
  return static_cast<int>(std::ranges::count(state.markers, true, &Marker::brought_off));
}

class HighestDice final : public Dice {
 public:
  Faces roll(const Throw& dice) override {
    Faces faces(static_cast<std::size_t>(dice.count), dice.sides);
    return faces;
  }
  std::size_t draw(const Draw& /*from*/) override { return 0; }
};

/// Has the unit do something other than attack, pushing for it if need be. A dig finds a pile.
void foresee(WhatIf<Situation>& then, GroupId unit, Action action, const Order& order) {
  HighestDice dice;
  Journal journal{.keeps_events = false};
  std::vector<Step> pending;
  Play play{{{{then.fixed, then.live, then.seats}}, then.live, dice, journal, pending}};
  if (why_not(then, unit, action)) ChooseAction::answer(play, PlannedAction{unit, Action::push});
  ChooseAction::answer(play, ChooseAction::plan(play, order).value());
}

class ActionChooser {
 public:
  ActionChooser(const Situation& now, GroupId unit, int actions, const planning::Errand* errand)
      : now_{&now},
        errand_{errand},
        unit_{unit},
        actions_{actions},
        here_{now.centre_of(unit)},
        wading_{now.is_wading(unit)},
        threatened_{is_threatened(now, unit)},
        is_last_chance_{now.is_last_round()} {}

  Choice best() {
    weigh_rest();
    if (now()[unit_].is_shaken()) return best_;
    if (now().load_of(unit_)) {
      weigh_going_home();
    } else if (!now().is_engaged(unit_)) {
      weigh_mission();
    }
    for (const GroupId enemy : now().enemies_of(unit_)) weigh_attacks_on(enemy);
    if (is_last_chance_ && best_.worth == 0 && !is_on_errand_) weigh_closing_in();
    return best_;
  }

 private:
  const Situation& now() const { return *now_; }
  bool may(Action action) const { return !why_not(now(), unit_, action, actions_); }
  int standing(int worth) const { return wading_ && !is_last_chance_ ? worth * wet_percent / 100 : worth; }

  void propose(int worth, Action action, Order order = {}) {
    if (worth <= best_.worth || !may(action)) return;
    order.verb = order_names[action].verb;
    order.choice = order_names[action].choice;
    order.figures = now()[unit_].models;
    order.side = now()[unit_].side;
    Choice choice{std::move(order), worth};
    if (is_last_chance_ && !is_attack(action) && !now()[unit_].is_shaken() && !is_on_errand_) follow_up(action, choice);
    if (choice.worth > best_.worth) best_ = std::move(choice);
  }

  /// The unit will not act again, so a step is worth no more than the pile or the attack that it leads to in time.
  void follow_up(Action action, Choice& choice) const {
    WhatIf then{now()};
    foresee(then, unit_, action, choice.order);
    choice.brings_off = piles_brought_off(then.state) > piles_brought_off(now().state);
    if (choice.brings_off) return;
    const int actions = then[unit_].on_table() ? actions_with_a_push(then, unit_) : 0;
    const Choice next = actions > 0 ? best_choice(then, unit_, actions) : Choice{};
    choice.brings_off = next.brings_off;
    if (next.brings_off) return;
    const bool is_for_a_pile = action == Action::dig || action == Action::take || now().is_engaged(unit_);
    choice.worth = is_for_a_pile ? 0 : std::min(choice.worth, next.worth - 1);
  }

  void propose_step(int worth, const Mission& mission, Point to) {
    if (worth > best_.worth && !is_blocked(mission, to)) propose(worth, Action::move, {.to = to});
  }

  bool is_blocked(const Mission& mission, Point to) const {
    if (distance(here_, mission.to) > now().distances().move) return false;
    const Points ends = march_toward(now(), unit_, to).ends();
    return distance(here_, middle(ends)) < least_step && !any_touches(ends, {mission.to});
  }

  void propose_boarding(int worth) {
    if (worth <= best_.worth || !may(Action::board)) return;
    if (boarding(now(), unit_)) propose(worth, Action::board, {.target_vessel = the_longboat});
  }

  bool boat_is_near() const {
    return now().state.boat && !now().is_aboard(unit_) &&
           distance(here_, now().boat().hull.centre) < now().boat().hull.length + now().distances().move;
  }

  void weigh_rest() {
    const Unit& unit = now()[unit_];
    if (unit.is_shaken()) propose(urgent, Action::rally);
    if (unit.fatigue == tired_at && !is_last_chance_) propose(threatened_ ? 135 : 95, Action::rally);
    if (unit.fatigue == 1 && !is_last_chance_) propose(standing(threatened_ ? 32 : 10), Action::rally);
    if (is_last_chance_ && actions_ == 1) return;
    const int reloading = (threatened_ ? 11 : 2) * unit.strength();
    if (unit.reloads > 0) propose(standing(reloading + (unit.reloads == most_reloads ? 4 : 0)), Action::reload);
    propose(threatened_ ? 36 : 8, Action::reload_swivel);
  }

  void weigh_attacks_on(GroupId enemy) {
    const Length range = now().range_between(unit_, enemy);
    if (range > now().distances().range_step * die_sides / 2) return;
    const Order at_them{.target = now()[enemy].models.front()};
    for (const Action action : {Action::shoot, Action::fire_swivel}) {
      if (const auto volley = volley_at(now(), unit_, enemy, firing_of(action))) {
        const int reloading = is_last_chance_ ? 0 : 8 * volley->reloads;
        propose(standing(worth_of(now(), volley->attack, enemy) - reloading), action, at_them);
      }
    }
    if (range > now().distances().move + contact_gap) return;
    const int blows = worth_of(now(), blows_at(now(), unit_, enemy), enemy);
    if (now().in_contact_with(unit_, enemy)) {
      propose(blows, Action::fight, at_them);
      return;
    }
    // Each further action is another fight, and then the enemy hits back.
    int worth = blows + (blows * (actions_ - 1) / 4);
    if (!is_last_chance_) worth -= worth_of(now(), blows_at(now(), enemy, unit_), unit_) / 4;
    if (const auto answer = volley_at(now(), enemy, unit_)) {
      worth -= worth_of(now(), answer->attack, unit_) * (1 + now()[unit_].fatigue) / (wading_ ? 2 : 4);
    }
    if (worth <= best_.worth || !may(Action::charge)) return;
    if (const auto march = charge_at(now(), unit_, enemy)) {
      propose(now().is_wet(march->ends()) && !is_last_chance_ ? worth * wet_percent / 100 : worth, Action::charge,
              at_them);
    }
  }

  void weigh_going_home() {
    const int pile = 100 * now().worth_carried(unit_);
    const auto rate_of = [&](int effort) {
      if (effort > effort_left(now(), actions_) + one_action) return least_worth_a_step;
      return effort <= actions_ * one_action ? pile : pile * one_action / effort;
    };
    const Trip on_foot = way_home(now(), here_);
    const bool engaged = now().is_engaged(unit_);
    if (engaged && now()[unit_].fatigue >= tired_at && on_foot.effort > one_action) return;
    if (!engaged && (now().is_aboard(unit_) || boat_is_near())) {
      const auto by_water = way_home_by_water(now());
      if (by_water && now().is_aboard(unit_) && by_water->effort <= on_foot.effort) {
        if (rowing(now(), unit_, by_water->to).length > contact_gap * 2) {
          propose(rate_of(by_water->effort) + 1, Action::row, {.to = by_water->to});
        }
      } else if (by_water && by_water->effort + one_action < on_foot.effort) {
        propose_boarding(rate_of(by_water->effort + one_action) + 1);
      }
    }
    const int rate = rate_of(on_foot.effort) / (engaged ? 2 : 1);
    const bool has_far_to_go = on_foot.effort > (actions_ + 2) * one_action && !is_last_chance_;
    if (now()[unit_].fatigue >= tired_at && has_far_to_go) propose(rate + 2, Action::rally);
    propose(rate, Action::move, {.to = next_step(now(), unit_, on_foot.to)});
  }

  /// For a unit that has no time left to do what it set out to.
  void weigh_closing_in() {
    const auto enemy = now().nearest_of(now().enemies_of(unit_), unit_);
    if (!enemy || actions_ == 1 || now().is_engaged(unit_)) return;
    propose(least_worth_a_step, now().is_aboard(unit_) ? Action::row : Action::move, {.to = now().centre_of(*enemy)});
  }

  void weigh_mission() {
    const auto mission = is_last_chance_ && actions_ == 1 ? std::nullopt : mission_for(now(), unit_, here_, actions_);
    const int errand_rate = errand_ != nullptr ? rate_of(now(), *errand_) : 0;
    is_on_errand_ = errand_rate > (mission && !mission->quarry ? mission->rate : 0);
    if (is_on_errand_) {
      weigh_errand(std::max(errand_rate, least_worth_a_step));
      return;
    }
    if (!mission) return;
    const int rate = std::max(mission->rate, least_worth_a_step);
    for (const Action action : {Action::take, Action::dig}) {
      const auto marker = marker_at_hand(now(), unit_, action == Action::dig);
      if (!marker || now().state.markers[*marker].at != mission->to) continue;
      propose(rate * 3 / 2, action);
      return;
    }
    if (now().is_aboard(unit_)) {
      weigh_rowing(*mission, rate);
      return;
    }
    if (boat_is_near() && (mission->boards || boat_pays(mission->to))) propose_boarding(rate + (wading_ ? 40 : 1));
    if (wading_) {
      weigh_wading(*mission, rate);
    } else {
      weigh_walking(*mission, rate);
    }
  }

  void weigh_errand(int rate) {
    using enum planning::Leg;
    if (errand_->arrived || errand_->leg == wait) return;
    if (errand_->leg == embark && boat_is_near()) propose_boarding(rate + 1);
    if (!now().is_aboard(unit_)) {
      if (march_toward(now(), unit_, errand_->to).length() >= least_step / 2)
        propose(rate, Action::move, {.to = errand_->to});
    } else if (errand_->leg == land && landing(now(), unit_, errand_->goal).goes_anywhere()) {
      propose(rate, Action::move, {.to = errand_->goal});
    } else if (rowing(now(), unit_, errand_->to).length >= least_step) {
      propose(rate, Action::row, {.to = errand_->to});
    }
  }

  void weigh_wading(const Mission& mission, int rate) {
    const int fatigue = now()[unit_].fatigue;
    if ((fatigue > 0 || mission.quarry) && threatened_ && !is_last_chance_) {
      if (const auto shore = shore_toward(now(), here_, mission.to)) {
        propose(rate + worth_getting_dry + (45 * fatigue), Action::move, {.to = shore});
      }
    }
    propose_step(rate + worth_getting_dry, mission, mission.to);
  }

  void weigh_walking(const Mission& mission, int rate) {
    const Length to_go = distance(here_, mission.to);
    if (const auto quarry = mission.quarry) {
      const bool keeps_off = !now().load_of(*quarry) && now().profile(unit_).weapon == Weapon::musket;
      if (to_go < (keeps_off ? musket_stand_off : 3_in) && has_sight_of(*quarry)) return;
    }
    const bool gets_wet = now().is_water(toward(here_, mission.to, std::min(to_go, pace_of(now(), unit_, true))));
    const bool is_rash = gets_wet && threatened_ && now()[unit_].fatigue > 0;
    propose_step(is_rash ? rate / 3 : rate, mission, next_step(now(), unit_, mission.to));
  }

  bool has_sight_of(GroupId enemy) const { return now().terrain().sees({here_}, {now().centre_of(enemy)}); }

  /// Whether there is water enough ahead of the longboat to repay getting in and out, or an enemy for its swivel.
  bool boat_pays(Point to) const {
    const Hull& hull = now().boat().hull;
    const auto is_water_at = [&](int strokes) {
      const Length out = now().distances().row * strokes;
      return out < distance(hull.centre, to) && now().is_water(toward(hull.centre, to, out));
    };
    return (is_water_at(1) && is_water_at(2) && is_water_at(3)) || (wading_ && threatened_ && is_water_at(1));
  }

  void weigh_rowing(const Mission& mission, int rate) {
    const Point from = now().boat().hull.centre;
    if (mission.quarry && distance(from, mission.to) < musket_stand_off && has_sight_of(*mission.quarry)) return;
    const Rowing rowed = rowing(now(), unit_, mission.to);
    const Length gain = distance(from, mission.to) - distance(rowed.course.back().at, mission.to);
    if (gain > now().distances().row / 2) {
      propose(rate, Action::row, {.to = mission.to});
    } else if (const March ashore = landing(now(), unit_, mission.to); ashore.goes_anywhere()) {
      // Only treasure is worth leaving the boat for, while there are enemies about.
      if (!threatened_ || !mission.quarry || now().load_of(*mission.quarry))
        propose(rate, Action::move, {.to = mission.to});
    }
  }

  const Situation* now_;
  const planning::Errand* errand_;
  GroupId unit_;
  int actions_;
  Point here_;
  bool wading_, threatened_, is_last_chance_;
  bool is_on_errand_ = false;
  Choice best_;
};

}  // namespace

Choice best_choice(const Situation& now, GroupId unit, int actions, const planning::Errand* errand) {
  return ActionChooser{now, unit, actions, errand}.best();
}

int actions_with_a_push(const Situation& now, GroupId unit) {
  return now.actions_left(unit) + (why_not(now, unit, Action::push, 0) ? 0 : 1);
}

bool is_threatened(const Situation& now, GroupId unit) {
  const Base here = now[now[unit].models.front()].base();
  return std::ranges::any_of(now.state.units, [&](const Unit& other) {
    return other.on_table() && now.are_enemies(other.side, now[unit].side) &&
           within(here, now[other.models.front()].base(), danger_range);
  });
}

}  // namespace grapeshot::treasure
