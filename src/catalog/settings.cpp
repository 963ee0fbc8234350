#include "catalog/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace grapeshot {
namespace {

struct Settable {
  std::string name;
  Value* value;
};

void collect(Value& value, const std::string& name, std::vector<Settable>& found) {
  const std::string prefix = name.empty() ? "" : name + ".";
  if (auto* object = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *object) collect(member.value, prefix + member.key, found);
  } else if (auto* list = std::get_if<Value::List>(&value.content)) {
    for (std::size_t i = 0; i < list->size(); ++i) collect((*list)[i], fmt::format("{}[{}]", name, i), found);
  } else {
    found.push_back({name, &value});
  }
}

}  // namespace

Result<Value> parse_words(Settings words) {
  Value object{Value::Object{}};
  for (const std::string_view word : words) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      return refuse(fmt::format(R"("{}" should be NAME=VALUE, with no spaces)", word));
    }
    object.set(word.substr(0, equals), parse_word(word.substr(equals + 1)));
  }
  return object;
}

Result<Value> with_settings(Value document, Settings settings) {
  auto words = parse_words(settings);
  if (!words) return words;
  std::vector<Settable> settable;
  if (Value* rounds = document.find("rounds")) collect(*rounds, "rounds", settable);
  for (const char* part : {"options", "tables"}) {
    if (Value* values = document.find(part)) collect(*values, "", settable);
  }
  for (const auto& [name, value] : std::get<Value::Object>(words->content)) {
    const auto found = std::ranges::find(settable, name, &Settable::name);
    if (found == settable.end()) {
      std::vector<std::string_view> names;
      names.reserve(settable.size());
      for (const Settable& known : settable) names.push_back(known.name);
      return refuse(unknown_name("setting", name, names));
    }
    *found->value = value;
  }
  return document;
}

}  // namespace grapeshot
