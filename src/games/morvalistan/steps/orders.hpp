#pragma once

#include <functional>
#include <variant>

#include "games/morvalistan/measure/approach.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "games/morvalistan/measure/vessels.hpp"
#include "games/morvalistan/measure/work.hpp"
#include "protocol/order.hpp"

// The one validator for a faction's orders.
//
// As it moves:
//   move      choice "", "run", "hurry", "rush" or "swim"; figures, to. Those aboard land.
//   board     figures, target_vessel
//   sail      vessel, to
//   charge    choice "", "betray" or "catch"; figures, target
//   take      choice "seize"; figures, target. Or choice an item's kind; figures.
//   free, heal, give   figures, target
//   work      choice as `choice_of(task)`; figures
//   drop, halt         figures
//   parley    choice "peace:SIDE" or "war:SIDE", by number
// As it shoots:
//   shoot     choice "at_will"; figures. Or choice "", "betray" or "bomb"; figures, target.
//   fire      choice as `choice_of(salvo)`; figures (the crew); target or target_vessel unless it is at a building.
namespace grapeshot::morvalistan {

struct Finish {};

struct Lifting {
  SideId side;
  std::vector<Lift> lifts;
};

struct Dropping {
  FigureIds figures;
};

struct Halting {
  SideId side;
  FigureIds figures;
};

/// C5
struct Parley {
  SideId side, other;
  bool peace = true;
};

using MovePlan = std::variant<Finish, March, Voyage, Approach, Labour, Lifting, Dropping, Halting, Parley>;

struct Volley {
  SideId side;
  FigureIds shooters;
  std::optional<FigureId> target;  ///< None for each at its nearest enemy.
  std::optional<Sighting> told;
};

struct Bombing {
  FigureId thrower, target;
  Length range;
  FigureIds caught;  ///< By its burst.
};

using ShotPlan = std::variant<Finish, Volley, Bombing, Salvo>;

Result<MovePlan> plan_move(const Situation& now, const Order& order);
Result<ShotPlan> plan_shot(const Situation& now, const Order& order);

/// The verb and choice that ask for each of these.
Order order_for(ContactAction contact_action);
std::string choice_of(Pace pace);
std::string choice_of(const Task& task);
std::string choice_of(const Parley& parley);

std::optional<Pace> pace_chosen(std::string_view choice);

/// What the side could say to the others just now.
std::vector<Parley> parleys_for(const Situation& now, SideId side);
/// Whether the other has offered peace, this turn or last.
bool is_offered_peace(const Situation& now, SideId side, SideId by);

bool can_drop(const Situation& now, FigureId id);

/// The order's figures, each once, that its side commands and that `bar(id)` finds nothing against. If none is left,
/// the first thing found.
Result<FigureIds> taking_part(const Situation& now, const Order& order,
                              const std::function<std::optional<Problem>(FigureId)>& bar);
/// The order's target, if its side can see that it is on the table.
Result<FigureId> target_of(const Situation& now, const Order& order);

}  // namespace grapeshot::morvalistan
