#pragma once

#include "rosters/form.hpp"

// What a line of headings says: which of a game's columns it has, and how many tables it heads.
namespace grapeshot::rosters {

class Headings {
 public:
  explicit Headings(const RosterForm& form);

  const RosterForm& form() const { return *form_; }
  /// The keys to suggest for a misspelt heading.
  const std::vector<std::string_view>& keys() const { return keys_; }

  /// Empty for a heading that the game does not have. A unit in brackets after it, as in `CC (in)`, does not matter.
  /// Two keys are for headings that could mean either of two things: `number` (a count, or a serial number) and
  /// `unit` (a group, or a name).
  std::string_view key_of(std::string_view heading) const;
  bool has(const Line& line, std::string_view key) const;
  /// How many of a line's cells are the game's headings. `unit` is not counted, as it is common in titles.
  std::size_t known_in(const Line& line) const;

  bool heads_weapons(const Line& line) const;
  /// How many of a line's cells could be headings, of a roster or of the tables that are kept with one.
  std::size_t heading_words_in(const Line& line) const;

 private:
  const RosterForm* form_;
  std::vector<std::string_view> keys_;
  std::map<std::string, std::string_view> key_of_;
};

/// Some neighbouring columns of a sheet, from their headings down.
struct SheetPart {
  std::vector<Line> lines;
  bool is_a_roster = false;  ///< Whether its first table is a roster. Other tables may follow.
};

/// A part for each table that the first line heads, from left to right. Most sheets have one.
std::vector<SheetPart> side_by_side(std::span<const Line> lines, const Headings& headings);

}  // namespace grapeshot::rosters
