#include "games/morvalistan/resolve/tasks.hpp"

#include <algorithm>

namespace grapeshot::morvalistan {

int haste_of(const TaskTable& table, Length speed) {
  return static_cast<int>(
      std::max<std::int64_t>(0, ((speed - table.laden_move).thou() + Length::per_inch - 1) / Length::per_inch));
}

int escapes_on(const TaskTable& table, int captives_to_an_escort, Length speed) {
  return std::max(captives_to_an_escort - table.escorted, haste_of(table, speed));
}

Faces roll_escapes(int captives, int escaping_face, Dice& dice) {
  Throw dash = d6("escape", {}, Hope::neither).read_as([&](int face) { return face <= escaping_face; });
  dash.count = captives;
  return dice.roll(dash.needing(escaping_face + 1));
}

int loads_cut(const TaskTable& table, int free_men, int pressed_men) {
  const int overseen = std::min(pressed_men / table.cutters, free_men);
  return overseen + ((free_men - overseen) / table.cutters);
}

FireResult resolve_fire(int fires, int fighters, Roller side, Dice& dice) {
  FireResult result{.fire_face = dice.roll_one(d6("fire", {}, Hope::neither).plus(fires)),
                    .fighters_face = dice.roll_one(d6("fight_fire", side).plus(fighters))};
  const int margin = (result.fire_face + fires) - (result.fighters_face + fighters);
  result.fires = std::max(fighters == 0 ? fires : 0, fires + margin);
  return result;
}

}  // namespace grapeshot::morvalistan
