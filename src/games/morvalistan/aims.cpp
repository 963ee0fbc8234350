#include "games/morvalistan/aims.hpp"

#include <fmt/core.h>

#include "table/crowd_index.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Neither the captive of a side that is no ally, nor the guest of an enemy.
bool is_untaken(const Situation& now, const Figure& figure, SideId side) {
  if (!figure.hold) return true;
  return figure.hold->captive ? now.allied(figure.hold->by, side) : !now.at_war(figure.hold->by, side);
}

/// Those who are alive and at liberty, and with the side or its allies: on one's deck, or near one's fighter.
int count_freed(const Situation& now, const FigureIds& figures, SideId side) {
  const CrowdIndex crowd{now.crowd()};
  return static_cast<int>(std::ranges::count_if(figures, [&](FigureId id) {
    if (!now[id].is_alive() || !is_untaken(now, now[id], side)) return false;
    if (now[id].berth && now.allied(now[now[id].berth->vessel].side, side)) return true;
    const auto is_friend = [&](FigureId it) { return it != id && now.is_armed(it) && now.allied(now[it].side, side); };
    // At a real table, whoever takes its orders from a friend has kept up with him, unless the players say not.
    return now.measure().fact([&] { return crowd.any_within(now[id].base(), now.tables().tasks.guard, is_friend); },
                              now.allied(now[id].commander(), side) && !now[id].astray);
  }));
}

bool is_aboard_for(const Situation& now, std::optional<VesselId> vessel, SideId side) {
  return vessel && now[*vessel].side == side;
}

AimProgress share_of(const Situation& now, const FactionAim& aim) {
  const FigureIds figures = figures_of(now, aim);
  const ItemIds items = items_of(now, aim);
  const auto counting = [&](const auto& subjects) {
    return static_cast<int>(std::ranges::count_if(subjects, [&](auto id) { return counts_for(now, aim, id); }));
  };
  const AimKind kind = aim.setup.kind;
  const int of_figures = kind == AimKind::free ? count_freed(now, figures, aim.side) : counting(figures);
  AimProgress share{.count = of_figures + counting(items) + counting(aim.buildings),
                    .needed = static_cast<int>(figures.size() + items.size() + aim.buildings.size())};
  if (kind == AimKind::take || kind == AimKind::put_aboard) share.needed = aim.setup.needed;
  if (share.needed == 0) return share;
  // An aim to defeat pays in full once half of its subjects are lost.
  const int weight = kind == AimKind::defeat ? 2 : 1;
  share.points = aim.setup.points * std::min(share.count * weight, share.needed) / share.needed;
  share.needed = (share.needed + weight - 1) / weight;
  return share;
}

std::string standing_of(const Situation& now, const FactionAim& aim, const AimProgress& so_far) {
  switch (aim.setup.kind) {
    case AimKind::keep_peace:
      return so_far.count > 0 ? "kept" : "broken";
    case AimKind::stay_unseen:
      return so_far.count > 0 ? "seen" : "not seen";
    case AimKind::sacrifice:
      if (const auto turn = now.state.ritual.completed_on) return fmt::format("done on turn {}", *turn);
      return "not done";
    default:
      return fmt::format("{} of {}", std::min(so_far.count, so_far.needed), so_far.needed);
  }
}

/// The faction whose force it began in, if any, though a civilian or an animal is of no faction's side.
SideId owner_of(const Situation& now, FigureId id) {
  if (now.is_faction(now[id].side) || id.index() >= now.fixed.start.figures.size()) return now[id].side;
  return now.fixed.start.figures[id.index()].commander();
}

// C17, C36
NamedCharacter character_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const bool is_player = now.unit(id).rank == Rank::player;
  const ItemIds loot = now.items_where([&](ItemId item) {
    const Item& it = now[item];
    if (it.kind == ItemKind::wood || is_gun(it.kind)) return false;
    return it.bearer == id || (is_player && is_aboard_for(now, it.stowed, figure.side));
  });
  NamedCharacter character{.name = now.unit(id).name,
                           .side = now.name(figure.side),
                           .alive = !figure.is_dead(),
                           .loot = figure.fortune->coins + static_cast<int>(loot.size())};
  if (is_player)
    character.stars = std::min(figure.fortune->stars + (character.alive ? 1 : 0), now.tables().wounds.most_stars);
  return character;
}

}  // namespace

bool counts_for(const Situation& now, const FactionAim& aim, FigureId id) {
  const Figure& figure = now[id];
  const bool held = figure.is_alive() && figure.hold && figure.hold->by == aim.side;
  switch (aim.setup.kind) {
    case AimKind::free:
      return count_freed(now, {id}, aim.side) > 0;
    case AimKind::protect:
      return (figure.is_up() || figure.away() || figure.absent == Absence::unseen) && is_untaken(now, figure, aim.side);
    case AimKind::defeat:
      return figure.is_lost();
    case AimKind::leave_none_alive:
      return figure.is_dead();
    case AimKind::bring_out:
    case AimKind::put_aboard:
      return figure.is_alive() && is_aboard_for(now, figure.deck(), aim.side);
    case AimKind::take:
      return held && figure.hold->captive;
    case AimKind::return_alive:
      return held || (figure.is_alive() && figure.returned_by == aim.side);
    default:
      return false;
  }
}

bool counts_for(const Situation& now, const FactionAim& aim, ItemId id) {
  const Item& item = now[id];
  if (now.is_destroyed(id)) return false;
  const ItemId whole = item.set_in.value_or(id);
  const auto keeper = now.keeper_of(id);
  switch (aim.setup.kind) {
    case AimKind::protect:
      return !keeper || now.allied(*keeper, aim.side);
    case AimKind::bring_out:
    case AimKind::put_aboard:
      return is_aboard_for(now, now[whole].bearer ? now[*now[whole].bearer].deck() : now[whole].stowed, aim.side);
    case AimKind::take:
    case AimKind::free:
      return keeper == aim.side;
    case AimKind::keep_unspoiled:
      return !item.disturbed && !now[whole].disturbed;
    default:
      return false;
  }
}

