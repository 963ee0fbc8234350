#include "cli/play_on.hpp"

#include <fmt/core.h>

#include <span>
#include <stdexcept>

#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "playtest/play_out.hpp"
#include "saves/save_file.hpp"

namespace grapeshot::cli {
namespace {

/// The outcome of a finished game, or the scores so far of one in play.
Outcome standing_of(const Match& match) {
  if (auto outcome = match.outcome()) return *std::move(outcome);
  Scene scene = match.game().scene();
  return {.scores = std::move(scene.scores), .rounds = scene.round};
}

void print_scores(const Match& match, const std::vector<Score>& scores) {
  std::vector<Row> rows{{"side", "player", "points", "figures lost"}};
  for (std::size_t side = 0; side < scores.size(); ++side) {
    const SideLook& look = match.scenario().board().sides[side];
    rows.push_back({look.name, std::string{name_of(match.players()[side])}, std::to_string(scores[side].points),
                    fmt::format("{} of {}", scores[side].lost, scores[side].lost + scores[side].figures)});
  }
  print_table("<<>>", rows);
}

}  // namespace

Result<> play_on(Match& match, const PlayOnArguments& arguments, std::size_t first_event) {
  if (arguments.save) {
    if (auto writable = check_writable(*arguments.save); !writable) return writable;
    match.keep_frames();
  }
  const auto played = play_out(match, arguments.stop_after.value_or(order_cap(match.scenario())), {arguments.nodes});
  // Saved before anything is printed, in case the output is a pipe that closes.
  if (arguments.save) {
    auto save = write_save(match.record());
    if (!save) return refuse(save.error());
    replace_file(*arguments.save, std::move(*save) + '\n');
  }
  if (!played) throw std::logic_error{"a bot's order was refused: " + played.error().describe()};

  if (arguments.json) {
    print_document(summary_of(match));
  } else {
    print_game(match, first_event);
  }
  return {};
}

void print_game(const Match& match, std::size_t first_event) {
  const bool finished = match.outcome().has_value();
  print_line(match.scenario().board().title);
  print_line();
  for (const Event& event : std::span{match.journal().events}.subspan(first_event)) {
    if (finished || !event.only_for) print_log_line(event);
  }
  const Outcome standing = standing_of(match);
  print_line();
  print_line(finished ? standing.reason : "The game is not over.");
  print_scores(match, standing.scores);
  print_line(fmt::format("{} {}, {}, digest {}.", capitalised(match.scenario().board().round_word), standing.rounds,
                         counted(match.orders(), "order"), match.journal().digest.stored()));
  print_seals(match.seals());
}

void print_log_line(const Event& event) { print_line(fmt::format("{:>4}  {}", event.clause, event.text)); }

void print_seals(const std::vector<Seal>& seals) {
  for (const Seal& seal : seals) {
    print_line("The seed's hash: " + seal.hash);
    if (seal.seed) print_line("The seed:        " + *seal.seed);
  }
}

std::vector<int> points_in(const std::vector<Score>& scores) {
  std::vector<int> points;
  points.reserve(scores.size());
  for (const Score& score : scores) points.push_back(score.points);
  return points;
}

Value summary_of(const Match& match) {
  const Outcome standing = standing_of(match);
  Value summary{Value::Object{{"scenario", to_value(match.scenario().board().scenario)},
                              {"players", to_value(match.players())},
                              {"finished", to_value(match.outcome().has_value())},
                              {"winners", to_value(standing.winners)},
                              {"scores", to_value(points_in(standing.scores))},
                              {"rounds", to_value(standing.rounds)},
                              {"orders", to_value(match.orders())},
                              {"digest", to_value(match.journal().digest)}}};
  if (const auto seals = match.seals(); !seals.empty()) summary.set("seals", to_value(seals));
  return summary;
}

}  // namespace grapeshot::cli
