#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

// What a template is filled from. Every text among the facts is escaped as it is written, unless it is `markup`.
namespace grapeshot::handouts {

/// HTML that this module has made, and has escaped already.
Value markup(std::string html);
/// A number, word or switch that is not the rulebook's. It is marked wherever it is written.
Value house_rule(Value value);

bool is_house_rule(const Value& fact);
/// The fact without its mark.
const Value& plain(const Value& fact);

/// Text, or nothing for a list or an object.
std::string html_of(const Value& fact);

/// The facts in reach at some place in a template: those of each section that is open, the innermost first.
class Scope {
 public:
  explicit Scope(const Value& facts) : open_{&facts} {}

  void enter(const Value& facts) { open_.push_back(&facts); }
  void leave() { open_.pop_back(); }

  /// `.`, or a path such as `tables.weapons` or `ranges.0`. One that leads nowhere is a fault in the build, and throws.
  const Value& at(std::string_view path) const;
  /// The same, or a number that is written out.
  Value number_or_fact(std::string_view word) const;

 private:
  std::vector<const Value*> open_;
};

}  // namespace grapeshot::handouts
