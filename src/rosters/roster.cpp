#include "rosters/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "rosters/body.hpp"
#include "rosters/encoding.hpp"
#include "rosters/headings.hpp"
#include "rules/limits.hpp"
#include "rules/shape.hpp"

namespace grapeshot {
namespace {

void put_in_sheet_order(std::vector<Problem>& problems) {
  std::ranges::stable_sort(problems, {},
                           [](const Problem& it) { return std::tuple{it.line == 0, it.line, it.column}; });
}

// The same limits as the scenario's reader has. Past them, the scenario is refused anyway.
constexpr std::size_t most_own_rows = 50;
constexpr std::size_t longest_row_name = 40;

/// They are read from the document, since a scenario that is waiting for its forces cannot be loaded.
OwnRows own_rows_in(const RuleSet& game, const Value& scenario) {
  const Value* given = scenario.find("tables");
  if (given == nullptr) return {};
  const Shape file = game.shape();
  OwnRows rows;
  for (const Shape& table : std::ranges::find(file.parts, "tables", &Shape::key)->parts) {
    const Value* own = table.open ? given->find(table.key) : nullptr;
    if (own == nullptr || members_in(*own).size() > table.parts.size() + most_own_rows) continue;
    for (const auto& [name, row] : members_in(*own)) {
      std::string_view model = text_in(row, "like");
      const auto declared = [&] { return std::ranges::find(table.parts, model, &Shape::key); };
      for (std::size_t hops = 0; hops < most_own_rows && declared() == table.parts.end() && own->find(model) != nullptr;
           ++hops) {
        model = text_in(*own->find(model), "like");
      }
      if (declared() != table.parts.end() && name.size() <= longest_row_name)
        rows.push_back({table.type, declared()->key, intern_own_name(name)});
    }
  }
  return rows;
}

}  // namespace

Result<rosters::RosterForm> roster_form_of(const RuleSet& game) {
  if (game.roster_form == nullptr) return refuse(fmt::format("{} takes no rosters", game.title));
  return game.roster_form();
}

Result<Roster> read_roster(const RuleSet& game, std::string_view bytes, const Value& scenario) {
  const auto form_of_game = roster_form_of(game);
  if (!form_of_game) return refuse(form_of_game.error());
  const rosters::RosterForm& form = *form_of_game;
  rosters::Findings findings{.own_rows = own_rows_in(game, scenario)};
  const auto text = check_file_size(bytes).and_then([&] { return rosters::decoded(bytes); });
  if (!text) return refuse(text.error());
  const auto body = rosters::body_of(*text, form, findings);
  const auto doubt = rosters::doubt_about_code_page(bytes, body ? body->rows : std::span<const rosters::Cells>{});
  if (!body) return doubt ? refuse_all({body.error(), *doubt}) : refuse(body.error());

  Roster roster{.game = std::string{game.name}, .title = body->title, .rows = rosters::read_rows(body->rows, form)};
  for (const RosterRow& row : roster.rows) roster.figures += row.count;
  if (roster.figures > most_figures_in_a_scenario) {
    return refuse(fmt::format("this roster has more than {} figures, which is the limit", most_figures_in_a_scenario));
  }
  if (roster.rows.empty()) findings.refuse({.message = "there are no rows under the headings"});
  if (doubt) (findings.problems.empty() ? findings.notices : findings.problems).push_back(*doubt);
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
