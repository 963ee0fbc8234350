#include "games/ashore/muster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kit/setting_out.hpp"
#include "rules/checks.hpp"

namespace grapeshot::ashore {
namespace {

class Muster {
 public:
  Muster(const ScenarioFile& file, const Terrain& terrain) : file_{&file}, crowd_{terrain, {}} {
    state_.progress = start_of(file);
    state_.deck.assign(file.crews.size(), file.tables.cards);
    state_.deck.push_back(1);
    state_.chits.assign(file.tables.chits.size(), 1);
    for (const CrewSetup& crew : file.crews) add_character(crew);
  }

  /// Those with places of their own go first, so that nobody takes those places.
  void add_dogs(const std::vector<std::vector<DogsSetup>>& dogs) {
    for (const bool placed : {true, false}) {
      for (std::size_t crew = 0; crew < dogs.size(); ++crew) {
        for (std::size_t row = 0; row < dogs[crew].size(); ++row) {
          if (dogs[crew][row].at.has_value() != placed) continue;
          add_row(CrewId{crew}, dogs[crew][row], fmt::format("crews[{}].dogs[{}]", crew, row));
        }
      }
    }
  }

  const State& state() const { return state_; }
  Result<> result() const { return checks_.result(); }

 private:
  void add_character(const CrewSetup& setup) {
    const CrewId crew{state_.crews.size()};
    state_.crews.push_back({.side = file_->side_named(setup.side), .character = FigureId{state_.figures.size()}});
    require_room(setup.at, fmt::format("crews[{}].at", crew.index()));
    add(crew, {.role = Role::captain, .weapon = setup.character.weapon, .picked = setup.character.picked}, setup.at);
    state_.figures.back().leader = true;
  }

  void add_row(CrewId crew, const DogsSetup& row, const std::string& field) {
    if (row.at) require_room(*row.at, field + ".at");
    if (!checks_.passed(row.at ? field + ".at" : fmt::format("crews[{}].at", crew.index()))) return;
    const Point centre = row.at.value_or(file_->crews[crew.index()].at);
    for (int i = 0; i < row.count; ++i) {
      if (const auto place =
              i == 0 && row.at ? row.at : place_in_ranks(crowd_, state_.crews[crew.index()].side, {centre})) {
        add(crew, row, *place);
      } else {
        checks_.that(false, field, "there is no room for these dogs; move the crew to more open ground");
        return;
      }
    }
  }

  void add(CrewId crew, const DogsSetup& row, Point at) {
    const RoleRow& role = file_->tables.roles[row.role];
    const SideId side = state_.crews[crew.index()].side;
    crowd_.add({FigureId{state_.figures.size()}, side, {at}});
    state_.figures.push_back({.side = side,
                              .crew = crew,
                              .born_to = crew,
                              .role = row.role,
                              .picked = row.picked.value_or(role.picked),
                              .weapon = row.weapon ? row.weapon : role.weapon,
                              .at = at});
  }

  void require_room(Point at, const std::string& field) {
    if (const auto room = check_room(crowd_, {at}); !room) checks_.that(false, field, room.error().message);
  }

  const ScenarioFile* file_;
  Crowd crowd_;
  State state_;
  Checks checks_;
};

}  // namespace

Result<State> set_out(const ScenarioFile& file, const Terrain& terrain) {
  std::vector<std::vector<DogsSetup>> dogs;
  dogs.reserve(file.crews.size());
  for (const CrewSetup& crew : file.crews) dogs.push_back(crew.dogs);
  Muster muster{file, terrain};
  muster.add_dogs(dogs);
  return muster.result().map([&] { return muster.state(); });
}

State set_out_with(const ScenarioFile& file, const Terrain& terrain, const std::vector<std::vector<DogsSetup>>& dogs) {
  Muster muster{file, terrain};
  muster.add_dogs(dogs);
  return muster.state();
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

}  // namespace grapeshot::ashore
