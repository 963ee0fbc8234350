#pragma once

#include <optional>
#include <span>
#include <vector>

#include "table/crowd.hpp"
#include "table/route.hpp"

namespace grapeshot {

struct Mover {
  FigureId id;
  Length allowance;
  Gait gait;
};

/// Everybody but `anchor` must end within `length` of it. If the anchor is among the movers, it moves first.
struct Tether {
  FigureId anchor;
  Length length;
};

/// T5: the whole cheapest path, whatever the allowance. If nobody can stand at `to` or get there, it leads as near as
/// can be.
Route cheapest_path(const Crowd& crowd, FigureId id, const Gait& gait, Point to);

/// T5, T6: takes the group's middle toward `to`, and places the movers in `crowd`. Nobody ends overlapping anybody or
/// touching an enemy. Gives each mover's route, in the movers' order.
std::vector<Route> move_group(Crowd& crowd, std::span<const Mover> movers, Point to, std::optional<Tether> tether = {});

/// T6: brings as many as can reach into contact with one of `targets`, preferring the first where it is as near as
/// another, and places them in `crowd`. If any get there, the others close up behind; if none can, nobody moves.
std::vector<Route> charge_group(Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets,
                                std::optional<Tether> tether = {});

/// Whether `charge_group` would bring anybody into contact.
bool can_charge(const Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets,
                std::optional<Tether> tether = {});

/// Polygons, all wound the same way, whose union shows where the movers' centres can get to. For drawing only.
std::vector<Points> reach_of(const Crowd& crowd, std::span<const Mover> movers, std::optional<Tether> tether = {});

}  // namespace grapeshot
