#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

// C25: somebody unarmed or crippled is taken without a fight.
void lay_hands_on(Play& play, FigureId captor, FigureId quarry) {
  const SideId side = play[captor].side;
  if (is_cornered(play, quarry, captor)) {
    take_captive(play, quarry, side, Custody::trapped);
    return;
  }
  const Check grab = roll_against(d6("capture", side), play.tables().tasks.captures_on, play.dice);
  play.journal.add(
      Attempted{"C25", side, captor, Attempt::catch_hold, play.name(quarry), grab.needs, grab.face, grab.passed()});
  if (grab.passed()) take_captive(play, quarry, side, Custody::captured);
}

Verdict verdict_of(const Duel& duel, const DuelResult& result) {
  if (!result.winner) return Verdict::level;
  if (duel.fighters[*result.winner].harmless) return Verdict::harmless;
  return result.captures ? Verdict::overpowers : Verdict::strikes;
}

}  // namespace

void Melee::run(Play& play) {
  const std::vector<Pair> pairs = pair_off(play);
  FigureIds engaged;
  for (const auto& contact : contacts_of(play)) engaged.insert(engaged.end(), contact.begin(), contact.end());
  for (Figure& figure : play.live.figures) figure.foe.reset();
  for (const FigureId id : engaged) {
    play.edit(id).task.reset();
    play.edit(id).goal.reset();
  }
  check_ritual(play);
  for (const Pair& pair : pairs) play.then(Bout{pair});
}

bool Bout::applies(const Situation& now) const {
  const auto [a, b] = pair.figures;
  return now.is_armed(a) && now[b].is_alive() && !now[b].is_captive() && (now.at_real_table() || now.touch(a, b));
}

void Bout::run(Play& play) const {
  const auto [a, b] = pair.figures;
  if (is_taken_without_a_fight(play, play[a].side, b)) {
    lay_hands_on(play, a, b);
    check_ritual(play);
    return;
  }
  const Duel duel = duel_of(play, pair);
  const DuelResult result = resolve_duel(play.tables(), duel, play.dice);
  for (const auto& [id, other] : {std::pair{a, b}, std::pair{b, a}}) {
    play.edit(id).foe = other;
    if (play[id].fortune) play.edit(id).fortune->edge = false;
  }
  const std::size_t first = result.winner.value_or(0);
  const std::size_t second = 1 - first;
  const FigureId winner = pair.figures[first];
  const FigureId loser = pair.figures[second];
  const Blade blade = duel.fighters[first].blade;
  play.journal.add(Fought{winner, loser, result.faces[first], result.scores[first] - result.faces[first],
                          result.faces[second], result.scores[second] - result.faces[second], verdict_of(duel, result),
                          blade, std::max(0, result.damage)});
  if (result.parry.face) play.journal.add(Parried{loser, *result.parry.face, result.parry.stops});
  if (result.captures) take_captive(play, loser, play[winner].side, Custody::captured);
  if (result.stuns && after(play[loser].health, result.hit) != Health::dead) {
    play.edit(loser).stunned_on = play.turn() + 1;
    play.journal.add(Stunned{loser});
  }
  Blow blow{
      .cause = std::string{name_of(blade)}, .side = play[winner].commander(), .attacker = winner, .in_melee = true};
  if (const auto place = best_blade(play, winner, pair.first_round)) blow.blade = static_cast<int>(*place);
  inflict(play, loser, result.hit, blow);
}

}  // namespace grapeshot::morvalistan
