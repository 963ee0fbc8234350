#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "handouts/handouts.hpp"
#include "match/printing.hpp"
#include "server/site.hpp"

namespace grapeshot::cli {

Result<> run(const PrintArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  if (auto writable = check_output(arguments.out, files_of(arguments.scenario)); !writable) return writable;
  replace_file(arguments.out, with_fonts(handouts_of(*scenario, arguments.seed).html, web_files()));
  return {};
}

}  // namespace grapeshot::cli
