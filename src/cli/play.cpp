#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/play_on.hpp"

namespace grapeshot::cli {

Result<> run(const PlayArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const auto bots = read_bots(arguments.playing.bots, (*scenario)->board());
  if (!bots) return refuse(bots.error());

  if (auto writable = check_output(arguments.playing.save, files_of(arguments.scenario)); !writable) return writable;
  Match match{*scenario, *bots, arguments.seed};
  return play_on(match, arguments.playing, 0);
}

}  // namespace grapeshot::cli
