// T19, R30: what the referee's rulings do to figures.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/steps.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::riverbluff {
namespace {

/// Adds a figure like the model, with no place yet.
FigureId add_newcomer(const Situation& now, State& state, FigureId model) {
  Profile profile = now.profile(model);
  const std::string kind = profile.leader ? "leader" : generic_name(profile.troops, profile.mounted);
  profile.name = fmt::format("new {} {}", kind, state.newcomers.size() + 1);
  state.figures.push_back({.side = now[model].side, .radius = now[model].radius});
  state.newcomers.push_back(std::move(profile));
  return FigureId{state.figures.size() - 1};
}

Result<Point> place_on_deck(const Situation& now, FigureId id, VesselId deck, Point wanted) {
  if (now.profile(id).mounted) return refuse("Riders stay ashore.", "R25");
  if (now.stays_ashore(id)) {
    return refuse(capitalised(now.name(id)) + " is pushing a cart, and carts stay ashore.", "R25");
  }
  const auto berth = free_place_nearest(now, deck, wanted);
  if (!berth) return refuse(fmt::format("There is no room aboard {}.", now.name(deck)), "R25");
  return now.where(*berth);
}

/// On land, or swimming if the place is in deep water.
std::optional<Point> place_off_deck(const Situation& now, FigureId id, const Ruling& ruling) {
  Base base{ruling.to.value(), now[id].radius};
  bool suits = now.waters().for_a(HullKind::boat).can_stand(base) && now.crowd().is_vacant({id, now[id].side, base});
  if (now.terrain().ground_at(base.centre) != TerrainKind::deep_water) {
    const auto ashore = free_ground(ruling, crowd_ashore(now), base.radius);
    suits = ashore.has_value();
    if (ashore) base.centre = *ashore;
  }
  const auto covers = [&](const Hull& hull) { return gap(hull, base) == 0_in; };
  if (suits && std::ranges::none_of(now.hulls_but({}), covers)) return base.centre;
  return clear_of_hulls(now, id, base.centre);
}

/// R13: the guns that the figure could serve and that are not ready, each by its vessel and its place among her guns.
std::vector<std::pair<VesselId, std::size_t>> empty_guns_by(const Situation& now, FigureId id) {
  std::vector<std::pair<VesselId, std::size_t>> guns;
  for (const VesselId vessel : now.fleet(now[id].side)) {
    for (std::size_t gun = 0; gun < now[vessel].guns.size(); ++gun) {
      const bool at_hand =
          now.is_battery(vessel) ? now.is_at_gun(id, vessel, now.build(vessel).guns[gun]) : now[id].vessel() == vessel;
      if (at_hand && !now[vessel].guns[gun].removed && !is_loaded(now, vessel, gun)) guns.emplace_back(vessel, gun);
    }
  }
  return guns;
}

class RiverbluffReferee final : public Referee<Play> {
  bool is_hurt(const Situation& now, FigureId id) const override { return now[id].killed_by.has_value(); }

  Result<> check_reload(const Situation& now, FigureId id) const override {
    if (!empty_guns_by(now, id).empty()) return {};
    return refuse(fmt::format("Small arms need no loading, and {} is at no cannon that does.", now.name(id)), "R30");
  }

  Result<Point> place_for(const Situation& before, const Ruling& ruling) const override {
    // The figure is taken off a copy of the game, so that it is not in its own way.
    WhatIf now{before};
    const FigureId id = ruling.kind == RulingKind::add ? add_newcomer(now, now.live, *ruling.figure) : *ruling.figure;
    now.edit(id).removed = true;
    const auto deck = vessel_at(now, ruling.to.value());
    return deck ? place_on_deck(now, id, *deck, *ruling.to) : place_found(place_off_deck(now, id, ruling));
  }

  void move(Play& play, FigureId id, Point to) const override {
    Figure& figure = play.edit(id);
    figure.berth.reset();
    const auto deck = vessel_at(play, to);
    arrive(play.terrain(), play.live, {id, {{to}}, deck ? free_place_nearest(play, *deck, to) : std::nullopt});
    // R22: it has neither charged nor come over a rail to where it now is.
    figure.turn.charged_from.reset();
    figure.turn.boarded = false;
    if (play.load_of(id)) handle_things(play);
  }

  void add(Play& play, FigureId model, Point at) const override {
    move(play, add_newcomer(play, play.live, model), at);
  }

  void remove(Play& play, FigureId id) const override {
    heal(play, id);
    remove_figure(play, id, by_the_referee);
  }

  void heal(Play& play, FigureId id) const override {
    play.edit(id).killed_by.reset();
    play.edit(id).cause = {};
  }

  void reload(Play& play, FigureId id) const override {
    for (const auto& [vessel, gun] : empty_guns_by(play, id)) play.edit(vessel).guns[gun].ready_on = 0;
  }
};

}  // namespace

const Referee<Play>& referee() {
  static const RiverbluffReferee one;
  return one;
}

}  // namespace grapeshot::riverbluff
