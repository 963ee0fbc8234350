#include "playtest/loss_map.hpp"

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

bool has_many_maps(const Scenario& scenario) {
  SeededDice dice{0};
  return scenario.drawn(dice) != nullptr;
}

std::string losses_in_words(const LossMap& map, const Board& board, std::int64_t games) {
  constexpr std::size_t most_places = 3;
  const auto losses = losses_by_square(map.by_side);
  if (losses.empty()) return "No figure fell.";
  if (map.many_maps) return "Each game had a map of its own, so no terrain is shown.";

  std::int64_t all = 0;
  std::map<std::string, std::int64_t> by_place;
  for (const auto& [at, figures] : losses) {
    all += figures;
    by_place[place_at(board, at)] += figures;
  }
  std::vector<NamedMean> places;
  for (const auto& [name, figures] : by_place) {
    if (!name.empty() && 100 * figures >= all) places.push_back({name, per(figures, all)});
  }
  std::ranges::stable_sort(places, std::greater{}, &NamedMean::mean);
  places.resize(std::min(places.size(), most_places));
  std::vector<std::string> shares;
  shares.reserve(places.size());
  for (const auto& [name, share] : places) shares.push_back(fmt::format("{:.0f}% at {}", 100 * share, name));

  const std::string fell = fmt::format("{:.1f} figures fell a game", per(all, games));
  return shares.empty() ? fell + "." : fmt::format("{}: about {}.", fell, listed(shares));
}

}  // namespace

LossMap loss_map_of(const Scenario& scenario, const PlaytestReport& report) {
  LossMap map{.many_maps = has_many_maps(scenario), .square_size = report.square_size};
  for (const LossReport& side : report.losses) map.by_side.push_back(side.squares);
  map.note = losses_in_words(map, scenario.board(), report.games);
  return map;
}

std::map<Point, std::int64_t> losses_by_square(std::span<const std::vector<SquareReport>> sides) {
  std::map<Point, std::int64_t> losses;
  for (const std::vector<SquareReport>& side : sides) {
    for (const auto& [at, figures] : side) losses[at] += figures;
  }
  return losses;
}

}  // namespace grapeshot
