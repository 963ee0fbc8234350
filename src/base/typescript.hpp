#pragma once

#include <set>
#include <string>

#include "base/codec.hpp"

namespace grapeshot {

/// Declares the TypeScript types of the JSON that `to_value` writes.
class TypeScript {
 public:
  const std::string& text() const { return text_; }

  /// Declares a variant under a name, which C++ does not keep for an alias.
  template <class T>
  void alias(const std::string& name) {
    const std::string alternatives = type<T>();
    text_ += "\nexport type " + name + " = " + alternatives + ";\n";
    aliases_.emplace_back(alternatives, name);
  }

  /// How to refer to T, which is declared on first use.
  template <class T>
  std::string type() {
    if constexpr (std::is_same_v<T, Value>) {
      return "unknown";
    } else if constexpr (std::is_same_v<T, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return "number";
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return "string";
    } else if constexpr (StoredAsAnother<T>) {
      return type<decltype(T{}.stored())>();
    } else if constexpr (Variant<T>) {
      return alternatives(static_cast<const T*>(nullptr));
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
      std::string items;
      for (std::size_t i = 0; i < std::tuple_size_v<T>; ++i) items += ", " + type<typename T::value_type>();
      return "[" + items.substr(2) + "]";
    } else if constexpr (Sequence<T>) {
      return type<typename T::value_type>() + "[]";
    } else {
      std::string name{type_name_of<T>};
      if (declared_.insert(name).second) text_ += declaration<T>(name);
      return name;
    }
  }

 private:
  template <class... Alternative>
  std::string alternatives(const std::variant<Alternative...>* /*variant*/) {
    std::string all;
    ((all += "\n  | ({ type: \"" + tag_of<Alternative>() + "\" } & " + type<Alternative>() + ")"), ...);
    for (const auto& [spelt_out, name] : aliases_) {
      if (spelt_out == all) return name;
    }
    return all;
  }

  template <class T>
  std::string declaration(const std::string& name) {
    std::string body;
    if constexpr (std::is_enum_v<T>) {
      for (const std::string_view value : enum_names<T>) body += " | \"" + std::string{value} + "\"";
      return "\nexport type " + name + " = " + body.substr(3) + ";\n";
    } else {
      const T example{};
      for_each_field(example, [&]<class Field>(std::string_view key, const Field& /*field*/) {
        if constexpr (Optional<Field>) {
          body += "  " + std::string{key} + "?: " + type<typename Field::value_type>() + ";\n";
        } else {
          body += "  " + std::string{key} + ": " + type<Field>() + ";\n";
        }
      });
      return "\nexport interface " + name + " {\n" + body + "}\n";
    }
  }

  std::string text_;
  std::set<std::string> declared_;
  std::vector<std::pair<std::string, std::string>> aliases_;
};

}  // namespace grapeshot
