#include <fmt/core.h>

#include "games/treasure/measure/bars.hpp"
#include "games/treasure/show/scene.hpp"
#include "games/treasure/show/words.hpp"

namespace grapeshot::treasure {
namespace {

Hint hint_on(const Situation& now, const std::string& topic, std::string clause) {
  const Tables& tables = now.tables();
  return {
      topic, wording().term("hint_title", topic),
      fmt::format(fmt::runtime(wording().term("hint", topic)), fmt::arg("move", to_words(tables.distances.move)),
                  fmt::arg("step", to_words(tables.distances.range_step)), fmt::arg("small", tables.points.small_pile),
                  fmt::arg("large", tables.points.large_pile), fmt::arg("model", tables.points.model)),
      std::move(clause)};
}

}  // namespace

std::vector<Hint> hints_in(const Situation& now) {
  std::vector<Hint> hints;
  if (!now.state.activation) {
    if (std::ranges::any_of(now.state.hands, [](const Hand& hand) { return hand.count > 1; })) {
      hints.push_back(hint_on(now, "cards", "I5"));
    }
    return hints;
  }
  const UnitIds actors = now.activation().side == now.locals() ? UnitIds{} : now.actors();
  const auto add_if = [&](const std::string& topic, std::string clause, const auto& applies) {
    if (std::ranges::any_of(actors, applies)) hints.push_back(hint_on(now, topic, std::move(clause)));
  };
  add_if("actions", "I6", [](GroupId /*unit*/) { return true; });
  add_if("digging", "I17", [&](GroupId unit) { return !bar_to(now, unit, Action::dig); });
  add_if("scoring", "I22", [&](GroupId unit) { return now.load_of(unit).has_value(); });
  add_if("shooting", "I8", [&](GroupId unit) { return !bar_to(now, unit, Action::shoot) && has_a_shot(now, unit); });
  add_if("fatigue", "I12", [&](GroupId unit) { return now[unit].fatigue > 0 || !bar_to(now, unit, Action::push); });
  return hints;
}

}  // namespace grapeshot::treasure
