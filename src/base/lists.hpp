#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace grapeshot {

template <class Items, class Item>
bool among(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// The items that pass the test, in their order.
template <class Item, class Test>
std::vector<Item> those(std::vector<Item> items, const Test& test) {
  std::erase_if(items, [&](const Item& item) { return !test(item); });
  return items;
}

/// The ids of a list of this size.
template <class Id>
std::vector<Id> ids_below(std::size_t count) {
  std::vector<Id> ids;
  ids.reserve(count);
  while (ids.size() < count) ids.emplace_back(ids.size());
  return ids;
}

template <class Named>
std::vector<std::string_view> names_of(const std::vector<Named>& items) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

}  // namespace grapeshot
