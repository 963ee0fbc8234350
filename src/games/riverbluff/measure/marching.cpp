#include "games/riverbluff/measure/marching.hpp"

#include <map>

#include "base/text.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "kit/what_if.hpp"
#include "table/itinerary.hpp"
#include "table/polygon.hpp"

namespace grapeshot::riverbluff {
namespace {

/// R27: sound, alone on open water, and out of musket range of any enemy.
bool is_quiet(const Situation& now, VesselId id, SideId side) {
  const Length alarm = now.tables().weapons[Weapon::musket].range;
  const auto is_near = [&](FigureId enemy) { return gap(now[id].hull, now[enemy].base()) <= alarm; };
  return now[id].condition == Condition::sound && raft_of(now, id).size() == 1 && !is_beached(now, id) &&
         std::ranges::none_of(now.enemies_of(side), is_near);
}

/// Moves figures one stage at a time on a copy of the game, so that each sees where the others have got to.
class MarchPlanner {
 public:
  MarchPlanner(const Situation& now, const Goal& goal) : now_{now}, march_{goal} {}

  March go(FigureIds figures) {
    std::ranges::stable_sort(figures, {}, [&](FigureId id) { return squared_distance(now_[id].at, goal().to); });
    // R25: a deck may not have room for them all.
    if (goal().deck) std::ranges::stable_partition(figures, [&](FigureId id) { return now_.load_of(id).has_value(); });
    for (const FigureId id : figures) march_.strides.push_back({id, {{now_[id].at}}, now_[id].berth});
    for (Stride& stride : march_.strides) {
      if (stride.berth && !step_off(stride)) cross_decks(stride);
    }
    if (goal().deck) {
      for (Stride& stride : march_.strides) {
        if (!stride.berth) make_for_deck(stride);
      }
    } else {
      cross_ground();
    }
    return std::move(march_);
  }

 private:
  const Goal& goal() const { return march_.goal; }

  Mover rest_of(const Stride& stride) const {
    Mover mover = mover_of(now_, stride.figure, goal().swims);
    mover.allowance = std::max(0_in, mover.allowance - stride.route.cost);
    return mover;
  }

  void extend(Stride& stride, const Route& more, std::optional<DeckPosition> berth) {
    stride.route.append(more);
    stride.berth = berth;
    arrive(now_.terrain(), now_.live, stride);
  }

  void hop(Stride& stride, Point to, Length cost, std::optional<DeckPosition> berth) {
    const Point from = stride.route.end();
    extend(stride, {{from, to}, distance(from, to), cost}, berth);
  }

  bool step_off(Stride& stride) {
    const VesselId id = stride.berth->vessel;
    if (goal().deck && among(raft_of(now_, id), *goal().deck)) return false;
    const Figure& figure = now_[stride.figure];
    const Hull& hull = now_[id].hull;
    const Length allowance = rest_of(stride).allowance;
    const bool is_dry = now_.terrain().ground_at(goal().to) != TerrainKind::deep_water;
    std::optional<Point> place;
    if (is_beached(now_, id) && (goal().deck ? is_beached(now_, *goal().deck) : is_dry)) {
      const Piece wanted{stride.figure, now_.team(figure.side), {toward(figure.at, goal().to, allowance)}};
      place = landing_place(now_.crowd(), wanted, hull, now_.hulls_but({id}), landing_reach);
    } else if (goal().swims) {
      place = clear_of_hulls(now_, stride.figure, toward(figure.at, goal().to, hull.beam / 2));
    }
    if (!place || (distance(figure.at, *place) > allowance && !now_.is_boat(id))) return false;
    hop(stride, *place, std::min(distance(figure.at, *place), allowance), {});
    return true;
  }

