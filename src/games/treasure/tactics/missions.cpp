#include "games/treasure/tactics/tactics.hpp"

#include "games/treasure/measure/forming.hpp"
#include "games/treasure/measure/longboat.hpp"
#include "games/treasure/measure/moving.hpp"
#include "table/angle.hpp"

namespace grapeshot::treasure {
namespace {

constexpr Length sample_step = 1.5_in;
constexpr int wading_dread_percent = 125;
constexpr int effort_a_round = 24;
constexpr int robbing_effort = 25;
constexpr int hunting_worth = 120;
/// The longboat gives a free gun, and cover in which nobody drowns.
constexpr int longboat_worth = 330;

/// The share of a marker, in hundredths, that is left to a unit by those who are nearer to it.
int claim_on(const Situation& now, GroupId unit, Point from, Point marker) {
  int claim = 100;
  const std::int64_t mine = squared_distance(from, marker);
  for (std::size_t i = 0; i < now.state.units.size(); ++i) {
    const Unit& rival = now.state.units[i];
    if (GroupId{i} == unit || !rival.on_table() || rival.side == now.locals()) continue;
    const Point at = now[rival.models.front()].at;
    if (squared_distance(at, marker) >= mine || now.load_of(GroupId{i})) continue;
    const auto is_nearer = [&](const Marker& other) {
      return other.lies_free() && squared_distance(at, other.at) < squared_distance(at, marker);
    };
    if (std::ranges::none_of(now.state.markers, is_nearer))
      claim = claim * (now.are_friends(rival.side, now[unit].side) ? 45 : 65) / 100;
  }
  return claim;
}

/// Nothing, unless the enemy has a pile and can be caught before it gets to an edge.
int worth_of_robbing(const Situation& now, GroupId unit, Point from, GroupId enemy) {
  if (!now.load_of(enemy)) return 0;
  const Point at = now.centre_of(enemy);
  if (distance(from, at) >= now.distances().move * (rough_effort_home(now, at) + one_action) / one_action) return 0;
  const int strength = now[unit].on_table() ? now[unit].strength() : now.tables().unit_models;
  const int share = 60 * strength / (strength + now[enemy].strength());
  return (share * now.worth_carried(enemy)) + (2 * hunting_worth);
}

/// On foot in a straight line, with something added for the danger of each inch of water.
int effort_between(const Situation& now, Point from, Point to, bool laden) {
  const Distances& distances = now.distances();
  const Length whole = distance(from, to);
  const Length pace = distances.move - (laden ? distances.carrying : 0_in);
  const std::int64_t samples = 1 + (whole.thou() / sample_step.thou());
  std::int64_t effort = 0;
  for (std::int64_t i = 0; i < samples; ++i) {
    const Point at = from + scaled(to - from, (2 * i) + 1, 2 * samples);
    const bool is_slow = is_difficult(now, at);
    effort += whole.thou() * (is_slow && now.is_water(at) ? wading_dread_percent : 100) /
              (pace - (is_slow ? distances.difficult : 0_in)).thou();
  }
  return static_cast<int>(effort * one_action / 100 / samples);
}

}  // namespace

// A pile is found twice as often small as large.
int buried_worth(const Tables& tables) { return 100 * ((2 * tables.points.small_pile) + tables.points.large_pile) / 3; }

int rough_effort_home(const Situation& now, Point from) {
  const Length pace = now.distances().move - now.distances().carrying - (now.distances().difficult / 2);
  return static_cast<int>(one_action * (gap_to_edge(now.terrain().layout(), {from}) - 0.5_in).thou() / pace.thou());
}

Point next_step(const Situation& now, GroupId unit, Point to) {
  const Point from = now.centre_of(unit);
  const Length pace = pace_of(now, unit, false);
  const Points places = now.places_of(unit);
  const auto is_clear = [&](Point step) {
    return std::ranges::none_of(places, [&](Point at) {
      return is_difficult(now, at) || is_difficult(now, at + scaled(step, 1, 2)) || is_difficult(now, at + step);
    });
  };
  const Point ahead = toward(from, to, pace) - from;
  if (distance(from, to) <= pace * 3 / 2 || !is_clear({}) || is_clear(ahead)) return to;
  const bool laden = now.load_of(unit).has_value();
  Trip best{to, effort_between(now, toward(from, to, pace_of(now, unit, true)), to, laden)};
  for (const int degrees : {20, -20, 40, -40}) {
    const Point step = turned(ahead, degrees);
    if (from + step != now.nearest_on_table(from + step) || !is_clear(step)) continue;
    if (const int effort = effort_between(now, from + step, to, laden); effort < best.effort)
      best = {from + step, effort};
  }
  return best.to;
}

Trip way_home(const Situation& now, Point from) {
  const Layout& table = now.terrain().layout();
  const Length nearest = gap_to_edge(table, {from, 0_in});
  Trip best{from, std::numeric_limits<int>::max()};
  for (const Point foot :
       {Point{from.x, 0_in}, Point{table.width, from.y}, Point{from.x, table.depth}, Point{0_in, from.y}}) {
    if (distance(from, foot) > nearest * 2) continue;
    for (const int slant : {0, 1, -1}) {
      if (slant != 0 && nearest < now.distances().move * 3 / 2) break;
      const Point to = now.nearest_on_table(foot + scaled(turned(foot - from, quarter_turn), slant, 2));
      // It is the front of the unit that must get there.
      const int effort = effort_between(now, from, toward(to, from, std::min(1_in, distance(from, to))), true);
      if (effort < best.effort) best = {to, effort};
    }
  }
  return best;
}

std::optional<Trip> way_home_by_water(const Situation& now) {
  const Hull& hull = now.boat().hull;
  const Layout& table = now.terrain().layout();
  const Terrain& water = now.fixed.waters.value().for_a(HullKind::boat);
  Points mouths;
  for (Length along = hull.beam; along < std::max(table.width, table.depth); along += hull.beam) {
    for (const Point mouth :
         {Point{along, 0_in}, Point{along, table.depth}, Point{0_in, along}, Point{table.width, along}}) {
      const Point approach = toward(mouth, hull.centre, hull.length / 2);
      if (now.is_water(mouth) && water.can_stand({approach, hull.beam})) mouths.push_back(mouth);
    }
  }
  std::ranges::stable_sort(mouths, {}, [&](Point mouth) { return squared_distance(mouth, hull.centre); });
  // Only those in a straight line by water, give or take a bend, are counted on.
  const auto is_open = [&](Point mouth) { return now.is_water(middle({mouth, hull.centre})); };
  const auto found = std::ranges::find_if(mouths, is_open);
  if (found == mouths.end()) return std::nullopt;
  const Length to_go = std::max(1_in, distance(*found, hull.centre) - (hull.length / 2));
  return Trip{*found, static_cast<int>(one_action * to_go.thou() / now.distances().row.thou())};
}

std::optional<Point> shore_toward(const Situation& now, Point from, Point to) {
  constexpr int bearings = 12;
  std::optional<Point> best;
  for (Length out = 2_in; !best && out <= 8_in; out += sample_step) {
    for (int i = 0; i < bearings; ++i) {
      const Point step = turned({out, 0_in}, i * full_turn / bearings);
      const Point at = toward(from, from + step, out + 1_in);
      if (at != now.nearest_on_table(at) || now.is_water(from + step) || now.is_water(at)) continue;
      if (!best || squared_distance(at, to) < squared_distance(*best, to)) best = at;
    }
  }
  return best;
}

int effort_after_this_round(const Situation& now) {
  return (now.fixed.file.rounds - now.state.progress.round) * effort_a_round;
}

int effort_left(const Situation& now, int actions) {
  // In the last round each step is played forward before it is taken, so a rough guess must not rule one out.
  if (now.is_last_round()) return (actions + 2) * one_action;
  return ((actions + 1) * one_action) + effort_after_this_round(now);
}

int worth_of(const Situation& now, const Attack& attack, GroupId target) {
  const int hits = attack.dice * (die_sides + 1 - attack.needs) * die_sides;
  const int casualties = std::min(hits * (attack.saves_on - 1) / die_sides, 85 * attack.models);
  const int fatigue = (std::min(hits * 2 / 3, 90) + casualties) * (attack.resolve - 1) / die_sides;
  int rout = casualties / (attack.models * attack.models);
  if (now.is_wading(target)) rout += fatigue / (2 * std::max(1, shaken_at - now[target].fatigue));
  // A carrier that has had its last card will score nothing anyway.
  const int at_stake = now.is_last_round() && now[target].acted ? 0 : now.worth_carried(target);
  return (casualties * now.tables().points.model) + (at_stake * (std::min(rout, 90) + (fatigue / 8)) / 2);
}

planning::Abilities Situation::abilities() const {
  return {.pace = [this](FigureId /*id*/) { return distances().move * effort_a_round / one_action; },
          .speed = [this](VesselId /*id*/) { return distances().row * effort_a_round / one_action; },
          .may_board = [this](FigureId id, VesselId /*boat*/) { return has_seats_for(*this, (*this)[id].unit); },
          .dash_percent = 150,
          .laden_percent = 75,
          .hunts = false,
          .directive = directive};
}

// An area takes up the rest of the game.
int rate_of(const Situation& now, const planning::Errand& errand) {
  const int rounds_left = now.fixed.file.rounds - now.state.progress.round + 1;
  const int tenths =
      errand.duty == planning::Duty::hold || errand.duty == planning::Duty::guard ? 10 * rounds_left : errand.tenths;
  return errand.worth * one_action / (one_action + (tenths * effort_a_round / 10));
}

std::optional<Mission> mission_for(const Situation& now, GroupId unit, Point from, int actions) {
  const int left = effort_left(now, actions);
  std::optional<Mission> best;
  const auto consider = [&](Point to, int worth, int then, std::optional<GroupId> quarry) {
    const int effort = effort_between(now, from, to, false) + then;
    if (effort > left && worth > hunting_worth) return;
    const int rate = worth * one_action / std::max(effort, one_action);
    if (!best || rate > best->rate) best = {to, rate, quarry};
  };
  for (const Marker& marker : now.state.markers) {
    if (!marker.lies_free()) continue;
    const int worth = marker.pile ? 100 * points_for(now.tables(), *marker.pile) : buried_worth(now.tables());
    consider(marker.at, std::max(worth * claim_on(now, unit, from, marker.at) / 100, hunting_worth + 1),
             (marker.pile ? one_action : digging_effort) + rough_effort_home(now, marker.at), std::nullopt);
  }
  for (const GroupId enemy : now.enemies_of(unit)) {
    const Point at = now.centre_of(enemy);
    if (const int worth = worth_of_robbing(now, unit, from, enemy); worth > 0) {
      consider(at, worth, robbing_effort + rough_effort_home(now, at), enemy);
    }
    if (!best || best->quarry) consider(at, hunting_worth, one_action, enemy);
  }
  if (now.state.boat && now.crew().empty() && (!best || best->quarry)) {
    // There must be time left to use it.
    consider(now.boat().hull.centre, longboat_worth, 3 * one_action, std::nullopt);
    if (best) best->boards = !best->quarry;
  }
  return best;
}

}  // namespace grapeshot::treasure
