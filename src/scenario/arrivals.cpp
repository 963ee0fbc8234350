// T25: reserves come on.
#include <fmt/core.h>

#include <algorithm>

#include "scenario/real_table.hpp"
#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

/// One by one, each on the free place that is nearest to where it was to stand. Gives those for whom there is none.
FigureIds come_on_deck(const Stage& stage, const FigureIds& figures, VesselId vessel, std::vector<Arrival>& arrived) {
  FigureIds left_over;
  for (const FigureId id : figures) {
    const Position now = stage.now();
    const Hull& hull = now.census[vessel].hull;
    const auto at = now.place_near(id, hull.centre);
    if (!at || !contains(outline(hull), *at)) {
      left_over.push_back(id);
      continue;
    }
    stage.forces->set_out({{{id, *at}}});
    stage.forces->move(id, *at);
    arrived.push_back({id, *at});
  }
  return left_over;
}

/// False if it has no room.
bool come_on(const Stage& stage, const Force& force, FigureIds figures, const Area* area,
             std::vector<Arrival>& arrived) {
  if (const Position now = stage.now(); force.aboard && area == nullptr) {
    const CountedVessel& vessel = now.census[*force.aboard];
    if (vessel.where == Whereabouts::on_table && !vessel.on_land)
      figures = come_on_deck(stage, figures, *force.aboard, arrived);
    if (figures.empty()) return true;
  }
  const Position now = stage.now();
  const Placing from = placing_of(now, figures, force.vessel);
  const auto placing =
      now.is_at_real_table() ? from : place_near(now, from, area != nullptr ? heart_of(*area) : middle_of(from), area);
  if (!placing) return false;
  stage.forces->set_out(*placing);
  arrived.insert(arrived.end(), placing->figures.begin(), placing->figures.end());
  return true;
}

void tell_where(const Stage& stage, const Position& before, const Force& force, const Area* area, Point at) {
  std::string where = area != nullptr ? "in " + area->name : words_for_place(at);
  if (force.aboard && area == nullptr) where = fmt::format("with {}", before.census[*force.aboard].name);
  instruct(stage.journal, "T25", stage.setup.playing(force.side),
           fmt::format("Put {} on the table, {}.", force.name, where));
}

void bring_on(const Stage& stage, const Force& force, const Area* area) {
  const Position before = stage.now();
  const FigureIds figures = before.figures_of(force, Whereabouts::to_come);
  if (force.vessel ? before.census[*force.vessel].where != Whereabouts::to_come : figures.empty()) return;
  const auto side = stage.setup.playing(force.side);
  const std::size_t line = stage.journal.events.size();
  ReserveArrived arrival{side, force.name};
  if (!come_on(stage, force, figures, area, arrival.figures) && arrival.figures.empty()) {
    stage.journal.add(NoRoomToArrive{side, force.name});
    return;
  }
  std::erase_if(arrival.figures, [&](const Arrival& one) { return before.census[one.figure].hidden; });
  stage.journal.add(arrival);
  // It is known only now where they stand, but its line goes before any that their coming has caused.
  if (auto& log = stage.journal.events; !log.empty()) {
    std::rotate(log.begin() + static_cast<std::ptrdiff_t>(line), log.end() - 1, log.end());
  }
  if (before.is_at_real_table())
    tell_where(stage, before, force, area, middle_of(placing_of(before, figures, force.vessel)));
  let_linger(stage, stage.now(), figures);
}

}  // namespace

void bring_on(const Stage& stage, const std::string& force, const std::optional<std::string>& area) {
  const Lineup& lineup = stage.setup.lineup;
  for (const Force& named : lineup.forces) {
    if (named.name != force || !named.reserve) continue;
    const auto vessel = std::ranges::find_if(
        lineup.forces, [&](const Force& it) { return it.reserve && it.vessel && it.vessel == named.aboard; });
    const Force& coming = vessel != lineup.forces.end() ? *vessel : named;
    if (coming.group || coming.vessel) bring_on(stage, coming, area ? &stage.setup.area_named(*area) : nullptr);
  }
}

}  // namespace grapeshot
