// Any text is either refused with problems or set out, and any document survives being written and read.
#include "base/codec.hpp"
#include "base/toml.hpp"
#include "catalog/catalog.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/validate.hpp"
#include "fuzz/mutation.hpp"
#include "match/match.hpp"

namespace grapeshot::fuzz {
namespace {

void try_scenario(std::string_view text) {
  const Flaws problems = problems_of_scenario_text(text);
  require(parse_json(to_json(problems)).has_value(), "problems can be sent as JSON");
  const auto document = read_scenario_text(text);
  if (!document) {
    require(!problems.empty(), "what is not TOML has a problem");
    return;
  }

  const std::string written = write_scenario_text(*document);
  require(read_scenario_text(written).map(write_scenario_text) == written, "what was written is written again");
  if (std::ranges::any_of(problems, &Flaw::stops_play)) return;

  const auto scenario = load_scenario(*document);
  require(scenario.has_value(), "a scenario with no problems loads");
  const Match match{*scenario, std::vector((*scenario)->board().sides.size(), Player::person), 1};
  require(load_scenario(match.scenario().document()).has_value(), "a save's scenario loads");
  match.game().scene();
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try_scenario(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  return mutate_text(data, size, most, seed, {parse_toml, print_toml});
}
// NOLINTEND(readability-identifier-naming)

}  // namespace grapeshot::fuzz
