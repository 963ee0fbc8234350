#pragma once

#include <variant>

#include "cli/commands.hpp"
#include "saves/recording.hpp"

namespace grapeshot::cli {

/// Whether the text begins like JSON, as a save does and a scenario cannot.
bool is_json(std::string_view text);

/// A shipped name comes before a file of the same name, which `./NAME` reaches.
Result<ScenarioPtr> open_scenario(const ScenarioArguments& scenario);
/// The scenario's file, which no output may overwrite. A shipped scenario has none.
Words files_of(const ScenarioArguments& scenario);

Result<Match> open_save_file(const std::string& file);
/// Opens a file that may be either a save or one seat's recording.
Result<std::variant<OpenRecording, Match>> open_game_file(const std::string& file);

/// One bot for each side, from one name for each or one for all. With no names they are all `regular`.
Result<std::vector<Player>> read_bots(const Words& names, const Board& board);

/// Adds the file's name to a problem.
Problem in_file(Problem problem, const std::string& file);

/// Prints every problem but the last, and returns the last as the command's refusal.
tl::unexpected<Problem> refuse_in_full(std::vector<Problem> problems);

}  // namespace grapeshot::cli
