#include "rosters/enlist.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "base/typography.hpp"
#include "rosters/encoding.hpp"
#include "rosters/form.hpp"
#include "rules/limits.hpp"
#include "table/terrain.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_parties = 200;

/// A scenario's `the Red Gulls` may be a roster's `red gulls`.
Result<std::string> side_called(const Value& document, std::string_view given) {
  std::vector<std::string_view> sides;
  for (const Value& side : list_in(document, "sides")) sides.push_back(text_in(side, "name"));
  if (among(sides, given)) return std::string{given};
  const auto alike = std::ranges::find(sides, plain_typography(given), plain_typography);
  if (alike != sides.end()) return std::string{*alike};
  const std::string word = squashed(given);
  for (const std::string_view side : sides) {
    const std::string name = squashed(side);
    if (name == word || name == "the" + word || "the" + name == word) return std::string{side};
  }
  return refuse(unknown_name("side", given, sides));
}

/// Only case is ignored, since `1-1` is not `11`.
bool is_same_group(std::string_view one, std::string_view other) { return lower_case(one) == lower_case(other); }

Result<std::vector<rosters::Party>> parties_of(const Value& document, const Roster& roster,
                                               const std::string& usual_side) {
  std::vector<rosters::Party> parties;
  for (const RosterRow& row : roster.rows) {
    const auto side = side_called(document, row.side.empty() ? usual_side : row.side);
    if (!side) {
      const auto doubt = std::ranges::find_if(
          roster.notices, [](const Problem& notice) { return notice.message.ends_with(rosters::code_page_advice); });
      const std::string cause = doubt == roster.notices.end() ? "" : fmt::format(" ({})", doubt->message);
      return refuse(Problem{.message = side.error().message + cause, .line = row.side.empty() ? 0 : row.line});
    }
    auto party = std::ranges::find_if(
        parties, [&](const auto& one) { return one.side == *side && is_same_group(one.name, row.group); });
    if (party == parties.end()) party = parties.insert(party, {*side, row.group});
    if (parties.size() > most_parties)
      return refuse(fmt::format("this roster has more than {} groups, which is the limit", most_parties));
    party->rows.push_back(row);
  }
  return parties;
}

}  // namespace

namespace rosters {

ScenarioBuilder::ScenarioBuilder(Value document, Point first_place) : enlisted_{std::move(document)} {
  constexpr Length apart = 6_in;
  constexpr int rings = 8;
  const Value* table = enlisted_.document.find("table");
  const auto layout = from_value<Layout>(table != nullptr ? *table : Value{});
  const auto terrain = layout && check(*layout) ? std::optional{Terrain{*layout}} : std::nullopt;
  for (int row = -rings; row <= rings; ++row) {
    for (int file = -rings; file <= rings; ++file) {
      const Point place = first_place + Point{apart * file, apart * row};
      if (place == first_place || !terrain || terrain->can_stand({place})) free_places_.push_back(place);
    }
  }
  std::ranges::stable_sort(free_places_, std::greater{},
                           [&](Point place) { return squared_distance(place, first_place); });
}

void ScenarioBuilder::notice(const RosterRow& row, std::string message) {
  enlisted_.notices.push_back({.message = std::move(message), .line = row.line});
}

Point ScenarioBuilder::next_place() {
  const Point place = free_places_.back();
  if (free_places_.size() > 1) free_places_.pop_back();
  return place;
}

std::string ScenarioBuilder::name_for(const Party& party, std::string_view kind, std::string_view list) const {
  const std::string wanted = !party.name.empty()
                                 ? party.name
                                 : fmt::format("{}’{} {}", party.side, party.side.ends_with('s') ? "" : "s", kind);
  std::set<std::string> taken;
  for (const Value& entry : list_in(enlisted_.document, list)) taken.insert(plain_typography(text_in(entry, "name")));
  std::string name = wanted;
  for (int number = 2; taken.contains(plain_typography(name)); ++number) name = fmt::format("{} {}", wanted, number);
  return name;
}

Value entry_for(const RosterRow& row, Value::Object first) {
  Value entry = object_of(std::move(first));
  if (row.count != 1) entry.set("count", to_value(row.count));
  for (const auto& [key, value] : *row.profile.as<Value::Object>()) entry.set(key, value);
  return entry;
}

}  // namespace rosters

Result<Enlisted> enlist(const RuleSet& game, Value document, const Roster& roster, const Enlistment& where) {
  if (text_in(document, "game") != roster.game)
    return refuse(fmt::format("this roster is for {}, and the scenario is not", roster.game));
  if (const auto within = check_limits(document); !within) return refuse(within.error());
  const rosters::RosterForm form = game.roster_form();
  const auto parties = parties_of(document, roster, where.side);
  if (!parties) return refuse(parties.error());
  rosters::ScenarioBuilder builder{std::move(document), where.at};
  for (const rosters::Party& party : *parties) {
    if (const auto done = form.enlist(builder, party); !done) return refuse(done.error());
  }
  Enlisted enlisted = builder.take();
  enlisted.notices.insert(enlisted.notices.begin(), roster.notices.begin(), roster.notices.end());
  return enlisted;
}

}  // namespace grapeshot
