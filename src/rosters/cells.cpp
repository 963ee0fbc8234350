#include "rosters/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/decimal.hpp"
#include "base/lists.hpp"
#include "base/spelling.hpp"

namespace grapeshot::rosters {
namespace {

using Spellings = std::initializer_list<std::string_view>;

constexpr int most_of_a_weapon = 9;

/// The word, and what it might be the plural or the singular of.
std::vector<std::string> forms_of(const std::string& word) {
  std::vector<std::string> forms{word, word + 's'};
  for (const auto& [many, one] :
       {std::pair<std::string_view, std::string_view>{"s", ""}, {"es", ""}, {"men", "man"}, {"ves", "fe"}}) {
    if (word.ends_with(many)) forms.push_back(word.substr(0, word.size() - many.size()).append(one));
  }
  return forms;
}

/// Reads a number, in thousandths. One with three decimals is refused, since its point might separate thousands.
std::optional<std::int64_t> number_in(std::string_view cell) {
  std::string text = replaced(replaced(replaced(cell, {"½", " 1/2"}, ".5"), {"¼"}, ".25"), {"¾"}, ".75");
  text = replaced(replaced(text, {","}, "."), {" "}, "");
  if (text.starts_with('+')) text.erase(0, 1);
  const std::size_t point = text.find('.');
  if (point != std::string::npos && text.size() - point == 4) return std::nullopt;
  const auto number = read_decimal(text);
  if (!number || std::abs(*number) >= 1e12) return std::nullopt;
  return std::llround(*number * Length::per_inch);
}

std::string_view without_ending(std::string_view text, Spellings endings) {
  for (const std::string_view ending : endings) {
    if (text.ends_with(ending)) return text.substr(0, text.size() - ending.size());
  }
  return text;
}

bool looks_like_a_date(std::string_view cell) {
  if (std::ranges::none_of(cell, is_digit)) return false;
  const std::string word = squashed(cell);
  const auto has = [&](std::string_view month) { return word.find(month) != std::string::npos; };
  constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct",
                              "nov", "dec", "fév", "mär", "mrt", "avr", "abr", "mai", "ene"};
  const bool is_serial = cell.size() == 5 && std::ranges::all_of(cell, is_digit) && (cell[0] == '3' || cell[0] == '4');
  const auto marks = std::ranges::count(cell, '.') + std::ranges::count(cell.substr(1), '-');
  return is_serial || marks >= 2 || cell.find_first_of("/:") != std::string_view::npos ||
         std::ranges::any_of(months, has);
}

/// Takes the number out of `2 pistols`, `2x pistol` or `pistol x2`.
int take_count(std::string_view& part) {
  const auto count_of = [](std::string_view digits) {
    int count = most_of_a_weapon + 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    return count;
  };
  constexpr std::string_view digits = "0123456789";
  if (const std::size_t end = part.find_first_not_of(digits); end > 0 && end != std::string_view::npos) {
    const int count = count_of(part.substr(0, end));
    part = trimmed(part.substr(end));
    if (part.starts_with("x ") || part.starts_with("X ")) part.remove_prefix(2);
    return count;
  }
  const std::size_t times = part.rfind(" x");
  if (times == std::string_view::npos || !is_digit(part.back())) return 1;
  const int count = count_of(trimmed(part.substr(times + 2)));
  part = part.substr(0, times);
  return count;
}

}  // namespace

std::optional<Alias> word_among(std::string_view text, std::span<const std::string_view> names, Aliases aliases) {
  for (const std::string& form : forms_of(squashed(text))) {
    if (const auto alias = std::ranges::find(aliases, form, &Alias::word); alias != aliases.end()) return *alias;
    if (const auto name = std::ranges::find(names, form, squashed); name != names.end()) return Alias{*name, *name};
  }
  return std::nullopt;
}

std::vector<std::string> parts_of(std::string_view cell) {
  const std::string list = replaced(cell, {",", ";", "&", " and ", " And ", " AND "}, "+");
  std::vector<std::string> parts;
  for (const std::string_view part : split(list, '+')) {
    if (!trimmed(part).empty()) parts.emplace_back(trimmed(part));
  }
  return parts;
}

void Findings::refuse(Problem problem) {
  const auto is_same = [&](const Problem& kept) {
    return kept.line == problem.line && kept.column == problem.column && kept.message == problem.message;
  };
  if (problems.size() < most_problems && std::ranges::none_of(problems, is_same))
    problems.push_back(std::move(problem));
}

void Findings::notice(Problem problem) {
  constexpr std::size_t most_notices = 1000;
  if (notices.size() < most_notices) notices.push_back(std::move(problem));
  if (notices.size() == most_notices) notices.push_back({.message = "there are more notices than these"});
}

