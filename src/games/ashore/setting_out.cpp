#include "games/ashore/setting_out.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/names.hpp"
#include "kit/setting_out.hpp"

namespace grapeshot::ashore {
namespace {

Figure figure_of(const Tables& tables, SideId side, CrewId crew, const DogsSetup& row, Point at) {
  const RoleRow& role = tables.roles[row.role];
  return {.side = side,
          .crew = crew,
          .born_to = crew,
          .role = row.role,
          .picked = row.picked.value_or(role.picked),
          .weapon = row.weapon ? row.weapon : role.weapon,
          .at = at};
}

void add_character(const ScenarioFile& file, const CrewSetup& setup, State& state, SettingOut& ground) {
  const CrewId crew{state.crews.size()};
  const SideId side = file.side_named(setup.side);
  state.crews.push_back({.side = side, .character = FigureId{state.figures.size()}});
  ground.require_room({setup.at}, fmt::format("crews[{}].at", crew.index()));
  ground.take(side, {setup.at});
  const DogsSetup captain{.role = Role::captain, .weapon = setup.character.weapon, .picked = setup.character.picked};
  state.figures.push_back(figure_of(file.tables, side, crew, captain, setup.at));
  state.figures.back().leader = true;
}

void add_dogs(const ScenarioFile& file, CrewId crew, const DogsSetup& row, const std::string& field, State& state,
              SettingOut& ground) {
  if (row.at) ground.require_room({*row.at}, field + ".at");
  if (!ground.checks.passed(row.at ? field + ".at" : fmt::format("crews[{}].at", crew.index()))) return;
  const SideId side = state.crews[crew.index()].side;
  const Base centre{row.at.value_or(file.crews[crew.index()].at)};
  for (int i = 0; i < row.count; ++i) {
    const auto place = i == 0 && row.at ? row.at : place_in_ranks(ground.crowd, side, centre);
    if (!place) {
      ground.checks.that(false, field, "there is no room for these dogs; move the crew to more open ground");
      return;
    }
    ground.take(side, {*place});
    state.figures.push_back(figure_of(file.tables, side, crew, row, *place));
  }
}

/// `crews` are the file's own, or the same with other dogs.
State set_out_crews(const ScenarioFile& file, const std::vector<CrewSetup>& crews, SettingOut& ground) {
  State state{.progress = start_of(file)};
  state.deck.assign(crews.size(), file.tables.cards);
  state.deck.push_back(1);
  state.chits.assign(file.tables.chits.size(), 1);
  for (const CrewSetup& crew : crews) {
    ground.apart_if(crew.reserve == true, CrewId{state.crews.size()},
                    [&] { add_character(file, crew, state, ground); });
  }
  // Dogs with places of their own go first, so that nobody takes those places.
  for (const bool placed : {true, false}) {
    for (std::size_t crew = 0; crew < crews.size(); ++crew) {
      const std::vector<DogsSetup>& rows = crews[crew].dogs;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].at.has_value() != placed) continue;
        ground.apart_if(crews[crew].reserve == true, CrewId{crew}, [&] {
          add_dogs(file, CrewId{crew}, rows[row], fmt::format("crews[{}].dogs[{}]", crew, row), state, ground);
        });
      }
    }
  }
  for (Figure& figure : state.figures) {
    if (crews[figure.crew.index()].reserve != true) continue;
    figure.status = Status::to_come;
    state.crews[figure.crew.index()].mood = Mood::gone;
  }
  number_figures(file, state);
  return state;
}

std::vector<DogsSetup> roll_up_dogs(const Tables& tables, SideId side, Dice& dice) {
  EnumMap<Role, int> spare;
  int figures = 1;
  for (const Role role : enum_values<Role>) {
    const RoleRow& row = tables.roles[role];
    if (row.most > row.fewest) spare[role] = dice.roll_one({"crew", side, 1, row.most - row.fewest + 1}) - 1;
    figures += row.fewest + spare[role];
  }
  for (; figures > tables.rolled_crew.most_figures; --figures) --*std::ranges::max_element(spare.rows);

  std::vector<DogsSetup> dogs;
  for (const Role role : enum_values<Role>) {
    for (int i = 0; i < tables.roles[role].fewest + spare[role]; ++i) {
      DogsSetup& dog = dogs.emplace_back(DogsSetup{.role = role});
      if (role != Role::gunner) continue;
      dog.weapon = look_up(tables.rolled_crew.gunners, dice.roll_one({"gun", side, 1, die_sides, Hope::neither}));
    }
  }
  return dogs;
}

}  // namespace

Result<State> set_out(const ScenarioFile& file, const Terrain& terrain) {
  SettingOut ground{terrain};
  State state = set_out_crews(file, file.crews, ground);
  return ground.checks.result().map([&] { return std::move(state); });
}

State set_out_rolled(const ScenarioFile& file, const Terrain& terrain, Dice& dice) {
  std::vector<CrewSetup> crews = file.crews;
  for (CrewSetup& crew : crews) {
    if (is_rolled(file, crew)) crew.dogs = roll_up_dogs(file.tables, file.side_named(crew.side), dice);
  }
  SettingOut ground{terrain};
  return set_out_crews(file, crews, ground);
}

}  // namespace grapeshot::ashore
