#include "games/ashore/assistant/forms.hpp"
#include "games/ashore/events/fighting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/show/forecasts.hpp"

namespace grapeshot::ashore {
namespace {

FigureIds fresh_in(const Situation& now, const std::vector<CrewId>& crews) {
  FigureIds all;
  for (const CrewId crew : crews) std::ranges::copy(fresh_for_fighting(now, crew), std::back_inserter(all));
  return all;
}

template <class Test>
std::vector<CrewId> crews_to_fight(const Situation& now, const Test& test) {
  return those(crews_of(now, now.standing([](FigureId /*any*/) { return true; })),
               [&](CrewId crew) { return test(crew) && !fresh_for_fighting(now, crew).empty(); });
}

Fight ask_who_fights(Form& form, const Situation& now) {
  const auto is_enemy = [&](CrewId crew) { return now[crew].side != now.active_side(); };
  const auto enemies = form.some_of<CrewId>("enemies", "Against which crews?",
                                            crew_picks(now, crews_to_fight(now, is_enemy)), at_least_one);
  auto friends = form.some_of<CrewId>(
      "friends", "Other crews of yours in this fight",
      crew_picks(now, crews_to_fight(now, [&](CrewId crew) { return !is_enemy(crew) && crew != now.active(); })),
      any_number);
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

Fighters in_order(const Fighters& fighters, const FigureIds& order) {
  Fighters sorted;
  for (const FigureId id : order) sorted.push_back(*std::ranges::find(fighters, id, &Fighter::id));
  return sorted;
}

}  // namespace

FigureIds fresh_for_fighting(const Situation& now, CrewId crew) {
  return those(now.members(crew), [&](FigureId id) {
    return now.is_up(id) && !now[id].card.fought && (!now[crew].watching || now.is_character(id));
  });
}

Action ask_fight(Form& form, const Situation& now) {
  Melee melee{ask_who_fights(form, now)};
  ask_pairing(form, now, melee);
  const bool charged = form.tick("charge", "You charged on this card, so they may fire first", true);
  ask_ground(form, now, melee);
  form.describe([&] {
    State then = now.state;
    then.melee = melee;
    Preview preview{.summary = "A round of fighting"};
    forecast_fights({{now.fixed, then, now.seats}}, {melee.fight}, preview);
    return preview;
  });
  return [melee, charged](Play& play) {
    play.live.melee = melee;
    for (const FigureId id : everybody_in(melee.fight)) play.edit(id).card.ran = false;
    for (const CrewId crew : crews_of(play, charged ? melee.fight.defenders : FigureIds{})) {
      play.then(ReturnFire{crew, play.active(), Provocation::charge});
    }
    play.then(JoinBattle{});
    play.then(AskCrewTurn{});
  };
}

void JoinBattle::run(Play& play) {
  if (const auto fight = what_is_left_of(play, play.state.melee.fight)) {
    fight_round(play, *fight);
  } else {
    play.live.melee = {};
  }
}

Sheet<Play> AskForRoom::sheet(const Situation& now) const {
  Sheet<Play> sheet{now[loser].side, fmt::format("{} must step back {}, and {} follows up.", now.name(loser),
                                                 to_words(now.tables().fighting.step_back), now.name(winner))};
  sheet.add_button({.verb = verb::end, .label = "He steps back", .clause = "A16", .main = true},
                   [step = *this](Play& play) {
                     play.journal.add(StepsBack{play[step.loser].side, step.loser, step.winner, true});
                   });
  sheet.add_button({.verb = verb::hold, .label = "He has no room", .clause = "A16"},
                   [step = *this](Play& play) { find_no_room(play, step.loser, step.winner); });
  return sheet;
}

Sheet<Play> AskBrawlLosses::sheet(const Situation& now) const {
  return question<Play>(now.active_side(), "The blows fall on the dogs nearest the enemy.", "A18",
                        [now, step = *this](Form& form) {
                          const auto sorted = [&](const char* name, const Fighters& all, Blows dealt) {
                            const FigureIds dogs = those(ids_of(all), [&](FigureId id) { return now[id].stands(); });
                            return in_order(all, ask_casualties(form, now, name, dogs, taken_by(dogs.size(), dealt)));
                          };
                          Brawl brawl{.defenders = sorted("defenders_", step.defenders, step.by_attackers)};
                          brawl.attackers = sorted("attackers_", step.attackers, step.by_defenders);
                          return [brawl, step](Play& play) {
                            // T19: the referee may have taken away all of one side.
                            if (brawl.attackers.empty() || brawl.defenders.empty()) return;
                            brawl.take_losses(play, step.by_attackers, step.by_defenders);
                          };
                        });
}

}  // namespace grapeshot::ashore
