#include <fmt/core.h>

#include "games/muskets/measure/measure.hpp"
#include "kit/setting_out.hpp"

namespace grapeshot::muskets {
namespace {

/// Calls `visit(row, figure, field)` with a figure of each row, at the place that the row gathers round.
template <class Visit>
void for_each_row(const ScenarioFile& file, SettingOut& ground, const Visit& visit) {
  for (std::size_t s = 0; s < file.squads.size(); ++s) {
    const SquadSetup& squad = file.squads[s];
    for (std::size_t r = 0; r < squad.figures.size(); ++r) {
      const FigureSetup& row = squad.figures[r];
      ground.apart_if(file.lineup.is_reserve(GroupId{s}), GroupId{s}, [&] {
        visit(row,
              {file.side_named(squad.side), GroupId{s}, row.weapon, row.leader, row.armoured, row.mounted,
               row.at.value_or(squad.at.value_or(Point{}))},
              fmt::format("squads[{}].figures[{}]", s, r));
      });
    }
  }
}

void launch_boats(const ScenarioFile& file, State& state, SettingOut& ground) {
  const Waters waters{file.table};
  std::vector<Hull> hulls;
  for (const BoatSetup& setup : file.boats) {
    const Hull hull = rowing_boat(file.tables.boat_places, {setup.at, setup.heading});
    const SideId side = file.side_named(setup.side);
    const bool is_reserve = setup.reserve == true;
    ground.checks.that(floats(waters, hull, is_reserve ? std::vector<Hull>{} : hulls),
                       fmt::format("boats[{}].at", state.boats.size()),
                       "a boat here would be aground, off the table or on another boat; move it");
    state.boats.push_back({hull, side, is_reserve ? std::optional{Away::to_come} : std::nullopt});
    if (is_reserve) continue;
    hulls.push_back(hull);
    for (const DeckPlace seat : seats_in(hull, file.tables.boat_places)) ground.take(side, {on_table(hull, seat)});
  }
}

void embark(const ScenarioFile& file, State& state, const std::string& boat_name, Checks& checks,
            const std::string& field) {
  const VesselId boat{std::ranges::find(file.boats, boat_name, &BoatSetup::name) - file.boats.begin()};
  const std::vector<DeckPlace> seats = free_seats(file.tables, state, boat);
  checks.that(!seats.empty(), field, fmt::format("a boat carries {} at most", file.tables.boat_places));
  Figure& figure = state.figures.back();
  figure.berth = {boat, seats.empty() ? DeckPlace{} : seats.front()};
  figure.at = on_table(state.boats[boat.index()].hull, figure.berth->place);
}

}  // namespace

Result<State> set_out(const ScenarioFile& file, const Terrain& terrain) {
  State state{.progress = start_of(file)};
  SettingOut ground{terrain};
  if (!file.boats.empty()) launch_boats(file, state, ground);
  // Places that rows name are kept for them, so that nobody listed earlier takes one.
  for_each_row(file, ground, [&](const FigureSetup& row, const Figure& figure, const std::string& field) {
    if (!row.at) return;
    ground.require_room(figure.base(), field + ".at");
    ground.take(figure.side, figure.base());
  });
  for_each_row(file, ground, [&](const FigureSetup& row, const Figure& figure, const std::string& field) {
    for (int i = 0; i < row.count && ground.checks.passed(field); ++i) {
      state.figures.push_back(figure);
      if (const auto& boat = file.squads[figure.squad.index()].boat) {
        embark(file, state, *boat, ground.checks, field);
      } else if (i > 0 || !row.at) {
        const auto place = ground.fall_in(figure.side, figure.base());
        ground.checks.that(place.has_value(), field,
                           "there is no room for these figures; move the squad to open ground");
        state.figures.back().at = place.value_or(figure.at);
      }
    }
  });
  for (Figure& figure : state.figures) {
    if (file.lineup.is_reserve(figure.squad)) figure.away = Away::to_come;
  }
  return ground.checks.result().map([&] { return state; });
}

}  // namespace grapeshot::muskets
