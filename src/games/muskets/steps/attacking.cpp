#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "kit/orders.hpp"
#include "kit/what_if.hpp"
#include "rules/show.hpp"

namespace grapeshot::muskets {
namespace {

Cue flight_of(const Situation& now, FigureId attacker, FigureId target, bool hit) {
  const Weapon weapon = now[attacker].weapon;
  if (is_hand_weapon(weapon)) return ClashCue{{attacker, target}};
  return ShotCue{now[attacker].at, now[target].at, like(weapon) == Weapon::bow, hit};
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

std::vector<RangeLimit> bands_of(const Situation& now, Weapon weapon) {
  const Length reach = reach_of(now.rules(), weapon);
  std::vector<RangeLimit> limits{{reach}};
  for (const Length limit : now.tables().distances.rows) {
    if (limit < reach && !is_hand_weapon(weapon)) limits.push_back({limit});
  }
  return limits;
}

/// An attack and what follows it.
struct Exchange : Aftermath {
  Harm harm = Harm::miss;
};
GRAPESHOT_FIELDS_AFTER(Aftermath, Exchange, harm)

/// What the attack does to its target decides who is left to react, and with what leader.
Odds<Aftermath> aftermath_of_attack(const Situation& now, const Aimed& aimed) {
  auto odds = attack_odds(now.rules(), needs(now.rules(), aimed.attack)).map([](const Blow& blow) {
    return Exchange{{.doubled = blow.doubled}, blow.harm};
  });
  for (const Harm harm : enum_values<Harm>) {
    WhatIf then{now};
    then.edit(aimed.target).condition = after(now[aimed.target].condition, harm);
    odds = odds.join(aftermath_in(then, aimed.attackers()), [&](Exchange so_far, const Aftermath& next) {
      return so_far.harm == harm ? Exchange{with_own_throw(next, so_far.doubled), harm} : so_far;
    });
  }
  return odds.map([](const Aftermath& all) { return all; });
}

}  // namespace

void Strike::offer(const Situation& now, Offers& offers) {
  Offer offer{
      .verb = verb::attack,
      .label = "Attack",
      .hint = "One figure attacks, and each friend who joins in adds to the throw. Any of them may draw reactions.",
      .clause = "M6",
      .aim = Aim::figure};
  const FigureIds enemies = now.enemies_of(now.active());
  for (const FigureId id : able(now, why_not_attack)) {
    for (const FigureId enemy : enemies) {
      if (among(offer.figures, id) && among(offer.targets, enemy)) continue;
      if (!bears_on(now, {id, now[id].base()}, {enemy, now[enemy].base()}) || !aim(now, id, enemy)) continue;
      if (!among(offer.figures, id)) offer.figures.push_back(id);
      if (!among(offer.targets, enemy)) offer.targets.push_back(enemy);
    }
  }
  offer_to_each(std::move(offer), offers);
}

void Strike::offer(const Situation& now, Sheet<Play>& sheet) {
  const FigureIds attackers = able(now, why_not_attack);
  const FigureIds enemies = now.enemies_of(now.active());
  if (attackers.empty() || enemies.empty()) return;
  sheet.add_form({.verb = verb::attack, .label = "Attack", .clause = "M6"}, [=](Form& form) {
    return [strike = ask(form, now, attackers, enemies)](Play& play) {
      ChooseAction::answer(play, {play.active(), strike});
    };
  });
}

/// M6-M9
Strike Strike::ask(Form& form, const Situation& now, const FigureIds& attackers, const FigureIds& targets) {
  const FigureId attacker = ask_figure(form, now, "who", "Who attacks?", attackers);
  const FigureId target = ask_figure(form, now, "target", "At whom?", targets);
  Aimed aimed{attacker, target, facts_of(now, stance_of(now, attacker), stance_of(now, target), false)};
  Attack& attack = aimed.attack;
  attack.range = form.range(bands_of(now, attack.weapon));
  const std::string near = to_words(now.tables().near());
  attack.cover = form.tick("cover", "Target in cover");
  attack.attacker_leader = attack.attacker_leader && form.tick("led", "Attacker within " + near + " of a leader");
  attack.target_leader = attack.target_leader && form.tick("target_led", "Target within " + near + " of a leader");
  if (now.are_friends(now[attacker].side, now.active())) {
    const FigureIds friends = now.standing([&](FigureId id) {
      return id != attacker && now.are_friends(now[id].side, now.active()) && !why_not_attack(now, id);
    });
    const std::string label = "Supporters within " + near + ", who could attack it too";
    aimed.supporters = form.some_of<FigureId>("supporters", label, picks_of(scene_of(now), friends), any_number);
    attack.supporters = static_cast<int>(aimed.supporters.size());
  }
  if (!can_hit(now.rules(), attack)) {
    Form::refuse(fmt::format("That cannot hit: it would take a throw of {} on two dice.", needs(now.rules(), attack)),
                 "M8");
  }
  form.describe([&] { return Strike{aimed}.forecast_throw(now, "attacks", "A double"); });
  return {aimed};
}

Result<Strike> Strike::plan(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy to attack.", "M6");
  const FigureId target = *order.target;
  if (const auto exists = now.check_exist({target}); !exists) return refuse(exists.error());
  if (now.are_friends(now[target].side, now.active()) || !now[target].stands()) {
    return refuse(now.name(target) + " is not an enemy on the table.", "M6");
  }
  if (const auto exist = now.check_exist(order.without); !exist) return refuse(exist.error());
  return able_among(now, order.figures, why_not_attack).and_then([&](const FigureIds& figures) {
    return by_first_that_can(now.nearest_first(figures, {target}), [&](FigureId id) {
      return aim(now, id, target, order.without).map([](Aimed shot) { return Strike{std::move(shot)}; });
    });
  });
}

PreviewLine line_for(const Situation& now, const Aimed& aimed, std::string_view doing) {
  const RulesInForce rules = now.rules();
  const Attack& attack = aimed.attack;
  PreviewLine line{.text = fmt::format("{}{}, {} {}: {} on the table, so needs {} {}", now.name(aimed.attacker), doing,
                                       weapon_words(attack.weapon, rules.options.period),
                                       now.measure().range(attack.range), table_number(rules, attack),
                                       needs(rules, attack), wording().term("reading", name_of(rules.options.to_hit))),
                   .side = now[aimed.attacker].side};
  line.modifiers = modifiers_of(rules, attack).labelled([](Reason reason) {
    return capitalised(wording().term("reason", name_of(reason)));
  });
  return line;
}

Preview Strike::forecast_throw(const Situation& now, std::string_view doing, const char* doubling) const {
  const Figure& attacker = now[aimed.attacker];
  const Figure& target = now[aimed.target];
  const auto odds = attack_odds(now.rules(), needs(now.rules(), aimed.attack));
  Preview preview{.summary = fmt::format("{} {} {}", now.name(aimed.attacker), doing, now.name(aimed.target))};
  preview.sights.push_back({attacker.at, target.at, aimed.attack.range});
  preview.lines.push_back(line_for(now, aimed, ""));
  add_chance(preview, "Hit", odds, &Blow::hit, true);
  add_chance(preview, "Kill", odds, [&](const Blow& blow) { return after(target.condition, blow.harm).dead; }, true);
  if (doubling != nullptr)
    add_chance(preview, doubling, odds, &Blow::doubled, now.are_enemies(attacker.side, now.active()));
  return preview;
}

Preview Strike::forecast(const Situation& now) const {
  Preview preview = forecast_throw(now, "attacks", nullptr);
  preview.helpers = possible_supporters(now, aimed.attacker, aimed.target);
  add_reactions(now, aimed.attackers(), preview);
  add_risks(now, aftermath_of_attack(now, aimed), preview);
  if (now.options().attack_once_per_turn && !aimed.supporters.empty()) {
    preview.notes.emplace_back("This is the supporters’ one attack of the turn too.");
  }
  return preview;
}

void note_loss(Play& play, FigureId id, std::string_view cause) {
  const Figure& figure = play[id];
  play.journal.lose(figure.side, unit_words(figure, play.options().period), cause, figure.at);
}

void take_hit(Play& play, FigureId id, Weapon weapon, ResultRoll result, std::optional<SideId> by) {
  Figure& figure = play.edit(id);
  figure.condition = after(figure.condition, result.harm);
  figure.hit_by = by.value_or(figure.side);
  play.journal.add(
      Struck{clause_of(result.harm), figure.side, id, result.face, result.harm, figure.condition.dead, by});
  if (figure.condition.dead) note_loss(play, id, weapon_words(weapon, play.options().period));
  if (figure.condition.dead || figure.condition.wounded) play.drop_load(id);
}

void Strike::run(Play& play) const {
  const SideId side = play[aimed.attacker].side;
  const bool reaction = play.are_enemies(side, play.active());
  const int needed = needs(play.rules(), aimed.attack);
  const AttackRolls rolls = resolve_attack(play.rules(), needed, side, play.dice);
  const Blow& blow = rolls.blow;

  // M5: it is an attack by the supporters too.
  play.edit(aimed.attacker).has_attacked = true;
  play.live.progress.story.spend_bonus(aimed.attacker);
  for (const FigureId id : aimed.supporters) play.edit(id).has_attacked = true;
  if (!aimed.supporters.empty()) play.journal.add(Supported{side, aimed.attacker, aimed.supporters});
  play.journal.add(Attacked{reaction ? Clause{"M4"} : Clause{"M6"}, side, aimed.attacker, aimed.target, reaction,
                            aimed.attack.weapon, play.options().period, aimed.attack.range, needed,
                            play.options().to_hit, rolls.faces, total(rolls.faces), blow.hit, blow.doubled,
                            modifiers_of(play.rules(), aimed.attack),
                            play.journal.keeps_events ? flights_of(play, aimed, blow.hit) : Cues{}});
  if (blow.hit) take_hit(play, aimed.target, aimed.attack.weapon, {rolls.result_face, blow.harm}, side);

  if (blow.doubled) play.live.doubled = true;
  if (reaction) {
    play.live.reactions_over = is_last_reaction(play.options(), blow);
  } else {
    find_out(play, DrawReactions{aimed.attackers()});
  }
}

}  // namespace grapeshot::muskets
