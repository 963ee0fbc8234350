#include "handouts/changes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "handouts/facts.hpp"

namespace grapeshot::handouts {
namespace {

std::string said(const Value& value) {
  if (const auto* yes = value.as<bool>()) return *yes ? "yes" : "no";
  if (const auto* number = value.as<double>()) return fmt::format("{:g}", *number);
  if (const auto* list = value.as<Value::List>()) return fmt::format("{} of them", list->size());
  if (const Value* model = value.find("like")) return "like " + said(*model);
  if (value.as<Value::Object>() != nullptr) return "some";
  return value.is_null() ? "none" : with_spaces(print_word(value));
}

void mark_all(Value& value) {
  if (auto* object = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *object) {
      // A switch that is off in a new row prints nothing, so there is nothing to mark.
      if (const auto* is_on = member.value.as<bool>(); is_on == nullptr || *is_on) mark_all(member.value);
    }
  } else if (auto* list = std::get_if<Value::List>(&value.content)) {
    std::ranges::for_each(*list, mark_all);
  } else {
    value = house_rule(value);
  }
}

void mark_changes(Value& value, const Value& usual, const std::string& name, std::vector<Change>& changes) {
  const auto within = [&](const std::string& key) {
    return name.empty() ? with_spaces(key) : name + ", " + with_spaces(key);
  };
  auto* object = std::get_if<Value::Object>(&value.content);
  auto* list = std::get_if<Value::List>(&value.content);
  const auto* usual_object = usual.as<Value::Object>();
  const auto* usual_list = usual.as<Value::List>();
  if (object != nullptr && usual_object != nullptr) {
    for (const auto& [key, dropped] : *usual_object) {
      if (value.find(key) == nullptr) changes.push_back({within(key), said(Value{}), said(dropped)});
    }
    for (auto& [key, part] : *object) {
      const Value* usual_part = usual.find(key);
      mark_changes(part, usual_part != nullptr ? *usual_part : Value{}, within(key), changes);
    }
  } else if (list != nullptr && usual_list != nullptr && list->size() == usual_list->size()) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      mark_changes((*list)[i], (*usual_list)[i], fmt::format("{} no. {}", name, i + 1), changes);
    }
  } else if (print_json(value) != print_json(usual)) {
    changes.push_back({name, said(value), said(usual)});
    mark_all(value);
  }
}

}  // namespace

LiveRules live_rules_of(const Scenario& scenario, const std::vector<std::string>& free_choices) {
  const Value document = scenario.document();
  const RuleSet& rule_set = *find_rule_set(scenario.board().game).value();
  const Value usual = rule_set.default_rules();
  LiveRules rules{.options = *document.find("options"), .tables = *document.find("tables")};
  for (auto& [name, value] : std::get<Value::Object>(rules.options.content)) {
    if (among(free_choices, name)) continue;
    const auto look = std::ranges::find(rule_set.options, name, &OptionLook::name);
    mark_changes(value, *usual.find("options")->find(name),
                 look == rule_set.options.end() ? with_spaces(name) : look->label, rules.changes);
  }
  mark_changes(rules.tables, *usual.find("tables"), "", rules.changes);
  return rules;
}

}  // namespace grapeshot::handouts
