#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/ashore/names.hpp"
#include "games/ashore/show/scene.hpp"
#include "games/ashore/steps/play.hpp"

// Parts of the forms that players fill in at a real table.
namespace grapeshot::ashore {

inline void do_nothing(Play& /*play*/) {}

/// Dogs go without their numbers, so that nobody is asked to choose among those who are just alike.
inline Picks figure_picks(const Situation& now, const FigureIds& figures) {
  Picks picks = picks_of(scene_of(now), figures);
  for (Pick& pick : picks) {
    const FigureId id{pick.value};
    if (!now.is_character(id)) pick.label = plain_name(now.fixed.file, now.state, id);
  }
  return picks;
}

inline Picks crew_picks(const Situation& now, const std::vector<CrewId>& crews) {
  Picks picks;
  picks.reserve(crews.size());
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
  const std::string& side = now.name(now[dogs.front()].side);
  const FigureIds killed =
      ask_figures(form, now, name + "killed", fmt::format("Killed ({}): the {} nearest", side, blows.killed), dogs,
                  exactly(blows.killed));
  FigureIds order =
      ask_figures(form, now, name + "driven", fmt::format("Driven back ({}): the next {}", side, blows.fled),
                  those(dogs, [&](FigureId id) { return !among(killed, id); }), exactly(blows.fled));
  order.insert(order.begin(), killed.begin(), killed.end());
  return with_first(order, dogs);
}

}  // namespace grapeshot::ashore
