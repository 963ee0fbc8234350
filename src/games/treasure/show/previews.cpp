// What an order would do, with its exact chances.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/show/risks.hpp"
#include "games/treasure/show/scene.hpp"
#include "games/treasure/show/words.hpp"
#include "games/treasure/steps/effects.hpp"
#include "rules/show.hpp"

namespace grapeshot::treasure {
namespace {

std::string summary_of(const Situation& now, GroupId unit, std::string_view doing) {
  return capitalised(fmt::format("{} {}", troops_words(now[unit].troops), doing));
}

/// `welcome` is false for an attack on the previewer's own unit.
void add_toll(const Situation& now, GroupId target, const Attack& attack, bool welcome, Preview& preview) {
  const Odds<Toll> odds = attack_odds(attack);
  const Unit& unit = now[target];
  const auto shakes = [&](const Toll& toll) { return !unit.is_shaken() && unit.fatigue + toll.fatigue >= shaken_at; };
  add_chance(
      preview, welcome ? "Removing a model" : "Losing a model", odds,
      [](const Toll& toll) { return toll.casualties > 0; }, welcome);
  if (welcome && unit.strength() > 1) {
    add_chance(preview, "Removing them all", odds,
               [&](const Toll& toll) { return toll.casualties == unit.strength(); });
  }
  if (now.is_wading(target)) {
    add_chance(preview, welcome ? "Drowning them" : "Drowning", odds, shakes, welcome);
  } else {
    add_chance(preview, welcome ? "Shaking them" : "Being shaken", odds, shakes, welcome);
  }
}

void add_volley(const Situation& now, GroupId unit, const Volley& volley, bool welcome, Preview& preview) {
  const Shot& shot = volley.shot;
  const Attack& attack = volley.attack;
  const FigureId mark = now.foremost(volley.target, now.centre_of(unit));
  preview.sights.push_back({now[now.foremost(unit, now[mark].at)].at, now[mark].at, shot.range});
  const std::string range =
      now.measure().range(shot.range, is_just_under_a_step(now.tables(), shot.range) ? "at just under" : "at");
  PreviewLine to_hit{.text = fmt::format("{}{} {}: needs {}", welcome ? "" : "They may fire first. ",
                                         counted(attack.dice, "die", "dice"), range, attack.needs),
                     .side = now[unit].side};
  if (const int penalty = range_penalty(now.tables(), shot.range); penalty > 0) {
    to_hit.modifiers.push_back({"Range", penalty});
  }
  preview.lines.push_back(std::move(to_hit));
  const std::string_view where = shelter_from(now, volley);
  PreviewLine save{.text = fmt::format("Each hit is saved on {}{}", attack.saves_on, wording().term("where", where)),
                   .side = now[volley.target].side};
  if (weapon_of(now.tables(), shot) == Weapon::bow) save.modifiers.push_back({"Arrows", -now.tables().arrow_save});
  preview.lines.push_back(std::move(save));
  add_toll(now, volley.target, attack, welcome, preview);
}

void add_blows(const Situation& now, const Deed& deed, Preview& preview) {
  const Attack attack = blows_at(now, deed.unit, deed.target);
  preview.lines.push_back(
      {fmt::format("Fight, {}: needs {}", counted(attack.dice, "die", "dice"), attack.needs), {}, now[deed.unit].side});
  preview.lines.push_back({fmt::format("Each hit is saved on {}", attack.saves_on), {}, now[deed.target].side});
  add_toll(now, deed.target, attack, true, preview);
}

/// A ghost with no cost is one that something may yet change.
void add_ghosts(const Situation& now, const Deed& deed, bool certain, Preview& preview) {
  for (std::size_t i = 0; i < deed.march.routes.size(); ++i) {
    const Route& route = deed.march.routes[i];
    if (route.goes_anywhere())
      preview.ghosts.push_back({now[deed.unit].models[i], route.points, certain ? route.cost : 0_in});
  }
}

void note_scoring(const Situation& now, GroupId unit, Preview& preview) {
  if (now.load_of(unit)) {
    preview.notes.push_back(
        fmt::format("This brings the treasure off: {}.", counted(now.worth_carried(unit), "point")));
  }
}

Preview preview_move(const Situation& now, const Deed& deed) {
  const GroupId unit = deed.unit;
  if (!deed.march.goes_anywhere())
    return {.summary = summary_of(now, unit, "can get no nearer, and would waste the action")};
  const Points ends = deed.march.ends();
  const bool boards = deed.action == Action::board;
  const bool wet = !boards && now.is_wet(ends);
  std::string doing = fmt::format("{} {}", wet ? "wade" : "move", to_words(deed.march.length()));
  if (boards || now.is_aboard(unit)) doing = boards ? "get into the longboat" : "leave the longboat";
  Preview preview{.summary = summary_of(now, unit, doing)};
  add_ghosts(now, deed, true, preview);
  if (boards) return preview;

  if (deed.march.is_hindered())
    preview.notes.push_back(fmt::format("Difficult ground: {} less.", to_words(now.distances().difficult)));
  if (wet && now.profile(unit).weapon == Weapon::musket)
    preview.notes.emplace_back("Muskets cannot fire in the water.");
  if (touches_edge(now, ends)) note_scoring(now, unit, preview);
  for (const Marker& marker : now.state.markers) {
    if (marker.lies_free() && !now.load_of(unit) && any_touches(ends, marker)) {
      preview.notes.emplace_back(marker.pile ? "They get to the pile." : "They get to the marker, and can dig.");
    }
  }
  if (now.is_engaged(unit)) {
    preview.notes.emplace_back("Moving away from a fight costs 1 fatigue.");
    preview.warning = risk_of_strain(now, unit, wet);
  } else {
    preview.warning = risk_of_wading(now, unit, ends);
  }
  return preview;
}

Preview preview_voyage(const Situation& now, const Deed& deed) {
  Preview preview{.summary = summary_of(now, deed.unit, "row " + to_words(deed.voyage.length)),
                  .hulls = {{the_longboat, deed.voyage.course}}};
  if (touches_edge(now, longboat_at(now.tables(), deed.voyage.course.back()))) {
    for (const GroupId aboard : now.crew()) note_scoring(now, aboard, preview);
  }
  return preview;
}

Preview preview_charge(const Situation& now, const Deed& deed) {
  Preview preview{.summary = summary_of(now, deed.unit, "charge " + now.name(deed.target))};
  const auto answer = volley_at(now, deed.target, deed.unit);
  add_ghosts(now, deed, !answer, preview);
  add_blows(now, deed, preview);
  if (answer) {
    preview.threats = answer->firers;
    add_volley(now, deed.target, *answer, false, preview);
    preview.notes.emplace_back("The fight’s chances are for a charge that comes home whole.");
  }
  if (answer && now.is_wading(deed.unit)) {
    preview.warning = "If the enemy’s fire shakes them in the water, they will drown.";
  } else {
    preview.warning = risk_of_wading(now, deed.unit, deed.march.ends());
  }
  return preview;
}

Preview preview_volley(const Situation& now, GroupId unit, const Volley& volley) {
  Preview preview{.summary = summary_of(
                      now, unit, (volley.shot.swivel ? "fire the swivel at " : "shoot at ") + now.name(volley.target))};
  add_volley(now, unit, volley, true, preview);
  if (volley.reloads > 0)
    preview.notes.push_back(fmt::format("This gives {}.", counted(volley.reloads, "reload marker")));
  return preview;
}

Preview preview_dig(const Situation& now, GroupId unit) {
  Preview preview{.summary = summary_of(now, unit, "dig")};
  const Odds<Find> odds = dig_odds(now.options());
  for (const Find find : {Find::large, Find::small, Find::locals}) {
    add_chance(
        preview, capitalised(pile_words(find)), odds, [find](Find found) { return found == find; },
        find != Find::locals);
  }
  return preview;
}

Preview preview_rally(const Situation& now, GroupId unit) {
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

}  // namespace

Preview ComeBack::preview(const Situation& now, const Points& places) const {
  if (places.empty()) return {.summary = "There is no room on that edge, so they would wait another round"};
  Preview preview{.summary = summary_of(now, unit, "come back here")};
  for (std::size_t i = 0; i < now.state.figures.size() && preview.ghosts.size() < places.size(); ++i) {
    if (now.state.figures[i].unit == unit) preview.ghosts.push_back({FigureId{i}, {places[preview.ghosts.size()]}});
  }
  if (now.is_wet(places)) preview.notes.emplace_back("They will be in the water, and drown if they are shaken.");
  return preview;
}

Preview ChooseCard::preview(const Situation& now, const ShownCard& chosen) {
  return {.summary = "Play the " + long_name(chosen.card), .notes = notes_on(now, chosen.side, chosen.card)};
}

Preview ChooseAction::preview(const Situation& now, const Plan& plan) {
  if (!plan) return {.summary = "Go on to the next card"};
  const Deed& deed = *plan;
  switch (deed.action) {
    case Action::move:
    case Action::board:
      return preview_move(now, deed);
    case Action::row:
      return preview_voyage(now, deed);
    case Action::charge:
      return preview_charge(now, deed);
    case Action::shoot:
    case Action::shoot_half:
    case Action::fire_swivel:
      return preview_volley(now, deed.unit, deed.volley);
    case Action::fight: {
      Preview preview{.summary = summary_of(now, deed.unit, "fight " + now.name(deed.target))};
      add_blows(now, deed, preview);
      return preview;
    }
    case Action::dig:
      return preview_dig(now, deed.unit);
    case Action::rally:
      return preview_rally(now, deed.unit);
    default:
      return {.summary = wording().term("offer_hint", name_of(deed.action))};
  }
}

std::vector<SightLine> ChooseAction::explain(const Situation& now, const Order& order) {
  if (!order.target || order.figures.empty() || !now.check_exist({order.figures.front(), *order.target})) return {};
  if (!now[*order.target].stands() || !now[order.figures.front()].stands()) return {};
  const GroupId unit = now[order.figures.front()].unit;
  const GroupId target = now[*order.target].unit;
  const Base to = now[now.foremost(target, now.centre_of(unit))].base();
  const Base from = now[now.foremost(unit, to.centre)].base();
  return {{from.centre, to.centre, now.range_between(unit, target), now.terrain().sees(from, to)}};
}

Preview DefensiveFire::preview(const Situation& now, const std::optional<Volley>& volley) const {
  if (!volley) return {.summary = summary_of(now, unit, "hold their fire")};
  Preview preview = preview_volley(now, unit, *volley);
  preview.notes.emplace_back("Firing at a charge costs 1 fatigue.");
  preview.warning = risk_of_strain(now, unit, now.is_wading(unit));
  return preview;
}

}  // namespace grapeshot::treasure
