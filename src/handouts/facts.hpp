#pragma once

#include <string>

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
const Value& plain(Value&& fact) = delete;

/// Marks a value that was worked out from others, if any of those is a house rule.
Value marked_if(bool changed, Value value);

/// These read a fact, with or without its mark.
double number_in(const Value& fact);
int whole_in(const Value& fact);
std::string word_in(const Value& fact);

/// The faces of a die from `first` to `last`: `1–3`, `4`, or a dash if there are none.
std::string span_of(int first, int last);

/// The fact as it is printed: escaped, and in `<mark>` if it is a house rule. A list or an object prints as nothing.
std::string html_of(const Value& fact);

}  // namespace grapeshot::handouts
