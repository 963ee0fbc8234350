#include "games/morvalistan/tactics/conduct.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// Nearer than this to the enemy, warriors save their wind for the charge.
constexpr Length closing_distance = 21_in;
constexpr Length point_blank = 7_in;
constexpr Length at_its_post = 4_in;
constexpr Length long_arms = 12_in;
constexpr Length shelter_within = 8_in;
constexpr std::size_t targets_tried = 2;

bool has_a_shot(const Outlook& view, Point from, std::optional<FigureId> enemy, Length limit) {
  return enemy && is_within(from, view.now[*enemy].at, limit) &&
         view.now.terrain().sees({from}, view.now[*enemy].base());
}

Command send_to_nearest(const Outlook& view, const FigureIds& figures, Point from, ContactAction contact_action,
                        FigureIds targets) {
  std::ranges::stable_sort(targets, {}, [&](FigureId id) { return squared_distance(view.now[id].at, from); });
  targets.resize(std::min(targets.size(), targets_tried));
  for (const FigureId target : targets) {
    if (auto order = send(view, contact_action, figures, target)) return order;
  }
  return std::nullopt;
}

/// Those who have nothing better than a blade charge when the odds allow, and always go to a friend's help.
Command charge(const Outlook& view, const Squad& squad) {
  const Situation& now = view.now;
  FigureIds targets = view.near(view.enemies_ashore, squad.at, charging_distance + at_its_post);
  if (targets.empty()) return std::nullopt;
  const int odds = view.support_at(squad.at) * 2 / std::max(might_of(now, targets), 1);
  if (squad.carry > 0_in || odds < 1) {
    std::erase_if(targets,
                  [&](FigureId id) { return !is_within(now[id].at, squad.at, point_blank) || !now.is_in_melee(id); });
  }
  const FigureIds blades = those(squad.figures, [&](FigureId id) {
    return !now[id].turn.moved && !now.unit(id).blades.empty() &&
           (squad.carry == 0_in || now.unit(id).melee > 0 || carry_of(now, id) == 0_in);
  });
  return blades.empty() ? std::nullopt
                        : send_to_nearest(view, blades, squad.at, ContactAction::charge, std::move(targets));
}

/// The order that does a fetching mission's business, if it is in reach.
Command fetch(const Outlook& view, const Squad& squad) {
  const Situation& now = view.now;
  const Mission& mission = *squad.mission;
  if (mission.contact_action != ContactAction::betray) {
    FigureIds hands =
        now.nearest_first(those(squad.figures, [&](FigureId id) { return !now[id].turn.busy; }), mission.figures);
    hands.resize(std::min(hands.size(), mission.figures.size() * 2));
    return send_to_nearest(view, hands, squad.at, mission.contact_action, mission.figures);
  }
  const SideId holder = now[mission.figures.front()].commander();
  const FigureIds guards = now.standing([&](FigureId id) {
    return now[id].side == holder && now.is_armed(id) && is_within(now[id].at, mission.place, charging_distance);
  });
  const int ours = might_of(now, view.near(view.fighters, mission.place, charging_distance));
  if (ours < might_of(now, guards) * 3 / 2) return std::nullopt;
  return send_to_nearest(view, squad.figures, mission.place, ContactAction::betray, guards);
}

/// Nobody can be charged on a deck, so those who are a walk from it do not wait for an even fight.
bool is_time_to_go_aboard(const Outlook& view, const Squad& squad) {
  const Situation& now = view.now;
  if (!view.vessel || !now[*view.vessel].at_the_bank || (squad.mission && squad.mission->urgent)) return false;
  if (gap(now[*view.vessel].hull, Base{squad.at}) > point_blank) return false;
  const FigureIds warriors = those(view.near(view.enemies_ashore, squad.at, charging_distance + at_its_post),
                                   [&](FigureId id) { return !now[id].fleeing && carry_of(now, id) <= long_arms; });
  return might_of(now, warriors) * 5 > view.support_at(squad.at) * 2;
}

