#pragma once

#include <functional>
#include <map>

#include "base/value.hpp"

namespace grapeshot {

/// The most values that are held at once, since a `Value` takes up to 30 times the memory of its text.
constexpr std::size_t most_json_values = 2'000'000;

/// A JSON document that may be too long to hold as a `Value`. The lists of one of its objects are left in the text, and
/// are read an item at a time.
class LongJson {
 public:
  using Path = std::vector<std::string_view>;
  using Visit = std::function<Result<>(const Value& item)>;

  /// `path` has the keys that lead to that object. The text must outlive the result.
  static Result<LongJson> parse(std::string_view text, Path path);

  /// The whole document, except that those lists are empty.
  const Value& outline() const { return outline_; }
  std::size_t length_of(std::string_view list) const;
  /// It stops at the first refusal, and returns it.
  Result<> for_each_item(std::string_view list, const Visit& visit) const;

 private:
  LongJson(std::string_view text, Path path) : text_{text}, path_{std::move(path)} {}

  std::string_view text_;
  Path path_;
  Value outline_;
  std::map<std::string, std::size_t, std::less<>> lengths_;
};

}  // namespace grapeshot
