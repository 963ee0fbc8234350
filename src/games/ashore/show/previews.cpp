#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/things.hpp"
#include "games/ashore/show/forecasts.hpp"
#include "games/ashore/steps/turn.hpp"

namespace grapeshot::ashore {
namespace {

void add_ghosts(const March& march, Preview& preview) {
  for (std::size_t i = 0; i < march.figures.size(); ++i) {
    const Route& route = march.routes[i];
    if (route.goes_anywhere()) preview.ghosts.push_back({march.figures[i], route.points, route.cost});
  }
}

/// A note such as "3 figures can still shoot", unless there are none.
template <class Test>
void note_how_many(Preview& preview, const FigureIds& figures, std::string_view what, const Test& test) {
  const auto count = std::ranges::count_if(figures, test);
  if (count > 0) preview.notes.push_back(fmt::format("{} {}.", counted(count, "figure"), what));
}

void note_consequences(const Situation& now, const Situation& then, const March& march, Preview& preview) {
  const auto went = [&](FigureId id) { return then[id].card.went > 0_in; };
  const auto reloads = [&](FigureId id) {
    return leaves_time_to_reload(then, id, then[id].card.went, then[id].card.hindered);
  };
  const FigureIds& all = march.figures;
  note_how_many(preview, all, "will lose the highest die to rough ground or an obstacle",
                [&](FigureId id) { return then[id].card.hindered; });
  note_how_many(preview, all, "will stay put", [&](FigureId id) { return !went(id); });
  if (!march.charge) {
    const auto shoots = [&](FigureId id) { return bar_to_shooting(then, id) == Bar::none; };
    const FigureIds in_range =
        those(all, [&](FigureId id) { return bar_to_shooting(now, id) == Bar::none && has_a_target(then, id); });
    note_how_many(preview, in_range, "will have a shot", shoots);
    note_how_many(preview, in_range, "will be in range, with no time to shoot", std::not_fn(shoots));
    note_how_many(preview, all, "will reload", [&](FigureId id) { return is_empty(now, id) && reloads(id); });
    note_how_many(preview, all, "will stay unloaded", [&](FigureId id) { return is_empty(now, id) && !reloads(id); });
  }
  const Setup& setup = now.fixed.file;
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    const auto bearer = then.state.progress.things[i].bearer;
    if (const auto picker = picker_of(then, i)) {
      preview.notes.push_back(fmt::format("{} will pick up {}.", now.name(*picker), setup.things[i].name));
    } else if (bearer && among(all, *bearer) && objective_met(setup, i, now.active_side(), then[*bearer].base())) {
      preview.notes.push_back(fmt::format("This carries off {}.", setup.things[i].name));
    }
  }
}

void note_answer(const Situation& now, CrewId crew, bool point_blank, Preview& preview) {
  if (!now[crew].may_answer()) return;
  const auto shots = std::ssize(aim_answer(now, crew, now.active(), point_blank).shots);
  if (shots == 0) return;
  preview.notes.push_back(capitalised(fmt::format(
      "{} can {} with {}.", now.name(crew), point_blank ? "fire first" : "shoot back", counted(shots, "figure"))));
}

void forecast(const Situation& now, const std::vector<Fight>& fights, Preview& preview) {
  forecast_fights(now, fights, preview);
  for (const CrewId crew : now.enemy_crews(now.active_side())) {
    if (now[crew].charged) note_answer(now, crew, true, preview);
  }
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview;
  add_ghosts(march, preview);
  Foreseen future{now};
  future.after(march);
  const Situation& then = future.then();
  if (march.charge) {
    const auto reach = std::ranges::count_if(march.figures, [&](FigureId id) { return is_engaged(then, id); });
    preview.summary = fmt::format("Charge: {} of {} into contact", reach, march.figures.size());
    forecast(then, pending_fights(then), preview);
  } else if (march.goes_anywhere()) {
    preview.summary = fmt::format("Move {} {}", counted(std::ssize(preview.ghosts), "figure"),
                                  to_words(std::ranges::max(march.routes, {}, &Route::length).length));
  } else {
    preview.summary = "Nobody can get any nearer: they would stand fast";
  }
  note_consequences(now, then, march, preview);
  return preview;
}

Preview preview_of(const Situation& now, const Volley& volley) {
  Preview preview{.summary = fmt::format("Shoot at {}", now.name(volley.target))};
  forecast_volley(now, volley, preview);
  note_how_many(preview, volley.shooters(), "will load first, and so cannot move and will end unloaded",
                [&](FigureId id) { return is_empty(now, id); });
  note_answer(now, volley.target, false, preview);
  return preview;
}

Preview preview_of(const Situation& now, const Speech& speech) {
  Preview preview{.summary = "Pirate Fury: the fight, if the speech goes down well"};
  Foreseen future{now};
  future.after(speech.charge);
  const March followers = follow_character(future.then(), speech.target);
  future.after(followers);
  future.with_fury();
  add_ghosts(speech.charge, preview);
  if (blank_ballots(now).empty()) {
    const auto share = [&](Verdict verdict) {
      return static_cast<double>(std::ranges::count(now.tables().fighting.verdicts, verdict)) / die_sides;
    };
    preview.chances = {{"The crew follows with Fury", share(Verdict::fury)},
                       {"The Character goes in alone", share(Verdict::watch), false}};
  } else {
    preview.notes.emplace_back("The other players will judge the speech.");
  }
  forecast(future.then(), pending_fights(future.then()), preview);
  return preview;
}

Preview preview_of(const Situation& now, const Fight& fight) {
  Preview preview{.summary = "Fight a round"};
  forecast(now, {fight}, preview);
  return preview;
}

Preview preview_of(const Situation& now, std::monostate /*end*/) {
  Preview preview{.summary = "End the card"};
  forecast(now, pending_fights(now), preview);
  return preview;
}

}  // namespace

Preview CrewTurn::preview(const Situation& now, const Plan& plan) {
  return std::visit([&](const auto& planned) { return preview_of(now, planned); }, plan);
}

std::vector<SightLine> CrewTurn::explain(const Situation& now, const Order& order) {
  const auto target = enemy_target(now, order.side, order.target);
  if (!target) return {};
  const auto nearest = now.nearest_to(*target, those(now.members(now.active()), [&](FigureId id) {
    return order.figures.empty() || among(order.figures, id);
  }));
  if (!nearest) return {};
  return {now.sight_line(*nearest, *target)};
}

Preview ReturnFire::preview(const Situation& now, const Volley& volley) {
  if (volley.shots.empty()) return {.summary = "Hold fire"};
  Preview preview{.summary = fmt::format("Shoot back at {}", now.name(volley.target))};
  forecast_volley(now, volley, preview);
  return preview;
}

Preview Retreat::preview(const Situation& /*now*/, const March& march) {
  Preview preview{.summary = "Retreat"};
  add_ghosts(march, preview);
  return preview;
}

}  // namespace grapeshot::ashore
