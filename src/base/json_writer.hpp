#pragma once

#include <fmt/core.h>

#include <iterator>

#include "base/fields.hpp"
#include "base/text.hpp"
#include "base/value.hpp"

namespace grapeshot {

/// How a variant's alternative, or an event, is tagged.
template <class T>
const std::string& tag_of() {
  static const std::string tag = snake_case(type_name_of<T>);
  return tag;
}

/// Writes what `to_value` makes, without building the `Value`, which would be most of the cost of an update.
class JsonWriter {
 public:
  template <class T>
  static std::string text_of(const T& item) {
    JsonWriter writer;
    writer.write(item);
    return std::move(writer.out_);
  }

 private:
  template <class T>
  void write(const T& item) {
    if constexpr (std::is_same_v<T, Value>) {
      write_value(item);
    } else if constexpr (std::is_same_v<T, JsonText>) {
      out_ += item.json;
    } else if constexpr (std::is_same_v<T, bool>) {
      out_ += item ? "true" : "false";
    } else if constexpr (std::is_same_v<T, double>) {
      fmt::format_to(std::back_inserter(out_), "{}", item);
    } else if constexpr (std::is_integral_v<T>) {
      write_whole(static_cast<std::int64_t>(item));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      write_text(item);
    } else if constexpr (std::is_enum_v<T>) {
      write_text(name_of(item));
    } else if constexpr (StoredAsAnother<T>) {
      write(item.stored());
    } else if constexpr (Optional<T>) {
      item ? write(*item) : write_value({});
    } else if constexpr (Sequence<T>) {
      out_ += '[';
      for (const auto& element : item) {
        write(element);
        out_ += ',';
      }
      close(']');
    } else {
      out_ += '{';
      write_members(item);
      close('}');
    }
  }

  template <class... Alternative>
  void write_members(const std::variant<Alternative...>& any) {
    std::visit(
        [this]<class Chosen>(const Chosen& chosen) {
          this->write_member("type", tag_of<Chosen>());
          this->write_members(chosen);
        },
        any);
  }

  template <KeyedByEnum T>
  void write_members(const T& rows) {
    for (const auto key : enum_values<typename T::Key>) write_member(name_of(key), rows[key]);
    if constexpr (OpenEnum<typename T::Key>) {
      for (const auto& [key, row] : rows.own) {
        write_text(name_of(key));
        out_ += ":{";
        write_member("like", like(key));
        write_members(row);
        close('}');
        out_ += ',';
      }
    }
  }

  template <HasFields T>
  void write_members(const T& record) {
    for_each_field(record, [this]<class Field>(std::string_view name, const Field& field) {
      if constexpr (Optional<Field>) {
        if (!field) return;
      }
      this->write_member(name, field);
    });
  }

  template <class T>
  void write_member(std::string_view key, const T& item) {
    write_text(key);
    out_ += ':';
    write(item);
    out_ += ',';
  }

  void write_value(const Value& value);
  void write_whole(std::int64_t whole);
  void write_text(std::string_view text);
  /// Writes a closing bracket, in place of the last item's comma if there is one.
  void close(char bracket);

  std::string out_;
};

template <class T>
std::string to_json(const T& item) {
  return JsonWriter::text_of(item);
}

}  // namespace grapeshot
