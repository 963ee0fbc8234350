#include "services/own_campaigns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "catalog/campaign_survey.hpp"
#include "catalog/scenario_text.hpp"

namespace grapeshot {
namespace {

std::span<const Value> sequels_in(const Value& document) {
  const Value* campaign = document.find("campaign");
  return campaign != nullptr ? list_in(*campaign, "next") : std::span<const Value>{};
}

}  // namespace

LinkableScenarios::LinkableScenarios(const std::vector<OwnScenario>& stored) {
  for (const OwnScenario& own : stored) {
    if (auto document = read_scenario_text(own.text)) entries_.push_back({own.name, std::move(*document)});
  }
}

const LinkableScenarios::Entry* LinkableScenarios::entry_for(std::string_view link, std::string_view game) const {
  if (link.empty() || shipped_scenario_text(link)) return nullptr;
  const auto stored = std::ranges::find(entries_, link, &Entry::name);
  if (stored != entries_.end()) return &*stored;
  const Entry* of_another_game = nullptr;
  for (const Entry& entry : entries_) {
    if (text_in(entry.document, "name") != link) continue;
    if (text_in(entry.document, "game") == game) return &entry;
    of_another_game = &entry;
  }
  return of_another_game;
}

FindScenario LinkableScenarios::finder(std::string_view game) const {
  return [this, of = std::string{game}](const std::string& link) -> Result<Value> {
    const Entry* entry = entry_for(link, of);
    if (entry == nullptr && link.starts_with(OwnScenario::prefix)) return refuse("the next scenario has been deleted");
    if (entry == nullptr) {
      return refuse(
          fmt::format("there is no scenario “{}” here; it has been renamed or deleted, or its file has yet "
                      "to be opened",
                      link));
    }
    Value document = entry->document;
    document.set("name", Value{entry->name});
    return document;
  };
}

std::vector<FormChoice> LinkableScenarios::choices(const Value& document, const std::string& edited) const {
  const std::string_view game = text_in(document, "game");
  const auto sequels = sequels_in(document);
  std::vector<FormChoice> choices;
  for (const Entry& entry : entries_) {
    if (entry.name == edited || text_in(entry.document, "game") != game) continue;
    // A link that came in a file is offered as it is written, so that the menu shows it as chosen.
    const auto link = std::ranges::find_if(
        sequels, [&](const Value& sequel) { return entry_for(text_in(sequel, "scenario"), game) == &entry; });
    choices.push_back(
        {link == sequels.end() ? entry.name : std::string{text_in(*link, "scenario")}, title_in(entry.document)});
  }
  const auto rule_set = find_rule_set(game);
  if (!rule_set) return choices;
  for (const std::string_view shipped : (*rule_set)->scenarios) {
    const std::string name{shipped};
    choices.push_back({name, title_in(linked_document(name, {}).value()) + " (built in)"});
  }
  return choices;
}

std::vector<std::string> LinkableScenarios::leading_to(const std::string& name) const {
  std::vector<std::string> titles;
  for (const Entry& entry : entries_) {
    const auto leads_there = [&](const Value& sequel) {
      const Entry* next = entry_for(text_in(sequel, "scenario"), text_in(entry.document, "game"));
      return next != nullptr && next->name == name;
    };
    if (std::ranges::any_of(sequels_in(entry.document), leads_there)) titles.push_back(title_in(entry.document));
  }
  return titles;
}

std::vector<std::string> LinkableScenarios::reached_from(const Value& document) const {
  std::vector<std::string> names;
  for (std::vector<const Value*> unread{&document}; !unread.empty();) {
    const Value& from = *unread.back();
    unread.pop_back();
    for (const Value& sequel : sequels_in(from)) {
      const Entry* next = entry_for(text_in(sequel, "scenario"), text_in(from, "game"));
      if (next == nullptr || among(names, next->name)) continue;
      names.push_back(next->name);
      unread.push_back(&next->document);
    }
  }
  return names;
}

std::optional<std::string> LinkableScenarios::linked(std::string_view link, const Value& document) const {
  const Entry* next = entry_for(link, text_in(document, "game"));
  return next != nullptr ? std::optional{next->name} : std::nullopt;
}

bool LinkableScenarios::begins_campaign(const Value& document, const std::string& name) const {
  const Campaign campaign = campaign_in(document);
  return std::ranges::any_of(campaign.next, [](const Sequel& sequel) { return sequel.scenario.has_value(); }) &&
         (!campaign.title.empty() || leading_to(name).empty());
}

Result<std::vector<OwnScenario>> scenarios_to_link(ScenarioStore& store, const Value& document) {
  return document.find("campaign") != nullptr ? store.scenarios() : std::vector<OwnScenario>{};
}

void relink(Value& document, const std::function<std::optional<std::string>(std::string_view link)>& rename) {
  if (sequels_in(document).empty()) return;
  for (Value& sequel : std::get<Value::List>(document.find("campaign")->find("next")->content)) {
    const std::string_view link = text_in(sequel, "scenario");
    if (link.empty() || shipped_scenario_text(link)) continue;
    if (const auto name = rename(link)) sequel.set("scenario", to_value(*name));
  }
}

}  // namespace grapeshot
