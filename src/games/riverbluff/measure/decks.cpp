#include "games/riverbluff/measure/decks.hpp"

#include <queue>

#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::riverbluff {
namespace {

// To a neighbouring place, or cornerwise.
constexpr Length longest_step = 1.5_in;
constexpr Length ring_spacing = 0.5_in;
constexpr Length widest_ring = 24_in;
constexpr int ring_step = 30;

bool lie_together(const Situation& now, VesselId one, VesselId other) {
  const Hull& a = now[one].hull;
  const Hull& b = now[other].hull;
  return within({a.centre, a.length / 2 + a.beam}, {b.centre, b.length / 2}, 0_in) && gap(a, b) <= deck_reach;
}

}  // namespace

VesselIds raft_of(const Situation& now, VesselId id) {
  const VesselIds afloat = now.afloat();
  VesselIds raft{id};
  for (std::size_t next = 0; next < raft.size(); ++next) {
    for (const VesselId other : afloat) {
      if (!among(raft, other) && lie_together(now, raft[next], other)) raft.push_back(other);
    }
  }
  return raft;
}

std::optional<VesselId> vessel_at(const Situation& now, Point point) {
  for (const VesselId id : now.afloat()) {
    if (contains(outline(now[id].hull), point)) return id;
  }
  return std::nullopt;
}

bool is_beached(const Situation& now, VesselId id) { return beached_at(now.waters(), now[id].hull).has_value(); }

std::vector<DeckPosition> free_places(const Situation& now, VesselId id) {
  std::vector<DeckPosition> places;
  places.reserve(now.build(id).places.size());
  for (std::size_t place = 0; place < now.build(id).places.size(); ++place) places.push_back({id, place});
  for (const FigureId figure : now.aboard(id)) std::erase(places, now[figure].berth);
  return places;
}

std::optional<DeckPosition> free_place_nearest(const Situation& now, VesselId id, Point point) {
  const std::vector<DeckPosition> places = free_places(now, id);
  if (places.empty()) return std::nullopt;
  return std::ranges::min(places, {}, [&](DeckPosition berth) { return squared_distance(now.where(berth), point); });
}

std::optional<Point> clear_of_hulls(const Situation& now, FigureId id, Point near) {
  const Crowd crowd = now.crowd();
  const auto hulls = now.hulls_but({});
  for (Length out = ring_spacing; out <= widest_ring; out += ring_spacing) {
    for (int heading = 0; heading < full_turn; heading += ring_step) {
      const Base base{near + turned({out, 0_in}, heading), now[id].radius};
      if (!now.waters().for_a(HullKind::boat).can_stand(base) && !now.terrain().can_stand(base)) continue;
      const auto covers = [&](const Hull& hull) { return gap(hull, base) <= contact_gap; };
      if (crowd.is_free(now.piece_of(id, base)) && std::ranges::none_of(hulls, covers)) return base.centre;
    }
  }
  return std::nullopt;
}

Decks::Decks(const Situation& now, const VesselIds& raft) {
  for (const VesselId id : raft) {
    for (std::size_t place = 0; place < now.build(id).places.size(); ++place) {
      spots_.push_back({{id, place}, now.where(DeckPosition{id, place})});
    }
  }
  for (const VesselId one : raft) {
    for (const VesselId other : raft) {
      if (one == other || lie_together(now, one, other)) join(one, other);
    }
  }
}

std::size_t Decks::index_of(DeckPosition berth) const {
  return static_cast<std::size_t>(std::ranges::find(spots_, berth, &Spot::berth) - spots_.begin());
}

// Rails are crossed only about where the decks come closest, so that nobody leaps over those who line them.
void Decks::join(VesselId one, VesselId other) {
  const auto for_each_pair = [&](const auto& visit) {
    for (Spot& from : spots_) {
      if (from.berth.vessel != one) continue;
      for (std::size_t to = 0; to < spots_.size(); ++to) {
        if (spots_[to].berth.vessel == other && &spots_[to] != &from) visit(from, to);
      }
    }
  };
  std::int64_t closest = squared_distance({}, {widest_ring, 0_in});
  for_each_pair(
      [&](Spot& from, std::size_t to) { closest = std::min(closest, squared_distance(from.at, spots_[to].at)); });
  const Length longest = std::max(longest_step, Length::from_thou(square_root(closest)) + deck_reach);
  for_each_pair([&](Spot& from, std::size_t to) {
    if (within({from.at, 0_in}, {spots_[to].at, 0_in}, longest))
      from.steps.emplace_back(to, distance(from.at, spots_[to].at));
  });
}

std::vector<DeckWalk> Decks::walks(const Situation& now, FigureId id, Length allowance) const {
  std::vector<std::optional<SideId>> holders(spots_.size());
  for (const FigureId other : now.standing([&](FigureId any) { return any != id && now[any].berth; })) {
    if (const std::size_t spot = index_of(*now[other].berth); spot < spots_.size()) holders[spot] = now[other].side;
  }
  // Cost, place, and the place before.
  using Arrival = std::tuple<Length, std::size_t, std::size_t>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> open;
  const std::size_t start = index_of(*now[id].berth);
  open.emplace(0_in, start, start);
  std::vector<Points> paths(spots_.size());
  std::vector<DeckWalk> walks;
  // Places are a hair more than a base apart, which must not cost a figure its last step.
  const Length limit = allowance + contact_gap / 2;
  while (!open.empty()) {
    const auto [cost, spot, before] = open.top();
    open.pop();
    if (!paths[spot].empty()) continue;
    paths[spot] = paths[before];
    paths[spot].push_back(spots_[spot].at);
    const Length paid = std::min(cost, allowance);
    if (!holders[spot]) walks.push_back({spots_[spot].berth, {paths[spot], paid, paid}});
    for (const auto& [next, length] : spots_[spot].steps) {
      const bool is_open = paths[next].empty() && holders[next].value_or(now[id].side) == now[id].side;
      if (is_open && cost + length <= limit) open.emplace(cost + length, next, spot);
    }
  }
  return walks;
}

}  // namespace grapeshot::riverbluff
