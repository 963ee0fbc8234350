#include <fmt/core.h>

#include "games/riverbluff/events.hpp"
#include "games/riverbluff/steps/forms.hpp"
#include "kit/what_if.hpp"
#include "rules/show.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

bool may_sail(const Situation& now) { return !able_to_sail(now).empty(); }

Prompt sailing_prompt(const Situation& now) {
  Prompt prompt{.text = "Pick a vessel, and point to where it should go."};
  for (const VesselId id : able_to_sail(now)) {
    const auto offer = [&](Helm helm, const char* label, const char* hint) {
      prompt.offers.push_back({verb::sail, choice_for(helm), label, hint, "R5", Aim::ground});
      prompt.offers.back().vessel = id;
    };
    if (now.is_boat(id)) {
      offer(Helm::ahead, "Row", "Point at the shore to beach. Those who row cannot shoot.");
    } else if (can_go_ahead(now, id)) {
      offer(Helm::ahead, "Sail", "Steer for a point. What is left of the move can be used in another order.");
    }
    if (can_turn(now, id)) offer(Helm::turn, "Turn", "Swing the bow toward a point, to bring the guns to bear.");
    if (can_back_off(now, id)) offer(Helm::astern, "Back off", "Go astern, instead of moving.");
  }
  return prompt;
}

Result<Plan> plan_sail(const Situation& now, const Order& order) {
  const auto vessel = own_vessel(now, order);
  if (!vessel) return refuse(vessel.error());
  const VesselId id = *vessel;
  if (const auto able = check_can_sail(now, id); !able) return refuse(able.error());
  const auto helm = order.choice.empty() ? Helm::ahead : enum_named<Helm>(order.choice);
  if (!helm) return refuse(unknown_name("choice", order.choice, enum_names<Helm>));
  if (helm == Helm::turn && !can_turn(now, id))
    return refuse(capitalised(now.name(id)) + " has no turn to make.", "R4");
  if (helm == Helm::astern && !can_back_off(now, id)) {
    return refuse("Only a ship that has been stopped short may back off, with room astern, and instead of moving.",
                  "R5");
  }
  return now.place_on_table(order.to).map([&](Point to) -> Plan { return CoursePlotter{now, id}.plot(*helm, to); });
}

void note_bearings(const Situation& now, const Course& course, Preview& preview) {
  WhatIf then{now};
  place_vessel(now.fixed, then.live, course.vessel, course.passage.end());
  const auto note = [&](VesselId from, VesselId at) {
    const auto guns = std::ssize(guns_at(then, from, at, Elevation::low).shots);
    if (guns == 0) return;
    preview.notes.push_back(
        fmt::format("{} of {} would bear on {}.", counted(guns, "gun"), now.name(from), now.name(at)));
  };
  const VesselIds enemies = gun_targets(now, now.state.acting);
  for (const VesselId enemy : enemies) note(course.vessel, enemy);
  for (const SideId side : now.state.initiative) {
    if (now.are_friends(side, now.state.acting) || has_figures_on(now, side, course.vessel)) continue;
    for (const VesselId enemy : now.fleet(side)) note(enemy, course.vessel);
  }
}

Manoeuvre manoeuvre_of(const Situation& now, const Course& course) {
  if (course.passage.length == 0_in) return course.swings() ? Manoeuvre::turns : Manoeuvre::lies_still;
  if (now.is_boat(course.vessel)) return Manoeuvre::rows;
  return course.helm == Helm::astern ? Manoeuvre::backs_off : Manoeuvre::sails;
}

std::string summary_of(const Situation& now, const Course& course) {
  const Passage& passage = course.passage;
  const Manoeuvre manoeuvre = manoeuvre_of(now, course);
  if (manoeuvre == Manoeuvre::lies_still) {
    return course.headway.finished ? "It can get no nearer, and its move would be spent" : "It is there already";
  }
  if (manoeuvre == Manoeuvre::turns) {
    const int swing = turn_between(passage.course.front().heading, passage.end().heading);
    return fmt::format("Turn {}° to {}", std::abs(swing), swing < 0 ? "port" : "starboard");
  }
  const int turns = course.headway.turns - now[course.vessel].headway.turns;
  return fmt::format("{} {}{}", course.helm == Helm::astern ? "Astern" : "Ahead", to_words(passage.length),
                     turns > 0 ? ", with " + counted(turns, "turn") : "");
}

/// R7, R29: what goes with a vessel.
void note_cargo(const Situation& now, VesselId id, Preview& preview) {
  VesselIds convoy = tow_of(now, id);
  for (const VesselId boat : convoy) preview.notes.push_back(capitalised(now.name(boat)) + " goes with it, in tow.");
  convoy.push_back(id);
  for (std::size_t thing = 0; thing < now.state.progress.things.size(); ++thing) {
    const auto bearer = now.state.progress.things[thing].bearer;
    if (!bearer || !among(convoy, now[*bearer].vessel())) continue;
    preview.notes.push_back(fmt::format("{} is {}, and scores on reaching {}.",
                                        capitalised(now.fixed.file.things[thing].name), place_in_words(now, *bearer),
                                        destination_of_load(now, *bearer)));
  }
}

