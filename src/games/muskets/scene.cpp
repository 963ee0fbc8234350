#include <fmt/core.h>

#include "base/text.hpp"
#include "games/muskets/measure/measure.hpp"
#include "games/muskets/vocabulary.hpp"
#include "kit/dress.hpp"
#include "scenario/scene.hpp"

namespace grapeshot::muskets {
namespace {

Silhouette silhouette_of(Weapon weapon, Period period) {
  if (like(weapon) == Weapon::musket && period == Period::ww2) return Silhouette::rifle;
  return enum_named<Silhouette>(name_of(like(weapon))).value();
}

/// Whether the side has bows and no firearms.
bool is_war_band(const Situation& now, SideId side) {
  const auto has = [&](Weapon weapon) {
    return std::ranges::any_of(now.state.figures,
                               [&](const Figure& it) { return it.side == side && like(it.weapon) == weapon; });
  };
  return !has(Weapon::musket) && !has(Weapon::pistol) && has(Weapon::bow);
}

Dress dress_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (now.options().period == Period::ww2) return Dress::modern;
  if (figure.armoured) return Dress::armoured;
  if (const auto named = dress_named({now.name(id), now.name(figure.squad), now.name(figure.side)})) return *named;
  return is_war_band(now, figure.side) ? Dress::local : Dress::soldier;
}

std::vector<Badge> badges_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  std::vector<Badge> badges;
  if (figure.condition.wounded) badges.push_back({badge::wound, "Wounded: can attack, but not move"});
  if (figure.condition.suppressed) badges.push_back({badge::suppressed, "Suppressed: can only retreat or rally"});
  if (figure.fast) badges.push_back({badge::fast, "Moving fast"});
  if (figure.armoured) badges.push_back({badge::armour, "Armoured"});
  if (now.has_used_attack(id) && !figure.condition.suppressed)
    badges.push_back({badge::empty, "Has attacked this turn"});
  if (now.load_of(id)) badges.push_back({badge::load, now.is_laden(id) ? "Carrying" : "Escorting"});
  return badges;
}

FigureLook look_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const Period period = now.options().period;
  return {.id = id,
          .side = figure.side,
          .group = figure.squad,
          .at = figure.at,
          .radius = figure.base().radius,
          .name = now.name(id),
          .detail = fmt::format("{}, range {}; {} {}", capitalised(weapon_words(figure.weapon, period)),
                                to_words(reach_of(now.rules(), figure.weapon)), figure.mounted ? "rides" : "moves",
                                to_words(mover_of(now, id).allowance)),
          .silhouette = silhouette_of(figure.weapon, period),
          .leader = figure.leader,
          .badges = badges_of(now, id),
          .mounted = figure.mounted,
          .aboard = figure.berth ? std::optional{figure.berth->boat} : std::nullopt,
          .named = figure.leader,
          .dress = dress_of(now, id)};
}

void show_squads(const Situation& now, Scene& scene) {
  const auto& squads = now.fixed.file.squads;
  std::vector<FigureIds> members(squads.size());
  for (const FigureLook& figure : scene.figures) members[figure.group.index()].push_back(figure.id);
  const std::array losses_left{losses_to_go(now, SideId{}), losses_to_go(now, now.other_team(SideId{}))};
  for (std::size_t squad = 0; squad < squads.size(); ++squad) {
    if (members[squad].empty()) continue;
    const SideId side = now[members[squad].front()].side;
    GroupLook look{.id = GroupId{squad}, .side = side, .name = capitalised(squads[squad].name)};
    const auto leader = std::ranges::find_if(members[squad], [&](FigureId id) { return now[id].leader; });
    if (leader != members[squad].end()) look.leader = *leader;
    if (const int left = losses_left[now.team(side) == SideId{} ? 0 : 1];
        left > 0 && !scene.scores[side.index()].beaten) {
      look.notes.push_back(fmt::format("Its {} is beaten by {}",
                                       now.fixed.file.sides[side.index()].team ? "team" : "side",
                                       counted(left, "more loss", "more losses")));
    }
    scene.groups.push_back(std::move(look));
  }
}

VesselLook look_of(const Situation& now, VesselId id) {
  const Hull& hull = now[id].hull;
  return {.id = id,
          .side = now[id].side,
          .name = capitalised(now.name(id)),
          .shape = now.fixed.file.boats[id.index()].canoe ? VesselShape::canoe : VesselShape::rowboat,
          .pose = pose_of(hull),
          .length = hull.length,
          .beam = hull.beam,
          .outline = outline({.length = hull.length, .beam = hull.beam}),
          .notes = {fmt::format("{} of {} places taken", now.aboard(id).size(), now.tables().boat_places)}};
}

std::string phase_of(const State& state) {
  if (state.progress.ending) return "Game over";
  return state.turn ? fmt::format("Action {}, until a double", state.actions + 1) : "Setting up";
}

}  // namespace

Scene scene_of(const Situation& now) {
  const ScenarioFile& file = now.fixed.file;
  const State& state = now.state;
  Scene scene{.round = state.progress.round,
              .rounds = file.rounds,
              .phase = phase_of(state),
              .turn = state.turn,
              .scores = scores_of(file, state.progress, census_of(now))};
  for (std::size_t i = 0; i < state.figures.size(); ++i) {
    if (state.figures[i].stands()) scene.figures.push_back(look_of(now, FigureId{i}));
  }
  show_squads(now, scene);
  for (const VesselId boat : now.boats()) scene.vessels.push_back(look_of(now, boat));
  show_things(file, state.progress, scene);
  return scene;
}

Sight sight_of(const Situation& now, FigureId id) {
  const Weapon weapon = now[id].weapon;
  if (is_hand_weapon(weapon)) return {};
  return {{{weapon_words(weapon, now.options().period), reach_of(now.rules(), weapon)}}};
}

}  // namespace grapeshot::muskets
