#include "games/morvalistan/tactics/regular.hpp"

#include "games/morvalistan/measure/aiming.hpp"

namespace grapeshot::morvalistan {

Order regular_move(const Situation& /*now*/, SideId /*side*/) { return {.verb = Verb::end}; }

Order regular_shot(const Situation& now, SideId side) {
  const FigureIds shooters =
      those(now.commanded_by(side), [&](FigureId id) { return next_shot(now, id, {}, Health::unhurt).has_value(); });
  if (shooters.empty()) return {.verb = Verb::end};
  return {.verb = Verb::shoot, .choice = "at_will", .figures = shooters};
}

std::optional<FigureId> regular_anarchist(const Situation& /*now*/, SideId /*side*/, const FigureIds& /*candidates*/) {
  return std::nullopt;
}

}  // namespace grapeshot::morvalistan
