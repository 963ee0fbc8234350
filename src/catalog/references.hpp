#pragma once

#include "base/value.hpp"

namespace grapeshot {

/// The scenario with each reference to a side, an area, a figure or the like spelt as that is named, where the two
/// differ only in their kinds of quotes, dashes and spaces. Its game's form says which values are references.
Value with_references_respelt(Value document);

}  // namespace grapeshot
