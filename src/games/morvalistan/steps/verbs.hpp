#pragma once

#include "games/morvalistan/steps/forms.hpp"
#include "rules/show.hpp"

// `ChooseMove` and `ChooseShot` only dispatch. Each of their verbs has one file, with its offer, its plan (which checks
// an order), its preview, its carrying out and its form for a real table.
namespace grapeshot::morvalistan {

using Offers = std::vector<Offer>;

constexpr const char* diplomacy_menu = "Diplomacy";
constexpr const char* loot_menu = "Captives and loot";

// orders.cpp
/// Adds the offer for these figures, if there are any.
void offer_to(Offers& offers, FigureIds figures, Offer offer);
tl::unexpected<Problem> no_such_choice(const Order& order);
/// The order's figures, each once, that its side commands and that `objection(id)` finds nothing against. If none is
/// left, it is refused with the first objection.
Result<FigureIds> taking_part(const Situation& now, const Order& order,
                              const std::function<std::optional<Problem>(FigureId)>& objection);
/// The order's target, if its side can see that it is on the table.
Result<FigureId> target_of(const Situation& now, const Order& order);

/// For the plans that have nothing to show.
template <class Plan>
Preview preview_of(const Situation& /*now*/, const Plan& /*plan*/) {
  return {};
}
inline void carry_out(Play& /*play*/, const Finish& /*finish*/) {}

// moving.cpp: `move`, with figures and `to`. The choice is the pace. Those aboard land.
void offer_paces(const Situation& now, const FigureIds& movers, Offers& offers);
Result<MovePlan> plan_walk(const Situation& now, const Order& order);
Result<MovePlan> plan_march(const Situation& now, const Order& order, const Goal& goal);
Preview preview_of(const Situation& now, const March& march);
std::vector<Reach> reach_on_foot(const Situation& now, const Order& order);
void add_pace_form(Sheet<Play>& sheet, const Situation& now, SideId side, const FigureIds& movers);

// sailing.cpp: `sail`, with a vessel and `to`; `board`, with figures and a target vessel.
void offer_vessels(const Situation& now, SideId side, const FigureIds& movers, Offers& offers);
Result<MovePlan> plan_voyage(const Situation& now, const Order& order);
Result<MovePlan> plan_boarding(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Voyage& voyage);
std::vector<Reach> reach_afloat(const Situation& now, const Order& order);
void add_boarding_form(Sheet<Play>& sheet, const Situation& now, SideId side, const FigureIds& movers);

// contact_actions.cpp: the verbs and choices of `order_for`, with figures and a target.
void offer_contact_actions(const Situation& now, SideId side, Offers& offers);
Result<MovePlan> plan_contact_action(const Situation& now, const Order& order, ContactAction action);
Preview preview_of(const Situation& now, const Approach& approach);
void carry_out(Play& play, const Approach& approach);
void add_contact_forms(Sheet<Play>& sheet, const Situation& now, SideId side);

// loads.cpp: `take`, whose choice is a kind of item, and `drop`; both with figures.
void offer_lifting(const Situation& now, SideId side, Offers& offers);
void offer_dropping(const Situation& now, SideId side, Offers& offers);
Result<MovePlan> plan_lifting(const Situation& now, const Order& order);
Result<MovePlan> plan_dropping(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Lifting& lifting);
void carry_out(Play& play, const Lifting& lifting);
void carry_out(Play& play, const Dropping& dropping);
void add_load_forms(Sheet<Play>& sheet, const Situation& now, SideId side);

// task_orders.cpp: `work`, whose choice is the task, and `halt`; both with figures.
void offer_tasks(const Situation& now, SideId side, Offers& offers);
void offer_halting(const Situation& now, SideId side, Offers& offers);
Result<MovePlan> plan_task(const Situation& now, const Order& order);
Result<MovePlan> plan_halting(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const WorkParty& party);
void carry_out(Play& play, const WorkParty& party);
void carry_out(Play& play, const Halting& halting);
void add_task_forms(Sheet<Play>& sheet, const Situation& now, SideId side);

// parley.cpp: `parley`, whose choice is "allies:SIDE", "peace:SIDE" or "war:SIDE", by number.
Offer parley_offer(const Situation& now, const Parley& parley);
Result<MovePlan> plan_parley(const Situation& now, const Order& order);
void carry_out(Play& play, const Parley& parley);

// secrets.cpp: `enter`, by which the players at a real table say who has been seen.
void add_spotting_forms(Sheet<Play>& sheet, const Situation& now, SideId side);

// choose_shot.cpp
/// The order's target, if it may be shot at.
Result<FigureId> shot_target_of(const Situation& now, const Order& order);

// small_arms.cpp: `shoot`, with figures. The choice is "at_will", or else "" or "betray", with a target.
void offer_volleys(const Situation& now, SideId side, const FigureIds& shooters, Offers& offers);
Result<ShotPlan> plan_at_will(const Situation& now, const Order& order);
Result<ShotPlan> plan_volley(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Volley& volley);
void carry_out(Play& play, const Volley& volley);
Action ask_volley(Form& form, const Situation& now, SideId side, const FigureIds& targets);

// guns.cpp: `fire`, with the crew, and a target or a target vessel unless the choice names a building.
/// Gives the crews of the guns that bear on an enemy.
FigureIds offer_guns(const Situation& now, SideId side, Offers& offers);
/// The ready gun that the order's choice names.
std::optional<ItemId> gun_chosen(const Situation& now, const Order& order);
Result<ShotPlan> plan_salvo(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Salvo& salvo);
void carry_out(Play& play, const Salvo& salvo);
Action ask_salvo(Form& form, const Situation& now, SideId side);

// bomb.cpp: `shoot` with the choice "bomb", figures and a target.
void offer_bomb(const Situation& now, SideId side, Offers& offers);
Result<ShotPlan> plan_bombing(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Bombing& bombing);
void carry_out(Play& play, const Bombing& bombing);
Action ask_bombing(Form& form, const Situation& now, SideId side);
// A gun's shell is previewed and asked about as the bomb is.
void add_round(const Situation& now, Preview& preview, const std::string& what, Length range, int needs);
void note_bystanders(const Situation& now, SideId side, const FigureIds& all, Length radius, Preview& preview);
FigureIds ask_who_is_caught(Form& form, const Situation& now, SideId side, FigureId target, Length radius);

}  // namespace grapeshot::morvalistan
