#include "rosters/totals.hpp"

#include <algorithm>
#include <charconv>

#include "base/lists.hpp"
#include "base/spelling.hpp"

namespace grapeshot::rosters {
namespace {

constexpr auto total_words =
    std::to_array<std::string_view>({"total", "totals", "subtotal", "subtotals", "grandtotal", "sum", "Σ", "∑",
                                     "altogether", "totaal", "totale", "summe", "gesamt", "razem", "Итого"});
/// These words mean a total only if the row also has the right sum.
constexpr auto weak_total_words = std::to_array<std::string_view>({"all", "overall", "strength", "count"});
/// Words that may stand beside either kind of total word.
constexpr auto filler_words = std::to_array<std::string_view>(
    {"grand",  "sub",   "running", "in",  "of",   "the",  "no",   "number", "figures", "figs",  "men",
     "models", "ranks", "points",  "pts", "cost", "side", "army", "force",  "crew",    "squad", "unit"});

enum class Label : std::uint8_t {
  none,
  weak,      ///< `All ranks`
  in_part,   ///< `Redcoats total`, but also `Total Eclipse`
  outright,  ///< `Total figures`, `Total (Redcoats)`
};

Label label_in(std::string_view cell) {
  const std::string spaced = replaced(replaced(cell, {"-", "/"}, " "), {"(", ":"}, " ( ");
  std::vector<std::string> words;
  std::size_t before_aside = 0;
  for (const std::string_view word : split(spaced, ' ')) {
    if (word == "(" && before_aside == 0) before_aside = words.size();
    if (std::string plain = squashed(word); !plain.empty()) words.push_back(std::move(plain));
  }
  const auto is_total = [](const std::string& word) { return among(total_words, word); };
  const auto is_weak = [](const std::string& word) { return among(weak_total_words, word); };
  const auto is_any = [&](const std::string& word) {
    return is_total(word) || is_weak(word) || among(filler_words, word);
  };
  const auto main = std::span{words}.first(before_aside == 0 ? words.size() : before_aside);
  if (std::ranges::all_of(main, is_any)) {
    if (std::ranges::any_of(main, is_total)) return Label::outright;
    if (std::ranges::any_of(main, is_weak)) return Label::weak;
  }
  return std::ranges::any_of(words, is_total) ? Label::in_part : Label::none;
}

std::optional<int> count_in(const SheetRow& row) {
  const std::string_view cell = row.text(row.has_column("count") ? "count" : "number");
  int count = 0;
  const bool is_read = std::from_chars(cell.data(), cell.data() + cell.size(), count).ec == std::errc{};
  return is_read ? std::optional{count} : std::nullopt;
}

/// Whether the row has a weapon, a role or the like. Numbers do not count, since a total may add up any column.
bool describes_figures(const SheetRow& row) {
  return std::ranges::any_of(row.entries, [](const auto& entry) {
    const std::string& cell = entry.second.cell.text;
    return !among(std::array{"name", "count", "number", "side", "group", "remarks", "notes"}, entry.first) &&
           std::ranges::any_of(cell, is_letter) && label_in(cell) == Label::none;
  });
}

}  // namespace

bool Totals::has_the_sum(const SheetRow& row) const {
  const auto count = count_in(row);
  const auto is_sum = [&](const Sum& sum) { return sum.rows > 1 && count == sum.figures; };
  return is_sum(all_) || is_sum(since_total_);
}

std::optional<std::string> Totals::label_of(const Line& line, const SheetRow& row) const {
  const std::string_view name = row.text("name");
  const bool is_bare = !describes_figures(row);
  const bool has_sum = has_the_sum(row);
  const auto labels_a_total = [&](const Cell& cell) {
    const Label label = label_in(cell.text);
    if (label == Label::none) return false;
    const bool is_name = cell.text == name;
    const bool leads = &cell == &line.cells.front();
    if (label == Label::outright && (is_name || leads)) return true;
    if (label == Label::weak) return is_bare && has_sum && (is_name || name.empty());
    if (is_name) return has_sum || (is_bare && (count_in(row) != 1 || since_total_.figures == 1));
    const bool is_misplaced = cell.text == row.text("count") || cell.text == row.text("group");
    return is_bare && (name.empty() || ((has_sum || is_misplaced) && (label == Label::outright || leads)));
  };
  if (const auto cell = std::ranges::find_if(line.cells, labels_a_total); cell != line.cells.end()) return cell->text;
  if (name.empty() && is_bare && has_sum) return std::to_string(*count_in(row));
  return std::nullopt;
}

bool Totals::may_be_one(const SheetRow& row) const { return has_the_sum(row) && !describes_figures(row); }

void Totals::add_figures(const SheetRow& row) {
  for (Sum* sum : {&all_, &since_total_}) {
    sum->figures += count_in(row).value_or(1);
    ++sum->rows;
  }
}

}  // namespace grapeshot::rosters
