#include "base/toml_printer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "base/toml.hpp"

namespace grapeshot {
namespace {

Value without_nulls(Value value) {
  if (auto* list = std::get_if<Value::List>(&value.content)) {
    std::erase_if(*list, [](const Value& item) { return item.is_null(); });
    for (Value& item : *list) item = without_nulls(std::move(item));
  } else if (auto* object = std::get_if<Value::Object>(&value.content)) {
    std::erase_if(*object, [](const Value::Member& member) { return member.value.is_null(); });
    for (Value::Member& member : *object) member.value = without_nulls(std::move(member.value));
  }
  return value;
}

std::string in_quotes(std::string_view text, bool keeps_lines = false) {
  const bool has_lines = keeps_lines && text.find('\n') != std::string_view::npos;
  std::string out = has_lines ? "\"\"\"\n" : "\"";
  for (const char mark : text) {
    if (mark == '"' || mark == '\\') {
      out += {'\\', mark};
    } else if (mark == '\n') {
      out += has_lines ? "\n" : "\\n";
    } else if (static_cast<unsigned char>(mark) < ' ' || mark == '\x7F') {
      out += fmt::format("\\u{:04X}", static_cast<int>(mark));
    } else {
      out += mark;
    }
  }
  return out + (has_lines ? R"(""")" : "\"");
}

/// Prints nine decimal places: more than a length keeps, but few enough to hide a browser's rounding errors.
std::string as_number(double decimal) {
  if (!(std::abs(decimal) < 1e6)) return fmt::format("{}", decimal);
  std::string digits = fmt::format("{:.9f}", decimal);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

bool is_object(const Value& value) { return value.as<Value::Object>() != nullptr; }

const Value::List* as_rows(const Value& value) {
  const auto* list = value.as<Value::List>();
  return list != nullptr && !list->empty() && std::ranges::all_of(*list, is_object) ? list : nullptr;
}

std::string as_lines(std::span<const std::string> comments, const std::string& indent = {}) {
  std::string out;
  for (const std::string& line : comments) out += line.empty() ? "\n" : indent + line + '\n';
  return out;
}

/// Prints comments where no blank line is needed first: after another, or at the start of the file.
std::string as_first_lines(std::span<const std::string> comments) {
  return as_lines(comments.subspan(!comments.empty() && comments.front().empty() ? 1 : 0));
}

std::string as_line_end(const std::string& comment) { return comment.empty() ? "\n" : " " + comment + '\n'; }

std::string as_value(const Value& value, const Comments& comments, const std::string& indent);

std::string as_tall_list(const Value::List& list, const Comments& comments, const std::string& indent) {
  const std::string inner = indent + "  ";
  std::string out = "[" + as_line_end(comments.opening);
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Comments& own = comments.of(std::to_string(i));
    out += fmt::format("{}{}{},{}", as_lines(own.above, inner), inner, as_value(list[i], own, inner),
                       as_line_end(own.beside));
  }
  return out + as_lines(comments.below, inner) + indent + "]";
}

/// Prints a value on one line, except for any list in it that has comments.
std::string as_value(const Value& value, const Comments& comments, const std::string& indent) {
  std::string items;
  if (const auto* list = value.as<Value::List>()) {
    if (!comments.opening.empty() || !comments.below.empty() || !comments.parts.empty())
      return as_tall_list(*list, comments, indent);
    for (const Value& item : *list) items += (items.empty() ? "" : ", ") + print_toml_line(item);
    return "[" + items + "]";
  }
  if (const auto* object = value.as<Value::Object>()) {
    for (const auto& [key, item] : *object) {
      items += fmt::format("{} {} = {}", items.empty() ? "" : ",", print_toml_key(key),
                           as_value(item, comments.of(key), indent));
    }
    return items.empty() ? "{}" : "{" + items + " }";
  }
  if (const auto* text = value.as<std::string>()) return in_quotes(*text);
  if (const auto* decimal = value.as<double>()) return as_number(*decimal);
  return print_json(value);
}

std::string as_entry(const std::string& key, const Value& value, const Comments& comments) {
  const auto* rows = as_rows(value);
  const auto* text = value.as<std::string>();
  std::string out = as_lines(comments.above) + print_toml_key(key) + " = ";
  if (rows != nullptr) {
    out += as_tall_list(*rows, comments, "");
  } else {
    out += text != nullptr ? in_quotes(*text, true) : as_value(value, comments, "");
  }
  return out + as_line_end(comments.beside);
}

/// TOML allows no comment between the keys of a table in braces.
bool needs_sections(const Value& value, const Comments& comments) {
  if (comments.empty()) return false;
  if (const auto* rows = as_rows(value)) {
    for (std::size_t i = 0; i < rows->size(); ++i) {
      if (needs_sections((*rows)[i], comments.of(std::to_string(i)))) return true;
    }
    return false;
  }
  const auto needs_a_line = [&](const Value::Member& member) {
    const Comments& own = comments.of(member.key);
    return !own.above.empty() || !own.beside.empty() || needs_sections(member.value, own);
  };
  return is_object(value) && (!comments.below.empty() || std::ranges::any_of(members_in(value), needs_a_line));
}

/// How deep a table is, which decides how the tables in it are laid out when they have no comments.
enum class Depth : std::uint8_t { document, top_table, deeper };

struct TableText {
  std::string entries;
  std::string sections;
};

TableText as_table(const std::string& path, const Value& table, const Comments& comments, Depth depth);

std::string as_section(const std::string& heading, const TableText& text, const Comments& comments) {
  return fmt::format("\n{}{}{}{}{}", as_first_lines(comments.above), heading, as_line_end(comments.beside),
                     text.entries, text.sections);
}

std::string as_item(const std::string& path, const Value& row, const Comments& comments) {
  return as_section("[[" + path + "]]", as_table(path, row, comments, Depth::deeper), comments);
}

std::string as_sections(const std::string& path, const Value& value, const Comments& comments, Depth depth) {
  if (const auto* rows = as_rows(value)) {
    std::string out = comments.above.empty() ? "" : '\n' + as_first_lines(comments.above);
    if (out.ends_with("\n\n")) out.pop_back();
    for (std::size_t i = 0; i < rows->size(); ++i) out += as_item(path, (*rows)[i], comments.of(std::to_string(i)));
    return out;
  }
  const TableText text = as_table(path, value, comments, depth);
  const bool is_implied =
      text.entries.empty() && !text.sections.empty() && comments.above.empty() && comments.beside.empty();
  return is_implied ? text.sections : as_section("[" + path + "]", text, comments);
}

TableText as_table(const std::string& path, const Value& table, const Comments& comments, Depth depth) {
  TableText text;
  for (const auto& [key, value] : members_in(table)) {
    const Comments& own = comments.of(key);
    const bool has_marked_brackets = !own.opening.empty() || !own.below.empty() || !own.beside.empty();
    const bool usually_has_sections =
        is_object(value) ? depth != Depth::deeper
                         : depth == Depth::document && as_rows(value) != nullptr && !has_marked_brackets;
    if (usually_has_sections || needs_sections(value, own)) {
      text.sections += as_sections((path.empty() ? "" : path + ".") + print_toml_key(key), value, own,
                                   depth == Depth::document ? Depth::top_table : Depth::deeper);
    } else {
      text.entries += as_entry(key, value, own);
    }
  }
  text.entries += as_lines(comments.below);
  return text;
}

}  // namespace

std::string print_toml_key(const std::string& key) {
  const auto is_bare = [](char mark) { return is_letter(mark) || is_digit(mark) || mark == '_' || mark == '-'; };
  return !key.empty() && std::ranges::all_of(key, is_bare) ? key : in_quotes(key);
}

std::string print_toml_line(const Value& value) { return as_value(value, {}, ""); }

std::string print_toml_item(const std::string& path, const Value& table) { return as_item(path, table, {}); }

std::string print_commented_toml(const Value& document, const Comments& comments) {
  const Value whole = without_nulls(document);
  if (!is_object(whole)) return {};
  TableText text = as_table("", whole, comments, Depth::document);
  if (text.entries.starts_with('\n')) text.entries.erase(0, 1);
  const std::string heading = comments.above.empty() ? "" : as_first_lines(comments.above) + '\n';
  return heading + text.entries + text.sections + as_lines(comments.ending);
}

std::string print_toml(const Value& document) { return print_commented_toml(document, {}); }

}  // namespace grapeshot
