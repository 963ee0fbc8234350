#pragma once

#include <functional>

#include "games/treasure/situation.hpp"

// Where a unit's models stand when they are set down together.
namespace grapeshot::treasure {

using Suitable = std::function<bool(Point)>;

/// For a piece that must keep clear of every figure in a crowd.
constexpr FigureId nobody{std::numeric_limits<std::uint16_t>::max()};

/// Everybody, and a dummy friend of the unit's in each empty seat, so that nobody ends a move under the longboat.
Crowd crowd_round(const Situation& now, GroupId unit);
/// The same without the unit's own models.
Crowd crowd_without(const Situation& now, GroupId unit);

/// I7
bool is_together(const Situation& now, const Points& places);

/// Adds to `places`, as near to `centre` as suits, until there are `count`: all together, and all free in the crowd.
std::optional<Points> form_up(const Situation& now, const Crowd& crowd, GroupId unit, Point centre, int count,
                              const Suitable& suits, Points places = {});

/// From the base's own edge.
Length gap_to_edge(const Layout& table, const Base& base);
Point nearest_on_edge(const Situation& now, Point from);

/// I3: where the `nth` of a side's `units` starts.
std::optional<Points> starting_places(const Situation& now, GroupId unit, int nth, int units);

/// I21: where a removed unit comes back, on the edge nearest to `near`.
std::optional<Points> returning_places(const Situation& now, GroupId unit, Point near);

/// I19: where a band of locals appears.
std::optional<Points> ambush_places(const Situation& now, GroupId band, GroupId diggers);

/// T25, T27
void send_away(State& state, GroupId unit, Away away);

/// Puts a unit that is off the table on these places, fresh.
void set_down(State& state, GroupId unit, const Points& places);

}  // namespace grapeshot::treasure
