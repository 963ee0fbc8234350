#include "games/morvalistan/tactics/parties.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/gunnery.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr Length squad_spread = 8_in;
/// About the watcher's run and his spotting distance together.
constexpr Length watchers_reach = 26_in;
constexpr int time_to_go_aboard = 2;

/// Takes out of `from` those that pass the test, up to `count` of them.
template <class Test>
FigureIds detach(FigureIds& from, const Test& test, std::size_t count = std::numeric_limits<std::size_t>::max()) {
  FigureIds taken;
  FigureIds left;
  left.reserve(from.size());
  for (const FigureId id : from) (taken.size() < count && test(id) ? taken : left).push_back(id);
  from = std::move(left);
  return taken;
}

/// Those who will be least missed come first.
void sort_for_chores(const Situation& now, FigureIds& figures) {
  const auto worth_of = [&](FigureId id) {
    const Unit& unit = now.unit(id);
    return std::tuple{
        !unit.is(Trait::coward), unit.is(Trait::healer), unit.rank, weapon_range_of(now, id), unit.melee, id};
  };
  std::vector<decltype(worth_of({}))> ranked(figures.size());
  std::ranges::transform(figures, ranked.begin(), worth_of);
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, figures.begin(), [](const auto& worth) { return std::get<FigureId>(worth); });
}

std::size_t crew_needed(const FactionView& view) {
  const Situation& now = view.now;
  std::optional<int> crew;
  for (const Item& item : now.state.items) {
    if (!is_gun(item.kind) || item.destroyed || item.stowed != view.vessel) continue;
    const int needed = crew_of(now.tables(), item.kind);
    crew = std::min(needed, crew.value_or(needed));
  }
  return static_cast<std::size_t>(crew.value_or(1));
}

FigureIds detach_crew(const FactionView& view, FigureIds& left) {
  if (!view.vessel) return {};
  const Situation& now = view.now;
  const std::size_t needed = crew_needed(view);
  const auto is_fit = [&](FigureId id) { return !now[id].burden && now.unit(id).role == Role::fighter; };
  const auto is_aboard = [&](FigureId id) {
    return is_fit(id) && now[id].is_aboard(*view.vessel) && !now.unit(id).is(Trait::coward);
  };
  const auto is_near = [&](FigureId id) { return is_fit(id) && is_within(now[id].at, view.home(), charging_distance); };
  FigureIds crew = detach(left, is_aboard, needed);
  const FigureIds others = detach(left, is_near, needed - crew.size());
  crew.insert(crew.end(), others.begin(), others.end());
  return crew;
}

FigureIds detach_hiding(const FactionView& view, FigureIds& left) {
  const FactionAim* aim = view.aim_to(AimKind::stay_unseen);
  if (aim == nullptr || includes(view.now.state.exposed, view.side) || !view.now[aim->watcher.value()].is_up())
    return {};
  return detach(left, [&](FigureId id) {
    return among(aim->figures, id) && view.now.is_near(id, *aim->watcher, watchers_reach);
  });
}

/// Those whom it has freed lend a hand while there is wood to cut or to carry.
FigureIds detach_woodsmen(const FactionView& view, FigureIds& held) {
  const Situation& now = view.now;
  const auto lies_ready = [](const Item& item) { return item.kind == ItemKind::wood && item.lies_free(); };
  if (!wants_wood(view) && std::ranges::none_of(now.state.items, lies_ready)) return {};
  if (view.turns_left <= time_to_go_aboard) return {};
  return detach(held, [&](FigureId id) {
    return now.unit(id).role == Role::captive && !now[id].is_captive() && now[id].is_up() && !now[id].burden;
  });
}

