// What `validate` says of the scenario language.
#include <fmt/core.h>

#include "catalog/validate.hpp"
#include "scenario/any_game.hpp"

namespace grapeshot::any_game {
namespace {

using testing::HasSubstr;

std::string messages_for(const std::string& toml) {
  std::string all;
  for (const Flaw& flaw : problems_of_scenario_text(toml)) all += flaw.field + ": " + flaw.message + "\n";
  return all;
}

TEST_P(AnyGame, AnUnknownNameIsGivenWithTheNearestRealOne) {
  Script script{.keys = R"(things = [{ name = "the keg", look = "barrel", at = [20, 20] }]
    events = [{ name = "dawn", when = { enters = "the midle", taken = "the kegg", lost = "the redz" }, then = [
      { terrain = "The gat", becomes = "open" }, { hit = "muskit", area = "the west" }] },
      { name = "noon", when = { after = "dawm" } }])"};
  script.features = R"({ kind = "rough", name = "The gate", points = [[20, 0], [22, 0], [22, 4]] })";
  const std::string messages = messages_for(text_of(script));
  for (const char* meant : {"the middle", "the keg", "the reds", "The gate", "musket", "dawn"}) {
    EXPECT_THAT(messages, HasSubstr(fmt::format(R"(did you mean "{}")", meant)));
  }
}

TEST_P(AnyGame, WhatCanNeverHappenIsNamed) {
  Script waiting;
  waiting.forces.push_back({"the relief", "Red", at(6, 5), "reserve = true"});
  EXPECT_THAT(messages_for(text_of(waiting)), HasSubstr("nothing brings this reserve on"));
  EXPECT_THAT(
      messages_for(text_of(
          {.keys = R"(events = [{ name = "a", when = { after = "b" } }, { name = "b", when = { after = "a" } }])"})),
      HasSubstr(R"(events[0].when.after: "a" and "b" wait for each other)"));
  EXPECT_THAT(messages_for(text_of({.keys = R"(events = [{ name = "a", when = { round = 5 } }])"})),
              HasSubstr("events[0].when.round: the game ends after round 4, so round 5 never comes"));
}

TEST_P(AnyGame, AFaultyStepOfALessonIsNamed) {
  const std::string messages = messages_for(text_of({.keys = R"(events = [
    { name = "a", when = { round = 1, at_latest = 2 }, then = [{ say = "Go.", area = "the east" }] },
    { name = "b", when = { round = 1 }, then = [{ say = "Go.", step = "", teaches = ["T5", "T99"] }] }])"}));
  EXPECT_THAT(messages, HasSubstr("events[0].when.at_latest: this goes with enters"));
  EXPECT_THAT(messages, HasSubstr("events[0].then[0].area: this is for a step of a lesson"));
  EXPECT_THAT(messages, HasSubstr("events[1].then[0].step: this is the step's title"));
  EXPECT_THAT(messages, HasSubstr(R"(events[1].then[0].teaches: the rulebook has no clause "T99")"));
}

TEST_P(AnyGame, PastALimitAScenarioIsRefused) {
  const auto list_of = [](int count, const char* pattern) {
    std::string items;
    for (int i = 0; i < count; ++i) items += fmt::format(fmt::runtime(pattern), i) + ",";
    return "[" + items + "]";
  };
  const auto problem_with = [&](const std::string& keys) { return scenario_problem(text_of({.keys = keys})); };
  EXPECT_THAT(problem_with("events = " + list_of(201, R"({{ name = "e{}", when = {{ round = 1 }} }})")),
              HasSubstr("200"));
  EXPECT_EQ(problem_with("stunts = " + list_of(50, R"({{ name = "s{}", area = "the west" }})")), "");
  EXPECT_THAT(problem_with("stunts = " + list_of(51, R"({{ name = "s{}", area = "the west" }})")), HasSubstr("50"));
  EXPECT_THAT(
      problem_with(R"(stunts = [{ name = "s", area = "the west", then = )" + list_of(21, "{{ score = {} }}") + " }]"),
      HasSubstr("20"));
}

TEST_P(AnyGame, AnObjectiveBehindAGateThatAnEventOpensIsWithinReach) {
  Script script{.keys = R"(objectives = [{ kind = "hold", area = "the middle", side = "Red", points = 1 }])"};
  script.features = R"({ kind = "rock", name = "The gate", points = [[14, 0], [16, 0], [16, 40], [14, 40]] })";
  EXPECT_THAT(messages_for(text_of(script)), HasSubstr("can get to"));
  script.keys += R"(
    events = [{ name = "it", when = { round = 2 }, then = [{ terrain = "The gate", becomes = "open" }] }])";
  EXPECT_EQ(messages_for(text_of(script)), "");
}

}  // namespace

}  // namespace grapeshot::any_game
