#include "cli/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "rules/limits.hpp"
#include "saves/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot::cli {
namespace {

bool names_a_file(const std::string& name) {
  const auto shipped = shipped_scenario_names();
  if (std::ranges::find(shipped, name) != shipped.end()) return false;
  std::error_code unknown;
  return name.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(name, unknown);
}

Result<Player> read_bot(std::string_view name) {
  if (const auto bot = enum_named<Player>(name); bot && bot != Player::person) return *bot;
  std::vector<std::string_view> known{enum_names<Player>.begin(), enum_names<Player>.end()};
  std::erase(known, name_of(Player::person));
  return refuse(Problem{.message = unknown_name("bot", name, known), .field = "--bots"});
}

/// Reads the file and passes it to `open`. Its text is freed as soon as that returns.
template <class Open>
auto open_from_disk(const std::string& file, const Open& open) {
  return read_file(file, most_game_file_megabytes)
      .and_then([&](const std::string& text) { return GameFile::parse(text).and_then(open); })
      .map_error([&](const Problem& problem) { return in_file(problem, file); });
}

}  // namespace

bool is_json(std::string_view text) { return trimmed(as_utf8(text).value_or("")).starts_with('{'); }

Result<ScenarioPtr> open_scenario(const ScenarioArguments& scenario) {
  if (!names_a_file(scenario.name)) return load_shipped_scenario(scenario.name, scenario.settings);
  const auto text = read_file(scenario.name, most_file_megabytes);
  if (!text) return refuse(text.error());
  if (is_json(*text)) {
    return refuse(Problem{.message = "this is JSON, but a scenario is TOML; a saved game is for `resume` or `replay`",
                          .file = scenario.name});
  }
  return load_scenario_text(*text, scenario.name, scenario.settings).map_error([](Problem problem) {
    if (problem.others.empty() || problem.file.empty()) return problem;
    problem.message += fmt::format(" (and {} more, which `validate` lists)", problem.others.size());
    return problem;
  });
}

Words files_of(const ScenarioArguments& scenario) {
  return names_a_file(scenario.name) ? Words{scenario.name} : Words{};
}

Result<Match> open_save_file(const std::string& file) {
  return open_from_disk(file, [](const GameFile& save) { return open_save(save, &sodium()); });
}

Result<std::variant<OpenRecording, Match>> open_game_file(const std::string& file) {
  return open_from_disk(file, [](const GameFile& game) -> Result<std::variant<OpenRecording, Match>> {
    if (game.is(recording_format)) return open_recording(game);
    return open_save(game, &sodium());
  });
}

Result<std::vector<Player>> read_bots(const Words& names, const Board& board) {
  std::vector<Player> bots;
  for (const std::string& name : names) {
    const auto bot = read_bot(name);
    if (!bot) return refuse(bot.error());
    bots.push_back(*bot);
  }
  const std::size_t seats = board.sides.size();
  if (bots.size() == seats) return bots;
  if (bots.size() <= 1) return std::vector(seats, bots.empty() ? Player::regular : bots.front());
  return refuse(Problem{.message = fmt::format("{} has {} seats, not {}; name one bot for each, or one for all",
                                               board.scenario, seats, bots.size()),
                        .field = "--bots"});
}

tl::unexpected<Problem> refuse_in_full(std::vector<Problem> problems) {
  if (problems.size() >= most_problems) {
    problems.push_back({.message = fmt::format("only the first {} problems are listed", most_problems)});
  }
  for (const Problem& problem : std::span{problems}.first(problems.size() - 1)) complain(problem.describe());
  return refuse(problems.back());
}

Problem in_file(Problem problem, const std::string& file) {
  problem.file = file;
  return problem;
}

}  // namespace grapeshot::cli
