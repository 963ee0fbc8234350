#include <fmt/core.h>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"

namespace grapeshot::cli {

Result<> run(const ExportArguments& arguments) {
  return shipped_scenario_text(arguments.scenario).map([](std::string_view toml) { fmt::print("{}", toml); });
}

}  // namespace grapeshot::cli
