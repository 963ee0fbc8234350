#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// Why some input was refused, in words for whoever supplied it.
struct Problem {
  std::string message;
  std::string clause;  ///< The rule that forbids an order.
  std::string file;
  std::string field;  ///< Such as `crews[1].at`; lists count from 0.
  int line = 0;       ///< From 1; 0 when unknown.
  int column = 0;
  std::vector<Problem> others;  ///< The other problems with the same input, for callers that report them all.

  /// This problem and its `others`, as a flat list.
  std::vector<Problem> all() const;
  /// As in `brawl.toml:12:8: crews[1].weapon: the message`, leaving out what is unknown.
  std::string describe() const;
};
GRAPESHOT_FIELDS(Problem, message, clause, file, field, line, column)

/// A reader stops listing problems at this many.
constexpr std::size_t most_problems = 100;

template <class T = void>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> refuse(Problem problem) { return tl::unexpected{std::move(problem)}; }

/// The first of one or more, with the rest as its `others`.
tl::unexpected<Problem> refuse_all(std::vector<Problem> problems);

inline tl::unexpected<Problem> refuse(std::string message, std::string clause = {}) {
  return refuse(Problem{.message = std::move(message), .clause = std::move(clause)});
}

}  // namespace grapeshot
