#include "games/morvalistan/steps/verbs.hpp"

// C5: war, peace and alliance between factions.
namespace grapeshot::morvalistan {
namespace {

void set_terms(Play& play, SideId a, SideId b, Stance stance) {
  for (Terms* terms : {&play.live.terms[a.index()][b.index()], &play.live.terms[b.index()][a.index()]}) {
    *terms = {.stance = stance, .has_warred = terms->has_warred || stance == Stance::war};
  }
}

}  // namespace

std::optional<int> offered_on(const Situation& now, const Parley& parley) {
  const Terms& terms = now.state.terms[parley.side.index()][parley.other.index()];
  return parley.stance == Stance::allies ? terms.alliance_offered_on : terms.peace_offered_on;
}

bool is_acceptance(const Situation& now, const Parley& parley) {
  return offered_on(now, {parley.other, parley.side, parley.stance}) >= now.turn() - 1;
}

std::vector<Parley> parleys_for(const Situation& now, SideId side) {
  std::vector<Parley> parleys;
  for (const SideId other : now.factions()) {
    if (now.are_friends(other, side)) continue;
    const Parley closer{side, other, now.at_war(side, other) ? Stance::peace : Stance::allies};
    if (!now.allied(side, other) && offered_on(now, closer) != now.turn()) parleys.push_back(closer);
    if (!now.at_war(side, other)) parleys.push_back({side, other, Stance::war});
  }
  return parleys;
}

Offer parley_offer(const Situation& now, const Parley& parley) {
  const std::string& other = now.name(parley.other);
  const char* terms = parley.stance == Stance::allies ? "an alliance" : "peace";
  Offer offer{.verb = verb::parley, .choice = choice_of(parley), .clause = "C5", .menu = diplomacy_menu};
  if (parley.stance == Stance::war) {
    offer.label = "Turn on " + other;
    offer.warning = fmt::format("This makes an enemy of {}.", other);
  } else if (is_acceptance(now, parley)) {
    offer.label = fmt::format("Make {} with {}", terms, other);
    offer.hint = "They have offered it.";
    offer.menu.clear();
  } else {
    offer.label = fmt::format("Offer {} to {}", terms, other);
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
  const auto [side, other, stance] = parley;
  const bool alliance = stance == Stance::allies;
  if (stance == Stance::war) {
    make_enemies(play, side, other);
  } else if (is_acceptance(play, parley)) {
    set_terms(play, side, other, stance);
    play.journal.add(Parleyed{side, other, alliance ? Diplomacy::makes_alliance : Diplomacy::makes_peace});
  } else {
    Terms& terms = play.live.terms[side.index()][other.index()];
    (alliance ? terms.alliance_offered_on : terms.peace_offered_on) = play.turn();
    play.journal.add(Parleyed{side, other, alliance ? Diplomacy::offers_alliance : Diplomacy::offers_peace});
  }
}

void make_enemies(Play& play, SideId attacker, SideId victim) {
  if (play.are_friends(attacker, victim) || !play.is_faction(victim) || play.at_war(attacker, victim)) return;
  set_terms(play, attacker, victim, Stance::war);
  play.journal.add(Parleyed{attacker, victim, Diplomacy::makes_war});
  spot_the_hidden(play);
}

}  // namespace grapeshot::morvalistan
