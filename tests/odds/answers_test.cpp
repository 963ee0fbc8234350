#include <fmt/core.h>

#include <set>

#include "base/codec.hpp"
#include "odds/posing.hpp"

namespace grapeshot {
namespace {

std::vector<double> shares_in(const OddsAnswer& answer) {
  std::vector<double> shares;
  for (const MeasureOdds& measure : answer.measures) {
    for (const Likelihood& likelihood : measure.likelihoods) shares.push_back(likelihood.share);
  }
  return shares;
}

/// Every count as high as `most` and its field allow, under each choice of each field in turn.
std::vector<OddsWords> crowded_cases(const Asked& question, int most, const OddsWords& settings = {}) {
  std::vector<OddsWords> cases{{}};
  const OddsForm example = question.pose({}, settings)->form();
  for (const OddsField& field : example.fields()) {
    for (const OddsWord& choice : field.choices) cases.push_back({field.name + "=" + choice.name});
  }
  for (OddsWords& words : cases) {
    const OddsForm form = question.pose(words, settings)->form();
    for (const OddsField& field : form.fields()) {
      if (field.name == "range") words.emplace_back("range=1");
      if (field.kind != OddsFieldKind::number || field.least < 0) continue;
      words.push_back(fmt::format("{}={}", field.name, std::min(most, static_cast<int>(field.most))));
    }
  }
  return cases;
}

TEST_P(EachQuestion, IsExactToThirtyFigures) {
  for (const OddsWords& words : crowded_cases(GetParam(), 30)) {
    const OddsAnswered answered = answer_in_full(*GetParam().pose(words));
    EXPECT_FALSE(answered.answer.value().trials) << testing::PrintToString(words);
    for (const OddsBand& band : answered.bands) EXPECT_FALSE(band.answer.trials) << testing::PrintToString(words);
  }
}

TEST_P(EachQuestion, IsAnsweredAtItsLargest) {
  const auto largest = GetParam().pose(crowded_cases(GetParam(), 1'000'000).front());
  const OddsAnswer answer = answer_odds(*largest).value();
  for (const MeasureOdds& measure : answer.measures) {
    double sum = 0;
    for (const Likelihood& likelihood : measure.likelihoods) {
      sum += likelihood.share;
      EXPECT_EQ(likelihood.interval.has_value(), answer.trials.has_value());
      EXPECT_NE(likelihood.fraction.has_value(), answer.trials.has_value());
    }
    EXPECT_NEAR(sum, 1, 1e-9) << measure.name;
  }
}

TEST_P(EachQuestion, HasAFieldForEachNameThatItTakes) {
  std::set<std::string> names;
  OddsWords words;
  const auto example = GetParam().pose();
  const OddsForm form = example->form();
  for (const OddsField& field : form.fields()) {
    EXPECT_TRUE(names.insert(field.name).second) << field.name;
    words.push_back(field.name + "=" + field.value);
  }
  for (const std::string& word : GetParam().question.example)
    EXPECT_TRUE(names.contains(word.substr(0, word.find('='))));
  const auto filled = pose_odds(GetParam().game, GetParam().question.name, words, book_rules(GetParam().game).value());
  EXPECT_EQ(to_json(answer_odds(*filled.value()).value()), to_json(answer_odds(*example).value()));
}

TEST_P(EachQuestion, RefusesWhatItsFormDoesNotOffer) {
  const OddsForm form = GetParam().pose()->form();
  for (const OddsField& field : form.fields()) {
    if (field.kind != OddsFieldKind::number && field.kind != OddsFieldKind::inches) continue;
    for (const double beyond : {field.least - 1, field.most + 1}) {
      const OddsAnswered answered = answer_in_full(*GetParam().pose({fmt::format("{}={}", field.name, beyond)}));
      EXPECT_EQ(answered.problem.value().field, field.name);
      EXPECT_FALSE(answered.answer);
      EXPECT_EQ(answered.bands.empty(), field.name != "range");
    }
  }
}

TEST_P(EachQuestion, HasBandsThatAgreeWithItsAnswerAtEachRange) {
  SeededDice dice{3};
  for (int i = 0; i < 4; ++i) {
    const auto posed = GetParam().pose(GetParam().random_words(dice));
    const std::vector<OddsBand> bands = answer_in_full(*posed).bands;
    const std::optional<Length> reach = posed->form().reach();
    ASSERT_EQ(bands.empty(), !reach);
    Length from;
    for (const OddsBand& band : bands) {
      ASSERT_EQ(Length::from_stored(band.from).value(), from);
      const Length to = Length::from_stored(band.to).value();
      for (Length range = from; range < to + 1_in; range += 1_in) {
        EXPECT_EQ(shares_in(answer_odds(*posed->at_range(std::min(range, to))).value()), shares_in(band.answer));
      }
      from = to + Length::from_thou(1);
    }
    EXPECT_EQ(from, reach ? *reach + Length::from_thou(1) : Length{});
  }
}

TEST(OddsEstimates, HaveIntervalsThatHoldTheExactChanceNineteenTimesInTwenty) {
  int intervals = 0;
  int held = 0;
  for (const Asked& question : all_questions()) {
    const auto posed = question.pose();
    const OddsAnswer exact = answer_odds(*posed).value();
    const OddsAnswer estimated = answer_odds(*posed, {.steps = 0, .dice = 20'000}).value();
    ASSERT_TRUE(estimated.trials);
    for (std::size_t i = 0; i < exact.measures.size(); ++i) {
      for (const Likelihood& guess : estimated.measures[i].likelihoods) {
        const auto& all = exact.measures[i].likelihoods;
        const auto truth = std::ranges::find(all, guess.value, &Likelihood::value);
        ASSERT_NE(truth, all.end());
        const auto [low, high] = guess.interval.value();
        EXPECT_LE(high - low, 2 * estimated.margin.value());
        ++intervals;
        held += low <= truth->share && truth->share <= high ? 1 : 0;
      }
    }
  }
  EXPECT_GT(intervals, 150);
  EXPECT_GT(held, intervals * 90 / 100);
  EXPECT_LT(held, intervals);
}

TEST(OddsEstimates, TakeOverWhereHouseRulesMakeAQuestionVast) {
  const auto vast = asked("ashore", "shoot").pose({"shooters=1000"}, {"weapons.musket.dice=12"});
  const OddsAnswer answer = answer_odds(*vast).value();
  ASSERT_TRUE(answer.trials);
  // A third of 12,000 dice hit, and a third of those kill.
  EXPECT_NEAR(answer.measures.front().mean.value(), 12'000.0 / 9, 15);
}

TEST(OddsBands, EndWhereTheRulesSay) {
  const auto ends = [](const OddsCase& posed) {
    std::vector<double> all;
    for (const OddsBand& band : answer_in_full(posed).bands) all.push_back(band.to);
    return all;
  };
  EXPECT_EQ(ends(*asked("ashore", "shoot").pose()), (std::vector{6.0, 15.0}));
  EXPECT_EQ(ends(*asked("ashore", "shoot").pose({}, {"weapons.musket.short_range=7.25"})), (std::vector{7.25, 15.0}));
  EXPECT_EQ(ends(*asked("riverbluff", "cannon").pose()), (std::vector{11.999, 24.0}));
}

TEST(OddsHouseRules, OfEveryShippedScenarioCanBeAskedAbout) {
  for (const std::string_view name : shipped_scenario_names()) {
    const ScenarioPtr scenario = load_shipped_scenario(name).value();
    for (const Asked& each : all_questions()) {
      const auto rules = scenario_rules(each.game, *scenario);
      ASSERT_EQ(rules.has_value(), each.game == scenario->board().game);
      if (!rules) continue;
      EXPECT_TRUE(answer_odds(*pose_odds(each.game, each.question.name, each.question.example, *rules).value()))
          << name;
    }
  }
}

}  // namespace
}  // namespace grapeshot
