#pragma once

#include <functional>
#include <string>

#include "protocol/event.hpp"
#include "rules/measure.hpp"

namespace grapeshot {

/// What a game calls its figures, groups and sides just now.
struct Names {
  std::function<std::string(FigureId)> figure;
  std::function<std::string(GroupId)> group;
  std::function<std::string(SideId)> side;
  Measurer measure;
  std::function<std::string(SideId)> team;  ///< A side with no team goes by its own name.
};

/// Puts words to events. data/wording.toml explains the patterns.
class Wording {
 public:
  /// The table's words, with those of data/GAME/wording.toml.
  explicit Wording(std::string_view game);

  void put_words_to(Event& event, const Names& names) const;
  /// A phrase that has no facts in it.
  std::string term(std::string_view section, std::string_view key) const;
  /// The same for a row of a table. A scenario's own row goes by its name.
  std::string row_term(std::string_view section, std::string_view row) const;

 private:
  std::string fill(std::string_view pattern, const Value& facts, const Names& names, std::string_view chooser) const;
  std::string put(const Value& fact, std::string_view form, const Value& facts, const Names& names) const;
  std::string list_modifiers(const Value& parts) const;
  const std::string* phrase(std::string_view section, std::string_view key) const;

  std::array<Value, 2> files_;
};

/// A TOML file from data/. One that is missing or does not parse is a fault in the build, and throws.
Value shipped_toml(const std::string& path);

}  // namespace grapeshot
