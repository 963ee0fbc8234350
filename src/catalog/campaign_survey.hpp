#pragma once

#include "catalog/campaigns.hpp"
#include "catalog/validate.hpp"

namespace grapeshot {

constexpr std::size_t most_linked_scenarios = 100;

/// What is found by following a scenario's sequels to their ends.
struct CampaignSurvey {
  Flaws problems;                    ///< Warnings, since the scenario itself can still be played.
  std::vector<Sentence> sentences;   ///< One for each sequel that is sound.
  std::optional<CampaignCard> card;  ///< If it has any sequel.
};

/// The document's `name` must be the one that `find` would give it. It may have anything wrong with it.
CampaignSurvey survey_campaign(const Value& document, const FindScenario& find);

/// The shipped ones: the lists, and those that begin with one of its scenarios.
std::vector<CampaignCard> campaigns_of(const RuleSet& rule_set);

/// A document's title, or else its name.
std::string title_in(const Value& document);

}  // namespace grapeshot
