#pragma once

#include "catalog/catalog.hpp"

namespace grapeshot {

std::vector<Campaign> campaigns_of(const RuleSet& rule_set);
std::optional<Campaign> find_campaign(std::string_view name);

/// Loads the scenario of the campaign's current leg.
Result<ScenarioPtr> load_leg(const Campaign& campaign, Settings settings = {});

/// Loads the campaign's next scenario, with its characters as the finished one left them.
Result<ScenarioPtr> load_next_leg(const Scenario& played, const Outcome& outcome, Settings settings = {});

}  // namespace grapeshot
