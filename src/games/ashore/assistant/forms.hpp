#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/ashore/show/scene.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "rules/real_table.hpp"

// What more than one sheet asks.
namespace grapeshot::ashore {

using Action = Sheet<Play>::Action;

inline Picks figure_picks(const Situation& now, const FigureIds& figures) { return picks_of(scene_of(now), figures); }

inline Picks crew_picks(const Situation& now, const std::vector<CrewId>& crews) {
  Picks picks;
  for (const CrewId crew : crews) {
    picks.push_back(
        {crew.stored(), capitalised(now.name(crew)), counted(std::ssize(now.members(crew)), "figure"), now[crew].side});
  }
  return picks;
}

inline FigureIds ask_figures(Form& form, const Situation& now, std::string name, std::string label,
                             const FigureIds& figures, HowMany how_many, const FigureIds& preset = {}) {
  return form.some_of<FigureId>(std::move(name), std::move(label), figure_picks(now, figures), how_many, preset);
}

/// T8: the dogs in the order in which they take results.
inline FigureIds ask_casualties(Form& form, const Situation& now, const std::string& name, const FigureIds& dogs,
                                Blows blows) {
  if (dogs.empty()) return {};
  const std::string& side = now.fixed.file.sides[now[dogs.front()].side.index()].name;
  const FigureIds killed =
      ask_figures(form, now, name + "killed", fmt::format("Killed ({}): the {} nearest", side, blows.killed), dogs,
                  exactly(blows.killed));
  FigureIds order =
      ask_figures(form, now, name + "driven", fmt::format("Driven back ({}): the next {}", side, blows.fled),
                  those(dogs, [&](FigureId id) { return !among(killed, id); }), exactly(blows.fled));
  order.insert(order.begin(), killed.begin(), killed.end());
  return with_first(order, dogs);
}

/// volleys.cpp. A10, A11
Volley ask_volley(Form& form, const Situation& now, const FigureIds& able, const std::vector<CrewId>& targets,
                  bool point_blank);
/// fights.cpp. A15, A19
Action ask_fight(Form& form, const Situation& now);
/// fights.cpp. A31: those of a crew who have yet to fight on this card.
FigureIds fresh_for_fighting(const Situation& now, CrewId crew);

}  // namespace grapeshot::ashore
