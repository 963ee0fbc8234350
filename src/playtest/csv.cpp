#include "playtest/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace grapeshot {
namespace {

bool could_be_misread(std::string_view text) {
  constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                    "jul", "aug", "sep", "oct", "nov", "dec"};
  if (text.empty()) return false;
  const std::string lower = lower_case(text);
  const auto first = static_cast<unsigned char>(lower.front());
  // Letters of two bytes are those of Latin, Greek, Cyrillic and so on. Signs such as £, € and ＝ lie outside them.
  const bool letter_first = std::isalpha(first) != 0 || (first >= 0xC3 && first <= 0xDF);
  const bool dated = among(months, lower.substr(0, 3)) && lower.find_first_of("0123456789") != std::string::npos;
  return !letter_first || dated || lower == "true" || lower == "false";
}

std::string csv_value(const std::string& value) {
  const bool number = from_value<double>(parse_word(value)).has_value();
  return number ? print_json(parse_word(value)) : csv_text(value);
}

std::string csv_line(const std::vector<std::string>& cells) { return fmt::format("{}\r\n", fmt::join(cells, ",")); }

std::string csv_row(const Experiment& experiment, std::size_t batch, const GameRecord& game) {
  const Board& board = experiment.batches[batch].scenario->board();
  std::vector<std::string> cells{std::to_string(game.index)};
  if (const auto& sweep = experiment.recipe.sweep) cells.push_back(csv_value(sweep->values[batch]));
  if (const auto winner = game.winner()) {
    const SideLook& side = board.sides[winner->index()];
    cells.insert(cells.end(), {"win", csv_text(side.team.value_or(side.name))});
  } else {
    cells.insert(cells.end(), {game.outcome ? "draw" : "unfinished", ""});
  }
  cells.push_back(game.outcome ? std::to_string(game.outcome->rounds) : "");
  cells.push_back(std::to_string(game.orders));
  for (std::size_t side = 0; side < experiment.widest_board().sides.size(); ++side) {
    const bool seated = side < game.bots.size();
    const Score* score = seated && game.outcome ? &game.outcome->scores[side] : nullptr;
    cells.emplace_back(seated ? name_of(game.bots[side]) : "");
    cells.push_back(score != nullptr ? std::to_string(score->points) : "");
    cells.push_back(score != nullptr ? std::to_string(score->lost) : "");
  }
  // The seed has no cell of its own, in which a spreadsheet would round it to 15 digits.
  cells.push_back(csv_text(experiment.command_for(batch, game.index)));
  return csv_line(cells);
}

}  // namespace

std::string csv_heading(const Experiment& experiment) {
  std::vector<std::string> cells{"game"};
  if (const auto& sweep = experiment.recipe.sweep) cells.push_back(csv_text("set " + sweep->name));
  cells.insert(cells.end(), {"result", "winner", "rounds", "orders"});
  for (const SideLook& side : experiment.widest_board().sides) {
    for (const char* column : {"bot of ", "score of ", "losses of "}) cells.push_back(csv_text(column + side.name));
  }
  cells.emplace_back("command");
  return "\uFEFF" + csv_line(cells);
}

std::string csv_rows(const Experiment& experiment, std::span<const GameRecord> games) {
  std::string rows;
  for (std::size_t batch = 0; batch < games.size(); ++batch) rows += csv_row(experiment, batch, games[batch]);
  return rows;
}

std::string csv_text(std::string_view text) {
  return fmt::format(R"("{}{}")", could_be_misread(text) ? "'" : "", fmt::join(split(text, '"'), R"("")"));
}

}  // namespace grapeshot
