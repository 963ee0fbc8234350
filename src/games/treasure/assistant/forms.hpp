#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/treasure/steps/effects.hpp"
#include "rules/real_table.hpp"

// What more than one sheet asks or does.
namespace grapeshot::treasure {

using Doing = Sheet<Play>::Action;

GroupId ask_unit(Form& form, const Situation& now, const char* name, const char* label, const UnitIds& units);
Ground ask_ground(Form& form, const char* name, const char* label, std::optional<Ground> preset);
/// I8, I9, I14
Volley ask_volley(Form& form, const Situation& now, GroupId unit, GroupId target, Firing firing);

/// As it was last told, or else as it was set out.
Ground last_ground(const Situation& now, GroupId unit);
/// It is on foot on this ground, and touches no enemy.
void put_on(Play& play, GroupId unit, Ground ground);

}  // namespace grapeshot::treasure
