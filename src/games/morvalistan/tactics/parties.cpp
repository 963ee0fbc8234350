#include "games/morvalistan/tactics/parties.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/gunnery.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr Length squad_spread = 8_in;
/// The watcher can run a long way, and then see some distance.
constexpr Length watchers_reach = 26_in;
constexpr int time_to_go_aboard = 2;

/// Takes the first `count` of `from` that pass the test.
template <class Test>
FigureIds detach(FigureIds& from, std::size_t count, const Test& test) {
  FigureIds taken = those(from, test);
  taken.resize(std::min(taken.size(), count));
  std::erase_if(from, [&](FigureId id) { return among(taken, id); });
  return taken;
}

/// Those who will be least missed come first.
void sort_for_chores(const Situation& now, FigureIds& figures) {
  std::ranges::sort(figures, {}, [&](FigureId id) {
    const Unit& unit = now.unit(id);
    return std::tuple{!unit.is(Trait::coward), unit.is(Trait::healer), unit.rank, carry_of(now, id), unit.melee, id};
  });
}

std::size_t keepers_needed(const Outlook& view) {
  const Situation& now = view.now;
  std::optional<int> crew;
  for (const Item& item : now.state.items) {
    if (!is_gun(item.kind) || item.destroyed || item.stowed != view.vessel) continue;
    const int needed = crew_of(now.tables(), item.kind);
    crew = std::min(needed, crew.value_or(needed));
  }
  return static_cast<std::size_t>(crew.value_or(1));
}

FigureIds detach_keepers(const Outlook& view, FigureIds& left) {
  if (!view.vessel) return {};
  const Situation& now = view.now;
  const std::size_t needed = keepers_needed(view);
  const auto is_fit = [&](FigureId id) { return !now[id].burden && now.unit(id).role == Role::fighter; };
  FigureIds keepers = detach(left, needed, [&](FigureId id) {
    return is_fit(id) && now[id].is_aboard(*view.vessel) && !now.unit(id).is(Trait::coward);
  });
  for (const FigureId id : detach(left, needed - keepers.size(), [&](FigureId other) {
         return is_fit(other) && is_within(now[other].at, view.haven(), charging_distance);
       })) {
    keepers.push_back(id);
  }
  return keepers;
}

FigureIds detach_hiding(const Outlook& view, FigureIds& left) {
  const Purpose* aim = view.aim_to(AimKind::stay_unseen);
  if (aim == nullptr || includes(view.now.state.exposed, view.side) || !view.now[aim->watcher.value()].is_up())
    return {};
  return detach(left, left.size(), [&](FigureId id) {
    return among(aim->figures, id) && view.now.is_near(id, *aim->watcher, watchers_reach);
  });
}

/// Those whom it has freed lend a hand while there is wood to cut or to carry.
FigureIds detach_woodsmen(const Outlook& view, FigureIds& wards) {
  const Situation& now = view.now;
  const auto lies_ready = [](const Item& item) { return item.kind == ItemKind::wood && item.lies_free(); };
  if (!wants_wood(view) && std::ranges::none_of(now.state.items, lies_ready)) return {};
  if (view.turns_left <= time_to_go_aboard) return {};
  return detach(wards, wards.size(), [&](FigureId id) {
    return now.unit(id).role == Role::captive && !now[id].is_captive() && now[id].is_up() && !now[id].burden;
  });
}

