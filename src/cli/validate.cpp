#include "catalog/validate.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/codec.hpp"
#include "catalog/campaign_survey.hpp"
#include "catalog/scenario_text.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "rules/limits.hpp"
#include "saves/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot::cli {
namespace {

struct Validation {
  std::string_view kind;
  Flaws problems;
  std::string doubt;  ///< What could not be checked.
};

Validation refused_as(std::string_view kind, const Problem& problems) {
  Validation examined{kind};
  for (const Problem& problem : problems.all()) examined.problems.push_back({problem});
  return examined;
}

Validation examine_save(std::string_view json) {
  const auto save = GameFile::parse(json);
  if (!save) return refused_as("save", save.error());
  if (save->is(recording_format)) {
    const auto recording = open_recording(*save);
    return recording ? Validation{"recording"} : refused_as("recording", recording.error());
  }
  const auto match = open_save(*save, &sodium());
  if (!match) return refused_as("save", match.error());
  if (const auto same_rules = match->check_revision(); !same_rules) return {"save", {}, same_rules.error().message};
  const auto verified = match->verify();
  return verified ? Validation{"save"} : refused_as("save", verified.error());
}

/// A sequel that is not shipped is a file in the same folder.
Flaws problems_of_links(std::string_view toml, const std::filesystem::path& file) {
  const auto named = [](Value document, const std::string& name) {
    document.set("name", Value{name});
    return document;
  };
  const auto beside = [&](const std::string& name) -> Result<Value> {
    const std::filesystem::path next = file.parent_path() / (name + ".toml");
    std::error_code unknown;
    if (name.find_first_of("/\\") != std::string::npos || !std::filesystem::is_regular_file(next, unknown)) {
      return refuse(
          fmt::format(R"(no shipped scenario is called "{0}", and there is no {0}.toml in this folder)", name));
    }
    return read_file(next.string(), most_file_megabytes)
        .and_then(read_scenario_text)
        .map([&](Value document) { return named(std::move(document), name); })
        .map_error(
            [&](const Problem& problem) { return Problem{.message = in_file(problem, name + ".toml").describe()}; });
  };
  auto document = read_scenario_text(toml);
  return document ? survey_campaign(named(std::move(*document), file.stem().string()), beside).problems : Flaws{};
}

Validation examine(const std::string& file) {
  const auto text = read_file(file, file.ends_with(".toml") ? most_file_megabytes : most_game_file_megabytes);
  if (!text) return refused_as("unknown", text.error());
  if (is_json(*text)) return examine_save(*text);
  Flaws problems = problems_of_scenario_text(*text);
  for (Flaw& problem : problems_of_links(*text, file)) problems.push_back(std::move(problem));
  return {"scenario", std::move(problems)};
}

}  // namespace

Result<> run(const ValidateArguments& arguments) {
  Validation examined = examine(arguments.file);
  for (Problem& problem : examined.problems) problem.file = arguments.file;
  if (arguments.json) {
    print_document(Value{Value::Object{{"kind", to_value(examined.kind)}, {"problems", to_value(examined.problems)}}});
  } else if (examined.problems.empty()) {
    print_line(fmt::format("{}: this {} has no problems", arguments.file, examined.kind));
  }
  if (!examined.doubt.empty()) complain(examined.doubt);
  if (examined.problems.empty()) return {};
  return refuse_in_full({examined.problems.begin(), examined.problems.end()});
}

}  // namespace grapeshot::cli
