#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// Nearer than this to the enemy, warriors walk, so that they are free to run when they charge (C2).
constexpr Length closing_distance = 21_in;
constexpr Length point_blank = 7_in;
constexpr Length at_its_post = 4_in;
constexpr Length long_range = 12_in;
constexpr Length shelter_within = 8_in;
constexpr std::size_t targets_tried = 2;

bool has_a_shot(const FactionView& view, Point from, std::optional<FigureId> enemy, Length limit) {
  return enemy && is_within(from, view.now[*enemy].at, limit) &&
         view.now.terrain().sees({from}, view.now[*enemy].base());
}

Command send_to_nearest(const FactionView& view, const FigureIds& figures, Point from, ContactAction action,
                        FigureIds targets) {
  targets = view.nearest_first(std::move(targets), from);
  targets.resize(std::min(targets.size(), targets_tried));
  for (const FigureId target : targets) {
    if (auto order = send(view, action, figures, target)) return order;
  }
  return std::nullopt;
}

/// A squad without firearms charges when the odds allow. Any squad charges to help a friend in a melee close by, or
/// to win an objective, since whoever waits to be charged loses the bonus of the first round.
Command charge(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  FigureIds targets = view.near(view.enemies_ashore, squad.at, charging_distance + at_its_post);
  if (targets.empty()) return std::nullopt;
  const int odds = view.support_at(squad.at) * 2 / std::max(power_of(now, targets), 1);
  const bool must_win = squad.mission && squad.mission->pays;
  if (!must_win && (squad.range > 0_in || odds < 1)) {
    std::erase_if(targets,
                  [&](FigureId id) { return !is_within(now[id].at, squad.at, point_blank) || !now.is_in_melee(id); });
  }
  const FigureIds blades = those(squad.figures, [&](FigureId id) {
    return !now[id].turn.moved && !now.unit(id).blades.empty() &&
           (squad.range == 0_in || now.unit(id).melee > 0 || weapon_range_of(now, id) == 0_in);
  });
  return blades.empty() ? std::nullopt
                        : send_to_nearest(view, blades, squad.at, ContactAction::charge, std::move(targets));
}

/// Sends some of the squad to those whom its mission is about, if they are in reach.
Command fetch(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  const Mission& mission = *squad.mission;
  if (mission.action != ContactAction::betray) {
    FigureIds sent =
        now.nearest_first(those(squad.figures, [&](FigureId id) { return !now[id].turn.busy; }), mission.figures);
    sent.resize(std::min(sent.size(), mission.figures.size() * 2));
    return send_to_nearest(view, sent, squad.at, mission.action, mission.figures);
  }
  const SideId holder = now[mission.figures.front()].commander();
  const FigureIds guards = now.standing([&](FigureId id) {
    return now[id].side == holder && now.is_armed(id) && is_within(now[id].at, mission.place, charging_distance);
  });
  const int ours = power_of(now, view.near(view.fighters, mission.place, charging_distance));
  if (ours < power_of(now, guards) * 3 / 2) return std::nullopt;
  return send_to_nearest(view, squad.figures, mission.place, ContactAction::betray, guards);
}

/// Nobody can be charged on a deck, so a squad near its vessel boards even when it is the stronger side.
bool is_time_to_go_aboard(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  if (!view.vessel || !now[*view.vessel].at_the_bank || (squad.mission && squad.mission->urgent)) return false;
  if (gap(now[*view.vessel].hull, Base{squad.at}) > point_blank) return false;
  const FigureIds warriors =
      those(view.near(view.enemies_ashore, squad.at, charging_distance + at_its_post),
            [&](FigureId id) { return !now[id].fleeing && weapon_range_of(now, id) <= long_range; });
  return power_of(now, warriors) * 5 > view.support_at(squad.at) * 2;
}

/// Takes the figure or the item that it came for, if it can do so now, however near the enemy is.
Command take_prize(const FactionView& view, const Squad& squad) {
  if (!squad.mission) return std::nullopt;
  if (squad.mission->duty == Duty::fetch) return fetch(view, squad);
  Command order = squad.mission->duty == Duty::lift ? do_chores(view, squad) : std::nullopt;
  return order && order->verb == verb::take ? order : std::nullopt;
}

