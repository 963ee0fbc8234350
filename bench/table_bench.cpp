#include <benchmark/benchmark.h>

#include "table/angle.hpp"
#include "table/forced_moves.hpp"
#include "table/moves.hpp"

namespace grapeshot {
namespace {

constexpr Length block = 18_in;
constexpr int crew_size = 10;
constexpr Length roll = 11_in;
constexpr Gait tolled{.slow_cost = 1, .obstacle = 0_in, .toll = 5_in};

// Blocks that each have a house, a patch of rough or woods and a hedge, at various angles.
Layout town(int across, int down) {
  Layout layout{block * across, block * down};
  for (int index = 0; index < across * down; ++index) {
    const Point corner{block * (index % across), block * (index / across)};
    const auto in_house = [&](Length x, Length y) { return corner + Point{6_in, 6_in} + turned({x, y}, index * 50); };
    layout.features.push_back(
        {TerrainKind::building,
         {in_house(-4_in, -3_in), in_house(4_in, -3_in), in_house(4_in, 3_in), in_house(-4_in, 3_in)},
         {in_house(0_in, 3_in)}});
    Feature patch{index % 2 == 0 ? TerrainKind::rough : TerrainKind::woods};
    for (int degrees = 0; degrees < full_turn; degrees += 45) {
      patch.points.push_back(corner + Point{14_in, 5_in} + turned({2.5_in, 0_in}, degrees + index));
    }
    layout.features.push_back(patch);
    layout.features.push_back({TerrainKind::hedge, {corner + Point{2_in, 14_in}, corner + Point{9_in, 15_in}}});
  }
  return layout;
}

// Two sides' crews, alternating, 9" apart.
struct Field {
  Field(Layout layout, int crew_count, Gait gait) : terrain{std::move(layout)} {
    const int across = static_cast<int>(terrain.layout().width.thou() / (9_in).thou()) - 1;
    for (int crew = 0; crew < crew_count; ++crew) {
      crews.emplace_back();
      ids.emplace_back();
      for (int figure = 0; figure < crew_size; ++figure) {
        const Point wanted{(9_in * (crew % across + 1)) + (1.3_in * (figure % 3)),
                           (9_in * (crew / across + 1)) + (1.3_in * (figure / 3))};
        Piece piece{FigureId{crowd.pieces().size()}, SideId{crew % 2}, {wanted}};
        piece.base.centre = crowd.free_spot(piece).value();
        crowd.add(piece);
        crews.back().push_back({piece.id, roll, gait});
        ids.back().push_back(piece.id);
      }
    }
  }

  Tether tether(std::size_t crew) const { return {ids[crew].front(), 12_in}; }
  /// A different place for each turn, scattered over the table.
  Point somewhere(std::size_t turn) const {
    const auto count = static_cast<std::int64_t>(turn);
    return {terrain.layout().width * (count * 37 % 101) / 101, terrain.layout().depth * (count * 59 % 103) / 103};
  }

  Terrain terrain;
  Crowd crowd{terrain, {}};
  std::vector<std::vector<Mover>> crews;
  std::vector<FigureIds> ids;
};

template <class Order>
void measure(benchmark::State& state, const Order& order) {
  static const std::array<Field, 4> fields{Field{{54_in, 36_in}, 2, tolled}, Field{town(3, 2), 2, tolled},
                                           Field{town(3, 2), 2, {}}, Field{town(6, 4), 50, tolled}};
  constexpr std::array names{"open, 20 figures", "village, 20 figures", "the same at double cost", "town, 500 figures"};
  const auto which = static_cast<std::size_t>(state.range());
  const Field& field = fields.at(which);
  state.SetLabel(names.at(which));
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    benchmark::DoNotOptimize(order(field, turn % field.crews.size(), turn));
  }
}

void sight(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t, std::size_t turn) {
    const Point eye = field.somewhere(turn);
    return field.terrain.sees({eye}, {toward(eye, field.somewhere(turn + 1), 15_in)});
  });
}

void group_move(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t turn) {
    Crowd crowd = field.crowd;
    return move_group(crowd, field.crews[crew], field.somewhere(turn), field.tether(crew));
  });
}

void charge(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t) {
    Crowd crowd = field.crowd;
    return charge_group(crowd, field.crews[crew], field.ids[crew ^ 1U], field.tether(crew));
  });
}

void charge_test(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t) {
    return can_charge(field.crowd, field.crews[crew], field.ids[crew ^ 1U], field.tether(crew));
  });
}

void reach(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t) {
    return reach_of(field.crowd, field.crews[crew], field.tether(crew));
  });
}

void fall_back(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t turn) {
    return driven_back(field.crowd, field.ids[crew][turn / 2 % crew_size], field.somewhere(turn), 6_in);
  });
}

void flight(benchmark::State& state) {
  measure(state, [](const Field& field, std::size_t crew, std::size_t turn) {
    return run_for_edge(field.crowd, field.ids[crew][turn / 2 % crew_size], field.somewhere(turn), roll);
  });
}

void prepare_town(benchmark::State& state) {
  const Layout layout = town(6, 4);
  while (state.KeepRunning()) benchmark::DoNotOptimize(Terrain{layout});
}

void on_each_field(benchmark::internal::Benchmark* benchmark) {
  benchmark->DenseRange(0, 3)->Unit(benchmark::kMicrosecond);
}

BENCHMARK(sight)->Apply(on_each_field);
BENCHMARK(group_move)->Apply(on_each_field);
BENCHMARK(charge)->Apply(on_each_field);
BENCHMARK(charge_test)->Apply(on_each_field);
BENCHMARK(reach)->Apply(on_each_field);
BENCHMARK(fall_back)->Apply(on_each_field);
BENCHMARK(flight)->Apply(on_each_field);
BENCHMARK(prepare_town)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace grapeshot
