// T31 in all five games: what follows a result, and what becomes of the named.
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "catalog/campaign_survey.hpp"
#include "match/support.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Match played_out(const ScenarioPtr& scenario, std::uint64_t seed) {
  Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), seed, History::kept};
  play_bots(match);
  return match;
}

/// A shipped scenario that is its own sequel. Treasure Island's units are named, and so small that some are wiped out.
struct Rematch {
  explicit Rematch(const std::string& name) : document{linked_document(name, {}).value()} {
    if (Value* units = document.find("units")) {
      member_of(document, "tables").set("unit_models", to_value(1));
      int number = 0;
      for (Value& unit : std::get<Value::List>(units->content)) {
        unit.set("name", to_value("Company " + std::to_string(++number)));
      }
    }
    document.set("campaign", to_value(Campaign{.next = {{.scenario = "rematch"}}}));
    first = load_scenario(document).value();
  }

  ScenarioPtr after(const Scenario& played, const Outcome& outcome, Settings settings = {}) const {
    const auto next = load_next_leg(played, outcome, settings, [&](const std::string& /*name*/) { return document; });
    if (!next) throw std::runtime_error{next.error().describe()};
    return *next;
  }

  Value document;
  ScenarioPtr first;
};

/// Of its figures and groups that are on the table as it is set up.
std::vector<std::string> names_in_play(const Scenario& scenario) {
  const Scene scene = scenario.set_up()->scene();
  std::vector<std::string> names;
  for (const FigureLook& figure : scene.figures) {
    names.push_back(figure.name);
    for (const GroupLook& group : scene.groups) {
      if (group.id == figure.group) names.push_back(group.name);
    }
  }
  return names;
}

Outcome massacre_in(const Scenario& scenario) {
  Outcome outcome;
  for (const CastMember& one : scenario.cast()) outcome.characters.push_back({one.name, one.side, false});
  return outcome;
}

class EachGame : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Campaigns, EachGame,
                         testing::Values("dead-mans-parrot", "ship-duel", "the-ford", "treasure-island",
                                         "wood-for-the-steamer"));

TEST_P(EachGame, T31_ThoseWhoLiveAreInTheNextScenarioAndTheDeadAreNot) {
  const Rematch rematch{GetParam()};
  const std::vector<std::string> before = names_in_play(*rematch.first);
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const Outcome outcome = played_out(rematch.first, seed).outcome().value();
    std::vector<NamedCharacter> seen = outcome.characters;
    std::erase_if(seen, [&](const NamedCharacter& one) { return !among(before, one.name); });
    const auto alive = std::ranges::count(seen, true, &NamedCharacter::alive);
    if (alive == 0 || alive == std::ssize(seen)) continue;
    const std::vector<std::string> after = names_in_play(*rematch.after(*rematch.first, outcome));
    for (const NamedCharacter& one : seen) EXPECT_EQ(among(after, one.name), one.alive) << one.name;
    return;
  }
  FAIL() << "no game had both a death and a survivor";
}

TEST(Campaigns, T31_EveryScenarioIsPlayedAndSavedAfterTwoGamesInWhichAllTheNamedDied) {
  const std::vector<std::string> brief{"rounds=1"};
  for (const RuleSet& game : rule_sets()) {
    for (const std::string_view name : game.scenarios) {
      SCOPED_TRACE(name);
      const Rematch rematch{std::string{name}};
      const ScenarioPtr second = rematch.after(*rematch.first, massacre_in(*rematch.first));
      const ScenarioPtr third = rematch.after(*second, massacre_in(*second), brief);
      const std::vector<std::string> names = names_in_play(*third);
      for (const NamedCharacter& dead : third->board().campaign.value().characters) {
        EXPECT_THAT(names, Not(Contains(dead.name)));
      }
      EXPECT_EQ(print_json(load_scenario(third->document()).value()->document()), print_json(third->document()));
      const Match match = played_out(third, 1);
      EXPECT_TRUE(match.outcome());
      EXPECT_EQ(refusal(open_text(save_of(match)).and_then([](const Match& again) { return again.verify(); })), "");
    }
  }
}

