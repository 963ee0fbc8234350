#include "games/treasure/show/risks.hpp"

#include <fmt/core.h>

#include "games/treasure/measure/aiming.hpp"

namespace grapeshot::treasure {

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
  State state = now.state;
  for (std::size_t i = 0; i < places.size(); ++i) {
    state.figures[now[unit].models[i].index()] = {now[unit].side, unit, places[i], true};
  }
  const Situation then{{now.fixed, state, now.seats}};
  const auto threatens = [&](GroupId enemy) {
    return volley_at(then, enemy, unit) || then.range_between(enemy, unit) <= now.distances().move;
  };
  if (std::ranges::none_of(now.enemies_of(unit), threatens)) return "";
  return "They will be in the water within an enemy’s reach, and drown if they are shaken.";
}

}  // namespace grapeshot::treasure
