#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

void set_terms(Play& play, SideId a, SideId b, Stance stance) {
  for (Terms* terms : {&play.live.terms[a.index()][b.index()], &play.live.terms[b.index()][a.index()]}) {
    *terms = {.stance = stance, .has_warred = terms->has_warred || stance == Stance::war};
  }
}

}  // namespace

void carry_out(Play& play, const Parley& parley) {
  const auto [side, other, peace] = parley;
  if (!peace) {
    make_enemies(play, side, other);
  } else if (is_offered_peace(play, side, other)) {
    set_terms(play, side, other, Stance::peace);
    play.journal.add(Parleyed{side, other, Diplomacy::makes_peace});
  } else {
    play.live.terms[side.index()][other.index()].peace_offered_on = play.turn();
    play.journal.add(Parleyed{side, other, Diplomacy::offers_peace});
  }
}

void make_enemies(Play& play, SideId attacker, SideId victim) {
  if (attacker == victim || !play.is_faction(victim) || play.at_war(attacker, victim)) return;
  set_terms(play, attacker, victim, Stance::war);
  play.journal.add(Parleyed{attacker, victim, Diplomacy::makes_war});
  look_about(play);
}

}  // namespace grapeshot::morvalistan
