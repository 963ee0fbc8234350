// Whole games: how they end, where figures stand, what is asked and what is told.
#include <algorithm>

#include "conformance/bases.hpp"
#include "conformance/walk.hpp"

namespace grapeshot::conformance {
namespace {

/// T10, worked out again from the scores.
SideIds rightful_winners(const std::vector<Score>& scores) {
  const bool all_beaten = std::ranges::all_of(scores, &Score::beaten);
  std::map<int, SideIds> by_points;
  for (std::size_t side = 0; side < scores.size(); ++side) {
    if (all_beaten || !scores[side].beaten) by_points[scores[side].points].emplace_back(side);
  }
  const SideIds& best = by_points.rbegin()->second;
  return best.size() == 1 ? best : SideIds{};
}

bool has_several_answers(const Prompt& prompt) {
  if (prompt.offers.size() != 1) return !prompt.offers.empty();
  const Offer& only = prompt.offers.front();
  return only.aim == Aim::ground || only.targets.size() > 1 || only.target_vessels.size() > 1 ||
         only.figures.size() > 1;
}

bool is_in_rulebooks(const std::string& clause, const std::vector<std::string>& books) {
  return std::ranges::any_of(books, [&](const std::string& book) {
    return book.find("- **" + clause + " ") != std::string::npos ||
           book.find("- **" + clause + "**") != std::string::npos;
  });
}

std::vector<std::string> rulebooks_for(const Scenario& scenario) {
  return rulebooks_of(*find_rule_set(scenario.board().game).value());
}

TEST_P(Conformance, T10_TheGameEndsAndTheBestUnbeatenSideWins) {
  at_each_end([](const Walk& walk) {
    const auto outcome = walk.game().outcome();
    ASSERT_TRUE(outcome) << "nobody is waited for, but the game is not over";
    ASSERT_EQ(outcome->scores.size(), walk.scenario().board().sides.size());
    EXPECT_EQ(to_json(outcome->winners), to_json(rightful_winners(outcome->scores))) << to_json(*outcome);
    EXPECT_LE(outcome->rounds, walk.game().scene().rounds);
    EXPECT_NE(outcome->reason, "");
  });
}

TEST_P(Conformance, T5_NoBasesOverlapOrStandWhereTheyMayNot) {
  at_each_state([](const Walk& walk) { expect_sound_bases(walk.game(), walk.scenario().terrain()); });
}

TEST_P(Conformance, T11_NoPromptHasJustOneAnswerOrAStandingOne) {
  at_each_state([](const Walk& walk) {
    for (const Prompt& prompt : prompts_of(walk.game())) {
      EXPECT_TRUE(has_several_answers(prompt)) << to_json(prompt);
      for (const StandingOrder& standing : walk.game().seats()[prompt.side.index()].standing_orders) {
        EXPECT_TRUE(standing.question != prompt.question || standing.answer == Standing::ask) << to_json(prompt);
      }
    }
  });
}

TEST_P(Conformance, EveryEventHasItsTextAndCitesTheRulebooks) {
  at_each_end([](const Walk& walk) {
    EXPECT_FALSE(walk.journal().events.empty());
    for (const Event& event : walk.journal().events) {
      ASSERT_TRUE(!event.text.empty() && event.text.find_first_of("{}") == std::string::npos) << to_json(event);
      ASSERT_NE(event.clause, "") << to_json(event);
    }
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
