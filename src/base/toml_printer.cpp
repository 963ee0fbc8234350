#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/spelling.hpp"
#include "base/toml.hpp"

namespace grapeshot {
namespace {

Value without_nulls(Value value) {
  if (auto* list = std::get_if<Value::List>(&value.content)) {
    std::erase_if(*list, [](const Value& item) { return item.is_null(); });
    for (Value& item : *list) item = without_nulls(std::move(item));
  } else if (auto* object = std::get_if<Value::Object>(&value.content)) {
    std::erase_if(*object, [](const Value::Member& member) { return member.value.is_null(); });
    for (Value::Member& member : *object) member.value = without_nulls(std::move(member.value));
  }
  return value;
}

std::string in_quotes(std::string_view text, bool keeps_lines = false) {
  const bool has_lines = keeps_lines && text.find('\n') != std::string_view::npos;
  std::string out = has_lines ? "\"\"\"\n" : "\"";
  for (const char mark : text) {
    if (mark == '"' || mark == '\\') {
      out += {'\\', mark};
    } else if (mark == '\n') {
      out += has_lines ? "\n" : "\\n";
    } else if (static_cast<unsigned char>(mark) < ' ' || mark == '\x7F') {
      out += fmt::format("\\u{:04X}", static_cast<int>(mark));
    } else {
      out += mark;
    }
  }
  return out + (has_lines ? R"(""")" : "\"");
}

std::string as_key(const std::string& key) {
  const auto is_bare = [](char mark) { return is_letter(mark) || is_digit(mark) || mark == '_' || mark == '-'; };
  return !key.empty() && std::ranges::all_of(key, is_bare) ? key : in_quotes(key);
}

/// Nine places are more than a length keeps, and lose the dust of a browser's arithmetic.
std::string as_number(double decimal) {
  if (!(std::abs(decimal) < 1e6)) return fmt::format("{}", decimal);
  std::string digits = fmt::format("{:.9f}", decimal);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

std::string on_one_line(const Value& value) {
  std::string items;
  if (const auto* list = value.as<Value::List>()) {
    for (const Value& item : *list) items += (items.empty() ? "" : ", ") + on_one_line(item);
    return "[" + items + "]";
  }
  if (const auto* object = value.as<Value::Object>()) {
    for (const auto& [key, item] : *object) {
      items += fmt::format("{} {} = {}", items.empty() ? "" : ",", as_key(key), on_one_line(item));
    }
    return items.empty() ? "{}" : "{" + items + " }";
  }
  if (const auto* text = value.as<std::string>()) return in_quotes(*text);
  if (const auto* decimal = value.as<double>()) return as_number(*decimal);
  return print_json(value);
}

bool is_object(const Value& value) { return value.as<Value::Object>() != nullptr; }

const Value::List* as_rows(const Value& value) {
  const auto* list = value.as<Value::List>();
  return list != nullptr && !list->empty() && std::ranges::all_of(*list, is_object) ? list : nullptr;
}

std::string as_entry(const Value::Member& member) {
  std::string out = as_key(member.key) + " = ";
  if (const auto* rows = as_rows(member.value)) {
    out += "[\n";
    for (const Value& row : *rows) out += "  " + on_one_line(row) + ",\n";
    return out + "]\n";
  }
  const auto* text = member.value.as<std::string>();
  return out + (text != nullptr ? in_quotes(*text, true) : on_one_line(member.value)) + '\n';
}

std::string as_entries(const Value& object) {
  std::string out;
  for (const Value::Member& member : *object.as<Value::Object>()) out += as_entry(member);
  return out;
}

std::string as_section(const std::string& name, const Value::Object& object) {
  std::string entries;
  std::string parts;
  for (const Value::Member& member : object) {
    if (is_object(member.value)) {
      parts += fmt::format("\n[{}.{}]\n{}", name, as_key(member.key), as_entries(member.value));
    } else {
      entries += as_entry(member);
    }
  }
  return entries.empty() && !parts.empty() ? parts : fmt::format("\n[{}]\n{}{}", name, entries, parts);
}

}  // namespace

std::string print_toml(const Value& document) {
  const Value whole = without_nulls(document);
  if (!is_object(whole)) return {};
  std::string entries;
  std::string sections;
  for (const Value::Member& member : *whole.as<Value::Object>()) {
    if (const auto* rows = as_rows(member.value)) {
      for (const Value& row : *rows) sections += fmt::format("\n[[{}]]\n{}", as_key(member.key), as_entries(row));
    } else if (const auto* object = member.value.as<Value::Object>()) {
      sections += as_section(as_key(member.key), *object);
    } else {
      entries += as_entry(member);
    }
  }
  return entries + sections;
}

}  // namespace grapeshot
