#include "catalog/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <fmt/format.h>
#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/typography.hpp"
#include "catalog/form.hpp"

namespace grapeshot {
namespace {

struct Settable {
  std::string name;
  Value* value;
  std::string owner;
};

/// Adds the words by which a person knows an entry of a list.
std::string owner_within(std::string owner, const Value& entry) {
  for (const char* key : {"side", "name", "role", "kind"}) {
    const Value* word = entry.find(key);
    if (word == nullptr || word->as<std::string>() == nullptr || word->as<std::string>()->empty()) continue;
    owner += (owner.empty() ? "" : ", ") + *word->as<std::string>();
  }
  return owner;
}

void collect(Value& value, const std::string& name, const std::string& owner, std::vector<Settable>& found) {
  const std::string prefix = name.empty() ? "" : name + ".";
  if (auto* object = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *object) collect(member.value, prefix + member.key, owner, found);
  } else if (auto* list = std::get_if<Value::List>(&value.content)) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      collect((*list)[i], fmt::format("{}[{}]", name, i), owner_within(owner, (*list)[i]), found);
    }
  } else {
    found.push_back({name, &value, owner});
  }
}

std::vector<Settable> settables_in(Value& document) {
  std::vector<Settable> found;
  for (auto& [key, value] : std::get<Value::Object>(document.content)) {
    if (key == "options" || key == "tables") collect(value, "", "", found);
    if (key == "rounds" || value.as<Value::List>() != nullptr) collect(value, key, "", found);
  }
  return found;
}

std::string without_brackets(std::string name) {
  std::ranges::replace(name, '[', '.');
  std::erase(name, ']');
  return name;
}

const Settable* settable_called(const std::vector<Settable>& settable, const std::string& name) {
  const auto found = std::ranges::find(settable, without_brackets(name),
                                       [](const Settable& known) { return without_brackets(known.name); });
  return found == settable.end() ? nullptr : &*found;
}

/// The keys and indices that lead to a setting. Its name leaves out `options` or `tables`.
std::vector<std::string> path_of(const FormField& form, const std::string& name) {
  const std::string dotted = without_brackets(name);
  const std::vector<std::string_view> parts = split(dotted, '.');
  std::vector<std::string> path(parts.begin(), parts.end());
  if (name == "rounds" ||
      (path.size() > 1 && parse_word(path[1]).as<std::int64_t>() != nullptr && part_named(form, path[0]) != nullptr))
    return path;
  const FormField* options = part_named(form, "options");
  path.insert(path.begin(), options != nullptr && part_named(*options, path[0]) != nullptr ? "options" : "tables");
  return path;
}

/// Null if the list has no such item.
template <class List>
auto* item_at(List* list, const std::string& index) {
  const auto place = from_value<std::size_t>(parse_word(index));
  return list != nullptr && place && *place < list->size() ? &(*list)[*place] : nullptr;
}

/// Objectives of one kind differ in what they name.
std::string owner_of_objective(const Value& objective) {
  std::string words;
  for (const char* key : {"thing", "figure", "vessel", "area"}) {
    if (words.empty() && !text_in(objective, key).empty()) words = fmt::format(" {}", text_in(objective, key));
  }
  return text_in(objective, "side").empty() ? words : fmt::format("{}, for {}", words, text_in(objective, "side"));
}

std::string title_of_item(const FormField& list, const Value& item, const std::string& index) {
  if (const std::string_view label = text_in(item, "label"); !label.empty()) return std::string{label};
  for (const std::string& key : list.titled) {
    const std::string title = with_spaces(text_in(item, key));
    if (title.empty()) continue;
    return key == "kind" && item.find("points") != nullptr ? title + owner_of_objective(item) : title;
  }
  return fmt::format("{} {}", list.one.value_or(list.label), from_value<int>(parse_word(index)).value_or(0) + 1);
}

}  // namespace

std::string label_of_setting(const Value& document, const std::string& name) {
  const auto forms = editor_forms_for(document);
  if (!forms) return name;
  const FormField* field = &(*forms)->form.scenario;
  const Value* value = &document;
  std::vector<std::string> words;
  for (const std::string& step : path_of(*field, name)) {
    const auto* list = value->as<Value::List>();
    const FormField* holder = field;
    value = list != nullptr ? item_at(list, step) : value->find(step);
    if (value == nullptr || holder->parts.empty()) return name;
    if (holder->kind == FieldKind::list) {
      field = &holder->parts.front();
      words.back() = title_of_item(*holder, *value, step);
      const std::string side{text_in(*value, "side")};
      if (!side.empty() && words.back().find(side) == std::string::npos) words.insert(words.end() - 1, side);
      continue;
    }
    field = list != nullptr ? item_at(&holder->parts, step) : part_for(*holder, {step, *value});
    if (field == nullptr) return name;
    if (step != "options" && step != "tables")
      words.push_back(list != nullptr || field->key == step ? field->label : with_spaces(step));
  }
  return capitalised(fmt::format("{}", fmt::join(words, " › ")));
}

Result<Value> with_setting_written(Value document, const std::string& setting) {
  const auto words = parse_words({&setting, 1});
  const auto forms = editor_forms_for(document);
  if (!words || !forms) return refuse(words ? forms.error() : words.error());
  const auto& [name, wanted] = members_in(*words).front();
  Value* value = &document;
  for (const std::string& step : path_of((*forms)->form.scenario, name)) {
    auto* list = std::get_if<Value::List>(&value->content);
    const bool holds_keys =
        value->as<Value::Object>() != nullptr || std::holds_alternative<std::monostate>(value->content);
    value = holds_keys ? &member_of(*value, step) : item_at(list, step);
    if (value == nullptr) return refuse(fmt::format(R"(the scenario has no setting "{}")", shortened(name)));
  }
  *value = wanted;
  return document;
}

Value parse_setting(std::string_view word) {
  if (Value plain = parse_word(plain_typography(word)); plain.as<std::string>() == nullptr) return plain;
  // A shell takes off straight quotes, but not curly ones. The text within them keeps its own typography.
  for (const auto& [opener, closer] :
       {std::pair<std::string_view, std::string_view>{"“", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}}) {
    if (word.starts_with(opener) && word.ends_with(closer))
      return parse_word(word.substr(opener.size(), word.size() - opener.size() - closer.size()));
  }
  return parse_word(word);
}

Result<Value> parse_words(Settings words) {
  Value object{Value::Object{}};
  for (const std::string_view word : words) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      return refuse(fmt::format(R"("{}" should be NAME=VALUE, with no spaces)", word));
    }
    object.set(plain_typography(word.substr(0, equals)), parse_setting(word.substr(equals + 1)));
  }
  return object;
}

std::vector<SettingLook> settings_of(Value document) {
  std::vector<SettingLook> settings;
  for (const auto& [name, value, owner] : settables_in(document))
    settings.push_back({name, *value, owner, label_of_setting(document, name)});
  return settings;
}

bool is_whole_setting(Value document, const std::string& name) {
  const std::vector<Settable> settable = settables_in(document);
  const Settable* found = settable_called(settable, name);
  return found != nullptr && found->value->as<std::int64_t>() != nullptr;
}

Result<Value> with_settings(Value document, Settings settings) {
  auto words = parse_words(settings);
  if (!words) return words;
  const std::vector<Settable> settable = settables_in(document);
  for (const auto& [name, value] : std::get<Value::Object>(words->content)) {
    const Settable* found = settable_called(settable, name);
    if (found == nullptr) return refuse(unknown_name("setting", name, names_of(settable)));
    *found->value = value;
  }
  return document;
}

}  // namespace grapeshot
