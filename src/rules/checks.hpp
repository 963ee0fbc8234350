#pragma once

#include <optional>
#include <span>
#include <string>

#include "table/length.hpp"

namespace grapeshot {

/// Tests the fields of a file one after another, and keeps the first problem.
class Checks {
 public:
  void that(bool holds, std::string field, std::string message);
  void between(const std::string& field, std::int64_t value, std::int64_t least, std::int64_t most);
  void between(const std::string& field, Length value, Length least, Length most);
  void known(const std::string& field, std::string_view what, std::string_view name,
             std::span<const std::string_view> names);
  /// `list` is the field that holds the things so named.
  void all_differ(std::string_view list, std::span<const std::string_view> names);

  bool passed() const { return !first_; }
  Result<> result() const;

 private:
  std::optional<Problem> first_;
};

}  // namespace grapeshot
