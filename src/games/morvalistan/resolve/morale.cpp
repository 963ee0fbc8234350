#include "games/morvalistan/resolve/morale.hpp"

namespace grapeshot::morvalistan {

MoraleResult resolve_morale(const MoraleTable& table, const MoraleTest& test, Roller side, Dice& dice) {
  MoraleResult result{.modifier =
                          table.status[test.status] + (test.led ? 1 : 0) + (test.professional ? 1 : 0) - test.lost};
  const auto nerve_for = [&](int face) {
    if (face + result.modifier >= table.holds_on) return Nerve::holds;
    return face + result.modifier >= table.falls_back_on ? Nerve::falls_back : Nerve::flees;
  };
  const Throw die = d10("morale", side).needing(table.holds_on - result.modifier).read_as(nerve_for);
  for (int tries = test.ruthless ? 2 : 1; tries > 0; --tries) {
    result.faces.push_back(dice.roll_one(die));
    result.nerve = nerve_for(result.faces.back());
    if (result.nerve == Nerve::holds) break;
  }
  return result;
}

}  // namespace grapeshot::morvalistan
