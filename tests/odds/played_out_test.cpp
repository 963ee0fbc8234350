// An exact answer skips faces that it is told are alike, and adds up one die at a time. Play throws them all.
#include <fmt/core.h>

#include <cmath>
#include <map>

#include "chance/typed_dice.hpp"
#include "odds/posing.hpp"

namespace grapeshot {
namespace {

constexpr int resolutions = 20'000;
constexpr int random_cases = 6;

/// Five deviations, which is 1.8 points on an even chance. The rest allows for the skew of rare values.
double allowed_miss(double share) { return (5 * std::sqrt(resolutions * share * (1 - share))) + 4; }

/// The values that come up too often or too seldom in playing `played`, for the exact odds of `counted`.
std::string disagreements(const OddsCase& counted, const OddsCase& played, std::uint64_t seed) {
  const std::vector<OddsMeasure> measures = counted.measures();
  std::vector<std::map<int, int>> seen(measures.size());
  SeededDice dice{seed};
  for (int i = 0; i < resolutions; ++i) {
    const Tally tally = played.play(dice);
    for (std::size_t measure = 0; measure < seen.size(); ++measure) ++seen[measure][tally.at(measure)];
  }

  std::string found;
  const std::vector<Weights> exact = counted.exact();
  for (std::size_t measure = 0; measure < seen.size(); ++measure) {
    const std::string& name = measures[measure].name;
    for (const TallyChance& chance : exact.at(measure).chances()) {
      const int value = chance.tally.front();
      const int times = seen[measure][value];
      seen[measure].erase(value);
      if (std::abs(times - (resolutions * chance.share)) > allowed_miss(chance.share)) {
        found += fmt::format("{} was {} {} times, for a chance of {}. ", name, value, times, chance.share);
      }
    }
    for (const auto& [value, times] : seen[measure]) found += fmt::format("{} was {}, which cannot be. ", name, value);
  }
  return found;
}

std::vector<OddsWords> cases_of(const Asked& question) {
  SeededDice dice{1};
  std::vector<OddsWords> cases{{}};
  for (int i = 0; i < random_cases && !question.question.example.empty(); ++i) {
    cases.push_back(question.random_words(dice));
  }
  return cases;
}

TEST_P(EachQuestion, PlaysOutAsItsExactAnswerSays) {
  std::uint64_t seed = 0;
  for (const OddsWords& words : cases_of(GetParam())) {
    const auto posed = GetParam().pose(words);
    ASSERT_TRUE(posed->form().result()) << testing::PrintToString(words);
    EXPECT_EQ(disagreements(*posed, *posed, ++seed), "") << testing::PrintToString(words);
  }
}

TEST_P(EachQuestion, WouldNotAgreeIfOneRuleWereOutByOne) {
  struct Slip {
    OddsWords settings;
    OddsWords changes;  ///< Where no table holds the rule.
    OddsWords asked;    ///< Where the rule has no part in the example.
  };
  const std::map<std::string, Slip> slips{
      {"ashore_move", {{"moving.dice.pirates=2"}}},
      {"ashore_shoot", {{"weapons.musket.kills_to=4"}}},
      {"ashore_duel", {{"fighting.chit_margin=4"}}},
      {"ashore_hero", {{"fighting.chit_margin=4"}}},
      {"ashore_brawl", {{"fighting.drives_back_on=4"}}},
      {"riverbluff_cannon", {{"cannon.low[5]=hull"}}},
      {"riverbluff_shoot", {{"firing.cover=-2"}}},
      {"riverbluff_melee", {{"melee.parries_on=6"}}},
      {"muskets_attack", {{"modifiers.cover=2"}}},
      {"muskets_rally", {{"rally[3]=rallies"}}},
      {"treasure_dig", {{"dig_four=small"}}},
      {"treasure_shoot", {{"profiles.marineros.shoot_save=8"}}},
      {"treasure_fight", {{"profiles.corsarios.resolve=6"}}},
      {"morvalistan_shoot", {{"firearms.rifle.strength=-1"}}},
      {"morvalistan_melee", {{"blades.spear.first_round=1"}}},
      {"morvalistan_bursts", {{"machine_guns.gatling.jams_on=1"}}},
      {"morvalistan_heal", {{"wounds.heals_on=7"}}},
      {"morvalistan_fate", {{"wounds.fate_on=7"}, {"stars=0"}, {"stars=0"}}},
      {"morvalistan_fire", {{}, {"fighters=4"}}},
      {"morvalistan_escape", {{"tasks.escorted=4"}}},
  };
  const Slip& slip = slips.at(GetParam().name());
  const auto wrong = GetParam().pose(slip.changes, slip.settings);
  EXPECT_NE(disagreements(*GetParam().pose(slip.asked), *wrong, 1), "");
  EXPECT_EQ(disagreements(*wrong, *wrong, 1), "");
}

/// As a person would: one throw at a time, giving only its faces, and only when it is asked for.
Tally typed_in(const OddsCase& posed, const std::vector<Rolled>& thrown) {
  std::vector<Rolled> typed;
  Tally tally;
  while (const auto wanted = with_typed_dice(typed, [&](Dice& dice) { tally = posed.play(dice); }).value()) {
    typed.push_back({wanted->purpose, thrown.at(typed.size()).faces});
  }
  EXPECT_EQ(typed.size(), thrown.size());
  return tally;
}

TEST_P(EachQuestion, ComesOutTheSameWhenItsDiceAreTypedIn) {
  constexpr int times = 40;
  SeededDice seeded{2};
  std::size_t throws = 0;
  for (const OddsWords& words : cases_of(GetParam())) {
    const auto posed = GetParam().pose(words);
    for (int i = 0; i < times; ++i) {
      std::vector<Rolled> thrown;
      RecordingDice dice{seeded, thrown};
      const Tally tally = posed->play(dice);
      ASSERT_EQ(typed_in(*posed, thrown), tally) << testing::PrintToString(words);
      throws += thrown.size();
    }
  }
  EXPECT_GE(throws, times);
}

}  // namespace
}  // namespace grapeshot
