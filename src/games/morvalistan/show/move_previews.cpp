#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/resolve/chances.hpp"
#include "games/morvalistan/resolve/labour.hpp"
#include "games/morvalistan/show/forecasts.hpp"
#include "games/morvalistan/steps/steps.hpp"

namespace grapeshot::morvalistan {
namespace {

void note_risks(const Situation& now, const Trip& trip, Preview& preview) {
  const Figure& figure = now[trip.figure];
  const TaskTable& table = now.tables().tasks;
  const auto risk = [&](const char* label, int on) {
    if (on <= 0 || std::ranges::count(preview.chances, label, &Chance::label) > 0) return;
    preview.chances.push_back({label, 1 - chance_of(d6("drop", {}), on + 1), false});
  };
  const bool runs = trip.route.cost > open_move(now, trip.figure);
  if (figure.burden && now[*figure.burden].kind == ItemKind::idol) {
    risk("An idol is dropped", runs ? table.idol_drops_on : 0);
  } else if (laden_move(now, trip.figure)) {
    const bool may_escape = figure.is_captive() && !is_livestock(now.unit(trip.figure).role);
    risk(may_escape ? "A captive escapes" : "A load is dropped", haste_of(table, trip.route.cost));
  }
  const std::string winded = "Those who run do not shoot, and cannot run next turn.";
  if (runs && !among(preview.notes, winded)) preview.notes.push_back(winded);
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview;
  Length farthest;
  int boarding = 0;
  int landing = 0;
  for (const Trip& trip : march.trips) {
    preview.ghosts.push_back({trip.figure, trip.route.points, trip.route.cost});
    farthest = std::max(farthest, trip.route.cost);
    boarding += trip.berth && trip.route.goes_anywhere() ? 1 : 0;
    landing += now[trip.figure].berth && !trip.berth ? 1 : 0;
    note_risks(now, trip, preview);
  }
  preview.summary = fmt::format("{}: {}", counted(std::ssize(march.trips), "figure"), to_words(farthest));
  if (landing > 0)
    preview.notes.push_back(fmt::format("{} off the move to land.", to_words(now.tables().tasks.landing)));
  if (boarding > 0) preview.notes.push_back(fmt::format("{} aboard this turn.", boarding));
  if (std::ranges::count(march.trips, false, &Trip::arrives) > 0)
    preview.notes.emplace_back("They keep going next turn.");
  if (march.goal && march.goal->vessel && !now.allied(march.side, now[*march.goal->vessel].side)) {
    preview.warning = war_warning(now, march.side, now[*march.goal->vessel].side);
  }
  return preview;
}

Preview preview_of(const Situation& now, const Voyage& voyage) {
  Preview preview{.summary = fmt::format("{}: {}", capitalised(now.name(voyage.vessel)), to_words(voyage.length)),
                  .hulls = {{voyage.vessel, voyage.course}}};
  Hull end = now[voyage.vessel].hull;
  end.centre = voyage.course.back().at;
  end.heading = voyage.course.back().heading;
  if (is_at_the_bank(now.terrain(), end)) preview.notes.emplace_back("Those aboard can land from there.");
  if (voyage.goal) preview.notes.emplace_back("She keeps going next turn.");
  return preview;
}

/// The first pair's round, as things would stand.
void forecast_melee(const Situation& now, const Approach& approach, Preview& preview) {
  State charged = now.state;
  for (const Trip& trip : approach.march.trips) charged.figures[trip.figure.index()].at = trip.route.end();
  const Situation then{{now.fixed, charged, now.seats}};
  const auto [id, target] = approach.meetings.front();
  const auto on_him = std::ranges::count(approach.meetings, target, [](const auto& met) { return met[1]; });
  if (is_taken_without_a_fight(now, approach.march.side, target)) {
    const bool sure = is_cornered(then, target, id);
    preview.chances.push_back(
        {now.name(target) + " is captured", sure ? 1 : chance_of(d6("capture", {}), now.tables().tasks.captures_on)});
    return;
  }
  const Duel duel = duel_of(then, {{id, target}, {static_cast<int>(on_him) - 1, 0}});
  for (const auto& [figure, fighter] : {std::pair{id, duel.fighters[0]}, std::pair{target, duel.fighters[1]}}) {
    preview.lines.push_back({fmt::format("{}, {}: D10", now.name(figure), term("weapon", fighter.blade)),
                             labelled(modifiers_of(now.tables(), fighter, true)), fighter.body.side});
  }
  const Odds<Exchange> odds = duel_odds(now.tables(), duel);
  if (duel.fighters[0].captures)
    preview.chances.push_back({now.name(target) + " is captured", odds.share_where(&Exchange::b_captured)});
  add_harm(preview, now.name(target), now[target].health,
           odds.map([&](const Exchange& it) { return after(now[approach.meetings.front()[1]].health, it.b); }), true);
  add_harm(preview, now.name(id), now[id].health,
           odds.map([&](const Exchange& it) { return after(now[approach.meetings.front()[0]].health, it.a); }), false);
}

Preview preview_of(const Situation& now, const Approach& approach) {
  Preview preview = preview_of(now, approach.march);
  const FigureId target = approach.meetings.front()[1];
  preview.summary =
      fmt::format("{}: {} in contact", term("contact_action_label", approach.contact_action), approach.meetings.size());
  if (const auto wronged = wronged_by(now, approach.contact_action, approach.march.side, target)) {
    preview.warning = war_warning(now, approach.march.side, *wronged);
  }
  if (approach.contact_action <= ContactAction::catch_hold) forecast_melee(now, approach, preview);
  if (approach.contact_action == ContactAction::heal) {
    const int needs = needs_to_heal(now.tables().wounds, now[target].health);
    preview.lines.push_back({fmt::format("Healing {}: needs {} on a D10", now.name(target), needs)});
    preview.chances.push_back({now.name(target) + " is the better for it", chance_of(d10("heal", {}), needs)});
  }
  return preview;
}

Preview preview_of(const Situation& now, const Labour& labour) {
  Preview preview{.summary = fmt::format("{}: {}", term("work_label", labour.task.work),
                                         counted(std::ssize(labour.figures), "figure"))};
  const bool has_moved = std::ranges::any_of(labour.figures, [&](FigureId id) { return now[id].turn.moved > 0_in; });
  if (has_moved && labour.task.work != Work::fight_fire)
    preview.notes.emplace_back("It takes a whole turn, so those who have moved begin next turn.");
  return preview;
}

Preview preview_of(const Situation& now, const Lifting& lifting) {
  std::vector<std::string> names;
  names.reserve(lifting.lifts.size());
  for (const Lift& lift : lifting.lifts) names.push_back(now.name(lift.item));
  return {.summary = "Pick up " + listed(names)};
}

template <class Plain>
Preview preview_of(const Situation& /*now*/, const Plain& /*plan*/) {
  return {};
}

}  // namespace

Preview ChooseMove::preview(const Situation& now, const MovePlan& plan) {
  return std::visit([&](const auto& chosen) { return preview_of(now, chosen); }, plan);
}

std::vector<Reach> ChooseMove::reach(const Situation& now, const Order& order) {
  if (order.verb == verb::sail) {
    const auto vessel = order.vessel;
    if (!vessel || vessel->index() >= now.state.vessels.size() || !can_sail(now, *vessel)) return {};
    return {{"A turn's sailing", reach_by_water(now, *vessel)}};
  }
  const auto figures = taking_part(now, order, [&](FigureId id) { return bar_to_moving(now, id); });
  if (!figures) return {};
  const Pace pace = order.verb == verb::move ? pace_chosen(order.choice).value_or(Pace::run) : Pace::run;
  std::vector<Mover> movers;
  for (const FigureId id : *figures) {
    if (!now[id].berth) movers.push_back(mover_of(now, id, order.verb == verb::board ? Pace::walk : pace));
  }
  if (movers.empty()) return {};
  Crowd crowd = crowd_for(now, order.side);
  add_the_hidden(now, order.side, movers, crowd);
  return {{"This turn's move", reach_of(crowd, movers)}};
}

}  // namespace grapeshot::morvalistan
