#include "games/morvalistan/measure/moving.hpp"

#include <fmt/core.h>

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/vessels.hpp"
#include "table/itinerary.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr Length slowest = 0.5_in;
/// A figure with this much of its move to spare, and this near its place, has arrived.
constexpr Length move_to_spare = 0.5_in;
constexpr Length near_enough = 2_in;
/// A `Crowd` lets figures pass through their own side only, so every piece is put on one of these two.
constexpr SideId passable{0};
constexpr SideId solid{1};

Length rate_of(const Situation& now, FigureId id, Going going) {
  const Unit& unit = now.unit(id);
  if (now[id].health >= Health::crippled) return going == Going::swim ? 0_in : unit.move(Going::crawl);
  const Length rate = unit.move(going);
  if (rate == 0_in || now[id].health == Health::unhurt) return rate;
  return std::max(rate - now.tables().wounds.slower, std::min(rate, slowest));
}

bool bears_a_gun(const Situation& now, FigureId id) { return now[id].burden && is_gun(now[*now[id].burden].kind); }

Length allowance_of(const Situation& now, FigureId id, Pace pace) {
  const Length open = open_move(now, id);
  const Length fastest = can_run(now, id) ? open * 2 : open;
  const auto laden = laden_move(now, id);
  if (bears_a_gun(now, id)) return std::min(open, *laden);
  if (pace == Pace::hurry || pace == Pace::rush) return std::min(fastest, hurried_move(now, pace));
  if (laden) return std::min(open, *laden);
  return pace == Pace::run ? fastest : open;
}

/// C38: a group walks at the speed of its loads and captives.
std::vector<Mover> movers_of(const Situation& now, const FigureIds& figures, Pace pace) {
  std::optional<Length> safe;
  for (const FigureId id : figures) {
    if (const auto laden = laden_move(now, id); laden && pace == Pace::walk)
      safe = std::min(*laden, safe.value_or(*laden));
  }
  std::vector<Mover> movers;
  movers.reserve(figures.size());
  for (const FigureId id : figures) {
    Mover& mover = movers.emplace_back(mover_of(now, id, pace));
    if (safe) mover.allowance = std::min(mover.allowance, *safe);
  }
  return movers;
}

bool has_arrived(const Route& route, const Mover& mover, Point to, Length spread) {
  return !route.goes_anywhere() ||
         (route.cost + move_to_spare < mover.allowance && distance(route.end(), to) <= spread + near_enough);
}

Trip staying(const Situation& now, FigureId id) { return {id, {.points = {now[id].at}}, now[id].berth}; }

void walk_together(Crowd& crowd, const std::vector<Mover>& movers, const Goal& goal, March& march) {
  if (movers.empty()) return;
  Points starts;
  starts.reserve(movers.size());
  for (const Mover& mover : movers) starts.push_back(crowd.piece(mover.id).base.centre);
  const Point from = middle(starts);
  Length spread;
  for (const Point start : starts) spread = std::max(spread, distance(from, start));
  const Points via = goal.via.value_or(Points{});
  auto [routes, passed] = move_group_via(crowd, movers, via, goal.to);
  for (std::size_t i = 0; i < movers.size(); ++i) {
    const bool arrives =
        passed < via.size() ? !routes[i].goes_anywhere() : has_arrived(routes[i], movers[i], goal.to, spread);
    march.trips.push_back(
        {.figure = movers[i].id, .route = std::move(routes[i]), .arrives = arrives, .passed = passed});
  }
}

/// T6: a place on the way of one who has landed, beyond anybody's move, for those who land after him to make for.
Point landmark_after(const Crowd& crowd, const Mover& first, Length longest_move, Point to) {
  const Points way = cheapest_path(crowd, first.id, first.gait, to).points;
  Length left = longest_move + near_enough;
  for (std::size_t i = 1; i < way.size(); ++i) {
    if (distance(way[i - 1], way[i]) >= left) return toward(way[i - 1], way[i], left);
    left -= distance(way[i - 1], way[i]);
  }
  return way.back();
}

void go_ashore(const Situation& now, Crowd& crowd, const std::vector<Mover>& movers, const Goal& goal, March& march) {
  const Point to = goal.next();
  std::map<VesselId, Point> landmarks;
  for (const Mover& mover : movers) {
    const VesselId vessel = now[mover.id].berth->vessel;
    const bool follows = landmarks.contains(vessel);
    Trip trip = landing(now, crowd, mover, to, follows ? landmarks[vessel] : to).value_or(staying(now, mover.id));
    trip.arrives = !trip.berth && !goal.via && has_arrived(trip.route, mover, to, near_enough);
    if (!follows && !trip.berth && !trip.arrives && movers.size() > 2)
      landmarks[vessel] = landmark_after(crowd, mover, std::ranges::max(movers, {}, &Mover::allowance).allowance, to);
    march.trips.push_back(std::move(trip));
  }
}

