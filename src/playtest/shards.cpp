#include "playtest/shards.hpp"

#include <fmt/format.h>

#include "catalog/catalog.hpp"
#include "playtest/findings.hpp"
#include "playtest/fingerprint.hpp"
#include "playtest/report.hpp"
#include "playtest/second_opinion.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

constexpr std::int64_t most_shards = 1'000'000;

/// A shard stands alone, so that it can be merged on a machine that lacks the scenario's file.
struct ShardFile {
  static constexpr std::array required{"part", "recipe", "revision", "scenario", "totals", "seconds", "check"};

  Shard part;
  Recipe recipe;
  int revision = 0;  ///< The revision of the game's rules.
  Value scenario;
  std::vector<Totals> totals;
  double seconds = 0;
  Digest check;
  std::string build{build_fingerprint()};
};
GRAPESHOT_FIELDS(ShardFile, part, recipe, revision, scenario, totals, seconds, check, build)

int revision_of(const Scenario& scenario) { return find_rule_set(scenario.board().game).value()->revision; }

/// A checksum of a shard's content and not of its layout, so that a JSON tool may reformat it.
Digest check_of(const ShardFile& file, const Scenario& scenario) {
  return Digest{}.add(file.part).add(file.recipe).add(print_json(scenario.document())).add(file.totals);
}

ShardFile file_of(const PlaytestResults& results) {
  const Scenario& scenario = *results.experiment.scenario;
  ShardFile file{*results.shard, results.experiment.recipe, revision_of(scenario), scenario.document(), results.totals,
                 results.seconds};
  file.check = check_of(file, scenario);
  return file;
}

/// A shard must come from this same build, since the merged report's commands have to replay the same games.
Result<> check_build(const Value& shard) {
  const Value* build = shard.find("build");
  if (build != nullptr && print_word(*build) == build_fingerprint()) return {};
  if (build == nullptr) {
    return refuse(
        "this shard is from Grapeshot 0.1.0, which did not record which bots played it; merge it with that version, "
        "or play all the shards again");
  }
  return refuse(
      fmt::format("this shard was played by another build of Grapeshot ({}, and this is {}), whose bots or rules may "
                  "differ; play and merge all the shards with one build",
                  print_word(*build), build_fingerprint()));
}

Result<PlaytestResults> read_shard(const Value& document) {
  const Value* shard = document.find("shard");
  if (shard == nullptr) return refuse("this is not a shard; make one with `playtest --shard K/N --json`");
  if (auto same_build = check_build(*shard); !same_build) return refuse(same_build.error());
  const auto damaged = [](const std::string& fault) {
    return refuse(fmt::format("this shard is damaged ({}); play it again", fault));
  };
  auto file = from_value<ShardFile>(*shard);
  if (!file) return damaged(file.error().describe());
  const auto scenario = load_scenario(file->scenario);
  if (!scenario) return damaged(scenario.error().describe());
  if (file->revision != revision_of(**scenario)) return damaged("it was played under other rules");
  if (file->check != check_of(*file, **scenario)) return damaged("its figures do not match its check");
  auto experiment = prepare_experiment(std::move(file->recipe), *scenario);
  if (!experiment) return damaged(experiment.error().describe());
  if (file->totals.size() != experiment->batches.size()) return damaged("its totals do not match its sweep");
  return PlaytestResults{*std::move(experiment), file->part, std::move(file->totals), file->seconds};
}

/// The scenario's name or path may differ from machine to machine, so it is what it holds that is compared.
std::optional<std::string> difference_between(const PlaytestResults& one, const PlaytestResults& other) {
  std::optional<std::string> found;
  const auto compare = [&](std::string_view what, const auto& ours, const auto& theirs) {
    if (found || to_json(ours) == to_json(theirs)) return;
    found = fmt::format("{} is {} here and {} there", what, to_json(ours), to_json(theirs));
  };
  const Scenario& scenario = *one.experiment.scenario;
  const Recipe& here = one.experiment.recipe;
  const Recipe& there = other.experiment.recipe;
  compare("the scenario", scenario.board().scenario, other.experiment.scenario->board().scenario);
  compare("--seed", here.seed, there.seed);
  compare("--games", here.games, there.games);
  compare("--bots", here.bots, there.bots);
  compare("--nodes", here.nodes, there.nodes);
  compare("--rotate", here.rotate, there.rotate);
  compare("--sweep", here.sweep, there.sweep);
  compare("the number of shards", one.shard->count, other.shard->count);
  if (print_json(scenario.document()) == print_json(other.experiment.scenario->document())) return found;
  compare("--set", here.settings, there.settings);
  return found.value_or("the scenario’s file is not the same");
}

}  // namespace

