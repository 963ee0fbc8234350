#include "base/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace grapeshot {

void JsonWriter::write_value(const Value& value) {
  std::visit(
      [this]<class Content>(const Content& content) {
        if constexpr (std::is_same_v<Content, std::monostate>) {
          out_ += "null";
        } else if constexpr (std::is_same_v<Content, Value::Object>) {
          out_ += '{';
          for (const Value::Member& member : content) write_member(member.key, member.value);
          close('}');
        } else {
          write(content);
        }
      },
      value.content);
}

void JsonWriter::write_whole(std::int64_t whole) {
  std::array<char, 20> digits{};
  out_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr);
}

void JsonWriter::write_text(std::string_view text) {
  const auto needs_escaping = [](unsigned char letter) { return letter < ' ' || letter == '"' || letter == '\\'; };
  if (std::ranges::any_of(text, needs_escaping)) {
    out_ += quoted_json(text);
    return;
  }
  out_ += '"';
  out_ += text;
  out_ += '"';
}

std::string print_json(const Value& value) { return to_json(value); }

void JsonWriter::close(char bracket) {
  if (out_.back() == ',') out_.pop_back();
  out_ += bracket;
}

}  // namespace grapeshot
