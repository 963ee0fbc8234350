#include "games/muskets/events.hpp"
#include "games/muskets/show/words.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

Cue flight_of(const Situation& now, FigureId attacker, FigureId target, bool hit) {
  const Weapon weapon = now[attacker].weapon;
  if (is_hand_weapon(weapon)) return ClashCue{{attacker, target}};
  return ShotCue{now[attacker].at, now[target].at, weapon == Weapon::bow, hit};
}

Cues flights_of(const Situation& now, const Aimed& aimed, bool hit) {
  Cues flights{flight_of(now, aimed.attacker, aimed.target, hit)};
  for (const FigureId id : aimed.supporters) flights.push_back(flight_of(now, id, aimed.target, false));
  return flights;
}

Clause clause_of(Harm harm) {
  if (harm == Harm::wounded) return "M12";
  return harm == Harm::suppressed ? Clause{"M13"} : Clause{"M11"};
}

// M11, M12, M13
void take_hit(Play& play, FigureId id, Weapon weapon, const AttackRolls& rolls) {
  Figure& figure = play.edit(id);
  const Harm harm = rolls.blow.harm;
  figure.condition = after(figure.condition, harm);
  play.journal.add(Struck{clause_of(harm), figure.side, id, rolls.result_face, harm, figure.condition.dead});
  if (figure.condition.dead) note_loss(play, id, weapon_words(weapon, play.options().period));
  if (figure.condition.dead || figure.condition.wounded) play.drop_load(id);
}

}  // namespace

void note_loss(Play& play, FigureId id, std::string_view cause) {
  const Figure& figure = play[id];
  play.journal.lose(figure.side, unit_words(figure, play.options().period), cause, figure.at);
}

void draw_reactions(Play& play, const FigureIds& actors) {
  if (play.at_real_table()) {
    play.then(AskReaction{actors});
    return;
  }
  for (Aimed& aimed : reactions_to(play, actors)) play.then(Reaction{std::move(aimed)});
}

void Strike::run(Play& play) const {
  const SideId side = play[aimed.attacker].side;
  const bool reaction = side != play.active();
  const int needed = needs(play.book(), aimed.attack);
  const AttackRolls rolls = resolve_attack(play.book(), needed, side, play.dice);
  const Blow& blow = rolls.blow;

  note_attack(play.live, aimed);
  if (!aimed.supporters.empty()) play.journal.add(Supported{side, aimed.attacker, aimed.supporters});
  play.journal.add(Attacked{reaction ? Clause{"M4"} : Clause{"M6"}, side, aimed.attacker, aimed.target, reaction,
                            aimed.attack.weapon, play.options().period, aimed.attack.range, needed,
                            play.options().to_hit, rolls.faces, total(rolls.faces), blow.hit, blow.doubled,
                            play.journal.keeps_events ? flights_of(play, aimed, blow.hit) : Cues{}});
  if (blow.hit) take_hit(play, aimed.target, aimed.attack.weapon, rolls);

  if (blow.doubled) play.live.doubled = true;
  if (reaction) {
    play.live.reactions_over = is_last_reaction(play.options(), blow);
  } else {
    draw_reactions(play, {aimed.attacker});
  }
}

Result<bool> Reaction::plan(const Situation& /*now*/, const Order& order) {
  if (order.verb == verb::attack || order.verb == verb::hold) return order.verb == verb::attack;
  return refuse("A figure that reacts either attacks or holds.", "M4");
}

void Reaction::answer(Play& play, bool attacks) const {
  if (attacks) play.then(Strike{aimed});
}

void Rally::run(Play& play) const {
  const RallyRoll roll = resolve_rally(play.tables(), play.active(), play.dice);
  Figure& rallier = play.edit(figure);
  rallier.condition.suppressed = roll.result != Rallying::rallies;
  rallier.out = roll.result == Rallying::out;
  play.journal.add(RallyTried{rallier.side, figure, roll.face, roll.result});
  if (rallier.out) {
    note_loss(play, figure, "a failed rally");
    play.drop_load(figure);
  }
  const Faces faces = throw_for_turn(play);
  play.journal.add(ThrownForTurn{rallier.side, faces, play.state.doubled});
}

}  // namespace grapeshot::muskets
