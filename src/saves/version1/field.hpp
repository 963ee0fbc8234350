#pragma once

#include <string_view>
#include <vector>

#include "base/ids.hpp"
#include "base/value.hpp"
#include "table/point.hpp"

namespace grapeshot::version1 {

/// Throws a `std::runtime_error` that says what the save has.
[[noreturn]] void misfit(std::string_view what);

/// The element that a number from a save names.
template <class List>
auto& element(List& list, std::size_t index) {
  if (index >= list.size()) misfit("a number that names nothing in its scenario");
  return list[index];
}

/// A part of an event's facts or of a scenario, which must outlive it. What is missing reads as empty, false or 0.
class Field {
 public:
  Field() = default;
  explicit Field(const Value& value) : value_{&value} {}

  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  Field operator[](std::string_view key) const;
  Field at(std::size_t index) const;
  /// This, or `other` if this is missing.
  Field otherwise(Field other) const { return *this ? *this : other; }

  std::vector<Field> list() const;
  /// Whether it is a list with this text in it.
  bool has(std::string_view word) const;
  std::string_view text() const;
  bool flag() const;
  /// Throws for a number so large that sums of them could overflow.
  int number() const;
  Length length() const;
  Point point() const;
  Points points() const;

  SideId side() const { return SideId{number()}; }
  FigureId figure() const { return FigureId{number()}; }
  GroupId group() const { return GroupId{number()}; }
  FigureIds figures() const;

 private:
  template <class T>
  const T* as() const {
    return value_ != nullptr ? value_->as<T>() : nullptr;
  }

  const Value* value_ = nullptr;
};

}  // namespace grapeshot::version1
