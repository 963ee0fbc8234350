// Checks and reads a document's values against its form.
#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/text.hpp"
#include "catalog/form.hpp"

namespace grapeshot {
namespace {

bool is_number_value(const Value& value) {
  return value.as<std::int64_t>() != nullptr || value.as<double>() != nullptr;
}

bool is_of_kind(const FormField& field, const Value& value) {
  const auto* list = value.as<Value::List>();
  switch (field.kind) {
    case FieldKind::text:
    case FieldKind::prose:
    case FieldKind::choice:
      return value.as<std::string>() != nullptr;
    case FieldKind::whole:
    case FieldKind::length:
      return is_number_value(value);
    case FieldKind::flag:
      return value.as<bool>() != nullptr;
    case FieldKind::point:
      return list != nullptr && list->size() == 2 && std::ranges::all_of(*list, is_number_value);
    case FieldKind::list:
      return list != nullptr;
    case FieldKind::row:
      return list != nullptr && list->size() == field.parts.size();
    case FieldKind::record:
      return value.as<Value::Object>() != nullptr;
    case FieldKind::kept:
      break;
  }
  return true;
}

/// As a player would read it, so that 6 and 6.0 are one value.
std::string value_words(const FormField& field, const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag ? "yes" : "no";
  if (is_number_value(value)) {
    const double number = from_value<double>(value).value_or(0);
    return fmt::format("{}{}", number, field.kind == FieldKind::length ? "\"" : "");
  }
  const auto choice = std::ranges::find(field.choices, print_word(value), &FormChoice::value);
  if (choice != field.choices.end()) return choice->label;
  std::string words;
  if (const auto* list = value.as<Value::List>()) {
    for (const Value& item : *list) words += (words.empty() ? "" : ", ") + value_words(field.parts.front(), item);
    return words;
  }
  for (const FormField& part : field.parts) {
    const Value* given = value.find(part.key);
    words += value_words(part, given != nullptr ? *given : part.usual.value_or(Value{})) + "/";
  }
  return field.parts.empty() ? print_word(value) : words;
}

void add_house_rules(const FormField& field, const Value& value, const std::string& path, const std::string& label,
                     std::vector<HouseRule>& rules) {
  if (field.kind == FieldKind::record) {
    for (const FormField& part : field.parts) {
      const Value* given = value.find(part.key);
      if (given == nullptr) continue;
      add_house_rules(part, *given, path + "." + part.key, label.empty() ? part.label : label + " › " + part.label,
                      rules);
    }
    for (const auto& [key, row] : members_in(value)) {
      if (part_named(field, key) != nullptr) continue;
      rules.push_back({fmt::format("{}.{}", path, key), fmt::format("{} › {}", label, capitalised(with_spaces(key))),
                       "new, and like " + with_spaces(text_in(row, "like")), ""});
    }
    return;
  }
  if (!field.usual && field.optional && field.kind == FieldKind::whole) return;
  HouseRule rule{path, label, value_words(field, value), field.usual ? value_words(field, *field.usual) : "none"};
  if (rule.value == rule.usual) return;
  if (field.kind == FieldKind::list && field.usual) {
    const std::string one = field.one.value_or("item");
    rule.value = counted(std::ssize(*value.as<Value::List>()), one) + " of the scenario’s own";
    rule.usual = fmt::format("the book’s {}", field.usual->as<Value::List>()->size());
  }
  rules.push_back(std::move(rule));
}

}  // namespace

Result<> check_fits(const FormField& field, const Value& value, const std::string& path) {
  if (field.kind == FieldKind::kept) return {};
  if (!is_of_kind(field, value)) {
    return refuse(Problem{.message = fmt::format("this is not a {} value", name_of(field.kind)), .field = path});
  }
  for (const auto& member : members_in(value)) {
    const std::string inner = path.empty() ? member.key : path + "." + member.key;
    const FormField* part = part_for(field, member);
    if (part == nullptr) return refuse(Problem{.message = "there is no such key", .field = inner});
    if (auto fits = check_fits(*part, member.value, inner); !fits) return fits;
  }
  if (field.kind != FieldKind::list && field.kind != FieldKind::row) return {};
  const Value::List& items = *value.as<Value::List>();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (auto fits = check_fits(field.parts.front(), items[i], fmt::format("{}[{}]", path, i)); !fits) return fits;
  }
  return {};
}

void for_each_plain_value(const FormField& field, Value& value,
                          const std::function<void(const FormField&, Value&)>& visit) {
  if (auto* items = std::get_if<Value::List>(&value.content)) {
    if (field.parts.empty()) return;
    for (Value& item : *items) for_each_plain_value(field.parts.front(), item, visit);
  } else if (auto* members = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *members) {
      if (const FormField* part = part_for(field, member)) for_each_plain_value(*part, member.value, visit);
    }
  } else {
    visit(field, value);
  }
}

Value with_flags_spelt_out(Value document) {
  const auto forms = editor_forms_for(document);
  if (!forms) return document;
  for_each_plain_value((*forms)->form.scenario, document, [](const FormField& field, Value& value) {
    if (field.kind != FieldKind::flag) return;
    if (const auto flag = from_value<bool>(value)) value.content = *flag;
  });
  return document;
}

std::vector<HouseRule> house_rules_of(const Value& document) {
  std::vector<HouseRule> rules;
  const auto forms = editor_forms_for(document);
  if (!forms) return rules;
  for (const char* key : {"options", "tables"}) {
    const FormField* field = part_named((*forms)->form.scenario, key);
    const Value* given = document.find(key);
    if (field != nullptr && given != nullptr && check_fits(*field, *given))
      add_house_rules(*field, *given, key, "", rules);
  }
  return rules;
}

}  // namespace grapeshot
