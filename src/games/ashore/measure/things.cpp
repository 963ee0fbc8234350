#include "games/ashore/measure/things.hpp"

#include <algorithm>

#include "games/ashore/measure/contact.hpp"

namespace grapeshot::ashore {

std::optional<FigureId> picker_of(const Situation& now, std::size_t thing) {
  const Thing& lying = now.state.progress.things[thing];
  if (!lying.lies_free() || now.fixed.file.carry_objective(now.active_side(), thing) == nullptr) return std::nullopt;
  const FigureIds near = those(now.members(now.active()), [&](FigureId id) {
    return within(now[id].base(), {lying.at, 0_in}, arms_reach) && now.is_up(id) && !now.load_of(id) &&
           !is_engaged(now, id) && !now.terrain().walled_apart(now[id].at, lying.at);
  });
  if (near.empty()) return std::nullopt;
  return *std::ranges::min_element(
      near, {}, [&](FigureId id) { return std::pair{now.is_character(id), squared_distance(now[id].at, lying.at)}; });
}

}  // namespace grapeshot::ashore
