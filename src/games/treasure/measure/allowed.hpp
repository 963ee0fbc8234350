#pragma once

#include "games/treasure/measure/aiming.hpp"

// What a unit may do on the card being played. Offers, orders and the bot all ask here.
namespace grapeshot::treasure {

GRAPESHOT_ENUM(Action, dig, take, fight, shoot, charge, fire_swivel, row, move, board, reload, reload_swivel, rally,
               push, shoot_half, drop)

/// How an order asks for an action.
struct OrderName {
  Verb verb;
  std::string_view choice;
};

/// In the order of `Action`.
constexpr EnumMap<Action, OrderName> order_names{{{{verb::dig, ""},
                                                   {verb::take, ""},
                                                   {verb::fight, ""},
                                                   {verb::shoot, ""},
                                                   {verb::charge, ""},
                                                   {verb::fire, ""},
                                                   {verb::sail, ""},
                                                   {verb::move, ""},
                                                   {verb::board, ""},
                                                   {verb::reload, ""},
                                                   {verb::reload, "swivel"},
                                                   {verb::rally, ""},
                                                   {verb::push, ""},
                                                   {verb::shoot, "half"},
                                                   {verb::drop, ""}}}};

constexpr bool is_shot(Action action) {
  return action == Action::shoot || action == Action::shoot_half || action == Action::fire_swivel;
}
constexpr bool is_attack(Action action) {
  return is_shot(action) || action == Action::charge || action == Action::fight;
}

/// For an action that shoots.
constexpr Firing firing_of(Action action) {
  if (action == Action::fire_swivel) return Firing::swivel;
  return action == Action::shoot_half ? Firing::half : Firing::all;
}

/// I18: the actions that picking up this pile takes.
int cost_of_lifting(const Situation& now, const Marker& pile);

/// What stops the unit doing this at all, whatever it is aimed at, if it has so many actions left.
std::optional<WhyNot> why_not(const Situation& now, GroupId unit, Action action, int actions);
/// The same for one of the playing side's units, just now.
std::optional<WhyNot> why_not(const Situation& now, GroupId unit, Action action);

}  // namespace grapeshot::treasure
