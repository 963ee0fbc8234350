// Attacks, and all that follows from them: casualties, fatigue, falling back and drowning.
#include "games/treasure/show/words.hpp"
#include "games/treasure/steps/effects.hpp"
#include "rules/journal.hpp"

namespace grapeshot::treasure {
namespace {

/// I12, I16, I26: for a unit that had `before` fatigue until just now. With no `cause` it holds its ground.
void bear_fatigue(Play& play, GroupId unit, int before, std::optional<Point> cause) {
  if (before >= shaken_at || !play[unit].is_shaken()) return;
  play.journal.add(Shaken{play[unit].side, unit});
  if (play.state.activation && play.activation().unit == unit) {
    play.activating().actions = 0;
    play.activating().may_push = false;
  }
  if (play.is_wading(unit)) {
    drown(play, unit);
  } else if (cause && !play.is_aboard(unit) && play.at_real_table()) {
    play.then(AskWhere{unit});
  } else if (cause && !play.is_aboard(unit)) {
    const March march = falling_back(play, unit, *cause);
    make_march(play, unit, march, march.goes_anywhere() ? Going::falls_back : Going::cornered);
  }
}

Cues flights_of(const Situation& now, const FigureIds& attackers, GroupId target, Arms arms, const Attacked& attacked) {
  if (arms == Arms::cutlass) {
    FigureIds all = attackers;
    all.insert(all.end(), now[target].models.begin(), now[target].models.end());
    return {ClashCue{std::move(all)}};
  }
  Cues flights;
  for (std::size_t i = 0; i < attacked.faces.size(); ++i) {
    const FigureId mark = now[target].models[i % now[target].models.size()];
    flights.emplace_back(ShotCue{now[attackers[i % attackers.size()]].at, now[mark].at, arms == Arms::bow,
                                 attacked.faces[i] >= attacked.needs, arms == Arms::swivel});
  }
  return flights;
}

/// How an attack is made, for the log and for what follows it.
struct Manner {
  Clause clause;
  Arms arms = Arms::cutlass;
  FigureIds attackers;
  std::string_view where = "fight";  ///< What the target's save owes to.
  bool drives_back = true;
  std::optional<Length> range;  ///< A shot's.
};

// I8, I10, I11, I22
void strike(Play& play, GroupId unit, GroupId target, const Attack& attack, const Manner& manner) {
  const SideId side = play[unit].side;
  const SideId theirs = play[target].side;
  const AttackRolls rolls = resolve_attack(attack, play.roller(side), play.roller(theirs), play.dice);
  Attacked attacked{manner.clause,
                    side,
                    unit,
                    target,
                    manner.arms,
                    manner.range ? *manner.range : play.range_between(unit, target),
                    attack.needs,
                    rolls.hits.faces,
                    rolls.hits.passed};
  attacked.just_under = is_just_under_a_step(play.tables(), attacked.range);
  if (play.journal.keeps_events) attacked.flights = flights_of(play, manner.attackers, target, manner.arms, attacked);
  play.journal.add(attacked);
  if (rolls.hits.passed == 0) return;

  FigureIds fallen = play.nearest_first(play[target].models, play[unit].models);
  fallen.resize(rolls.toll.casualties);
  play.journal.add(Saved{manner.where == "water" ? Clause{"I15"} : manner.clause, theirs, target,
                         std::string{manner.where}, attack.saves_on, rolls.saves.faces, fallen});
  play.live.hauls[side.index()].models += rolls.toll.casualties;
  if (side != play.locals() && !fallen.empty()) {
    play.journal.add(ModelsScored{side, rolls.toll.casualties * play.tables().points.model});
  }
  remove_models(play, target, fallen, manner.arms == Arms::cutlass ? by_hand_to_hand : name_of(manner.arms));
  if (!play[target].on_table()) return;

  const int before = std::exchange(play.edit(target).fatigue, play[target].fatigue + rolls.toll.fatigue);
  play.journal.add(Steadied{"I11", theirs, target, false, attack.resolve, rolls.nerve.faces, rolls.toll.fatigue,
                            play[target].fatigue});
  bear_fatigue(play, target, before, manner.drives_back ? std::optional{play.centre_of(unit)} : std::nullopt);
}

}  // namespace

void fire(Play& play, GroupId unit, const Volley& volley, bool at_a_charge) {
  const bool swivel = volley.shot.swivel;
  (swivel ? play.live.boat.value().reloads : play.edit(unit).reloads) += volley.reloads;
  strike(play, unit, volley.target, volley.attack,
         {.clause = swivel ? Clause{"I14"} : Clause{"I8"},
          .arms = swivel ? Arms::swivel : enum_named<Arms>(name_of(play.profile(unit).weapon)).value(),
          .attackers = volley.firers,
          .where = shelter_from(play, volley),
          .drives_back = !at_a_charge,
          .range = volley.shot.range});
}

void fight(Play& play, GroupId unit, GroupId target) {
  strike(play, unit, target, blows_at(play, unit, target), {.clause = "I10", .attackers = play[unit].models});
}

void strain(Play& play, GroupId unit, Strain why, Point cause) {
  if (!play[unit].on_table()) return;
  const int before = play.edit(unit).fatigue++;
  play.journal.add(
      Strained{why == Strain::pushing ? Clause{"I6"} : Clause{"I10"}, play[unit].side, unit, why, before + 1});
  bear_fatigue(play, unit, before, cause);
}

void drown(Play& play, GroupId unit) {
  const FigureIds models = play[unit].models;
  play.journal.add(Drowned{play[unit].side, unit, models});
  remove_models(play, unit, models, "drowning");
}

void remove_models(Play& play, GroupId unit, const FigureIds& models, std::string_view cause) {
  Unit& losers = play.edit(unit);
  const bool is_all = models.size() == losers.models.size();
  if (is_all) let_fall(play, unit);
  for (const FigureId id : models) {
    play.journal.lose(losers.side, troops_words(losers.troops), cause, play[id].at);
    play.edit(id).present = false;
    play.edit(id).berth.reset();
    std::erase(losers.models, id);
    ++play.live.hauls[losers.side.index()].lost;
  }
  if (is_all) {
    const bool are_locals = losers.side == play.locals();
    play.journal.add(
        UnitGone{are_locals ? Clause{"I20"} : Clause{"I21"}, losers.side, unit, !are_locals && !play.is_last_round()});
  } else if (losers.is_shaken()) {
    // Those who are left may be the ones in the water.
    take_stock(play, unit);
  }
}

}  // namespace grapeshot::treasure