/// The nearest gangway that nobody stands on. Making for the hull's middle could end too far from its side to board.
Point way_aboard(const Crowd& crowd, FigureId id, const Points& gangways, const Hull& hull) {
  if (gangways.empty()) return hull.centre;
  const Piece piece = crowd.piece(id);
  const Crowd bank = crowd.around({hull.centre}, hull.length);
  return std::ranges::min(gangways, {}, [&](Point place) {
    return std::pair{!bank.is_free({id, piece.side, {place}}), squared_distance(place, piece.base.centre)};
  });
}

// C39: one by one, the nearest first, so that each leaves the bank clear for the next.
void go_aboard(const Situation& now, Crowd& crowd, std::vector<Mover> movers, VesselId vessel, March& march) {
  const Hull& hull = now[vessel].hull;
  const Points gangways = gangways_of(now.terrain(), hull);
  std::vector<DeckPlace> places = free_places(now.state, vessel);
  for (const Trip& earlier : march.trips) {
    if (earlier.berth && earlier.berth->vessel == vessel) std::erase(places, earlier.berth->place);
  }
  std::ranges::stable_sort(movers, {},
                           [&](const Mover& mover) { return squared_distance(now[mover.id].at, hull.centre); });
  for (const Mover& mover : movers) {
    Trip trip = staying(now, mover.id);
    const auto is_alongside = [&] { return gap(hull, Base{trip.route.end()}) <= gangplank; };
    if (trip.berth && !is_alongside()) {
      trip = landing(now, crowd, mover, hull.centre, hull.centre).value_or(trip);
    } else if (!is_alongside()) {
      trip.route = std::move(move_group(crowd, {&mover, 1}, way_aboard(crowd, mover.id, gangways, hull)).front());
    }
    trip.arrives = places.empty() || is_alongside();
    if (!places.empty() && is_alongside()) {
      trip.berth = {vessel, places.back()};
      places.pop_back();
      trip.route.points.push_back(on_table(hull, trip.berth->place));
      crowd.place(mover.id, trip.route.end());
    }
    march.trips.push_back(std::move(trip));
  }
}

Piece piece_for(const Situation& now, SideId side, FigureId id, bool is_quarry) {
  const bool bars = is_quarry || (now.is_enemy_of(id, side) && !now[id].berth);
  return {id, bars ? solid : passable, now[id].base()};
}

}  // namespace

Length open_move(const Situation& now, FigureId id) { return rate_of(now, id, Going::open); }

std::optional<Length> laden_move(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (bears_a_gun(now, id)) return now.tables().tasks.gun_move;
  const bool laden = figure.burden && !now.carries_an_idol(id);
  return laden || figure.is_captive() ? std::optional{now.tables().tasks.laden_move} : std::nullopt;
}

Length hurried_move(const Situation& now, Pace pace) {
  return now.tables().tasks.laden_move + (pace == Pace::hurry ? 1_in : 2_in);
}

bool can_run(const Situation& now, FigureId id) {
  return now[id].is_up() && now[id].winded_on != now.turn() && !now.is_swimming(id);
}

Mover mover_of(const Situation& now, FigureId id, Pace pace) {
  const Length open = std::max(open_move(now, id), slowest);
  const auto rate = [&](Going going) { return std::clamp(rate_of(now, id, going), slowest, open); };
  const bool able = rate_of(now, id, Going::swim) > 0_in && !now[id].burden && !now[id].is_captive();
  Mover mover{id, allowance_of(now, id, pace)};
  mover.gait.swims = (pace == Pace::swim && able) || now.is_swimming(id);
  mover.gait.rates = {open, rate(Going::rough), rate(Going::woods), rate(Going::swim)};
  if (now[id].delayed_on == now.turn()) mover.allowance = mover.allowance / 2;
  return mover;
}

