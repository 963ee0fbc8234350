#pragma once

#include "games/morvalistan/steps/orders.hpp"
#include "games/morvalistan/tactics/outlook.hpp"

// Orders that are sure to be accepted and to change something. Each is nothing if there is no need of it: nobody named
// can do it, or they are at it already.
namespace grapeshot::morvalistan::tactics {

using Command = std::optional<Order>;

Command go(const Outlook& view, const FigureIds& figures, Point to, Pace pace = Pace::walk);
Command embark(const Outlook& view, const FigureIds& figures, Pace pace = Pace::walk);
/// Ends their journeys and their tasks, which leaves them free to shoot.
Command stand(const Outlook& view, const FigureIds& figures);
Command send(const Outlook& view, ContactAction contact_action, const FigureIds& figures, FigureId target);
Command set_to(const Outlook& view, const FigureIds& figures, const Task& task);
/// Picks up those of these items that they can.
Command pick_up(const Outlook& view, const FigureIds& figures, const ItemIds& items);

}  // namespace grapeshot::morvalistan::tactics
