// The desk's answers about the Lab.
#include "catalog/settings.hpp"
#include "match/desk.hpp"
#include "match/fault.hpp"
#include "match/laboratory.hpp"
#include "match/own_scenarios.hpp"

namespace grapeshot {
namespace {

Result<Laboratory*> laboratory_of(const Premises& premises) {
  if (premises.laboratory == nullptr) return refuse("this host has no Lab");
  return premises.laboratory;
}

}  // namespace

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetSettings& ask) const {
  const auto scenario = resolve_scenario(*premises_.shelf, ask.scenario);
  if (!scenario) return refuse(scenario.error());
  return SettingList{settings_of((*scenario)->document())};
}

Result<Answer> Desk::answer(Visitor& visitor, const StartTrial& ask) const {
  const auto scenario = resolve_scenario(*premises_.shelf, ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  const auto started = laboratory_of(premises_).and_then([&](Laboratory* lab) { return lab->start(ask, *scenario); });
  return started.and_then([&] { return answer(visitor, GetTrial{}); });
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetTrial& /*ask*/) const {
  return laboratory_of(premises_).map([](const Laboratory* lab) -> Answer { return lab->state(); });
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const CancelTrial& ask) const {
  const auto cancelled = laboratory_of(premises_).and_then([&](Laboratory* lab) { return lab->cancel(ask); });
  return cancelled.map([]() -> Answer { return Done{}; });
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const DownloadTrial& ask) const {
  return laboratory_of(premises_).and_then([&](const Laboratory* lab) { return lab->download(ask); });
}

Result<Errand> Desk::errand(const WatchTrialGame& ask) const {
  return laboratory_of(premises_).and_then([&](const Laboratory* lab) { return lab->film(ask); });
}

}  // namespace grapeshot
