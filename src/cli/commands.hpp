#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "bots/budget.hpp"

// The command line has a struct of arguments for each command, below, and a `run` overload in the file of that
// command's name. command_line.cpp fills the struct from the words with CLI11, and calls `run`. A command prints its
// answer through terminal.hpp. It returns a problem if its input is refused (exit status 2), and throws on any other
// failure (exit status 1).
namespace grapeshot::cli {

using Words = std::vector<std::string>;

constexpr std::uint64_t default_seed = 1;

struct ScenarioArguments {
  std::string name;  ///< A shipped name or a path.
  Words settings;
};

/// What `play` and `resume` share.
struct PlayOnArguments {
  Words bots;
  int nodes = Budget::usual_nodes;
  std::optional<std::string> save;
  std::optional<int> stop_after;  ///< Counted from the game's first order.
  bool json = false;
};

struct ListArguments {
  bool json = false;
};
Result<> run(const ListArguments& arguments);

struct ShowArguments {
  ScenarioArguments scenario;
  bool json = false;
};
Result<> run(const ShowArguments& arguments);

struct ExportArguments {
  std::string scenario;
};
Result<> run(const ExportArguments& arguments);

struct GenerateArguments {
  std::string game;
  std::uint64_t seed = default_seed;
  std::string size = "small";
  int sides = 2;
};
Result<> run(const GenerateArguments& arguments);

struct ValidateArguments {
  std::string file;
  bool json = false;
};
Result<> run(const ValidateArguments& arguments);

struct RosterArguments {
  std::string game;
  std::string file;
  std::optional<std::string> into;  ///< A scenario's file, to be printed with the roster added.
  std::optional<std::string> side;
  std::optional<std::string> at;
  bool json = false;
};
Result<> run(const RosterArguments& arguments);

struct PrintArguments {
  ScenarioArguments scenario;
  std::uint64_t seed = default_seed;
  std::string out;
};
Result<> run(const PrintArguments& arguments);

struct PlayArguments {
  ScenarioArguments scenario;
  std::uint64_t seed = default_seed;
  PlayOnArguments playing;
};
Result<> run(const PlayArguments& arguments);

struct ResumeArguments {
  std::string file;
  PlayOnArguments playing;
};
Result<> run(const ResumeArguments& arguments);

struct ReplayArguments {
  std::string file;
  bool verify = false;
  bool json = false;
};
Result<> run(const ReplayArguments& arguments);

struct BattleReportArguments {
  std::string file;
  std::optional<std::string> out;
  std::optional<std::string> format;
};
Result<> run(const BattleReportArguments& arguments);

struct OddsArguments {
  std::optional<std::string> game;
  std::optional<std::string> question;
  Words given;
  std::optional<std::string> scenario;  ///< The scenario whose house rules apply.
  std::optional<std::int64_t> steps;
  Words settings;
  bool json = false;
};
Result<> run(const OddsArguments& arguments);

struct SettingsArguments {
  ScenarioArguments scenario;
  std::optional<std::string> word;  ///< Lists only the settings whose names contain this.
  bool json = false;
};
Result<> run(const SettingsArguments& arguments);

/// What `playtest` and `balance` share.
struct BatchArguments {
  ScenarioArguments scenario;
  std::int64_t games = 1000;
  std::uint64_t seed = default_seed;
  std::optional<int> threads;  ///< None: one for each core.
  Words bots;
  int nodes = Budget::usual_nodes;
  bool rotate = false;
};

/// What `playtest` and `merge` share.
struct ReportArguments {
  std::optional<std::string> html;
  bool json = false;
};

struct PlaytestArguments {
  BatchArguments batch;
  std::optional<std::string> sweep;
  std::optional<std::string> shard;
  std::optional<std::string> csv;
  bool until_clear = false;
  bool second_opinion = false;
  ReportArguments report;
};
Result<> run(const PlaytestArguments& arguments);

struct MergeArguments {
  Words files;
  ReportArguments report;
};
Result<> run(const MergeArguments& arguments);

struct BalanceArguments {
  BatchArguments batch;
  std::optional<std::string> vary;
  ReportArguments report;
};
Result<> run(const BalanceArguments& arguments);

struct EngineArguments {};
Result<> run(const EngineArguments& arguments);

struct ServeArguments {
  std::optional<std::uint16_t> port;
  bool lan = false;
  std::string data;
  bool no_browser = false;
  std::optional<std::string> proxy;
  bool new_host_link = false;
};
Result<> run(const ServeArguments& arguments);

}  // namespace grapeshot::cli
