// Fits the veteran's weights by self-play on generated battles, and prints data/bots/veteran.toml.
// Usage: train-veteran FIRST_SEED BATTLES [GAME…]
#include <fmt/format.h>

#include <atomic>
#include <cstdio>
#include <thread>

#include "catalog/catalog.hpp"
#include "trainer/fit.hpp"

namespace grapeshot::trainer {
namespace {

constexpr int games_a_battle = 20;

/// They come in the order of their seeds, however many threads play them.
std::vector<Example> examples_of(const std::string& game, int first_seed, int battles) {
  std::vector<std::vector<Example>> by_battle(static_cast<std::size_t>(battles));
  std::atomic<int> next = 0;
  {
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) {
      thread = std::jthread{[&] {
        for (int battle = next++; battle < battles; battle = next++)
          by_battle[static_cast<std::size_t>(battle)] = play_battle(game, first_seed + battle, games_a_battle);
      }};
    }
  }
  std::vector<Example> all;
  for (std::vector<Example>& examples : by_battle) std::ranges::move(examples, std::back_inserter(all));
  return all;
}

void train(int first_seed, int battles, std::vector<std::string> games) {
  if (games.empty()) {
    for (const RuleSet& game : rule_sets()) games.emplace_back(game.name);
  }
  fmt::print(
      "# How the veteran judges an unfinished game. Each weight is for the first round, the middle one and the last;\n"
      "# docs/bots.md says what it means. Made by: train-veteran {} {}\n",
      first_seed, battles);
  for (const std::string& game : games) {
    const std::vector<Example> examples = examples_of(game, first_seed, battles);
    const Fit found = fit(examples);
    fmt::print("\n[{}]\n", game);
    for (const auto& [name, weight] : found.weights) fmt::print("{} = [{}]\n", name, fmt::join(weight, ", "));
    fmt::print(stderr, "{}: the weights pick the winner in {:.0f}% of {} positions\n", game, 100 * found.right,
               examples.size());
  }
}

}  // namespace
}  // namespace grapeshot::trainer

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  try {
    grapeshot::trainer::train(std::stoi(arguments.at(0)), std::stoi(arguments.at(1)),
                              {arguments.begin() + 2, arguments.end()});
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\nUsage: train-veteran FIRST_SEED BATTLES [GAME…]\n", fault.what());
    return 1;
  }
}