/// Takes whom or what it came for, even under the enemy's nose.
Command lay_hands_on(const Outlook& view, const Squad& squad) {
  if (!squad.mission) return std::nullopt;
  if (squad.mission->duty == Duty::fetch) return fetch(view, squad);
  Command order = squad.mission->duty == Duty::lift ? labour(view, squad) : std::nullopt;
  return order && order->verb == verb::take ? order : std::nullopt;
}

enum class Response : std::uint8_t { carry_on, stand, fall_back };

/// What those with firearms do about an enemy who is near enough to charge them there.
Response response_to(const Outlook& view, const Squad& squad, Point at) {
  const Situation& now = view.now;
  const auto enemy = view.nearest(view.enemies_ashore, at);
  const bool leaving = squad.mission && squad.mission->duty == Duty::embark;
  if (squad.carry == 0_in || leaving || !has_a_shot(view, at, enemy, charging_distance)) return Response::carry_on;
  const int theirs = might_of(now, view.near(view.enemies_ashore, at, charging_distance + at_its_post));
  const int ours = view.support_at(at);
  const bool urgent = squad.mission && squad.mission->urgent;
  if (theirs > ours * 3 / 2 && !urgent && squad.carry > long_arms) return Response::fall_back;
  // A few stragglers are not worth stopping for.
  const bool worth_stopping = urgent ? theirs * (now.state.ritual.turns > 0 ? 2 : 3) > ours * 2 : theirs * 4 > ours;
  const bool in_range = is_within(at, now[*enemy].at, squad.carry);
  return worth_stopping && (in_range || theirs > ours / 2) ? Response::stand : Response::carry_on;
}

/// Whether a move toward its mission would bring it where it must fall back again.
bool would_recoil(const Outlook& view, const Squad& squad) {
  const Point place = squad.mission->place;
  const Length move = std::min(open_move(view.now, squad.figures.front()), distance(squad.at, place));
  const Point ahead = toward(squad.at, place, move);
  return response_to(view, squad, ahead) == Response::fall_back;
}

Command fall_back(const Outlook& view, const Squad& squad) {
  if (view.vessel && is_within(squad.at, view.haven(), closing_distance)) return embark(view, squad.figures);
  const FigureId enemy = view.nearest(view.enemies_ashore, squad.at).value();
  return go(view, squad.figures, toward(squad.at, view.now[enemy].at, -point_blank));
}

/// Out of a machine gun's sight if it can get there, or else into any woods at hand.
Command wait(const Outlook& view, const Squad& squad) {
  const Situation& now = view.now;
  if (std::ranges::none_of(squad.figures, [&](FigureId id) { return view.is_swept(now[id].at); }))
    return stand(view, squad.figures);
  for (const Pace pace : {Pace::walk, Pace::run}) {
    if (const auto shelter = view.shelter_from(squad.at, mover_of(now, squad.figures.front(), pace).allowance))
      return go(view, squad.figures, *shelter, pace);
  }
  const auto edge = view.is_swept(squad.at) ? woods_near(now, squad.at) : std::nullopt;
  if (!edge || *edge == squad.at || !is_within(*edge, squad.at, shelter_within)) return stand(view, squad.figures);
  return go(view, squad.figures, toward(*edge, squad.at, -at_its_post));
}

/// For friends who are on their way, or because the odds are hopeless.
bool is_better_to_wait(const Outlook& view, const Squad& squad, Point enemy) {
  if (squad.carry > long_arms || !is_within(squad.at, enemy, closing_distance) ||
      is_within(squad.at, enemy, charging_distance))
    return false;
  const int here = view.support_at(squad.at);
  const int opposition = view.opposition_at(enemy);
  const int coming = might_of(view.now, view.near(view.fighters, squad.at, closing_distance));
  return opposition > here * 3 || (opposition > here * 3 / 2 && coming > here * 3 / 2 && !view.is_swept(squad.at));
}

