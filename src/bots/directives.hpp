#pragma once

#include <vector>

#include "bots/planning/directive.hpp"
#include "rules/game.hpp"

namespace grapeshot {

/// Other plans for those who would carry out this order, and for their whole side: to stay, to go for another objective
/// or enemy, to take cover, and to fall back. The likeliest come first.
std::vector<planning::Directive> directives_beside(const Game& view, const Order& order);

}  // namespace grapeshot
