#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/lab.hpp"
#include "generator/generator.hpp"

namespace grapeshot::cli {

Result<> run(const GenerateArguments& arguments) {
  const auto size = enum_named<BattleSize>(arguments.size);
  if (!size) return refuse(blame("--size")({unknown_name("size", arguments.size, enum_names<BattleSize>)}));
  const GenerateScenario ask{arguments.game, static_cast<std::int64_t>(arguments.seed), *size, arguments.sides};
  return generate_scenario(ask, threads_for({})).map([](const std::string& toml) { fmt::print("{}", toml); });
}

}  // namespace grapeshot::cli
