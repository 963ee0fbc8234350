#include "base/toml.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "base/toml_faults.hpp"

namespace grapeshot {
namespace {

/// Each fault costs another parse of the whole text, so this limit finds fewer faults in a long file.
constexpr std::size_t most_bytes_parsed = 12'000'000;
/// Replaces a value that could not be read. It is a date because no document here has a use for one.
constexpr std::string_view lost_value = "1970-01-01";

Result<toml::table> parsed(std::string_view text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    return refuse(Problem{.message = std::string{error.description()},
                          .line = static_cast<int>(error.source().begin.line),
                          .column = static_cast<int>(error.source().begin.column)});
  }
}

std::string explained(const std::string& complaint, std::string_view line) {
  if (complaint.find("utf-8") != std::string::npos) return "this file is not in UTF-8; save it as UTF-8";
  if (trimmed(line).find('\r') != std::string_view::npos) {
    return "this file's lines end in a bare carriage return; save it with Unix or Windows line ends";
  }
  // The parser quotes bytes, and may stop in the middle of a character.
  std::string plain = complaint;
  std::erase_if(plain, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
  return fmt::format("this is not valid TOML ({})", plain);
}

/// The line with `lost_value` for its value, if it is a whole key and value or a whole row, and faulty by itself.
std::optional<std::string> without_its_value(std::string_view line) {
  if (!is_balanced(line) || !check_toml_bulk(line)) return std::nullopt;
  if (trimmed(line).starts_with('{')) {
    return parsed(fmt::format("rows = [\n{}\n]", line)) ? std::nullopt : std::optional{fmt::format("{},", lost_value)};
  }
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos || parsed(fmt::format("{}\n", line))) return std::nullopt;
  return fmt::format("{}= {}", line.substr(0, equals), lost_value);
}

class TomlReader {
 public:
  explicit TomlReader(std::string_view text) : text_{text} {}

  TomlReading read() {
    auto table = parse(text_);
    while (!table && get_past(table)) {
    }
    if (!table && bytes_parsed_ >= most_bytes_parsed) {
      reading_.problems.push_back({.message = "this file is too long to be read past more faults; mend these first"});
    }
    if (table) reading_.document = convert(*table, 1);
    if (is_too_much_) reading_.document.reset();
    return std::move(reading_);
  }

 private:
  Result<toml::table> parse(std::string_view text) {
    bytes_parsed_ += text.size();
    const auto bulk = check_toml_bulk(text);
    if (bulk) return parsed(text);
    is_too_much_ = true;
    return refuse(bulk.error());
  }

  /// Reports the fault that stopped the parser. If its line can be repaired, parses again and replaces `table`.
  bool get_past(Result<toml::table>& table) {
    const Problem fault = table.error();
    reading_.problems.push_back(fault);
    if (is_too_much_) return false;
    std::size_t start = 0;
    for (int line = 1; line < fault.line && text_.find('\n', start) != std::string::npos; ++line) {
      start = text_.find('\n', start) + 1;
    }
    const std::string line = text_.substr(start, text_.find('\n', start) - start);
    const auto helps = [&](const std::string& instead) {
      std::string text = text_;
      auto again = parse(text.replace(start, line.size(), instead));
      if (!again && std::tie(again.error().line, again.error().column) <= std::tie(fault.line, fault.column))
        return false;
      text_ = std::move(text);
      table = std::move(again);
      return true;
    };
    std::string& message = reading_.problems.back().message;
    const std::vector<Repair> repairs = repairs_for(line);
    for (const Repair& repair : repairs) {
      message = repair.cause;
      if (helps(repair.line)) return may_go_on();
    }
    message = fault.message.find("\\u201") != std::string::npos && !repairs.empty() ? repairs.front().cause
                                                                                    : explained(fault.message, line);
    const bool is_repeat = fault.message.find("redefine") != std::string::npos && !trimmed(line).starts_with('[');
    const auto rest = is_repeat && is_balanced(line) ? std::string{} : without_its_value(line);
    if (!rest || !helps(*rest)) return false;
    reading_.lost_lines.push_back(fault.line);
    return may_go_on();
  }

  bool may_go_on() const { return reading_.problems.size() < most_problems && bytes_parsed_ < most_bytes_parsed; }

  Value convert(const toml::node& node, std::size_t depth) {
    Value value;
    value.line = static_cast<int>(node.source().begin.line);
    value.column = static_cast<int>(node.source().begin.column);
    if (is_too_much_) return value;
    if (depth > deepest_nesting && !node.is_value()) {
      reading_.problems.push_back(too_deep(value.line, value.column));
      is_too_much_ = true;
    } else if (const auto* array = node.as_array()) {
      auto& list = value.content.emplace<Value::List>();
      list.reserve(array->size());
      for (const auto& item : *array) list.push_back(convert(item, depth + 1));
    } else if (const auto* table = node.as_table()) {
      value.content = members_of(*table, depth);
    } else {
      take_plain(node, value);
    }
    return value;
  }

  Value::Object members_of(const toml::table& table, std::size_t depth) {
    Value::Object object;
    for (const auto& [key, item] : table) {
      Value value = convert(item, depth + 1);
      const auto [line, column] = key.source().begin;
      if (static_cast<int>(line) == value.line) value.key_column = static_cast<int>(column);
      object.push_back({std::string{key.str()}, std::move(value)});
    }
    std::ranges::stable_sort(object, {}, [](const auto& m) { return std::tie(m.value.line, m.value.column); });
    return object;
  }

  void take_plain(const toml::node& node, Value& value) {
    if (const auto* flag = node.as_boolean()) {
      value.content = flag->get();
    } else if (const auto* whole = node.as_integer()) {
      value.content = whole->get();
    } else if (const auto* text = node.as_string()) {
      value.content = text->get();
    } else if (const auto* decimal = node.as_floating_point(); decimal != nullptr && std::isfinite(decimal->get())) {
      value.content = decimal->get();
    } else if (!among(reading_.lost_lines, value.line) && reading_.problems.size() < most_problems) {
      const char* found = decimal != nullptr ? "inf or nan" : "a date or a time";
      reading_.problems.push_back({.message = fmt::format("expected a number or text in quotes, but found {}", found),
                                   .line = value.line,
                                   .column = value.column});
      reading_.lost_lines.push_back(value.line);
    }
  }

  std::string text_;
  std::size_t bytes_parsed_ = 0;
  bool is_too_much_ = false;
  TomlReading reading_;
};

}  // namespace

TomlReading read_toml(std::string_view text) {
  const auto utf8 = as_utf8(text);
  return utf8 ? TomlReader{*utf8}.read() : TomlReading{.problems = {utf8.error()}};
}

Result<Value> parse_toml(std::string_view text) {
  TomlReading reading = read_toml(text);
  if (!reading.problems.empty()) return refuse_all(std::move(reading.problems));
  return std::move(*reading.document);
}

}  // namespace grapeshot
