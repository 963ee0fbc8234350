#pragma once

#include <numeric>

#include "chance/dice.hpp"

// Rolls and draws from any source of numbers. `below(limit)` gives one evenly from 0 to `limit` - 1.
namespace grapeshot {

template <class Below>
Faces roll_evenly(const Throw& dice, const Below& below) {
  Faces faces;
  for (int i = 0; i < dice.count; ++i) faces.push_back(static_cast<int>(below(dice.sides)) + 1);
  return faces;
}

template <class Below>
std::size_t draw_evenly(const Draw& from, const Below& below) {
  auto place = static_cast<int>(below(std::accumulate(from.pile.begin(), from.pile.end(), 0)));
  std::size_t kind = 0;
  while (place >= from.pile[kind]) place -= from.pile[kind++];
  return kind;
}

}  // namespace grapeshot
