#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"
#include "kit/what_if.hpp"
#include "rules/show.hpp"

namespace grapeshot::treasure {
namespace {

// I12: rallying.

Preview preview_rally(const Situation& now, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  const int fatigue = now[unit].fatigue;
  Preview preview{.summary = summary_of(now, unit, "rally"),
                  .lines = {{fmt::format("{}: each {} or more removes 1 fatigue", counted(fatigue, "die", "dice"),
                                         now.profile(unit).resolve)}}};
  const Odds<int> odds = rally_odds(now.profile(unit), fatigue);
  if (now[unit].is_shaken()) {
    add_chance(preview, "No longer shaken", odds, [&](int removed) { return fatigue - removed < shaken_at; });
  }
  add_chance(preview, "No fatigue left", odds, [&](int removed) { return removed == fatigue; });
  return preview;
}

void rally(Play& play, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  Unit& rallying = play.edit(unit);
  const Test test = resolve_rally(play.profile(unit), rallying.fatigue, play.roller(rallying.side), play.dice);
  rallying.fatigue -= test.passed;
  play.journal.add(Steadied{"I12", rallying.side, unit, true, play.profile(unit).resolve, test.faces, test.passed,
                            rallying.fatigue});
}

// I6: pushing.

bool offer_push(const Situation& now, const PlannedAction& planned, Offer& offer) {
  if (now[planned.unit].fatigue > 0) offer.warning = risk_of_strain(now, planned.unit, now.is_wading(planned.unit));
  return true;
}

void push(Play& play, const PlannedAction& planned) {
  Activation& activation = play.activating();
  ++activation.actions;
  activation.may_push = false;
  activation.pushed = true;
  play.journal.add(Pushed{activation.side, planned.unit});
}

/// I12
void fall_back(Play& play, GroupId unit, Point cause) {
  const auto move_models = [&] {
    const March march = falling_back(play, unit, cause);
    make_march(play, unit, march, march.goes_anywhere() ? Going::falls_back : Going::cornered);
  };
  play.measure().move(move_models, [&] { play.then(AskWhere{unit}); });
}

}  // namespace

const ActionRules rally_rules{.preview = preview_rally, .carry_out = rally};
const ActionRules push_rules{.complete_offer = offer_push, .carry_out = push};

void strain(Play& play, GroupId unit, Strain why, Point cause) {
  if (!play[unit].on_table()) return;
  const int before = play.edit(unit).fatigue++;
  play.journal.add(
      Strained{why == Strain::pushing ? Clause{"I6"} : Clause{"I10"}, play[unit].side, unit, why, before + 1});
  check_shaken(play, unit, before, cause);
}

void check_shaken(Play& play, GroupId unit, int before, std::optional<Point> cause) {
  if (before >= shaken_at || !play[unit].is_shaken()) return;
  play.journal.add(Shaken{play[unit].side, unit});
  if (play.state.activation && play.activation().unit == unit) {
    play.activating().actions = 0;
    play.activating().may_push = false;
  }
  if (play.is_wading(unit)) {
    drown(play, unit);
  } else if (cause && !play.is_aboard(unit)) {
    fall_back(play, unit, *cause);
  }
}

void drown(Play& play, GroupId unit) {
  const FigureIds models = play[unit].models;
  play.journal.add(Drowned{play[unit].side, unit, models});
  remove_models(play, unit, models, "drowning");
}

std::string risk_of_strain(const Situation& now, GroupId unit, bool wet) {
  const int fatigue = now[unit].fatigue + 1;
  if (fatigue >= shaken_at) {
    return wet ? "This fatigue will shake them in the water: they will drown."
               : "This fatigue will shake them: they fall back, and drown if that takes them into the water.";
  }
  return wet ? fmt::format("They will have {} fatigue in the water, and drown at {}.", fatigue, shaken_at) : "";
}

std::string risk_of_wading(const Situation& now, GroupId unit, const Points& places) {
  if (!now.is_wet(places)) return "";
  if (now[unit].fatigue > 0) {
    return fmt::format("They will be in the water with {} fatigue, and drown at {}.", now[unit].fatigue, shaken_at);
  }
  WhatIf then{now};
  for (std::size_t i = 0; i < places.size(); ++i) {
    then.edit(now[unit].models[i]) = {now[unit].side, unit, places[i], true};
  }
  const auto threatens = [&](GroupId enemy) {
    return volley_at(then, enemy, unit) || then.range_between(enemy, unit) <= now.distances().move;
  };
  if (std::ranges::none_of(now.enemies_of(unit), threatens)) return "";
  return "They will be in the water within an enemy’s reach, and drown if they are shaken.";
}

}  // namespace grapeshot::treasure
