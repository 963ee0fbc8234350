#include "catalog/rosters.hpp"

#include <fmt/format.h>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/toml_amend.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/settings.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "rules/limits.hpp"

namespace grapeshot::cli {
namespace {

/// The roster as JSON. Line numbers are left out, so that the same rows give the same output in any layout.
Value document_of(const Roster& roster) {
  Value document = to_value(roster);
  for (Value& row : std::get<Value::List>(document.find("rows")->content)) {
    drop_member(row, "line");
    for (const char* key : {"side", "group"}) {
      if (text_in(row, key).empty()) drop_member(row, key);
    }
  }
  return document;
}

std::string profile_in_words(const Value& profile) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : *profile.as<Value::Object>()) {
    std::vector<std::string> words;
    for (const Value& item : list_in(profile, key)) words.push_back(print_word(item));
    if (value.as<Value::List>() == nullptr) words = {print_word(value)};
    if (words.empty() || words == Words{"0"} || words == Words{"none"}) continue;
    parts.push_back(words == Words{"true"} ? key : fmt::format("{} {}", key, fmt::join(words, " ")));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void print_roster(const Roster& roster) {
  if (!roster.title.empty()) print_line(roster.title);
  std::vector<Row> table;
  for (const RosterRow& row : roster.rows) {
    Words owners{row.side, row.group};
    std::erase(owners, "");
    const std::string name = owners.empty() ? row.name : fmt::format("{} ({})", row.name, fmt::join(owners, ", "));
    table.push_back({std::to_string(row.count), name, profile_in_words(row.profile)});
  }
  print_table("><<", table);
  print_line();
  print_line(fmt::format("{} in {}.", counted(roster.figures, "figure"), counted(std::ssize(roster.rows), "row")));
  for (const Problem& notice : roster.notices) print_line("Notice: " + describe_in_sheet(notice));
}

Result<Point> place_in(std::string_view word) {
  Value::List numbers;
  for (const std::string_view part : split(word, ',')) numbers.push_back(parse_setting(part));
  if (numbers.size() != 2) return refuse("say where they stand, in inches, as in --at 6,12");
  return from_value<Point>(Value{std::move(numbers)});
}

/// The scenario that is to be added to.
struct Target {
  std::string text;
  Value document;
};

Result<Target> read_target(const std::optional<std::string>& file) {
  if (!file) return Target{};
  const auto text = read_file(*file, most_file_megabytes);
  const auto document = text.and_then(read_scenario_text);
  if (!document) return refuse(in_file(document.error(), *file));
  return Target{*text, *document};
}

Result<> print_enlisted(const Roster& roster, const Target& target, const RosterArguments& arguments) {
  const auto at = place_in(arguments.at.value_or(""));
  if (!at) return refuse(Problem{.message = at.error().message, .field = "--at"});
  const auto sideless = std::ranges::find(roster.rows, "", &RosterRow::side);
  if (!arguments.side && sideless != roster.rows.end()) {
    const bool has_sides = !std::ranges::all_of(roster.rows, &std::string::empty, &RosterRow::side);
    return refuse(Problem{.message = has_sides ? fmt::format("row {} has no side; say whose it is", sideless->line)
                                               : "say whose they are, or give the roster a Side column",
                          .field = "--side"});
  }
  const auto enlisted = enlist(target.document, roster, {arguments.side.value_or(""), *at});
  if (!enlisted) return refuse(describe_in_sheet(enlisted.error()));
  const auto amended = amend_toml(target.text, enlisted->document);
  if (!amended) return refuse(in_file(amended.error(), *arguments.into));
  for (const Problem& notice : enlisted->notices) complain(describe_in_sheet(notice));
  if (arguments.json) {
    print_document(to_value(*enlisted));
  } else {
    fmt::print("{}", *amended);
  }
  return {};
}

}  // namespace

Result<> run(const RosterArguments& arguments) {
  if (const auto game = sample_roster(arguments.game); !game) return refuse(game.error());
  if (!arguments.into && (arguments.side || arguments.at)) return refuse("--side and --at go with --into");
  const auto bytes = read_file(arguments.file == "-" ? "/dev/stdin" : arguments.file, most_file_megabytes);
  if (!bytes) return refuse(bytes.error());
  const auto target = read_target(arguments.into);
  if (!target) return refuse(target.error());
  const auto roster = read_roster(arguments.game, *bytes, target->document);
  if (!roster) {
    std::vector<Problem> problems = roster.error().all();
    for (Problem& problem : problems) problem = {.message = describe_in_sheet(problem), .file = arguments.file};
    return refuse_in_full(std::move(problems));
  }
  if (arguments.into) return print_enlisted(*roster, *target, arguments);
  arguments.json ? print_document(document_of(*roster)) : print_roster(*roster);
  return {};
}

}  // namespace grapeshot::cli