/// R5: a boat takes as few rowers as the distance needs, and first those with nothing to shoot.
void man_the_oars(Play& play, VesselId id) {
  FigureIds hands = play.free_hands(id);
  std::ranges::stable_sort(hands, {}, [&](FigureId hand) { return longest_weapon(play, hand).has_value(); });
  Length rowed;
  for (const FigureId hand : hands) {
    play.edit(hand).turn.rowed = rowed < play[id].headway.gone;
    rowed += play.tables().sailing.per_rower;
  }
}

std::string speeds_in_words(const Situation& now) {
  std::string text;
  for (const VesselId id : able_to_sail(now)) {
    text += fmt::format("{} moves up to {}", capitalised(now.name(id)), to_words(speed_of(now, id)));
    text += now.is_boat(id) ? ". " : fmt::format(", with {}. ", counted(now.row(id).turns, "turn"));
  }
  return text.empty() ? "Every boat has been rowed." : text + "Nobody in a melee steers or rows.";
}

Action ask_rowing(Form& form, const Situation& now, const VesselIds& boats) {
  const auto id = form.one_of<VesselId>("vessel", "Which boat?", vessel_picks(now, boats));
  const Length speed = speed_of(now, id);
  std::vector<RangeLimit> limits{{speed}};
  const Length per_rower = now.tables().sailing.per_rower;
  for (Length rowed = per_rower; rowed < speed; rowed += per_rower) limits.push_back({rowed});
  return [id, gone = form.range(limits, "length", "How far? Those who row do not shoot")](Play& play) {
    play.edit(id).headway = {.gone = gone, .finished = true};
    man_the_oars(play, id);
    instruct(play.journal, "R5", play.state.acting,
             fmt::format("{} is rowed up to {}.", play.name(id), to_words(gone)));
    play.then(Orders{});
  };
}

Sheet<Play> sailing_sheet(const Situation& now) {
  auto sheet = sheet_with_done_first(now, speeds_in_words(now));
  const VesselIds boats = those(able_to_sail(now), [&](VesselId id) { return now.is_boat(id); });
  if (boats.empty()) return sheet;
  sheet.add_form({.verb = verb::sail, .label = "Row a boat", .clause = "R5"},
                 [=](Form& form) { return ask_rowing(form, now, boats); });
  return sheet;
}

}  // namespace

const PhaseOrders sailing_phase{"End sailing", may_sail, sailing_prompt, plan_sail, sailing_sheet};

VesselIds able_to_sail(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) { return check_can_sail(now, id).has_value(); });
}

Reach sailing_reach(const Situation& now, VesselId id) {
  const CoursePlotter plotter{now, id};
  const Hull& hull = now[id].hull;
  const Length left = speed_of(now, id) - now[id].headway.gone;
  const int turns = now.row(id).turns - now[id].headway.turns;
  const int widest =
      now.is_boat(id) ? full_turn / 2 : std::min(turns * now.tables().sailing.sharpest_turn, full_turn / 2);
  const Length out = now.is_boat(id) ? left : left * 4;
  Points fan;
  if (widest < full_turn / 2) fan.push_back(hull.centre);
  for (int aside = -widest; aside <= widest; aside += 3 * curve_step) {
    fan.push_back(
        plotter.plot(Helm::ahead, hull.centre + turned({out, 0_in}, hull.heading + aside)).passage.end().centre);
  }
  return {now.is_boat(id) ? "Can row" : "Can sail", {fan}};
}

Preview preview_of(const Situation& now, const Course& course) {
  const VesselId id = course.vessel;
  const Passage& passage = course.passage;
  Preview preview{.summary = summary_of(now, course)};
  preview.hulls.push_back({id, poses_of(passage.course), passage.collision});
  for (const VesselId boat : tow_of(now, id))
    preview.hulls.push_back({boat, poses_of(towed_course(now[boat].hull, passage))});
  if (passage.collision) {
    preview.notes.emplace_back("It touches, and stops there.");
  } else if (course.fouls && course.helm != Helm::astern) {
    preview.notes.emplace_back("It has no room to turn so far.");
  }
  if (!course.headway.finished) {
    const std::string left = to_words(speed_of(now, id) - course.headway.gone);
    preview.notes.push_back(left == to_words(Length{}) ? "This is all of its move."
                                                       : fmt::format("{} of its move would be left.", left));
  }
  note_cargo(now, id, preview);
  note_bearings(now, course, preview);
  return preview;
}

void carry_out(Play& play, const Course& course) {
  const VesselId id = course.vessel;
  const Passage& passage = course.passage;
  Sailed sailed{.side = play[id].side,
                .vessel = play.name(id),
                .manoeuvre = manoeuvre_of(play, course),
                .length = passage.length,
                .turns = course.headway.turns - play[id].headway.turns,
                .collides = passage.collision.has_value(),
                .end = pose_of(passage.end())};
  Vessel& vessel = play.edit(id);
  vessel.headway = course.headway;
  vessel.fouled = course.fouls || (vessel.fouled && passage.length == 0_in);
  if (play.is_boat(id)) man_the_oars(play, id);
  for (const VesselId boat : tow_of(play, id)) {
    sailed.courses.push_back(move_along(play, boat, towed_course(play[boat].hull, passage)));
  }
  sailed.courses.push_back(move_along(play, id, passage.course));
  play.journal.add(sailed);
  settle(play, sailed.courses);
}

}  // namespace grapeshot::riverbluff
