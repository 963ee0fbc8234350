#include "rosters/columns.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/spelling.hpp"

namespace grapeshot::rosters {
namespace {

const std::vector<Column> common_columns{{"name", "names", "figure", "character"},
                                         {"count", "nooffigs", "nooffigures", "numberoffigures", "numberoffigs", "figs",
                                          "figures", "models", "qty", "quantity"},
                                         {"side", "faction", "player"},
                                         {"group", "crew", "squad", "force"}};
const std::vector<Column> ambiguous_columns{{"number", "no", "nr", "num", "n°", "nº", "№"},
                                            {"unit", "company", "section", "platoon", "regiment"}};

constexpr auto other_tables_words = std::to_array<std::string_view>(
    {"gun",       "range",  "short",   "medium",  "long",        "damage", "dice",    "reload", "hit",
     "tohit",     "effect", "item",    "cost",    "price",       "points", "pts",     "rule",   "rules",
     "equipment", "skill",  "terrain", "ability", "description", "key",    "meaning", "date",   "result",
     "ship",      "vessel", "boat",    "guns",    "speed",       "value",  "modifier"});

/// Runs of headings that are parted by an empty column, or by the first heading coming again.
std::vector<Line> runs_in(const Line& line) {
  std::vector<Line> runs;
  for (const Cell& cell : line.cells) {
    if (runs.empty() || cell.column > runs.back().cells.back().column + 1 ||
        (runs.back().cells.size() > 1 && cell.text == runs.back().cells.front().text)) {
      runs.push_back({line.number});
    }
    runs.back().cells.push_back(cell);
  }
  return runs;
}

/// Whether a run of headings is a table of its own. An empty column may only be a spacer, so the run must also be unfit
/// to be part of the roster.
bool stands_apart(const Line& run, const std::set<std::string_view>& roster_keys, const Headings& headings) {
  const auto is_repeat = [&](const Cell& cell) {
    const std::string_view key = headings.key_of(cell.text);
    return !key.empty() && key != "number" && roster_keys.contains(key);
  };
  const auto is_range = [](const Cell& cell) { return squashed(cell.text).ends_with("range"); };
  const bool lists_weapons =
      headings.key_of(run.cells.front().text).starts_with("weapon") && std::ranges::any_of(run.cells, is_range);
  return run.cells.size() > 1 &&
         (std::ranges::any_of(run.cells, is_repeat) || lists_weapons || headings.heads_weapons(run));
}

/// The first column of each table.
std::vector<int> first_columns(const Line& line, const Headings& headings) {
  const std::vector<Line> runs = runs_in(line);
  std::vector<std::size_t> known;
  known.reserve(runs.size());
  for (const Line& run : runs) known.push_back(headings.has(run, "name") ? headings.known_in(run) : 0);
  const auto most = std::ranges::max_element(known);
  std::vector<int> firsts{0};
  if (*most < 2) return firsts;
  const auto roster = runs.begin() + (most - known.begin());
  std::set<std::string_view> keys;
  for (const Cell& cell : roster->cells) keys.insert(headings.key_of(cell.text));
  bool follows_another = false;
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const bool is_apart = run != roster && stands_apart(*run, keys, headings);
    if (run != runs.begin() && (is_apart || (run == roster && follows_another)))
      firsts.push_back(run->cells.front().column);
    follows_another = follows_another || is_apart;
  }
  return firsts;
}

}  // namespace

Headings::Headings(const RosterForm& form) : form_{&form} {
  for (const auto* columns : {&ambiguous_columns, &common_columns, &form.columns}) {
    for (const Column& column : *columns) {
      if (columns != &ambiguous_columns) keys_.push_back(column.front());
      for (const std::string_view heading : column) key_of_[std::string{heading}] = column.front();
    }
  }
}

std::string_view Headings::key_of(std::string_view heading) const {
  const auto found = key_of_.find(heading == "#" ? "number" : squashed(heading.substr(0, heading.find('('))));
  return found == key_of_.end() ? "" : found->second;
}

bool Headings::has(const Line& line, std::string_view key) const {
  return std::ranges::any_of(line.cells, [&](const Cell& cell) { return key_of(cell.text) == key; });
}

std::size_t Headings::known_in(const Line& line) const {
  std::set<std::string_view> keys;
  for (const Cell& cell : line.cells) keys.insert(key_of(cell.text));
  return keys.size() - keys.count("") - keys.count("unit");
}

bool Headings::heads_weapons(const Line& line) const {
  // The line may head a roster too, with the weapons beside it.
  return form_->heads_weapons != nullptr && form_->heads_weapons(line) && (!has(line, "name") || known_in(line) <= 2);
}

std::size_t Headings::heading_words_in(const Line& line) const {
  return static_cast<std::size_t>(std::ranges::count_if(line.cells, [&](const Cell& cell) {
    return !key_of(cell.text).empty() || among(other_tables_words, squashed(cell.text));
  }));
}

std::vector<SheetPart> side_by_side(std::span<const Line> lines, const Headings& headings) {
  const std::vector<int> firsts = first_columns(lines.front(), headings);
  std::vector<SheetPart> parts(firsts.size());
  for (const Line& line : lines) {
    for (const Cell& cell : line.cells) {
      const auto index = static_cast<std::size_t>(std::ranges::upper_bound(firsts, cell.column) - firsts.begin() - 1);
      std::vector<Line>& own = parts[index].lines;
      if (own.empty() || own.back().number != line.number) own.push_back({line.number, {}, line.runs_on});
      own.back().cells.push_back(cell);
    }
  }
  for (SheetPart& part : parts) {
    const Line& first = part.lines.front();
    part.is_a_roster = parts.size() == 1 ||
                       (headings.has(first, "name") && headings.known_in(first) > 1 && !headings.heads_weapons(first));
  }
  return parts;
}

}  // namespace grapeshot::rosters
