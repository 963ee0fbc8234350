#pragma once

#include <algorithm>

#include <string_view>
#include <vector>

#include "base/codec.hpp"
#include "protocol/form.hpp"

namespace grapeshot {

/// A field as its C++ type describes it, before any words are put to it.
struct Shape {
  std::string_view key;
  FieldKind kind = FieldKind::text;
  std::string_view type;  ///< A struct's name, or the enum that gives its values or its keys.
  bool keyed_by_enum = false;
  bool open = false;  ///< A scenario may add rows to its table, and so values to its enum.
  bool optional = false;
  bool needed = false;
  Value usual;
  std::vector<std::string_view> values;
  std::vector<Shape> parts;
};

/// From the field lists of a type, with `usual` for its defaults.
template <class T>
Shape shape_of(const T& usual);

template <class T>
Shape record_shape(const T& usual) {
  Shape shape{.kind = FieldKind::record, .type = type_name_of<T>};
  for_each_field(usual, [&](std::string_view key, const auto& field) {
    Shape& part = shape.parts.emplace_back(shape_of(field));
    part.key = key;
    if constexpr (requires { T::required; }) part.needed = std::ranges::count(T::required, key) > 0;
  });
  return shape;
}

template <class T>
Shape shape_of(const T& usual) {
  if constexpr (std::is_same_v<T, bool>) {
    return {.kind = FieldKind::flag, .usual = to_value(usual)};
  } else if constexpr (std::is_integral_v<T>) {
    return {.kind = FieldKind::whole, .usual = to_value(usual)};
  } else if constexpr (std::is_same_v<T, Length>) {
    return {.kind = FieldKind::length, .usual = to_value(usual)};
  } else if constexpr (std::is_same_v<T, Point>) {
    return {.kind = FieldKind::point, .usual = to_value(usual)};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return {.kind = FieldKind::text, .usual = to_value(usual)};
  } else if constexpr (std::is_enum_v<T>) {
    return {.kind = FieldKind::choice,
            .type = type_name_of<T>,
            .open = OpenEnum<T>,
            .usual = to_value(usual),
            .values = {enum_names<T>.begin(), enum_names<T>.end()}};
  } else if constexpr (Optional<T>) {
    Shape shape = shape_of(usual.value_or(typename T::value_type{}));
    shape.optional = true;
    if (!usual) shape.usual = {};
    return shape;
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    Shape shape{.kind = FieldKind::row};
    for (const auto& cell : usual) shape.parts.push_back(shape_of(cell));
    return shape;
  } else if constexpr (Sequence<T>) {
    return {.kind = FieldKind::list, .parts = {shape_of(typename T::value_type{})}};
  } else if constexpr (KeyedByEnum<T>) {
    Shape shape{.kind = FieldKind::record,
                .type = type_name_of<typename T::Key>,
                .keyed_by_enum = true,
                .open = OpenEnum<typename T::Key>};
    for (const auto key : enum_values<typename T::Key>)
      shape.parts.emplace_back(shape_of(usual[key])).key = name_of(key);
    return shape;
  } else {
    return record_shape(usual);
  }
}

}  // namespace grapeshot
