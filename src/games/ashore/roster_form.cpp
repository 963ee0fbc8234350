#include <fmt/core.h>

#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "games/ashore/rule_set.hpp"
#include "games/ashore/tables.hpp"
#include "rosters/form.hpp"

namespace grapeshot::ashore {
namespace {

constexpr auto role_aliases = std::to_array<rosters::Alias>({{"character", "captain"},
                                                             {"leader", "captain"},
                                                             {"musketeer", "musketman"},
                                                             {"boatswain", "bosun"},
                                                             {"dog", "sailor"},
                                                             {"seadog", "sailor"}});
constexpr auto weapon_aliases = std::to_array<rosters::Alias>({{"swivelgun", "swivel"},
                                                               {"volleygun", "volley"},
                                                               {"cutlass", "", true},
                                                               {"sword", "", true},
                                                               {"axe", "", true},
                                                               {"knife", "", true},
                                                               {"dagger", "", true}});

Role role_in(const rosters::Cells& cells, const std::string& name) {
  if (!cells.is_nil("role")) return cells.one_of<Role>("role", role_aliases).value_or(Role::sailor);
  if (const auto named = rosters::word_among(name, cells.names<Role>(), role_aliases))
    return cells.named<Role>(named->name).value();
  const Role role = squashed(name).starts_with("capt") ? Role::captain : Role::sailor;
  cells.notice("role", fmt::format(R"("{}" has no role, so is taken for a {})", name, name_of(role)));
  return role;
}

void read_dogs(const rosters::Cells& cells, RosterRow& row) {
  const Role role = role_in(cells, row.name);
  if (role == Role::captain && row.count > 1) cells.refuse("count", "a captain has a row of their own");
  row.profile.set("role", to_value(role));
  const auto weapons = cells.words("weapon", "weapon", cells.names<Weapon>(), weapon_aliases);
  if (weapons.size() > 1) cells.refuse("weapon", "in this game a figure has one weapon to shoot; choose one");
  if (!weapons.empty()) row.profile.set("weapon", to_value(weapons.front()));
  rosters::set_if(row.profile, "picked", cells.flag("picked"));
  rosters::set_if(row.profile, "troops", cells.one_of<Troops>("troops"));
}

/// Each captain begins a crew, and those above the first are his too.
std::vector<std::vector<RosterRow>> crews_of(const rosters::Party& party) {
  std::vector<std::vector<RosterRow>> crews{{}};
  for (const RosterRow& row : party.rows) {
    const bool is_captain = text_in(row.profile, "role") == "captain";
    if (is_captain && !crews.back().empty() && text_in(crews.back().front().profile, "role") == "captain")
      crews.emplace_back();
    crews.back().insert(is_captain ? crews.back().begin() : crews.back().end(), row);
  }
  return crews;
}

Result<> enlist_party(rosters::ScenarioBuilder& builder, const rosters::Party& party) {
  for (const std::vector<RosterRow>& rows : crews_of(party)) {
    Value crew = object_of({{"side", to_value(party.side)},
                            {"character", object_of({{"name", to_value("Captain")}})},
                            {"at", to_value(builder.next_place())}});
    if (!party.name.empty()) crew.set("name", to_value(builder.name_for(party, "crew", "crews")));
    if (text_in(rows.front().profile, "role") != "captain") {
      builder.notice(rows.front(), "a crew needs a Character, so this one is given a captain");
    }
    for (const RosterRow& row : rows) {
      const std::string_view troops = text_in(row.profile, "troops");
      if (!troops.empty() && crew.find("troops") != nullptr && text_in(crew, "troops") != troops) {
        return refuse(Problem{.message = "a crew is all pirates or all soldiers; give these a captain of their own",
                              .line = row.line});
      }
      if (!troops.empty()) crew.set("troops", to_value(troops));
      const bool is_captain = text_in(row.profile, "role") == "captain";
      Value entry = rosters::entry_for(row, {{is_captain ? "name" : "role", to_value(row.name)}});
      drop_member(entry, "troops");
      if (is_captain) {
        drop_member(entry, "role");
        crew.set("character", std::move(entry));
        continue;
      }
      if (!rosters::word_among(row.name, enum_names<Role>, role_aliases) &&
          !rosters::word_among(row.name, std::array{text_in(row.profile, "role")})) {
        builder.notice(row, fmt::format(R"(dogs go by their role, so the name "{}" is not kept)", row.name));
      }
      append(crew, "dogs", std::move(entry));
    }
    append(builder.document(), "crews", std::move(crew));
  }
  return {};
}

}  // namespace

rosters::RosterForm roster_form() {
  return {.columns = {{"role", "type"}, {"weapon", "weapons", "arms"}, {"picked", "pickedman"}, {"troops"}},
          .sample =
              "Name,Count,Role,Weapon,Picked\n"
              "Captain Marlinspike,1,captain,pistol,yes\n"
              "Musketmen,3,musketman,,\n"
              "Sailors,4,sailor,,\n"
              "Gunner,1,gunner,grenade,\n",
          .named_by = {"role", "troops"},
          .read = rosters::row_by_row<read_dogs>,
          .enlist = enlist_party};
}

}  // namespace grapeshot::ashore
