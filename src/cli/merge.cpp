#include <fmt/core.h>

#include <algorithm>

#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/lab.hpp"

namespace grapeshot::cli {
namespace {

constexpr std::size_t most_shard_megabytes = 128;

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\r\n") == std::string_view::npos; }

Result<> add_list(ShardMerger& merger, const Value::List& shards, const std::string& file) {
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const std::string place = fmt::format("[{}]", i);
    if (auto added = merger.add(shards[i], file + place); !added) return added.map_error(blame(place));
  }
  return {};
}

/// A file has one shard, or a list of them, or one on each line, as GNU parallel collects them.
Result<> add_shards(ShardMerger& merger, std::string_view text, const std::string& file) {
  if (is_blank(text)) return refuse("this file is empty; did its play-test fail, or is it still running?");
  const auto whole = parse_json(text);
  if (whole && whole->as<Value::List>() != nullptr) return add_list(merger, *whole->as<Value::List>(), file);
  if (whole) return merger.add(*whole, file);
  const std::vector<std::string_view> lines = split(text, '\n');
  if (!parse_json(*std::ranges::find_if_not(lines, is_blank))) {
    Problem problem = whole.error();
    problem.message += "; a shard is all that `playtest --shard K/N --json` prints";
    return refuse(problem);
  }
  for (int line = 1; line <= std::ssize(lines); ++line) {
    if (is_blank(lines[line - 1])) continue;
    auto added = parse_json(lines[line - 1]).and_then([&](const Value& document) {
      return merger.add(document, fmt::format("{}:{}", file, line));
    });
    if (added) continue;
    added.error().line = line;
    added.error().column = std::max(1, added.error().column);
    return added;
  }
  return {};
}

}  // namespace

Result<> run(const MergeArguments& arguments) {
  if (auto writable = check_output(arguments.report.html, arguments.files); !writable) return writable;
  ShardMerger merger;
  for (const std::string& file : arguments.files) {
    const auto added = read_file(file, most_shard_megabytes).and_then([&](const std::string& text) {
      return add_shards(merger, text, file);
    });
    if (!added) return refuse(in_file(added.error(), file));
  }
  return merger.merged().map([&](const PlaytestResults& results) { publish(results, arguments.report); });
}

}  // namespace grapeshot::cli