GameRange Shard::range_in(std::int64_t games) const { return {games * (number - 1) / count, games * number / count}; }

std::string Shard::stored() const { return fmt::format("{}/{}", number, count); }

Result<Shard> Shard::from_stored(const std::string& word) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : split(word, '/')) {
    numbers.push_back(from_value<std::int64_t>(parse_word(part)).value_or(0));
  }
  if (numbers.size() != 2 || numbers[0] < 1 || numbers[0] > numbers[1] || numbers[1] > most_shards) {
    return refuse(
        fmt::format(R"(expected K/N, with K from 1 to N and N up to {}, both whole, not "{}")", most_shards, word));
  }
  return Shard{numbers[0], numbers[1]};
}

std::vector<PlaytestReport> reports_of(const PlaytestResults& results) {
  std::vector<PlaytestReport> reports = reports_of(results.experiment, results.totals);
  if (!results.shard && !results.experiment.recipe.sweep) {
    reports.front().findings = findings_of(results.experiment, results.totals.front(), reports.front());
  }
  if (results.by_veterans && results.by_veterans->games > 0) {
    PlaytestReport& report = reports.front();
    report.second_opinion = second_opinion_on(report, with_veterans(results.experiment), *results.by_veterans);
    report.verdict.comment += " " + report.second_opinion->text;
  }
  return reports;
}

Value document_of(const PlaytestResults& results) {
  const std::vector<PlaytestReport> reports = reports_of(results);
  Value document = document_of(reports.front());
  document.set("seconds", to_value(results.seconds));
  document.set("stopped", to_value(results.stopped()));
  if (const auto& sweep = results.experiment.recipe.sweep) {
    Value::List documents;
    for (const PlaytestReport& report : reports) documents.push_back(document_of(report));
    Value swept = to_value(*sweep);
    swept.set("verdict", to_value(verdict_on_sweep(reports)));
    swept.set("reports", Value{std::move(documents)});
    document.set("sweep", std::move(swept));
  }
  if (results.shard) document.set("shard", to_value(file_of(results)));
  return document;
}

Result<> ShardMerger::check_belongs(const PlaytestResults& part) const {
  if (part.stopped()) {
    return refuse(fmt::format("shard {} was stopped after {} of its {} games; play it again", part.shard->stored(),
                              part.totals.front().games, part.range().size()));
  }
  if (!sum_) return {};
  if (const auto difference = difference_between(part, *sum_)) {
    return refuse(
        fmt::format("this is from a different run than {}: {}", sources_.at(sum_->shard->number), *difference));
  }
  if (const auto twin = sources_.find(part.shard->number); twin != sources_.end()) {
    return refuse(
        fmt::format("this overlaps {}: both are shard {}; give each shard once", twin->second, part.shard->stored()));
  }
  return {};
}

Result<> ShardMerger::add(const Value& document, const std::string& source) {
  auto part = read_shard(document);
  if (!part) return refuse(part.error());
  if (auto belongs = check_belongs(*part); !belongs) return belongs;

  sources_.emplace(part->shard->number, source);
  if (!sum_) {
    sum_ = *std::move(part);
    return {};
  }
  for (std::size_t batch = 0; batch < sum_->totals.size(); ++batch) sum_->totals[batch].add(part->totals[batch]);
  sum_->seconds += part->seconds;
  return {};
}

Result<PlaytestResults> ShardMerger::merged() const {
  constexpr std::size_t most_named = 10;
  if (!sum_) return refuse("there are no shards to merge");
  const std::int64_t count = sum_->shard->count;
  const std::int64_t absent = count - std::ssize(sources_);
  if (absent > 0) {
    std::vector<std::string> missing;
    for (std::int64_t number = 1; number <= count && missing.size() < most_named; ++number) {
      if (!sources_.contains(number)) missing.push_back(Shard{number, count}.stored());
    }
    if (absent > std::ssize(missing)) missing.push_back(fmt::format("{} more", absent - std::ssize(missing)));
    return refuse(fmt::format("{} missing: {}; merge all {} at once", counted(absent, "shard is", "shards are"),
                              listed(missing), count));
  }
  PlaytestResults whole = *sum_;
  whole.shard.reset();
  return whole;
}

}  // namespace grapeshot