TEST(Campaigns, T31_ADogTakesOverADeadCharactersCrewAndAnotherAfterHim) {
  const Rematch rematch{"tavern-brawl"};
  const auto after_death_of = [&](const Scenario& played, const std::string& name) {
    return rematch.after(played, {.characters = {{name, "the Red Gulls", false}}});
  };
  const ScenarioPtr second = after_death_of(*rematch.first, "Captain Marlinspike");
  EXPECT_THAT(names_in_play(*second), Contains("Successor to Captain Marlinspike"));
  EXPECT_THAT(names_in_play(*second), Not(Contains("Marlinspike’s bosun")));
  EXPECT_EQ(second->board().sides[0].figures, 9);
  const ScenarioPtr third = after_death_of(*second, "Successor to Captain Marlinspike");
  EXPECT_THAT(names_in_play(*third), Contains("Second successor to Captain Marlinspike"));
  EXPECT_EQ(third->board().sides[0].figures, 8);
  EXPECT_EQ(third->board().sides[1].figures, 10);
}

TEST(Campaigns, T31_TheDeadStayDeadOnAnotherSideAndAimsThatNameThemAreDropped) {
  Rematch rematch{"the-ford"};
  append(rematch.document, "objectives",
         parse_json(R"({"kind": "put_out", "figure": "Captain Greer", "points": 5})").value());
  append(rematch.document, "events",
         parse_json(R"({"name": "grief", "when": {"lost": "Captain Greer"}, "then": [{"say": "Alas."}]})").value());
  const auto aims = [](const Scenario& scenario) { return scenario.board().sides[0].aims; };
  EXPECT_THAT(aims(*rematch.after(*rematch.first, {})), Contains(HasSubstr("Captain Greer")));
  const ScenarioPtr next = rematch.after(*rematch.first, {.characters = {{"Captain Greer", "the Rebels", false}}});
  EXPECT_THAT(names_in_play(*next), Not(Contains("Captain Greer")));
  EXPECT_THAT(aims(*next), Not(Contains(HasSubstr("Captain Greer"))));
}

TEST(Campaigns, T31_TheWidowsShareBranchesOnWhoWonAndEndsAfterThreeGames) {
  const ScenarioPtr first = load_shipped_scenario("dead-mans-parrot").value();
  const auto after = [](const ScenarioPtr& played, const SideIds& winners) {
    return load_next_leg(*played, {.winners = winners}).value();
  };
  EXPECT_EQ(after(first, {SideId{0}})->board().scenario, "three-bearings");
  EXPECT_EQ(after(first, {})->board().scenario, "three-bearings");
  const ScenarioPtr second = after(first, {SideId{1}});
  EXPECT_EQ(second->board().scenario, "the-sugar-mill");
  const ScenarioPtr last = after(second, {});
  EXPECT_EQ(last->board().campaign.value().title, "The Widow’s Share");
  EXPECT_EQ(
      to_json(last->board().campaign.value().played),
      to_json(std::vector<PlayedLeg>{{first->board().title, "Won by the Mutineers"}, {"The Sugar Mill", "A draw"}}));
  EXPECT_THAT(sequel_to(last->board(), {.winners = {SideId{0}}}).story.value(), HasSubstr("called the Widow’s Share"));
  EXPECT_THAT(refusal(load_next_leg(*last, {})), HasSubstr("last scenario"));

  const CampaignSurvey survey = survey_campaign(first->document(), {});
  EXPECT_THAT(survey.problems, IsEmpty());
  EXPECT_THAT(survey.card.value().legs,
              ElementsAre(ElementsAre("The Dead Man’s Parrot"), ElementsAre("The Sugar Mill", "Three Bearings"),
                          ElementsAre("Teague’s Hoard")));
}

}  // namespace
}  // namespace grapeshot
