// Any bytes are either refused or read, by every game, and rows that were read are rows that a scenario can have.
#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "catalog/rosters.hpp"
#include "catalog/scenario_text.hpp"
#include "fuzz/mutation.hpp"

namespace grapeshot::fuzz {
namespace {

void try_roster(std::string_view game, std::string_view bytes) {
  const auto roster = read_roster(game, bytes);
  const std::string json = roster ? to_json(*roster) : to_json(roster.error().all());
  require(parse_json(json).has_value(), "the answer can be sent as JSON");
  if (!roster) return;
  require(roster->figures >= std::ssize(roster->rows) && roster->figures > 0, "every row has a figure");
  Value blank = parse_json(R"({"sides": [{"name": "Red"}, {"name": "Blue"}]})").value();
  blank.set("game", to_value(game));
  const auto enlisted = enlist(blank, *roster, {"Red", {6_in, 6_in}});
  require(!enlisted || read_scenario_text(write_scenario_text(enlisted->document)), "its scenario can be kept");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const RuleSet& game : rule_sets()) try_roster(game.name, as_text(data, size));
  return 0;
}

}  // namespace grapeshot::fuzz