  void cross_decks(Stride& stride) {
    const VesselId id = stride.berth->vessel;
    const Decks& decks =
        decks_.contains(id) ? decks_.at(id) : decks_.try_emplace(id, now_, raft_of(now_, id)).first->second;
    const FigureIds enemies = now_.enemies_of(now_[stride.figure].side);
    const FigureIds quarry = those(enemies, [&](FigureId enemy) {
      return goal().attacks && (enemy == goal().foe || (goal().deck && now_[enemy].vessel() == goal().deck));
    });
    const FigureIds unopposed = those(quarry, [&](FigureId enemy) { return !now_.is_engaged(enemy); });
    const auto rank = [&](const DeckWalk& walk) {
      Figure there = now_[stride.figure];
      there.at = walk.route.end();
      const auto touches = [&](const FigureIds& any) {
        return std::ranges::any_of(any, [&](FigureId enemy) { return now_.in_melee_reach(there, now_[enemy]); });
      };
      const bool suits = goal().attacks ? touches(quarry) : !touches(enemies);
      const bool stays_behind = goal().attacks && walk.berth.vessel != goal().deck;
      return std::tuple{!suits, !touches(unopposed), stays_behind, squared_distance(there.at, goal().to)};
    };
    const auto walks = decks.walks(now_, stride.figure, rest_of(stride).allowance);
    const DeckWalk* best = &walks.front();
    auto best_rank = rank(*best);
    for (const DeckWalk& walk : walks) {
      if (const auto its = rank(walk); its < best_rank) std::tie(best, best_rank) = std::pair{&walk, its};
    }
    extend(stride, best->route, best->berth);
  }

  /// R12: a swimmer must begin alongside, and takes his whole move over it.
  bool embark(Stride& stride) {
    const Figure& figure = now_[stride.figure];
    const VesselId id = *goal().deck;
    if (now_.stays_ashore(stride.figure)) return false;
    const Length left = rest_of(stride).allowance;
    const Length away = gap(now_[id].hull, figure.base());
    const bool climbs = figure.swimming || (!now_.is_boat(id) && !is_beached(now_, id));
    if (climbs ? away > deck_reach || stride.route.goes_anywhere() : away > landing_reach || left < embarking)
      return false;
    const auto berth = free_place_nearest(now_, id, figure.at);
    if (berth) hop(stride, now_.where(*berth), climbs ? left : embarking, berth);
    return berth.has_value();
  }

  /// The way to a place that is so far from the nearest part of the goal's rail.
  Route approach(const Stride& stride, Length short_by) const {
    Crowd crowd = crowd_ashore(now_);
    const Figure& figure = now_[stride.figure];
    const Point rail = nearest_in(outline(now_[*goal().deck].hull), figure.at);
    return move_group(crowd, std::array{rest_of(stride)}, toward(rail, figure.at, figure.radius + short_by)).front();
  }

  /// He steps in from as far off as he may, if going right up to the rail would leave too little of his move.
  void make_for_deck(Stride& stride) {
    if (embark(stride)) return;
    Route route = approach(stride, deck_reach / 2);
    const Length spare = rest_of(stride).allowance - embarking;
    const Hull& hull = now_[*goal().deck].hull;
    const Base base = now_[stride.figure].base();
    if (route.cost > spare && gap(hull, base) <= spare + landing_reach && !now_[stride.figure].swimming) {
      Route shorter = approach(stride, landing_reach - contact_gap / 5);
      if (shorter.cost <= spare && gap(hull, Base{shorter.end(), base.radius}) <= landing_reach)
        route = std::move(shorter);
    }
    extend(stride, route, {});
    embark(stride);
  }

  void cross_ground() {
    std::vector<Stride*> walking;
    std::vector<Mover> movers;
    for (Stride& stride : march_.strides) {
      if (stride.berth) continue;
      walking.push_back(&stride);
      movers.push_back(rest_of(stride));
    }
    if (movers.empty()) return;
    Crowd crowd = crowd_ashore(now_);
    std::vector<Route> routes;
    if (const auto foe = goal().foe) {
      FigureIds foes = now_.standing([&](FigureId id) {
        return id != foe && now_.profile(id).crew == now_.profile(*foe).crew && now_[id].is_ashore();
      });
      foes.insert(foes.begin(), *foe);
      routes = charge_group(crowd, movers, foes);
    }
    if (std::ranges::none_of(routes, &Route::goes_anywhere))
      routes = move_group_via(crowd, movers, goal().via, goal().to).routes;
    for (std::size_t i = 0; i < routes.size(); ++i) extend(*walking[i], routes[i], {});
  }

