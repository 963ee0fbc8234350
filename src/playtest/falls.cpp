#include "playtest/falls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "chance/seeded_dice.hpp"
#include "playtest/interval.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

/// An objective's area comes before terrain, and later terrain lies over earlier.
std::string place_at(const Board& board, Point at) {
  for (const AreaLook& area : board.areas) {
    if (contains(area.points, at)) return area.name;
  }
  std::string place;
  for (const Feature& feature : board.table.features) {
    if (!feature.name.empty() && feature.points.size() > 2 && contains(feature.points, at)) place = feature.name;
  }
  return place;
}

}  // namespace

std::map<Point, std::int64_t> falls_of(std::span<const LossReport> sides) {
  std::map<Point, std::int64_t> falls;
  for (const LossReport& side : sides) {
    for (const auto& [at, figures] : side.squares) falls[at] += figures;
  }
  return falls;
}

bool has_many_maps(const Scenario& scenario) {
  SeededDice dice{0};
  return scenario.drawn(dice) != nullptr;
}

std::string falls_in_words(const Scenario& scenario, const PlaytestReport& report) {
  constexpr std::size_t most_places = 3;
  const auto falls = falls_of(report.losses);
  if (falls.empty()) return "No figure fell.";
  if (has_many_maps(scenario)) return "Each game had a map of its own, so no terrain is shown.";

  std::int64_t all = 0;
  std::map<std::string, std::int64_t> by_place;
  for (const auto& [at, figures] : falls) {
    all += figures;
    by_place[place_at(scenario.board(), at)] += figures;
  }
  std::vector<Toll> places;
  for (const auto& [name, figures] : by_place) {
    if (!name.empty() && 100 * figures >= all) places.push_back({name, per(figures, all)});
  }
  std::ranges::stable_sort(places, std::greater{}, &Toll::mean);
  places.resize(std::min(places.size(), most_places));
  std::vector<std::string> shares;
  shares.reserve(places.size());
  for (const auto& [name, share] : places) shares.push_back(fmt::format("{:.0f}% at {}", 100 * share, name));

  const std::string fell = fmt::format("{:.1f} figures fell a game", per(all, report.games));
  return shares.empty() ? fell + "." : fmt::format("{}: about {}.", fell, listed(shares));
}

}  // namespace grapeshot
