#pragma once

#include "games/morvalistan/resolve/harm.hpp"

// Loads, escapes, wood and fires, on facts alone.
namespace grapeshot::morvalistan {

/// C24, C26: by how many inches, or parts of one, a move is faster than is safe.
int haste_of(const TaskTable& table, Length speed);

/// C26: a captive escapes on this or less. 0 if none can.
int escapes_on(const TaskTable& table, int captives_to_an_escort, Length speed);
Faces roll_escapes(int captives, int escaping_face, Dice& dice);

/// C23
int loads_cut(const TaskTable& table, int free_men, int pressed_men);

struct FireResult {
  int fire_face = 0;
  int fighters_face = 0;
  int fires = 0;
};
/// C31
FireResult resolve_fire(int fires, int fighters, Roller side, Dice& dice);

}  // namespace grapeshot::morvalistan
