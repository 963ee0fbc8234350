#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/turn.hpp"

namespace grapeshot::ashore {
namespace {

struct PaceWords {
  const char* label;
  const char* hint;
  const char* clause;
  const char* reach;
};

const EnumMap<Pace, PaceWords> pace_words{{{
    {"Move", "Use the whole roll. Rough ground or an obstacle costs the highest die.", "A5", "Full move"},
    {"Move and shoot", "Those with a shot go only as far as still lets them take it.", "A6", "And still shoot"},
    {"Move and reload", "Those with empty guns go half as far, and reload as the card ends.", "A9", "And still reload"},
}}};

void offer_moves(const Situation& now, std::vector<Offer>& offers) {
  const FigureIds movers = able(now, bar_to_moving);
  if (movers.empty()) return;
  for (const Pace pace : enum_values<Pace>) {
    const auto gains = [&](FigureId id) { return gains_by(now, id, pace) && mover_of(now, id, pace).allowance > 0_in; };
    if (pace != Pace::full && std::ranges::none_of(movers, gains)) continue;
    const PaceWords& words = pace_words[pace];
    offers.push_back({verb::move, choice_for(pace), words.label, words.hint, words.clause, Aim::ground, movers});
  }
}

void offer_attacks(const Situation& now, const std::vector<Fight>& fights, std::vector<Offer>& offers) {
  const auto offer = [&](Offer attack) {
    attack.aim = Aim::figure;
    if (!attack.targets.empty()) offers.push_back(std::move(attack));
  };
  const FigureIds shooters = those(able(now, bar_to_shooting), [&](FigureId id) { return has_a_target(now, id); });
  offer({.verb = verb::shoot,
         .label = "Shoot",
         .hint = "A volley at one crew, which may shoot back. Those who stand still reload.",
         .clause = "A11",
         .figures = shooters,
         .targets = shot_targets(now, shooters)});
  const FigureIds chargers = able(now, bar_to_charging);
  offer({.verb = verb::charge,
         .label = "Charge",
         .hint = "Bring as many into contact as can reach. The enemy may fire first.",
         .clause = "T6",
         .figures = chargers,
         .targets = chargers.empty() ? FigureIds{} : charge_targets(now, chargers)});
  FigureIds opponents;
  for (const Fight& fight : fights) opponents.insert(opponents.end(), fight.defenders.begin(), fight.defenders.end());
  offer({.verb = verb::fight,
         .label = "Fight now",
         .hint = "Fight this round at once, and then go on with the card.",
         .clause = "A15",
         .targets = opponents});
  offer({.verb = verb::speak,
         .label = "Pirate Fury",
         .hint = "Make a speech and send your Character in. If it goes down well, the crew follows at +1.",
         .clause = "A20",
         .targets = speech_targets(now),
         .asks_text = "Your speech (or say it aloud)"});
}

std::string sentence_for(const Situation& now, const std::vector<Offer>& offers) {
  const auto offered = [&](Verb verb) { return std::ranges::count(offers, verb, &Offer::verb) > 0; };
  std::vector<std::string> attacks;
  for (const Verb verb : {verb::shoot, verb::charge, verb::fight}) {
    if (offered(verb)) attacks.emplace_back(name_of(verb));
  }
  std::vector<std::string> ways;
  if (offered(verb::move)) ways.emplace_back("pick a spot to move to");
  if (!attacks.empty()) ways.push_back(fmt::format("pick an enemy to {}", fmt::join(attacks, " or ")));
  if (ways.empty()) ways.emplace_back("call on Pirate Fury");
  return capitalised(fmt::format("{}: {}, or end the card.", now.name(now.active()), fmt::join(ways, ", ")));
}

}  // namespace

Prompt CrewTurn::prompt(const Situation& now, SideId /*side*/) {
  const auto fights = pending_fights(now);
  Prompt prompt;
  offer_moves(now, prompt.offers);
  offer_attacks(now, fights, prompt.offers);
  prompt.text = sentence_for(now, prompt.offers);
  prompt.offers.push_back({.verb = verb::end,
                           .label = fights.empty() ? "End card" : "Fight, and end card",
                           .hint = "Fights are fought, strays head back and guns are loaded.",
                           .clause = "A3",
                           .main = true});
  return prompt;
}

std::vector<Reach> CrewTurn::reach(const Situation& now, const Order& order) {
  if (order.verb != verb::move && order.verb != verb::charge) return {};
  const auto figures = able_among(now, order.figures, order.verb == verb::move ? bar_to_moving : bar_to_charging);
  const auto pace = pace_of(order);
  if (!figures || !pace) return {};
  const Crowd crowd = now.crowd();
  const auto reach_at = [&](const FigureIds& movers, Pace at) {
    return Reach{pace_words[at].reach, reach_of(crowd, movers_of(now, movers, at), tether_of(now, now.active()))};
  };
  std::vector<Reach> reaches{reach_at(*figures, *pace)};
  const FigureIds shooters = those(*figures, [&](FigureId id) { return gains_by(now, id, Pace::keep_shot); });
  if (order.verb == verb::move && *pace == Pace::full && !shooters.empty()) {
    reaches.push_back(reach_at(shooters, Pace::keep_shot));
  }
  return reaches;
}

}  // namespace grapeshot::ashore
