#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace grapeshot {
namespace {

constexpr std::size_t most_names_listed = 12;
constexpr std::size_t most_names_compared = 2000;
constexpr std::size_t longest_name_compared = 60;

char lower(char letter) { return static_cast<char>(std::tolower(static_cast<unsigned char>(letter))); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t swapped = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({swapped, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

struct Nearest {
  std::size_t index = 0;
  std::size_t distance = 0;
};

Nearest nearest_name(std::string_view given, std::span<const std::string_view> known) {
  given = given.substr(0, longest_name_compared);
  Nearest nearest{.distance = SIZE_MAX};
  for (std::size_t i = 0; i < std::min(known.size(), most_names_compared); ++i) {
    const std::string_view name = known[i].substr(0, longest_name_compared);
    std::size_t distance = edit_distance(given, name);
    if (given.size() >= 4 && name.find(given) != std::string_view::npos) distance = std::min<std::size_t>(2, distance);
    if (distance < nearest.distance) nearest = {i, distance};
  }
  return nearest;
}

}  // namespace

std::optional<std::size_t> meant_name(std::string_view given, std::span<const std::string_view> known) {
  const Nearest nearest = nearest_name(given, known);
  if (nearest.distance > std::clamp<std::size_t>(given.size() / 3, 2, longest_name_compared / 3)) return std::nullopt;
  return nearest.index;
}

std::string unknown_name(std::string_view what, std::string_view given, std::span<const std::string_view> known) {
  const std::string unknown = fmt::format(R"(unknown {} "{}")", what, shortened(given));
  if (known.empty()) return unknown + "; there are none here";
  if (known.size() > most_names_listed || meant_name(given, known)) {
    return fmt::format(R"({}; did you mean "{}"?)", unknown, known[nearest_name(given, known).index]);
  }
  return fmt::format("{}; choose from {}", unknown, fmt::join(known, ", "));
}

std::string shortened(std::string_view text) {
  if (text.size() <= longest_name_compared) return std::string{text};
  std::size_t end = longest_name_compared;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  return fmt::format("{}…", text.substr(0, end));
}

std::string snake_case(std::string_view name) {
  std::string result;
  for (const char letter : name) {
    if (lower(letter) != letter && !result.empty()) result += '_';
    result += lower(letter);
  }
  return result;
}

std::string with_spaces(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string lower_case(std::string_view text) {
  std::string result{text};
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string counted(long long count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

std::string listed(std::span<const std::string> items) {
  if (items.size() < 2) return items.empty() ? std::string{} : items.front();
  return fmt::format("{} and {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

Result<std::string_view> as_utf8(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      text.substr(0, 2).find('\0') != std::string_view::npos) {
    return refuse("this file is in UTF-16; save it as UTF-8");
  }
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace grapeshot
