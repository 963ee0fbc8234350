#pragma once

#include <functional>

#include "catalog/catalog.hpp"

// T31: how one game of a campaign leads to the next. A scenario's sequels say what follows each result. A shipped
// campaign may instead be a list, in which each scenario is the sequel to the one before.
namespace grapeshot {

/// Gives the document of a scenario that is not shipped, with a `name` that no other has.
using FindScenario = std::function<Result<Value>(const std::string& name)>;

/// The document of the scenario that a sequel names. A shipped one comes first, and `find` may be empty.
Result<Value> linked_document(const std::string& name, const FindScenario& find);

/// A document's `campaign`. It is blank if there is none that can be read.
Campaign campaign_in(const Value& document);

/// One of the shipped lists.
std::optional<Campaign> find_campaign(std::string_view name);

/// Loads the scenario of a list's current leg.
Result<ScenarioPtr> load_leg(const Campaign& campaign, Settings settings = {});

/// What follows this outcome. It is blank outside a campaign, and at an end that has no story.
Sequel sequel_to(const Board& played, const Outcome& outcome);

/// How many games a board's campaign has in all, or 0 while that depends on who wins.
int legs_of(const Board& board, const std::optional<Outcome>& outcome);

/// "Won by the Reds", or "A draw".
std::string result_of(const Board& board, const Outcome& outcome);

/// Loads the campaign's next scenario, with its characters as the finished one left them.
Result<ScenarioPtr> load_next_leg(const Scenario& played, const Outcome& outcome, Settings settings = {},
                                  const FindScenario& find = {});

}  // namespace grapeshot
