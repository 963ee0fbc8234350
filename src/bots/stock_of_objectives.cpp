#include <algorithm>

#include "base/lists.hpp"
#include "bots/planning/ways.hpp"
#include "bots/planning/worth.hpp"
#include "bots/stock_entries.hpp"
#include "bots/suspicions.hpp"
#include "scenario/stunts.hpp"

namespace grapeshot {
namespace {

/// What it costs, beside the distance, to get somewhere that cannot be walked to.
constexpr Length cost_of_a_crossing = 12_in;
/// In points. An event that would end the game counts for this many.
constexpr int most_for_an_event = 12;

/// An area or an edge, with the ways to it.
class Destination {
 public:
  Destination(const Position& now, const Objective& objective) : setup_{&now.setup}, objective_{&objective} {
    for (const Points& place : planning::places_of(now.setup, objective))
      walks_.push_back(walks_to(now.terrain, place));
  }

  Length from(Point at) const {
    std::optional<Length> least;
    for (const WalksPtr& walks : walks_) {
      if (const auto walk = walks->from(at)) least = std::min(walk->cost, least.value_or(walk->cost));
    }
    return least ? *least : cost_of_a_crossing + distance(at, goal_of(*setup_, *objective_, at));
  }

 private:
  const Setup* setup_;
  const Objective* objective_;
  std::vector<WalksPtr> walks_;
};

/// Shares, chances and nearness are in hundredths, and times in tenths of a round.
class Prospector {
 public:
  Prospector(const Position& now, const planning::Abilities& abilities, planning::Ledger& ledger)
      : now_{now},
        setup_{now.setup},
        abilities_{abilities},
        ledger_{ledger},
        sides_{ids_below<SideId>(setup_.lineup.seats)},
        fighters_{now.census.those_that(can_fight)},
        left_{10 * planning::rounds_left(now)} {
    paces_.resize(now.census.figures.size(), 1_in);
    for (const FigureId id : fighters_) paces_[id.index()] = std::max(1_in, abilities.pace(id));
  }

  void enter() {
    for (const SideId side : sides_)
      ledger_.add_points(planning::scored, side,
                         std::int64_t{100} * points_of(setup_, now_.progress, now_.census, side));
    for (const Objective& objective : setup_.objectives) {
      if (objective.points > 0) enter(objective);
    }
    // These are no prizes, since the scale of points must not change as a guess comes and goes.
    for (const Objective& guess : suspected_objectives(now_))
      guess.kind == ObjectiveKind::carry ? enter_carry(guess) : enter_exit(guess);
    for (const SideId side : sides_) {
      if (team_of(side) != side.index()) continue;
      for (std::size_t i = 0; i < setup_.events.size(); ++i) enter_event(i, side);
      for (std::size_t i = 0; i < setup_.stunts.size(); ++i) enter_stunt(i, side);
    }
  }

 private:
  using ByTeam = std::array<std::int64_t, Teams::most_sides>;

  std::size_t team_of(SideId side) const { return setup_.lineup.teams.of(side).index(); }
  int tenths_for(FigureId id, Length way) const {
    return static_cast<int>(10 * way.thou() / paces_[id.index()].thou());
  }
  int chance_in_time(int tenths) const {
    const int hurried = 100 * tenths / abilities_.dash_percent;
    return std::clamp(50 + (100 * (left_ - hurried) / (hurried + 10)), 0, 100);
  }
  int nearness(int tenths) const { return chance_in_time(tenths) * 15 / (15 + tenths); }

  /// Of each team's figures, by how soon they could be there.
  template <class Way>
  ByTeam presence(const Way& way_from) const {
    ByTeam teams{};
    for (const FigureId id : fighters_)
      teams[team_of(now_.census[id].side)] += nearness(tenths_for(id, way_from(now_.census[id].base.centre)));
    return teams;
  }

  ByTeam presence_at(Point place) const {
    const auto region = region_at(now_.terrain, place);
    return presence([&](Point from) {
      return distance(from, place) +
             (now_.waters == nullptr || region_at(now_.terrain, from) == region ? 0_in : cost_of_a_crossing);
    });
  }

