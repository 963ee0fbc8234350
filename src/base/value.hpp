#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

/// A JSON or TOML document. It keeps the two parsers' heavy headers out of the rest of the code.
struct Value {
  struct Member;
  using List = std::vector<Value>;
  using Object = std::vector<Member>;  ///< In written order.
  using Content = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object>;

  Content content;
  int line = 0;  ///< Where a TOML file had it.
  int column = 0;
  int key_column = 0;  ///< Where its key began, on the same line.

  Value();
  explicit Value(Content initial);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class T>
  const T* as() const {
    return std::get_if<T>(&content);
  }
  bool is_null() const { return content.index() == 0; }

  /// Null unless this is an object with that key.
  const Value* find(std::string_view key) const;
  Value* find(std::string_view key);
  /// Adds or replaces a member. Anything but an object is first replaced by an empty one.
  void set(std::string_view key, Value value);
};

struct Value::Member {
  std::string key;
  Value value;
};

/// A document kept as its JSON, which takes a tenth of the memory of a `Value`. For what is seldom read.
struct JsonText {
  std::string json = "null";

  Value stored() const;
};

constexpr std::size_t deepest_nesting = 32;

/// The parsers refuse nesting beyond `deepest_nesting`, and skip a byte-order mark.
Result<Value> parse_json(std::string_view text);
std::string print_json(const Value& value);
std::string quoted_json(std::string_view text);

Result<Value> parse_toml(std::string_view text);

/// A word from a command line: a number or `true` or `false` if it reads as one, and otherwise text.
Value parse_word(std::string_view word);
/// Text as it is, and anything else as JSON.
std::string print_word(const Value& value);

/// The values on the way to `field` (as in `crews[1].at`), from the document inward, as far as it has them.
std::vector<const Value*> values_along(const Value& document, std::string_view field);
/// Whether `field` is `outer` or a part of it.
bool lies_within(std::string_view field, std::string_view outer);

/// A problem with `field`, placed at its line in the document, or its nearest parent's.
Problem problem_at(const Value& document, std::string field, std::string message);

}  // namespace grapeshot
