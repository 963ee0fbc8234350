#include <filesystem>

#include "cli/inputs.hpp"
#include "cli/play_on.hpp"

namespace grapeshot::cli {

Result<> run(const PlayArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const auto bots = read_bots(arguments.playing.bots, (*scenario)->board());
  if (!bots) return refuse(bots.error());

  const auto& save = arguments.playing.save;
  std::error_code either_missing;
  if (save && std::filesystem::equivalent(*save, arguments.scenario.name, either_missing)) {
    return refuse(Problem{.message = "the save would replace the scenario; give it another name", .file = *save});
  }
  Match match{*scenario, *bots, arguments.seed};
  return play_on(match, arguments.playing, 0);
}

}  // namespace grapeshot::cli
