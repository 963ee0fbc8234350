#pragma once

#include "handouts/facts.hpp"

namespace grapeshot::handouts {

/// What a filter such as `inches` or `plus:1` makes of a fact. A number or word made from a house rule is one too.
/// docs/handouts.md lists them.
Value filtered(const Value& fact, std::string_view filter, const Scope& scope);

}  // namespace grapeshot::handouts
