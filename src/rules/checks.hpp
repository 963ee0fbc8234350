#pragma once

#include <span>
#include <string>
#include <vector>

#include "table/length.hpp"

namespace grapeshot {

/// Tests the fields of a file one after another, and keeps their problems.
class Checks {
 public:
  void that(bool holds, std::string field, std::string message);
  void between(const std::string& field, std::int64_t value, std::int64_t least, std::int64_t most);
  void between(const std::string& field, Length value, Length least, Length most);
  /// `what` is what is counted, if not the field's own items.
  void at_most(const std::string& field, std::int64_t count, std::int64_t most, std::string_view what = {});
  void known(const std::string& field, std::string_view what, std::string_view name,
             std::span<const std::string_view> names);
  /// `list` is the field that holds the things so named.
  void all_differ(std::string_view list, std::span<const std::string_view> names);

  /// Takes over the problems of other checks.
  void add(const Problem& problem);
  template <class T>
  void add(const Result<T>& result) {
    if (!result) add(result.error());
  }

  bool passed() const { return problems_.empty(); }
  /// Whether it is certain that nothing is wrong with this field or any part of it.
  bool passed(std::string_view field) const;
  Result<> result() const;

 private:
  std::vector<Problem> problems_;
};

}  // namespace grapeshot
