#pragma once

#include <string>
#include <utility>
#include <vector>

#include "odds/odds.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"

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

}  // namespace grapeshot
