#include <fmt/core.h>

#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/measure/vessels.hpp"
#include "kit/names.hpp"
#include "kit/setting_out.hpp"
#include "rules/checks.hpp"
#include "rules/plural.hpp"
#include "scenario/characters.hpp"
#include "scenario/looks.hpp"

namespace grapeshot::morvalistan {
namespace {

VesselId vessel_named(const ScenarioFile& file, const std::string& name) {
  return VesselId{std::ranges::find(file.vessels, name, &VesselSetup::name) - file.vessels.begin()};
}

// C5
std::vector<std::vector<Terms>> opening_terms(const ScenarioFile& file) {
  std::vector terms(file.sides.size(), std::vector<Terms>(file.sides.size()));
  for (const auto& [groups, stance] :
       {std::pair{&file.at_peace, Stance::peace}, std::pair{&file.allies, Stance::allies}}) {
    for (const auto& group : *groups) {
      for (const std::string& a : group) {
        for (const std::string& b : group)
          terms[file.side_named(a).index()][file.side_named(b).index()].stance = stance;
      }
    }
  }
  for (std::size_t a = 0; a < terms.size(); ++a) {
    for (std::size_t b = 0; b < terms.size(); ++b) {
      if (a != b && file.lineup.teams.are_friends(SideId{a}, SideId{b})) terms[a][b].stance = Stance::allies;
    }
  }
  return terms;
}

void list_factions(Fixed& fixed) {
  for (const SideSetup& side : fixed.file.sides) {
    const auto found = std::ranges::find(fixed.file.factions, side.name, &FactionSetup::side);
    fixed.factions.push_back(found == fixed.file.factions.end() ? FactionSetup{side.name} : *found);
  }
  add_other_side(fixed.board, {"Country people", Colour::orange, Emblem::heart});
  add_other_side(fixed.board, {"Settlers and prisoners", Colour::white, Emblem::cross});
  fixed.start.terms = opening_terms(fixed.file);
}

void list_buildings(Fixed& fixed) {
  for (const Feature& feature : fixed.file.table.features) {
    if (feature.kind != TerrainKind::building) continue;
    BuildingPlan plan{.name = feature.name.empty() ? "a hut" : feature.name,
                      .outline = feature.points,
                      .centre = middle(feature.points),
                      .fabric = among(fixed.file.mud_brick, feature.name) ? Fabric::mud_brick : Fabric::hut};
    for (const Point corner : plan.outline) plan.radius = std::max(plan.radius, distance(plan.centre, corner));
    fixed.buildings.push_back(std::move(plan));
  }
  fixed.start.buildings.resize(fixed.buildings.size());
}

void list_items(Fixed& fixed) {
  std::vector<Item>& items = fixed.start.items;
  for (const ItemSetup& setup : fixed.file.items) {
    Item& item = items.emplace_back(Item{setup.kind, setup.at.value_or(Point{})});
    if (setup.vessel) item.stowed = vessel_named(fixed.file, *setup.vessel);
  }
  for (std::size_t i = 0; i < fixed.file.items.size(); ++i) {
    if (items[i].kind != ItemKind::idol) continue;
    items.insert(items.end(), fixed.file.tables.tasks.jewels,
                 Item{.kind = ItemKind::jewel, .at = items[i].at, .set_in = ItemId{i}});
  }
}

/// A name that figures share is numbered through all the factions. The hidden are numbered after the rest, so that no
/// name in the open depends on them (C44).
void name_figures(Fixed& fixed) {
  const std::vector<Figure>& figures = fixed.start.figures;
  fixed.names.resize(figures.size());
  std::vector<std::string> plain;
  // A row may itself be called `Sepoy 1`, which a second numbering tells from the first of the sepoys.
  const auto distinct = [&] { return numbered(numbered(plain)); };
  for (const bool hidden : {false, true}) {
    const std::size_t first = plain.size();
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < figures.size(); ++i) {
      if (figures[i].is_hidden() != hidden) continue;
      const Unit& unit = fixed.units[figures[i].row.index()];
      plain.push_back(unit.count == 1 ? unit.name : singular_of(unit.name));
      places.push_back(i);
    }
    if (!hidden) plain.push_back(fixed.units.back().name);
    const std::vector<std::string> names = distinct();
    for (std::size_t i = 0; i < places.size(); ++i) fixed.names[places[i]] = names[first + i];
    if (!hidden) fixed.names.push_back(names.back());
  }
}

/// Puts the vessels and the figures on the table.
class ForcePlacer : SettingOut {
 public:
  explicit ForcePlacer(Fixed& fixed) : SettingOut{fixed.terrain}, fixed_{&fixed} {}

