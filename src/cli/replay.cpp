#include <fmt/core.h>

#include <algorithm>

#include "cli/inputs.hpp"
#include "cli/play_on.hpp"
#include "cli/terminal.hpp"
#include "match/download.hpp"

namespace grapeshot::cli {
namespace {

Result<> print_recording(Projector& projector, bool json) {
  const Recording& recording = projector.recording();
  if (json) {
    const auto last = projector.frame(projector.orders());
    if (!last) return refuse(last.error());
    print_document(Value{Value::Object{{"scenario", to_value(recording.board.scenario)},
                                       {"players", to_value(recording.players)},
                                       {"finished", to_value(false)},
                                       {"winners", to_value(SideIds{})},
                                       {"scores", to_value(points_in(last->scene.scores))},
                                       {"rounds", to_value(last->scene.round)},
                                       {"seat", to_value(recording.seat)},
                                       {"orders", to_value(projector.orders())},
                                       {"seals", to_value(recording.seals)},
                                       {"verified", to_value(false)}}});
    return {};
  }
  print_line(recording.board.title);
  print_line();
  for (const Event& event : recording.log) print_log_line(event);
  print_line();
  print_line(fmt::format("The game is not over. This is what {} had seen after {}.",
                         recording.seat ? recording.board.sides[recording.seat->index()].name : "a spectator",
                         counted(projector.orders(), "order")));
  print_seals(recording.seals);
  return {};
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

}  // namespace

Result<> run(const ReplayArguments& arguments) {
  const auto file = read_game_file(arguments.file);
  if (!file) return refuse(file.error());
  if (is_recording(*file) && !arguments.verify) {
    auto projector = open_recording(*file);
    if (!projector) return refuse(in_file(projector.error(), arguments.file));
    return print_recording(*projector, arguments.json);
  }
  const auto match = load_save(*file, arguments.file);
  if (!match) return refuse(match.error());
  if (arguments.verify) {
    if (const auto verified = match->verify(); !verified) return refuse(in_file(verified.error(), arguments.file));
  }
  if (arguments.json) {
    Value summary = summary_of(*match);
    summary.set("verified", Value{arguments.verify});
    summary.set("typed_rolls", to_value(typed_rolls_in(*match)));
    print_document(summary);
  } else {
    print_game(*match, 0);
    if (arguments.verify) print_verified(typed_rolls_in(*match));
  }
  return {};
}

}  // namespace grapeshot::cli
