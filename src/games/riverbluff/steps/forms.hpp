#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "scenario/real_table.hpp"

// What more than one real-table sheet asks.
namespace grapeshot::riverbluff {

using Action = Sheet<Play>::Action;

inline void add_done_button(Sheet<Play>& sheet) {
  sheet.add_button({.verb = verb::end, .label = "Done", .clause = "R1", .main = true}, [](Play& /*play*/) {});
}

/// The first offer is the one that the page leads with, and in most phases the players have nothing to tell.
inline Sheet<Play> sheet_with_done_first(const Situation& now, std::string text) {
  Sheet<Play> sheet{now.state.acting, std::move(text)};
  add_done_button(sheet);
  return sheet;
}

/// Without their numbers, since the players cannot tell apart figures that are armed and placed alike.
inline Picks figure_picks(const Situation& now, const FigureIds& figures) {
  Picks picks = picks_of(scene_of(now), figures);
  for (Pick& pick : picks) {
    const Profile& profile = now.profile(FigureId{pick.value});
    if (!profile.leader) pick.label = "A " + generic_name(profile.troops, profile.mounted);
  }
  return picks;
}

inline Picks vessel_picks(const Situation& now, const VesselIds& vessels) {
  Picks picks;
  for (const VesselId id : vessels) {
    picks.push_back(
        {id.stored(), capitalised(now.name(id)), counted(std::ssize(now.aboard(id)), "figure"), now[id].side});
  }
  return picks;
}

/// Those of `figures` who are of this one's crew, and on the same deck or none.
inline FigureIds mates_of(const Situation& now, FigureId id, const FigureIds& figures) {
  return those(figures, [&](FigureId other) {
    return now.profile(other).crew == now.profile(id).crew && now[other].vessel() == now[id].vessel();
  });
}

/// Asks for a crew, and gives those of `figures` who are in it. A crew that has split up counts as several.
inline FigureIds ask_party(Form& form, const Situation& now, const char* name, const char* label,
                           const FigureIds& figures) {
  Picks picks;
  for (const FigureId id : figures) {
    const FigureIds mates = mates_of(now, id, figures);
    if (mates.front() != id) continue;
    const auto deck = now[id].vessel();
    picks.push_back({id.stored(), capitalised(now.fixed.file.crews[now.profile(id).crew.index()].name),
                     figures_in_words(now, mates) + (deck ? " aboard " + now.name(*deck) : ""), now[id].side});
  }
  return mates_of(now, form.one_of<FigureId>(name, label, std::move(picks)), figures);
}

}  // namespace grapeshot::riverbluff
