#include "handouts/handouts.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "catalog/settings.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Handouts handouts_for(const Scenario& scenario) { return make_handouts(scenario, *scenario.set_up(), std::nullopt); }

std::string html_of(const Scenario& scenario) { return handouts_for(scenario).public_html; }

std::string html_of(std::string_view name, const std::vector<std::string>& settings = {}) {
  return html_of(*load_shipped_scenario(name, settings).value());
}

/// The first sheet of that kind.
std::string sheet(const std::string& html, std::string_view part) {
  const std::size_t start = html.find(fmt::format(R"(data-part="{}">)", part));
  return html.substr(start, html.find(R"(<section class="sheet)", start) - start);
}

std::size_t count_in(std::string_view text, std::string_view piece) {
  std::size_t count = 0;
  for (std::size_t at = text.find(piece); at != std::string_view::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

TEST(Handouts, AHouseRuleIsMarkedWhereItIsReadAndListedWithTheRulebooksValue) {
  EXPECT_THAT(html_of("ship-duel"), Not(HasSubstr("<mark>")));
  const std::string html = html_of("ship-duel", {"guns.medium.range=30.5", "cannon.low.0=hull"});
  EXPECT_THAT(sheet(html, "reference"), HasSubstr("<th>Medium</th><td><mark>30½&#34;</mark></td><td>2</td>"));
  EXPECT_THAT(sheet(html, "reference"), HasSubstr("<th><mark>1</mark></th><td>a hull point</td></tr><tr><th>2</th>"));
  EXPECT_THAT(sheet(html, "rosters"), HasSubstr("<mark>30½&#34;</mark>, 2 dice"));
  EXPECT_THAT(sheet(html, "set-up"), HasSubstr("<mark>30.5</mark> <small>(the rulebook has 24)"));
}

TEST(Handouts, EachPlayerHasASheetOfHisOwnAndTheUmpireHasEverySecret) {
  const Handouts made = handouts_for(*load_shipped_scenario("governors-daughter").value());
  const std::string umpires = sheet(made.private_html.value(), "umpire");
  for (const char* secret :
       {"encloses a plan", "Rob the bridegroom", "Dust on the north road", "the estate hands", "in plain view"}) {
    EXPECT_THAT(made.public_html, Not(HasSubstr(secret)));
    EXPECT_THAT(umpires, HasSubstr(secret));
  }
  EXPECT_THAT(sheet(made.public_html, "set-up"), testing::AllOf(HasSubstr("Light the fuse"), HasSubstr("High tide")));
  EXPECT_THAT(sheet(made.public_html, "reference"), HasSubstr("lunderbuss"));
  EXPECT_EQ(count_in(*made.private_html, R"(data-part="briefings")"), 4U);
  const std::string smugglers = sheet(*made.private_html, "briefings");
  EXPECT_THAT(smugglers, testing::AllOf(HasSubstr("encloses a plan"), HasSubstr("Mister Tallow"),
                                        HasSubstr("anywhere in the west beach")));
  EXPECT_THAT(smugglers, Not(testing::AnyOf(HasSubstr("Rob the bridegroom"), HasSubstr("Dust on"))));
}

/// The scenario with this setting changed, if some value near its own can be played.
ScenarioPtr with_another(const Scenario& scenario, const SettingLook& setting, const std::vector<SettingLook>& all) {
  std::vector<std::string> values{"true", "false"};
  if (const auto number = from_value<double>(setting.value)) {
    values = {fmt::format("{:g}", *number + 1), fmt::format("{:g}", *number - 1)};
  } else if (setting.value.as<std::string>() != nullptr) {
    for (const OptionLook& option : options_of(scenario))
      values.insert(values.end(), option.choices.begin(), option.choices.end());
    for (const SettingLook& other : all) {
      if (other.value.as<std::string>() != nullptr) values.push_back(print_word(other.value));
    }
  }
  std::erase(values, print_word(setting.value));
  for (const std::string& value : values) {
    const std::vector<std::string> words{setting.name + "=" + value};
    if (auto changed =
            with_settings(scenario.document(), words).and_then([](const Value& it) { return load_scenario(it); }))
      return *changed;
  }
  return nullptr;
}

class EachGame : public testing::TestWithParam<RuleSet> {};

// This ensures that a value added to a game's tables is not left off its reference.
TEST_P(EachGame, EveryOptionAndTableValueChangesTheReference) {
  // These are for setting out forces, are printed on the chits, belong to the other period, or have no effect.
  const auto read_elsewhere = testing::MatchesRegex(
      R"(players|roles\..*\.(weapon|picked)|chits.*\.(line|combat)|results\.ww2.*|rally.*|vessels\.battery\..*|)"
      R"(vessels\.(rowboat|canoe)\.turns|pack_guns\.ml\.shrapnel\.strike)");
  const ScenarioPtr scenario = load_shipped_scenario(GetParam().scenarios.front()).value();
  const std::string usual = sheet(html_of(*scenario), "reference");
  Value rules;
  for (const char* key : {"options", "tables"}) rules.set(key, *scenario->document().find(key));
  const std::vector<SettingLook> settings = settings_of(rules);
  std::vector<std::string> unseen;
  std::size_t tried = 0;
  for (const SettingLook& setting : settings) {
    if (testing::Value(setting.name, read_elsewhere)) continue;
    const ScenarioPtr changed = with_another(*scenario, setting, settings);
    if (!changed) continue;
    ++tried;
    const std::string reference = sheet(html_of(*changed), "reference");
    const auto rules_in = [](const std::string& html) { return html.substr(html.find("</header>")); };
    const bool was_marked = count_in(rules_in(reference), "<mark>") != count_in(rules_in(usual), "<mark>");
    if (!was_marked) unseen.push_back(setting.name);
  }
  EXPECT_THAT(unseen, IsEmpty());
  EXPECT_GT(tried, settings.size() / 2);
}

INSTANTIATE_TEST_SUITE_P(Handouts, EachGame, testing::ValuesIn(rule_sets()),
                         [](const auto& game) { return std::string{game.param.name}; });

TEST(Handouts, RostersHaveBoxesForEachFigureHullPointAndSail) {
  const std::string ships = sheet(html_of("ship-duel", {"vessels.medium.hull=3", "vessels.medium.sails=3"}), "rosters");
  EXPECT_THAT(ships, HasSubstr(R"(<small>Hull</small><span class="boxes"><i></i><i></i><i></i></span>)"));
  EXPECT_THAT(ships, testing::ContainsRegex("then 8&#34;.*then 4&#34;.*then 0&#34;"));

  const ScenarioPtr ford = load_shipped_scenario("the-ford").value();
  EXPECT_EQ(count_in(sheet(html_of(*ford), "rosters"), "<i>W</i><i>D</i>"), ford->set_up()->scene().figures.size());
}

TEST(Handouts, TheDeckAndTheHatFollowTheTables) {
  const std::string cut_outs = sheet(html_of("tavern-brawl", {"cards=5"}), "cut-outs");
  EXPECT_EQ(count_in(cut_outs, R"(<li class="red">)"), 5);
  EXPECT_EQ(count_in(cut_outs, "Joker"), 1);
  EXPECT_EQ(count_in(cut_outs, "<q>"), 25);
}

TEST(Handouts, AHiddenRowOfAnOpenForceIsOnlyOnItsOwnersSheet) {
  std::string toml{shipped_scenario_text("wood-for-the-steamer").value()};
  const std::string_view row = R"({ name = "Skirmisher Leader" })";
  const auto with_row = [&](std::string_view added) {
    std::string text = toml;
    return handouts_for(*load_scenario_text(text.insert(text.find(row), added), "mine").value());
  };
  const Handouts handouts =
      with_row(R"({ name = "Sniper", like = "Archers", count = 2, traits = ["hidden"], at = [30, 3] }, )");
  EXPECT_EQ(handouts.public_html, with_row("").public_html);
  const std::string html = handouts.private_html.value();
  EXPECT_GT(html.find("Sniper"), html.rfind(R"(<section class="sheet private")"));
  EXPECT_THAT(html, HasSubstr("Sniper"));
}

}  // namespace
}  // namespace grapeshot
