// A15, A19: the order to fight, and a round from its start to its end. bouts.cpp has the dice.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/fighting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "games/ashore/steps/forms.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::ashore {
namespace {

FigureIds fresh_in(const Situation& now, const std::vector<CrewId>& crews) {
  FigureIds all;
  for (const CrewId crew : crews) std::ranges::copy(fresh_for_fighting(now, crew), std::back_inserter(all));
  return all;
}

Fight ask_who_fights(Form& form, const Situation& now) {
  const auto enemies =
      form.some_of<CrewId>("enemies", "Against which crews?", crew_picks(now, crews_to_fight(now)), at_least_one);
  const auto could_help =
      those(crews_of(now, now.standing([&](FigureId id) { return now.are_friends(now[id].side, now.active_side()); })),
            [&](CrewId crew) { return crew != now.active() && !fresh_for_fighting(now, crew).empty(); });
  auto friends =
      form.some_of<CrewId>("friends", "Other crews of yours in this fight", crew_picks(now, could_help), any_number);
  friends.insert(friends.begin(), now.active());
  const std::string rule =
      fmt::format("in contact, or within {} of a crewmate who is", to_words(now.tables().fighting.support));
  const FigureIds ours = fresh_in(now, friends);
  const FigureIds theirs = fresh_in(now, enemies);
  Fight fight{ask_figures(form, now, "attackers", "Yours " + rule, ours, at_least_one, ours)};
  fight.defenders = ask_figures(form, now, "defenders", "Theirs " + rule, theirs, at_least_one, theirs);
  return fight;
}

/// A15: which of the more numerous Characters duel, and which dogs touch the rest.
void ask_pairing(Form& form, const Situation& now, Melee& melee) {
  const auto characters = [&](const FigureIds& figures) {
    return those(figures, [&](FigureId id) { return now.is_character(id); });
  };
  FigureIds* more = &melee.fight.attackers;
  FigureIds* fewer = &melee.fight.defenders;
  if (characters(*more).size() < characters(*fewer).size()) std::swap(more, fewer);
  if (characters(*more).size() == characters(*fewer).size()) return;
  const FigureIds duellists = ask_figures(form, now, "duellists", "Which Characters are nearest the enemy’s?",
                                          characters(*more), exactly(static_cast<int>(characters(*fewer).size())));
  *more = with_first(duellists, *more);
  FigureIds dogs = those(*fewer, [&](FigureId id) { return !now.is_character(id); });
  for (const FigureId hero : characters(*more)) {
    if (among(duellists, hero)) continue;
    for (const FigureId dog :
         ask_figures(form, now, fmt::format("touch_{}", hero.index()),
                     fmt::format("Which dogs touch {}?", now.name(hero)), dogs, {0, now.tables().fighting.most_dogs})) {
      melee.contacts.push_back({hero, dog});
      std::erase(dogs, dog);
    }
  }
}

/// A19, A32
void ask_ground(Form& form, const Situation& now, Melee& melee) {
  const FigureIds all = everybody_in(melee.fight);
  if (form.tick("building", "Some defend a building")) {
    melee.in_building = ask_figures(form, now, "in_building", "Who?", all, at_least_one, melee.fight.defenders);
  }
  if (form.tick("hill", "Some have higher ground")) {
    melee.on_high_ground = ask_figures(form, now, "on_hill", "Who?", all, at_least_one, melee.fight.defenders);
  }
}

Action ask_fight(Form& form, const Situation& now) {
  Melee melee{ask_who_fights(form, now)};
  ask_pairing(form, now, melee);
  const bool charged = form.tick("charge", "You charged on this card, so they may fire first", true);
  ask_ground(form, now, melee);
  form.describe([&] {
    WhatIf then{now};
    then.live.melee = melee;
    Preview preview{.summary = "A round of fighting"};
    forecast_fights(then, {melee.fight}, preview);
    return preview;
  });
  return [melee, charged](Play& play) {
    play.live.melee = melee;
    if (charged) play.edit(play.active()).has_charged = true;
    for (const FigureId id : everybody_in(melee.fight)) play.edit(id).card.ran = false;
    for (const CrewId crew : crews_of(play, charged ? melee.fight.defenders : FigureIds{})) {
      play.then(ReturnFire{crew, play.active(), Provocation::charge});
    }
    play.then(JoinBattle{});
    play.then(CrewTurn{});
  };
}

/// Queues the bouts of one round, and then the count of its losses.
void fight_round(Play& play, const Fight& fight) {
  play.live.melee.fight = fight;
  play.live.melee.driven_back.clear();
  for (const FigureId id : everybody_in(fight)) {
    ThisCard& card = play.edit(id).card;
    card.fought = true;
    card.ran = card.caught = false;
  }
  play.journal.add(RoundFought{play.active_side(), crews_of(play, fight.attackers), crews_of(play, fight.defenders),
                               fight.attackers, fight.defenders});
  for (const Bout& bout : pair_off(play, fight)) queue_bout(play, bout);
  for (const FigureId id : everybody_in(fight)) play.live.progress.story.spend_bonus(id);
  play.live.melee.counter_attacking.clear();
  play.then(CountLosses{});
}

}  // namespace

