#include "catalog/campaigns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/text.hpp"
#include "rules/wording.hpp"

namespace grapeshot {

std::vector<Campaign> campaigns_of(const RuleSet& rule_set) {
  std::vector<Campaign> campaigns;
  campaigns.reserve(rule_set.campaigns.size());
  for (const std::string_view name : rule_set.campaigns) {
    const Value file = shipped_toml(fmt::format("{}/campaigns/{}.toml", rule_set.name, name));
    campaigns.push_back(from_value<Campaign>(file).value());
  }
  return campaigns;
}

std::optional<Campaign> find_campaign(std::string_view name) {
  for (const RuleSet& rule_set : rule_sets()) {
    const auto found = std::ranges::find(rule_set.campaigns, name);
    if (found != rule_set.campaigns.end()) return campaigns_of(rule_set)[found - rule_set.campaigns.begin()];
  }
  return std::nullopt;
}

Result<ScenarioPtr> load_leg(const Campaign& campaign, Settings settings) {
  return shipped_scenario_text(campaign.scenarios.at(campaign.leg - 1))
      .and_then(parse_toml)
      .and_then([&](Value document) {
        document.set("campaign", to_value(campaign));
        return load_scenario(document, settings);
      });
}

Result<ScenarioPtr> load_next_leg(const Scenario& played, const Outcome& outcome, Settings settings) {
  if (!played.board().campaign) return refuse("This game is not part of a campaign.");
  Campaign campaign = *played.board().campaign;
  if (campaign.leg >= std::ssize(campaign.scenarios)) return refuse("That was the campaign’s last scenario.");
  ++campaign.leg;
  // A character who took no part in this leg is carried over unchanged.
  for (const NamedCharacter& character : outcome.characters) {
    std::erase_if(campaign.characters, [&](const NamedCharacter& old) { return old.name == character.name; });
    campaign.characters.push_back(character);
  }
  return load_leg(campaign, settings);
}

}  // namespace grapeshot
