#include "match/hints.hpp"

#include <set>

#include "match/support.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> topics_for(const Hints& hints, const Match& match) {
  std::vector<std::string> topics;
  const Prompt prompt = match.game().prompt(match.game().waiting_for().at(0)).value();
  for (const Hint& hint : hints.in_play(match, prompt)) topics.push_back(hint.topic);
  return topics;
}

Match between_people(const ScenarioPtr& scenario, std::uint64_t seed) {
  return {scenario, std::vector(scenario->board().sides.size(), Player::person), seed};
}

TEST(Hints, EachIsShortAndCitesItsOwnClauseOfTheRulebooks) {
  for (const RuleSet& game : rule_sets()) {
    const Hints hints{*load_shipped_scenario(game.scenarios.front()).value()};
    const std::vector<std::string> books = rulebooks_of(game);
    std::set<std::string> names;
    for (const HintEntry& entry : hints.entries()) {
      EXPECT_TRUE(names.insert(entry.topic).second && names.insert(entry.clause).second) << entry.topic;
      EXPECT_LE(entry.text.size(), 140) << entry.topic;
      EXPECT_THAT(books, Contains(testing::ContainsRegex("- \\*\\*" + entry.clause + "[ *]"))) << entry.topic;
    }
  }
}

TEST(Hints, EachComesUpOnlyForWhatItsGameCanOfferOrReport) {
  for (const RuleSet& game : rule_sets()) {
    const ScenarioPtr scenario = load_shipped_scenario(game.scenarios.front()).value();
    const auto set_up = scenario->set_up();
    const Wording wording{game.name};
    const Hints hints{*scenario};
    const auto is_a_clause = [](const std::string& name) { return name.front() < 'a'; };
    for (const HintEntry& entry : hints.entries()) {
      for (const std::string& name : entry.offers)
        EXPECT_TRUE(is_a_clause(name) || std::ranges::count(set_up->verbs(), name, &Verb::stored) == 1) << name;
      for (const std::string& name : entry.events)
        EXPECT_TRUE(is_a_clause(name) || !wording.term("events", name).empty()) << name;
    }
  }
}

TEST(Hints, TheyHaveTheNumbersOfTheHouseRules) {
  const std::vector<std::string> settings{"points.small_pile=7", "distances.move=4.5"};
  const Hints hints{*load_shipped_scenario("treasure-island", settings).value()};
  EXPECT_THAT(hints.entries(), Contains(testing::Field(&HintEntry::text, HasSubstr("worth 7 or 10 points"))));
  EXPECT_THAT(hints.entries(), Contains(testing::Field(&HintEntry::text, HasSubstr(R"(up to 4.5".)"))));
}

TEST(Hints, OneOnAnOrderComesWhileItIsOfferedAndOneOnAnEventUntilTheSeatsNextOrder) {
  Match match = brawl({Player::person, Player::regular});
  const Hints hints{match.scenario()};
  std::size_t read = 0;
  std::set<bool> shots;
  std::set<bool> jokers;
  for (play_bots(match); !match.outcome(); play_bots(match)) {
    const auto news = std::span{match.journal().events}.subspan(read);
    const bool saw_joker = std::ranges::count(news, "joker", &Event::kind) > 0;
    const bool may_shoot = std::ranges::count(match.game().prompt(SideId{0})->offers, Verb{"shoot"}, &Offer::verb) > 0;
    const std::vector<std::string> topics = topics_for(hints, match);
    EXPECT_EQ(std::ranges::count(topics, "ashore joker") > 0, saw_joker);
    EXPECT_EQ(std::ranges::count(topics, "ashore shooting") > 0, may_shoot);
    jokers.insert(saw_joker);
    shots.insert(may_shoot);
    read = match.journal().events.size();
    ASSERT_TRUE(match.give(sensible_order(match)));
  }
  EXPECT_EQ(jokers.size() + shots.size(), 4);
}

TEST(Hints, EveryGameHasSeveralInAFirstBattle) {
  for (const RuleSet& game : rule_sets()) {
    Match match = between_people(load_shipped_scenario(game.scenarios.front()).value(), 1);
    const Hints hints{match.scenario()};
    std::set<std::string> met;
    while (!match.outcome() && met.size() < 6) {
      for (const std::string& topic : topics_for(hints, match)) met.insert(topic);
      ASSERT_TRUE(match.give(sensible_order(match)));
    }
    EXPECT_GE(met.size(), 6) << game.name;
  }
}

TEST(Hints, ALessonHasNoneBesideANewStepNorOnWhatItTeaches) {
  const Match match = between_people(load_shipped_scenario("learn-ashore").value(), 1);
  const Hints hints{match.scenario()};
  EXPECT_THAT(topics_for(hints, match), IsEmpty());
  EXPECT_THAT(hints.entries(), Contains(testing::Field(&HintEntry::topic, "ashore joker")));
  EXPECT_THAT(hints.entries(), Not(Contains(testing::Field(&HintEntry::topic, "ashore shooting"))));
}

}  // namespace
}  // namespace grapeshot
