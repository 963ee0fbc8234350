#include "games/ashore/measure/contact.hpp"

#include <algorithm>

namespace grapeshot::ashore {
namespace {

/// With several enemy sides, only contacts with the active side make this card's fights.
FigureIds opponents_of(const Situation& now, FigureId id) {
  return those(locked_with(now, id), [&](FigureId other) {
    return now[id].side == now.active_side() || now[other].side == now.active_side();
  });
}

FigureIds supporters_of(const Situation& now, FigureId id) {
  return now.standing([&](FigureId mate) {
    return now[mate].crew == now[id].crew && within(now[mate].base(), now[id].base(), now.tables().fighting.support) &&
           now.is_up(mate) && !now.terrain().walled_apart(now[mate].at, now[id].at);
  });
}

}  // namespace

bool locked(const Situation& now, FigureId a, FigureId b) {
  return now[a].side != now[b].side && touching(now.terrain(), now[a].base(), now[b].base()) && now.is_up(a) &&
         now.is_up(b);
}

bool is_engaged(const Situation& now, FigureId id) {
  for (std::size_t other = 0; other < now.state.figures.size(); ++other) {
    if (locked(now, id, FigureId{other})) return true;
  }
  return false;
}

FigureIds locked_with(const Situation& now, FigureId id) {
  return now.standing([&](FigureId other) { return locked(now, id, other); });
}

Fight fight_of(const Situation& now, FigureId id) {
  FigureIds members{id};
  const auto join = [&](FigureId other) {
    if (!among(members, other)) members.push_back(other);
  };
  std::size_t next = 0;
  while (next < members.size()) {
    const FigureId member = members[next++];
    const FigureIds opponents = opponents_of(now, member);
    if (opponents.empty()) continue;
    if (now[member].card.fought) return {};
    std::ranges::for_each(opponents, join);
    for (const FigureId mate : supporters_of(now, member)) {
      const bool stands_aside = now[mate].card.fought || (now.crew_of(mate).watching && !now.is_character(mate));
      if (!stands_aside || !opponents_of(now, mate).empty()) join(mate);
    }
  }
  std::ranges::sort(members);
  Fight fight;
  for (const FigureId member : members) {
    (now[member].side == now.active_side() ? fight.attackers : fight.defenders).push_back(member);
  }
  return fight;
}

std::vector<Fight> pending_fights(const Situation& now) {
  std::vector<Fight> fights;
  for (const FigureId id : now.members(now.active())) {
    const auto has_him = [&](const Fight& fight) { return among(fight.attackers, id); };
    if (now[id].card.fought || std::ranges::any_of(fights, has_him) || !is_engaged(now, id)) continue;
    Fight fight = fight_of(now, id);
    if (!fight.attackers.empty()) fights.push_back(std::move(fight));
  }
  return fights;
}

FigureIds everybody_in(const Fight& fight) {
  FigureIds all = fight.attackers;
  all.insert(all.end(), fight.defenders.begin(), fight.defenders.end());
  return all;
}

std::vector<CrewId> crews_of(const Situation& now, const FigureIds& figures) {
  std::vector<CrewId> crews;
  for (const FigureId id : figures) {
    if (!among(crews, now[id].crew)) crews.push_back(now[id].crew);
  }
  std::ranges::sort(crews);
  return crews;
}

}  // namespace grapeshot::ashore