bool counts_for(const Situation& now, const FactionAim& aim, BuildingId id) {
  if (aim.setup.kind == AimKind::take) return now[id].ruined && now[id].harmed_by == aim.side;
  return !now[id].ruined;
}

FigureIds figures_of(const Situation& now, const FactionAim& aim) {
  return those(aim.figures, [&](FigureId id) {
    // Counting a figure that the viewer has not seen would give away that it began in the aim's areas.
    if (now[id].absent == Absence::unseen && !aim.setup.areas.empty()) return false;
    return now[id].absent != Absence::replaced && (aim.taken_by == 0 || (now[id].taken_by & aim.taken_by) != 0);
  });
}

ItemIds items_of(const Situation& now, const FactionAim& aim) {
  ItemIds items = aim.items;
  if (!among(aim.setup.items, ItemKind::wood)) return items;
  for (std::size_t i = now.fixed.start.items.size(); i < now.state.items.size(); ++i) items.emplace_back(i);
  return items;
}

AimProgress progress_of(const Situation& now, const FactionAim& aim) {
  const auto all_or_nothing = [](bool met, int points) {
    return met ? AimProgress{1, 1, points} : AimProgress{0, 1, 0};
  };
  const auto is_broken_with = [&](SideId other) {
    return includes(aim.sides, other) &&
           (now.at_war(aim.side, other) || now.state.terms[aim.side.index()][other.index()].has_warred);
  };
  switch (aim.setup.kind) {
    case AimKind::keep_peace:
      return all_or_nothing(std::ranges::none_of(now.factions(), is_broken_with), aim.setup.points);
    case AimKind::stay_unseen:
      return all_or_nothing(includes(now.state.exposed, aim.side), aim.setup.points);
    case AimKind::sacrifice: {
      const SacrificeSetup& setup = now.fixed.file.sacrifice.value();
      const auto turn = now.state.ritual.completed_on;
      return all_or_nothing(turn.has_value(),
                            turn < setup.from_turn + setup.turns ? aim.setup.points : aim.setup.late_points);
    }
    default:
      return share_of(now, aim);
  }
}

Census census_of(const Situation& now) {
  Census census;
  census.figures.reserve(now.state.figures.size());
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    const Unit& unit = now.unit(FigureId{i});
    // An objective may name a figure, and a newcomer like him must not stand in for him.
    const std::string_view name = i < now.fixed.start.figures.size() ? unit.name : std::string_view{};
    const bool is_gone = figure.absent == Absence::replaced || figure.absent == Absence::left_out;
    const bool on_strength = !is_gone && now.is_faction(figure.side);
    // C42: a faction is beaten only when all of its figures are dead.
    if (on_strength && !figure.is_dead() && !among(census.unbeaten, figure.side))
      census.unbeaten.push_back(figure.side);
    census.figures.push_back({.side = on_strength ? figure.side : owner_of(now, FigureId{i}),
                              .name = name,
                              .leader = unit.rank >= Rank::leader,
                              // C44: a hidden figure holds no area, since the score would give it away.
                              .holds = now.is_armed(FigureId{i}) && !figure.is_hidden(),
                              .lost = figure.is_dead(),
                              .put_out_by = figure.put_out_by,
                              .alive = !is_gone && !figure.is_dead(),
                              .on_strength = on_strength,
                              .where = whereabouts_of(figure.stands(), figure.away()),
                              .base = figure.base(),
                              .force = unit.force,
                              .aboard = figure.deck(),
                              .obeys = now.is_armed(FigureId{i}) && now.is_steady(FigureId{i}),
                              .hidden = figure.is_hidden()});
  }
  for (std::size_t i = 0; i < now.state.vessels.size(); ++i) {
    const Vessel& vessel = now.state.vessels[i];
    const bool taken = now.are_enemies(vessel.side, now.fixed.start.vessels[i].side);
    census.vessels.push_back({now.name(VesselId{i}), taken && !vessel.sunk_by ? vessel.side : vessel.sunk_by,
                              whereabouts_of(vessel.is_afloat(), vessel.away), vessel.hull});
  }
  return census;
}

std::vector<Score> scores_of(const Situation& now) {
  std::vector<Score> scores = grapeshot::scores_of(now.fixed.file, now.state.progress, census_of(now));
  for (const SideId side : now.factions()) {
    Score& score = scores[side.index()];
    if (!includes(now.state.knows, side)) {
      score = {.figures = score.figures, .lost = score.lost, .beaten = score.beaten, .secret = true};
      continue;
    }
    std::vector<ScoreLine> lines;
    for (const FactionAim* aim : now.aims_of(side)) {
      const AimProgress so_far = progress_of(now, *aim);
      lines.push_back({aim->setup.label, so_far.points, aim->setup.points, standing_of(now, *aim, so_far)});
      score.points += so_far.points;
    }
    score.lines.insert(score.lines.begin(), lines.begin(), lines.end());
  }
  return scores;
}

Outcome outcome_of(const Situation& now) {
  Outcome outcome =
      grapeshot::outcome_of(now.fixed.file, now.state.progress, scores_of(now), now.fixed.board.round_word);
  if (!now.fixed.file.campaign) return outcome;
  for (std::size_t i = 0; i < now.fixed.start.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    if (figure.fortune && figure.absent != Absence::left_out)
      outcome.characters.push_back(character_of(now, FigureId{i}));
  }
  return outcome;
}

}  // namespace grapeshot::morvalistan
