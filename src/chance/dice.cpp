#include "chance/dice.hpp"

#include <numeric>
#include <tuple>

namespace grapeshot {

int total(const Faces& faces) { return std::accumulate(faces.begin(), faces.end(), 0); }

std::vector<Faces> roll_together(std::span<const Throw> throws, Dice& dice) {
  const auto kind_of = [](const Throw& it) {
    return std::tie(it.lot, it.needs, it.bonus, it.sides, it.roller, it.purpose, it.clause);
  };
  std::vector<Faces> dealt(throws.size());
  for (std::size_t first = 0; first < throws.size(); ++first) {
    if (throws[first].count == 0 || !dealt[first].empty()) continue;
    const auto is_alike = [&](std::size_t other) { return kind_of(throws[other]) == kind_of(throws[first]); };
    Throw handful = throws[first];
    for (std::size_t i = first + 1; i < throws.size(); ++i) handful.count += is_alike(i) ? throws[i].count : 0;
    const Faces faces = dice.roll(handful);
    auto next = faces.begin();
    for (std::size_t i = first; i < throws.size(); ++i) {
      if (!is_alike(i)) continue;
      dealt[i].assign(next, next + throws[i].count);
      next += throws[i].count;
    }
  }
  return dealt;
}

}  // namespace grapeshot
