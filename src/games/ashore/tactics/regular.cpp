// The `regular` bot. It remembers nothing: each order is chosen from the position, and from who has yet to act.
#include <algorithm>

#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "games/ashore/tactics/tactics.hpp"

namespace grapeshot::ashore {
namespace {

/// A volley worth the move die that it costs.
constexpr int worthwhile_volley = one_dog / 2;
/// Nearer than this to its goal, a crew is there.
constexpr Length near_enough = 1.5_in;
/// For a crew of the usual size. It is an inch more for each such number beyond that.
constexpr Length cluster_radius = 2_in;
constexpr int usual_crew = 12;

Order move(const Situation& now, FigureIds figures, Point to, Pace pace = Pace::full) {
  return {
      .verb = verb::move, .choice = choice_for(pace), .figures = std::move(figures), .to = now.nearest_on_table(to)};
}

/// The largest cluster of the crew. Anybody outside it can be picked off in a fight that the rest are too far to join.
FigureIds main_body(const Situation& now) {
  const FigureIds crew = now.members(now.active());
  const Length radius = cluster_radius + (1_in * std::max<std::int64_t>(0, std::ssize(crew) - usual_crew) / usual_crew);
  const auto near = [&](FigureId centre) {
    return [&, base = now[centre].base()](FigureId id) { return within(now[id].base(), base, radius); };
  };
  FigureId best;
  std::ptrdiff_t most = 0;
  for (const FigureId centre : crew) {
    const auto neighbours = std::ranges::count_if(crew, near(centre));
    if (neighbours > most) best = centre;
    most = std::max(most, neighbours);
  }
  return those(crew, near(best));
}

/// The bearer runs for home, or a dog for a thing or an exit within his reach, before the rest can get in his way.
std::optional<Order> send_runner(const Situation& now, const Position& position, const Mission& mission,
                                 const FigureIds& movers) {
  const auto has_moved = [&](FigureId id) { return now[id].card.moved; };
  if (mission.kind == Mission::Kind::fetch && std::ranges::any_of(mission.errand.figures, has_moved))
    return std::nullopt;
  for (Order& order : planning::dashes_for(position, mission.errand, movers)) {
    const FigureId id = order.figures.front();
    if (!now.load_of(id) && distance(now[id].at, *order.to) > full_move(now, id) + arms_reach) continue;
    if (march_to(now, order.figures, *order.to, Pace::full).goes_anywhere()) return std::move(order);
  }
  return std::nullopt;
}

Pace pace_for(const Situation& now, const Mission& mission, const FigureIds& movers, Point to) {
  if (mission.is_a_race() && mission.errand.is_late) return Pace::full;
  const Point from = now.middle_of(movers);
  const auto enemy = now.nearest_enemy(movers.front());
  int shots = 0;
  int empty = 0;
  for (const FigureId id : movers) {
    empty += gains_by(now, id, Pace::reload) ? 1 : 0;
    const auto weapon = weapon_in_hand(now, id);
    if (!enemy || !weapon || !gains_by(now, id, Pace::keep_shot)) continue;
    const Base halt{toward(from, to, std::min(distance(from, to), mover_of(now, id, Pace::keep_shot).allowance))};
    const WeaponRow& row = now.tables().weapons[*weapon];
    if (!within(halt, now[*enemy].base(), row.long_range) || !now.terrain().sees(halt, now[*enemy].base())) continue;
    shots += now.fixed.attack_values.of_shot(*weapon, within(halt, now[*enemy].base(), row.short_range));
  }
  if (shots >= worthwhile_volley) return Pace::keep_shot;
  return empty > 0 ? Pace::reload : Pace::full;
}

std::optional<Order> march_on(const Situation& now, const Mission& mission, const FigureIds& body,
                              const FigureIds& movers) {
  const FigureIds marchers = those(body, [&](FigureId id) { return among(movers, id); });
  // A runner may have gone ahead; once half of them have moved, the body has had its move.
  if (marchers.size() * 2 <= body.size()) return std::nullopt;
  const Point from = now.middle_of(marchers);
  Point to = mission.goal;
  // Behind the bearer they guard his back, and round him they would hem him in.
  // One who could not move is at the end of his tether, and they must go ahead of him.
  if (mission.kind == Mission::Kind::carry_home && now[*mission.bearer].card.went > near_enough)
    to = toward(now[*mission.bearer].at, mission.goal, -cluster_radius);
  // Those who cannot join their crewmates' fight at least stay by it.
  if (const auto fights = pending_fights(now); !fights.empty()) to = now.middle_of(fights.front().attackers);
  if (distance(from, to) < near_enough && mission.kind != Mission::Kind::leave && mission.kind != Mission::Kind::fetch)
    return std::nullopt;
  if (!mission.is_a_race()) to = cover_on_the_way(now, from, to, full_move(now, marchers.back())).value_or(to);
  return move(now, marchers, to, pace_for(now, mission, marchers, to));
}

/// The main body goes about its mission, and then the stragglers close up on it: each by himself, or in
/// knots if there are many.
std::optional<Order> advance(const Situation& now, const Mission& mission, const FigureIds& movers) {
  if (movers.empty()) return std::nullopt;
  const FigureIds body = main_body(now);
  if (mission.kind != Mission::Kind::hold_ground) {
    if (auto march = march_on(now, mission, body, movers)) return march;
  }
  const Point to = now.middle_of(body);
  const auto straggler = std::ranges::find_if(
      movers, [&](FigureId id) { return !among(body, id) && march_to(now, {id}, to, Pace::full).goes_anywhere(); });
  if (straggler == movers.end()) return std::nullopt;
  const auto is_by_him = [&](FigureId id) {
    return !among(body, id) && now.gap_between(id, *straggler) <= cluster_radius * 2;
  };
  return move(now, std::ssize(movers) > usual_crew ? those(movers, is_by_him) : FigureIds{*straggler}, to);
}

/// Before a charge: those who are too far back to get there shoot instead, and draw the enemy's fire at a distance.
std::optional<Attack> covering_fire(const Situation& now, const Mission& mission, FigureId target) {
  return best_volley(now,
                     those(able_to(now, Activity::shoot),
                           [&](FigureId id) {
                             return !now.is_character(id) &&
                                    now.gap_between(id, target) > full_move(now, id) + now.tables().fighting.support;
                           }),
                     mission);
}

}  // namespace

Order CrewTurn::regular(const Situation& now, SideId /*side*/) {
  const Position position = now;
  const Mission mission = mission_of(now, position);
  const FigureIds movers = able_to(now, Activity::move);
  if (const auto runner = send_runner(now, position, mission, movers)) return *runner;
  if (const auto charge = best_charge(now, mission)) {
    const auto fire = covering_fire(now, mission, charge->order.target.value_or(FigureId{}));
    return fire ? fire->order : charge->order;
  }

  const auto march = advance(now, mission, movers);
  // Those with empty guns who load and shoot cannot move.
  const FigureIds shooters =
      those(able_to(now, Activity::shoot), [&](FigureId id) { return !march || !is_empty(now, id); });
  const auto volley = best_volley(now, shooters, mission);
  if (!march) return volley ? volley->order : Order{.verb = verb::end};
  const bool shoots_first = volley && volley->gain >= worthwhile_volley && march->choice != choice_for(Pace::keep_shot);
  return shoots_first ? volley->order : *march;
}

}  // namespace grapeshot::ashore
