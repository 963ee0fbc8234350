#pragma once

#include <variant>

#include "games/morvalistan/measure/approach.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "games/morvalistan/measure/vessels.hpp"
#include "games/morvalistan/measure/work.hpp"
#include "protocol/order.hpp"

// What a faction's orders come to once they have been checked, and the verbs and choices that ask for them.
namespace grapeshot::morvalistan {

/// The faction has no more orders in this phase.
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
  Stance stance = Stance::peace;  ///< War is declared. The other two are offered, or accepted.
};

using MovePlan = std::variant<Finish, March, Voyage, Approach, WorkParty, Lifting, Dropping, Halting, Parley>;

struct Volley {
  SideId side;
  FigureIds shooters;
  std::optional<FigureId> target;    ///< None for each at its nearest enemy.
  std::optional<ReportedShot> told;  ///< At a real table.
};

struct Bombing {
  FigureId thrower, target;
  Length range;
  FigureIds caught;  ///< By its burst.
};

using ShotPlan = std::variant<Finish, Volley, Bombing, Salvo>;

/// The verb and choice that ask for each of these.
Order order_for(ContactAction action);
std::string choice_of(Pace pace);
std::string choice_of(const Task& task);
std::string choice_of(const Parley& parley);

std::optional<Pace> pace_chosen(std::string_view choice);

/// What the side could say to the others just now.
std::vector<Parley> parleys_for(const Situation& now, SideId side);
/// The turn in which the side last offered these terms, unless they have changed since.
std::optional<int> offered_on(const Situation& now, const Parley& parley);
/// C42: whether the other has offered the same terms, this turn or last.
bool is_acceptance(const Situation& now, const Parley& parley);

}  // namespace grapeshot::morvalistan
