#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "base/json_writer.hpp"
#include "base/own_rows.hpp"
#include "base/text.hpp"
#include "base/value.hpp"

namespace grapeshot {

template <class T>
Value to_value(const T& item);

/// An own row, with `like` before its numbers.
Value with_model(Value row, std::string_view model);

template <class T>
void add_fields(Value& object, const T& record) {
  for_each_field(record, [&]<class Field>(std::string_view name, const Field& field) {
    if constexpr (Optional<Field>) {
      if (field) object.set(name, to_value(*field));
    } else {
      object.set(name, to_value(field));
    }
  });
}

template <KeyedByEnum T>
void add_rows(Value& object, const T& table) {
  for (const auto key : table.keys()) {
    Value row = to_value(table[key]);
    if constexpr (OpenEnum<typename T::Key>) {
      if (key != like(key)) row = with_model(std::move(row), name_of(like(key)));
    }
    object.set(name_of(key), std::move(row));
  }
}

/// An empty optional field is left out. A variant is its alternative's fields, after a `type` that names it.
template <class T>
Value to_value(const T& item) {
  if constexpr (std::is_same_v<T, Value>) {
    return item;
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
    return Value{item};
  } else if constexpr (std::is_integral_v<T>) {
    return Value{static_cast<std::int64_t>(item)};
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return Value{std::string{item}};
  } else if constexpr (std::is_enum_v<T>) {
    return to_value(name_of(item));
  } else if constexpr (StoredAsAnother<T>) {
    return to_value(item.stored());
  } else if constexpr (Optional<T>) {
    return item ? to_value(*item) : Value{};
  } else if constexpr (Sequence<T>) {
    Value::List list;
    list.reserve(item.size());
    for (const auto& element : item) list.push_back(to_value(element));
    return Value{std::move(list)};
  } else {
    Value object{Value::Object{}};
    if constexpr (KeyedByEnum<T>) {
      add_rows(object, item);
    } else if constexpr (Variant<T>) {
      std::visit(
          [&]<class Chosen>(const Chosen& chosen) {
            object.set("type", to_value(tag_of<Chosen>()));
            add_fields(object, chosen);
          },
          item);
    } else {
      add_fields(object, item);
    }
    return object;
  }
}

/// Fills structs from a document. It goes on past a problem, so that it can report them all.
class Reader {
 public:
  /// `own_rows` are those that the document may name, beside any that it adds itself before it names them.
  explicit Reader(const Value& document, OwnRows own_rows = {})
      : document_{&document}, own_rows_{std::move(own_rows)} {}

  const std::vector<Problem>& problems() const { return problems_; }
  /// The fields whose values were missing or unusable. A misspelt key counts as the field that it is nearest to.
  const std::vector<std::string>& unread() const { return unread_; }

  /// Fields that the document leaves out keep the values that `target` had. Lists are replaced whole.
  template <class T>
  void read(const Value& value, T& target) {
    if constexpr (std::is_same_v<T, Value>) {
      target = value;
    } else if constexpr (std::is_same_v<T, JsonText>) {
      target.json = print_json(value);
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> || std::is_same_v<T, std::string>) {
      read_plain(value, target);
    } else if constexpr (std::is_integral_v<T>) {
      constexpr std::int64_t most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
      target = static_cast<T>(read_whole(value, std::numeric_limits<T>::min(), most));
    } else if constexpr (OpenEnum<T>) {
      const std::vector<T> values = values_with<T>(own_rows_);
      target = values[read_name(value, type_name_of<T>, names_of_values(values)).value_or(0)];
    } else if constexpr (std::is_enum_v<T>) {
      target = static_cast<T>(read_name(value, type_name_of<T>, enum_names<T>).value_or(0));
    } else if constexpr (StoredAsAnother<T>) {
      read_stored(value, target);
    } else if constexpr (Optional<T>) {
      target.reset();
      if (!value.is_null()) read(value, target.emplace());
    } else if constexpr (Sequence<T>) {
      read_list(value, target);
    } else if constexpr (KeyedByEnum<T>) {
      read_table(value, target);
    } else if constexpr (Variant<T>) {
      read_variant(value, target);
    } else {
      read_fields(value, target, {});
    }
  }

 private:
  struct Misspelling {
    const Value* object;
    std::string_view meant;
    const Value::Member* written;
  };

  void report(std::string message);
  void fail(std::string message);
  const Value::Member* member_for(const Value& object, std::string_view key) const;
  std::size_t enter(std::string_view key);
  std::size_t enter(std::size_t index);

