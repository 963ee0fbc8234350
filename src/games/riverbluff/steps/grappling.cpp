#include <fmt/core.h>

#include "games/riverbluff/events.hpp"
#include "games/riverbluff/steps/forms.hpp"

namespace grapeshot::riverbluff {
namespace {

void preview_roll(Preview& preview, bool friendly, int needs, const char* outcome) {
  if (friendly) {
    preview.notes.emplace_back("Friends need no roll.");
    return;
  }
  preview.lines.push_back({fmt::format("One die: needs {}", needs)});
  const auto die = Odds<int>::of([](Dice& dice) { return dice.roll_one({}); });
  preview.chances.push_back({outcome, die.share_where([needs](int face) { return face >= needs; })});
}

HullGhost ghost_of(const Situation& now, const Shift& by) {
  return {by.vessel, poses_of({now[by.vessel].hull, by.to})};
}

SailCue shift(Play& play, const Shift& by) { return move_along(play, by.vessel, {play[by.vessel].hull, by.to}); }

LinesTried try_lines(Play& play, VesselId id, bool friendly, const char* purpose, int needs) {
  play.edit(id).tried_lines = true;
  LinesTried tried{.side = play[id].side, .vessel = play.name(id), .needs = needs};
  if (friendly) return tried;
  tried.faces = play.dice.roll(Throw{purpose, tried.side}.needing(needs));
  tried.result = tried.faces.front() >= needs ? LinesResult::succeeds : LinesResult::fails;
  return tried;
}

// R8: cutting loose.

bool may_ungrapple(const Situation& now) { return !able_to_ungrapple(now).empty(); }

Prompt ungrappling_prompt(const Situation& now) {
  Prompt prompt{.text = "Try to cut a vessel loose, or hold on."};
  for (const VesselId id : able_to_ungrapple(now)) {
    prompt.offers.push_back({.verb = verb::ungrapple,
                             .label = "Cut " + now.name(id) + " loose",
                             .hint = fmt::format("{}+ clears all its lines. Friends part without a roll.",
                                                 now.tables().grappling.ungrapple_needs),
                             .clause = "R8",
                             .vessel = id});
  }
  return prompt;
}

Result<Plan> plan_ungrapple(const Situation& now, const Order& order) {
  return own_vessel(now, order).and_then([&](VesselId id) -> Result<Plan> {
    if (now.grappled_to(id).empty()) return refuse(capitalised(now.name(id)) + " is not grappled.", "R8");
    return check_can_work_lines(now, id).map([&]() -> Plan { return ungrapple_of(now, id); });
  });
}

Action ask_ungrapple(Form& form, const Situation& now) {
  const auto id = form.one_of<VesselId>("vessel", "Which vessel?", vessel_picks(now, able_to_ungrapple(now)));
  const Ungrapple ungrapple{id, ungrapple_of(now, id).friendly};
  form.describe([&] { return preview_of(now, ungrapple); });
  return [ungrapple](Play& play) {
    Orders::answer(play, ungrapple);
    if (!play.grappled_to(ungrapple.vessel).empty()) return;
    instruct(play.journal, "R8", play.state.acting,
             "Part the vessels by " + to_words(play.tables().grappling.parting) + ".");
  };
}

Sheet<Play> ungrappling_sheet(const Situation& now) {
  auto sheet =
      sheet_with_done_first(now, "Each grappled vessel may try to cut loose, if it has a hand who is in no melee.");
  sheet.add_form({.verb = verb::ungrapple, .label = "Cut loose", .clause = "R8"},
                 [now](Form& form) { return ask_ungrapple(form, now); });
  return sheet;
}

// R7: throwing grapples.

/// Those with a try left and a vessel that they do not yet hold, however far off it is.
VesselIds able_to_throw_lines(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) {
    return check_can_work_lines(now, id) && now.afloat().size() > now.grappled_to(id).size() + 1;
  });
}

/// R27: a side is not asked if all that it could do is to lash its own boats together.
bool may_grapple(const Situation& now) {
  const auto is_own_boat = [&](VesselId id) {
    return now.is_boat(id) && now.are_friends(now[id].side, now.state.acting);
  };
  const auto has_cause = [&](VesselId id) {
    return !is_own_boat(id) || !std::ranges::all_of(grapple_targets(now, id), is_own_boat);
  };
  return now.measure().allows([&] { return std::ranges::any_of(able_to_grapple(now), has_cause); }) &&
         !able_to_throw_lines(now).empty();
}

Prompt grappling_prompt(const Situation& now) {
  Prompt prompt{.text = "Pick a vessel to throw grapples at, or keep your distance."};
  for (const VesselId id : able_to_grapple(now)) {
    prompt.offers.push_back({.verb = verb::grapple,
                             .label = "Grapple",
                             .hint = fmt::format("{}+ draws the two together.", now.tables().grappling.needs),
                             .clause = "R7",
                             .aim = Aim::vessel,
                             .vessel = id,
                             .target_vessels = grapple_targets(now, id)});
  }
  return prompt;
}

