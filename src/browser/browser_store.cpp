#include "browser/browser_store.hpp"

#include "base/codec.hpp"
#include "host/match_rows.hpp"
#include "host/results.hpp"
#include "saves/game_file.hpp"

namespace grapeshot {
namespace {

using emscripten::val;

constexpr double ms_per_second = 1000;

std::string text_of(const val& object, const char* key) { return object[key].as<std::string>(); }

std::int64_t seconds_of(const val& object, const char* key) {
  return static_cast<std::int64_t>(object[key].as<double>() / ms_per_second);
}

OwnScenario scenario_in(const val& row) {
  return {.name = text_of(row, "name"),
          .text = text_of(row, "text"),
          .edition = row["edition"].as<int>(),
          .changed = seconds_of(row, "changedMs")};
}

/// Builds a `MatchChange`, as web/src/worker/database.ts declares it.
val change_of(const StoredMatch& summary, const MatchAccess& access, const MatchProgress& progress,
              std::size_t kept_pages, const std::vector<Page>& pages) {
  val change = val::object();
  change.set("id", summary.match);
  change.set("summary", to_json(summary));
  change.set("access", to_json(access));
  change.set("progress", to_json(progress));
  change.set("saveVersion", save_format.version);
  change.set("keptPages", kept_pages);
  val texts = val::array();
  for (const Page& page : pages) texts.call<void>("push", to_json(page));
  change.set("pages", texts);
  return change;
}

}  // namespace

Result<std::vector<StoredMatch>> BrowserStore::list() {
  std::vector<StoredMatch> matches;
  for (const val& row : storage_.call<val>("matches")) {
    matches.push_back(parse_summary(text_of(row, "summary"), text_of(row, "id"), seconds_of(row, "playedMs")));
  }
  return matches;
}

Result<Store::Reading> BrowserStore::fetch(const std::string& match) {
  if (!has(match)) return no_such_match(match);
  const val rows = storage_.call<val>("wholeMatch", match);
  if (rows.isUndefined()) return refuse("this browser could not read the game; reload the page to try again");
  return reading_of({.save_version = rows["saveVersion"].as<int>(),
                     .settings = text_of(rows, "settings"),
                     .origin = text_of(rows, "origin"),
                     .progress = text_of(rows, "progress"),
                     .access = text_of(rows, "access"),
                     .pages = emscripten::vecFromJSArray<std::string>(rows["pages"])});
}

Result<std::optional<MatchAccess>> BrowserStore::access(const std::string& match) {
  if (!has(match)) return std::nullopt;
  return parse_access(text_of(storage_.call<val>("match", match), "access"));
}

Result<> BrowserStore::add(const StoredMatch& summary, const MatchData& data) {
  val change = change_of(summary, data.access, data.record.progress, 0, data.record.history);
  val origin = val::object();
  origin.set("settings", to_json(data.settings));
  origin.set("origin", to_json(data.record.origin));
  change.set("origin", origin);
  if (summary.last_played > 0) change.set("playedMs", static_cast<double>(summary.last_played) * ms_per_second);
  storage_.call<void>("writeMatch", change);
  return {};
}

Result<> BrowserStore::amend(const StoredMatch& summary, const Amendment& amendment, const MatchAccess& access,
                             const std::optional<GameResult>& result) {
  if (!has(summary.match)) return no_such_match(summary.match);
  storage_.call<void>("writeMatch",
                      change_of(summary, access, amendment.progress, amendment.kept_pages, amendment.pages));
  return result ? write_results({&*result, 1}) : Result<>{};
}

Result<> BrowserStore::remove(const std::string& match) {
  if (!has(match)) return no_such_match(match);
  storage_.call<void>("removeMatch", match);
  return {};
}

Result<std::vector<GameResult>> BrowserStore::results() {
  std::vector<GameResult> all;
  for (const val& row : storage_.call<val>("results")) {
    if (auto result = parse_result(text_of(row, "text"))) all.push_back(std::move(*result));
  }
  return all;
}

Result<> BrowserStore::write_results(std::span<const GameResult> results) {
  for (const GameResult& result : results) storage_.call<void>("writeResult", result.key, to_json(result));
  return {};
}

Result<> BrowserStore::clear_results() {
  storage_.call<void>("clearResults");
  return {};
}

Result<std::vector<OwnScenario>> BrowserStore::scenarios() {
  std::vector<OwnScenario> all;
  for (const val& row : storage_.call<val>("scenarios")) all.push_back(scenario_in(row));
  return all;
}

Result<OwnScenario> BrowserStore::scenario(const std::string& name) {
  const val row = storage_.call<val>("scenario", name);
  if (row.isUndefined()) return no_such_scenario(name);
  return scenario_in(row);
}

Result<> BrowserStore::write_scenario(const std::string& name, int edition, const std::string& text) {
  if (scenario(name).value_or(OwnScenario{}).edition != edition) return stale_edition();
  storage_.call<void>("writeScenario", name, edition + 1, text);
  return {};
}

Result<> BrowserStore::remove_scenario(const std::string& name) {
  return scenario(name).map([&](const OwnScenario& /*found*/) { storage_.call<void>("removeScenario", name); });
}

bool BrowserStore::has(const std::string& match) const { return !storage_.call<val>("match", match).isUndefined(); }

}  // namespace grapeshot
