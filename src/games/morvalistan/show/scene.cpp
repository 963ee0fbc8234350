#include "games/morvalistan/show/scene.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "games/morvalistan/measure/pairing.hpp"
#include "games/morvalistan/measure/vessels.hpp"
#include "games/morvalistan/measure/work.hpp"
#include "games/morvalistan/show/words.hpp"
#include "scenario/scene.hpp"
#include "table/angle.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr Length battery_size = 1.5_in;
constexpr Length one_stack = 0.75_in;
constexpr Length by_the_cutters = 3_in;

void show_groups(const Situation& now, Scene& scene) {
  // A force's figures come together, so most are in the group of the one before.
  auto group = scene.groups.end();
  for (const FigureLook& figure : scene.figures) {
    if (group == scene.groups.end() || group->id != figure.group)
      group = std::ranges::find(scene.groups, figure.group, &GroupLook::id);
    if (group == scene.groups.end()) {
      const auto& forces = now.fixed.file.forces;
      const std::size_t force = figure.group.index();
      const bool has_side = force < forces.size() && forces[force].side;
      group = scene.groups.insert(group,
                                  {.id = figure.group,
                                   .side = has_side ? now.fixed.file.side_named(*forces[force].side) : figure.side,
                                   .name = force < forces.size() ? capitalised(forces[force].name) : "The anarchist"});
    }
    if (figure.leader && !figure.fallen && !group->leader) group->leader = figure.id;
  }
}

GunLook gun_look(const Situation& now, ItemId gun, Point at, int facing) {
  return {.name = capitalised(now.name(gun)),
          .at = at,
          .facing = facing,
          .size = crew_of(now.tables(), now[gun].kind) - 1,
          .ready = now[gun].ready_on <= now.turn()};
}

// C10
void note_bursts(const Situation& now, ItemId gun, std::vector<std::string>& notes) {
  const MachineGunRow* row = machine_gun(now.tables(), now[gun].kind);
  if (row == nullptr || now[gun].bursts == 0) return;
  notes.push_back(fmt::format("{}: {} of {} bursts fired", term("gun", now[gun].kind), now[gun].bursts, row->bursts));
}

VesselLook vessel_look(const Situation& now, VesselId id) {
  const Hull& hull = now[id].hull;
  const int full_hull = stats_of(now, id).breach;
  VesselLook look{.id = id,
                  .side = now[id].side,
                  .name = capitalised(now.name(id)),
                  .shape = enum_named<VesselShape>(name_of(like(now.fixed.file.vessels[id.index()].kind))).value(),
                  .pose = pose_of(hull),
                  .length = hull.length,
                  .beam = hull.beam,
                  .outline = outline({.length = hull.length, .beam = hull.beam}),
                  .hull = full_hull - now[id].breaches,
                  .full_hull = full_hull,
                  .notes = {fmt::format("{} of {} places taken", now.aboard(id).size(), seats_in(hull).size())}};
  for (const ItemKind kind : item_kinds(now.tables())) {
    const ItemIds cargo =
        now.items_where([&](ItemId item) { return now[item].stowed == id && now[item].kind == kind; });
    if (!is_gun(kind)) {
      if (!cargo.empty()) look.notes.push_back(fmt::format("{} aboard: {}", term("cargo", kind), cargo.size()));
      continue;
    }
    for (const ItemId gun : cargo) {
      const DeckPlace place = mounting_of(now, gun);
      look.guns.push_back(
          gun_look(now, gun, {place.forward, place.starboard}, place.forward < 0_in ? full_turn / 2 : 0));
      note_bursts(now, gun, look.notes);
    }
  }
  if (now[id].goal) look.notes.emplace_back("Under way");
  return look;
}

VesselLook battery_look(const Situation& now, ItemId gun) {
  return {.id = VesselId{now.state.vessels.size() + gun.index()},
          .side = now.keeper_of(gun),
          .name = capitalised(now.name(gun)),
          .shape = VesselShape::battery,
          .pose = {now.place_of(gun)},
          .length = battery_size,
          .beam = battery_size,
          .outline = outline({.length = battery_size, .beam = battery_size}),
          .guns = {gun_look(now, gun, {}, 0)},
          .notes = {fmt::format("Crew of {}", crew_of(now.tables(), now[gun].kind))}};
}

void show_items(const Situation& now, Scene& scene) {
  for (const ItemId id : now.items_where([&](ItemId it) { return !now[it].stowed && !now[it].set_in; })) {
    const Item& item = now[id];
    if (is_gun(item.kind)) {
      note_bursts(now, id, scene.vessels.emplace_back(battery_look(now, id)).notes);
    } else if (item.kind != ItemKind::jewel || !item.bearer) {
      scene.things.push_back(
          {.name = capitalised(now.name(id)),
           .at = now.place_of(id),
           .bearer = item.bearer,
           .shape = enum_named<ThingShape>(name_of(item.kind)).value_or(ThingShape::chest),
           .aboard = item.bearer ? now[*item.bearer].deck() : std::nullopt,
           .note = item.kind == ItemKind::idol ? counted(std::ssize(jewels_in(now, id)), "jewel") : ""});
    }
  }
}

