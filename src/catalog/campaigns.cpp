#include "catalog/campaigns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "rules/wording.hpp"
#include "scenario/characters.hpp"

namespace grapeshot {
namespace {

/// The first that is for a winning side, or else the one for any other result.
const Sequel* sequel_among(const std::vector<Sequel>& sequels, const Board& played, const Outcome& outcome) {
  const Sequel* otherwise = nullptr;
  for (const Sequel& sequel : sequels) {
    if (!sequel.winner) otherwise = &sequel;
    const auto is_named = [&](SideId side) { return played.sides[side.index()].name == sequel.winner; };
    if (std::ranges::any_of(outcome.winners, is_named)) return &sequel;
  }
  return otherwise;
}

/// A game keeps the links that it began with. If one is broken, the scenario may since have been given another.
Result<Value> next_document(const Board& played, const Outcome& outcome, const std::string& name,
                            const FindScenario& find) {
  auto document = linked_document(name, find);
  if (document) return document;
  const Campaign today = linked_document(played.scenario, find).map(campaign_in).value_or(Campaign{});
  const Sequel* mended = sequel_among(today.next, played, outcome);
  if (mended != nullptr && mended->scenario) document = linked_document(*mended->scenario, find);
  if (document) return document;
  return refuse(fmt::format("The campaign cannot go on: {}. Edit “{}”, choose what follows it, and try again.",
                            document.error().message, played.title));
}

/// One who took no part in the last game stays as he was.
void bring_up_to_date(std::vector<NamedCharacter>& records, const std::vector<NamedCharacter>& latest) {
  for (const NamedCharacter& character : latest) {
    std::erase_if(records,
                  [&](const NamedCharacter& old) { return old.name == character.name && old.side == character.side; });
    records.push_back(character);
  }
}

void follow_changes_of_side(std::vector<NamedCharacter>& records, const std::vector<CastMember>& cast) {
  const auto is_fielded = [&](const NamedCharacter& it) { return among(cast, CastMember{it.name, it.side}); };
  for (const CastMember& member : cast) {
    if (const NamedCharacter* record = record_of(records, member, is_fielded)) {
      records[record - records.data()].side = member.side;
    }
  }
}

Result<ScenarioPtr> load_in_campaign(Value document, const Campaign& campaign, Settings settings) {
  document.set("campaign", to_value(campaign));
  return load_scenario(document, settings);
}

}  // namespace

Result<Value> linked_document(const std::string& name, const FindScenario& find) {
  const auto shipped = shipped_scenario_text(name);
  return shipped || !find ? shipped.and_then(parse_toml) : find(name);
}

Campaign campaign_in(const Value& document) {
  const Value* campaign = document.find("campaign");
  return campaign != nullptr ? from_value<Campaign>(*campaign).value_or(Campaign{}) : Campaign{};
}

std::optional<Campaign> find_campaign(std::string_view name) {
  for (const RuleSet& rule_set : rule_sets()) {
    if (!among(rule_set.campaigns, name)) continue;
    return from_value<Campaign>(shipped_toml(fmt::format("{}/campaigns/{}.toml", rule_set.name, name))).value();
  }
  return std::nullopt;
}

Result<ScenarioPtr> load_leg(const Campaign& campaign, Settings settings) {
  return linked_document(campaign.scenarios.at(campaign.leg - 1), {}).and_then([&](Value document) {
    return load_in_campaign(std::move(document), campaign, settings);
  });
}

Sequel sequel_to(const Board& played, const Outcome& outcome) {
  if (!played.campaign) return {};
  const Campaign& campaign = *played.campaign;
  if (const Sequel* own = sequel_among(campaign.next, played, outcome)) return *own;
  if (campaign.leg >= std::ssize(campaign.scenarios)) return {};
  return {.scenario = campaign.scenarios[campaign.leg]};
}

int legs_of(const Board& board, const std::optional<Outcome>& outcome) {
  const Campaign& campaign = board.campaign.value();
  if (campaign.next.empty()) return std::max(campaign.leg, static_cast<int>(campaign.scenarios.size()));
  const auto leads_on = [](const Sequel& sequel) { return sequel.scenario.has_value(); };
  const bool goes_on = outcome ? leads_on(sequel_to(board, *outcome)) : std::ranges::any_of(campaign.next, leads_on);
  return goes_on ? 0 : campaign.leg;
}

std::string result_of(const Board& board, const Outcome& outcome) {
  if (outcome.winners.empty()) return "A draw";
  const SideLook& winner = board.sides[outcome.winners.front().index()];
  return "Won by " + winner.team.value_or(winner.name);
}

Result<ScenarioPtr> load_next_leg(const Scenario& played, const Outcome& outcome, Settings settings,
                                  const FindScenario& find) {
  const Board& board = played.board();
  if (!board.campaign) return refuse("This game is not part of a campaign.");
  const auto name = sequel_to(board, outcome).scenario;
  if (!name) return refuse("That was the campaign’s last scenario.");
  const auto document = next_document(board, outcome, *name, find);
  if (!document) return refuse(document.error());
  const auto in_its_words = [&](const Problem& problem) {
    return Problem{.message = fmt::format("The next scenario, “{}”, cannot be played: {}", text_in(*document, "title"),
                                          problem.message)};
  };
  auto alone = load_scenario(*document).map_error(in_its_words);
  if (!alone) return alone;
  if ((*alone)->board().game != board.game) return refuse(in_its_words({.message = "it is for another game"}));

  Campaign campaign = *board.campaign;
  if (sequel_among(campaign.next, board, outcome) != nullptr) campaign.scenarios.clear();
  ++campaign.leg;
  campaign.next = campaign_in(*document).next;
  campaign.played.push_back({board.title, result_of(board, outcome)});
  bring_up_to_date(campaign.characters, outcome.characters);
  follow_changes_of_side(campaign.characters, (*alone)->cast());
  return load_in_campaign(*document, campaign, settings).map_error(in_its_words);
}

}  // namespace grapeshot
