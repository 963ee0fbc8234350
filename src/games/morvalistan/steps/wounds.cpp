#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {

void report_damage(Play& play, FigureId victim, const Damage& damage, int strength) {
  if (damage.parry.face)
    play.journal.add(Parried{victim, play.unit(victim).shield, *damage.parry.face, damage.parry.stops});
  if (!damage.parry.stops)
    play.journal.add(DamageRolled{victim, damage.face, strength, damage.hit, play.unit(victim).wound_on});
}

void inflict(Play& play, FigureId victim, Health hit, const Blow& blow) {
  if (hit == Health::unhurt) return;
  const TryFate appeal{victim, hit, blow};
  if (play.unit(victim).rank == Rank::player && play[victim].fortune && tempts_fate(appeal.peril(play))) {
    play.then(appeal);
  } else {
    suffer(play, victim, after(play[victim].health, hit), blow);
  }
}

void suffer(Play& play, FigureId victim, Health left, const Blow& blow) {
  Figure& figure = play.edit(victim);
  const bool leaves_a_body = figure.fortune && !figure.past_help;
  const Health was = std::exchange(figure.health, left);
  play.journal.add(Hurt{figure.side, victim, was, left, leaves_a_body});
  if (figure.task == Task{Work::ritual}) figure.task.reset();
  if (left >= Health::crippled) {
    drop_everything(play, victim);
    figure.put_out_by = blow.side;
    if (play.is_faction(figure.side) && !among(play.state.shaken, figure.row)) play.live.shaken.push_back(figure.row);
  }
  if (left == Health::dead) {
    figure.hold.reset();
    figure.fleeing = figure.escaping = false;
    if (!leaves_a_body) figure.absent = Absence::killed;
    play.journal.lose(figure.side, play.unit(victim).name, wording().row_term("weapon", blow.cause), figure.at);
  }
  check_ritual(play);
}

void restore_to(Play& play, FigureId id, Health left) {
  Figure& figure = play.edit(id);
  if (figure.health == Health::dead) {
    // A figure that is brought back to life is struck off the play-test's list of losses.
    std::vector<Loss>& losses = play.journal.losses;
    const auto his = std::ranges::find_if(losses.rbegin(), losses.rend(), [&](const Loss& loss) {
      return loss.side == figure.side && loss.unit == play.unit(id).name;
    });
    if (his != losses.rend()) losses.erase(std::next(his).base());
  }
  figure.health = left;
  figure.past_help = false;
}

void Strike::run(Play& play) const {
  const bool is_alive = play[victim].is_alive();
  if (!is_alive || play.unit(victim).role == Role::prisoner) {
    // C44: a hit that does nothing shows nobody.
    if (!play[victim].is_hidden())
      play.journal.add(HitsWasted{is_alive ? Clause{"C22"} : Clause{"C3"}, victim, hits, is_alive});
    return;
  }
  reveal(play, victim);
  const Damage damage = roll_damage(strength, shieldable, victim_of(play, victim), blow.side, play.dice);
  report_damage(play, victim, damage, strength);
  inflict(play, victim, damage.hit, blow);
  if (hits > 1) play.then(Strike{victim, strength, blow, hits - 1});
}

}  // namespace grapeshot::morvalistan
