#include "playtest/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "catalog/settings.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot {
namespace {

/// Fits the recipe's bots to the scenario, since a setting may change the number of seats.
Result<Batch> batch_of(const Recipe& recipe, const ScenarioPtr& scenario) {
  std::vector<Player> bots = recipe.bots;
  const std::size_t seats = scenario->board().sides.size();
  if (bots.size() != seats) {
    if (bots.empty() || std::ranges::count(bots, bots.front()) != std::ssize(bots)) {
      return refuse(fmt::format("this makes {} seats, not {}; name one bot for all", seats, bots.size()));
    }
    bots = std::vector(seats, bots.front());
  }
  return Batch{scenario, std::move(bots), recipe.rotate, recipe.seed, recipe.games, order_cap(*scenario), recipe.nodes};
}

/// The word, quoted if a shell would not take it as it is.
std::string shell_word(std::string_view word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string{word};
  return fmt::format("'{}'", fmt::join(split(word, '\''), R"('\'')"));
}

}  // namespace

const Board& Experiment::widest_board() const {
  return std::ranges::max_element(batches, {}, [](const Batch& batch) { return batch.bots.size(); })->scenario->board();
}

std::optional<std::string> Experiment::setting_of(std::size_t batch) const {
  if (!recipe.sweep) return std::nullopt;
  return recipe.sweep->name + "=" + recipe.sweep->values[batch];
}

std::string Experiment::setting_in_words(std::size_t batch) const {
  if (!recipe.sweep || recipe.sweep->name.find('.') == std::string::npos) return setting_of(batch).value_or("");
  return label_of_setting(scenario->document(), recipe.sweep->name) + " = " + recipe.sweep->values[batch];
}

std::string Experiment::command_for(std::size_t batch, std::int64_t index, std::optional<SideId> standing) const {
  std::string command = "grapeshot play " + shell_word(recipe.scenario);
  for (const std::string& setting : recipe.settings) command += " --set " + shell_word(setting);
  if (const auto swept = setting_of(batch)) command += " --set " + shell_word(*swept);

  std::vector<std::string_view> bots;
  for (const Player bot : batches[batch].with_standing(standing).bots_of(index)) bots.push_back(name_of(bot));
  if (std::ranges::count(bots, bots.front()) == std::ssize(bots)) bots.resize(1);
  command += fmt::format(" --bots {}", fmt::join(bots, ","));
  if (among(recipe.bots, Player::veteran)) command += fmt::format(" --nodes {}", recipe.nodes);
  return fmt::format("{} --seed {}", command, batches[batch].seed_of(index));
}

Result<Experiment> prepare_experiment(Recipe recipe, ScenarioPtr scenario) {
  Experiment experiment{.recipe = std::move(recipe), .scenario = std::move(scenario)};
  const auto& sweep = experiment.recipe.sweep;
  if (sweep && sweep->values.empty()) return refuse("a sweep needs values");
  for (std::size_t i = 0; i < (sweep ? sweep->values.size() : 1); ++i) {
    const auto setting = experiment.setting_of(i);
    const auto varied = setting ? load_scenario(experiment.scenario->document(), {&*setting, 1}) : experiment.scenario;
    auto batch = varied.and_then([&](const ScenarioPtr& loaded) { return batch_of(experiment.recipe, loaded); });
    if (!batch) return refuse(setting ? *setting + ": " + batch.error().describe() : batch.error().message);
    experiment.batches.push_back(*std::move(batch));
  }
  return experiment;
}

Result<Sweep> parse_sweep(std::string_view word) {
  constexpr std::size_t most_values = 50;
  const auto misshapen = refuse(fmt::format(R"("{}" should be NAME=A,B,… with two values or more)", word));
  const std::size_t equals = word.find('=');
  if (equals == 0 || equals == std::string_view::npos) return misshapen;

  Sweep sweep{.name = std::string{word.substr(0, equals)}};
  std::set<std::string> seen;
  for (const std::string_view value : split(word.substr(equals + 1), ',')) {
    if (value.empty()) return refuse(fmt::format(R"("{}" should be NAME=A,B,… with no value left empty)", word));
    if (!seen.insert(print_json(parse_setting(value))).second)
      return refuse(fmt::format(R"("{}" is listed twice)", value));
    sweep.values.emplace_back(value);
  }
  if (sweep.values.size() < 2) return misshapen;
  if (sweep.values.size() > most_values) return refuse(fmt::format("list at most {} values", most_values));
  return sweep;
}

}  // namespace grapeshot
