#include "catalog/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/typography.hpp"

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

}  // namespace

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
  for (const auto& [name, value, owner] : settables_in(document)) settings.push_back({name, *value, owner});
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
