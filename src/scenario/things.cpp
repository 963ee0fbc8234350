// T14, T15: things that are picked up, dropped and carried off by where figures stand, with no order.

#include <algorithm>

#include "scenario/stage.hpp"

namespace grapeshot {
namespace {

void pick_up(const Stage& stage, const Position& now, std::size_t index) {
  Thing& thing = stage.progress.things[index];
  FigureIds near = now.census.those_that([&](const CountedFigure& figure) {
    return figure.holds && within(figure.base, {thing.at, 0_in}, arms_reach) && stage.setup.wants(figure.side, index) &&
           !now.terrain.walled_apart(figure.base.centre, thing.at);
  });
  std::erase_if(near, [&](FigureId id) { return now.load_of(id) || now.is_engaged(id); });
  if (near.empty()) return;
  thing.bearer =
      std::ranges::min(near, {}, [&](FigureId id) { return squared_distance(now.census[id].base.centre, thing.at); });
  stage.journal.add(PickedUp{now.census[*thing.bearer].side, *thing.bearer, stage.setup.things[index].name});
}

void carry_off(const Stage& stage, const Position& now, std::size_t index, FigureId bearer) {
  for (const Objective& objective : stage.setup.objectives) {
    if (objective.thing != stage.setup.things[index].name || !stage.progress.things[index].bearer) continue;
    if (const auto part = now.part_at_goal(bearer, objective)) {
      try_carrying_off(stage.setup, stage.progress, index, now.census[bearer].side, *part, stage.journal);
    }
  }
}

}  // namespace

void put_down(const Stage& stage, const Position& now, std::size_t thing) {
  const FigureId id = stage.progress.things[thing].bearer.value();
  if (!now.is_at_real_table() && now.census[id].is_on_table()) carry_off(stage, now, thing, id);
  if (!stage.progress.things[thing].bearer) return;
  stage.progress.things[thing] = {.at = now.census[id].base.centre};
  stage.journal.add(Dropped{now.census[id].side, id, stage.setup.things[thing].name});
}

void handle_things(const Stage& stage, const Position& now) {
  for (std::size_t i = 0; i < stage.progress.things.size(); ++i) {
    const Thing& thing = stage.progress.things[i];
    if (thing.bearer && !now.census[*thing.bearer].holds) put_down(stage, now, i);
    if (now.is_at_real_table()) continue;
    if (thing.lies_free()) pick_up(stage, now, i);
    if (thing.bearer) carry_off(stage, now, i, *thing.bearer);
  }
}

}  // namespace grapeshot
