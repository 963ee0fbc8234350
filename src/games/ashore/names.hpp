#pragma once

#include "games/ashore/scenario_file.hpp"
#include "games/ashore/state.hpp"

// A figure keeps one name for the whole game, and shares it with no other.
namespace grapeshot::ashore {

/// Without its number, as in "Redhand’s sailor".
std::string plain_name(const ScenarioFile& file, const State& state, FigureId id);

inline std::string with_number(std::string name, const Figure& figure) {
  if (figure.number > 0) name.append(" ").append(std::to_string(figure.number));
  return name;
}

/// Numbers those who share a plain name.
void number_figures(const ScenarioFile& file, State& state);
/// Numbers the last figure after its namesakes, whose names stay as they are.
void number_newcomer(const ScenarioFile& file, State& state);

}  // namespace grapeshot::ashore
