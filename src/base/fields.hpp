#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>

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

template <class Enum>
  requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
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
};

template <class T>
concept KeyedByEnum = requires { typename T::Key; };

}  // namespace grapeshot
