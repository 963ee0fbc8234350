#pragma once

#include <algorithm>

#include "base/own_rows.hpp"
#include "protocol/odds_field.hpp"
#include "rules/checks.hpp"

namespace grapeshot {

/// A question's fields. Each is checked as it is described, so that a form offers just what would be accepted.
class OddsForm {
 public:
  explicit OddsForm(OwnRows own_rows = {}) : own_rows_{std::move(own_rows)} {}

  /// The heading of the fields that follow.
  void group(std::string label) { group_ = std::move(label); }

  void flag(const std::string& name, std::string label, bool value);
  void number(const std::string& name, std::string label, int value, int least, int most);
  void inches(const std::string& name, std::string label, Length value, Length most);
  /// The field `range`, against which the question's chances can be drawn.
  void range(Length value, Length reach, std::string_view weapon);
  /// `otherwise` is said of a value that is not among the choices.
  void choice(const std::string& name, std::string label, std::string_view value,
              std::span<const std::string_view> choices, std::string otherwise);

  template <class Enum>
  void choice(const std::string& name, std::string label, Enum value) {
    choice(name, std::move(label), name_of(value), names_of_values(values_with<Enum>(own_rows_)), {});
  }

  template <class Enum, class Test>
    requires std::is_enum_v<Enum>
  void choice(const std::string& name, std::string label, Enum value, const Test& allowed, std::string otherwise) {
    std::vector<std::string_view> choices;
    for (const Enum each : values_with<Enum>(own_rows_)) {
      if (allowed(each)) choices.push_back(name_of(each));
    }
    choice(name, std::move(label), name_of(value), choices, std::move(otherwise));
  }

  const std::vector<OddsField>& fields() const { return fields_; }
  /// The longest range, if there is a range.
  std::optional<Length> reach() const { return reach_; }
  Result<> result() const { return checks_.result(); }

 private:
  OddsField& add(const std::string& name, std::string label, OddsFieldKind kind, std::string value);

  OwnRows own_rows_;
  std::string group_;
  std::vector<OddsField> fields_;
  std::optional<Length> reach_;
  Checks checks_;
};

/// `throwing_spear` is read as `Throwing spear`.
OddsWord odds_word(std::string_view name);

}  // namespace grapeshot
