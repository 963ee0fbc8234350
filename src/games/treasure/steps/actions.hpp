#pragma once

#include "games/treasure/events.hpp"
#include "games/treasure/steps/steps.hpp"

// What units do, and what follows from it. Each heading names the file that has the bodies.
namespace grapeshot::treasure {

using SheetAction = Sheet<Play>::Action;

/// One kind of action, from its offer to its result. Each part is given the unit and the action, which `why_not` has
/// allowed. Only `carry_out` must be there.
struct ActionRules {
  /// Adds its aim, chance or warning. False if it is not to be offered.
  bool (*complete_offer)(const Situation& now, const PlannedAction& planned, Offer& offer) = nullptr;
  /// Fills in the rest of the plan from positions, or refuses it. An attack has its `target` by now.
  Result<> (*measure)(const Situation& now, const Order& order, PlannedAction& planned) = nullptr;
  /// The same at a real table, by a form. An attack has its `target` by now.
  SheetAction (*ask)(Form& form, const Situation& now, const PlannedAction& planned) = nullptr;
  Preview (*preview)(const Situation& now, const PlannedAction& planned) = nullptr;
  Reach (*reach)(const Situation& now, const PlannedAction& planned) = nullptr;
  void (*carry_out)(Play& play, const PlannedAction& planned) = nullptr;
};

// choose_action.cpp

/// I6: gives the card being played to this unit.
void activate(Play& play, GroupId unit);
/// Spends the actions too.
void carry_out(Play& play, const PlannedAction& planned);
/// With its words, and no unit or aim yet.
Offer offer_of(Action action);
tl::unexpected<Problem> refusal_for(const Situation& now, GroupId unit, const WhyNot& reason);
/// Ends a form: previews the plan, and gives the action that carries it out.
SheetAction confirm(Form& form, const Situation& now, const PlannedAction& planned);

/// Aims the offer at each enemy unit that passes the test. False if there is none.
template <class Check>
bool aim_at_enemies(const Situation& now, GroupId unit, Offer& offer, const Check& test) {
  offer.aim = Aim::figure;
  for (const GroupId enemy : those(now.enemies_of(unit), test)) {
    offer.targets.insert(offer.targets.end(), now[enemy].models.begin(), now[enemy].models.end());
  }
  return !offer.targets.empty();
}

// moving.cpp

extern const ActionRules move_rules, board_rules, row_rules;
void make_march(Play& play, GroupId unit, const March& march, Going going);
/// I16, I22: a unit that has moved or changed may drown, or bring its pile off.
void check_position(Play& play, GroupId unit);
Reach moving_reach(const Situation& now, const PlannedAction& planned);
/// If something may yet change the move, it is not `certain`, and is drawn without its cost.
void add_ghosts(const Situation& now, const PlannedAction& planned, bool certain, Preview& preview);
Ground ask_ground(Form& form, std::optional<Ground> preset);
/// As it was last told, or else as it was set out.
Ground last_ground(const Situation& now, GroupId unit);
/// Notes that the players have put it on foot on this ground, touching no enemy.
void put_on(Play& play, GroupId unit, Ground ground);

// shooting.cpp

extern const ActionRules shoot_rules, reload_rules;
/// I27: whether a target that can fire at a charge does so when nobody is asked.
bool would_fire_at_charge(const Situation& now, GroupId unit);
/// With 1 reload marker, the plain order to shoot already fires half.
bool is_worth_offering(const Situation& now, GroupId unit, Action action);
Preview preview_volley(const Situation& now, GroupId unit, const Volley& volley);
/// `welcome` is false for a shot at the previewer's own unit.
void add_volley(const Situation& now, GroupId unit, const Volley& volley, bool welcome, Preview& preview);

// charging.cpp

extern const ActionRules charge_rules, fight_rules;

// piles.cpp

extern const ActionRules dig_rules, take_rules, drop_rules;
/// I22: for a unit that carries a pile.
void bring_off(Play& play, GroupId unit);
/// I18
void put_pile_down(Play& play, GroupId unit);

// fatigue.cpp

extern const ActionRules rally_rules, push_rules;
/// A point of fatigue that no die is rolled for.
void strain(Play& play, GroupId unit, Strain why, Point cause);
/// I12, I16, I26: for a unit that had `before` fatigue until just now. With no `cause` it holds its ground.
void check_shaken(Play& play, GroupId unit, int before, std::optional<Point> cause);
/// I16
void drown(Play& play, GroupId unit);
/// I16: any warning for a unit that is about to take a point of fatigue, and to be in the water or not as `wet` says.
std::string risk_of_strain(const Situation& now, GroupId unit, bool wet);
/// I16: any warning for a unit that is about to go to these places.
std::string risk_of_wading(const Situation& now, GroupId unit, const Points& places);

// harm.cpp

/// I8, I9, I14
void fire(Play& play, GroupId unit, const Volley& volley, bool at_a_charge = false);
/// I10
void fight(Play& play, GroupId unit, GroupId target);
/// Takes some of a unit's models off the table, and the unit with them if they are all that it has.
void remove_models(Play& play, GroupId unit, const FigureIds& models, std::string_view cause,
                   std::optional<SideId> by = {});
/// I8, T28: one hit on each of these models of a unit, with no roll to hit.
void take_one_hit_each(Play& play, GroupId target, const FigureIds& models, Arms arms, std::optional<GroupId> by);
/// Adds an attack's chances. `welcome` is false for an attack on the previewer's own unit.
void add_loss_chances(const Situation& now, GroupId target, const Attack& attack, bool welcome, Preview& preview);

// locals.cpp

/// I19
void rouse_locals(Play& play, GroupId diggers);

// come_back.cpp

/// Puts a whole unit on a real table, in the open until the players say otherwise.
void bring_on(Play& play, GroupId unit);

}  // namespace grapeshot::treasure
