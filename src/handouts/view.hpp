#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "handouts/facts.hpp"

namespace grapeshot::handouts {

/// A value that a template has named, with the key that it is kept under, which chooses its words in handouts.toml.
struct NamedValue {
  const Value* value;
  std::string_view key;
};

/// The view model that Mustache reads. Besides its own members, each value has a few properties that say it in another
/// way, such as `range.inches` or `cover.signed`. docs/handouts.md lists them.
class ViewModel {
 public:
  /// `facts` has the game's `words` and `nouns` among its members, and must outlive the view.
  explicit ViewModel(const Value& facts) : sections_{{&facts, ""}} {}

  void enter(NamedValue section) { sections_.push_back(section); }
  void leave() { sections_.pop_back(); }

  /// Looks up `.`, or a dotted name such as `tables.weapons` or `ranges.0`, from the innermost open section outward.
  /// A name that leads nowhere is a mistake in a template, and throws.
  NamedValue at(std::string_view name);

 private:
  std::optional<NamedValue> first_part(std::string_view name);
  std::optional<NamedValue> part_of(NamedValue whole, std::string_view name);

  std::vector<NamedValue> sections_;
  std::deque<Value>
      properties_;  ///< Owns each property that has been read, since a `NamedValue` only points at its value.
};

}  // namespace grapeshot::handouts
