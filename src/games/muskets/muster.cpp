#include "games/muskets/muster.hpp"

#include <fmt/core.h>

#include "games/muskets/measure/boats.hpp"
#include "kit/setting_out.hpp"
#include "rules/checks.hpp"

namespace grapeshot::muskets {
namespace {

class Muster {
 public:
  Muster(const ScenarioFile& file, const Terrain& terrain) : file_{&file}, crowd_{terrain, {}} {
    state_.progress = start_of(file);
  }

  void launch_boats(const Waters& waters) {
    std::vector<Hull> hulls;
    for (const BoatSetup& setup : file_->boats) {
      const Hull hull = hull_at(file_->tables, {setup.at, setup.heading});
      checks_.that(floats(waters, hull, hulls), fmt::format("boats[{}].at", hulls.size()),
                   "a boat here would be aground, off the table or on another boat; move it");
      hulls.push_back(hull);
      state_.boats.push_back({hull, file_->side_named(setup.side)});
      for (const DeckPlace place : places_in(file_->tables, hull))
        reserve(state_.boats.back().side, {on_table(hull, place)});
    }
  }

  /// Places that figures name are kept for them, so that nobody listed earlier takes one.
  void set_out_squads() {
    for_each_row([&](const FigureSetup& row, const Figure& figure, const std::string& field) {
      if (!row.at) return;
      const auto room = check_room(crowd_, figure.base());
      checks_.that(room.has_value(), field + ".at", room ? "" : room.error().message);
      reserve(figure.side, figure.base());
    });
    for_each_row([&](const FigureSetup& row, const Figure& figure, const std::string& field) {
      for (int i = 0; i < row.count && checks_.passed(field); ++i) {
        if (file_->squads[figure.squad.index()].boat) {
          embark(figure, field);
        } else if (i == 0 && row.at) {
          state_.figures.push_back(figure);
        } else {
          fall_in(figure, field);
        }
      }
    });
  }

  Result<State> result() const {
    return checks_.result().map([&] { return state_; });
  }

 private:
  /// With a figure of that row, at the place that it gathers round.
  template <class Visit>
  void for_each_row(const Visit& visit) const {
    for (std::size_t s = 0; s < file_->squads.size(); ++s) {
      const SquadSetup& squad = file_->squads[s];
      for (std::size_t r = 0; r < squad.figures.size(); ++r) {
        const FigureSetup& row = squad.figures[r];
        visit(row,
              {file_->side_named(squad.side), GroupId{s}, row.weapon, row.leader, row.armoured, row.mounted,
               row.at.value_or(squad.at.value_or(Point{}))},
              fmt::format("squads[{}].figures[{}]", s, r));
      }
    }
  }

  void reserve(SideId side, const Base& base) { crowd_.add({FigureId{crowd_.pieces().size()}, side, base}); }

  void fall_in(Figure figure, const std::string& field) {
    const auto place = place_in_ranks(crowd_, figure.side, figure.base());
    checks_.that(place.has_value(), field, "there is no room for these figures; move the squad to open ground");
    figure.at = place.value_or(figure.at);
    reserve(figure.side, figure.base());
    state_.figures.push_back(figure);
  }

  void embark(Figure figure, const std::string& field) {
    const auto& name = file_->squads[figure.squad.index()].boat;
    const VesselId boat{std::ranges::find(file_->boats, *name, &BoatSetup::name) - file_->boats.begin()};
    const auto place = free_place(file_->tables, state_, boat);
    checks_.that(place.has_value(), field, fmt::format("a boat carries {} at most", file_->tables.boat_places));
    figure.berth = {boat, place.value_or(DeckPlace{})};
    figure.at = on_table(state_.boats[boat.index()].hull, figure.berth->place);
    state_.figures.push_back(figure);
  }

  const ScenarioFile* file_;
  Crowd crowd_;
  State state_;
  Checks checks_;
};

}  // namespace

Result<State> set_out(const ScenarioFile& file, const Terrain& terrain, const std::optional<Waters>& waters) {
  Muster muster{file, terrain};
  if (waters) muster.launch_boats(*waters);
  muster.set_out_squads();
  return muster.result();
}

}  // namespace grapeshot::muskets
