#include "match/luck.hpp"

#include <cmath>

namespace grapeshot {
namespace {

// Thresholds in standard deviations: about one side in six is lucky, and one in forty very lucky.
constexpr double notable = 1;
constexpr double remarkable = 2;

struct LuckTotals {
  int dice = 0;
  double pips = 0;  ///< Pips above the average, counted in the direction that was hoped for.
  double variance = 0;

  void add(const Rolled& rolled) {
    const double sides = rolled.sides;
    for (const int face : rolled.faces) {
      const double above_average = face - ((sides + 1) / 2);
      ++dice;
      pips += rolled.hope == Hope::high ? above_average : -above_average;
      variance += ((sides * sides) - 1) / 12;
    }
  }

  std::string verdict() const {
    const double deviations = variance > 0 ? std::abs(pips) / std::sqrt(variance) : 0;
    if (deviations < notable) return "about average";
    return std::string{deviations < remarkable ? "" : "very "} + (pips > 0 ? "lucky" : "unlucky");
  }

  Luck luck() const {
    if (dice == 0) return {.verdict = "rolled no dice"};
    return {.dice = dice, .edge = pips / dice, .verdict = verdict()};
  }
};

}  // namespace

std::vector<Luck> luck_of(std::span<const Entry> entries, std::size_t sides) {
  std::vector<LuckTotals> totals_by_side(sides);
  for (const Entry& entry : entries) {
    for (const Rolled& rolled : entry.dice) {
      if (rolled.hope == Hope::neither || !rolled.roller || rolled.roller->index() >= sides) continue;
      totals_by_side[rolled.roller->index()].add(rolled);
    }
  }
  std::vector<Luck> luck;
  luck.reserve(sides);
  for (const LuckTotals& side_totals : totals_by_side) luck.push_back(side_totals.luck());
  return luck;
}

}  // namespace grapeshot
