#include "bots/planning/bands.hpp"

#include <algorithm>
#include <array>

#include "table/walks.hpp"

namespace grapeshot::planning {
namespace {

constexpr std::size_t usual_band = 12;

void add_to(const Position& now, Band& band, FigureId id) {
  const CountedFigure& figure = now.census[id];
  // Only a vessel can take part of a force where the rest cannot walk.
  const auto region =
      figure.aboard || now.waters == nullptr ? std::nullopt : region_at(now.terrain, figure.base.centre);
  auto party = std::ranges::find_if(band.parties,
                                    [&](const Party& it) { return it.deck == figure.aboard && it.region == region; });
  if (party == band.parties.end()) {
    party = band.parties.insert(party, {.deck = figure.aboard, .region = region});
    party->figures.reserve(usual_band);
  }
  party->figures.push_back(id);
  ++band.size;
}

void find_middles(const Position& now, Band& band) {
  for (Party& party : band.parties) {
    const Point middle = now.middle_of(party.figures);
    const auto away = [&](FigureId id) { return squared_distance(now.census[id].base.centre, middle); };
    party.at = now.census[*std::ranges::min_element(party.figures, {}, away)].base.centre;
    if (!party.deck && now.waters == nullptr) party.region = region_at(now.terrain, party.at);
  }
  const auto largest =
      std::ranges::max_element(band.parties, {}, [](const Party& party) { return party.figures.size(); });
  if (largest != band.parties.begin()) std::swap(*largest, band.parties.front());
}

template <class Test>
std::vector<Band> bands_where(const Position& now, const Test& test) {
  std::vector<Band> bands;
  bands.reserve(now.setup.lineup.forces.size());
  for (std::size_t i = 0; i < now.census.figures.size(); ++i) {
    const CountedFigure& figure = now.census.figures[i];
    if (!figure.is_on_table() || !figure.force || !test(figure)) continue;
    // A force's figures are mostly listed together.
    const auto band =
        std::find_if(bands.rbegin(), bands.rend(), [&](const Band& it) { return it.force == figure.force; });
    add_to(now, band != bands.rend() ? *band : bands.emplace_back(Band{*figure.force, figure.side}), FigureId{i});
  }
  for (Band& band : bands) find_middles(now, band);
  return bands;
}

bool serves_a_battery(const Position& now, const Band& band) {
  return std::ranges::any_of(now.setup.lineup.forces, [&](const Force& force) {
    return force.aboard && force.group == band.force && now.census[*force.aboard].on_land;
  });
}

/// Figures are parted by a bit of their ids, so that each stays in its half whoever else falls.
bool halve(const Position& now, std::vector<Band>& bands, std::size_t index) {
  const Band& whole = bands[index];
  if (whole.size < 2 || std::ranges::any_of(whole.parties, [](const Party& party) { return party.deck.has_value(); }))
    return false;
  for (unsigned bit = 0;; ++bit) {
    std::array halves{Band{whole.force, whole.side}, Band{whole.force, whole.side}};
    for (const Party& party : whole.parties) {
      for (const FigureId id : party.figures) add_to(now, halves.at((id.index() >> bit) & 1U), id);
    }
    if (halves[0].size == 0 || halves[1].size == 0) continue;
    for (Band& half : halves) find_middles(now, half);
    bands[index] = std::move(halves[0]);
    bands.push_back(std::move(halves[1]));
    return true;
  }
}

}  // namespace

std::vector<Band> enemy_bands(const Position& now, SideId side) {
  return bands_where(
      now, [&](const CountedFigure& it) { return it.on_strength && !it.hidden && !now.are_friends(it.side, side); });
}

std::optional<Point> nearest_enemy_band(const Position& now, SideId side, Point from) {
  const std::vector<Band> bands = enemy_bands(now, side);
  const auto nearest =
      std::ranges::min_element(bands, {}, [&](const Band& band) { return squared_distance(band.main().at, from); });
  return nearest == bands.end() ? std::nullopt : std::optional{nearest->main().at};
}

std::vector<Band> own_bands(const Position& now, SideId side, std::size_t wanted) {
  std::vector<Band> bands = bands_where(
      now, [&](const CountedFigure& it) { return it.on_strength && it.obeys && now.are_friends(it.side, side); });
  if (!now.census.vessels.empty()) std::erase_if(bands, [&](const Band& band) { return serves_a_battery(now, band); });
  while (!bands.empty() && bands.size() < wanted) {
    if (!halve(now, bands, std::ranges::max_element(bands, {}, &Band::size) - bands.begin())) break;
  }
  return bands;
}

}  // namespace grapeshot::planning
