#pragma once

#include "match/act.hpp"

// Checks on chat and free rolls, which are logged but never reach the rules.
namespace grapeshot {

constexpr std::size_t most_letters = 500;
constexpr std::size_t most_letters_in_a_name = 30;
constexpr std::size_t most_talk = 2000;
constexpr int most_free_dice = 20;
constexpr int most_free_sides = 100;

bool is_talk(const Act& act);

/// Limits the length of any text that a person types.
Result<> check_length(std::string_view text, std::size_t most = most_letters);
/// `talk_so_far` counts the match's lines of chat and free rolls.
Result<> check_talk(const Say& speech, std::size_t talk_so_far);
Result<> check_talk(const RollFreely& wanted, std::size_t talk_so_far);

FreeRoll roll(const RollFreely& wanted, Dice& dice);

}  // namespace grapeshot
