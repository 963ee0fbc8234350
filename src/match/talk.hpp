#pragma once

#include "chance/seeded_dice.hpp"
#include "match/act.hpp"

// Chat and free rolls. They are logged, but no rule hears of them.
namespace grapeshot {

constexpr std::size_t most_letters = 500;
constexpr std::size_t most_talk = 2000;
constexpr int most_free_dice = 20;
constexpr int most_free_sides = 100;

bool is_talk(const Act& act);

/// For anything that a person types.
Result<> check_length(std::string_view text);
/// `talk_so_far` counts the match's lines of chat and free rolls.
Result<> check_talk(const Say& speech, std::size_t talk_so_far);
Result<> check_talk(const RollFreely& wanted, std::size_t talk_so_far);

FreeRoll roll(const RollFreely& wanted, SeededDice& dice);

/// The log's line for an act that is talk.
std::optional<Event> talk_event(const Act& act, const Board& board, std::string_view clause);

}  // namespace grapeshot
