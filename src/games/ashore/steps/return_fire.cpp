#include <fmt/core.h>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/events/chits.hpp"
#include "games/ashore/steps/play.hpp"

namespace grapeshot::ashore {
namespace {

/// The answer of all that can give one, or only of those chosen.
Volley answer_of(const Situation& now, const ReturnFire& step, const FigureIds& chosen = {}) {
  Volley volley = aim_answer(now, step.crew, step.target, step.provocation == Provocation::charge);
  std::erase_if(volley.shots, [&](const AimedShot& aimed) {
    return (step.provocation == Provocation::chit && !now.is_character(aimed.shooter)) ||
           (!chosen.empty() && !among(chosen, aimed.shooter));
  });
  return volley;
}

}  // namespace

bool ReturnFire::is_allowed(const Situation& now) const {
  if (now.state.progress.ending) return false;
  if (provocation != Provocation::chit && !now[crew].may_answer()) return false;
  return now[crew].side != now[target].side;
}

bool ReturnFire::applies(const Situation& now) const { return is_allowed(now) && !answer_of(now, *this).shots.empty(); }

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

Order ReturnFire::regular(const Situation& now, SideId /*side*/) const {
  return {.verb = verb::shoot, .figures = answer_of(now, *this).shooters()};
}

}  // namespace grapeshot::ashore