/// C26: enough escorts for the number of captives, and at least one near each.
FigureIds detach_escorts(const FactionView& view, const FigureIds& held, FigureIds& left) {
  const Situation& now = view.now;
  const auto guards = [&](FigureId id, FigureId one_held) {
    return now.is_near(id, one_held, now.tables().tasks.guard);
  };
  FigureIds near = those(left, [&](FigureId id) {
    return !now[id].berth && can_escort(now, id, view.side) &&
           std::ranges::any_of(held, [&](FigureId one_held) { return guards(id, one_held); });
  });
  // Prefer those who have moved if the captives have, so that the same escorts are chosen before and after the move.
  const bool have_moved = std::ranges::any_of(held, [&](FigureId id) { return now[id].turn.moved.has_value(); });
  std::ranges::stable_partition(
      near, [&](FigureId id) { return have_moved ? now[id].turn.moved.has_value() : can_move(now, id); });
  const auto escorted = static_cast<std::size_t>(now.tables().tasks.escorted);
  const std::size_t people = those(held, [&](FigureId id) { return !is_livestock(now.unit(id).role); }).size();
  FigureIds escorts = near;
  escorts.resize(std::min(near.size(), std::max<std::size_t>(1, (people + escorted - 1) / escorted)));
  for (const FigureId one_held : held) {
    const auto guards_it = [&](FigureId id) { return guards(id, one_held); };
    if (!now[one_held].is_captive() || std::ranges::any_of(escorts, guards_it)) continue;
    if (const auto another = std::ranges::find_if(near, guards_it); another != near.end()) escorts.push_back(*another);
  }
  std::erase_if(left, [&](FigureId id) { return among(escorts, id); });
  return escorts;
}

std::vector<Convoy> detach_convoys(const FactionView& view, FigureIds held, FigureIds& left) {
  const Situation& now = view.now;
  std::vector<Convoy> convoys;
  while (!held.empty()) {
    const Figure& first = now[held.front()];
    FigureIds figures = detach(held, [&](FigureId id) {
      return is_within(now[id].at, first.at, convoy_spread) && now[id].is_up() == first.is_up() &&
             now[id].burden.has_value() == first.burden.has_value();
    });
    const Point at = now.middle_of(figures);
    // Guests who are carrying for it need nobody to watch them.
    const FigureIds escorts = first.burden ? FigureIds{} : detach_escorts(view, figures, left);
    figures.insert(figures.end(), escorts.begin(), escorts.end());
    convoys.push_back({std::move(figures), at});
  }
  const auto is_laden = [&](FigureId id) { return now[id].burden && !now[id].berth; };
  for (FigureIds bearers = detach(left, is_laden); !bearers.empty();) {
    const Figure& first = now[bearers.front()];
    const auto goes_with_first = [&](FigureId id) {
      return is_within(now[id].at, first.at, convoy_spread) && now[*now[id].burden].kind == now[*first.burden].kind;
    };
    convoys.push_back({detach(bearers, goes_with_first), first.at});
  }
  return convoys;
}

std::vector<Squad> squads_of(const Situation& now, FigureIds left) {
  std::ranges::sort(left);
  std::vector<Squad> squads;
  while (!left.empty()) {
    const FigureId first = left.front();
    Squad squad{.aboard = now[first].deck()};
    squad.figures = detach(left, [&](FigureId id) {
      return now.unit(id).force == now.unit(first).force && now[id].deck() == squad.aboard &&
             (squad.aboard || now.is_near(id, first, squad_spread));
    });
    squad.at = now.middle_of(squad.figures);
    squad.power = power_of(now, squad.figures);
    std::vector<Length> ranges;
    ranges.reserve(squad.figures.size());
    for (const FigureId id : squad.figures) ranges.push_back(weapon_range_of(now, id));
    std::ranges::sort(ranges);
    squad.range = ranges[ranges.size() / 2];
    squads.push_back(std::move(squad));
  }
  return squads;
}

/// A turn's move on average, between a walk and a run.
constexpr Length turns_march = 7_in;

int turns_between(Point from, Point to) { return static_cast<int>(distance(from, to).thou() / turns_march.thou()); }

bool is_bound_for(const Situation& now, const Squad& squad, const Mission& mission) {
  return std::ranges::any_of(squad.figures, [&](FigureId id) {
    return now[id].goal && is_within(now[id].goal->to, mission.place, turns_march);
  });
}

