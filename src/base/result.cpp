#include "base/result.hpp"

#include <fmt/core.h>

namespace grapeshot {

std::vector<Problem> Problem::all() const {
  std::vector<Problem> problems{{message, clause, file, field, line, column}};
  problems.insert(problems.end(), others.begin(), others.end());
  return problems;
}

tl::unexpected<Problem> refuse_all(std::vector<Problem> problems) {
  Problem first = std::move(problems.front());
  problems.erase(problems.begin());
  first.others = std::move(problems);
  return refuse(std::move(first));
}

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
