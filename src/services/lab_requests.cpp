// The Lab's requests.
#include "catalog/settings.hpp"
#include "services/lab.hpp"
#include "services/own_scenarios.hpp"
#include "services/services.hpp"

namespace grapeshot {
namespace {

Result<Lab*> lab_of(const ServiceContext& context) {
  if (context.lab == nullptr) return refuse("this host has no Lab");
  return context.lab;
}

/// Empty for a shipped scenario, and for one that has been deleted.
std::string stored_text(ScenarioStore& store, const std::string& name) {
  return name.starts_with(OwnScenario::prefix) ? store.scenario(name).value_or(OwnScenario{}).text : "";
}

}  // namespace

Result<Answer> answer_to(const GetSettings& ask, const ServiceContext& context) {
  const auto scenario = resolve_scenario(context.store, ask.scenario);
  if (!scenario) return refuse(scenario.error());
  return SettingList{settings_of((*scenario)->document())};
}

Result<Answer> answer_to(const StartTrial& ask, const ServiceContext& context) {
  const auto scenario = resolve_scenario(context.store, ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  const auto started = lab_of(context).and_then(
      [&](Lab* lab) { return lab->start(ask, *scenario, stored_text(context.store, ask.scenario)); });
  return started.and_then([&] { return answer_to(GetTrial{}, context); });
}

Result<Answer> answer_to(const GetTrial& /*ask*/, const ServiceContext& context) {
  return lab_of(context).map([&](const Lab* lab) -> Answer {
    TrialState state = lab->state();
    state.is_stale = state.report && stored_text(context.store, state.asked.scenario) != lab->text();
    return state;
  });
}

Result<Answer> answer_to(const CancelTrial& ask, const ServiceContext& context) {
  const auto cancelled = lab_of(context).and_then([&](Lab* lab) { return lab->cancel(ask); });
  return cancelled.map([]() -> Answer { return Done{}; });
}

Result<Answer> answer_to(const DownloadTrial& ask, const ServiceContext& context) {
  return lab_of(context).and_then([&](const Lab* lab) { return lab->download(ask); });
}

Result<Job> job_for(const WatchTrialGame& ask, const ServiceContext& context) {
  return lab_of(context).and_then([&](const Lab* lab) { return lab->recording_of(ask); });
}

}  // namespace grapeshot
