#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// It goes to war to win back this many points.
constexpr int cause_for_war = 12;
constexpr int turns_between_offers = 4;
constexpr Length talking_distance = 30_in;
/// How far the anarchist can walk and throw.
constexpr Length anarchists_reach = 7_in;

/// The points that it loses while the other faction keeps those whom it wants free.
int grievance_against(const FactionView& view, SideId other) {
  int points = 0;
  for (const FactionAim* aim : view.aims) {
    if (aim->setup.kind != AimKind::free && aim->setup.kind != AimKind::protect) continue;
    const FigureIds subjects = figures_of(view.now, *aim);
    const auto held = std::ranges::count_if(subjects, [&](FigureId id) {
      return view.now[id].is_alive() && view.now[id].is_captive() && view.now[id].hold->by == other;
    });
    if (held > 0) points += static_cast<int>(aim->setup.points * held / std::ssize(subjects));
  }
  return points;
}

bool is_out_to_beat(const FactionView& view, SideId other) {
  const auto is_its_own = [&](const Objective& objective) { return view.now.fixed.file.has(view.side, objective); };
  return std::ranges::any_of(view.now.fixed.file.objectives, is_its_own) ||
         std::ranges::any_of(view.aims, [&](const FactionAim* aim) {
           const bool hostile = aim->setup.kind == AimKind::defeat || aim->setup.kind == AimKind::leave_none_alive;
           return hostile && std::ranges::any_of(figures_of(view.now, *aim),
                                                 [&](FigureId id) { return view.now[id].side == other; });
         });
}

bool is_near_enough_to_talk(const FactionView& view, SideId other) {
  const Situation& now = view.now;
  return now.any_standing([&](FigureId id) {
    const auto is_near = [&](FigureId ours) { return now.is_near(ours, id, talking_distance); };
    return now[id].side == other && now.is_armed(id) && std::ranges::any_of(view.fighters, is_near);
  });
}

/// It accepts an alliance against a common enemy, and offers one only to mend one that it began with.
bool wants_alliance(const FactionView& view, const Parley& talk) {
  const Situation& now = view.now;
  if (now.fixed.start.terms[view.side.index()][talk.other.index()].stance == Stance::allies) return true;
  return is_acceptance(now, talk) && std::ranges::any_of(now.factions(), [&](SideId third) {
           return now.at_war(view.side, third) && now.at_war(talk.other, third);
         });
}

bool suits(const FactionView& view, const Parley& talk) {
  const Situation& now = view.now;
  if (talk.stance == Stance::war) {
    const FactionAim* promise = view.aim_to(AimKind::keep_peace);
    if (now.allied(view.side, talk.other) || (promise != nullptr && includes(promise->sides, talk.other))) return false;
    return !view.must_stop_the_ritual() && grievance_against(view, talk.other) >= cause_for_war &&
           is_near_enough_to_talk(view, talk.other);
  }
  const auto last_offer = offered_on(now, talk);
  if (last_offer && !is_acceptance(now, talk) && now.turn() - *last_offer < turns_between_offers) return false;
  if (talk.stance == Stance::allies && !wants_alliance(view, talk)) return false;
  if (is_out_to_beat(view, talk.other) || grievance_against(view, talk.other) > 0) return false;
  // It offers peace first only if it has an aim to return somebody.
  return talk.stance == Stance::allies || is_acceptance(now, talk) ||
         (view.aim_to(AimKind::return_alive) != nullptr && now.people(talk.other) == People::european &&
          is_near_enough_to_talk(view, talk.other));
}

}  // namespace

Command parley(const FactionView& view) {
  for (const Parley& talk : parleys_for(view.now, view.side)) {
    if (suits(view, talk)) return Order{.verb = verb::parley, .choice = choice_of(talk)};
  }
  return std::nullopt;
}

Command hand_over(const FactionView& view) {
  const Situation& now = view.now;
  const FactionAim* aim = view.aim_to(AimKind::return_alive);
  if (aim == nullptr) return std::nullopt;
  const FigureIds prisoners = those(view.held, [&](FigureId id) { return among(aim->figures, id); });
  if (prisoners.empty()) return std::nullopt;
  const FigureIds europeans = now.standing([&](FigureId id) {
    return is_target_for(now, ContactAction::give, view.side, id) && now.people(now[id].side) == People::european;
  });
  const auto receiver = view.nearest(europeans, now[prisoners.front()].at);
  return receiver ? send(view, ContactAction::give, prisoners, *receiver) : std::nullopt;
}

// It waits until one man has many enemies round him, and settles for fewer as the turns run out.
std::optional<FigureId> man_to_replace(const Situation& now, SideId side, const FigureIds& candidates) {
  const FactionView view{now, side};
  std::optional<FigureId> best;
  int most = view.turns_left * 3;
  for (const FigureId id : candidates) {
    if (now[id].side == side || !now[id].is_up()) continue;
    const int loss = now.at_war(side, now[id].side) ? 0 : power_of(now, id);
    const int harm = (view.threat_at(now[id].at, anarchists_reach) / 2) - loss;
    if (harm <= most) continue;
    most = harm;
    best = id;
  }
  return best;
}

}  // namespace grapeshot::morvalistan::tactics
