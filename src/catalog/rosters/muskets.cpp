#include <fmt/core.h>

#include <algorithm>

#include "catalog/documents.hpp"
#include "catalog/rosters/forms.hpp"
#include "games/muskets/tables.hpp"

namespace grapeshot::rosters {
namespace {

constexpr auto muskets_weapons = std::to_array<Alias>({{"rifle", "musket"},
                                                       {"cutlass", "sword"},
                                                       {"sabre", "sword"},
                                                       {"dagger", "knife"},
                                                       {"tomahawk", "axe"},
                                                       {"hatchet", "axe"}});

/// A figure has one, so of `Sword + pistol` it keeps the one that shoots.
muskets::Weapon weapon_in(const Cells& cells) {
  using muskets::Weapon;
  std::vector<Weapon> weapons;
  for (const std::string_view name : cells.words("weapon", "weapon", enum_names<Weapon>, muskets_weapons)) {
    weapons.push_back(enum_named<Weapon>(name).value());
  }
  if (weapons.empty()) {
    cells.notice("weapon", "no weapon is given, so it is a musket");
    return Weapon::musket;
  }
  const Weapon kept = std::ranges::min(weapons);
  if (weapons.size() > 1) {
    cells.notice("weapon", fmt::format("in this game a figure has one weapon, so it keeps one {}", name_of(kept)));
  }
  return kept;
}

void read_musketeers(const Cells& cells, RosterRow& row) {
  row.profile.set("weapon", to_value(weapon_in(cells)));
  for (const char* key : {"leader", "armoured", "mounted"}) {
    if (cells.flag(key) == true) row.profile.set(key, to_value(true));
  }
}

Result<> enlist_muskets(Recruiter& recruiter, const Party& party) {
  Value squad = object_of({{"name", to_value(recruiter.name_for(party, "squad", "squads"))},
                           {"side", to_value(party.side)},
                           {"at", to_value(recruiter.next_place())}});
  for (const RosterRow& row : party.rows) append(squad, "figures", entry_for(row, {{"name", to_value(row.name)}}));
  append(recruiter.document(), "squads", std::move(squad));
  return {};
}

}  // namespace

RosterForm muskets_form() {
  return {.game = "muskets",
          .columns = {{"weapon", "weapons", "arms"},
                      {"leader"},
                      {"armoured", "armored", "armour", "armor"},
                      {"mounted", "horse"}},
          .sample =
              "Name,Count,Weapon,Leader,Armoured,Mounted\n"
              "Lieutenant Ashby,1,pistol,yes,,\n"
              "Fusilier,6,musket,,,\n"
              "Dragoon,2,sword,,yes,yes\n",
          .read = row_by_row<read_musketeers>,
          .enlist = enlist_muskets};
}

}  // namespace grapeshot::rosters