std::optional<Problem> why_cannot_move(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const auto because = [&](std::string_view why, const char* clause) { return now.objection(id, why, clause); };
  if (figure.turn.moved) return because("has had its move this turn", "C4");
  if (figure.fleeing) return because("is fleeing", "C14");
  if (figure.stunned_on == now.turn()) return because("is stunned", "C13");
  if (figure.delayed_on == now.turn() && figure.delay == Delay::whole_turn) {
    return because("is recovering a dropped load", "C24");
  }
  if (open_move(now, id) == 0_in || (!figure.is_up() && now.is_swimming(id))) return because("is crippled", "C3");
  if (awaits_sacrifice(now, id)) return because("must be left for the sacrifice", "C22");
  if (figure.is_captive() && !is_guarded(now, id)) return because("will not move without an escort", "C25");
  if (figure.berth && !now.measure().allows([&] { return now[figure.berth->vessel].at_the_bank; })) {
    return because(fmt::format("cannot land until {} is at the bank", now.name(figure.berth->vessel)), "C21");
  }
  if (!now.is_armed(id) && is_caught(now, id)) return because("has been caught", "C25");
  if (now.is_in_melee(id)) return because("is in melee", "T12");
  return std::nullopt;
}

bool can_move(const Situation& now, FigureId id) { return !now[id].turn.moved && !why_cannot_move(now, id); }

FigureIds able_to_move(const Situation& now, FigureIds figures) {
  return those(std::move(figures), [&](FigureId id) { return can_move(now, id); });
}

Crowd crowd_for(const Situation& now, SideId side, const FigureIds& quarry) {
  const std::vector<Figure>& figures = now.state.figures;
  std::vector<Piece> pieces;
  pieces.reserve(figures.size() * 2);
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const FigureId id{i};
    if (!figures[i].stands()) continue;
    const bool is_quarry = among(quarry, id);
    if (is_quarry || !figures[i].is_hidden()) pieces.push_back(piece_for(now, side, id, is_quarry));
  }
  std::size_t next = figures.size();
  for (const VesselId vessel : now.vessel_ids()) {
    if (!now[vessel].is_afloat()) continue;
    for (const DeckPlace place : free_places(now.state, vessel)) {
      pieces.push_back({FigureId{next++}, passable, {on_table(now[vessel].hull, place)}});
    }
  }
  return {now.terrain(), std::move(pieces)};
}

void add_if_hidden(const Situation& now, FigureId id, Crowd& crowd) {
  if (now[id].is_hidden()) crowd.add({id, passable, now[id].base()});
}

void add_the_hidden(const Situation& now, SideId side, const std::vector<Mover>& movers, Crowd& crowd,
                    const FigureIds& quarry) {
  if (std::ranges::none_of(movers, [&](const Mover& mover) { return now[mover.id].is_hidden(); })) return;
  for (const FigureId id : now.standing([&](FigureId it) { return now[it].is_hidden() && now.is_seen_by(it, side); })) {
    if (!among(quarry, id)) crowd.add(piece_for(now, side, id, false));
  }
}

FigureIds with_fellow_bearers(const Situation& now, FigureIds figures) {
  for (const FigureId id : FigureIds{figures}) {
    if (!now[id].burden) continue;
    const FigureIds bearers = now.bearers_of(*now[id].burden);
    const bool all_can = std::ranges::all_of(bearers, [&](FigureId bearer) { return can_move(now, bearer); });
    for (const FigureId bearer : bearers) {
      if (!all_can) std::erase(figures, bearer);
      if (all_can && !among(figures, bearer)) figures.push_back(bearer);
    }
  }
  return figures;
}

March march_to(const Situation& now, const FigureIds& figures, const Goal& goal) {
  March march{.side = now[figures.front()].commander(), .goal = goal};
  Crowd crowd = crowd_for(now, march.side);
  const std::vector<Mover> all = movers_of(now, figures, goal.pace);
  // C44: the hidden follow as a group of their own, so that the others' places tell nothing of theirs.
  for (const bool hidden : {false, true}) {
    const std::vector<Mover> movers =
        those(all, [&](const Mover& mover) { return now[mover.id].is_hidden() == hidden; });
    if (movers.empty()) continue;
    add_the_hidden(now, march.side, movers, crowd);
    if (goal.vessel) {
      go_aboard(now, crowd, movers, *goal.vessel, march);
      continue;
    }
    walk_together(crowd, those(movers, [&](const Mover& mover) { return !now[mover.id].berth; }), goal, march);
    go_ashore(now, crowd, those(movers, [&](const Mover& mover) { return now[mover.id].berth.has_value(); }), goal,
              march);
  }
  return march;
}

}  // namespace grapeshot::morvalistan
