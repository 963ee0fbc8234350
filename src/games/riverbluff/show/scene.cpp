#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "games/riverbluff/measure/marching.hpp"
#include "games/riverbluff/measure/sailing.hpp"
#include "games/riverbluff/show/show.hpp"
#include "kit/dress.hpp"
#include "scenario/scene.hpp"

namespace grapeshot::riverbluff {
namespace {

const EnumMap<Weapon, Silhouette> silhouettes{{Silhouette::musket, Silhouette::swivel, Silhouette::blunderbuss,
                                               Silhouette::mortar, Silhouette::bow, Silhouette::pistol,
                                               Silhouette::knife, Silhouette::grenade, Silhouette::cutlass,
                                               Silhouette::pike, Silhouette::axe}};
const EnumMap<VesselKind, VesselShape> shapes{{VesselShape::rowboat, VesselShape::canoe, VesselShape::ship,
                                               VesselShape::ship, VesselShape::ship, VesselShape::battery}};

const EnumMap<Troops, Dress> dresses{{Dress::soldier, Dress::pirate, Dress::militia, Dress::local, Dress::civilian}};

/// Each kind of troops has its own numbers, so it has its own dress. Only seamen are known by their names.
Dress dress_of(const Situation& now, const Profile& profile) {
  const CrewSetup& crew = now.fixed.file.crews[profile.crew.index()];
  const Dress usual = dresses[like(profile.troops)];
  const bool may_be_seamen = usual == Dress::pirate || usual == Dress::militia;
  return may_be_seamen && dress_named({crew.name, crew.side}) == Dress::sailor ? Dress::sailor : usual;
}

FigureLook look_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const Profile& profile = now.profile(id);
  std::vector<std::string> arms;
  for (const Weapon weapon : profile.weapons) {
    const WeaponRow& row = now.tables().weapons[weapon];
    arms.push_back(words_for(weapon) + (row.dice > 0 ? fmt::format(" ({})", to_words(row.range)) : ""));
  }
  FigureLook look{.id = id,
                  .side = figure.side,
                  .group = profile.crew,
                  .at = figure.at,
                  .radius = figure.radius,
                  .name = capitalised(now.name(id)),
                  .detail = fmt::format("{}; moves {}", arms.empty() ? "Unarmed" : capitalised(listed(arms)),
                                        to_words(mover_of(now, id).allowance)),
                  .silhouette = profile.weapons.empty() ? Silhouette::knife : silhouettes[profile.weapons.front()],
                  .leader = profile.leader,
                  .mounted = profile.mounted,
                  .aboard = figure.vessel(),
                  .named = profile.leader,
                  .dress = dress_of(now, profile)};
  if (figure.swimming) look.badges.push_back({badge::swimming, "Swimming: half move, and cannot shoot"});
  if (const auto load = now.load_of(id)) {
    const std::string& thing = now.fixed.file.things[*load].name;
    const std::string home = destination_of_load(now, id);
    const std::string scoring = home.empty() ? "has " + thing : fmt::format("{} scores at {}", thing, home);
    look.badges.push_back({badge::load, (now.is_laden(id) ? "Laden: half move, and " : "Escorting: ") + scoring});
  }
  if (figure.killed_by) look.badges.push_back({badge::wound, "Hit: falls when all have fired"});
  return look;
}

std::vector<std::string> notes_on(const Situation& now, VesselId id) {
  const Vessel& vessel = now[id];
  std::vector<std::string> notes{counted(std::ssize(now.crew_of(id)), now.is_battery(id) ? "gunner" : "hand")};
  if (now.is_battery(id)) return notes;
  const auto is_boarder = [&](const Figure& it) {
    return it.stands() && it.vessel() == id && now.are_enemies(it.side, vessel.side);
  };
  if (const auto boarders = std::ranges::count_if(now.state.figures, is_boarder); boarders > 0) {
    notes.push_back(counted(boarders, "boarder"));
  }
  if (vessel.condition == Condition::sinking) return {"Sinking: all aboard have one move to get off"};
  const Headway used = now.state.phase == Phase::move_ships ? vessel.headway : Headway{};
  notes.push_back(fmt::format("{} {}", used.gone > 0_in ? "Move left" : "Speed",
                              to_words(std::max(0_in, speed_of(now, id) - used.gone))));
  if (!now.is_boat(id)) notes.back() += ", with " + counted(now.row(id).turns - used.turns, "turn");
  if (const VesselIds held = now.grappled_to(id); !held.empty()) {
    const bool is_towed = among(tow_of(now, held.front()), id);
    notes.push_back(is_towed ? fmt::format("In tow: it goes with {}, and so does all aboard", now.name(held.front()))
                             : "Grappled");
  }
  if (now.are_enemies(vessel.side, now.fixed.start.vessels[id.index()].side)) notes.emplace_back("A prize");
  return notes;
}

VesselLook look_of(const Situation& now, VesselId id) {
  const Vessel& vessel = now[id];
  const VesselLayout& build = now.build(id);
  VesselLook look{.id = id,
                  .side = vessel.side,
                  .name = capitalised(build.name),
                  .shape = shapes[build.kind],
                  .pose = pose_of(vessel.hull),
                  .length = vessel.hull.length,
                  .beam = vessel.hull.beam,
                  .hull = vessel.hull_points,
                  .full_hull = now.row(id).hull,
                  .sinking = vessel.condition == Condition::sinking,
                  .notes = notes_on(now, id)};
  if (!now.is_battery(id)) look.outline = outline({.length = look.length, .beam = look.beam});
  constexpr std::array by_halves_lost{SailLook::whole, SailLook::torn, SailLook::gone};
  for (int sail = 0; sail < now.row(id).sails; ++sail) {
    look.sails.push_back(by_halves_lost.at(std::clamp(vessel.half_sails_lost - (2 * sail), 0, 2)));
  }
  for (std::size_t i = 0; i < build.guns.size(); ++i) {
    const GunMount& gun = build.guns[i];
    look.guns.push_back({capitalised(words_for(gun.kind)),
                         {gun.place.forward, gun.place.starboard},
                         gun.facing,
                         static_cast<int>(like(gun.kind)) + 1,
                         vessel.guns[i].removed,
                         is_loaded(now, id, i)});
  }
  return look;
}

void show_figures(const Situation& now, Scene& scene) {
  scene.figures.reserve(now.state.figures.size());
  // A crew's figures come together, so most are in the group of the one before.
  auto group = scene.groups.end();
  for (const FigureId id : now.standing([](FigureId /*any*/) { return true; })) {
    scene.figures.push_back(look_of(now, id));
    const CrewId crew = now.profile(id).crew;
    if (group == scene.groups.end() || group->id != crew) group = std::ranges::find(scene.groups, crew, &GroupLook::id);
    if (group == scene.groups.end()) {
      group = scene.groups.insert(group, {crew, now[id].side, capitalised(now.fixed.file.crews[crew.index()].name)});
    }
    if (now.profile(id).leader) group->leader = id;
  }
}

/// How many of them are in each place, and who is lost.
std::vector<std::string> roll_call(const Situation& now, const FigureIds& crew) {
  std::map<std::string, int> places;
  for (const FigureId id : crew) {
    if (now[id].stands()) ++places[place_in_words(now, id)];
  }
  std::vector<std::string> notes;
  notes.reserve(places.size() + 1);
  for (const auto& [place, count] : places) notes.push_back(fmt::format("{} {}", count, place));
  const FigureIds lost = those(crew, [&](FigureId id) { return now[id].removed; });
  if (!lost.empty()) notes.push_back("Lost: " + figures_by_arms(now, lost));
  return notes;
}

/// T20: what the figures' places would have shown. A crew that is all gone is noted with the first of its side.
void keep_records(const Situation& now, Scene& scene) {
  for (FigureLook& figure : scene.figures) figure.detail += "; " + place_in_words(now, figure.id);
  std::map<CrewId, FigureIds> crews;
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) crews[now.profile(FigureId{i}).crew].emplace_back(i);
  for (const auto& [crew, figures] : crews) {
    const auto own = std::ranges::find(scene.groups, crew, &GroupLook::id);
    const auto first = std::ranges::find(scene.groups, now[figures.front()].side, &GroupLook::side);
    if (own != scene.groups.end()) {
      const auto notes = roll_call(now, figures);
      own->notes.insert(own->notes.begin(), notes.begin(), notes.end());
    } else if (first != scene.groups.end() &&
               std::ranges::all_of(figures, [&](FigureId id) { return now[id].removed; })) {
      first->notes.push_back("Lost to the last man: " + now.fixed.file.crews[crew.index()].name);
    }
  }
}

