#include "base/toml_faults.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "base/toml.hpp"

namespace grapeshot {
namespace {

/// Calls `visit(place)` for each character outside strings and comments, until it returns false.
template <class Visit>
void for_each_bare(std::string_view text, const Visit& visit) {
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '"' || text[at] == '\'' || text[at] == '#') {
      at = past_toml_literal(text, at);
    } else if (!visit(at++)) {
      return;
    }
  }
}

/// Leaves alone those within straight quotes, and an apostrophe within curly ones.
std::string with_curly_pairs_straightened(std::string_view line) {
  std::string mended;
  while (!line.empty()) {
    std::size_t taken = line.front() == '"' || line.front() == '#' ? past_toml_literal(line, 0) : 1;
    std::string part{line.substr(0, taken)};
    for (const auto& [opener, closer] : {std::pair{"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"’", "’"}}) {
      constexpr std::size_t width = std::string_view{"“"}.size();
      if (!line.starts_with(opener)) continue;
      for (std::size_t end = line.find(closer, width); end != std::string_view::npos;
           end = line.find(closer, end + 1)) {
        const std::size_t next = line.find_first_not_of(" \r", end + width);
        if (next != std::string_view::npos && std::string_view{",]}#="}.find(line[next]) == std::string_view::npos)
          continue;
        part = fmt::format(R"("{}")", line.substr(width, end - width));
        taken = end + width;
        break;
      }
    }
    mended += part;
    line.remove_prefix(taken);
  }
  return mended;
}

std::string with_bare_words_quoted(std::string_view line) {
  std::string mended;
  std::size_t copied = 0;
  for_each_bare(line, [&](std::size_t at) {
    if (line[at] != '=' || at < copied) return true;
    const std::size_t end = std::min(line.find_first_of(",]}#\r", at), line.size());
    const std::string_view value = trimmed(line.substr(at + 1, end - at - 1));
    if (value.empty() || !is_letter(value.front()) || squashed(value) == "true" || squashed(value) == "false")
      return true;
    mended += fmt::format(R"({} "{}")", line.substr(copied, at + 1 - copied), value);
    copied = end;
    return true;
  });
  return mended.append(line.substr(copied));
}

struct TomlBulk {
  /// Estimate the count of values from punctuation: each value has a mark before it, and a list has one more.
  std::size_t marks = 0;
  std::size_t headings = 0;
  std::size_t depth = 0;
  std::size_t dots = 0;
  bool past_equals = false;

  void take(char mark) {
    if (mark == '.') ++dots;
    if (mark == '=' || (mark == ']' && !past_equals)) headings += dots;
    if (mark == '[' && depth == 0 && !past_equals) ++headings;
    if (mark == '[' || mark == '{') ++depth;
    if ((mark == ']' || mark == '}') && depth > 0) --depth;
    if (mark == '=' || mark == ',' || mark == '[') ++marks;
    if (mark == '=' || mark == ',' || mark == ']' || mark == '\n') dots = 0;
    if (mark == '=' || (mark == '\n' && depth == 0)) past_equals = mark == '=';
  }

  bool is_too_deep() const { return depth + dots > deepest_nesting; }
  bool has_too_many_values() const { return marks > 2 * most_toml_values; }
};

}  // namespace

std::size_t past_toml_literal(std::string_view text, std::size_t start) {
  const char quote = text[start];
  if (quote == '#') return std::min(text.find('\n', start), text.size());
  const std::string triple(3, quote);
  const bool has_lines = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (has_lines ? 3 : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (has_lines && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, at), text.size());
    } else if (!has_lines && (text[at] == quote || text[at] == '\n')) {
      return text[at] == quote ? at + 1 : at;
    }
  }
  return text.size();
}

Problem too_deep(int line, int column) {
  return {.message = fmt::format("this is nested more than {} deep, which is the limit", deepest_nesting),
          .line = line,
          .column = column};
}

// toml++ would overflow the stack on a long dotted key, and it searches a list of all the headings at each new one.
Result<> check_toml_bulk(std::string_view text) {
  TomlBulk bulk;
  std::size_t reached = 0;
  for_each_bare(text, [&](std::size_t at) {
    reached = at;
    bulk.take(text[at]);
    return !bulk.is_too_deep() && !bulk.has_too_many_values() && bulk.headings <= most_toml_headings;
  });
  const std::string_view before = text.substr(0, reached);
  Problem problem = too_deep(static_cast<int>(std::ranges::count(before, '\n')) + 1,
                             static_cast<int>(before.size() - before.rfind('\n')));
  if (bulk.is_too_deep()) return refuse(problem);
  if (bulk.has_too_many_values()) {
    problem.message = fmt::format("this file has more than {} values, which is the limit", most_toml_values);
  } else if (bulk.headings > most_toml_headings) {
    problem.message =
        fmt::format("this file has more than {} headings and dotted keys, which is the limit", most_toml_headings);
  } else {
    return {};
  }
  return refuse(problem);
}

std::vector<Repair> repairs_for(std::string_view line) {
  constexpr std::size_t longest_mended = 20'000;
  if (line.size() > longest_mended) return {};
  constexpr std::string_view curly = "this line has curly quotes; TOML needs straight ones (\")";
  std::vector<Repair> repairs{
      {curly, with_curly_pairs_straightened(line)},
      {curly, replaced(line, {"“", "”", "„"}, "\"")},
      {"this line has a no-break space; retype its spaces", replaced(line, {"\u00a0", "\u202f"}, " ")},
      {"this line has a dash for a minus sign; type a hyphen (-)", replaced(line, {"–", "−"}, "-")},
      {"this line is a Markdown fence; remove it", std::string{line.starts_with("```") ? "" : line}},
      {"text needs quotes round it, as in name = \"Tern\"", with_bare_words_quoted(line)}};
  std::erase_if(repairs, [&](const Repair& repair) { return repair.line == line; });
  return repairs;
}

bool is_balanced(std::string_view line) {
  int depth = 0;
  for_each_bare(line, [&](std::size_t at) {
    if (line[at] == '[' || line[at] == '{') ++depth;
    if (line[at] == ']' || line[at] == '}') --depth;
    return depth >= 0;
  });
  return depth == 0 && line.find(R"(""")") == std::string_view::npos && line.find("'''") == std::string_view::npos;
}

}  // namespace grapeshot
