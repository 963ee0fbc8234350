#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "odds/odds.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"
#include "table/angle.hpp"

// What the games' offers and previews are made from. They leave out whatever cannot happen.
namespace grapeshot {

inline void add_if_aimed(std::vector<Offer>& offers, Offer offer) {
  if (!offer.targets.empty() || !offer.target_vessels.empty()) offers.push_back(std::move(offer));
}

inline void add_chance(Preview& preview, std::string label, double share, bool welcome = true) {
  if (share > 0) preview.chances.push_back({std::move(label), share, welcome});
}

template <class T, class Test>
void add_chance(Preview& preview, std::string label, const Odds<T>& odds, const Test& test, bool welcome = true) {
  add_chance(preview, std::move(label), odds.share_where(test), welcome);
}

/// Curves are drawn with a corner at every so many degrees.
constexpr int curve_step = 5;

/// Between two headings. A full turn gives a circle.
inline Points sector(Point centre, Length radius, int from, int to) {
  Points points;
  if (to - from < full_turn) points.push_back(centre);
  for (int heading = from; heading < to + curve_step; heading += curve_step) {
    points.push_back(centre + turned({radius, 0_in}, std::min(heading, to)));
  }
  return points;
}

}  // namespace grapeshot