void show_things(const Situation& now, Scene& scene) {
  for (std::size_t i = 0; i < now.state.progress.things.size(); ++i) {
    const Thing& thing = now.state.progress.things[i];
    if (!thing.is_on_table()) continue;
    const auto berth = thing.bearer ? now[*thing.bearer].berth : now.state.stowage[i];
    scene.things.push_back({now.fixed.file.things[i].name, now.where_lies(i), thing.bearer,
                            now.is_cart(i) ? ThingShape::cart : drawn_as(now.fixed.file.things[i]),
                            berth ? std::optional{berth->vessel} : std::nullopt,
                            berth && !thing.bearer ? "it scores only in a bearer’s hands" : ""});
  }
}

}  // namespace

Scene scene_of(const Situation& now) {
  const State& state = now.state;
  Scene scene{.round = state.progress.round,
              .rounds = now.fixed.file.rounds,
              .phase = state.progress.ending ? "Game over" : words_for(state.phase),
              .contacts = now.contacts(),
              .scores = scores_of(now.fixed.file, state.progress, census_of(now)),
              .grapples = state.grapples};
  if (!state.progress.ending && !state.initiative.empty()) scene.turn = state.acting;
  show_figures(now, scene);
  now.measure().move([] {}, [&] { keep_records(now, scene); });
  show_things(now, scene);
  for (std::size_t i = 0; i < state.vessels.size(); ++i) {
    const VesselId id{i};
    const Hull& hull = now[id].hull;
    if (now[id].is_on_table()) scene.vessels.push_back(look_of(now, id));
    if (now[id].condition == Condition::sunk && !now.is_battery(id))
      scene.wrecks.push_back({capitalised(now.name(id)), pose_of(hull), hull.length, hull.beam});
  }
  return scene;
}

Sight sight_of(const Situation& now, FigureId id) {
  Sight sight{.sees = [now, from = now[id].base(), hulls = now.hulls_but({})](const Base& place) {
    return sees(now.terrain(), hulls, from, place);
  }};
  if (const auto weapon = longest_weapon(now, id)) {
    const Length range = now.tables().weapons[*weapon].range;
    sight.ranges = {{words_for(*weapon), range}, {"half range", range / 2}};
  }
  return sight;
}

}  // namespace grapeshot::riverbluff
