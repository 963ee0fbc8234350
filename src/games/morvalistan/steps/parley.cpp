#include "games/morvalistan/steps/verbs.hpp"

// C5: war and peace between factions.
namespace grapeshot::morvalistan {
namespace {

void set_terms(Play& play, SideId a, SideId b, Stance stance) {
  for (Terms* terms : {&play.live.terms[a.index()][b.index()], &play.live.terms[b.index()][a.index()]}) {
    *terms = {.stance = stance, .has_warred = terms->has_warred || stance == Stance::war};
  }
}

}  // namespace

bool is_offered_peace(const Situation& now, SideId side, SideId by) {
  return now.state.terms[by.index()][side.index()].peace_offered_on >= now.turn() - 1;
}

std::vector<Parley> parleys_for(const Situation& now, SideId side) {
  std::vector<Parley> parleys;
  for (const SideId other : now.factions()) {
    if (other == side || now.state.terms[side.index()][other.index()].peace_offered_on == now.turn()) continue;
    parleys.push_back({side, other, now.at_war(side, other)});
  }
  return parleys;
}

Offer parley_offer(const Situation& now, const Parley& parley) {
  const std::string& other = now.name(parley.other);
  Offer offer{.verb = verb::parley, .choice = choice_of(parley), .clause = "C5", .menu = diplomacy_menu};
  if (!parley.peace) {
    offer.label = "Turn on " + other;
    offer.warning = fmt::format("This makes an enemy of {}.", other);
  } else if (is_offered_peace(now, parley.side, parley.other)) {
    offer.label = "Make peace with " + other;
    offer.hint = "They have offered it.";
    offer.menu.clear();
  } else {
    offer.label = "Offer peace to " + other;
    offer.hint = "They may accept it on their next move.";
  }
  return offer;
}

Result<MovePlan> plan_parley(const Situation& now, const Order& order) {
  for (const Parley& parley : parleys_for(now, order.side)) {
    if (choice_of(parley) == order.choice) return parley;
  }
  return no_such_choice(order);
}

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
  spot_the_hidden(play);
}

}  // namespace grapeshot::morvalistan
