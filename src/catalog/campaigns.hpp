#pragma once

#include "catalog/catalog.hpp"

namespace grapeshot {

std::vector<Campaign> campaigns_of(const RuleSet& rule_set);
std::optional<Campaign> find_campaign(std::string_view name);

/// The scenario that a campaign has come to.
Result<ScenarioPtr> load_leg(const Campaign& campaign, Settings settings = {});

/// The scenario that follows a finished one, with its characters as that left them.
Result<ScenarioPtr> load_next_leg(const Scenario& played, const Outcome& outcome, Settings settings = {});

}  // namespace grapeshot