  void launch_vessels() {
    std::vector<Hull> hulls;
    for (const VesselSetup& setup : file().vessels) {
      const VesselRow& row = file().tables.vessels[setup.kind];
      const Hull hull{setup.at, setup.heading, row.length, row.beam};
      const bool is_reserve = setup.reserve == true;
      checks.that(floats(*fixed_->waters, hull, is_reserve ? std::vector<Hull>{} : hulls),
                  fmt::format("vessels[{}].at", fixed_->start.vessels.size()),
                  "a vessel here would be out of deep water, off the table or on another vessel; move it");
      if (!is_reserve) hulls.push_back(hull);
      fixed_->start.vessels.push_back({.hull = hull,
                                       .side = file().side_named(setup.side),
                                       .at_the_bank = is_at_the_bank(fixed_->terrain, hull),
                                       .away = is_reserve ? std::optional{Away::to_come} : std::nullopt});
    }
  }

  /// Places that rows name are kept for them, so that nobody listed earlier takes one.
  void set_out_forces() {
    for_each_row([&](GroupId force, const Row& row, const std::string& field) {
      if (!row.at) return;
      require_room({*row.at}, field + ".at");
      take(side_of(file().forces[force.index()], row), {*row.at});
    });
    for_each_row([&](GroupId force, const Row& row, const std::string& field) { set_out_row(force, row, field); });
    fixed_->units.push_back({anarchist_row(), GroupId{file().forces.size()}, FigureId{0}, true});
  }

  Result<> result() const { return checks.result(); }

 private:
  const ScenarioFile& file() const { return fixed_->file; }

  template <class Visit>
  void for_each_row(const Visit& visit) {
    for (std::size_t f = 0; f < file().forces.size(); ++f) {
      for (std::size_t r = 0; r < file().forces[f].rows.size(); ++r) {
        apart_if(file().lineup.is_reserve(GroupId{f}), GroupId{f},
                 [&] { visit(GroupId{f}, file().forces[f].rows[r], fmt::format("forces[{}].rows[{}]", f, r)); });
      }
    }
  }

  SideSet team_of(SideId side) const {
    SideSet team = 0;
    for (std::size_t i = 0; i < fixed_->seats(); ++i) {
      if (file().lineup.teams.are_friends(SideId{i}, side)) team |= only(SideId{i});
    }
    return team;
  }

  SideId side_of(const ForceSetup& force, const Row& row) const {
    if (is_combatant(row.role)) return file().side_named(*force.side);
    return row.role == Role::settler || row.role == Role::prisoner ? fixed_->settlers() : fixed_->country_folk();
  }