Command engage(const Outlook& view, const Squad& squad, FigureId enemy) {
  const Length effective = squad.carry > long_arms ? squad.carry * 3 / 5 : squad.carry;
  if (has_a_shot(view, squad.at, enemy, effective)) return stand(view, squad.figures);
  return advance(view, squad, view.now[enemy].at);
}

Command take_post(const Outlook& view, const Squad& squad) {
  const Point post = squad.mission->place;
  const Length leeway = squad.mission->leeway;
  if (is_within(squad.at, post, leeway)) return stand(view, squad.figures);
  return advance(view, squad, toward(post, squad.at, std::min(at_its_post, leeway * 2 / 3)));
}

Command keep_post(const Outlook& view, const Squad& squad) {
  const Mission& post = *squad.mission;
  if (!post.figures.empty()) {
    const FigureId enemy = post.figures.front();
    const bool strong = view.support_at(squad.at) * 3 >= view.opposition_at(view.now[enemy].at) * 2;
    const bool in_range = has_a_shot(view, squad.at, enemy, squad.carry * 3 / 5);
    if (in_range && is_within(squad.at, post.place, post.leeway)) return stand(view, squad.figures);
    if (strong && squad.carry == 0_in) return engage(view, squad, enemy);
  }
  return take_post(view, squad);
}

Command pursue(const Outlook& view, const Squad& squad) {
  const Mission& mission = *squad.mission;
  switch (mission.duty) {
    case Duty::fight: {
      const auto enemy = view.nearest(view.enemies_ashore, mission.place);
      if (mission.urgent || !enemy) return advance(view, squad, mission.place);
      const Point at = view.now[*enemy].at;
      return is_better_to_wait(view, squad, at) ? wait(view, squad) : engage(view, squad, *enemy);
    }
    case Duty::guard:
      return keep_post(view, squad);
    case Duty::fetch:
      return mission.contact_action == ContactAction::betray ? take_post(view, squad)
                                                             : advance(view, squad, mission.place);
    case Duty::embark:
      return embark(view, squad.figures,
                    view.is_threatened(squad.at, closing_distance) && view.turns_left > 3 ? Pace::walk : Pace::run);
    default:
      return labour(view, squad);
  }
}

}  // namespace

Command advance(const Outlook& view, const Squad& squad, Point to) {
  const Situation& now = view.now;
  const auto enemy = view.nearest(view.enemies_ashore, squad.at);
  const bool would_shoot =
      squad.carry > 0_in && has_a_shot(view, squad.at, enemy, std::max(squad.carry * 2 / 3, long_arms));
  const bool would_charge = squad.carry == 0_in && enemy && is_within(squad.at, now[*enemy].at, closing_distance);
  const bool far = !is_within(squad.at, to, open_move(now, squad.figures.front()));
  // Those who are winded walk, so the order can stand from turn to turn.
  return go(view, squad.figures, to, far && !would_shoot && !would_charge ? Pace::run : Pace::walk);
}

Command lead(const Outlook& view, const Parties& parties, const Squad& squad) {
  if (squad.aboard) return land(view, parties, squad);
  if (auto order = lay_hands_on(view, squad)) return order;
  const auto has_moved = [&](FigureId id) { return view.now[id].turn.moved.has_value(); };
  if (std::ranges::all_of(squad.figures, has_moved)) return std::nullopt;
  if (auto order = charge(view, squad)) return order;
  if (is_time_to_go_aboard(view, squad)) return embark(view, squad.figures);

  const Response response = response_to(view, squad, squad.at);
  if (response == Response::fall_back) return fall_back(view, squad);
  if (response == Response::stand) return stand(view, squad.figures);
  if (squad.mission) return would_recoil(view, squad) ? stand(view, squad.figures) : pursue(view, squad);
  return view.vessel ? embark(view, squad.figures, Pace::run) : wait(view, squad);
}

}  // namespace grapeshot::morvalistan::tactics
