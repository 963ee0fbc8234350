#pragma once

#include "rules/wording.hpp"
#include "scenario/objectives.hpp"

// The kit holds parts that a game may take: small boats, setting out, the referee's rulings and what-if copies. None
// knows any game's figures, wounds or turn order. These are the usual members of a game's `Rules`.
namespace grapeshot {

/// For a situation that has a `name` for each of its figures and sides, and perhaps for its groups.
template <class Situation>
Names names_in(const Situation& now) {
  const auto name = [now](auto id) -> std::string { return now.name(id); };
  Names names{.figure = name, .side = name};
  names.team = [now](SideId side) { return now.fixed.file.sides.at(side.index()).team.value_or(now.name(side)); };
  if constexpr (requires { now.name(GroupId{}); }) names.group = name;
  return names;
}

/// For a game that is scored by its objectives alone, from `census_of(now)`.
template <class Situation>
std::optional<Outcome> outcome_by_objectives(const Situation& now) {
  if (!now.state.progress.ending) return std::nullopt;
  return outcome_of(now.fixed.file, now.state.progress, census_of(now));
}

}  // namespace grapeshot
