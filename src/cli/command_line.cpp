// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>

#include "base/text.hpp"
#include "cli/examples.hpp"
#include "protocol/messages.hpp"

namespace grapeshot::cli {
namespace {

constexpr std::int64_t most_games = 1'000'000'000;
constexpr std::int64_t most_threads = 1024;
template <class Number>
constexpr std::int64_t largest = std::numeric_limits<Number>::max();

struct Range {
  std::int64_t least, most;
};

/// `6.0` is 6. `6.000` is left to be refused, since it may mean six thousand.
std::string_view without_zero_decimals(std::string_view word) {
  const std::size_t point = word.find_last_not_of('0');
  const bool has_them = point != std::string_view::npos && word[point] == '.' && word.substr(point) != ".000";
  return has_them ? word.substr(0, point) : word;
}

// Adds a numeric option. CLI11's own parsing reads 010 as eight, and its errors do not say what was expected.
template <class Target>
void add_number(CLI::App& command, const std::string& flag, Target& target, Range range, const std::string& help) {
  const auto read = [&target, flag, range](const std::string& word) {
    std::int64_t number = 0;
    const char* const end = word.data() + without_zero_decimals(word).size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc{} || stop != end || number < range.least || number > range.most) {
      throw CLI::ValidationError{
          flag, fmt::format(R"(expected a whole number from {} to {}, not "{}")", range.least, range.most, word)};
    }
    target = number;
  };
  command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

CLI::Option* add_word(CLI::App& command, const std::string& name, std::optional<std::string>& target,
                      const std::string& help) {
  return command.add_option_function<std::string>(name, [&target](const std::string& word) { target = word; }, help);
}

void add_json(CLI::App& command, bool& json) { command.add_flag("--json", json, "Print one JSON document instead"); }

void add_seed(CLI::App& command, std::uint64_t& seed) {
  add_number(command, "--seed", seed, {0, largest<std::int64_t>}, fmt::format("Fixes the dice (default {})", seed));
}

void add_bots(CLI::App& command, Words& bots, int& nodes) {
  command
      .add_option("--bots", bots, "beginner, recruit, regular, veteran or random: one for each seat, or one for all")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B");
  add_number(command, "--nodes", nodes, {1, Budget::most_nodes},
             fmt::format("The orders that a veteran plays in its head for each that it gives (default {})", nodes));
}

// `--bots A B` becomes `--bots A,B`. CLI11 would take a scenario that came next for one more bot.
void join_bots(Words& words) {
  const auto flag = std::ranges::find(words, "--bots");
  if (words.end() - flag < 2) return;
  const auto list = flag + 1;
  while (list + 1 != words.end() && enum_named<Player>(*(list + 1))) {
    *list += "," + *(list + 1);
    words.erase(list + 1);
  }
}

void add_settings(CLI::App& command, Words& settings) {
  command.add_option("--set", settings, "Change an option or a table value; repeatable")
      ->allow_extra_args(false)
      ->type_name("NAME=VALUE");
}

void add_save_file(CLI::App& command, std::string& file) {
  command.add_option("FILE", file, "A saved game")->required();
}

void declare(CLI::App& command, ScenarioArguments& scenario) {
  command.add_option("SCENARIO", scenario.name, "A name from `grapeshot list`, or a TOML file")->required();
  add_settings(command, scenario.settings);
}

void declare(CLI::App& command, PlayOnArguments& playing) {
  add_bots(command, playing.bots, playing.nodes);
  add_word(command, "--save", playing.save, "Save the game here")->type_name("FILE");
  add_number(command, "--stop-after", playing.stop_after, {0, largest<int>}, "Stop once the game has had N orders");
  add_json(command, playing.json);
}

void declare(CLI::App& command, ServeArguments& serve) {
  add_number(command, "--port", serve.port, {0, largest<std::uint16_t>}, "The port to listen on; 0 takes any free one");
  command.add_flag("--lan", serve.lan, "Let in other devices on the network");
  command.add_option("--data", serve.data, "The folder that games are kept in")->type_name("DIR");
  add_word(command, "--proxy", serve.proxy, "The address of a reverse proxy, such as https://games.example.org")
      ->type_name("URL");
  command.add_flag("--new-host-link", serve.new_host_link,
                   "Replace the host's link, so that the old one stops working");
  command.add_flag("--no-browser", serve.no_browser, "Only print the address");
}

void declare(CLI::App& command, ListArguments& list) { add_json(command, list.json); }

void declare(CLI::App& command, ShowArguments& show) {
  declare(command, show.scenario);
  add_json(command, show.json);
}

void declare(CLI::App& command, ExportArguments& exported) {
  command.add_option("SCENARIO", exported.scenario, "A name from `grapeshot list`")->required();
}

void declare(CLI::App& command, PrintArguments& print) {
  declare(command, print.scenario);
  add_seed(command, print.seed);
  command.add_option("--out", print.out, "The web page to write; any secrets go to FILE-private.html")
      ->type_name("FILE")
      ->required();
}

void declare(CLI::App& command, PlayArguments& play) {
  declare(command, play.scenario);
  add_seed(command, play.seed);
  declare(command, play.playing);
}

void declare(CLI::App& command, ResumeArguments& resume) {
  add_save_file(command, resume.file);
  declare(command, resume.playing);
}

void declare(CLI::App& command, ReplayArguments& replay) {
  add_save_file(command, replay.file);
  command.add_flag("--verify", replay.verify, "Play it again, and check every roll against its seed");
  add_json(command, replay.json);
}

void declare(CLI::App& command, BattleReportArguments& report) {
  add_save_file(command, report.file);
  add_word(command, "--out", report.out, "The file to write; without it, the report is printed")->type_name("FILE");
  add_word(command, "--format", report.format, "html, markdown or bbcode (default: html for a file, unless it is *.md)")
      ->type_name("NAME");
}

void declare(CLI::App& command, OddsArguments& odds) {
  add_word(command, "GAME", odds.game, "Such as ashore");
  add_word(command, "QUESTION", odds.question, "Leave it out to list the questions");
  command.add_option("FACTS", odds.given, "What the question is about")->type_name("NAME=VALUE");
  add_word(command, "--scenario", odds.scenario, "Use its house rules: a shipped name or a path")
      ->type_name("SCENARIO");
  add_settings(command, odds.settings);
  add_number(command, "--steps", odds.steps, {0, largest<std::int64_t>}, "The work past which the odds are estimated");
  add_json(command, odds.json);
}

void declare(CLI::App& command, GenerateArguments& generate) {
  command.add_option("GAME", generate.game, "Such as ashore")->required();
  add_number(command, "--seed", generate.seed, {0, largest<std::int64_t>}, "Which battle (default 1)");
  command.add_option("--size", generate.size, "small, medium or large (default small)")->type_name("SIZE");
  add_number(command, "--sides", generate.sides, {2, 6}, "How many (default 2)");
}

void declare(CLI::App& command, ValidateArguments& validate) {
  command.add_option("FILE", validate.file, "A scenario or a saved game")->required();
  add_json(command, validate.json);
}

void declare(CLI::App& command, RosterArguments& roster) {
  command.add_option("GAME", roster.game, "Such as morvalistan")->required();
  command.add_option("FILE", roster.file, "CSV, TSV or pasted cells; - is standard input")->required();
  add_word(command, "--into", roster.into, "Print this scenario with the roster added")->type_name("FILE");
  add_word(command, "--side", roster.side, "With --into: whose figures they are")->type_name("NAME");
  add_word(command, "--at", roster.at, "With --into: where they stand")->type_name("X,Y");
  add_json(command, roster.json);
}

void declare(CLI::App& command, SettingsArguments& settings) {
  declare(command, settings.scenario);
  add_word(command, "WORD", settings.word, "List only the names that have it, such as count");
  add_json(command, settings.json);
}

void declare(CLI::App& command, BatchArguments& batch) {
  declare(command, batch.scenario);
  add_number(command, "--games", batch.games, {1, most_games}, fmt::format("How many (default {})", batch.games));
  add_seed(command, batch.seed);
  add_number(command, "--threads", batch.threads, {1, most_threads}, "Default: one for each core");
  add_bots(command, batch.bots, batch.nodes);
  command.add_flag("--rotate", batch.rotate, "Move the bots round the seats from game to game");
}

void declare(CLI::App& command, ReportArguments& report) {
  add_word(command, "--html", report.html, "Also write the report as one web page")->type_name("FILE");
  add_json(command, report.json);
}

void declare(CLI::App& command, PlaytestArguments& playtest) {
  declare(command, playtest.batch);
  add_word(command, "--sweep", playtest.sweep, "Compare values of a setting on the same seeds")->type_name("NAME=A,B");
  add_word(command, "--shard", playtest.shard, "Play only the Kth of N parts, for `merge`")->type_name("K/N");
  add_word(command, "--csv", playtest.csv, "Also write a row for each game")->type_name("FILE");
  command.add_flag("--until-clear", playtest.until_clear, "Stop short of --games once the answer is clear");
  command.add_flag("--second-opinion", playtest.second_opinion, "Check the verdict by up to 40 games between veterans");
  declare(command, playtest.report);
}

void declare(CLI::App& command, MergeArguments& merge) {
  command.add_option("FILE", merge.files, "The output of `playtest --shard K/N --json`, for every K")->required();
  declare(command, merge.report);
}

void declare(CLI::App& command, BalanceArguments& balance) {
  declare(command, balance.batch);
  add_word(command, "--vary", balance.vary, "The setting to search (default: the likely ones)")
      ->type_name("NAME=LOW..HIGH");
  declare(command, balance.report);
}

void declare(CLI::App& command, EngineArguments& /*engine*/) {
  command.footer("It reads one JSON request a line, and prints one reply for each. See docs/engine.md.");
}

struct Command {
  std::string_view name;
  CLI::App* parser;
  std::function<Result<>()> run;
};

void add_examples(CLI::App& command) {
  std::string footer = command.get_footer();
  footer += footer.empty() ? "Examples:" : "\n\nExamples:";
  for (const std::string_view example : examples) {
    if (split(example, ' ').front() == command.get_name()) footer += fmt::format("\n  grapeshot {}", example);
  }
  command.footer(footer);
}

template <class Arguments>
Command add_command(CLI::App& program, std::string_view name, const std::string& help) {
  CLI::App* const parser = program.add_subcommand(std::string{name}, help)->allow_extras();
  const auto arguments = std::make_shared<Arguments>();
  declare(*parser, *arguments);
  add_examples(*parser);
  return {.name = name, .parser = parser, .run = [arguments] { return run(*arguments); }};
}

std::vector<Command> add_commands(CLI::App& program) {
  return {add_command<ServeArguments>(program, "serve", "Play in the browser (the default)"),
          add_command<ListArguments>(program, "list", "List the shipped scenarios"),
          add_command<ShowArguments>(program, "show", "Show a scenario's forces, options and objectives"),
          add_command<SettingsArguments>(program, "settings", "List what --set, --sweep and --vary can change"),
          add_command<ExportArguments>(program, "export", "Print a shipped scenario's TOML, to start your own from"),
          add_command<GenerateArguments>(program, "generate", "Invent a fair scenario, and print its TOML"),
          add_command<ValidateArguments>(program, "validate", "List every problem of a scenario or a saved game"),
          add_command<RosterArguments>(program, "roster", "Read a roster from a spreadsheet's cells"),
          add_command<PrintArguments>(program, "print", "Make handouts for a game at a real table"),
          add_command<PlayArguments>(program, "play", "Let bots play one game, and print its log"),
          add_command<ResumeArguments>(program, "resume", "Let bots play a saved game to its end"),
          add_command<ReplayArguments>(program, "replay", "Print a saved game's log"),
          add_command<BattleReportArguments>(program, "report", "Write up a saved game, with maps and its story"),
          add_command<OddsArguments>(program, "odds", "Work out exact odds"),
          add_command<PlaytestArguments>(program, "playtest", "Let bots play many games, and print statistics"),
          add_command<MergeArguments>(program, "merge", "Join the shards of a play-test"),
          add_command<BalanceArguments>(program, "balance", "Find changes that even a scenario"),
          add_command<EngineArguments>(program, "engine", "Let a bot of your own play, in lines of JSON")};
}

tl::unexpected<Problem> refuse_usage(const Command& command, std::string_view fault) {
  return refuse(fmt::format("{}; see `grapeshot {} --help`", fault, command.name));
}

Result<> check_no_stray_words(const Command& command) {
  Words strays = command.parser->remaining();
  std::erase(strays, "--");
  if (strays.empty()) return {};
  const std::string& stray = strays.front();
  if (!stray.starts_with('-')) return refuse_usage(command, fmt::format(R"(unexpected word "{}")", stray));

  Words flags;
  for (const CLI::Option* option : command.parser->get_options()) {
    if (option->nonpositional()) flags.push_back(option->get_name());
  }
  return refuse(
      unknown_name("flag", split(stray, '=').front(), std::vector<std::string_view>{flags.begin(), flags.end()}));
}

Result<> parse_and_run(const Command& command, const Words& words) {
  try {
    command.parser->parse(Words{words.rbegin(), words.rend()});
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", command.parser->help("grapeshot"));
    return {};
  } catch (const CLI::ParseError& error) {
    // A misspelt flag is the likelier cause of whatever else went wrong.
    return check_no_stray_words(command).and_then([&]() -> Result<> { return refuse_usage(command, error.what()); });
  }
  return check_no_stray_words(command).and_then(command.run);
}

}  // namespace

Result<> run_command_line(Words words) {
  CLI::App program{"Tabletop skirmish wargames, played in a browser.", "grapeshot"};
  const std::vector<Command> commands = add_commands(program);
  program.footer("`grapeshot COMMAND --help` lists a command's flags, and `grapeshot --version` gives the version.");

  join_bots(words);
  if (words.size() == 2 && words.front() == "help") words = {words.back(), "--help"};
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--help" || first == "-h" || first == "help") {
    fmt::print("{}", program.help());
    return {};
  }
  if (first == "--version") {
    fmt::print("grapeshot {}\n", GRAPESHOT_VERSION);
    return {};
  }
  if (words.empty() || first.starts_with('-')) words.insert(words.begin(), "serve");

  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == words.front()) return parse_and_run(command, {words.begin() + 1, words.end()});
    names.push_back(command.name);
  }
  return refuse(unknown_name("command", first, names));
}

}  // namespace grapeshot::cli
