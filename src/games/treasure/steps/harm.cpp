#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"
#include "rules/journal.hpp"
#include "rules/show.hpp"

// Attacks, and the casualties that they cause.
namespace grapeshot::treasure {
namespace {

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
struct AttackDetails {
  Clause clause;
  Arms arms = Arms::cutlass;
  FigureIds attackers;
  std::string_view where = "fight";  ///< What the target's save depends on.
  bool drives_back = true;
  std::optional<Length> range;  ///< A shot's.
};

/// I8, I11, I22: what some hits come to. `fallen` are the target's models, in the order in which they would fall.
void take_toll(Play& play, GroupId target, FigureIds fallen, const Attack& attack, const AttackRolls& rolls,
               const AttackDetails& details, std::optional<GroupId> attacker) {
  const SideId theirs = play[target].side;
  fallen.resize(rolls.toll.casualties);
  play.journal.add(Saved{details.where == "water" ? Clause{"I15"} : details.clause, theirs, target,
                         std::string{details.where}, attack.saves_on, rolls.saves.faces, fallen,
                         details.arms == Arms::bow ? play.tables().arrow_save : 0});
  const auto side = attacker ? std::optional{play[*attacker].side} : std::nullopt;
  if (side && play.are_enemies(*side, theirs)) {
    play.live.hauls[side->index()].models += rolls.toll.casualties;
    if (side != play.locals() && !fallen.empty()) {
      play.journal.add(ModelsScored{*side, rolls.toll.casualties * play.tables().points.model});
    }
  }
  remove_models(play, target, fallen, details.arms == Arms::cutlass ? by_hand_to_hand : name_of(details.arms), side);
  if (!play[target].on_table()) return;
  const int before = std::exchange(play.edit(target).fatigue, play[target].fatigue + rolls.toll.fatigue);
  play.journal.add(Steadied{"I11", theirs, target, false, attack.resolve, rolls.nerve.faces, rolls.toll.fatigue,
                            play[target].fatigue});
  check_shaken(play, target, before,
               details.drives_back ? std::optional{play.centre_of(attacker.value())} : std::nullopt);
}

// I8, I10
void strike(Play& play, GroupId unit, GroupId target, const Attack& attack, const AttackDetails& details) {
  const SideId side = play[unit].side;
  const AttackRolls rolls = resolve_attack(attack, play.roller(side), play.roller(play[target].side), play.dice);
  Attacked attacked{details.clause,
                    side,
                    unit,
                    target,
                    details.arms,
                    details.range ? *details.range : play.range_between(unit, target),
                    attack.needs,
                    rolls.hits.faces,
                    rolls.hits.passed};
  attacked.just_under = is_just_under_a_step(play.tables(), attacked.range);
  if (details.range) attacked.for_range = range_penalty(play.tables(), *details.range);
  if (play.journal.keeps_events) attacked.flights = flights_of(play, details.attackers, target, details.arms, attacked);
  play.journal.add(attacked);
  for (const FigureId id : play[unit].models) play.live.progress.story.spend_bonus(id);
  if (rolls.hits.passed == 0) return;
  take_toll(play, target, play.nearest_first(play[target].models, play[unit].models), attack, rolls, details, unit);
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

void take_one_hit_each(Play& play, GroupId target, const FigureIds& models, Arms arms, std::optional<GroupId> by) {
  const Unit& unit = play[target];
  const Ground ground =
      unit.told && !play.is_aboard(target) ? unit.told->ground : ground_of(play, target, play.centre_of(target));
  const Weapon weapon = arms == Arms::bow ? Weapon::bow : Weapon::musket;
  const Attack attack{.saves_on = save_against(play.options(), play.tables(), weapon, unit.troops, ground),
                      .resolve = play.profile(target).resolve,
                      .models = unit.strength()};
  const AttackRolls rolls =
      resolve_hits(attack, {.passed = static_cast<int>(models.size())}, play.roller(unit.side), play.dice);
  const std::string_view where = play.is_aboard(target) ? "boat" : name_of(ground);
  take_toll(play, target, models, attack, rolls, {.clause = "I8", .arms = arms, .where = where, .drives_back = false},
            by);
}

void remove_models(Play& play, GroupId unit, const FigureIds& models, std::string_view cause,
                   std::optional<SideId> by) {
  Unit& losers = play.edit(unit);
  const bool is_all = models.size() == losers.models.size();
  if (is_all) put_pile_down(play, unit);
  for (const FigureId id : models) {
    play.journal.lose(losers.side, troops_words(losers.troops), cause, play[id].at);
    play.edit(id).present = false;
    play.edit(id).berth.reset();
    std::erase(losers.models, id);
    ++play.live.hauls[losers.side.index()].lost;
    play.live.progress.story.spend_bonus(id);
    if (!play.fixed.file.objectives.empty() || !play.fixed.file.events.empty() || play.fixed.file.campaign) {
      play.live.fallen.push_back({unit, by, losers.models.empty()});
    }
  }
  if (is_all) {
    const bool are_locals = losers.side == play.locals();
    play.journal.add(
        UnitGone{are_locals ? Clause{"I20"} : Clause{"I21"}, losers.side, unit, !are_locals && !play.is_last_round()});
  } else if (losers.is_shaken()) {
    // Those who are left may be the ones in the water.
    check_position(play, unit);
  }
}

void add_loss_chances(const Situation& now, GroupId target, const Attack& attack, bool welcome, Preview& preview) {
  const Odds<Losses> odds = attack_odds(attack);
  const Unit& unit = now[target];
  const auto shakes = [&](const Losses& toll) { return !unit.is_shaken() && unit.fatigue + toll.fatigue >= shaken_at; };
  add_chance(
      preview, welcome ? "Removing a model" : "Losing a model", odds,
      [](const Losses& toll) { return toll.casualties > 0; }, welcome);
  if (welcome && unit.strength() > 1) {
    add_chance(preview, "Removing them all", odds,
               [&](const Losses& toll) { return toll.casualties == unit.strength(); });
  }
  if (now.is_wading(target)) {
    add_chance(preview, welcome ? "Drowning them" : "Drowning", odds, shakes, welcome);
  } else {
    add_chance(preview, welcome ? "Shaking them" : "Being shaken", odds, shakes, welcome);
  }
}

}  // namespace grapeshot::treasure
