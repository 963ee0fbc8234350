#include "base/result.hpp"

#include <fmt/core.h>

namespace grapeshot {

std::string Problem::describe() const {
  std::string text = file;
  if (line > 0) {
    text += file.empty() ? fmt::format("line {}, column {}", line, column) : fmt::format(":{}:{}", line, column);
  }
  if (!text.empty()) text += ": ";
  if (!field.empty()) text += field + ": ";
  text += message;
  if (!clause.empty()) text += fmt::format(" ({})", clause);
  return text;
}

}  // namespace grapeshot
