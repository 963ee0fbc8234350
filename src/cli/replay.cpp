#include <fmt/core.h>

#include <algorithm>

#include "cli/inputs.hpp"
#include "cli/play_on.hpp"
#include "cli/terminal.hpp"

namespace grapeshot::cli {
namespace {

void print_recording(const OpenRecording& open, bool json) {
  const Recording& recording = open.recording;
  if (json) {
    print_document(Value{Value::Object{{"scenario", to_value(recording.board.scenario)},
                                       {"players", to_value(recording.players)},
                                       {"finished", to_value(false)},
                                       {"winners", to_value(SideIds{})},
                                       {"scores", to_value(points_in(open.last_scene.scores))},
                                       {"rounds", to_value(open.last_scene.round)},
                                       {"seat", to_value(recording.seat)},
                                       {"orders", to_value(recording.orders())},
                                       {"seals", to_value(recording.seals)},
                                       {"verified", to_value(false)}}});
    return;
  }
  print_line(recording.board.title);
  print_line();
  for (const Event& event : recording.log) print_log_line(event);
  print_line();
  print_line(fmt::format("The game is not over. This is what {} had seen after {}.",
                         recording.seat ? recording.board.sides[recording.seat->index()].name : "a spectator",
                         counted(recording.orders(), "order")));
  print_seals(recording.seals);
}

std::int64_t typed_rolls_in(const Match& match) {
  std::int64_t typed = 0;
  for (const Entry& entry : match.entries()) typed += std::ranges::count(entry.dice, true, &Rolled::typed);
  return typed;
}

void print_verified(std::int64_t typed) {
  const std::string but = typed == 0 ? "" : fmt::format(" but the {} typed in", typed);
  print_line(
      fmt::format("Verified: every roll{} follows from the seed, and its orders and dice lead to this game.", but));
}

void print_save(const Match& match, const ReplayArguments& arguments) {
  if (arguments.json) {
    Value summary = summary_of(match);
    summary.set("verified", Value{arguments.verify});
    summary.set("typed_rolls", to_value(typed_rolls_in(match)));
    print_document(summary);
  } else {
    print_game(match, 0);
    if (arguments.verify) print_verified(typed_rolls_in(match));
  }
}

}  // namespace

Result<> run(const ReplayArguments& arguments) {
  if (arguments.verify) {
    const auto match = open_save_file(arguments.file);
    if (!match) return refuse(match.error());
    if (const auto verified = match->verify(); !verified) return refuse(in_file(verified.error(), arguments.file));
    print_save(*match, arguments);
    return {};
  }
  const auto game = open_game_file(arguments.file);
  if (!game) return refuse(game.error());
  if (const auto* match = std::get_if<Match>(&*game)) {
    print_save(*match, arguments);
  } else {
    print_recording(std::get<OpenRecording>(*game), arguments.json);
  }
  return {};
}

}  // namespace grapeshot::cli
