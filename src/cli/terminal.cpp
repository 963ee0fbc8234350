#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/nowide/utf/utf.hpp>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <system_error>
#include <utility>

#include "base/text.hpp"

namespace grapeshot::cli {
namespace {

namespace utf = boost::nowide::utf;

bool is_control(utf::code_point letter) {
  const bool c0_or_c1 = letter < 0x20 || (letter >= 0x7F && letter <= 0x9F);
  const bool break_or_direction = (letter >= 0x2028 && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
  return c0_or_c1 || break_or_direction;
}

// Escapes control characters as JSON does, so that a JSON document keeps its meaning.
std::string harmless(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char* next = text.data();
    const utf::code_point letter = utf::utf_traits<char>::decode(next, next + text.size());
    const bool broken = letter == utf::illegal || letter == utf::incomplete;
    const std::size_t bytes = broken ? 1 : next - text.data();
    if (broken) {
      safe += "\uFFFD";
    } else if (is_control(letter)) {
      safe += fmt::format("\\u{:04x}", letter);
    } else {
      safe += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return safe;
}

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(harmless(text), utf::utf_traits<char>::is_lead);
}

}  // namespace

void print_line(std::string_view text) { fmt::print("{}\n", harmless(text)); }

void print_paragraph(std::string_view text) {
  constexpr std::size_t columns = 100;
  std::string line;
  for (const std::string_view word : split(text, ' ')) {
    if (!line.empty() && width_of(line) + width_of(word) >= columns) print_line(std::exchange(line, ""));
    line += fmt::format("{}{}", line.empty() ? "" : " ", word);
  }
  print_line(line);
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw std::system_error{errno, std::generic_category(), "cannot write the output"};
}

void print_document(const Value& document) { print_line(print_json(document)); }

void complain(std::string_view message) { std::cerr << "grapeshot: " << harmless(message) << '\n'; }

void print_table(std::string_view alignments, const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(alignments.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      line += "  " + (alignments[i] == '>' ? padding + row[i] : row[i] + padding);
    }
    print_line(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

std::string bar(double share) {
  constexpr std::size_t cells = 30;
  constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::size_t>(std::lround(share * cells * parts.size()));
  std::string drawn;
  for (std::size_t i = 0; i < eighths / parts.size(); ++i) drawn += "█";
  return drawn + parts[eighths % parts.size()];
}

}  // namespace grapeshot::cli
