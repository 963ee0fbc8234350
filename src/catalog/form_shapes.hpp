#pragma once

#include <string_view>
#include <vector>

#include "protocol/form.hpp"

namespace grapeshot {

/// A field as its C++ type describes it, before any words are put to it.
struct Shape {
  std::string_view key;
  FieldKind kind = FieldKind::text;
  std::string_view type;  ///< A struct's name, or the enum that gives its values or its keys.
  bool keyed_by_enum = false;
  bool optional = false;
  bool needed = false;
  Value usual;
  std::vector<std::string_view> values;
  std::vector<Shape> parts;
};

/// From the field lists of a game's scenario file.
Shape scenario_shape(std::string_view game);

/// The document with its game's shorthand written out, so that it has only keys that are in the field lists.
Result<Value> written_out(std::string_view game, Value document);

}  // namespace grapeshot