Result<Plan> plan_grapple(const Situation& now, const Order& order) {
  const auto id = own_vessel(now, order);
  if (!id) return refuse(id.error());
  const auto target = target_vessel(now, order);
  if (!target) return refuse(target.error());
  return check_can_work_lines(now, *id)
      .and_then([&] { return check_can_grapple(now, *id, *target); })
      .map([&]() -> Plan { return grapple_of(now, *id, *target); });
}

Action ask_grapple(Form& form, const Situation& now) {
  const auto id = form.one_of<VesselId>("vessel", "Which vessel?", vessel_picks(now, able_to_throw_lines(now)));
  const VesselIds free =
      those(now.afloat(), [&](VesselId other) { return other != id && !among(now.grappled_to(id), other); });
  const auto target = form.one_of<VesselId>("target", "Grapples which?", vessel_picks(now, free));
  const Grapple grapple{id, target, now.are_friends(now[id].side, now[target].side), Shift{id, now[id].hull}};
  form.describe([&] { return preview_of(now, grapple); });
  return [grapple, mover = drawn_alongside(now, id, target)](Play& play) {
    Orders::answer(play, grapple);
    if (!among(play.grappled_to(grapple.vessel), grapple.target)) return;
    instruct(play.journal, "R7", play.state.acting, fmt::format("Lay {} alongside the other.", play.name(mover)));
  };
}

Sheet<Play> grappling_sheet(const Situation& now) {
  const std::string range = to_words(now.tables().grappling.range);
  auto sheet = sheet_with_done_first(
      now, fmt::format("Each vessel may try to grapple one within {}, if it has a hand who is in no melee.", range));
  sheet.add_form({.verb = verb::grapple, .label = "Grapple", .clause = "R7"},
                 [now](Form& form) { return ask_grapple(form, now); });
  return sheet;
}

}  // namespace

const PhaseOrders ungrappling_phase{"Hold on", may_ungrapple, ungrappling_prompt, plan_ungrapple, ungrappling_sheet};
const PhaseOrders grappling_phase{"End grappling", may_grapple, grappling_prompt, plan_grapple, grappling_sheet};

VesselIds able_to_ungrapple(const Situation& now) {
  return those(now.fleet(now.state.acting),
               [&](VesselId id) { return !now.grappled_to(id).empty() && check_can_work_lines(now, id); });
}

VesselIds able_to_grapple(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) { return !grapple_targets(now, id).empty(); });
}

Preview preview_of(const Situation& now, const Ungrapple& ungrapple) {
  Preview preview{.summary = "Cut " + now.name(ungrapple.vessel) + " loose"};
  preview_roll(preview, ungrapple.friendly, now.tables().grappling.ungrapple_needs, "The lines are cleared");
  for (const Shift& by : ungrapple.parting) preview.hulls.push_back(ghost_of(now, by));
  return preview;
}

Preview preview_of(const Situation& now, const Grapple& grapple) {
  Preview preview{.summary = "Grapple " + now.name(grapple.target)};
  if (!grapple.alongside) {
    preview.notes.emplace_back("There is no room to lie alongside, so the try will fail.");
    return preview;
  }
  preview_roll(preview, grapple.friendly, now.tables().grappling.needs, "The grapples hold");
  preview.hulls.push_back(ghost_of(now, *grapple.alongside));
  preview.notes.push_back(fmt::format("{} of yours to {} aboard {}.", now.crew_of(grapple.vessel).size(),
                                      now.aboard(grapple.target).size(), now.name(grapple.target)));
  return preview;
}

void carry_out(Play& play, const Ungrapple& ungrapple) {
  const int needs = play.tables().grappling.ungrapple_needs;
  Ungrappled event{try_lines(play, ungrapple.vessel, ungrapple.friendly, "ungrapple", needs)};
  if (event.works()) {
    for (const Shift& by : ungrapple.parting) event.courses.push_back(shift(play, by));
    clear_lines(play, ungrapple.vessel);
  }
  play.journal.add(event);
  settle(play, event.courses);
}

void carry_out(Play& play, const Grapple& grapple) {
  const bool needs_no_roll = grapple.friendly || !grapple.alongside;
  Grappled event{try_lines(play, grapple.vessel, needs_no_roll, "grapple", play.tables().grappling.needs),
                 play.name(grapple.target),
                 play.measure().fact([&] { return gap(play[grapple.vessel].hull, play[grapple.target].hull); },
                                     play.tables().grappling.range)};
  if (!grapple.alongside) event.result = LinesResult::no_room;
  if (event.works()) {
    event.courses.push_back(shift(play, *grapple.alongside));
    play.live.grapples.push_back({grapple.vessel, grapple.target});
  }
  play.journal.add(event);
  settle(play, event.courses);
}

}  // namespace grapeshot::riverbluff