Problem Cells::about(std::string_view key, std::string message) const {
  const auto entry = entries_.find(key);
  if (entry == entries_.end()) return {.message = std::move(message), .line = line_};
  return {.message = std::move(message),
          .field = entry->second.heading,
          .line = line_,
          .column = entry->second.cell.column};
}

std::string Cells::text(std::string_view key) const { return has_column(key) ? entries_.at(key).cell.text : ""; }

bool Cells::is_nil(std::string_view key) const {
  const std::string cell = text(key);
  return cell.find_first_not_of('-') == std::string::npos ||
         (!cell.starts_with('#') && among(Spellings{"na", "nil", "none"}, squashed(cell)));
}

void Cells::refuse_as_not(std::string_view key, std::string_view wanted) const {
  const std::string cell = shortened(text(key));
  if (!has_column(key)) {
    findings_->refuse({.message = fmt::format(R"(there is no column for "{}"; add one)", key)});
  } else if (cell.size() > 1 && cell.starts_with('#')) {
    refuse(key, fmt::format(R"("{}" is a spreadsheet's sign of an error; type {})", cell, wanted));
  } else if (looks_like_a_date(cell)) {
    refuse(key, fmt::format(R"("{}" looks like a date that a spreadsheet made; format the column as text, and type {})",
                            cell, wanted));
  } else {
    refuse(key, fmt::format("expected {}, but found {}", wanted, cell.empty() ? "a blank" : '"' + cell + '"'));
  }
}

std::optional<int> Cells::whole(std::string_view key, int least, int most) const {
  if (is_nil(key)) return std::nullopt;
  const auto number = number_in(without_ending(text(key), {"+"}));
  if (number && *number % Length::per_inch == 0 &&
      std::clamp<std::int64_t>(*number / Length::per_inch, least, most) * Length::per_inch == *number) {
    return static_cast<int>(*number / Length::per_inch);
  }
  refuse_as_not(key, fmt::format("a whole number from {} to {}", least, most));
  return std::nullopt;
}

std::optional<Length> Cells::inches(std::string_view key, Length least, Length most) const {
  const auto number = is_nil(key) ? 0 : number_in(without_ending(text(key), {"\"", "''", "inches", "inch", "in"}));
  if (number && *number >= least.thou() && *number <= most.thou()) return Length::from_thou(*number);
  refuse_as_not(key, fmt::format("from {} to {} inches", least.stored(), most.stored()));
  return std::nullopt;
}

std::optional<bool> Cells::flag(std::string_view key) const {
  if (is_nil(key)) return std::nullopt;
  const std::string word = squashed(text(key));
  if (among(Spellings{"yes", "y", "true", "x", "✓", "✔", key}, word) || number_in(text(key)) == Length::per_inch)
    return true;
  if (among(Spellings{"no", "n", "false"}, word) || number_in(text(key)) == 0) return false;
  refuse_as_not(key, "yes or no");
  return std::nullopt;
}

std::optional<std::string_view> Cells::word(std::string_view key, std::string_view given, std::string_view what,
                                            std::span<const std::string_view> names, Aliases aliases) const {
  // A scenario's own "cutlass" is meant before the game's word for a sword.
  auto found = word_among(given, names);
  const auto is_its_row = [&](const OwnRow& row) { return own_name(row.number) == found->name; };
  if (!found || std::ranges::none_of(findings_->own_rows, is_its_row)) found = word_among(given, names, aliases);
  if (!found) {
    if (findings_->problems.size() < most_problems) refuse(key, unknown_name(what, given, names));
    return std::nullopt;
  }
  if (found->stands_in) {
    notice(key, fmt::format(R"(this game has no "{}", so it {})", given,
                            found->name.empty() ? "is passed over" : fmt::format(R"(counts as "{}")", found->name)));
  }
  return found->name.empty() ? std::nullopt : std::optional{found->name};
}

std::vector<std::string_view> Cells::words(std::string_view key, std::string_view what,
                                           std::span<const std::string_view> names, Aliases aliases) const {
  std::vector<std::string_view> found;
  if (is_nil(key)) return found;
  for (const std::string& whole_part : parts_of(text(key))) {
    std::string_view part = whole_part;
    const int count = take_count(part);
    if (count < 1 || count > most_of_a_weapon) {
      refuse(key, fmt::format(R"("{}" needs a number from 1 to {})", whole_part, most_of_a_weapon));
    } else if (const auto name = word(key, part, what, names, aliases)) {
      found.insert(found.end(), count, *name);
    }
  }
  return found;
}

}  // namespace grapeshot::rosters