  /// One figure that is there by itself has only part of a place.
  std::int64_t share_of(const ByTeam& teams, SideId side) const {
    std::int64_t all = std::int64_t{70} * 70;
    for (const std::int64_t team : teams) all += team * team;
    return 100 * teams[team_of(side)] * teams[team_of(side)] / all;
  }

  /// One side for each team that could be paid.
  SideIds claimants(const Objective& objective) const {
    return those(sides_, [&](SideId side) {
      return objective.side ? setup_.has(side, objective) : team_of(side) == side.index();
    });
  }

  void enter(const Objective& objective) {
    if (objective.kind == ObjectiveKind::hold) {
      enter_hold(objective);
    } else if (objective.kind == ObjectiveKind::carry) {
      ledger_.add_prizes(1, objective.points);
      enter_carry(objective);
    } else if (objective.kind == ObjectiveKind::exit) {
      const auto may_leave = [&](const CountedFigure& it) { return has_joined(it) && setup_.has(it.side, objective); };
      ledger_.add_prizes(std::ranges::count_if(now_.census.figures, may_leave), objective.points);
      enter_exit(objective);
    } else if (objective.kind == ObjectiveKind::put_out && !objective.figure) {
      enter_prey(objective);
    } else {
      ledger_.add_prizes(1, objective.points);
      if (objective.kind == ObjectiveKind::take_vessel) enter_boarders(objective);
    }
  }

  bool is_for(const std::optional<std::string>& key, SideId side) const {
    const auto named = setup_.playing(key);
    return !key || (named && now_.are_friends(*named, side));
  }

  /// What the team could gain there, as if the area paid it at the end. `worth` is in hundredths of a point.
  void enter_place(const std::string& area, int worth, SideId side) {
    const int points = std::min(worth / planning::one_point, most_for_an_event);
    if (points <= 0) return;
    const Objective objective{.kind = ObjectiveKind::hold, .area = area};
    const Destination there{now_, objective};
    ledger_.add_prizes(1, points);
    ledger_.add_points("area_in_reach", side,
                       points * share_of(presence([&](Point from) { return there.from(from); }), side) / 2);
  }

  void enter_event(std::size_t index, SideId side) {
    const EventSetup& event = setup_.events[index];
    const Trigger& when = event.when;
    const Story& story = now_.progress.story;
    if (!event.known || story.events[index].first > 0) return;
    if (when.after && occurrence_of(setup_, story, *when.after).first == 0) return;
    const int worth = planning::worth_of_event(now_, index, side);
    if (const auto area = when.holds ? when.holds : when.enters) {
      if (is_for(when.side, side)) enter_place(*area, worth, side);
    } else if (when.after && !when.lost && !when.taken && !when.losses && worth > 0) {
      // It is only a matter of time.
      const int due = occurrence_of(setup_, story, *when.after).first + when.rounds.value_or(0);
      if (due <= setup_.rounds)
        ledger_.add_points(planning::scored, side, std::min(worth, most_for_an_event * planning::one_point));
    }
  }

  void enter_stunt(std::size_t index, SideId side) {
    const StuntSetup& stunt = setup_.stunts[index];
    const SideId doer = setup_.playing(stunt.side).value_or(side);
    if (is_for(stunt.side, side) && is_open_to(setup_, now_.progress.story, index, doer))
      enter_place(stunt.area, planning::worth_of_stunt(now_, index, side), side);
  }

  void enter_boarders(const Objective& objective) {
    const auto& vessels = now_.census.vessels;
    const auto prize = std::ranges::find(vessels, *objective.vessel, &CountedVessel::name);
    // An objective that every side has would pay her own crew here.
    if (!objective.side || prize == vessels.end() || prize->taken_by) return;
    ByTeam aboard{};
    for (const FigureId id : fighters_) {
      if (now_.census[id].aboard == VesselId{prize - vessels.begin()}) aboard[team_of(now_.census[id].side)] += 100;
    }
    for (const SideId side : claimants(objective)) {
      ledger_.add_points("prize_boarded", side, objective.points * share_of(aboard, side) * 2 / 3);
    }
  }

