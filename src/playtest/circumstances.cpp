#include "playtest/circumstances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

std::vector<std::string> with_recipe(std::vector<std::string> phrases, const Recipe& recipe) {
  phrases.push_back(fmt::format("seed {}", recipe.seed));
  std::vector<std::string_view> bots;
  bots.reserve(recipe.bots.size());
  for (const Player bot : recipe.bots) bots.push_back(name_of(bot));
  if (std::ranges::count(bots, bots.front()) == std::ssize(bots)) {
    phrases.push_back(fmt::format("{} bots", bots.front()));
  } else {
    phrases.push_back(fmt::format("{}{}", fmt::join(bots, " v "), recipe.rotate ? " (rotated)" : ""));
  }
  if (among(recipe.bots, Player::veteran)) phrases.push_back(with_commas(recipe.nodes) + " nodes");
  phrases.insert(phrases.end(), recipe.settings.begin(), recipe.settings.end());
  return phrases;
}

}  // namespace

std::vector<std::string> circumstances_of(const Findings& findings) {
  const Recipe& recipe = findings.experiment.recipe;
  std::vector<std::string> phrases{games_in_words(findings.totals.front().games) + (recipe.sweep ? " a value" : "")};
  if (findings.stopped()) phrases.push_back("stopped short of " + with_commas(findings.range().size()));
  if (findings.shard) phrases.push_back("shard " + findings.shard->stored());
  return with_recipe(std::move(phrases), recipe);
}

std::vector<std::string> circumstances_of(const Experiment& experiment, const BalanceReport& balance) {
  std::vector<std::string> phrases{games_in_words(experiment.recipe.games) + " a value"};
  if (!balance.check) phrases.emplace_back("stopped before the search was over");
  return with_recipe(std::move(phrases), experiment.recipe);
}

}  // namespace grapeshot
