#pragma once

#include <array>
#include <bit>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

/// Lists a struct's fields, once, for its JSON, its TOML, its hash and its TypeScript type. A field left out of a
/// document keeps its default, unless the struct names it in `static constexpr std::array required`.
#define GRAPESHOT_FIELDS(Type, ...)                                   \
  constexpr std::string_view type_name(const Type*) { return #Type; } \
  BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))

/// The same, for a struct that adds fields to those of `Base`.
#define GRAPESHOT_FIELDS_AFTER(Base, Type, ...)                       \
  constexpr std::string_view type_name(const Type*) { return #Type; } \
  BOOST_DESCRIBE_STRUCT(Type, (Base), (__VA_ARGS__))

/// An enum that is stored by name.
#define GRAPESHOT_ENUM(Type, ...)                                     \
  enum class Type : std::uint8_t { __VA_ARGS__ };                     \
  constexpr std::string_view type_name(const Type*) { return #Type; } \
  BOOST_DESCRIBE_ENUM(Type, __VA_ARGS__)

/// An enum that keys a table of rows, to which a scenario may add values of its own (own_rows.hpp). Compare
/// `like(value)` with a declared value, and never order by a value, since an own one differs from run to run.
#define GRAPESHOT_OPEN_ENUM(Type, ...)                                                 \
  enum class Type : std::uint32_t { __VA_ARGS__ }; /* NOLINT(performance-enum-size) */ \
  constexpr std::string_view type_name(const Type*) { return #Type; }                  \
  constexpr bool is_open_enum(const Type*) { return true; }                            \
  BOOST_DESCRIBE_ENUM(Type, __VA_ARGS__)

// Base holds what every other module uses, and its core is the field list. A struct names its fields once, with
// `GRAPESHOT_FIELDS`, and templates walk that list to convert it to and from a `Value` (codec.hpp), hash it
// (digest.hpp), patch it (patch.hpp) and declare its TypeScript type. A `Value` is a parsed JSON or TOML document,
// which keeps both parsers out of other files. Bad input is returned as a `Problem` in a `Result` (result.hpp);
// exceptions are for faults, and for stopping rules that lack a die or a fact (stop.hpp).
namespace grapeshot {

template <class T>
concept HasFields = std::is_class_v<T> && boost::describe::has_describe_members<T>::value;

/// A type stored as a simpler one: it has `stored()`, and `from_stored()`, which returns a Result.
template <class T>
concept StoredAsAnother = requires(const T& value) { value.stored(); };

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept Variant = requires { std::variant_size<T>::value; };

template <class T>
concept Sequence = !std::is_convertible_v<T, std::string_view> && requires(T& items) { items.data(); };

template <class T>
constexpr std::string_view type_name_of = type_name(static_cast<const T*>(nullptr));

/// Calls `visit(name, field)` for each field in order.
template <class T, class Visit>
constexpr void for_each_field(T& record, const Visit& visit) {
  namespace describe = boost::describe;
  [&]<template <class...> class List, class... Field>(List<Field...>) {
    (visit(std::string_view{Field::name}, record.*Field::pointer), ...);
  }(describe::describe_members < std::remove_const_t<T>, describe::mod_public | describe::mod_inherited > {});
}

template <class Enum>
constexpr auto enum_names = []<template <class...> class List, class... Item>(List<Item...>) {
  return std::array<std::string_view, sizeof...(Item)>{Item::name...};
}(boost::describe::describe_enumerators<Enum>{});

template <class Enum>
constexpr auto enum_values = []<template <class...> class List, class... Item>(List<Item...>) {
  return std::array<Enum, sizeof...(Item)>{Item::value...};
}(boost::describe::describe_enumerators<Enum>{});

template <class T>
concept OpenEnum = requires { is_open_enum(static_cast<const T*>(nullptr)); };

/// An open enum's value has the declared value in its low bits. Above them is the number of its own name, if any.
constexpr unsigned bits_of_a_declared_value = 8;

/// The number that stands for a name of a scenario's own row, for as long as the program runs. It is never 0, and
/// never stored.
std::uint32_t intern_own_name(std::string_view name);
std::string_view own_name(std::uint32_t number);

/// 0 for a declared value.
template <class Enum>
constexpr std::uint32_t own_number(Enum value) {
  return OpenEnum<Enum> ? static_cast<std::uint32_t>(value) >> bits_of_a_declared_value : 0;
}

/// The declared value whose special rules it follows: itself, unless it is a scenario's own.
template <OpenEnum Enum>
constexpr Enum like(Enum value) {
  return static_cast<Enum>(static_cast<std::uint32_t>(value) & ((1U << bits_of_a_declared_value) - 1));
}

template <OpenEnum Enum>
constexpr Enum own_value(Enum model, std::uint32_t number) {
  return std::bit_cast<Enum>(static_cast<std::uint32_t>(like(model)) | (number << bits_of_a_declared_value));
}

template <class Enum>
  requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
  if (own_number(value) != 0) return own_name(own_number(value));
  return enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  for (const Enum value : enum_values<Enum>) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

/// A row for each value of an enum, stored under that value's name.
template <class Enum, class Row>
struct EnumMap {
  using Key = Enum;
  std::array<Row, enum_names<Enum>.size()> rows{};

  constexpr Row& operator[](Enum key) { return rows[static_cast<std::size_t>(key)]; }
  constexpr const Row& operator[](Enum key) const { return rows[static_cast<std::size_t>(key)]; }
  static constexpr auto keys() { return enum_values<Enum>; }
};

/// The same, with any rows of a scenario's own. A key that has no row is read as the one that it is `like`.
template <OpenEnum Enum, class Row>
struct EnumMap<Enum, Row> {
  using Key = Enum;
  std::array<Row, enum_names<Enum>.size()> rows{};
  std::vector<std::pair<Enum, Row>> own;

  const Row& operator[](Enum key) const {
    for (const auto& [own_key, row] : own) {
      if (own_key == key) return row;
    }
    return rows[static_cast<std::size_t>(like(key))];
  }

  Row& operator[](Enum key) {
    for (auto& [own_key, row] : own) {
      if (own_key == key) return row;
    }
    Row& model = rows[static_cast<std::size_t>(like(key))];
    return key == like(key) ? model : own.emplace_back(key, model).second;
  }

  std::vector<Enum> keys() const {
    std::vector<Enum> all(enum_values<Enum>.begin(), enum_values<Enum>.end());
    for (const auto& entry : own) all.push_back(entry.first);
    return all;
  }
};

template <class T>
concept KeyedByEnum = requires { typename T::Key; };

}  // namespace grapeshot
