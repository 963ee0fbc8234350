#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "base/value.hpp"

namespace grapeshot {
namespace {

constexpr std::ptrdiff_t most_dots_in_a_line = 2000;

Value convert(const toml::node& node);

Value::Content content_of(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* decimal = node.as_floating_point()) return decimal->get();
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* array = node.as_array()) {
    Value::List list;
    for (const auto& item : *array) list.push_back(convert(item));
    return list;
  }
  if (const auto* table = node.as_table()) {
    Value::Object object;
    for (const auto& [key, item] : *table) {
      Value& value = object.emplace_back(Value::Member{std::string{key.str()}, convert(item)}).value;
      if (key.source().begin.line == item.source().begin.line)
        value.key_column = static_cast<int>(key.source().begin.column);
    }
    std::ranges::stable_sort(object, {}, [](const auto& m) { return std::tie(m.value.line, m.value.column); });
    return object;
  }
  return {};  // Nothing here takes a date or a time, so the reader will say what it wanted instead.
}

Value convert(const toml::node& node) {
  Value value{content_of(node)};
  value.line = static_cast<int>(node.source().begin.line);
  value.column = static_cast<int>(node.source().begin.column);
  return value;
}

std::string explain(const toml::parse_error& error, std::string_view line) {
  if (std::ranges::any_of(std::array{"“", "”", "‘", "’"},
                          [&](const char* q) { return line.find(q) != std::string_view::npos; }) &&
      line.find('"') == std::string_view::npos) {
    return "this line has curly quotes; TOML needs straight ones (\")";
  }
  if (line.find("\u00a0") != std::string_view::npos) return "this line has a no-break space; retype its spaces";
  if (line.starts_with("```")) return "this line is a Markdown fence; remove it, and the one at the end";
  if (line.find('\r') + 1 < line.size() && line.find('\r') != std::string_view::npos) {
    return "this file's lines end in a bare carriage return; save it with Unix or Windows line ends";
  }
  return fmt::format("this is not valid TOML ({})", error.description());
}

}  // namespace

Result<Value> parse_toml(std::string_view text) {
  const auto utf8 = as_utf8(text);
  if (!utf8) return refuse(utf8.error());
  const auto lines = split(*utf8, '\n');
  // toml++ bounds the nesting of brackets but not of dotted keys, which would overflow the stack.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::ranges::count(lines[i], '.') <= most_dots_in_a_line) continue;
    return refuse(Problem{
        .message = "this line is too long; break it into several", .line = static_cast<int>(i + 1), .column = 1});
  }
  try {
    return convert(toml::parse(*utf8));
  } catch (const toml::parse_error& error) {
    const auto [line, column] = error.source().begin;
    return refuse(Problem{.message = explain(error, line >= 1 && line <= lines.size() ? lines[line - 1] : ""),
                          .line = static_cast<int>(line),
                          .column = static_cast<int>(column)});
  }
}

}  // namespace grapeshot