enum class Response : std::uint8_t { carry_on, stand, fall_back };

/// What those with firearms do about an enemy who is near enough to charge them there.
Response response_to(const FactionView& view, const Squad& squad, Point at) {
  const Situation& now = view.now;
  const auto enemy = view.nearest(view.enemies_ashore, at);
  const bool leaving = squad.mission && squad.mission->duty == Duty::embark;
  if (squad.range == 0_in || leaving || !has_a_shot(view, at, enemy, charging_distance)) return Response::carry_on;
  const int theirs = view.threat_at(at, charging_distance + at_its_post);
  const int ours = view.support_at(at);
  const bool urgent = squad.mission && squad.mission->urgent;
  if (theirs > ours * 3 / 2 && !urgent && squad.range > long_range) return Response::fall_back;
  // A few stragglers are not worth stopping for.
  const bool worth_stopping = urgent ? theirs * (now.state.ritual.turns > 0 ? 2 : 3) > ours * 2 : theirs * 4 > ours;
  const bool in_range = is_within(at, now[*enemy].at, squad.range);
  return worth_stopping && (in_range || theirs > ours / 2) ? Response::stand : Response::carry_on;
}

/// Whether a move toward its mission would bring it where it must fall back again.
bool would_recoil(const FactionView& view, const Squad& squad) {
  const Point place = squad.mission->place;
  const Length move = std::min(open_move(view.now, squad.figures.front()), distance(squad.at, place));
  const Point ahead = toward(squad.at, place, move);
  return response_to(view, squad, ahead) == Response::fall_back;
}

Command fall_back(const FactionView& view, const Squad& squad) {
  if (view.vessel && is_within(squad.at, view.home(), closing_distance)) return embark(view, squad.figures);
  const FigureId enemy = view.nearest(view.enemies_ashore, squad.at).value();
  return go(view, squad.figures, toward(squad.at, view.now[enemy].at, -point_blank));
}

/// Out of a machine gun's sight if it can get there, or else into any woods at hand.
Command wait(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  if (std::ranges::none_of(squad.figures, [&](FigureId id) { return view.is_under_fire(now[id].at); }))
    return stand(view, squad.figures);
  for (const Pace pace : {Pace::walk, Pace::run}) {
    if (const auto shelter = view.shelter_from(squad.at, mover_of(now, squad.figures.front(), pace).allowance))
      return go(view, squad.figures, *shelter, pace);
  }
  const auto edge = view.is_under_fire(squad.at) ? woods_near(now, squad.at) : std::nullopt;
  if (!edge || *edge == squad.at || !is_within(*edge, squad.at, shelter_within)) return stand(view, squad.figures);
  return go(view, squad.figures, toward(*edge, squad.at, -at_its_post));
}

/// It waits for friends who are on their way, or because the odds are hopeless.
bool is_better_to_wait(const FactionView& view, const Squad& squad, Point enemy) {
  if (squad.range > long_range || !is_within(squad.at, enemy, closing_distance) ||
      is_within(squad.at, enemy, charging_distance))
    return false;
  const int here = view.support_at(squad.at);
  const int opposition = view.opposition_at(enemy);
  const int coming = power_of(view.now, view.near(view.fighters, squad.at, closing_distance));
  return opposition > here * 3 || (opposition > here * 3 / 2 && coming > here * 3 / 2 && !view.is_under_fire(squad.at));
}

Command engage(const FactionView& view, const Squad& squad, FigureId enemy) {
  const Length effective = squad.range > long_range ? squad.range * 3 / 5 : squad.range;
  if (has_a_shot(view, squad.at, enemy, effective)) return stand(view, squad.figures);
  return advance(view, squad, view.now[enemy].at);
}

Command take_post(const FactionView& view, const Squad& squad) {
  const Point post = squad.mission->place;
  const Length radius = squad.mission->radius;
  if (is_within(squad.at, post, radius)) return stand(view, squad.figures);
  return advance(view, squad, toward(post, squad.at, std::min(at_its_post, radius * 2 / 3)));
}

