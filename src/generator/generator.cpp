#include "generator/generator.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "base/digest.hpp"
#include "catalog/catalog.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/validate.hpp"
#include "generator/evening.hpp"
#include "rules/wording.hpp"

namespace grapeshot {

namespace generator {
namespace {

constexpr int most_designs = 60;
/// For a small battle of two sides: about two and a half seconds of one core.
constexpr std::int64_t usual_effort = 100'000;

/// A larger battle gets about as many games.
std::int64_t effort_for(const GenerateScenario& ask, const Stock& stock) {
  const auto extent = [&](BattleSize size) { return stock.sizes[size].figures * stock.sizes[size].rounds; };
  return usual_effort * extent(ask.size) * ask.sides / (2 * std::int64_t{extent(BattleSize::small)});
}

Theme theme_for(const Stock& stock, Picker& pick) {
  const bool is_naval = stock.fleet && stock.fleet->ship && pick.one_in(3);
  return is_naval ? Theme::islands : pick.any_of(enum_values<Theme>);
}

Design design_of(const GenerateScenario& ask, const Stock& stock, Picker& pick) {
  const Scale& scale = stock.sizes[ask.size];
  Design design{&stock,
                lay_out(theme_for(stock, pick), stock, scale, ask.sides, pick),
                {},
                pick.shuffled(stock.armies),
                pick.shuffled(stock.leaders)};
  design.armies.resize(static_cast<std::size_t>(ask.sides));
  Setup& setup = design.setup;
  setup.name = fmt::format("{}-battle-{}", name_of(ask.size), ask.seed);
  setup.game = ask.game;
  setup.rounds = scale.rounds;
  setup.table = design.field.table;
  for (const Army& army : design.armies) {
    const bool is_western = 2 * std::ssize(setup.sides) < ask.sides;
    SideSetup& side = setup.sides.emplace_back(army.side);
    if (stock.two_teams && ask.sides > 2) side.team = is_western ? "the League" : "the Alliance";
  }
  add_mission(design, scale.figures, pick);
  return design;
}

std::vector<int> usual_strengths(const Design& design, int figures) {
  std::vector<int> strengths;
  strengths.reserve(design.armies.size());
  for (const Army& army : design.armies)
    strengths.push_back(std::min(figures * army.percent / 100, most_figures_of(design)));
  return strengths;
}

Result<Stock> stock_for(const GenerateScenario& ask) {
  const auto game = find_rule_set(ask.game);
  if (!game) return refuse(game.error());
  Stock stock = from_value<Stock>(shipped_toml(fmt::format("{}/generator.toml", (*game)->name))).value();
  if (ask.seed < 0) return refuse("a seed cannot be negative");
  if (ask.sides < 2 || ask.sides > stock.most_sides) {
    return refuse(
        fmt::format("a battle of {} has from 2 to {} sides, not {}", (*game)->title, stock.most_sides, ask.sides));
  }
  return stock;
}

constexpr const char* no_room = "that seed gives no table with room for so many sides; try another, or a larger size";

}  // namespace
}  // namespace generator

Result<std::string> generate_scenario(const GenerateScenario& ask, int threads) {
  using namespace generator;
  const auto stocked = stock_for(ask);
  if (!stocked) return refuse(stocked.error());
  const Stock& stock = *stocked;
  const std::uint64_t seed = Digest{}.add(ask).number();
  std::optional<std::pair<int, Value>> best;
  const std::int64_t whole = effort_for(ask, stock);
  std::int64_t left = whole;
  // Designs that cannot be played cost next to nothing. One that can is not begun without the means to judge it.
  for (int tried = 0; tried < most_designs && left > whole / 5; ++tried) {
    Picker pick{seed, static_cast<std::uint64_t>(tried)};
    const Design design = design_of(ask, stock, pick);
    const auto evened = even_out(design, usual_strengths(design, stock.sizes[ask.size].figures), seed,
                                 std::min(left, whole * 3 / 5), threads);
    if (!evened) continue;
    left -= evened->effort;
    if (!best || evened->doubt < best->first) best = {evened->doubt, document_of(design, evened->strengths)};
    if (evened->will_do()) break;
  }
  if (!best) return refuse(no_room);
  return write_scenario_text(best->second);
}

Result<Value> draft_scenario(const GenerateScenario& ask) {
  using namespace generator;
  return stock_for(ask).and_then([&](const Stock& stock) -> Result<Value> {
    for (int tried = 0; tried < most_designs; ++tried) {
      Picker pick{Digest{}.add(ask).number(), static_cast<std::uint64_t>(tried)};
      const Design design = design_of(ask, stock, pick);
      Value document = document_of(design, usual_strengths(design, stock.sizes[ask.size].figures));
      if (problems_of_scenario(document).empty()) return document;
    }
    return refuse(no_room);
  });
}

}  // namespace grapeshot
