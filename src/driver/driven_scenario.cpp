#include "driver/driven_scenario.hpp"

namespace grapeshot {

Board without_secret_reserves(const Scenario& scenario) {
  Board open = scenario.board();
  const std::unique_ptr<Game> game = scenario.set_up();
  const Scene whole = game->scene();
  const Scene shown = game->as_seen_by(std::nullopt)->scene();
  for (const auto& [scene, sign] : {std::pair{&whole, -1}, {&shown, 1}}) {
    for (const ReserveLook& reserve : scene->reserves) {
      if (reserve.side) open.sides[reserve.side->index()].figures += sign * reserve.figures;
    }
  }
  return open;
}

}  // namespace grapeshot
