#include "playtest/totals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/lists.hpp"

namespace grapeshot {
namespace {

template <class Row>
void add_row(std::vector<Row>& rows, const Row& row) {
  const auto place = std::ranges::lower_bound(rows, row.key(), std::less{}, &Row::key);
  if (place != rows.end() && place->key() == row.key()) {
    place->add(row);
  } else {
    rows.insert(place, row);
  }
}

template <class Row>
void add_rows(std::vector<Row>& rows, const std::vector<Row>& more) {
  for (const Row& row : more) add_row(rows, row);
}

void keep_lowest(std::optional<std::int64_t>& lowest, std::int64_t index) {
  lowest = std::min(index, lowest.value_or(index));
}

/// A figure that fell as it left the table is counted at the edge.
Point square_of(Point at, const Layout& table) {
  const Length size = square_size(table);
  const auto middle_of = [&](Length along, Length edge) {
    const std::int64_t on_table = std::clamp<std::int64_t>(along.thou(), 0, edge.thou() - 1);
    return (size * (on_table / size.thou())) + (size / 2);
  };
  return {middle_of(at.x, table.width), middle_of(at.y, table.depth)};
}

/// Score lines with the same label are added up as one objective.
std::vector<ObjectiveTotals> objectives_in(const Score& score, SideId side) {
  std::vector<ObjectiveTotals> rows;
  int place = 0;
  for (const ScoreLine& line : score.lines) add_row(rows, {side, line.label, place++, line.points});
  for (ObjectiveTotals& row : rows) row.games_scored = row.points != 0 ? 1 : 0;
  return rows;
}

}  // namespace

bool GameRecord::is_won_by(SideId side) const { return outcome && among(outcome->winners, side); }

std::optional<SideId> GameRecord::winner() const {
  if (!outcome || outcome->winners.empty()) return std::nullopt;
  return outcome->winners.front();
}

int GameRecord::margin() const {
  std::map<SideId, int> by_team;
  for (std::size_t side = 0; side < outcome->scores.size(); ++side)
    by_team[teams.at(side)] += outcome->scores[side].points;
  const auto best = [&] { return std::ranges::max_element(by_team, {}, [](const auto& team) { return team.second; }); };
  const int first = by_team.extract(winner() ? by_team.find(teams.at(winner()->index())) : best()).mapped();
  return first - best()->second;
}

void SideTotals::add(const SideTotals& more) {
  wins += more.wins;
  points += more.points;
}

void BotTotals::add(const BotTotals& more) {
  seats += more.seats;
  wins += more.wins;
}

void ObjectiveTotals::add(const ObjectiveTotals& more) {
  line = std::min(line, more.line);
  points += more.points;
  games_scored += more.games_scored;
}

void EndingTotals::add(const EndingTotals& more) {
  games += more.games;
  first = std::min(first, more.first);
}

void ShiftTotals::add(const ShiftTotals& more) {
  gained += more.gained;
  lost += more.lost;
  scored_pairs += more.scored_pairs;
  points += more.points;
  squared_points += more.squared_points;
}

std::string DigestSum::stored() const { return fmt::format("{:016x}", sum); }

Result<DigestSum> DigestSum::from_stored(const std::string& hex) {
  return Digest::from_stored(hex).map([](const Digest& digits) { return DigestSum{digits.number()}; });
}

void Totals::add(const GameRecord& game, const Layout& table) {
  ++games;
  orders += game.orders;
  if (game.refused) ++refused_orders;
  digests.sum += Digest{}.add(game.index).add(game.digest).number();
  for (const auto& [clause, events] : game.citations) add_row(clauses, {clause.id(), events});
  for (std::size_t i = 0; i < game.happened.size(); ++i) add_row(happenings, {i, game.happened[i] ? 1 : 0});
  for (const Loss& loss : game.losses) {
    add_row(units, {loss.side, loss.unit, 1});
    add_row(causes, {loss.side, loss.cause, 1});
    add_row(squares, {loss.side, square_of(loss.at, table), 1});
  }
  for (std::size_t seat = 0; seat < game.bots.size(); ++seat) {
    const SideId side{seat};
    const int won = game.is_won_by(side) ? 1 : 0;
    add_row(bots, {game.bots[seat], 1, won});
    if (!game.outcome) continue;
    add_row(sides, {side, won, game.outcome->scores[seat].points});
    add_rows(objectives, objectives_in(game.outcome->scores[seat], side));
  }

  if (!game.outcome) {
    ++unfinished;
    keep_lowest(first_unfinished, game.index);
    return;
  }
  if (!game.winner()) ++draws;
  add_row(endings, {game.winner(), game.margin(), game.outcome->rounds, 1, game.index});
}

void Totals::compare(const GameRecord& game, const GameRecord& twin) {
  for (std::size_t seat = 0; seat < std::min(game.bots.size(), twin.bots.size()); ++seat) {
    ShiftTotals shift{.side = SideId{seat}};
    if (game.winner() != twin.winner()) {
      shift.gained = game.is_won_by(shift.side) ? 1 : 0;
      shift.lost = twin.is_won_by(shift.side) ? 1 : 0;
    }
    if (game.outcome && twin.outcome) {
      shift.scored_pairs = 1;
      shift.points = game.outcome->scores[seat].points - twin.outcome->scores[seat].points;
      shift.squared_points = shift.points * shift.points;
    }
    add_row(shifts, shift);
  }
}

void Totals::add(const Totals& more) {
  games += more.games;
  draws += more.draws;
  unfinished += more.unfinished;
  if (more.first_unfinished) keep_lowest(first_unfinished, *more.first_unfinished);
  refused_orders += more.refused_orders;
  orders += more.orders;
  digests.sum += more.digests.sum;
  add_rows(sides, more.sides);
  add_rows(bots, more.bots);
  add_rows(clauses, more.clauses);
  add_rows(objectives, more.objectives);
  add_rows(endings, more.endings);
  add_rows(units, more.units);
  add_rows(causes, more.causes);
  add_rows(squares, more.squares);
  add_rows(shifts, more.shifts);
  add_rows(happenings, more.happenings);
}

SideTotals Totals::of(SideId side) const {
  const auto found = std::ranges::find(sides, side, &SideTotals::side);
  return found != sides.end() ? *found : SideTotals{side};
}

Length square_size(const Layout& table) {
  constexpr std::int64_t inch_squares_reach = (48_in).thou();
  return Length::from_inches(((std::max(table.width, table.depth).thou() - 1) / inch_squares_reach) + 1);
}

Digest digest_of(const Totals& totals) { return Digest{}.add(totals.games).add(totals.digests.sum); }

}  // namespace grapeshot