  void read_plain(const Value& value, bool& target);
  void read_plain(const Value& value, double& target);
  void read_plain(const Value& value, std::string& target);
  std::int64_t read_whole(const Value& value, std::int64_t least, std::int64_t most);
  std::optional<std::size_t> read_name(const Value& value, std::string_view type,
                                       std::span<const std::string_view> names);
  std::optional<std::size_t> read_tag(const Value& value, std::span<const std::string_view> tags);
  /// Those of a table's rows that have a `like`, each after any that it is like. It adds their names to `keys`.
  std::vector<const Value::Member*> find_own_rows(const Value& table, std::vector<std::string_view>& keys);
  std::size_t read_model(const Value& row, std::string_view type, std::span<const std::string_view> names);
  const Value& without_model(Value row);
  const Value::List* expect_list(const Value& value, std::optional<std::size_t> size);
  bool expect_object(const Value& value, std::span<const std::string_view> keys, std::span<const char* const> required);

  template <class T>
  void read_member(const Value& object, std::string_view key, T& target) {
    const Value::Member* member = member_for(object, key);
    if (member == nullptr) return;
    const std::size_t outside = enter(member->key);
    read(member->value, target);
    path_.resize(outside);
  }

  template <class T>
  void read_table(const Value& value, T& table) {
    using Key = T::Key;
    std::vector<std::string_view> keys(enum_names<Key>.begin(), enum_names<Key>.end());
    [[maybe_unused]] const auto own = OpenEnum<Key> ? find_own_rows(value, keys) : std::vector<const Value::Member*>{};
    if (!expect_object(value, keys, {})) return;
    for (const Key key : enum_values<Key>) read_member(value, name_of(key), table[key]);
    if constexpr (OpenEnum<Key>) {
      for (const Value::Member* row : own) read_own_row(*row, table);
    }
  }

  template <class T>
  void read_own_row(const Value::Member& row, T& table) {
    using Key = T::Key;
    const std::size_t outside = enter(row.key);
    const std::vector<Key> models = table.keys();
    const Key model = models[read_model(row.value, type_name_of<Key>, names_of_values(models))];
    const Key key = own_value(model, intern_own_name(row.key));
    table.own.emplace_back(key, std::as_const(table)[model]);
    own_rows_.push_back({type_name_of<Key>, name_of(like(key)), own_number(key)});
    read(without_model(row.value), table[key]);
    path_.resize(outside);
  }

  template <class T>
  void read_stored(const Value& value, T& target) {
    const std::size_t problems_before = problems_.size();
    decltype(target.stored()) stored{};
    read(value, stored);
    if (problems_.size() > problems_before) return;
    if (auto made = T::from_stored(stored)) {
      target = *made;
    } else {
      fail(made.error().message);
    }
  }

  template <class T>
  void read_list(const Value& value, T& target) {
    constexpr bool grows = requires { target.clear(); };
    const Value::List* list = expect_list(value, grows ? std::nullopt : std::optional{target.size()});
    if (list == nullptr) return;
    if constexpr (grows) {
      target.clear();
      target.resize(list->size());
    }
    for (std::size_t i = 0; i < list->size(); ++i) {
      const std::size_t outside = enter(i);
      read((*list)[i], target[i]);
      path_.resize(outside);
    }
  }

  template <class T>
  static std::span<const char* const> required_keys() {
    if constexpr (requires { T::required; }) return T::required;
    return {};
  }

  template <class T>
  void read_fields(const Value& value, T& target, std::vector<std::string_view> keys) {
    for_each_field(target, [&](std::string_view name, const auto& /*field*/) { keys.push_back(name); });
    if (!expect_object(value, keys, required_keys<T>())) return;
    for_each_field(target, [&](std::string_view name, auto& field) { read_member(value, name, field); });
  }

  template <class... Alternative>
  void read_variant(const Value& value, std::variant<Alternative...>& target) {
    const std::array<std::string_view, sizeof...(Alternative)> tags{tag_of<Alternative>()...};
    const auto chosen = read_tag(value, tags);
    std::size_t index = 0;
    ((chosen == index++ ? read_fields(value, target.template emplace<Alternative>(), {"type"}) : void()), ...);
  }

  const Value* document_;
  OwnRows own_rows_;
  std::deque<Value> copies_;  ///< `misspellings_` may point into these.
  std::string path_;
  std::vector<Problem> problems_;
  std::vector<std::string> unread_;
  std::vector<Misspelling> misspellings_;
};

/// Reads a document over `start`, or gives its problems.
template <class T>
Result<T> from_value(const Value& document, T start = {}, OwnRows own_rows = {}) {
  Reader reader{document, std::move(own_rows)};
  reader.read(document, start);
  if (!reader.problems().empty()) return refuse_all(reader.problems());
  return start;
}

template <class T>
Result<T> from_json(std::string_view text) {
  return parse_json(text).and_then([](const Value& document) { return from_value<T>(document); });
}

}  // namespace grapeshot