/// Enough for their number, and one near each captive.
FigureIds detach_escorts(const Outlook& view, const FigureIds& wards, FigureIds& left) {
  const Situation& now = view.now;
  const auto guards = [&](FigureId id, FigureId ward) { return now.is_near(id, ward, now.tables().tasks.guard); };
  FigureIds near = those(left, [&](FigureId id) {
    return !now[id].berth && can_escort(now, id, view.side) &&
           std::ranges::any_of(wards, [&](FigureId ward) { return guards(id, ward); });
  });
  // Whoever is in step with them comes first, so that the choice holds through the move.
  const bool have_moved = std::ranges::any_of(wards, [&](FigureId id) { return now[id].turn.moved.has_value(); });
  std::ranges::stable_partition(
      near, [&](FigureId id) { return have_moved ? now[id].turn.moved.has_value() : can_move(now, id); });
  const auto escorted = static_cast<std::size_t>(now.tables().tasks.escorted);
  const std::size_t people = those(wards, [&](FigureId id) { return !is_livestock(now.unit(id).role); }).size();
  FigureIds escorts = near;
  escorts.resize(std::min(near.size(), std::max<std::size_t>(1, (people + escorted - 1) / escorted)));
  for (const FigureId ward : wards) {
    const auto guards_it = [&](FigureId id) { return guards(id, ward); };
    if (!now[ward].is_captive() || std::ranges::any_of(escorts, guards_it)) continue;
    if (const auto another = std::ranges::find_if(near, guards_it); another != near.end()) escorts.push_back(*another);
  }
  std::erase_if(left, [&](FigureId id) { return among(escorts, id); });
  return escorts;
}

std::vector<Convoy> detach_convoys(const Outlook& view, FigureIds wards, FigureIds& left) {
  const Situation& now = view.now;
  std::vector<Convoy> convoys;
  while (!wards.empty()) {
    const Figure& first = now[wards.front()];
    FigureIds figures = detach(wards, wards.size(), [&](FigureId id) {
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
  for (FigureIds bearers = detach(left, left.size(), is_laden); !bearers.empty();) {
    const Figure& first = now[bearers.front()];
    convoys.push_back({detach(bearers, bearers.size(),
                              [&](FigureId id) {
                                return is_within(now[id].at, first.at, convoy_spread) &&
                                       now[*now[id].burden].kind == now[*first.burden].kind;
                              }),
                       first.at});
  }
  return convoys;
}

std::vector<Squad> squads_of(const Situation& now, FigureIds left) {
  std::ranges::sort(left);
  std::vector<Squad> squads;
  while (!left.empty()) {
    const FigureId first = left.front();
    Squad squad{.aboard = now[first].deck()};
    squad.figures = detach(left, left.size(), [&](FigureId id) {
      return now.unit(id).force == now.unit(first).force && now[id].deck() == squad.aboard &&
             (squad.aboard || now.is_near(id, first, squad_spread));
    });
    squad.at = now.middle_of(squad.figures);
    squad.might = might_of(now, squad.figures);
    std::vector<Length> carries;
    carries.reserve(squad.figures.size());
    for (const FigureId id : squad.figures) carries.push_back(carry_of(now, id));
    std::ranges::sort(carries);
    squad.carry = carries[carries.size() / 2];
    squads.push_back(std::move(squad));
  }
  return squads;
}

}  // namespace

Parties parties_of(const Outlook& view) {
  const Situation& now = view.now;
  Parties parties;
  FigureIds left = view.fighters;
  if (const auto& rite = now.fixed.sacrifice; rite && among(left, rite->priest) &&
                                              view.aim_to(AimKind::sacrifice) != nullptr &&
                                              now[rite->victim].is_alive() && awaits_sacrifice(now, rite->victim)) {
    parties.priest = rite->priest;
    std::erase(left, rite->priest);
  }
  sort_for_chores(now, left);
  parties.hiding = detach_hiding(view, left);
  FigureIds wards = those(view.wards, [&](FigureId id) { return !now[id].berth; });
  const FigureIds woodsmen = detach_woodsmen(view, wards);
  parties.convoys = detach_convoys(view, std::move(wards), left);
  parties.keepers = detach_keepers(view, left);
  left.insert(left.end(), woodsmen.begin(), woodsmen.end());
  parties.squads = squads_of(now, std::move(left));
  assign_missions(view, parties.squads);
  return parties;
}

}  // namespace grapeshot::morvalistan::tactics
