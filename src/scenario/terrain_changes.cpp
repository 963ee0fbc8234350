#include "scenario/terrain_changes.hpp"

#include <algorithm>

#include "scenario/real_table.hpp"
#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"
#include "table/afloat.hpp"
#include "table/chart.hpp"
#include "table/ground.hpp"

namespace grapeshot {
namespace {

/// A wall has no ground under it to change, so it goes. An outline that becomes a wall is walled all round.
std::optional<Feature> changed(Feature feature, TerrainKind kind) {
  using geometry::is_obstacle;
  if (feature.kind == kind) return feature;
  if (is_obstacle(feature.kind) && !is_obstacle(kind)) return std::nullopt;
  if (!is_obstacle(feature.kind) && is_obstacle(kind)) feature.points.push_back(feature.points.front());
  feature.kind = kind;
  feature.doors.clear();
  feature.look.clear();
  return feature;
}

bool is_afoot(const CountedFigure& figure) { return figure.is_on_table() && !figure.aboard; }

bool could_swim_at(const Terrain& terrain, const Base& base) { return terrain.chart().can_stand(base, true); }

void refloat(const Stage& stage, VesselId id) {
  const Position now = stage.now();
  const CountedVessel& vessel = now.census[id];
  if (vessel.where != Whereabouts::on_table) return;
  if (vessel.on_land ? now.terrain.can_stand({vessel.hull.centre}) : floats(*now.waters, vessel.hull)) return;
  const Force& force = *std::ranges::find(stage.setup.lineup.forces, id, &Force::vessel);
  const Placing from = placing_of(now, now.figures_of(force, Whereabouts::on_table), id);
  const auto placing = place_near(now, from, from.vessel_at);
  if (!placing) return;
  const int heading = vessel.hull.heading;
  stage.journal.add(Refloated{force.name, {id, {{from.vessel_at, heading}, {placing->vessel_at, heading}}}});
  stage.forces->set_out(*placing);
}

void move_figures(const Stage& stage, const FigureIds& swimmers) {
  const Position before = stage.now();
  MadeWay shown;
  for (const FigureId id : before.census.those_that(is_afoot)) {
    const Base base = before.census[id].base;
    const bool swam = among(swimmers, id);
    const bool swims_on = swam && could_swim_at(before.terrain, base);
    if (before.terrain.can_stand(base) ? !swam : swims_on) continue;
    const Position now = stage.now();
    // It may have gone already, with the rest of its unit.
    if (now.census[id].base.centre != base.centre || !now.census[id].is_on_table()) continue;
    const auto ground = place_near(now, placing_of(now, {id}), base.centre);
    const auto to = ground ? now.place_near(id, ground->figures.front().at) : std::nullopt;
    if (!to) continue;
    stage.forces->move(id, *to);
    if (*to == base.centre || now.census[id].hidden) continue;
    shown.figures.push_back(id);
    shown.moves.add(id, {{base.centre, *to}});
  }
  if (!shown.figures.empty()) stage.journal.add(shown);
}

}  // namespace

std::vector<ChangedFeature> changed_features(const Layout& table, const std::vector<TerrainChange>& changes) {
  std::vector<ChangedFeature> features;
  for (std::size_t i = 0; i < table.features.size() && !changes.empty(); ++i) {
    const auto change = std::ranges::find(changes, table.features[i].name, &TerrainChange::feature);
    if (change != changes.end()) features.push_back({static_cast<int>(i), changed(table.features[i], change->becomes)});
  }
  return features;
}

Layout with_changes(Layout table, const std::vector<TerrainChange>& changes) {
  std::vector<ChangedFeature> features = changed_features(table, changes);
  std::ranges::reverse(features);
  for (const auto& [index, becomes] : features) {
    if (becomes) {
      table.features[index] = *becomes;
    } else {
      table.features.erase(table.features.begin() + index);
    }
  }
  return table;
}

void change_terrain(const Stage& stage, const TerrainChange& change) {
  const Position now = stage.now();
  std::vector<TerrainChange>& changes = stage.progress.story.terrain;
  std::erase_if(changes, [&](const TerrainChange& it) { return it.feature == change.feature; });
  changes.insert(std::ranges::upper_bound(changes, change), change);
  stage.journal.add(TerrainChanged{change.feature, change.becomes});
  if (now.is_at_real_table()) {
    instruct(stage.journal, "T28", {}, "Whatever cannot stand there now goes to the nearest place where it can.");
    return;
  }
  stage.then(MakeWay{now.census.those_that(
      [&](const CountedFigure& figure) { return is_afoot(figure) && !now.terrain.can_stand(figure.base); })});
}

void MakeWay::run(const Stage& stage) const {
  const Position now = stage.now();
  for (std::size_t i = 0; i < now.census.vessels.size(); ++i) refloat(stage, VesselId{i});
  move_figures(stage, swimmers);
  const Crowd bare_table{now.terrain, {}};
  for (Thing& thing : stage.progress.things) {
    if (!thing.lies_free() || now.terrain.can_stand({thing.at, 0_in})) continue;
    thing.at = bare_table.free_spot({.base = {thing.at}}).value_or(thing.at);
  }
}

}  // namespace grapeshot
