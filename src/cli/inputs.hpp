#pragma once

#include <variant>

#include "cli/commands.hpp"
#include "saves/recording.hpp"

namespace grapeshot::cli {

/// Whether it begins as a save does, and as no scenario can.
bool is_json(std::string_view text);

/// A shipped name comes before a file of the same name, which `./NAME` reaches.
Result<ScenarioPtr> open_scenario(const ScenarioArguments& scenario);
/// Its file, which no output may replace, or none if it is shipped.
Words files_of(const ScenarioArguments& scenario);

Result<Match> open_save_file(const std::string& file);
/// The same, but that it may be a seat's recording.
Result<std::variant<OpenRecording, Match>> open_game_file(const std::string& file);

/// One bot for each side, from one name for each or one for all. With no names they are all `regular`.
Result<std::vector<Player>> read_bots(const Words& names, const Board& board);

/// The problem, as one of that file's.
Problem in_file(Problem problem, const std::string& file);

/// Prints all but the last, which is left for the command to be refused with.
tl::unexpected<Problem> refuse_in_full(std::vector<Problem> problems);

}  // namespace grapeshot::cli
