#pragma once

#include "games/morvalistan/steps/orders.hpp"
#include "games/morvalistan/tactics/parties.hpp"

// The `regular` bot. It reads a faction's aims, and knows no faction by name. It keeps nothing between orders, but
// plans afresh each time and gives the first order that is still needed.
namespace grapeshot::morvalistan::tactics {

/// An order that is sure to be accepted and to change something; or none, if nobody can or need obey it. The driver
/// fills in its side.
using Command = std::optional<Order>;

// commands.cpp
Command go(const FactionView& view, const FigureIds& figures, Point to, Pace pace = Pace::walk);
Command embark(const FactionView& view, const FigureIds& figures, Pace pace = Pace::walk);
/// Ends their journeys and their tasks, which leaves them free to shoot.
Command stand(const FactionView& view, const FigureIds& figures);
Command send(const FactionView& view, ContactAction action, const FigureIds& figures, FigureId target);
Command set_to(const FactionView& view, const FigureIds& figures, const Task& task);
/// Picks up those of these items that they can.
Command pick_up(const FactionView& view, const FigureIds& figures, const ItemIds& items);

// The next order for each kind of party, or none once it has had all that it needs this turn.

// steering.cpp
Command steer(const FactionView& view, const Parties& parties);
/// For a squad aboard, which stays there until it is time.
Command land(const FactionView& view, const Parties& parties, const Squad& squad);

// squads.cpp
Command lead(const FactionView& view, const Parties& parties, const Squad& squad);
Command advance(const FactionView& view, const Squad& squad, Point to);

// chores.cpp
Command do_chores(const FactionView& view, const Squad& squad);
Command lead_convoy(const FactionView& view, const Convoy& convoy);
Command lead_priest(const FactionView& view, FigureId priest);
Command hide(const FactionView& view, const FigureIds& helpers);
Command tend_the_hurt(const FactionView& view);

// regular.cpp
std::vector<planning::Errand> errands_of(const FactionView& view);

// diplomacy.cpp
Command parley(const FactionView& view);
Command hand_over(const FactionView& view);
/// C20: the man that it would replace with the anarchist as this turn begins, or nobody if it would wait.
std::optional<FigureId> man_to_replace(const Situation& now, SideId side, const FigureIds& candidates);

// gunfire.cpp
Command next_shooting(const FactionView& view);

}  // namespace grapeshot::morvalistan::tactics
