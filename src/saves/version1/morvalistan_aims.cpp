// C35: the factions' aims, scored as version 1 scored them. A figure that the viewer has not seen counts for none.
#include <fmt/core.h>

#include "saves/version1/morvalistan.hpp"
#include "table/polygon.hpp"

namespace grapeshot::version1 {

SideSet Morvalistan::sides_named(Field names) const {
  SideSet sides = 0;
  for (const Field name : names.list()) sides |= only(side_named(name.text()));
  return sides;
}

bool Morvalistan::is_subject(const Aim& aim, FigureId id) const {
  const Field setup = aim.setup;
  const std::string_view kind = setup["kind"].text();
  const Row& row = row_of(id);
  const bool hostile = kind == "defeat" || kind == "leave_none_alive" || kind == "take";
  if (hostile && figure(id).commander() == aim.side) return false;
  const bool as_a_european = setup["europeans"].flag() && row.european && (kind != "defeat" || row.is_combatant()) &&
                             !(hostile && row.traits.has("hidden"));
  return as_a_european || setup["roles"].has(row.role) || setup["names"].has(row.name) ||
         (sides_named(setup["sides"]) & only(side_of(id))) != 0;
}

void Morvalistan::pick_subjects() {
  for (const Field setup : file["aims"].list()) {
    Aim& aim = aims_.emplace_back(Aim{setup, side_named(setup["side"].text())});
    std::vector<Points> areas;
    for (const Field name : setup["areas"].list()) areas.push_back(area_named(name.text()));
    const auto began_there = [&](Point at) {
      return areas.empty() || std::ranges::any_of(areas, [&](const Points& area) { return contains(area, at); });
    };
    aim.figures = standing([&](FigureId id) { return is_subject(aim, id) && began_there(place_of(id)); });
    for (std::size_t i = 0; i < items_.size(); ++i) {
      const bool is_own = setup["kind"].text() == "take" && items_[i].owner == setup["side"].text();
      if (!is_own && setup["items"].has(items_[i].kind) && began_there(items_[i].at)) aim.items.push_back(i);
    }
    for (std::size_t i = 0; setup["buildings"].flag() && i < buildings_.size(); ++i) {
      if (began_there(middle(buildings_[i].outline))) aim.buildings.push_back(i);
    }
  }
}

bool Morvalistan::is_aboard_for(std::optional<VesselId> vessel, SideId side) const {
  return vessel && element(vessels, vessel->index()).look.side == side;
}

bool Morvalistan::is_among_friends(FigureId id, SideId side, std::optional<SideId> viewer) const {
  const auto is_friend = [&](std::optional<SideId> other) { return other && stance(*other, side) == Stance::allies; };
  const Figure& it = figure(id);
  if (it.look.aboard && is_friend(element(vessels, it.look.aboard->index()).look.side)) return true;
  if (real_table) return is_friend(it.commander());
  const Length guard = file["tables"]["tasks"]["guard"].length();
  return std::ranges::any_of(figures, [&](const Figure& other) {
    return other.present && &other != &it && within(it.base(), other.base(), guard) && is_armed(other.look.id) &&
           is_friend(other.look.side) && is_seen_by(other.look.id, viewer);
  });
}

bool Morvalistan::counts_for(const Aim& aim, FigureId id, std::optional<SideId> viewer) const {
  const std::string_view kind = aim.setup["kind"].text();
  const Figure& it = figure(id);
  const Person& state = person(id);
  if (!is_seen_by(id, viewer)) return false;
  if (kind == "defeat") return state.health >= Health::crippled || state.captive;
  if (kind == "leave_none_alive") return it.lost;
  if (it.lost) return false;

  const Stance with_holder = stance(it.look.commander.value_or(aim.side), aim.side);
  const bool is_untaken = state.captive ? with_holder == Stance::allies : with_holder != Stance::war;
  if (kind == "free") return is_untaken && is_among_friends(id, aim.side, viewer);
  if (kind == "protect") return is_untaken && is_up(id);
  if (kind == "bring_out" || kind == "put_aboard") return is_aboard_for(it.look.aboard, aim.side);
  if (kind == "take") return it.look.commander == aim.side && state.captive;
  return kind == "return_alive" && (it.look.commander == aim.side || state.returned_by == aim.side);
}

bool Morvalistan::counts_for(const Aim& aim, const Item& item) const {
  const std::string_view kind = aim.setup["kind"].text();
  const Item& whole = whole_of(item);
  if (item.destroyed) return false;
  if (kind == "protect") return stance(keeper_of(item).value_or(aim.side), aim.side) == Stance::allies;
  if (kind == "bring_out" || kind == "put_aboard") {
    return is_aboard_for(whole.bearer ? figure(*whole.bearer).look.aboard : whole.stowed, aim.side);
  }
  if (kind == "take" || kind == "free") return keeper_of(item) == aim.side;
  return kind == "keep_unspoiled" && !item.disturbed && !whole.disturbed;
}

/// The points and standing of an aim that pays for a share of its subjects.
ScoreLine Morvalistan::share_of(const Aim& aim, std::optional<SideId> viewer) const {
  const std::string_view kind = aim.setup["kind"].text();
  std::int64_t count = 0;
  std::int64_t needed = 0;
  const auto add = [&](bool counts) {
    count += counts ? 1 : 0;
    ++needed;
  };
  const SideSet takers = sides_named(aim.setup["taken_by"]);
  for (const FigureId id : aim.figures) {
    const bool was_taken = takers == 0 || ((person(id).taken_by & takers) != 0 && is_seen_by(id, viewer));
    if (was_taken && !person(id).replaced) add(counts_for(aim, id, viewer));
  }
  for (const std::size_t item : aim.items) add(counts_for(aim, items_[item]));
  if (aim.setup["items"].has("wood")) {
    for (const Item& item : std::span{items_}.subspan(first_cut_wood_)) add(counts_for(aim, item));
  }
  for (const std::size_t i : aim.buildings) {
    add(kind == "take" ? buildings_[i].ruined && buildings_[i].harmed_by == aim.side : !buildings_[i].ruined);
  }
  if (kind == "take" || kind == "put_aboard") needed = aim.setup["needed"].number();

  // Defeat pays in full at half.
  const int weight = kind == "defeat" ? 2 : 1;
  const std::int64_t points =
      needed == 0 ? 0 : aim.setup["points"].number() * std::min(count * weight, needed) / needed;
  needed = (needed + weight - 1) / weight;
  return {.points = as_points(points), .standing = fmt::format("{} of {}", std::min(count, needed), needed)};
}

ScoreLine Morvalistan::line_of(const Aim& aim, std::optional<SideId> viewer) const {
  const std::string_view kind = aim.setup["kind"].text();
  const int in_full = aim.setup["points"].number();
  ScoreLine line;
  if (kind == "keep_peace") {
    const bool kept = std::ranges::none_of(aim.setup["sides"].list(), [&](Field name) {
      const SideId other = side_named(name.text());
      const auto terms = terms_.find({std::min(aim.side, other), std::max(aim.side, other)});
      return stance(aim.side, other) == Stance::war || (terms != terms_.end() && terms->second.has_warred);
    });
    line = {.points = kept ? in_full : 0, .standing = kept ? "kept" : "broken"};
  } else if (kind == "stay_unseen") {
    // Its points are a penalty.
    const bool seen = (exposed_ & only(aim.side)) != 0;
    line = {.points = seen ? in_full : 0, .standing = seen ? "seen" : "not seen"};
  } else if (kind == "sacrifice" && sacrificed_on_) {
    const bool in_time =
        *sacrificed_on_ < file["sacrifice"]["from_turn"].number() + file["sacrifice"]["turns"].number();
    line = {.points = in_time ? in_full : aim.setup["late_points"].number(),
            .standing = fmt::format("done on turn {}", *sacrificed_on_)};
  } else {
    line = kind == "sacrifice" ? ScoreLine{.standing = "not done"} : share_of(aim, viewer);
  }
  line.label = aim.setup["label"].text();
  line.most = in_full;
  return line;
}

}  // namespace grapeshot::version1