  WhatIf<Situation> now_;
  March march_;
  std::map<VesselId, Decks> decks_;
};

}  // namespace

Mover mover_of(const Situation& now, FigureId id, bool swims) {
  const Profile& profile = now.profile(id);
  Mover mover{id, profile.mounted ? now.tables().mounted_move : now.tables().troops[profile.troops].move};
  mover.gait.swims = now[id].swimming || (swims && !now.stays_ashore(id));
  if (now.is_laden(id)) {
    mover.allowance = mover.allowance / 2;
    mover.gait.slow_cost = 1;
  }
  return mover;
}

Length longest_move(const Situation& now, const FigureIds& figures) {
  Length longest;
  for (const FigureId id : figures) longest = std::max(longest, mover_of(now, id).allowance);
  return longest;
}

Result<> check_can_move(const Situation& now, FigureId id) {
  if (now[id].turn.moved) return refuse(capitalised(now.name(id)) + " has moved this turn.", "R10");
  if (now.is_engaged(id)) return refuse(capitalised(now.name(id)) + " is fighting hand to hand.", "T12");
  return {};
}

FigureIds movers_of(const Situation& now, SideId side) {
  FigureIds movers =
      now.unengaged(now.standing([&](FigureId id) { return now[id].side == side && !now[id].turn.moved; }));
  if (now.is_at_a_stunt(side)) return movers;
  std::vector<std::optional<VesselId>> places;
  for (const FigureId id : movers) {
    if (among(places, now[id].vessel())) continue;
    if (!now[id].berth || !is_quiet(now, now[id].berth->vessel, side)) return movers;
    places.push_back(now[id].vessel());
  }
  return {};
}

Crowd crowd_ashore(const Situation& now) {
  Crowd crowd{now.terrain(), {}};
  for (const FigureId id : now.standing([&](FigureId any) { return !now[any].berth; })) {
    crowd.add(now.piece_of(id, now[id].base()));
  }
  const SideId strangers{now.fixed.file.sides.size()};
  std::size_t next = now.state.figures.size();
  for (const VesselId id : now.afloat()) {
    for (const DeckPlace place : now.build(id).places) {
      crowd.add({FigureId{next++}, strangers, {on_table(now[id].hull, place)}});
    }
  }
  return crowd;
}

Goal going_to(const Situation& now, Point to, bool swims) {
  return {.to = to, .deck = vessel_at(now, to), .swims = swims};
}

Goal charging(const Situation& now, FigureId foe) { return {now[foe].at, now[foe].vessel(), foe, true}; }

Goal boarding(const Situation& now, VesselId id) {
  const FigureIds defenders =
      those(now.aboard(id), [&](FigureId other) { return now.are_enemies(now[other].side, now.state.acting); });
  return {.to = defenders.empty() ? now[id].hull.centre : now.middle_of(defenders), .deck = id, .attacks = true};
}

FigureIds chargers_at(const Situation& now, const FigureIds& figures, FigureId foe) {
  if (now[foe].swimming) return {};
  const auto deck = now[foe].vessel();
  const auto ashore = [&](std::optional<VesselId> vessel) { return !vessel || is_beached(now, *vessel); };
  FigureIds near = those(figures, [&](FigureId id) {
    return !now[id].swimming && within(now[id].base(), now[foe].base(), mover_of(now, id).allowance);
  });
  if (near.empty()) return near;
  const VesselIds raft = deck ? raft_of(now, *deck) : VesselIds{};
  const bool from_land = ashore(deck);
  return those(near,
               [&](FigureId id) { return among(raft, now[id].vessel()) || (from_land && ashore(now[id].vessel())); });
}

March march_of(const Situation& now, const FigureIds& figures, const Goal& goal) {
  return MarchPlanner{now, goal}.go(figures);
}

void arrive(const Terrain& terrain, State& state, const Stride& stride) {
  Figure& figure = state.figures[stride.figure.index()];
  figure.at = stride.route.end();
  figure.berth = stride.berth;
  figure.swimming = !figure.berth && !terrain.can_stand(figure.base());
}

void take_strides(const Situation& now, State& state, const March& march) {
  FigureIds figures;
  for (const Stride& stride : march.strides) {
    FigureTurn& turn = state.figures[stride.figure.index()].turn;
    turn.moved = true;
    turn.boarded = stride.berth && stride.berth->vessel != now[stride.figure].vessel();
    figures.push_back(stride.figure);
    arrive(now.terrain(), state, stride);
  }
  const FigureIds free = now.unengaged(std::move(figures));
  auto next_free = free.begin();
  for (const Stride& stride : march.strides) {
    if (next_free != free.end() && *next_free == stride.figure) {
      ++next_free;
    } else {
      state.figures[stride.figure.index()].turn.charged_from = stride.route.points.front();
    }
  }
}

}  // namespace grapeshot::riverbluff