  void enter_hold(const Objective& objective) {
    const bool each_round = objective.each_round == true;
    ledger_.add_prizes(each_round ? setup_.rounds * (setup_.rounds + 2) / 3 : 1, objective.points);
    const std::int64_t worth = std::int64_t{objective.points} * (each_round ? left_ / 10 : 1);
    const Destination area{now_, objective};
    const ByTeam teams = presence([&](Point from) { return area.from(from); });
    const auto holder = holder_of(setup_, setup_.area_named(*objective.area), now_.census);
    for (const SideId side : claimants(objective)) {
      ledger_.add_points("area_in_reach", side, worth * share_of(teams, side) / 2);
      if (!holder || !now_.are_friends(*holder, side)) continue;
      // One that pays at the end is in the score already, but is not yet safe.
      if (!each_round) ledger_.add_points(planning::scored, side, -100 * worth);
      ledger_.add_points("area_held", side, 40 * worth);
    }
  }

  void enter_carry(const Objective& objective) {
    const Thing& thing = now_.progress.things.at(setup_.thing_named(*objective.thing));
    if (!thing.is_on_table()) return;
    const Point at = thing.bearer ? now_.census[*thing.bearer].base.centre : thing.at;
    const Length way_home = Destination{now_, objective}.from(at) * 100 / abilities_.laden_percent;
    const ByTeam teams = presence_at(at);
    for (const SideId side : claimants(objective)) {
      const bool has_it = thing.bearer && now_.are_friends(now_.census[*thing.bearer].side, side);
      std::optional<int> tenths;
      for (const FigureId id : fighters_) {
        if (has_it ? id != thing.bearer : !now_.are_friends(now_.census[id].side, side)) continue;
        const int own = tenths_for(id, distance(now_.census[id].base.centre, at) + way_home);
        tenths = std::min(own, tenths.value_or(own));
      }
      if (!tenths) continue;
      const std::int64_t worth = std::int64_t{objective.points} * chance_in_time(*tenths);
      ledger_.add_points(has_it ? "thing_escorted" : "thing_in_reach", side, worth * share_of(teams, side) / 300);
      if (!has_it) continue;
      ledger_.add_points("thing_carried", side, worth / 3);
      ledger_.add_points("thing_near_home", side, std::int64_t{objective.points} * nearness(*tenths) / 3);
    }
  }

  void enter_exit(const Objective& objective) {
    const Destination exit{now_, objective};
    for (const FigureId id : fighters_) {
      const CountedFigure& figure = now_.census[id];
      if (!setup_.has(figure.side, objective)) continue;
      const int tenths = tenths_for(id, exit.from(figure.base.centre));
      ledger_.add_points("exit_in_time", figure.side, std::int64_t{objective.points} * chance_in_time(tenths) / 3);
      ledger_.add_points("exit_near", figure.side, std::int64_t{objective.points} * nearness(tenths) / 2);
    }
  }

  /// A team may put out as many of its enemies as it has the strength and the time for.
  void enter_prey(const Objective& objective) {
    ledger_.add_prizes(std::ranges::count_if(now_.census.figures, has_joined) / (objective.side ? 2 : 1),
                       objective.points);
    ByTeam teams{};
    for (const FigureId id : fighters_) ++teams[team_of(now_.census[id].side)];
    const std::int64_t all = std::max<std::int64_t>(1, std::ssize(fighters_));
    for (const SideId side : claimants(objective)) {
      const std::int64_t own = teams[team_of(side)];
      ledger_.add_points("prey", side,
                         100 * own * own * (all - own) * objective.points * left_ / (all * all * (left_ + 30)));
    }
  }

  const Position& now_;
  const Setup& setup_;
  const planning::Abilities& abilities_;
  planning::Ledger& ledger_;
  SideIds sides_;
  FigureIds fighters_;
  std::vector<Length> paces_;  ///< By figure.
  int left_;
};

}  // namespace

void enter_objectives(const Position& now, const planning::Abilities& abilities, planning::Ledger& ledger) {
  Prospector{now, abilities, ledger}.enter();
}

}  // namespace grapeshot
