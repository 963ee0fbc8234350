// A5-A7, T6: moves and charges, and the things that are picked up on the way.
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "games/ashore/events/cards.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::ashore {
namespace {

struct PaceWords {
  const char* label;
  const char* hint;
  const char* clause;
  const char* reach;
};

const EnumMap<Pace, PaceWords> pace_words{{{
    {"Move", "Use the whole roll. Rough ground or an obstacle costs the highest die.", "A5", "Full move"},
    {"Move and shoot", "Those with a shot go only as far as still lets them take it.", "A6", "And still shoot"},
    {"Move and reload", "Those with empty guns go half as far, and reload as the card ends.", "A9", "And still reload"},
}}};

Result<Pace> pace_of(const Order& order) {
  if (order.choice.empty()) return Pace::full;
  if (const auto pace = enum_named<Pace>(order.choice)) return *pace;
  return refuse(unknown_name("pace", order.choice, enum_names<Pace>));
}

/// T14, A35: who in the active crew would pick up a thing that lies free.
std::optional<FigureId> picker_of(const Situation& now, std::size_t thing) {
  const Thing& lying = now.state.progress.things[thing];
  if (!lying.lies_free() || !now.fixed.file.wants(now.active_side(), thing)) return std::nullopt;
  const FigureIds near = those(now.members(now.active()), [&](FigureId id) {
    return within(now[id].base(), {lying.at, 0_in}, arms_reach) && now.is_up(id) && !now.load_of(id) &&
           !is_engaged(now, id) && !now.terrain().walled_apart(now[id].at, lying.at);
  });
  if (near.empty()) return std::nullopt;
  return *std::ranges::min_element(
      near, {}, [&](FigureId id) { return std::pair{now.is_character(id), squared_distance(now[id].at, lying.at)}; });
}

Movement movement_of(const March& march) {
  Movement movement;
  for (std::size_t i = 0; i < march.figures.size(); ++i) movement.add(march.figures[i], march.routes[i]);
  return movement;
}

void note_shots_and_loading(const Situation& now, const Situation& then, const FigureIds& movers, Preview& preview) {
  const auto shoots = [&](FigureId id) { return can(then, id, Activity::shoot); };
  const FigureIds in_range =
      those(movers, [&](FigureId id) { return can(now, id, Activity::shoot) && has_a_target(then, id); });
  note_how_many(preview, in_range, "will have a shot", shoots);
  note_how_many(preview, in_range, "will be in range, with no time to shoot", std::not_fn(shoots));
  const auto reloads = [&](FigureId id) { return has_time_to_reload(then, id); };
  const FigureIds empty = those(movers, [&](FigureId id) { return is_empty(now, id); });
  note_how_many(preview, empty, "will reload", reloads);
  note_how_many(preview, empty, "will stay unloaded", std::not_fn(reloads));
}

void note_things(const Situation& then, const FigureIds& movers, Preview& preview) {
  const Setup& setup = then.fixed.file;
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    const auto bearer = then.state.progress.things[i].bearer;
    if (const auto picker = picker_of(then, i)) {
      preview.notes.push_back(fmt::format("{} will pick up {}.", then.name(*picker), setup.things[i].name));
    } else if (bearer && among(movers, *bearer) && objective_met(setup, i, then.active_side(), then[*bearer].base())) {
      preview.notes.push_back(fmt::format("This carries off {}.", setup.things[i].name));
    }
  }
}

}  // namespace

std::string choice_for(Pace pace) { return pace == Pace::full ? "" : std::string{name_of(pace)}; }

void offer_moves(const Situation& now, std::vector<Offer>& offers) {
  const FigureIds movers = able_to(now, Activity::move);
  if (movers.empty()) return;
  for (const Pace pace : enum_values<Pace>) {
    const auto gains = [&](FigureId id) { return gains_by(now, id, pace) && mover_of(now, id, pace).allowance > 0_in; };
    if (pace != Pace::full && std::ranges::none_of(movers, gains)) continue;
    const PaceWords& words = pace_words[pace];
    offers.push_back({verb::move, choice_for(pace), words.label, words.hint, words.clause, Aim::ground, movers});
    offers.back().takes_via = true;
  }
}

Offer charge_offer(const Situation& now) {
  const FigureIds chargers = able_to(now, Activity::charge);
  return {.verb = verb::charge,
          .label = "Charge",
          .hint = "Bring as many into contact as can reach. The enemy may fire first.",
          .clause = "T6",
          .aim = Aim::figure,
          .figures = chargers,
          .targets = chargers.empty() ? FigureIds{} : charge_targets(now, chargers)};
}

Result<March> plan_move(const Situation& now, const Order& order) {
  const auto pace = pace_of(order);
  if (!pace) return refuse(pace.error());
  const auto figures = able_among(now, order.figures, Activity::move);
  if (!figures) return refuse(figures.error());
  return now.place_on_table(order.to).map(
      [&](Point to) { return march_to(now, *figures, to, *pace, order.waypoints()); });
}