  void set_out_row(GroupId group, const Row& row, const std::string& field) {
    const ForceSetup& force = file().forces[group.index()];
    const SideId side = side_of(force, row);
    std::vector<Figure>& figures = fixed_->start.figures;
    const bool european = row.is(Trait::european) || side == fixed_->settlers() ||
                          (is_combatant(row.role) && fixed_->factions[side.index()].people == People::european);
    fixed_->units.push_back({row, group, FigureId{figures.size()}, european});
    Figure figure = recruit(*fixed_, RowId{fixed_->units.size() - 1}, side);
    if (row.is(Trait::hidden)) figure.seen_by = team_of(side);
    if (const auto holder = force.side ? force.side : force.held_by; holder && !is_combatant(row.role)) {
      figure.hold = {file().side_named(*holder), row.role != Role::settler};
      if (figure.hold->captive) figure.taken_by = only(figure.hold->by);
    }
    carry_over(row, figure);
    if (figure.absent) {
      figures.push_back(figure);
      return;
    }
    for (int i = 0; i < row.count && checks.passed(field); ++i) {
      if (force.vessel) {
        embark(figure, vessel_named(file(), *force.vessel), field);
      } else if (i == 0 && row.at) {
        figure.at = *row.at;
      } else {
        place_near(figure, row.at.value_or(*force.at), field);
      }
      figures.push_back(figure);
    }
    (force.side ? fixed_->board.sides[file().side_named(*force.side).index()]
                : fixed_->board.others[side.index() - fixed_->seats()])
        .figures += row.count;
  }

  bool is_fielded(const NamedCharacter& character) const {
    return std::ranges::any_of(file().forces, [&](const ForceSetup& force) {
      return force.side == character.side && among(names_of(force.rows), character.name);
    });
  }

  // C36
  void carry_over(const Row& row, Figure& figure) const {
    if (!file().campaign || !figure.fortune) return;
    const NamedCharacter* found =
        record_of(file().campaign->characters, {row.name, file().sides[figure.side.index()].name},
                  [&](const NamedCharacter& it) { return is_fielded(it); });
    if (found == nullptr) return;
    if (!found->alive) figure.absent = Absence::left_out;
    figure.fortune->stars = found->stars.value_or(figure.fortune->stars);
    figure.fortune->coins = found->loot;
  }

  void place_near(Figure& figure, Point near, const std::string& field) {
    const auto place = fall_in(figure.side, {near});
    checks.that(place.has_value(), field, "there is no room for these figures; move the force to open ground");
    figure.at = place.value_or(near);
    if (!place) take(figure.side, {near});
  }

  void embark(Figure& figure, VesselId vessel, const std::string& field) {
    const Hull& hull = fixed_->start.vessels[vessel.index()].hull;
    const auto places = free_places(fixed_->start, vessel);
    checks.that(!places.empty(), field, fmt::format("this vessel carries {} at most", seats_in(hull).size()));
    figure.berth = {vessel, places.empty() ? DeckPlace{} : places.front()};
    figure.at = on_table(hull, figure.berth->place);
  }

  Fixed* fixed_;
};

}  // namespace

Figure recruit(const Fixed& fixed, RowId row, SideId side) {
  const Unit& unit = fixed.units[row.index()];
  const Tables& tables = fixed.file.tables;
  Figure figure{.side = side, .row = row};
  for (std::size_t arm = 0; arm < unit.firearms.size(); ++arm)
    figure.arms[arm].shots = tables.firearms[unit.firearms[arm]].shots;
  if (unit.rank >= Rank::named && is_combatant(unit.role)) {
    figure.fortune = Fortune{.stars = unit.rank == Rank::player ? tables.wounds.first_stars : 0};
  }
  return figure;
}

Result<Fixed> set_out(const ScenarioFile& file) {
  Fixed fixed{.file = file, .terrain = Terrain{file.table}, .board = board_of(file)};
  fixed.board.round_word = "turn";
  fixed.board.luck_word = "lucky star";
  if (!file.vessels.empty()) fixed.waters.emplace(file.table);
  fixed.start.progress = start_of(file);
  list_factions(fixed);
  list_buildings(fixed);
  list_items(fixed);
  ForcePlacer placer{fixed};
  placer.launch_vessels();
  placer.set_out_forces();
  if (const auto placed = placer.result(); !placed) return refuse(placed.error());
  name_figures(fixed);
  if (const auto picked = pick_subjects(fixed); !picked) return refuse(picked.error());
  for (Figure& figure : fixed.start.figures) {
    if (!figure.absent && file.lineup.is_reserve(fixed.units[figure.row.index()].force))
      figure.absent = Absence::to_come;
  }
  return fixed;
}

}  // namespace grapeshot::morvalistan
