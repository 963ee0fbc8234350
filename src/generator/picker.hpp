#pragma once

#include <vector>

#include "chance/seeded_dice.hpp"
#include "table/point.hpp"

namespace grapeshot::generator {

/// The generator's choices. They are in whole numbers, so a seed gives the same scenario everywhere.
class Picker {
 public:
  Picker(std::uint64_t seed, std::uint64_t stream) : dice_{seed, stream} {}

  int between(int least, int most) { return least + static_cast<int>(dice_.below(most - least + 1)); }
  /// To a tenth of an inch.
  Length between(Length least, Length most) {
    return Length::from_thou(
        100 * std::int64_t{between(static_cast<int>(least.thou() / 100), static_cast<int>(most.thou() / 100))});
  }
  bool one_in(int times) { return between(1, times) == 1; }

  template <class Items>
  auto any_of(const Items& items) {
    return items[dice_.below(items.size())];
  }

  template <class Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[dice_.below(left)]);
    return items;
  }

 private:
  SeededDice dice_;
};

/// To a tenth of an inch, as a person would write it.
inline Point tidied(Point at) {
  const auto tidy = [](Length along) {
    return Length::from_thou((along.thou() + (along < 0_in ? -50 : 50)) / 100 * 100);
  };
  return {tidy(at.x), tidy(at.y)};
}

inline Points oblong(Point centre, Length width, Length depth) {
  const Point low = tidied(centre - Point{width / 2, depth / 2});
  const Point high = tidied(centre + Point{width / 2, depth / 2});
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

}  // namespace grapeshot::generator
