#include "services/handouts.hpp"

#include <algorithm>

#include "handouts/handouts.hpp"
#include "match/match.hpp"
#include "services/own_scenarios.hpp"
#include "services/services.hpp"

namespace grapeshot {

Handouts handouts_of(const ScenarioPtr& scenario, std::uint64_t seed) {
  const std::vector players(scenario->board().sides.size(), Player::person);
  const Match begun{scenario, players, seed};
  // An event of the first round may have happened by the first prompt, and must not be printed as if it always did.
  const ScenarioPtr quiet = begun.scenario().without_events();
  const auto waiting = quiet ? std::make_unique<const Match>(quiet, players, seed) : nullptr;
  const Match& match = waiting ? *waiting : begun;
  const auto alike = [](const FigureLook& a, const FigureLook& b) { return a.name == b.name && a.detail == b.detail; };
  const bool seeded = &begun.scenario() != scenario.get() ||
                      !std::ranges::equal(match.game().scene().figures, scenario->set_up()->scene().figures, alike);
  return make_handouts(match.scenario(), match.game(), seeded ? std::optional{seed} : std::nullopt);
}

Result<Job> job_for(const GetHandouts& ask, const ServiceContext& context) {
  const int seed = ask.seed.value_or(1);
  if (seed < 0) return refuse(Problem{.message = "a seed is a whole number from 0 up", .field = "seed"});
  const auto scenario = resolve_scenario(context.store, ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  return [scenario = *scenario, seed]() -> Result<Answer> { return handouts_of(scenario, seed); };
}

}  // namespace grapeshot
