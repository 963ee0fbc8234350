#include "games/riverbluff/tactics/tactics.hpp"

#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/measure/sailing.hpp"

namespace grapeshot::riverbluff {
namespace {

// Boarders come over a defended rail, so they want three to two.
constexpr int boarders_wanted = 3;
constexpr int defenders_faced = 2;

}  // namespace

planning::Abilities Situation::abilities() const {
  const auto may_board = [this](FigureId id, VesselId vessel) {
    return !stays_ashore(id) && (*this)[vessel].condition == Condition::sound &&
           (is_boat(vessel) || is_beached(*this, vessel)) && !free_places(*this, vessel).empty();
  };
  return {.pace =
              [this](FigureId id) {
                return profile(id).mounted ? tables().mounted_move : tables().troops[profile(id).troops].move;
              },
          .speed = [this](VesselId id) { return row(id).move; },
          .may_board = may_board,
          .laden_percent = 60,
          .splits = true,
          .directive = directive};
}

bool would_board(const Situation& now, VesselId id, VesselId target) {
  const SideId side = now[id].side;
  const bool is_minor = now.is_boat(target) && !now.is_boat(id) && !bearer_aboard(now, target);
  if (is_minor || bearer_aboard(now, id)) return false;
  std::int64_t friends = 0;
  for (const VesselId other : now.fleet(side)) {
    const bool is_near =
        !now.is_battery(other) && gap(now[other].hull, now[target].hull) <= now.tables().grappling.range;
    if (other == id || is_near) friends += std::ssize(now.crew_of(other));
  }
  auto defenders =
      std::ranges::count_if(now.aboard(target), [&](FigureId it) { return now.are_enemies(now[it].side, side); });
  // A consort of theirs could fall on the deck that the boarders leave, or on a boat as it closes.
  for (const VesselId other : vessel_targets(now, side)) {
    const Hull& deck = now[now.is_boat(id) ? target : id].hull;
    const bool could_come = gap(now[other].hull, deck) <= speed_of(now, other) + now.tables().grappling.range;
    if (other != target && (now.is_boat(id) || !now.is_boat(other)) && could_come)
      defenders += std::ssize(now.crew_of(other));
  }
  return friends * defenders_faced >= defenders * boarders_wanted && now.crew_of(id).size() > 1;
}

bool holds_its_own(const Situation& now, SideId side, const VesselIds& raft) {
  int lead = 0;
  for (const VesselId id : raft) {
    for (const FigureId figure : now.aboard(id)) lead += now.are_friends(now[figure].side, side) ? 1 : -1;
  }
  return lead >= 0;
}

std::optional<FigureId> bearer_aboard(const Situation& now, VesselId id) {
  for (const Thing& thing : now.state.progress.things) {
    if (thing.bearer && now[*thing.bearer].vessel() == id && now.are_friends(now[*thing.bearer].side, now[id].side))
      return thing.bearer;
  }
  return std::nullopt;
}

std::optional<VesselId> quarry_of(const Situation& now, VesselId id) {
  const auto is_worth_it = [&](VesselId other) {
    if (now.is_boat(other) && now.crew_of(other).empty()) return false;
    return !now.is_boat(id) || (now.is_boat(other) && bearer_aboard(now, other)) || would_board(now, id, other);
  };
  return least(those(vessel_targets(now, now[id].side), is_worth_it), [&](VesselId other) {
    return std::tuple{!bearer_aboard(now, other), now.is_boat(other) != now.is_boat(id),
                      squared_distance(now[other].hull.centre, now[id].hull.centre)};
  });
}

FigureIds enemies_ashore(const Situation& now, SideId side) {
  return those(now.enemies_of(side), [&](FigureId id) { return now[id].is_ashore(); });
}

}  // namespace grapeshot::riverbluff
