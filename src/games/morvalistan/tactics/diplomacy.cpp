#include "games/morvalistan/tactics/conduct.hpp"
#include "games/morvalistan/tactics/regular.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

/// It goes to war for this many points.
constexpr int cause_for_war = 12;
constexpr int turns_between_offers = 4;
constexpr Length hailing_distance = 30_in;
/// How far the anarchist can walk and throw.
constexpr Length anarchists_reach = 7_in;

/// The points that the other's holding on to its captives costs it.
int grievance_against(const Outlook& view, SideId other) {
  int points = 0;
  for (const Purpose* aim : view.aims) {
    if (aim->setup.kind != AimKind::free && aim->setup.kind != AimKind::protect) continue;
    const FigureIds subjects = figures_of(view.now, *aim);
    const auto held = std::ranges::count_if(subjects, [&](FigureId id) {
      return view.now[id].is_alive() && view.now[id].is_captive() && view.now[id].hold->by == other;
    });
    if (held > 0) points += static_cast<int>(aim->setup.points * held / std::ssize(subjects));
  }
  return points;
}

bool is_out_to_beat(const Outlook& view, SideId other) {
  const auto scores_for_blows = [&](const Objective& objective) {
    return view.now.fixed.file.has(view.side, objective);
  };
  return std::ranges::any_of(view.now.fixed.file.objectives, scores_for_blows) ||
         std::ranges::any_of(view.aims, [&](const Purpose* aim) {
           const bool hostile = aim->setup.kind == AimKind::defeat || aim->setup.kind == AimKind::leave_none_alive;
           return hostile && std::ranges::any_of(figures_of(view.now, *aim),
                                                 [&](FigureId id) { return view.now[id].side == other; });
         });
}

bool is_within_hail(const Outlook& view, SideId other) {
  const Situation& now = view.now;
  return !now.standing([&](FigureId id) {
               return now[id].side == other && now.is_armed(id) &&
                      std::ranges::any_of(view.fighters,
                                          [&](FigureId ours) { return now.is_near(ours, id, hailing_distance); });
             })
              .empty();
}

bool suits(const Outlook& view, const Parley& talk) {
  const Situation& now = view.now;
  if (!talk.peace) {
    const Purpose* promise = view.aim_to(AimKind::keep_peace);
    if (now.allied(view.side, talk.other) || (promise != nullptr && includes(promise->sides, talk.other))) return false;
    return !view.races_the_ritual() && grievance_against(view, talk.other) >= cause_for_war &&
           is_within_hail(view, talk.other);
  }
  const auto offered_on = now.state.terms[view.side.index()][talk.other.index()].peace_offered_on;
  if (offered_on &&
      now.turn() - *offered_on < (is_offered_peace(now, view.side, talk.other) ? 1 : turns_between_offers))
    return false;
  if (is_out_to_beat(view, talk.other) || grievance_against(view, talk.other) > 0) return false;
  // Only those who have somebody to return go asking.
  return is_offered_peace(now, view.side, talk.other) ||
         (view.aim_to(AimKind::return_alive) != nullptr && now.people(talk.other) == People::european &&
          is_within_hail(view, talk.other));
}

}  // namespace

Command parley(const Outlook& view) {
  for (const Parley& talk : parleys_for(view.now, view.side)) {
    if (suits(view, talk)) return Order{.side = view.side, .verb = verb::parley, .choice = choice_of(talk)};
  }
  return std::nullopt;
}

Command hand_over(const Outlook& view) {
  const Situation& now = view.now;
  const Purpose* aim = view.aim_to(AimKind::return_alive);
  if (aim == nullptr) return std::nullopt;
  const FigureIds prisoners = those(view.wards, [&](FigureId id) { return among(aim->figures, id); });
  if (prisoners.empty()) return std::nullopt;
  const FigureIds europeans = now.standing([&](FigureId id) {
    return is_object_of(now, ContactAction::give, view.side, id) && now.people(now[id].side) == People::european;
  });
  const auto receiver = view.nearest(europeans, now[prisoners.front()].at);
  return receiver ? send(view, ContactAction::give, prisoners, *receiver) : std::nullopt;
}

}  // namespace tactics

// It waits for a crowd of enemies round one man, and asks less as the game goes on.
std::optional<FigureId> regular_anarchist(const Situation& now, SideId side, const FigureIds& candidates) {
  const tactics::Outlook view{now, side};
  std::optional<FigureId> best;
  int most = view.turns_left * 3;
  for (const FigureId id : candidates) {
    if (now[id].side == side || !now[id].is_up()) continue;
    const int loss = now.at_war(side, now[id].side) ? 0 : tactics::might_of(now, id);
    const int havoc =
        (tactics::might_of(now, view.near(view.enemies_ashore, now[id].at, tactics::anarchists_reach)) / 2) - loss;
    if (havoc <= most) continue;
    most = havoc;
    best = id;
  }
  return best;
}

}  // namespace grapeshot::morvalistan