Command keep_post(const FactionView& view, const Squad& squad) {
  const Mission& post = *squad.mission;
  if (!post.figures.empty()) {
    const FigureId enemy = post.figures.front();
    const bool strong = post.pays || view.support_at(squad.at) * 3 >= view.opposition_at(view.now[enemy].at) * 2;
    const bool in_range = has_a_shot(view, squad.at, enemy, squad.range * 3 / 5);
    if (in_range && is_within(squad.at, post.place, post.radius)) return stand(view, squad.figures);
    if (strong && squad.range == 0_in) return engage(view, squad, enemy);
  }
  return take_post(view, squad);
}

/// While its objective can wait, it first falls on an enemy close by who is no stronger, and would dispute it.
std::optional<FigureId> enemy_to_beat_first(const FactionView& view, const Squad& squad) {
  const Situation& now = view.now;
  if (!squad.mission || !squad.mission->pays || squad.mission->urgent || now.directive != nullptr) return std::nullopt;
  const FigureIds enemies = those(view.near(view.enemies_ashore, squad.at, closing_distance),
                                  [&](FigureId id) { return now[id].is_up() && !now[id].fleeing; });
  if (enemies.empty() || view.support_at(squad.at) < power_of(now, enemies)) return std::nullopt;
  const auto nearest = view.nearest(enemies, squad.at);
  return region_at(now.terrain(), now[*nearest].at) == region_at(now.terrain(), squad.at) ? nearest : std::nullopt;
}

Command pursue(const FactionView& view, const Squad& squad) {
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
      return mission.action == ContactAction::betray ? take_post(view, squad) : advance(view, squad, mission.place);
    case Duty::embark:
      return embark(view, squad.figures,
                    view.is_threatened(squad.at, closing_distance) && view.turns_left > 3 ? Pace::walk : Pace::run);
    default:
      return do_chores(view, squad);
  }
}

}  // namespace

Command advance(const FactionView& view, const Squad& squad, Point to) {
  const Situation& now = view.now;
  const auto enemy = view.nearest(view.enemies_ashore, squad.at);
  // A figure that runs does not shoot, so it is the view from the end of a walk that counts.
  const Point ahead = toward(squad.at, to, std::min(distance(squad.at, to), open_move(now, squad.figures.front())));
  const auto is_a_target = [&](FigureId id) {
    return has_a_shot(view, ahead, id, std::max(squad.range * 13 / 10, long_range));
  };
  const bool would_shoot = squad.range > 0_in && std::ranges::any_of(view.enemies_ashore, is_a_target);
  const bool would_charge = squad.range == 0_in && enemy && is_within(squad.at, now[*enemy].at, closing_distance);
  const bool far = !is_within(squad.at, to, open_move(now, squad.figures.front()));
  // Those who are winded walk, so the order can stand from turn to turn.
  return go(view, squad.figures, to, far && !would_shoot && !would_charge ? Pace::run : Pace::walk);
}

Command lead(const FactionView& view, const Parties& parties, const Squad& squad) {
  if (squad.aboard) return land(view, parties, squad);
  if (auto order = take_prize(view, squad)) return order;
  const auto has_moved = [&](FigureId id) { return view.now[id].turn.moved.has_value(); };
  if (std::ranges::all_of(squad.figures, has_moved)) return std::nullopt;
  if (auto order = charge(view, squad)) return order;
  if (is_time_to_go_aboard(view, squad)) return embark(view, squad.figures);
  if (const auto enemy = enemy_to_beat_first(view, squad)) return engage(view, squad, *enemy);

  const Response response =
      squad.mission && squad.mission->pays ? Response::carry_on : response_to(view, squad, squad.at);
  if (response == Response::fall_back) return fall_back(view, squad);
  if (response == Response::stand) return stand(view, squad.figures);
  if (squad.mission) return would_recoil(view, squad) ? stand(view, squad.figures) : pursue(view, squad);
  return view.vessel ? embark(view, squad.figures, Pace::run) : wait(view, squad);
}

}  // namespace grapeshot::morvalistan::tactics
