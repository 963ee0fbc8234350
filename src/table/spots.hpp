#pragma once

#include <functional>

#include "table/walker.hpp"

// Finding somewhere to stand when the place wanted will not do.
namespace grapeshot::geometry {

using Suits = std::function<bool(Point)>;

/// The nearest point that suits, of a square grid through `centre`, out to `steps` (48 at most) times its spacing.
std::optional<Point> nearest_on_grid(Point centre, Length spacing, int steps, const Suits& suits);

/// The point itself, or else the nearest beside a barrier, where the walker can stand and that suits.
std::optional<Point> nearest_footing(const Walker& walker, Point point, const Suits& suits);
std::optional<Point> nearest_footing(const Walker& walker, Point point);

/// The way as far as its last point that suits, trying one every `spacing`.
std::optional<Way> back_along(const Walker& walker, const Way& way, Length spacing, const Suits& suits);

/// T5: the way, bent or shortened within the allowance to end at the nearest place that is free and suits, and if it
/// can be, astride no obstacle. With no such place nearer than its start, the walker stays there.
Way settle(const Walker& walker, const Way& way, Length allowance, const Crowd& crowd, const Suits& suits);

}  // namespace grapeshot::geometry
