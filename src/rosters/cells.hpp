#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/codec.hpp"
#include "rosters/sheet.hpp"
#include "table/length.hpp"

namespace grapeshot::rosters {

/// Another word for one of a game's names. With no `name` it stands for nothing.
struct Alias {
  std::string_view word;  ///< In the form that `squashed` gives.
  std::string_view name;
  bool stands_in = false;  ///< The game has no such thing, so a notice says what was used instead.
};
using Aliases = std::span<const Alias>;

/// Finds a word among the names and aliases, ignoring case, spacing and plurals.
std::optional<Alias> word_among(std::string_view text, std::span<const std::string_view> names, Aliases aliases = {});

/// The parts of `Sword + 2 pistols`.
std::vector<std::string> parts_of(std::string_view cell);

struct Findings {
  std::vector<Problem> problems;
  std::vector<Problem> notices;
  OwnRows own_rows;  ///< Those of the scenario that the roster is for, which its cells may name.

  void refuse(Problem problem);
  void notice(Problem problem);
};

/// One row, under its headings. A cell that cannot be read is reported, and then gives nothing.
class Cells {
 public:
  struct Entry {
    std::string heading;
    Cell cell;  ///< Unlike a cell of a `Line`, this may have empty text.
  };

  Cells(int line, std::map<std::string_view, Entry> entries, Findings& findings)
      : line_{line}, entries_{std::move(entries)}, findings_{&findings} {}

  int line() const { return line_; }
  bool has_column(std::string_view key) const { return entries_.contains(key); }
  std::string text(std::string_view key) const;
  /// Blank, or a word such as `na` or `none`.
  bool is_nil(std::string_view key) const;

  void refuse(std::string_view key, std::string message) const { findings_->refuse(about(key, std::move(message))); }
  void notice(std::string_view key, std::string message) const { findings_->notice(about(key, std::move(message))); }
  /// Refuses the cell for not being what was `wanted`, or for having become a date.
  void refuse_as_not(std::string_view key, std::string_view wanted) const;

  std::optional<int> whole(std::string_view key, int least, int most) const;
  std::optional<Length> inches(std::string_view key, Length least, Length most) const;
  std::optional<bool> flag(std::string_view key) const;

  /// The names in a cell such as `Sword + 2 pistols`, each as many times as it says.
  std::vector<std::string_view> words(std::string_view key, std::string_view what,
                                      std::span<const std::string_view> names, Aliases aliases = {}) const;

  /// With the scenario's own.
  template <class Enum>
  std::vector<std::string_view> names() const {
    return names_of_values(values_with<Enum>(findings_->own_rows));
  }

  template <class Enum>
  std::optional<Enum> named(std::string_view name) const {
    return value_named(values_with<Enum>(findings_->own_rows), name);
  }

  template <class Enum>
  std::optional<Enum> one_of(std::string_view key, Aliases aliases = {}) const {
    const auto name = is_nil(key) ? std::nullopt : word(key, text(key), key, names<Enum>(), aliases);
    return named<Enum>(name.value_or(""));
  }

 private:
  Problem about(std::string_view key, std::string message) const;
  std::optional<std::string_view> word(std::string_view key, std::string_view given, std::string_view what,
                                       std::span<const std::string_view> names, Aliases aliases) const;

  int line_;
  std::map<std::string_view, Entry> entries_;
  Findings* findings_;
};

/// Sets a key of a profile, if there is something to set it to.
template <class T>
void set_if(Value& profile, std::string_view key, const std::optional<T>& value) {
  if (value) profile.set(key, to_value(*value));
}

}  // namespace grapeshot::rosters
