#include <algorithm>

#include "cli/inputs.hpp"
#include "cli/play_on.hpp"

namespace grapeshot::cli {
namespace {

Result<std::vector<Player>> bots_for(const Match& match, const Words& names) {
  if (!names.empty()) return read_bots(names, match.scenario().board());
  std::vector<Player> bots = match.players();
  std::ranges::replace(bots, Player::person, Player::regular);
  return bots;
}

}  // namespace

Result<> run(const ResumeArguments& arguments) {
  auto match = open_save_file(arguments.file);
  if (!match) return refuse(match.error());
  if (match->at_real_table() && !match->outcome()) {
    return refuse(
        in_file({.message = std::string{no_bots_at_a_real_table} + "; open this game on the front page instead"},
                arguments.file));
  }
  const auto bots = bots_for(*match, arguments.playing.bots);
  if (!bots) return refuse(bots.error());

  const std::size_t events_before = match->journal().events.size();
  for (std::size_t side = 0; side < bots->size() && !match->outcome(); ++side) {
    if ((*bots)[side] != match->players()[side]) match->set_player(SideId{side}, (*bots)[side]);
  }
  return play_on(*match, arguments.playing, events_before);
}

}  // namespace grapeshot::cli
