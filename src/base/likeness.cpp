#include "base/likeness.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "base/documents.hpp"

namespace grapeshot {
namespace {

/// Each of an object's keys with its value.
std::set<std::string> traits_of(const Value& object) {
  std::set<std::string> traits;
  for (const auto& [key, value] : members_in(object)) traits.insert(quoted_json(key) + canonical_json(value));
  return traits;
}

bool share_a_name(const Value& one, const Value& other) {
  return !text_in(one, "name").empty() && text_in(one, "name") == text_in(other, "name");
}

class ItemFollower {
 public:
  ItemFollower(const Value::List& before, const Value::List& after)
      : before_{&before}, after_{&after}, now_at_(before.size()), is_taken_(after.size()) {}

  std::vector<std::optional<std::size_t>> follow() {
    pair_unchanged();
    pair_alike();
    pair_by_place();
    return std::move(now_at_);
  }

 private:
  void pair(std::size_t old, std::size_t now) {
    now_at_[old] = now;
    is_taken_[now] = true;
  }

  /// Pairs the items that are unchanged. The lists' common ends go first, so that equal items are told apart by
  /// position.
  void pair_unchanged() {
    std::vector<std::string> old_texts;
    std::vector<std::string> texts;
    std::ranges::transform(*before_, std::back_inserter(old_texts), canonical_json);
    std::ranges::transform(*after_, std::back_inserter(texts), canonical_json);
    std::size_t first = 0;
    std::size_t old_end = old_texts.size();
    std::size_t end = texts.size();
    for (; first < std::min(old_end, end) && old_texts[first] == texts[first]; ++first) pair(first, first);
    while (first < std::min(old_end, end) && old_texts[old_end - 1] == texts[end - 1]) pair(--old_end, --end);
    std::map<std::string_view, std::deque<std::size_t>> places;
    for (std::size_t now = first; now < end; ++now) places[texts[now]].push_back(now);
    for (std::size_t old = first; old < old_end; ++old) {
      const auto same = places.find(old_texts[old]);
      if (same == places.end() || same->second.empty()) continue;
      pair(old, same->second.front());
      same->second.pop_front();
    }
  }

  /// Pairs items by the traits that they share. A rare trait, such as a place, counts for more than a common one.
  void pair_alike() {
    constexpr double least_likeness = 0.3;
    constexpr std::size_t most_comparisons = 100'000;
    std::map<std::size_t, std::set<std::string>> free_items;
    for (std::size_t now = 0; now < after_->size(); ++now) {
      if (!is_taken_[now]) free_items[now] = traits_of((*after_)[now]);
    }
    const auto unpaired = static_cast<std::size_t>(std::ranges::count(now_at_, std::optional<std::size_t>{}));
    if (unpaired * free_items.size() > most_comparisons) return;
    std::map<std::string, int> holders;
    for (const Value& item : *before_) {
      for (const std::string& trait : traits_of(item)) ++holders[trait];
    }
    std::vector<std::tuple<double, std::size_t, std::size_t, std::size_t>> candidates;
    for (std::size_t old = 0; old < before_->size(); ++old) {
      if (now_at_[old]) continue;
      const std::set<std::string> old_traits = traits_of((*before_)[old]);
      for (const auto& [now, traits] : free_items) {
        const double score =
            share_of(old_traits, traits, holders) + (share_a_name((*before_)[old], (*after_)[now]) ? 1 : 0);
        if (score >= least_likeness) candidates.emplace_back(-score, std::max(old, now) - std::min(old, now), old, now);
      }
    }
    std::ranges::sort(candidates);
    for (const auto& [score, distance, old, now] : candidates) {
      if (!now_at_[old] && !is_taken_[now]) pair(old, now);
    }
  }

  static double share_of(const std::set<std::string>& traits, const std::set<std::string>& others,
                         const std::map<std::string, int>& holders) {
    double shared = 0;
    double all = 0;
    for (const std::string& trait : traits) {
      const double weight = 1.0 / holders.at(trait);
      all += weight;
      if (others.contains(trait)) shared += weight;
    }
    return traits.empty() ? 0 : shared / all;
  }

  /// Pairs what is left by position: an item just after a paired one goes with the item just after its partner.
  void pair_by_place() {
    std::size_t next = 0;
    for (std::size_t old = 0; old < before_->size(); ++old) {
      const bool is_free = !now_at_[old] && next < after_->size() && !is_taken_[next];
      if (is_free && may_be_an_edit((*before_)[old], (*after_)[next])) pair(old, next);
      if (now_at_[old]) next = *now_at_[old] + 1;
    }
  }

  static bool may_be_an_edit(const Value& old, const Value& now) {
    constexpr int most_changes = 2;
    return std::ranges::count_if(members_in(old), [&](const Value::Member& member) {
             const Value* value = now.find(member.key);
             return value != nullptr && canonical_json(*value) != canonical_json(member.value);
           }) <= most_changes;
  }

  const Value::List* before_;
  const Value::List* after_;
  std::vector<std::optional<std::size_t>> now_at_;
  std::vector<bool> is_taken_;
};

}  // namespace

std::string canonical_json(const Value& value) {
  std::string inner;
  if (const auto* list = value.as<Value::List>()) {
    for (const Value& item : *list) inner += (inner.empty() ? "" : ",") + canonical_json(item);
    return "[" + inner + "]";
  }
  if (value.as<Value::Object>() == nullptr) return print_json(value);
  std::map<std::string_view, const Value*> members;
  for (const auto& [key, member] : members_in(value)) members[key] = &member;
  for (const auto& [key, member] : members) {
    inner.append(inner.empty() ? "" : ",").append(quoted_json(key)).append(":").append(canonical_json(*member));
  }
  return "{" + inner + "}";
}

double likeness(const Value& one, const Value& other) {
  const std::set<std::string> traits = traits_of(one);
  const std::set<std::string> others = traits_of(other);
  const auto shared = std::ranges::count_if(traits, [&](const std::string& trait) { return others.contains(trait); });
  const std::size_t keys = std::max({traits.size(), others.size(), std::size_t{1}});
  return (static_cast<double>(shared) / static_cast<double>(keys)) + (share_a_name(one, other) ? 1 : 0);
}

std::vector<std::optional<std::size_t>> follow_items(const Value::List& before, const Value::List& after) {
  return ItemFollower{before, after}.follow();
}

}  // namespace grapeshot
