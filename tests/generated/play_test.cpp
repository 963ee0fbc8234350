// GRAPESHOT_GENERATED=FIRST,COUNT plays other scenarios. A failure prints its scenario as a file.
#include <gtest/gtest.h>

#include <cstdlib>

#include "catalog/catalog.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/validate.hpp"
#include "generated/inventor.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::generated {
namespace {

struct Batch {
  std::uint64_t first_seed = 0;
  int scenarios = 60;
};

Batch batch_wanted() {
  const char* wanted = std::getenv("GRAPESHOT_GENERATED");
  if (wanted == nullptr) return {};
  const auto numbers = split(wanted, ',');
  return {std::stoull(std::string{numbers.at(0)}), std::stoi(std::string{numbers.at(1)})};
}

/// Empty if the game came to its end.
std::string fault_in_play(const ScenarioPtr& scenario, Player bot, std::uint64_t seed) try {
  Match match{scenario, std::vector(scenario->board().sides.size(), bot), seed};
  if (const auto played = play_out(match, order_cap(*scenario)); !played) return played.error().describe();
  if (!match.game().outcome()) return "it has not ended after " + std::to_string(match.orders()) + " orders";
  return match.game().scene().scores.size() == match.players().size() ? "" : "a side has no score";
} catch (const std::exception& fault) {
  return fault.what();
}

class MadeUp : public testing::TestWithParam<std::string_view> {};

TEST_P(MadeUp, AScenarioThatValidateAcceptsPlaysToItsEnd) {
  const RuleSet& game = *find_rule_set(GetParam()).value();
  const Batch batch = batch_wanted();
  int accepted = 0;
  for (std::uint64_t seed = batch.first_seed; accepted < batch.scenarios; ++seed) {
    ASSERT_LT(seed - batch.first_seed, 20U * batch.scenarios) << "too few scenarios are accepted";
    const std::string toml = write_scenario_text(invent_scenario(game, seed));
    ASSERT_EQ(write_scenario_text(read_scenario_text(toml).value()), toml);
    const Flaws problems = problems_of_scenario_text(toml);
    // An objective that is out of reach does not stop play, so those are played too.
    if (std::ranges::any_of(problems, &Flaw::stops_play)) continue;
    accepted += problems.empty() ? 1 : 0;
    const ScenarioPtr scenario = load_scenario_text(toml, "made-up.toml").value();
    for (const Player bot : {Player::regular, Player::random}) {
      EXPECT_EQ(fault_in_play(scenario, bot, seed), "") << "with --seed " << seed << " --bots " << name_of(bot) << "\n"
                                                        << toml;
    }
  }
}

std::vector<std::string_view> all_games() {
  std::vector<std::string_view> names;
  for (const RuleSet& game : rule_sets()) names.push_back(game.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Generated, MadeUp, testing::ValuesIn(all_games()),
                         [](const auto& game) { return std::string{game.param}; });

}  // namespace
}  // namespace grapeshot::generated
