// A4, A25: shooting out of turn.
#include <fmt/core.h>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/events/chits.hpp"
#include "games/ashore/show/previews.hpp"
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

}  // namespace

bool ReturnFire::applies(const Situation& now) const {
  if (now.state.progress.ending || now[crew].side == now[target].side) return false;
  if (provocation != Provocation::chit && !now[crew].may_answer()) return false;
  FigureIds shooters = answerers(now, *this);
  return !shooters.empty() && now.is_on_table(target) && now.measure().allows([&] {
    return !aim_answer(now, std::move(shooters), target, provocation == Provocation::charge).shots.empty();
  });
}

Prompt ReturnFire::prompt(const Situation& now, SideId /*side*/) const {
  const FigureIds shooters = answer_of(now, *this).shooters();
  std::string text = fmt::format("{} has been shot at by {}, and {} can answer.", now.name(crew), now.name(target),
                                 counted(std::ssize(shooters), "figure"));
  if (provocation == Provocation::charge) {
    text = fmt::format("{} is charged by {}, and {} can fire before the fight.", now.name(crew), now.name(target),
                       counted(std::ssize(shooters), "figure"));
  } else if (provocation == Provocation::chit) {
    text = fmt::format("{} may shoot back at {} at once.", now.name(shooters.front()), now.name(target));
  }
  return {
      .text = capitalised(text),
      .offers = {{.verb = verb::shoot,
                  .label = "Shoot back",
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
  } else {
    play.edit(crew).has_answered = true;
    play.journal.add(Answers{play[crew].side, crew, provocation == Provocation::charge});
  }
  shoot(play, volley, false);
}

Preview ReturnFire::preview(const Situation& now, const Volley& volley) {
  if (volley.shots.empty()) return {.summary = "Hold fire"};
  Preview preview{.summary = fmt::format("Shoot back at {}", now.name(volley.target))};
  forecast_volley(now, volley, preview);
  return preview;
}

Order ReturnFire::regular(const Situation& now, SideId /*side*/) const {
  return {.verb = verb::shoot, .figures = answer_of(now, *this).shooters()};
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
