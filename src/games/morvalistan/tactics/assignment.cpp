#include "games/morvalistan/tactics/parties.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// Between a walk and a run.
constexpr Length turns_march = 7_in;

int turns_between(Point from, Point to) { return static_cast<int>(distance(from, to).thou() / turns_march.thou()); }

bool is_bound_for(const Situation& now, const Squad& squad, const Mission& mission) {
  return std::ranges::any_of(squad.figures, [&](FigureId id) {
    return now[id].goal && is_within(now[id].goal->to, mission.place, turns_march);
  });
}

/// What it would earn a turn, if it had the mission to itself.
int promise_of(const Outlook& view, const Squad& squad, int support, const Mission& mission, int opposition) {
  const bool is_woodwork = mission.duty == Duty::cut_wood ||
                           (mission.duty == Duty::lift && view.now[mission.items.front()].kind == ItemKind::wood);
  if (view.now[squad.figures.front()].hold && !is_woodwork) return 0;
  int turns = turns_between(squad.at, mission.place);
  if (mission.duty == Duty::embark)
    return squad.aboard ? 0 : mission.worth * 100 / std::max(1, view.turns_left - turns - 2);
  if (mission.duty == Duty::cut_wood) turns += 2;
  if (mission.duty == Duty::burn || mission.duty == Duty::lift) turns += 1;
  if (turns >= view.turns_left) return 0;
  int promise = mission.worth * 100 / (turns + 2);
  if (mission.duty == Duty::fight && !mission.urgent) {
    promise = promise * std::min(squad.might, opposition) / std::max(opposition * 2, 1);
  } else if (mission.duty != Duty::guard && !mission.urgent) {
    promise = promise * std::min(static_cast<int>(squad.figures.size()) * 2, mission.hands) / mission.hands;
  }
  if (mission.urgent || mission.duty == Duty::guard || opposition <= support) return promise;
  // Nobody lands, or walks up to work, in the teeth of a much stronger enemy.
  if (mission.duty != Duty::fight && opposition > support * 2) return 0;
  return promise * support / opposition;
}

}  // namespace

void assign_missions(const Outlook& view, std::vector<Squad>& squads) {
  const std::vector<Mission> missions = missions_of(view);
  std::vector<int> oppositions;
  oppositions.reserve(missions.size());
  for (const Mission& mission : missions) oppositions.push_back(view.opposition_at(mission.place));
  struct Bid {
    std::size_t squad, mission;
    int promise;
  };
  std::vector<Bid> bids;
  for (std::size_t s = 0; s < squads.size(); ++s) {
    const int support = view.support_at(squads[s].at);
    for (std::size_t m = 0; m < missions.size(); ++m) {
      const int promise = promise_of(view, squads[s], support, missions[m], oppositions[m]);
      if (promise <= 0) continue;
      // A squad on its way turns round only for something much better.
      bids.push_back({s, m, is_bound_for(view.now, squads[s], missions[m]) ? promise * 3 / 2 : promise});
    }
  }
  std::vector<int> hands(missions.size());
  const auto value = [&](const Bid& bid) {
    const Mission& mission = missions[bid.mission];
    const int there = hands[bid.mission];
    // C23: fewer than a party cut nothing.
    if (mission.duty == Duty::cut_wood && there > 0 && there < view.now.tables().tasks.cutters) return bid.promise * 3;
    return there < mission.hands ? bid.promise : bid.promise * mission.hands / (there * 8);
  };
  std::vector<Squad> ranked;
  while (!bids.empty()) {
    const Bid best = *std::ranges::max_element(bids, {}, value);
    hands[best.mission] += static_cast<int>(squads[best.squad].figures.size());
    ranked.push_back(std::exchange(squads[best.squad], {}));
    ranked.back().mission = missions[best.mission];
    std::erase_if(bids, [&](const Bid& bid) { return bid.squad == best.squad; });
  }
  std::ranges::copy_if(squads, std::back_inserter(ranked), [](const Squad& squad) { return !squad.figures.empty(); });
  squads = std::move(ranked);
}

}  // namespace grapeshot::morvalistan::tactics
