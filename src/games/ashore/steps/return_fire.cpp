// A4, A25: shooting out of turn.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/events/chits.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "games/ashore/steps/forms.hpp"

namespace grapeshot::ashore {
namespace {

const char* clause_of(Provocation provocation) { return provocation == Provocation::chit ? "A25" : "A4"; }

/// Those who could answer, wherever they stand. A chit lets only the Character shoot back.
FigureIds answerers(const Situation& now, const ReturnFire& step) {
  return those(ready_to_answer(now, step.crew),
               [&](FigureId id) { return step.provocation != Provocation::chit || now.is_character(id); });
}

/// The shots of all who can answer, or only of those chosen.
Volley answer_of(const Situation& now, const ReturnFire& step, const FigureIds& chosen = {}) {
  FigureIds shooters = those(answerers(now, step), [&](FigureId id) { return chosen.empty() || among(chosen, id); });
  return aim_answer(now, std::move(shooters), step.target, step.provocation == Provocation::charge);
}

/// Bombs are too few, and a volley gun too slow to load, to be spent at long range on a crew that has not attacked.
bool is_worth_firing_in_passing(const Situation& now, const AimedShot& aimed) {
  const WeaponRow& row = now.tables().weapons[aimed.shot.weapon];
  return (row.carried == 0 && row.loading != Loading::whole_turn) || is_short_range(now.tables(), aimed.shot);
}

}  // namespace

void offer_passing_fire(Play& play) {
  const auto& weapons = play.tables().weapons;
  Length range = std::ranges::max(weapons.rows, {}, &WeaponRow::long_range).long_range;
  for (const auto& [weapon, row] : weapons.own) range = std::max(range, row.long_range);
  for (const CrewId crew : enemy_crews_near(play, play.members(play.active()), range)) {
    play.then(PassingFire{{crew, play.active(), Provocation::passing}});
  }
}

void add_passing_fire_form(const Situation& now, Sheet<Play>& sheet) {
  const auto step_of = [active = now.active()](CrewId crew) { return ReturnFire{crew, active, Provocation::passing}; };
  const auto crews = those(now.enemy_crews(now.active_side()), [&](CrewId crew) { return step_of(crew).applies(now); });
  if (crews.empty()) return;
  const Offer offer{.verb = verb::shoot,
                    .choice = std::string{name_of(Provocation::passing)},
                    .label = "Enemy fire",
                    .hint = "Just before the card ends, each enemy crew that has not shot on it may shoot at this one.",
                    .clause = "A4"};
  sheet.add_form(offer, [=](Form& form) {
    const ReturnFire step = step_of(form.one_of<CrewId>("crew", "Which crew fires?", crew_picks(now, crews)));
    return [step, volley = ask_volley(form, now, answerers(now, step), {step.target}, false)](Play& play) {
      step.answer(play, volley);
      play.then(CrewTurn{});
    };
  });
}

bool ReturnFire::applies(const Situation& now) const {
  if (now.state.progress.ending || now.are_friends(now[crew].side, now[target].side)) return false;
  if (provocation != Provocation::chit && !now[crew].may_answer()) return false;
  if (provocation == Provocation::passing && now[target].mood != Mood::steady) return false;
  FigureIds shooters = answerers(now, *this);
  return !shooters.empty() && now.is_on_table(target) && now.measure().allows([&] {
    return !aim_answer(now, std::move(shooters), target, provocation == Provocation::charge).shots.empty();
  });
}

Prompt ReturnFire::prompt(const Situation& now, SideId /*side*/) const {
  const FigureIds shooters = answer_of(now, *this).shooters();
  std::string text = fmt::format("{} came under fire from {}, and {} can answer.", now.name(crew), now.name(target),
                                 counted(std::ssize(shooters), "figure"));
  if (provocation == Provocation::charge) {
    text = fmt::format("{} charged {}, and {} can fire before the fight.", now.name(target), now.name(crew),
                       counted(std::ssize(shooters), "figure"));
  } else if (provocation == Provocation::chit) {
    text = fmt::format("{} may shoot back at {} at once.", now.name(shooters.front()), now.name(target));
  } else if (provocation == Provocation::passing) {
    text = fmt::format("The card of {} is ending, and {} of {} can shoot at it.", now.name(target),
                       counted(std::ssize(shooters), "figure"), now.name(crew));
  }
  return {
      .text = capitalised(text),
      .offers = {{.verb = verb::shoot,
                  .label = provocation == Provocation::passing ? "Shoot" : "Shoot back",
                  .hint = "Those who shoot are left unloaded.",
                  .clause = clause_of(provocation),
                  .figures = shooters,
                  .main = true},
                 {.verb = verb::hold, .label = "Hold fire", .hint = "Stay loaded.", .clause = clause_of(provocation)}}};
}

Result<Volley> ReturnFire::plan(const Situation& now, const Order& order) const {
  if (order.verb == verb::hold) return Volley{};
  if (order.verb != verb::shoot) return refuse("Shoot back or hold fire.", clause_of(provocation));
  if (const auto exist = now.check_exist(order.figures); !exist) return refuse(exist.error());
  for (const FigureId id : order.figures) {
    if (now[id].crew != crew) return refuse(fmt::format("Only {} may answer.", now.name(crew)), clause_of(provocation));
  }
  if (order.target && !among(now.members(target), *order.target)) {
    return refuse(fmt::format("The answer must be at {}.", now.name(target)), clause_of(provocation));
  }
  Volley volley = answer_of(now, *this, order.figures);
  if (volley.shots.empty()) return refuse("None of those is loaded, free and in range.", clause_of(provocation));
  return volley;
}

void ReturnFire::answer(Play& play, const Volley& volley) const {
  if (volley.shots.empty()) return;
  if (provocation == Provocation::chit) {
    play.journal.add(StrikesBack{play[crew].side, volley.shots.front().shooter, false});
  } else if (provocation == Provocation::passing) {
    play.journal.add(FiresInPassing{play[crew].side, crew, target});
  } else {
    play.journal.add(Answers{play[crew].side, crew, target, provocation == Provocation::charge});
  }
  if (provocation != Provocation::chit) play.edit(crew).has_answered = true;
  shoot(play, volley, false);
}

Preview ReturnFire::preview(const Situation& now, const Volley& volley) const {
  if (volley.shots.empty()) return {.summary = "Hold fire"};
  Preview preview{.summary = (provocation == Provocation::passing ? "Shoot at " : "Shoot back at ") + now.name(target)};
  forecast_volley(now, volley, preview);
  return preview;
}

Order ReturnFire::regular(const Situation& now, SideId /*side*/) const {
  Volley volley = answer_of(now, *this);
  if (provocation == Provocation::passing) {
    std::erase_if(volley.shots, [&](const AimedShot& aimed) { return !is_worth_firing_in_passing(now, aimed); });
  }
  if (volley.shots.empty()) return {.verb = verb::hold};
  return {.verb = verb::shoot, .figures = volley.shooters()};
}

Sheet<Play> ReturnFire::sheet(const Situation& now) const {
  const bool charged = provocation == Provocation::charge;
  const char* clause = clause_of(provocation);
  const FigureIds able = answerers(now, *this);
  Sheet<Play> sheet{now[crew].side, capitalised(fmt::format(
                                        "{} may {} {}. Those who shoot are left unloaded.",
                                        provocation == Provocation::chit ? now.name(able.front()) : now.name(crew),
                                        charged ? "fire at point-blank range on" : "shoot back at", now.name(target)))};
  sheet.add_form({.verb = verb::shoot, .label = "Shoot back", .clause = clause},
                 [now, able, charged, step = *this](Form& form) {
                   return [step, volley = ask_volley(form, now, able, {step.target}, charged)](Play& play) {
                     step.answer(play, volley);
                   };
                 });
  sheet.add_button({.verb = verb::hold, .label = "Hold fire", .clause = clause, .main = true}, do_nothing);
  return sheet;
}

}  // namespace grapeshot::ashore
