#include "catalog/scenario_comments.hpp"

#include <algorithm>

#include "base/likeness.hpp"

namespace grapeshot {
namespace {

void keep_lines_of_lost_key(const Comments& comments, const Value* value, Comments::Lines& kept) {
  const auto keep = [&](const Comments::Lines& lines) {
    std::ranges::copy_if(lines, std::back_inserter(kept), [](const std::string& line) { return !line.empty(); });
  };
  keep(comments.above);
  keep({comments.opening, comments.beside});
  if (value != nullptr && value->as<Value::Object>() != nullptr) {
    for (const auto& [key, part] : comments.parts) keep_lines_of_lost_key(part, value->find(key), kept);
  }
  keep(comments.below);
}

}  // namespace

Comments carry_comments(const Comments& comments, const Value& before, const Value& after) {
  Comments carried{comments.above, comments.opening, comments.below, comments.beside, comments.ending};
  const auto carry_part = [&](const Comments& part, const Value& old, const Value& now, const std::string& key) {
    if (Comments moved = carry_comments(part, old, now); !moved.empty()) carried.parts[key] = std::move(moved);
  };
  if (comments.parts.empty()) return carried;
  if (const auto* old_items = before.as<Value::List>()) {
    const auto* items = after.as<Value::List>();
    if (items == nullptr) return carried;
    const auto now_at = follow_items(*old_items, *items);
    for (std::size_t i = 0; i < now_at.size(); ++i) {
      if (!now_at[i]) continue;
      carry_part(comments.of(std::to_string(i)), (*old_items)[i], (*items)[*now_at[i]], std::to_string(*now_at[i]));
    }
    return carried;
  }
  for (const auto& [key, part] : comments.parts) {
    const Value* old = before.find(key);
    if (const Value* now = after.find(key); old != nullptr && now != nullptr) {
      carry_part(part, *old, *now, key);
    } else {
      keep_lines_of_lost_key(part, old, carried.above);
    }
  }
  return carried;
}

}  // namespace grapeshot
