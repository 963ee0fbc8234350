// Whole games: how they end, where figures stand, what is asked and what is told.
#include <algorithm>

#include "conformance/bases.hpp"
#include "conformance/soundness.hpp"

namespace grapeshot::conformance {
namespace {

bool is_in_rulebooks(const std::string& clause, const std::vector<std::string>& books) {
  return std::ranges::any_of(books, [&](const std::string& book) {
    return book.find("- **" + clause + " ") != std::string::npos ||
           book.find("- **" + clause + "**") != std::string::npos;
  });
}

std::vector<std::string> rulebooks_for(const Scenario& scenario) {
  return rulebooks_of(*find_rule_set(scenario.board().game).value());
}

TEST_P(Conformance, T10_TheGameEndsAndTheBestUnbeatenSideWins) { at_each_end(expect_rightful_end); }

TEST_P(Conformance, AGameOfFullLengthIsSoundToItsEnd) {
  Style style{.scenario = std::string{GetParam()}, .seed = first_seed()};
  if (is_hurried()) style.settings = cut_to_size(*scenario_of(style));
  Walk walk{style};
  while (!HasFailure() && walk.step()) expect_sound_bases(walk.game());
  expect_rightful_end(walk);
  expect_losses_counted(walk);
}

TEST_P(Conformance, EachLossIsReportedOnceWithItsKindAndCause) { at_each_end(expect_losses_counted); }

TEST_P(Conformance, T5_NoBasesOverlapOrStandWhereTheyMayNot) {
  at_each_state([](const Walk& walk) { expect_sound_bases(walk.game()); });
}

TEST_P(Conformance, T11_NoPromptHasJustOneAnswerOrAStandingOne) {
  at_each_state([](const Walk& walk) { expect_real_questions(walk.game()); });
}

TEST_P(Conformance, EveryVerbAndBadgeIsDeclared) {
  at_each_state([](const Walk& walk) { expect_words_declared(walk.game()); });
}

TEST_P(Conformance, EveryEventHasItsTextAndCitesTheRulebooks) {
  at_each_end([](const Walk& walk) {
    expect_events_told(walk.journal());
    const auto books = rulebooks_for(walk.scenario());
    for (const auto& [clause, count] : walk.journal().citations) {
      EXPECT_TRUE(is_in_rulebooks(clause.id(), books)) << clause.id();
    }
  });
}

TEST_P(Conformance, EveryPromptHasItsWordsAndCitesTheRulebooks) {
  at_sampled_prompts(1, [](const Walk& walk) {
    const auto books = rulebooks_for(walk.scenario());
    for (const Prompt& prompt : prompts_of(walk.game())) {
      EXPECT_NE(prompt.text, "") << to_json(prompt);
      EXPECT_LE(std::ranges::count_if(prompt.offers, &Offer::main), 1) << to_json(prompt);
      for (const Offer& offer : prompt.offers) {
        EXPECT_TRUE(!offer.label.empty() && is_in_rulebooks(offer.clause, books)) << to_json(offer);
      }
    }
  });
}

}  // namespace
}  // namespace grapeshot::conformance
