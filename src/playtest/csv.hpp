#pragma once

#include "playtest/experiment.hpp"

// A row for each game, as RFC 4180 has it.
namespace grapeshot {

/// It opens with the byte-order mark by which spreadsheets know UTF-8.
std::string csv_heading(const Experiment& experiment);
/// `games` has one index's game from each batch.
std::string csv_rows(const Experiment& experiment, std::span<const GameRecord> games);

/// A cell that stays text: what a spreadsheet might take for a formula, number, date or truth value gets an apostrophe.
std::string csv_text(std::string_view text);

}  // namespace grapeshot
