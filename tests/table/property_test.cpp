#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <future>
#include <sstream>

#include "table/angle.hpp"
#include "table/bounds.hpp"
#include "table/polygon.hpp"
#include "table/regions.hpp"
#include "table/walker.hpp"
#include "tabletop.hpp"

namespace grapeshot {
namespace {

using enum TerrainKind;

constexpr Length table_size = 30_in;
constexpr Length sample_spacing = 0.05_in;
// Sampling a slanting line rounds each point.
constexpr Length rounding = 0.003_in;

void holds(int cases, const std::function<void()>& property) {
  rc::detail::TestParams params;
  params.seed = 1721;
  params.maxSuccess = cases;
  params.disableShrinking = true;
  rc::detail::TestListenerAdapter quiet;
  const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, quiet, no_replays);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str().substr(0, 1000);
}

int any(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

// Half are whole half inches, so that things often line up exactly.
Length any(Length least, Length most) {
  const int pick = any(2 * static_cast<int>(least.thou()), 2 * static_cast<int>(most.thou()));
  return std::max(least, Length::from_thou(pick % 2 == 0 ? pick / 2 : pick / 1000 * 500));
}

Point any_point() { return {any(0_in, table_size), any(0_in, table_size)}; }

Feature any_feature() {
  constexpr std::array kinds{road, rough, woods, wall, hedge, building, building, hill, shallows, deep_water, rock};
  Feature feature{.kind = kinds.at(static_cast<std::size_t>(any(0, kinds.size() - 1)))};
  const Point centre = any_point();
  const int heading = std::max(0, any(-90, 90));
  if (feature.kind == building || any(0, 2) == 0) {
    const Point half{any(1.5_in, 5_in), any(1.5_in, 5_in)};
    feature = patch(feature.kind, Point{} - half, half, feature.kind == building ? Points{{half.x, 0_in}} : Points{});
  } else {
    for (int degrees = 0; degrees < full_turn; degrees += 60)
      feature.points.push_back(turned({any(1_in, 6_in), 0_in}, degrees));
  }
  for (Point& point : feature.points) point = centre + turned(point, heading);
  for (Point& door : feature.doors) door = centre + turned(door, heading);
  return feature;
}

Terrain any_terrain() {
  Layout layout{table_size, table_size};
  layout.features.resize(static_cast<std::size_t>(any(0, 9)));
  std::ranges::generate(layout.features, any_feature);
  RC_ASSERT(check(layout).has_value());
  return Terrain{layout};
}

Gait any_gait() { return any(0, 1) == 0 ? Gait{} : paying(any(1_in, 6_in)); }

FigureIds muster(Crowd& crowd, SideId side) {
  FigureIds ids;
  const Point camp = any_point();
  for (int count = any(1, 10); count > 0; --count) {
    const Point wanted = camp + Point{any(0_in, 5_in), any(0_in, 5_in)};
    Piece piece{FigureId{crowd.pieces().size()}, side, {wanted, any(0, 7) == 0 ? 0.8_in : 0.5_in}};
    const auto spot = crowd.free_spot(piece);
    RC_PRE(spot.has_value());
    piece.base.centre = *spot;
    RC_ASSERT(crowd.is_free(piece) && crowd.terrain().can_stand(piece.base));
    crowd.add(piece);
    ids.push_back(piece.id);
  }
  return ids;
}

struct Skirmish {
  Terrain terrain = any_terrain();
  Crowd crowd{terrain, {}};
  FigureIds reds = muster(crowd, red);
  FigureIds blues = muster(crowd, blue);

  std::vector<Mover> any_movers() const {
    std::vector<Mover> movers;
    const Length roll = any(1_in, 18_in);
    const Gait gait = any_gait();
    for (const FigureId id : reds) {
      if (movers.empty() || any(0, 5) > 0) movers.push_back({id, any(0, 4) == 0 ? roll / 2 : roll, gait});
    }
    return movers;
  }

  std::optional<Tether> any_tether() const {
    return any(0, 2) == 0 ? std::nullopt : std::optional{Tether{reds.back(), any(3_in, 12_in)}};
  }
};

// Follows the route in small steps, and gives the length of it that is over slow ground.
Length retrace(const Crowd& before, FigureId id, const Route& route) {
  const Piece& piece = before.piece(id);
  RC_ASSERT(route.points.front() == piece.base.centre);
  Length length;
  Length slow;
  for (std::size_t next = 1; next < route.points.size(); ++next) {
    const Point from = route.points[next - 1];
    const Length leg = distance(from, route.points[next]);
    length += leg;
    for (Length along; along < leg; along += sample_spacing) {
      const Base passing{toward(from, route.points[next], along), piece.base.radius - rounding};
      RC_ASSERT(before.terrain().can_stand(passing));
      RC_ASSERT(std::ranges::none_of(before.pieces(), [&](const Piece& other) {
        return other.side != piece.side && overlap(passing, other.base);
      }));
      const TerrainKind ground = before.terrain().ground_at(passing.centre);
      if (ground == rough || ground == woods || ground == shallows) slow += std::min(sample_spacing, leg - along);
    }
  }
  RC_ASSERT(route.length == length);
  RC_ASSERT(route.cost >= length);
  RC_ASSERT(length >= distance(piece.base.centre, route.end()));
  return slow;
}

void check_move(const Crowd& before, const Crowd& after, const Mover& mover, const Route& route,
                std::optional<Tether> tether) {
  retrace(before, mover.id, route);
  const Piece& piece = after.piece(mover.id);
  RC_ASSERT(piece.base.centre == route.end());
  RC_ASSERT(route.cost <= mover.allowance);
  RC_ASSERT(after.terrain().can_stand(piece.base));
  RC_ASSERT(after.is_vacant(piece));
  if (tether && route.goes_anywhere()) RC_ASSERT(within(piece.base, after.piece(tether->anchor).base, tether->length));
}

TEST(Properties, T2_ALimitHoldsExactlyAtUnderAndOver) {
  holds(500, [] {
    const Base a{any_point(), any(0.25_in, 2_in)};
    const Base b{scaled(any_point(), any(1, 16), 1), any(0.25_in, 2_in)};
    const Length apart = gap(a, b);
    RC_ASSERT(apart == gap(b, a));
    RC_ASSERT(within(a, b, apart) && within(a, b, apart + hair));
    RC_ASSERT(apart == 0_in || !within(a, b, apart - hair));
    RC_ASSERT(distance(a.centre, toward(a.centre, b.centre, a.radius)) <= a.radius);
  });
}

TEST(Properties, T2_ASquareRootIsRoundedUp) {
  holds(500, [] {
    const std::int64_t root = any(2, 1 << any(1, 30));
    RC_ASSERT(square_root((root * root) - 1) == root);
    RC_ASSERT(square_root(root * root) == root);
    RC_ASSERT(square_root((root * root) + 1) == root + 1);
  });
}

TEST(Properties, T3_TheGroundAtAPointIsTheLastLaidOverIt) {
  holds(100, [] {
    const Terrain terrain = any_terrain();
    const std::vector<Feature>& features = terrain.layout().features;
    Points points(100);
    std::ranges::generate(points, [] { return scaled(any_point(), 6, 5) - Point{3_in, 3_in}; });
    for (const Feature& feature : features) {
      for (const Point corner : feature.points) {
        const Point on_a_side = toward(corner, feature.points.front(), any(0_in, 3_in));
        points.insert(points.end(), {corner, on_a_side, on_a_side + Point{hair, hair}, on_a_side - Point{hair, hair}});
      }
    }
    for (const Point point : points) {
      TerrainKind ground = open;
      std::optional<std::size_t> house;
      bool high = false;
      for (std::size_t index = 0; index < features.size(); ++index) {
        const TerrainKind kind = features[index].kind;
        if (kind == wall || kind == hedge || !contains(features[index].points, point)) continue;
        high = high || kind == hill;
        if (kind == building) house = index;
        if (kind != hill) ground = kind;
      }
      RC_ASSERT(terrain.ground_at(point) == ground);
      RC_ASSERT(terrain.building_at(point) == house);
      RC_ASSERT(terrain.on_hill(point) == high);
    }
  });
}

// A thread remembers ways, so each question is put beside others that differ from it in one thing.
TEST(Properties, T5_APathDoesNotDependOnWhatWasAskedBefore) {
  holds(40, [] {
    const Point from = any_point();
    const Point to = any_point();
    for (int table = 0; table < 2; ++table) {
      const Terrain terrain = any_terrain();
      for (const Length radius : {0.5_in, 0.8_in}) {
        if (!terrain.can_stand({from, radius})) continue;
        Crowd crowd{terrain, {{FigureId{0}, red, {from, radius}}}};
        for (const Point enemy : {from + Point{40_in, 0_in}, middle({from, to}), any_point()}) {
          crowd.add({FigureId{crowd.pieces().size()}, blue, {enemy}});
          for (const Gait& gait : {Gait{}, Gait{.swims = true}, paying(3_in)}) {
            const auto ask = [&] { return cheapest_path(crowd, FigureId{0}, gait, to); };
            const Route afresh = std::async(std::launch::async, ask).get();
            RC_ASSERT(ask().points == afresh.points && ask().cost == afresh.cost);
          }
        }
      }
    }
  });
}

TEST(Properties, T5_AMoveDoesNotDependOnWhatWasAskedBefore) {
  holds(40, [] {
    Skirmish fight;
    Mover mover{fight.reds.front(), any(1_in, 8_in)};
    const Point to = any_point();
    const auto ask = [&] {
      Crowd crowd = fight.crowd;
      return move_group(crowd, {&mover, 1}, to).front();
    };
    const auto check_it = [&] {
      const Route afresh = std::async(std::launch::async, ask).get();
      RC_ASSERT(ask().points == afresh.points && ask().cost == afresh.cost);
      return afresh.end();
    };
    check_it();
    mover.allowance += 1_in;
    check_it();
    mover.gait = paying(2_in);
    fight.crowd.add({FigureId{fight.crowd.pieces().size()}, red, {check_it()}});
    check_it();
  });
}

TEST(Properties, T4_SightDoesNotDependOnWhatWasAskedBefore) {
  holds(20, [] {
    Points places(16);
    std::ranges::generate(places, any_point);
    for (int table = 0; table < 2; ++table) {
      const Terrain terrain = any_terrain();
      for (const Length radius : {0.25_in, 2_in}) {
        const auto ask = [&] {
          std::vector<bool> seen;
          for (const Point a : places) {
            for (const Point b : places) seen.push_back(terrain.sees({a, radius}, {b, radius}));
          }
          return seen;
        };
        RC_ASSERT(ask() == std::async(std::launch::async, ask).get());
      }
    }
  });
}

TEST(Properties, T5_PlacesWithAWayBetweenThemAreInOneRegion) {
  holds(30, [] {
    const Terrain terrain = any_terrain();
    const geometry::Traveller traveller{any(0.25_in, 1_in), any(0, 1) == 0};
    const geometry::Chart& chart = terrain.chart();
    const geometry::Regions regions{chart, traveller};
    for (int tried = 0; tried < 200; ++tried) {
      const Point from = any_point();
      const Point to = any_point();
      if (!chart.can_stand({from, traveller.radius}, traveller.swims)) continue;
      RC_ASSERT(!chart.leg({from, to}, traveller.radius, traveller.swims) || !regions.lie_apart(from, to));
    }
  });
}

TEST(Regions, T5_ARiverPartsItsBanksUnlessItIsBridgedOrSwum) {
  const Feature river = patch(deep_water, at(20, 0), at(23, 48));
  const auto are_parted = [](const Terrain& terrain, bool swims) {
    return geometry::Regions{terrain.chart(), {0.5_in, swims}}.lie_apart(at(5, 5), at(40, 5));
  };
  EXPECT_TRUE(are_parted(table_with({river}), false));
  EXPECT_FALSE(are_parted(table_with({river}), true));
  EXPECT_FALSE(are_parted(table_with({river, patch(road, at(19, 40), at(24, 41.01))}), false));
}

// Enemies are sifted in floating point first, which is at its worst far from the table's corner.
TEST(Properties, T5_AnEnemyBarsAPathExactlyWhenItsBaseWouldBeTouched) {
  const Terrain terrain{Layout{480_in, 480_in}};
  holds(200, [&] {
    const geometry::Segment path{scaled(any_point(), 16, 1), scaled(any_point(), 16, 1)};
    Crowd crowd{terrain, {{FigureId{0}, red, {path.a}}}};
    for (int enemies = any(1, 60); enemies > 0; --enemies) {
      const Length aside = enemies == 1 ? any(0.998_in, 1.004_in) : any(1.01_in, 3_in);
      const Point place = path.at(any(10, 100), 100) + square_to(path, aside);
      crowd.add({FigureId{crowd.pieces().size()}, blue, {place}});
    }
    const geometry::Walker walker{crowd, crowd.pieces().front(), {}, geometry::unlimited};
    RC_ASSERT(walker.is_opposed(path) == std::ranges::any_of(walker.enemies(), [&](const Base& enemy) {
                return nearer_than(path, enemy.centre, enemy.radius);
              }));
  });
}

TEST(Properties, T2_BoundsHoldWhatTheyTookInAndNoMore) {
  holds(200, [] {
    const Points places{any_point(), any_point(), any_point()};
    const Length margin = any(0_in, 3_in);
    Bounds bounds{places.front()};
    for (const Point place : places) bounds.take_in(place);
    const geometry::Box box = geometry::box_of(places).grown(margin);
    for (const Point probe :
         {any_point(), box.low, box.high, box.low - Point{hair, 0_in}, box.high + Point{0_in, hair}}) {
      RC_ASSERT(bounds.grown(margin).holds(probe) == box.holds(probe));
    }
  });
}

TEST(Properties, T4_SightIsMutual) {
  holds(100, [] {
    const Terrain terrain = any_terrain();
    std::array<Base, 16> bases;
    std::ranges::generate(bases, [] { return Base{any_point(), any(0.25_in, 1_in)}; });
    for (const Base& a : bases) {
      for (const Base& b : bases) RC_ASSERT(terrain.sees(a, b) == terrain.sees(b, a));
    }
  });
}

TEST(Properties, T5_APathCrossesNothingThatItMayNotAndPaysForWhatItDoes) {
  holds(200, [] {
    const Skirmish fight;
    const Gait gait{.slow_cost = any(1, 3), .obstacle = 0_in};
    const Route route = cheapest_path(fight.crowd, fight.reds.front(), gait, any_point());
    const Length slow = retrace(fight.crowd, fight.reds.front(), route);
    const Length surcharge = route.cost - route.length;
    RC_ASSERT(std::abs((surcharge - slow * (gait.slow_cost - 1)).thou()) <= (sample_spacing * 10).thou());
  });
}

TEST(Properties, T5_NoWayByAnotherPlaceIsMuchCheaper) {
  holds(200, [] {
    Skirmish fight;
    const FigureId id = fight.reds.front();
    const Gait gait = any_gait();
    const Crowd before = fight.crowd;
    const Route first = cheapest_path(fight.crowd, id, gait, any_point());
    fight.crowd.place(id, first.end());
    const Route second = cheapest_path(fight.crowd, id, gait, any_point());
    const Route direct = cheapest_path(before, id, gait, second.end());
    RC_ASSERT(direct.end() == second.end());
    RC_ASSERT(direct.cost <= (first.cost + second.cost) * 21 / 20 + 0.25_in);
  });
}

TEST(Properties, T6_AGroupMoveLeavesEverybodyRoomAndNobodyTouchingAnEnemy) {
  holds(200, [] {
    Skirmish fight;
    const auto movers = fight.any_movers();
    const auto tether = fight.any_tether();
    const Crowd before = fight.crowd;
    const auto routes = move_group(fight.crowd, movers, any_point(), tether);
    for (std::size_t index = 0; index < movers.size(); ++index) {
      check_move(before, fight.crowd, movers[index], routes.at(index), tether);
      RC_ASSERT(fight.crowd.is_free(fight.crowd.piece(movers[index].id)));
    }
  });
}

TEST(Properties, T6_AChargeMakesContactJustWhenItWasForetoldAndLeavesEverybodyRoom) {
  holds(200, [] {
    Skirmish fight;
    const auto movers = fight.any_movers();
    const auto tether = fight.any_tether();
    const auto targets =
        std::span{fight.blues}.first(static_cast<std::size_t>(any(1, static_cast<int>(fight.blues.size()))));
    const Crowd before = fight.crowd;
    const auto routes = charge_group(fight.crowd, movers, targets, tether);
    bool contact = false;
    for (std::size_t index = 0; index < movers.size(); ++index) {
      check_move(before, fight.crowd, movers[index], routes.at(index), tether);
      const Piece& piece = fight.crowd.piece(movers[index].id);
      const bool engaged = std::ranges::any_of(
          targets, [&](FigureId target) { return touching(fight.terrain, piece.base, before.piece(target).base); });
      RC_ASSERT(engaged || fight.crowd.is_free(piece));
      contact = contact || engaged;
    }
    RC_ASSERT(can_charge(before, movers, targets, tether) == contact);
    RC_ASSERT(std::ranges::any_of(routes, &Route::goes_anywhere) == contact);
  });
}

TEST(Properties, T7_AForcedMoveEndsAtAFreePlace) {
  holds(200, [] {
    Skirmish fight;
    charge_group(fight.crowd, fight.any_movers(), fight.blues);
    const FigureId id = fight.blues.front();
    const Point start = fight.crowd.piece(id).base.centre;
    const Point cause = fight.crowd.piece(fight.reds.front()).base.centre;
    const Length length = any(1_in, 18_in);
    const auto check_forced = [&](const Route& route, Length most) {
      Crowd after = fight.crowd;
      after.place(id, route.end());
      check_move(fight.crowd, after, {id, most}, route, std::nullopt);
      RC_ASSERT(!route.goes_anywhere() || after.is_free(after.piece(id)));
    };
    const Route driven = driven_back(fight.crowd, id, cause, length, any(0, 1) == 0);
    check_forced(driven, length);
    RC_ASSERT(distance(driven.end(), cause) >= distance(start, cause));
    check_forced(run_for_edge(fight.crowd, id, cause, length).route, length);
    if (const auto step = step_back(fight.crowd, id, cause, 2_in)) check_forced(*step, 7_in);
  });
}

}  // namespace
}  // namespace grapeshot
