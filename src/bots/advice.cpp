#include "bots/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "bots/planning/bands.hpp"
#include "bots/planning/errands.hpp"
#include "bots/planning/ledger.hpp"

namespace grapeshot {
namespace {

/// A move that changes a distance by less has not been made for its sake.
constexpr Length worth_telling = 1_in;

struct Journey {
  Point from, to;

  Length gain_on(Point goal) const { return distance(from, goal) - distance(to, goal); }
};

std::optional<Journey> journey_in(const Preview& preview) {
  if (!preview.hulls.empty() && !preview.hulls.front().course.empty())
    return Journey{preview.hulls.front().course.front().at, preview.hulls.front().course.back().at};
  Points starts;
  Points ends;
  for (const Ghost& ghost : preview.ghosts) {
    if (ghost.path.empty()) continue;
    starts.push_back(ghost.path.front());
    ends.push_back(ghost.path.back());
  }
  return starts.empty() ? std::nullopt : std::optional{Journey{middle(starts), middle(ends)}};
}

std::string purpose_of(const planning::Errand& errand) {
  using planning::Duty;
  const Objective* objective = errand.objective;
  const std::string thing = objective != nullptr ? objective->thing.value_or("the prize") : "the prize";
  switch (errand.duty) {
    case Duty::hold:
      return fmt::format(fmt::runtime(objective != nullptr ? "to hold {}" : "to keep the enemy from holding {}"),
                         errand.area->name);
    case Duty::visit:
      return "to get somebody into " + errand.area->name;
    case Duty::fetch:
      return "to pick up " + thing;
    case Duty::carry:
      return fmt::format("to bring {} home", thing);
    case Duty::escort:
      return "to guard whoever has " + thing;
    case Duty::chase:
      return fmt::format("to stop the enemy getting away with {}", thing);
    case Duty::guard:
      return "to stand between the enemy and what they are after";
    case Duty::leave:
      return "to get your figures off the table";
    case Duty::take_vessel:
      return "to take " + (objective != nullptr ? objective->vessel.value_or("a prize") : "a prize");
    default:
      return "to close with the enemy";
  }
}

std::optional<std::string> errand_served(const planning::Survey& survey, const Option& option, const Journey& journey) {
  planning::Abilities abilities = survey.abilities;
  if (option.directive && !option.directive->subject) return std::nullopt;
  if (option.directive) abilities.directive = &*option.directive;
  const Order& order = option.order;
  for (const planning::Errand& errand : planning::errands_of(survey.now, order.side, abilities)) {
    const bool is_theirs =
        order.figures.empty() ? errand.deck == order.vessel : among(errand.figures, order.figures.front());
    if (!is_theirs || (journey.gain_on(errand.to) < worth_telling && order.to != errand.to)) continue;
    std::string reason = "The aim is " + purpose_of(errand);
    if (errand.objective != nullptr) {
      reason += ", which is worth " + counted(errand.objective->points, "point");
      if (errand.objective->each_round == true) reason += " a round";
      if (errand.duty == planning::Duty::leave) reason += " each";
    }
    return reason + (errand.is_late ? ", and time is short." : ".");
  }
  return std::nullopt;
}

std::string reason_to_move(const planning::Survey& survey, const Option& option, const Journey& journey) {
  if (auto reason = errand_served(survey, option, journey)) return *reason;
  const Position& now = survey.now;
  const auto is_nearer = [&](Point at) { return squared_distance(at, journey.from); };
  if (!now.loot.empty() && journey.gain_on(std::ranges::min(now.loot, {}, is_nearer)) >= worth_telling)
    return "It brings them nearer to the treasure.";
  const auto enemy = planning::nearest_enemy_band(now, option.order.side, journey.from);
  if (!enemy) return "It keeps them on the way to what you are after.";
  if (option.order.vessel) return "It gives her the best of the next exchange of fire.";
  if (now.terrain.in_cover({journey.to}, *enemy)) return "It puts them in cover from the nearest enemy.";
  if (!now.terrain.sees({journey.to}, {*enemy})) return "It leaves them out of the nearest enemy’s sight.";
  if (journey.gain_on(*enemy) <= -worth_telling) return "It draws them back, so that the enemy must come to them.";
  if (journey.gain_on(*enemy) >= worth_telling) return "It closes the range, ready for their next attack.";
  return "It leaves them better placed for the enemy’s next move.";
}

std::string reason_for(const Option& option, const Game& view, const Preview& preview, const Offer& offer) {
  const std::vector hopes =
      those(preview.chances, [](const Chance& chance) { return chance.welcome && chance.share > 0; });
  if (!hopes.empty()) {
    const Chance& likeliest = *std::ranges::max_element(hopes, {}, &Chance::share);
    return fmt::format("Of all that you could try now, this promises most ({}: {:.0f}%).", likeliest.label,
                       std::clamp(100 * likeliest.share, 1.0, likeliest.share < 1 ? 99.0 : 100.0));
  }
  if (option.order.target || option.order.target_vessel) return "That is the target where it will do most good.";
  std::string reason;
  if (const auto journey = journey_in(preview))
    view.survey([&](const planning::Survey& survey) { reason = reason_to_move(survey, option, *journey); });
  if (!reason.empty()) return reason;
  if (option.order.verb == table_verb::end || option.order.verb == table_verb::hold)
    return "Nothing else that you could do now would gain more than it risks.";
  return offer.hint.empty() ? "Played out many times against the others, it does best." : offer.hint;
}

}  // namespace

Advice advice_for(const Option& option, const Game& view) {
  const Order& order = option.order;
  const std::vector<Offer> offers = view.prompt(order.side).value().offers;
  const auto found =
      std::ranges::find_if(offers, [&](const Offer& it) { return it.verb == order.verb && it.choice == order.choice; });
  const Offer offer = found != offers.end() ? *found : Offer{.label = capitalised(with_spaces(order.verb.stored()))};
  Advice advice{order, view.preview(order)};
  advice.text = advice.preview.summary.empty() ? offer.label : advice.preview.summary;
  advice.reason = reason_for(option, view, advice.preview, offer);
  return advice;
}

}  // namespace grapeshot
