#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/measure/aiming.hpp"
#include "games/treasure/measure/longboat.hpp"
#include "games/treasure/show/show.hpp"
#include "scenario/scene.hpp"
#include "table/crowd_index.hpp"

namespace grapeshot::treasure {
namespace {

std::vector<Badge> badges_of(const Situation& now, GroupId id) {
  const Unit& unit = now[id];
  std::vector<Badge> badges;
  if (unit.is_shaken()) badges.push_back({badge::shaken, "Shaken: can only rally"});
  if (unit.fatigue > 0) {
    badges.push_back({badge::fatigue,
                      fmt::format("{} fatigue{}", unit.fatigue, unit.fatigue == tired_at ? ": one action fewer" : ""),
                      unit.fatigue});
  }
  if (unit.reloads > 0) {
    badges.push_back({badge::reload,
                      unit.reloads < most_reloads ? "1 reload marker: half can fire" : "2 reload markers: cannot fire",
                      unit.reloads});
  }
  if (now.load_of(id)) {
    badges.push_back({badge::treasure, "Carrying treasure worth " + counted(now.worth_carried(id), "point")});
  }
  if (now.is_wading(id)) badges.push_back({badge::wading, "In the water: drowns if shaken"});
  return badges;
}

Dress dress_of(Troops troops) {
  switch (like(troops)) {
    case Troops::marineros:
    case Troops::sea_dogs:
    case Troops::marins:
      return Dress::sailor;
    case Troops::milicianos_indios:
      return Dress::local;
    default:
      return Dress::pirate;
  }
}

void show_unit(const Situation& now, GroupId id, Scene& scene) {
  const Unit& unit = now[id];
  const Profile& profile = now.profile(id);
  const std::string detail = fmt::format("{}, range {}", capitalised(std::string{name_of(profile.weapon)}),
                                         to_words(now.tables().ranges[profile.weapon]));
  for (const FigureId model : unit.models) {
    scene.figures.push_back({.id = model,
                             .side = unit.side,
                             .group = id,
                             .at = now[model].at,
                             .radius = Base{}.radius,
                             .name = now.name(model),
                             .detail = detail,
                             .silhouette = enum_named<Silhouette>(name_of(profile.weapon)).value(),
                             .aboard = now[model].berth ? std::optional{the_longboat} : std::nullopt,
                             .dress = dress_of(unit.troops)});
  }
  GroupLook look{.id = id, .side = unit.side, .name = capitalised(now.name(id)), .badges = badges_of(now, id)};
  if (scene.acting == id) {
    look.notes.push_back(counted(now.activation().actions, "action") + " left");
  } else if (unit.acted) {
    look.notes.emplace_back("Done for this round");
  }
  for (const GroupId foe : now.enemies_of(id)) {
    if (now.said_to_touch(id, foe)) look.notes.push_back("Engaged with " + now.name(foe));
  }
  look.notes.push_back(fmt::format("{}: fight {} (save {}), shoot {} (save {}), resolve {}",
                                   capitalised(std::string{name_of(profile.experience)}), profile.fight,
                                   profile.fight_save, profile.shoot, profile.shoot_save, profile.resolve));
  scene.groups.push_back(std::move(look));
}

ThingLook look_of(const Situation& now, const Marker& marker) {
  if (!marker.pile) {
    return {.name = "Buried treasure", .at = marker.at, .shape = ThingShape::marker, .note = "Move onto it, then dig."};
  }
  ThingLook look{
      .name = capitalised(pile_words(*marker.pile)),
      .at = marker.at,
      .shape = marker.pile == Find::large ? ThingShape::large_pile : ThingShape::small_pile,
      .note = fmt::format("Worth {} at any edge.", counted(points_for(now.tables(), *marker.pile), "point"))};
  if (marker.carrier) {
    look.bearer = now[*marker.carrier].models.front();
    look.at = now[*look.bearer].at;
    if (now.is_aboard(*marker.carrier)) look.aboard = the_longboat;
  }
  return look;
}

VesselLook longboat_look(const Situation& now) {
  const auto& [hull, reloads] = now.boat();
  const UnitIds crew = now.crew();
  const std::size_t seats = now.fixed.boat_seats.size();
  return {.id = the_longboat,
          .side = crew.empty() ? std::nullopt : std::optional{now[crew.front()].side},
          .name = "The longboat",
          .shape = VesselShape::rowboat,
          .pose = pose_of(hull),
          .length = hull.length,
          .beam = hull.beam,
          .outline = outline({.length = hull.length, .beam = hull.beam}),
          .guns = {{.name = "Swivel", .at = {(hull.length - hull.beam * 2 / 3) / 2, 0_in}, .ready = reloads == 0}},
          .notes = {fmt::format("{} of {} places taken", seats - empty_seats(now).size(), seats),
                    reloads == 0 ? "The swivel is loaded" : "The swivel has " + counted(reloads, "reload marker")}};
}

HeldCards hand_look(const Situation& now, SideId side) {
  const Hand& hand = now.state.hands[side.index()];
  HeldCards look{side, hand.count, hand.has_chosen};
  for (const Card card : hand.cards) {
    look.cards.push_back({long_name(card), face_of(card, side), notes_on(now, side, card), hand.chosen == card});
  }
  return look;
}

std::vector<std::array<FigureId, 2>> contacts_of(const Situation& now) {
  return those(CrowdIndex{now.crowd()}.opposed_pairs(contact_gap),
               [&](const auto& pair) { return touching(now.terrain(), now[pair[0]].base(), now[pair[1]].base()); });
}

std::string phase_of(const State& state) {
  if (state.progress.ending) return "Game over";
  if (const auto& activation = state.activation) {
    if (!activation->unit) return "Choosing a unit";
    return activation->actions == 0 ? "No actions left" : counted(activation->actions, "action") + " left";
  }
  if (std::ranges::any_of(state.hands, [](const Hand& hand) { return hand.count > 0; })) return "Choosing cards";
  return state.progress.round == 1 ? "Setting up" : "Lost units come back";
}

}  // namespace

std::vector<std::string> notes_on(const Situation& now, SideId side, Card card) {
  std::vector<std::string> notes;
  for (const GroupId id : now.ready(side)) {
    const Unit& unit = now[id];
    const int actions = actions_on(now.tables(), card, unit.troops, unit.fatigue);
    notes.push_back(fmt::format("{}: {}", capitalised(troops_words(unit.troops)),
                                unit.is_shaken() ? "one rally" : counted(actions, "action")));
  }
  return notes;
}

Scene scene_of(const Situation& now) {
  const State& state = now.state;
  Scene scene{.round = state.progress.round,
              .rounds = now.fixed.file.rounds,
              .phase = phase_of(state),
              .scores = scores_in(now)};
  if (const auto& activation = state.activation) {
    scene.turn = activation->side;
    scene.acting = activation->unit;
    scene.card = face_of(activation->card, activation->side);
  }
  for (const GroupId unit : now.units_where([](GroupId /*id*/) { return true; })) show_unit(now, unit, scene);
  scene.contacts = now.measure().finds([&] { return contacts_of(now); });
  for (const Marker& marker : state.markers) {
    if (!marker.brought_off) scene.things.push_back(look_of(now, marker));
  }
  show_things(now.fixed.file, state.progress, scene);
  if (state.boat) scene.vessels.push_back(longboat_look(now));
  for (std::size_t side = 0; side < now.locals().index(); ++side) scene.hands.push_back(hand_look(now, SideId{side}));
  for (const auto& [side, card] : state.shown) scene.shown.push_back(face_of(card, side));
  if (!state.progress.ending && now.is_last_round()) {
    scene.notices.emplace_back("The last round: treasure that is not brought to an edge scores nothing.");
  }
  return scene;
}

Sight sight_of(const Situation& now, FigureId id) {
  const GroupId unit = now[id].unit;
  return {{{std::string{name_of(now.profile(unit).weapon)}, longest_shot(now, unit, false)}}};
}

}  // namespace grapeshot::treasure
