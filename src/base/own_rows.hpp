#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/fields.hpp"

// A scenario may add rows to a game's tables, each `like` one of the game's own. Its key is then a new value of an
// open enum, which a document gives by name. So whatever reads such a name must be told which rows there are.
namespace grapeshot {

struct OwnRow {
  std::string_view type;   ///< The enum that keys its table.
  std::string_view model;  ///< The name of the declared value that it is like.
  std::uint32_t number = 0;
};
using OwnRows = std::vector<OwnRow>;

/// Whether an enum has a value for each own row of a table with such keys. An enum that names the rows of several
/// tables overloads this.
template <class Enum>
constexpr bool names_rows_of(const Enum* /*enum*/, std::string_view type) {
  return type == type_name_of<Enum>;
}

/// The declared values, and then the scenario's own.
template <class Enum>
std::vector<Enum> values_with([[maybe_unused]] const OwnRows& rows) {
  std::vector<Enum> values(enum_values<Enum>.begin(), enum_values<Enum>.end());
  if constexpr (OpenEnum<Enum>) {
    for (const OwnRow& row : rows) {
      if (!names_rows_of(static_cast<const Enum*>(nullptr), row.type)) continue;
      values.push_back(own_value(enum_named<Enum>(row.model).value(), row.number));
    }
  }
  return values;
}

template <class Enum>
std::vector<std::string_view> names_of_values(const std::vector<Enum>& values) {
  std::vector<std::string_view> names;
  names.reserve(values.size());
  for (const Enum value : values) names.push_back(name_of(value));
  return names;
}

template <class Enum>
std::optional<Enum> value_named(const std::vector<Enum>& values, std::string_view name) {
  for (const Enum value : values) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

template <class Tables>
OwnRows own_rows_of(const Tables& tables) {
  OwnRows rows;
  for_each_field(tables, [&]<class Table>(std::string_view /*name*/, [[maybe_unused]] const Table& table) {
    if constexpr (requires { table.own; }) {
      for (const auto& [key, row] : table.own) {
        rows.push_back({type_name_of<typename Table::Key>, name_of(like(key)), own_number(key)});
      }
    }
  });
  return rows;
}

}  // namespace grapeshot
