#include "rosters/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rosters/headings.hpp"
#include "rules/limits.hpp"

namespace grapeshot {
namespace {

RosterRow common_part_of(const rosters::Cells& cells, const rosters::RosterForm& form) {
  RosterRow row{.name = cells.text("name"),
                .profile = Value{Value::Object{}},
                .line = cells.line(),
                .side = cells.text("side"),
                .group = cells.text("group")};
  for (const std::string_view key : form.named_by) {
    if (row.name.empty()) row.name = cells.text(key);
  }
  if (row.name.empty()) cells.refuse_as_not("name", "a name");
  if (!cells.is_nil("count")) {
    row.count = cells.whole("count", 1, form.most_in_a_row).value_or(1);
  } else if (!cells.text("count").empty()) {
    cells.refuse_as_not("count", "a number of figures, or a blank for 1");
  } else if (cells.is_nil(form.counted_by)) {
    cells.notice("count", fmt::format(R"("{}" has no count, so it is 1)", shortened(row.name)));
  }
  return row;
}

void put_in_sheet_order(std::vector<Problem>& problems) {
  std::ranges::stable_sort(problems, {},
                           [](const Problem& it) { return std::tuple{it.line == 0, it.line, it.column}; });
}

}  // namespace

Result<Roster> read_roster(const RuleSet& game, std::string_view bytes) {
  const rosters::RosterForm form = game.roster_form();
  rosters::Findings findings;
  const auto body =
      check_file_size(bytes).and_then([&] { return rosters::decoded(bytes); }).and_then([&](const std::string& text) {
        return rosters::body_of(text, form, findings);
      });
  if (!body) return refuse(body.error());

  Roster roster{.game = std::string{game.name}, .title = body->title};
  for (const rosters::Cells& cells : body->rows) roster.rows.push_back(common_part_of(cells, form));
  form.read(body->rows, roster.rows);
  for (const RosterRow& row : roster.rows) roster.figures += row.count;
  if (roster.figures > most_figures_in_a_scenario) {
    return refuse(fmt::format("this roster has more than {} figures, which is the limit", most_figures_in_a_scenario));
  }
  if (roster.rows.empty()) findings.refuse({.message = "there are no rows under the headings"});
  put_in_sheet_order(findings.problems);
  put_in_sheet_order(findings.notices);
  if (!findings.problems.empty()) return refuse_all(std::move(findings.problems));
  roster.notices = std::move(findings.notices);
  return roster;
}

std::string describe_in_sheet(const Problem& problem) {
  if (problem.line == 0) return problem.message;
  if (problem.column == 0) return fmt::format("row {}: {}", problem.line, problem.message);
  const std::string column = problem.field.empty() ? std::to_string(problem.column) : problem.field;
  return fmt::format("row {}, column {}: {}", problem.line, column, problem.message);
}

}  // namespace grapeshot