/// What it would earn a turn, if it had the mission to itself.
int expected_gain(const FactionView& view, const Squad& squad, int support, const Mission& mission, int opposition) {
  const bool is_woodwork = mission.duty == Duty::cut_wood ||
                           (mission.duty == Duty::lift && view.now[mission.items.front()].kind == ItemKind::wood);
  if (view.now[squad.figures.front()].hold && !is_woodwork) return 0;
  int turns = turns_between(squad.at, mission.place);
  // The planner has allowed for the time and the odds.
  if (!mission.only_for.empty())
    return among(mission.only_for, squad.figures.front()) ? 1 + (mission.worth * 100 / (turns + 2)) : 0;
  if (mission.duty == Duty::embark)
    return squad.aboard ? 0 : mission.worth * 100 / std::max(1, view.turns_left - turns - 2);
  if (mission.duty == Duty::cut_wood) turns += 2;
  if (mission.duty == Duty::burn || mission.duty == Duty::lift) turns += 1;
  if (turns >= view.turns_left) return 0;
  int gain = mission.worth * 100 / (turns + 2);
  if (mission.duty == Duty::fight && !mission.urgent) {
    gain = gain * std::min(squad.power, opposition) / std::max(opposition * 2, 1);
  } else if (mission.duty != Duty::guard && !mission.urgent) {
    gain = gain * std::min(static_cast<int>(squad.figures.size()) * 2, mission.wanted) / mission.wanted;
  }
  if (mission.urgent || mission.duty == Duty::guard || opposition <= support) return gain;
  // Nobody lands, or walks up to work, in the teeth of a much stronger enemy.
  if (mission.duty != Duty::fight && opposition > support * 2) return 0;
  return gain * support / opposition;
}

/// Gives each squad the mission where it would earn most, and puts the best first.
void assign_missions(const FactionView& view, const std::vector<Mission>& missions, std::vector<Squad>& squads) {
  std::vector<int> oppositions;
  oppositions.reserve(missions.size());
  for (const Mission& mission : missions) oppositions.push_back(view.opposition_at(mission.place));
  struct Bid {
    std::size_t squad, mission;
    int gain;
  };
  std::vector<Bid> bids;
  for (std::size_t s = 0; s < squads.size(); ++s) {
    const int support = view.support_at(squads[s].at);
    for (std::size_t m = 0; m < missions.size(); ++m) {
      const int gain = expected_gain(view, squads[s], support, missions[m], oppositions[m]);
      if (gain <= 0) continue;
      // A squad on its way turns round only for something much better.
      bids.push_back({s, m, is_bound_for(view.now, squads[s], missions[m]) ? gain * 3 / 2 : gain});
    }
  }
  std::vector<int> assigned(missions.size());
  const auto value = [&](const Bid& bid) {
    const Mission& mission = missions[bid.mission];
    const int there = assigned[bid.mission];
    // C23: fewer than a party cut nothing.
    if (mission.duty == Duty::cut_wood && there > 0 && there < view.now.tables().tasks.cutters) return bid.gain * 3;
    return there < mission.wanted ? bid.gain : bid.gain * mission.wanted / (there * 8);
  };
  std::vector<Squad> ranked;
  while (!bids.empty()) {
    const Bid best = *std::ranges::max_element(bids, {}, value);
    assigned[best.mission] += static_cast<int>(squads[best.squad].figures.size());
    ranked.push_back(std::exchange(squads[best.squad], {}));
    ranked.back().mission = missions[best.mission];
    std::erase_if(bids, [&](const Bid& bid) { return bid.squad == best.squad; });
  }
  std::ranges::copy_if(squads, std::back_inserter(ranked), [](const Squad& squad) { return !squad.figures.empty(); });
  squads = std::move(ranked);
}

}  // namespace

Parties parties_of(const FactionView& view, const std::vector<planning::Errand>& errands) {
  const Situation& now = view.now;
  Parties parties;
  FigureIds left = view.fighters;
  if (is_victim_ready(now) && view.aim_to(AimKind::sacrifice) != nullptr && among(left, now.fixed.sacrifice->priest)) {
    parties.priest = now.fixed.sacrifice->priest;
    std::erase(left, *parties.priest);
  }
  sort_for_chores(now, left);
  parties.hiding = detach_hiding(view, left);
  FigureIds held = now.ashore(view.held);
  const FigureIds woodsmen = detach_woodsmen(view, held);
  parties.convoys = detach_convoys(view, std::move(held), left);
  parties.crew = detach_crew(view, left);
  left.insert(left.end(), woodsmen.begin(), woodsmen.end());
  parties.squads = squads_of(now, std::move(left));
  assign_missions(view, missions_of(view, errands), parties.squads);
  return parties;
}

}  // namespace grapeshot::morvalistan::tactics
