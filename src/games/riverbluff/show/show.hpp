#pragma once

#include "games/riverbluff/measure/aiming.hpp"
#include "rules/sight.hpp"
#include "rules/wording.hpp"

namespace grapeshot::riverbluff {

Scene scene_of(const Situation& now);
Sight sight_of(const Situation& now, FigureId id);

const Wording& wording();

std::string words_for(Weapon weapon);
std::string words_for(GunKind gun);
std::string words_for(Phase phase);
std::string words_for(Cause cause);
std::vector<Modifier> labelled(const Modifiers<Reason>& modifiers);
/// What kind of figure it is, in a play-test's losses.
std::string unit_words(const Profile& profile);

/// What a figure that has no name is called, before its number: `pirate`.
std::string generic_name(Troops troops, bool mounted);
/// `Captain Flint and 3 pirates`
std::string figures_in_words(const Situation& now, const FigureIds& figures);
/// `Pirate 2 and Pirate 5 (musket); Captain Flint (sword and pistol)`, so that they can be found on a real table.
std::string figures_by_arms(const Situation& now, const FigureIds& figures);
/// `aboard the Kestrel`, `at the battery`, `in the water` or `ashore`.
std::string place_in_words(const Situation& now, FigureId id);
/// Where its load must be brought: `the open sea`.
std::string destination_of_load(const Situation& now, FigureId bearer);
std::string weapon_of(const Situation& now, const Volley& volley, const Shot& shot);

}  // namespace grapeshot::riverbluff
