#pragma once

#include <span>
#include <string_view>

#include "base/value.hpp"

// Helpers for looking into a document that may be malformed. Whatever is missing or of the wrong kind reads as empty.
namespace grapeshot {

inline std::span<const Value> list_in(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  const auto* list = member != nullptr ? member->as<Value::List>() : nullptr;
  return list != nullptr ? *list : std::span<const Value>{};
}

inline std::string_view text_in(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  const auto* text = member != nullptr ? member->as<std::string>() : nullptr;
  return text != nullptr ? *text : std::string_view{};
}

inline const Value::Object& members_in(const Value& value) {
  static const Value::Object none;
  return value.as<Value::Object>() != nullptr ? *value.as<Value::Object>() : none;
}

inline Value object_of(Value::Object members) { return Value{std::move(members)}; }

/// The member, which is added if it is missing.
inline Value& member_of(Value& object, std::string_view key) {
  if (object.find(key) == nullptr) object.set(key, {});
  return *object.find(key);
}

inline void append(Value& object, std::string_view key, Value item) {
  Value& list = member_of(object, key);
  if (list.as<Value::List>() == nullptr) list.content = Value::List{};
  std::get<Value::List>(list.content).push_back(std::move(item));
}

inline void drop_member(Value& object, std::string_view key) {
  if (auto* members = std::get_if<Value::Object>(&object.content)) {
    std::erase_if(*members, [&](const Value::Member& member) { return member.key == key; });
  }
}

}  // namespace grapeshot