Result<March> plan_charge(const Situation& now, const FigureIds& chosen, FigureId target) {
  const auto figures = able_among(now, chosen, Activity::charge);
  if (!figures) return refuse(figures.error());
  March charge = charge_at(now, *figures, target);
  if (charge.goes_anywhere()) return charge;
  const std::string nobody = "Nobody can reach " + now.name(now[target].crew);
  if (can_charge(now.crowd(), movers_of(now, *figures, Pace::full), {&target, 1})) {
    return refuse(
        fmt::format("{} without straying over {} from the Character.", nobody, to_words(now.tables().moving.tether)),
        "A7");
  }
  const FigureId nearest = now.nearest_first(*figures, {target}).front();
  const Length away = now.gap_between(nearest, target);
  const Length move = full_move(now, nearest);
  return refuse(fmt::format("{}: {} is {} away, with a move of {}{}.", nobody, now.name(nearest), to_words(away),
                            to_words(move), away <= move ? ", but the way is rough, roundabout or blocked" : ""),
                "T6");
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview{.ghosts = ghosts_of(march)};
  WhatIf then{now};
  take_places(then, then.live, march);
  if (march.charge) {
    const auto reach = std::ssize(those_engaged(then, march.figures));
    preview.summary = fmt::format("Charge: {} of {} into contact", reach, march.figures.size());
    preview_fights(then, pending_fights(then), preview);
  } else if (march.goes_anywhere()) {
    preview.summary = fmt::format("Move {} {}", counted(std::ssize(preview.ghosts), "figure"),
                                  to_words(std::ranges::max(march.routes, {}, &Route::length).length));
  } else {
    preview.summary = "Nobody can get any nearer: they would stand fast";
  }
  note_how_many(preview, march.figures, "will lose the highest die to rough ground or an obstacle",
                [&](FigureId id) { return then[id].card.hindered; });
  note_how_many(preview, march.figures, "will stay put", [&](FigureId id) { return then[id].card.went == 0_in; });
  if (!march.charge) note_shots_and_loading(now, then, march.figures, preview);
  note_things(then, march.figures, preview);
  return preview;
}

std::vector<Reach> CrewTurn::reach(const Situation& now, const Order& order) {
  if (order.verb != verb::move && order.verb != verb::charge) return {};
  const auto figures = able_among(now, order.figures, order.verb == verb::move ? Activity::move : Activity::charge);
  const auto pace = pace_of(order);
  if (!figures || !pace) return {};
  const Crowd crowd = now.crowd();
  const auto reach_at = [&](const FigureIds& movers, Pace at) {
    return Reach{pace_words[at].reach, reach_of(crowd, movers_of(now, movers, at), tether_of(now, now.active()))};
  };
  std::vector<Reach> reaches{reach_at(*figures, *pace)};
  const FigureIds shooters = those(*figures, [&](FigureId id) { return gains_by(now, id, Pace::keep_shot); });
  if (order.verb == verb::move && *pace == Pace::full && !shooters.empty()) {
    reaches.push_back(reach_at(shooters, Pace::keep_shot));
  }
  return reaches;
}

void march(Play& play, const March& march) {
  take_places(play, play.live, march);
  const SideId side = play.active_side();
  const Movement movement = movement_of(march);
  if (march.charge) {
    const FigureIds in_contact = those_engaged(play, march.figures);
    play.journal.add(Charged{side, play.active(), march.target, in_contact, movement});
  } else {
    const bool hindered = std::ranges::any_of(march.routes, &Route::hindered);
    play.journal.add(
        Moved{hindered ? Clause{"A6"} : Clause{"A5"}, side, play.active(), movement, movement.farthest(), hindered});
  }
  handle_things(play);
}

void bring_in_strays(Play& play) {
  const auto tether = tether_of(play, play.active());
  if (!tether) return;
  March strays;
  for (const FigureId id : play.dogs(play.active())) {
    if (!is_stray(play, id)) continue;
    // One who was told to stand fast still has his move.
    if (play[id].card.went == 0_in) play.edit(id).card.moved = false;
    if (can(play, id, Activity::move)) strays.figures.push_back(id);
  }
  if (strays.figures.empty()) return;
  Crowd crowd = play.crowd();
  for (const Mover& mover : movers_of(play, strays.figures, Pace::full)) {
    strays.routes.push_back(move_group(crowd, {&mover, 1}, play[tether->anchor].at).front());
  }
  if (!strays.goes_anywhere()) return;
  take_places(play, play.live, strays);
  play.journal.add(StraysReturn{play.active_side(), play.active(), movement_of(strays)});
}

void handle_things(Play& play) {
  const Setup& setup = play.fixed.file;
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    Thing& thing = play.live.progress.things[i];
    if (const auto picker = picker_of(play, i)) {
      thing.bearer = picker;
      play.journal.add(PickedUp{play.active_side(), *picker, setup.things[i].name});
    }
    if (thing.bearer && play[*thing.bearer].crew == play.active()) play.try_carrying_off(*thing.bearer);
  }
}

}  // namespace grapeshot::ashore