Offer fight_offer(const std::vector<Fight>& fights) {
  FigureIds opponents;
  for (const Fight& fight : fights) opponents.insert(opponents.end(), fight.defenders.begin(), fight.defenders.end());
  return {.verb = verb::fight,
          .label = "Fight now",
          .hint = "Pick an enemy in contact, to fight this round at once and go on with the card.",
          .clause = "A15",
          .aim = Aim::figure,
          .targets = opponents};
}

Result<Fight> plan_fight(const Situation& now, FigureId target) {
  for (const Fight& fight : pending_fights(now)) {
    if (among(fight.defenders, target)) return fight;
  }
  return refuse(fmt::format("{} is in no fight that this crew has still to fight on this card.", now.name(target)),
                "A3");
}

void preview_fights(const Situation& now, const std::vector<Fight>& fights, Preview& preview) {
  forecast_fights(now, fights, preview);
  for (const CrewId crew : now.enemy_crews(now.active_side())) {
    if (now[crew].charged) note_answer(now, crew, true, preview);
  }
}

void add_fight_form(const Situation& now, Sheet<Play>& sheet) {
  if (fresh_for_fighting(now, now.active()).empty() || crews_to_fight(now).empty()) return;
  sheet.add_form({.verb = verb::fight, .label = "Fight", .clause = "A15"},
                 [now](Form& form) { return ask_fight(form, now); });
}

void StartFight::run(Play& play) const {
  const auto fights = pending_fights(play);
  const auto fight = std::ranges::find_if(fights, [&](const Fight& pending) {
    return std::ranges::find_first_of(pending.attackers, attackers) != pending.attackers.end();
  });
  if (fight == fights.end()) return;

  bool answers_first = false;
  for (const CrewId crew : crews_of(play, fight->defenders)) {
    if (!std::exchange(play.edit(crew).charged, false)) continue;
    play.then(ReturnFire{crew, play.active(), Provocation::charge});
    answers_first = true;
  }
  if (answers_first) {
    play.then(*this);
  } else {
    fight_round(play, *fight);
  }
}

void JoinBattle::run(Play& play) {
  if (const auto fight = what_is_left_of(play, play.state.melee.fight)) {
    fight_round(play, *fight);
  } else {
    play.live.melee = {};
  }
}

void EndRound::run(Play& play) {
  const Melee& melee = play.state.melee;
  if (const auto again = melee.counter_attacking.empty() ? std::nullopt : what_is_left_of(play, melee.fight)) {
    fight_round(play, *again);
    return;
  }
  play.live.melee = {};
  play.measure().move([&] { let_fury_lapse(play); });
}

}  // namespace grapeshot::ashore