/// C23: loads that lie on one another look like one, so a sign counts them. Their cutters' sign serves, if it is there.
void show_wood_stacks(const Situation& now, std::size_t first_cutters, Scene& scene) {
  ItemIds left = now.items_where([&](ItemId id) { return now[id].kind == ItemKind::wood && now[id].lies_free(); });
  for (std::size_t i = first_cutters; i < scene.sites.size(); ++i) {
    SiteLook& sign = scene.sites[i];
    const auto loads = std::erase_if(left, [&](ItemId id) { return distance(now[id].at, sign.at) <= by_the_cutters; });
    if (loads > 0) sign.label += ": " + counted(static_cast<std::int64_t>(loads), "load");
  }
  while (!left.empty()) {
    const Point at = now[left.front()].at;
    const auto loads = std::erase_if(left, [&](ItemId id) { return distance(now[id].at, at) <= one_stack; });
    if (loads > 1) scene.sites.push_back({SiteKind::work, at, fmt::format("{} loads of wood", loads)});
  }
}

void show_sites(const Situation& now, Scene& scene) {
  for (const BuildingId id : now.building_ids()) {
    const Building& building = now[id];
    const BuildingPlan& plan = now.plan(id);
    const FabricRow& fabric = now.tables().buildings[plan.fabric];
    if (building.ruined) {
      scene.sites.push_back({.kind = SiteKind::ruin, .at = plan.centre, .label = "Destroyed", .outline = plan.outline});
    } else if (building.fires > 0) {
      scene.sites.push_back({SiteKind::fire, plan.centre, "Fires", building.fires, fabric.fires, plan.outline});
    } else if (building.breaches > 0) {
      scene.sites.push_back({SiteKind::work, plan.centre, "Breaches", building.breaches, fabric.breach});
    }
  }
  const std::size_t first_cutters = scene.sites.size();
  const int cutters = now.tables().tasks.cutters;
  for (const SideId side : now.factions()) {
    for (const FigureIds& party : cutting_parties(now, side)) {
      const int count = static_cast<int>(party.size());
      scene.sites.push_back(
          {SiteKind::work, now.middle_of(party), "Woodcutters", count, (count + cutters - 1) / cutters * cutters});
    }
  }
  show_wood_stacks(now, first_cutters, scene);
}

// C22: the countdown is public.
void show_ritual(const Situation& now, Scene& scene) {
  if (!now.fixed.sacrifice || now.state.progress.ending) return;
  const SacrificeSetup& setup = *now.fixed.file.sacrifice;
  const FigureId victim = now.fixed.sacrifice->victim;
  const int done = now.state.ritual.turns;
  if (done > 0 || now[now.fixed.sacrifice->priest].task == Task{Work::ritual}) {
    scene.sites.push_back({SiteKind::ritual, now[victim].at, "The ritual", done, setup.turns});
    scene.notices.push_back(fmt::format("The drums beat. {} has {} to live.", capitalised(now.name(victim)),
                                        counted(setup.turns - done, "turn")));
  } else if (now.turn() < setup.from_turn && now[victim].is_captive()) {
    scene.notices.push_back(
        fmt::format("The ritual may begin on turn {}, and takes {}.", setup.from_turn, counted(setup.turns, "turn")));
  }
}

void show_factions(const Situation& now, Scene& scene) {
  for (const SideId side : now.factions()) {
    for (const SideId other : now.factions()) {
      if (side < other) scene.relations.push_back({{side, other}, now.stance(side, other)});
    }
  }
}

}  // namespace

Scene scene_of(const Situation& now) {
  const State& state = now.state;
  Scene scene{.round = now.turn(),
              .rounds = now.fixed.file.rounds,
              .phase = state.progress.ending ? "Game over" : term("phase", state.phase),
              .turn = state.active,
              .contacts = contacts_of(now),
              .scores = scores_of(now)};
  show_figures(now, scene);
  for (const VesselId id : now.vessel_ids()) {
    if (now[id].is_afloat()) scene.vessels.push_back(vessel_look(now, id));
    const Hull& hull = now[id].hull;
    if (now[id].sunk_by) scene.wrecks.push_back({capitalised(now.name(id)), pose_of(hull), hull.length, hull.beam});
  }
  show_groups(now, scene);
  show_items(now, scene);
  show_things(now.fixed.file, state.progress, scene);
  show_sites(now, scene);
  show_ritual(now, scene);
  show_factions(now, scene);
  return scene;
}

Sight sight_of(const Situation& now, FigureId id) {
  Sight sight{.sees = [now, from = now[id].base()](const Base& place) { return now.in_sight(from, place); }};
  if (!now.is_armed(id)) return sight;
  for (const Firearm weapon : now.unit(id).firearms) {
    sight.ranges.push_back({term("weapon", weapon), reach_of(now.tables().firearms[weapon].ranges)});
  }
  return sight;
}

}  // namespace grapeshot::morvalistan
