#pragma once

#include "games/treasure/situation.hpp"
#include "table/moves.hpp"

// A unit's moves on foot, measured and not yet made. Each keeps its models together (I7).
namespace grapeshot::treasure {

struct March {
  std::vector<Route> routes;     ///< One for each model, in the unit's order.
  std::vector<DeckPlace> seats;  ///< The same, if it ends in the longboat.

  Points ends() const;
  Length length() const;
  bool goes_anywhere() const { return std::ranges::any_of(routes, &Route::goes_anywhere); }
  bool is_hindered() const { return std::ranges::any_of(routes, &Route::hindered); }
};

/// I7, I18: how far one action takes it.
Length pace_of(const Situation& now, GroupId unit, bool difficult);
bool is_difficult(const Situation& now, Point at);
/// For drawing how far it can go.
std::vector<Mover> movers_of(const Situation& now, GroupId unit);

March standing_still(const Situation& now, GroupId unit);
/// Straight from where the models are to these places.
March stepping_to(const Situation& now, GroupId unit, const Points& places);

/// I7: takes its middle toward the place, or a model to the marker or edge that is there.
March march_toward(const Situation& now, GroupId unit, Point to);
/// I7, T5: by way of some waypoints.
March march_via(const Situation& now, GroupId unit, std::span<const Point> via, Point to);
/// I10: nothing if no model can get into contact, on its move and `extra`.
std::optional<March> charge_at(const Situation& now, GroupId unit, GroupId target, Length extra = 0_in);
/// I12
March falling_back(const Situation& now, GroupId unit, Point cause);

/// I22
bool touches_edge(const Situation& now, const Points& places);
bool any_touches(const Points& places, const Marker& marker);
/// I17, I18: the buried marker that it touches, or else the richest pile.
std::optional<std::size_t> marker_at_hand(const Situation& now, GroupId unit, bool buried);

}  // namespace grapeshot::treasure
