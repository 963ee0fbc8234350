#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "games/muskets/rule_set.hpp"
#include "games/muskets/tables.hpp"
#include "rosters/form.hpp"

namespace grapeshot::muskets {
namespace {

constexpr auto weapon_aliases = std::to_array<rosters::Alias>({{"rifle", "musket"},
                                                               {"cutlass", "sword"},
                                                               {"sabre", "sword"},
                                                               {"dagger", "knife"},
                                                               {"tomahawk", "axe"},
                                                               {"hatchet", "axe"}});

/// A figure has one, so of `Sword + pistol` it keeps the one that shoots.
Weapon weapon_in(const rosters::Cells& cells) {
  std::vector<Weapon> weapons;
  for (const std::string_view name : cells.words("weapon", "weapon", cells.names<Weapon>(), weapon_aliases)) {
    weapons.push_back(cells.named<Weapon>(name).value());
  }
  if (weapons.empty()) {
    cells.notice("weapon", "no weapon is given, so it is a musket");
    return Weapon::musket;
  }
  const Weapon kept = std::ranges::min(weapons, {}, like<Weapon>);
  if (weapons.size() > 1) {
    cells.notice("weapon", fmt::format("in this game a figure has one weapon, so it keeps one {}", name_of(kept)));
  }
  return kept;
}

void read_musketeers(const rosters::Cells& cells, RosterRow& row) {
  row.profile.set("weapon", to_value(weapon_in(cells)));
  for (const char* key : {"leader", "armoured", "mounted"}) {
    if (cells.flag(key) == true) row.profile.set(key, to_value(true));
  }
}

Result<> enlist_party(rosters::ScenarioBuilder& builder, const rosters::Party& party) {
  Value squad = object_of({{"name", to_value(builder.name_for(party, "squad", "squads"))},
                           {"side", to_value(party.side)},
                           {"at", to_value(builder.next_place())}});
  for (const RosterRow& row : party.rows)
    append(squad, "figures", rosters::entry_for(row, {{"name", to_value(row.name)}}));
  append(builder.document(), "squads", std::move(squad));
  return {};
}

}  // namespace

rosters::RosterForm roster_form() {
  return {.columns = {{"weapon", "weapons", "arms"},
                      {"leader"},
                      {"armoured", "armored", "armour", "armor"},
                      {"mounted", "horse"}},
          .sample =
              "Name,Count,Weapon,Leader,Armoured,Mounted\n"
              "Lieutenant Ashby,1,pistol,yes,,\n"
              "Fusilier,6,musket,,,\n"
              "Dragoon,2,sword,,yes,yes\n",
          .read = rosters::row_by_row<read_musketeers>,
          .enlist = enlist_party};
}

}  // namespace grapeshot::muskets
