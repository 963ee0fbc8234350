#include <fmt/core.h>

#include "games/morvalistan/aims.hpp"
#include "rules/checks.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Of several rows with the name, the first whose figure `is_meant`, or failing that the first of all.
template <class Test>
FigureId first_of_row(const Fixed& fixed, const std::string& name, const Test& is_meant) {
  const auto meant = std::ranges::find_if(fixed.units, [&](const Unit& unit) {
    return unit.name == name && is_meant(fixed.start.figures[unit.first.index()]);
  });
  return (meant != fixed.units.end() ? meant : std::ranges::find(fixed.units, name, &Unit::name))->first;
}

SideSet sides_named(const ScenarioFile& file, const std::vector<std::string>& names) {
  SideSet sides = 0;
  for (const std::string& name : names) sides |= only(file.side_named(name));
  return sides;
}

bool began_in_areas(const Fixed& fixed, const AimSetup& aim, Point at) {
  return aim.areas.empty() || std::ranges::any_of(aim.areas, [&](const std::string& area) {
           return contains(fixed.file.area_named(area).points, at);
         });
}

/// C35: whether the aim names this figure's row. Where factions share a row's name, an aim to look after somebody means
/// the faction's own row, if it has one.
bool is_named_by(const Fixed& fixed, const FactionAim& aim, const Figure& figure, bool hostile) {
  const std::string& name = fixed.units[figure.row.index()].name;
  if (!among(aim.setup.names, name)) return false;
  if (hostile || figure.side == aim.side || aim.setup.kind == AimKind::return_alive) return true;
  // A name such as `Sepoy` is a kind of soldier and not a person, so it takes in friendly factions' rows too.
  const bool is_enemy = figure.side.index() < fixed.seats() &&
                        fixed.start.terms[aim.side.index()][figure.side.index()].stance == Stance::war;
  if (!is_enemy && fixed.units[figure.row.index()].count > 1) return true;
  // The last unit is the anarchist's, who is not set out.
  return std::ranges::none_of(std::span{fixed.units}.first(fixed.units.size() - 1), [&](const Unit& unit) {
    const Figure& first = fixed.start.figures[unit.first.index()];
    return first.side == aim.side && unit.name == name && began_in_areas(fixed, aim.setup, first.at);
  });
}

bool is_subject(const Fixed& fixed, const FactionAim& aim, const Figure& figure) {
  const AimSetup& setup = aim.setup;
  const Unit& unit = fixed.units[figure.row.index()];
  // Nobody is out to defeat the unarmed, or to take what he has already.
  const bool hostile =
      setup.kind == AimKind::defeat || setup.kind == AimKind::leave_none_alive || setup.kind == AimKind::take;
  if (figure.absent || (hostile && figure.commander() == aim.side)) return false;
  const bool is_european = setup.europeans && unit.european &&
                           (setup.kind != AimKind::defeat || is_combatant(unit.role)) &&
                           !(hostile && unit.is(Trait::hidden));
  const bool picked = among(setup.roles, unit.role) || is_named_by(fixed, aim, figure, hostile) ||
                      includes(aim.sides, figure.side) || is_european;
  return picked && began_in_areas(fixed, setup, figure.at);
}

bool is_subject(const Fixed& fixed, const FactionAim& aim, ItemId id) {
  const Item& item = fixed.start.items[id.index()];
  const ItemSetup& setup = fixed.file.items[item.set_in.value_or(id).index()];
  if (aim.setup.kind == AimKind::take && setup.owner == aim.setup.side) return false;
  return among(aim.setup.items, item.kind) && began_in_areas(fixed, aim.setup, item.at);
}

FactionAim aim_with_subjects(const Fixed& fixed, const AimSetup& setup) {
  FactionAim aim{.setup = setup,
                 .side = fixed.file.side_named(setup.side),
                 .sides = sides_named(fixed.file, setup.sides),
                 .taken_by = sides_named(fixed.file, setup.taken_by)};
  if (setup.watcher)
    aim.watcher = first_of_row(fixed, *setup.watcher, [&](const Figure& it) { return it.side != aim.side; });
  if (setup.kind == AimKind::keep_peace) return aim;
  for (std::size_t i = 0; i < fixed.start.figures.size(); ++i) {
    if (is_subject(fixed, aim, fixed.start.figures[i])) aim.figures.emplace_back(i);
  }
  for (std::size_t i = 0; i < fixed.start.items.size(); ++i) {
    if (is_subject(fixed, aim, ItemId{i})) aim.items.emplace_back(i);
  }
  for (std::size_t i = 0; setup.buildings && i < fixed.buildings.size(); ++i) {
    if (began_in_areas(fixed, setup, fixed.buildings[i].centre)) aim.buildings.emplace_back(i);
  }
  return aim;
}

bool needs_subjects(const Fixed& fixed, const AimSetup& aim) {
  // In a campaign, those that it names may have died.
  const auto& campaign = fixed.file.campaign;
  return aim.kind != AimKind::keep_peace && aim.kind != AimKind::sacrifice && !among(aim.items, ItemKind::wood) &&
         (!campaign || (campaign->characters.empty() && campaign->scenarios.empty()));
}

}  // namespace

Result<> pick_subjects(Fixed& fixed) {
  if (const auto& setup = fixed.file.sacrifice) {
    const Points& area = fixed.file.area_named(setup->area).points;
    const auto wants_it = [&](const Figure& priest) {
      return std::ranges::any_of(fixed.file.aims, [&](const AimSetup& aim) {
        return aim.kind == AimKind::sacrifice && fixed.file.side_named(aim.side) == priest.side;
      });
    };
    const auto lies_there = [&](const Figure& victim) { return contains(area, victim.at); };
    fixed.sacrifice = {first_of_row(fixed, setup->priest, wants_it), first_of_row(fixed, setup->victim, lies_there),
                       area};
  }
  Checks checks;
  for (const AimSetup& setup : fixed.file.aims) {
    FactionAim aim = aim_with_subjects(fixed, setup);
    checks.that(!aim.figures.empty() || !aim.items.empty() || !aim.buildings.empty() || !needs_subjects(fixed, setup),
                fmt::format("aims[{}]", fixed.aims.size()),
                "nothing on the table is a subject of this aim; check its areas and what it names");
    fixed.aims.push_back(std::move(aim));
  }
  return checks.result();
}

}  // namespace grapeshot::morvalistan
