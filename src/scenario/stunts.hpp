#pragma once

#include <vector>

#include "scenario/steps.hpp"

// T29: the order to try a stunt.
namespace grapeshot {

/// Whether the side could still try it somewhere.
bool is_open_to(const Setup& setup, const Story& story, std::size_t stunt, SideId side);

/// Those of `free` who could try it now. They are of one side, and have their move to spend.
FigureIds able_to_try(const Position& now, std::size_t stunt, const FigureIds& free);

std::vector<Offer> stunt_offers(const Position& now, const FigureIds& free);

Result<TryStunt> plan_stunt(const Position& now, const Order& order, const FigureIds& free);

/// Adds its chance and its effects to what the game says that it costs.
Preview preview_of(const Position& now, const TryStunt& attempt, Preview cost);

}  // namespace grapeshot
