#include "games/riverbluff/measure/grappling.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "kit/what_if.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr Length rail_to_rail = 0.05_in;

bool is_lighter(const Situation& now, VesselId one, VesselId other) { return now.row(one).hull < now.row(other).hull; }

bool is_held(const Situation& now, VesselId id) { return !now.grappled_to(id).empty(); }

/// The nearest place where `mover` floats rail to rail with `anchor`, amidships if it can.
std::optional<Hull> place_alongside(const Situation& now, VesselId mover, VesselId anchor) {
  const Hull& still = now[anchor].hull;
  const Hull& from = now[mover].hull;
  const auto others = now.hulls_but({mover});
  Hull hull = from;
  const bool head_to_tail = std::abs(turn_between(from.heading, still.heading)) > quarter_turn;
  hull.heading = (still.heading + (head_to_tail ? 2 * quarter_turn : 0)) % full_turn;
  const Length abeam = (still.beam + from.beam) / 2 + rail_to_rail;
  const Length near_side = on_deck(still, from.centre).starboard < 0_in ? -abeam : abeam;
  for (const Length side : {near_side, -near_side}) {
    for (Length offset; offset <= still.length / 2; offset += 1_in) {
      for (const Length forward : {-offset, offset}) {
        hull.centre = on_table(still, {forward, side});
        if (floats(now.waters(), hull, others)) return hull;
      }
    }
  }
  return std::nullopt;
}

/// A step at right angles to the other hull's keel, and away from it.
Point step_away(const Hull& hull, const Hull& from, Length length) {
  return turned({0_in, on_deck(from, hull.centre).starboard < 0_in ? -length : length}, from.heading);
}

}  // namespace

Result<> check_can_work_lines(const Situation& now, VesselId id) {
  const std::string& name = now.name(id);
  if (now.is_battery(id)) return refuse(capitalised(name) + " stands on land.", "R14");
  if (now[id].tried_lines) return refuse(capitalised(name) + " has had its try this turn.", "R7");
  if (now.has_a_free_hand(id)) return {};
  if (now.crew_of(id).empty()) return refuse(capitalised(name) + " has nobody aboard to handle the lines.", "R26");
  return refuse(capitalised(name) + " has every hand in a melee, and none to handle the lines.", "R26");
}

Result<> check_can_grapple(const Situation& now, VesselId id, VesselId target) {
  if (target == id || !among(now.afloat(), target)) return refuse("Point at another ship or boat.", "R7");
  if (among(now.grappled_to(id), target)) return refuse("Those two are grappled already.", "R7");
  const Length away = gap(now[id].hull, now[target].hull);
  const Length range = now.tables().grappling.range;
  if (away <= range) return {};
  return refuse(
      fmt::format("Too far: {} is {} away, and grapples reach {}.", now.name(target), to_words(away), to_words(range)),
      "R7");
}

VesselIds grapple_targets(const Situation& now, VesselId id) {
  if (!check_can_work_lines(now, id)) return {};
  const VesselIds held = now.grappled_to(id);
  const Hull& hull = now[id].hull;
  const Length range = now.tables().grappling.range;
  return those(now.afloat(), [&](VesselId target) {
    const Hull& theirs = now[target].hull;
    return target != id &&
           within({hull.centre, (hull.length + hull.beam) / 2}, {theirs.centre, (theirs.length + theirs.beam) / 2},
                  range) &&
           !among(held, target) && gap(hull, theirs) <= range;
  });
}

VesselId drawn_alongside(const Situation& now, VesselId id, VesselId target) {
  if (is_held(now, id) != is_held(now, target)) return is_held(now, id) ? target : id;
  return is_lighter(now, target, id) ? target : id;
}

Grapple grapple_of(const Situation& now, VesselId id, VesselId target) {
  Grapple grapple{id, target, now.are_friends(now[id].side, now[target].side)};
  const VesselId mover = drawn_alongside(now, id, target);
  const VesselId anchor = mover == id ? target : id;
  if (is_held(now, mover)) {
    if (gap(now[id].hull, now[target].hull) <= deck_reach) grapple.alongside = {anchor, now[anchor].hull};
  } else if (const auto place = place_alongside(now, mover, anchor)) {
    grapple.alongside = {mover, *place};
  }
  return grapple;
}

Ungrapple ungrapple_of(const Situation& now, VesselId id) {
  const VesselIds held = now.grappled_to(id);
  Ungrapple ungrapple{
      id, std::ranges::all_of(held, [&](VesselId other) { return now.are_friends(now[other].side, now[id].side); })};
  WhatIf then{now};
  const auto push_off = [&](VesselId mover, VesselId from) {
    const Length wanted = now.tables().grappling.parting - gap(then[mover].hull, then[from].hull);
    const bool still_held = mover != id && now.grappled_to(mover).size() > 1;
    if (still_held || wanted <= contact_gap) return;
    const Hull& hull = then[mover].hull;
    const Run run = slide(now.waters(), hull, then.hulls_but({mover}), step_away(hull, then[from].hull, wanted));
    if (run.length == 0_in) return;
    ungrapple.parting.push_back({mover, run.end});
    place_vessel(now.fixed, then.live, mover, run.end);
  };
  for (const VesselId other : held) {
    const bool other_first = is_lighter(now, other, id) || held.size() > 1;
    push_off(other_first ? other : id, other_first ? id : other);
    push_off(other_first ? id : other, other_first ? other : id);
  }
  return ungrapple;
}

}  // namespace grapeshot::riverbluff
