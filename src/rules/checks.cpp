#include "rules/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/value.hpp"

namespace grapeshot {

void Checks::that(bool holds, std::string field, std::string message) {
  if (!holds) add(Problem{.message = std::move(message), .field = std::move(field)});
}

void Checks::add(const Problem& problem) {
  for (Problem& one : problem.all()) {
    const auto is_same = [&](const Problem& kept) { return kept.field == one.field && kept.message == one.message; };
    if (problems_.size() < most_problems && std::ranges::none_of(problems_, is_same)) {
      problems_.push_back(std::move(one));
    }
  }
}

bool Checks::passed(std::string_view field) const {
  return problems_.size() < most_problems &&
         std::ranges::none_of(problems_, [&](const Problem& problem) { return lies_within(problem.field, field); });
}

void Checks::between(const std::string& field, std::int64_t value, std::int64_t least, std::int64_t most) {
  that(value >= least && value <= most, field, fmt::format("must be from {} to {}, not {}", least, most, value));
}

void Checks::between(const std::string& field, Length value, Length least, Length most) {
  that(value >= least && value <= most, field,
       fmt::format("must be from {} to {} inches, not {}", least.stored(), most.stored(), value.stored()));
}

void Checks::at_most(const std::string& field, std::int64_t count, std::int64_t most, std::string_view what) {
  that(count <= most, field, fmt::format("there can be {}{}{} at most", most, what.empty() ? "" : " ", what));
}

void Checks::known(const std::string& field, std::string_view what, std::string_view name,
                   std::span<const std::string_view> names) {
  if (problems_.size() >= most_problems) return;
  if (std::ranges::find(names, name) == names.end()) that(false, field, unknown_name(what, name, names));
}

void Checks::all_differ(std::string_view list, std::span<const std::string_view> names) {
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string field = fmt::format("{}[{}].name", list, i);
    that(!names[i].empty(), field, "a name cannot be empty");
    that(seen.insert(names[i]).second, field, fmt::format(R"("{}" is used twice; rename one)", names[i]));
  }
}

Result<> Checks::result() const {
  if (!passed()) return refuse_all(problems_);
  return {};
}

}  // namespace grapeshot
