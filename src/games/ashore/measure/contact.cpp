#include "games/ashore/measure/contact.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "table/bounds.hpp"
#include "table/crowd_index.hpp"

namespace grapeshot::ashore {
namespace {

constexpr std::size_t usual_neighbours = 32;

/// Whether `test(other)` holds for one that it is locked with. Play-tests spend much of their time here.
template <class Test>
bool any_locked_with(const Situation& now, FigureId id, const Test& test) {
  const Figure& self = now[id];
  const Bounds near = bounds_round(self.base(), contact_gap);
  for (const Figure& figure : now.state.figures) {
    if (!near.holds(figure.at) || now.are_friends(figure.side, self.side) || !in_contact(self.base(), figure.base()))
      continue;
    const FigureId other{&figure - now.state.figures.data()};
    if (locked(now, id, other) && test(other)) return true;
  }
  return false;
}

/// With several enemy sides, only contacts with the active side make this card's fights.
bool is_this_cards(const Situation& now, FigureId a, FigureId b) {
  return now.are_friends(now[a].side, now.active_side()) || now.are_friends(now[b].side, now.active_side());
}

/// The figures that could touch or support one. It looks over the whole table only when asked about a new part of it.
class Neighbours {
 public:
  explicit Neighbours(const Situation& now) : now_{&now} {}

  const FigureIds& of(const Figure& figure) {
    constexpr Length usual_fight = 6_in;
    if (covered_ && covered_->holds(figure.at)) return near_;
    covered_ = Bounds{figure.at}.grown(usual_fight);
    const Bounds bounds =
        bounds_round(figure.base(), usual_fight + std::max(now_->tables().fighting.support, contact_gap));
    return near_ = now_->standing([&](FigureId id) { return bounds.holds((*now_)[id].at); });
  }

 private:
  const Situation* now_;
  std::optional<Bounds> covered_;
  FigureIds near_;
};

constexpr auto anybody = [](FigureId /*id*/) { return true; };

/// A20, A31: he has fought on this card already, or is watching his Character go in alone.
bool stands_aside(const Situation& now, FigureId id) {
  return now[id].card.fought || (now.crew_of(id).watching && !now.is_character(id));
}

/// A15: whether `mate` is near enough to join a crewmate's fight, and free to do so.
bool supports(const Situation& now, FigureId mate, FigureId id) {
  if (!within(now[mate].base(), now[id].base(), now.tables().fighting.support) || !now.is_up(mate) ||
      now.terrain().walled_apart(now[mate].at, now[id].at)) {
    return false;
  }
  return !stands_aside(now, mate) ||
         any_locked_with(now, mate, [&](FigureId other) { return is_this_cards(now, mate, other); });
}

/// Keeps those of one side who are engaged, or those who are not. It gathers the enemies near them only once.
FigureIds filter_by_engagement(const Situation& now, FigureIds figures, bool engaged) {
  if (figures.empty()) return figures;
  const Figure& first = now[figures.front()];
  Bounds near{first.at};
  for (const FigureId id : figures) near.take_in(now[id].at);
  near = near.grown((first.base().radius * 2) + contact_gap);
  boost::container::small_vector<const Figure*, usual_neighbours> enemies;
  for (const Figure& figure : now.state.figures) {
    if (near.holds(figure.at) && now.are_enemies(figure.side, first.side) && figure.stands())
      enemies.push_back(&figure);
  }
  std::erase_if(figures, [&](FigureId id) {
    const Base base = now[id].base();
    return engaged != std::ranges::any_of(enemies, [&](const Figure* enemy) {
             return in_contact(base, enemy->base()) && locked(now, id, FigureId{enemy - now.state.figures.data()});
           });
  });
  return figures;
}

}  // namespace

bool locked(const Situation& now, FigureId a, FigureId b) {
  return now.are_enemies(now[a].side, now[b].side) && now.is_up(a) && now.is_up(b) &&
         now.measure().finds([&] { return touching(now.terrain(), now[a].base(), now[b].base()); });
}

bool is_engaged(const Situation& now, FigureId id) { return any_locked_with(now, id, anybody); }

FigureIds those_engaged(const Situation& now, FigureIds mates) {
  return filter_by_engagement(now, std::move(mates), true);
}
FigureIds those_free(const Situation& now, FigureIds mates) {
  return filter_by_engagement(now, std::move(mates), false);
}

FigureIds locked_with(const Situation& now, FigureId id) {
  FigureIds enemies;
  any_locked_with(now, id, [&](FigureId other) {
    enemies.push_back(other);
    return false;
  });
  return enemies;
}

std::vector<std::array<FigureId, 2>> contacts_of(const Situation& now) {
  return those(now.measure().finds([&] { return CrowdIndex{now.crowd()}.opposed_pairs(contact_gap); }),
               [&](const auto& pair) { return locked(now, pair[0], pair[1]); });
}

std::vector<CrewId> enemy_crews_near(const Situation& now, const FigureIds& figures, Length range) {
  if (figures.empty()) return {};
  const Figure& first = now[figures.front()];
  Length spread;
  for (const FigureId id : figures) spread = std::max(spread, distance(first.at, now[id].at));
  std::vector<CrewId> crews;
  const Bounds near = bounds_round(first.base(), spread + range);
  for (const Figure& other : now.state.figures) {
    if (!near.holds(other.at) || now.are_friends(other.side, first.side) || !other.stands()) continue;
    if (!within(first.base(), other.base(), spread + range)) continue;
    if (!among(crews, other.crew) && now[other.crew].mood != Mood::gone) crews.push_back(other.crew);
  }
  std::ranges::sort(crews);
  return crews;
}

Fight fight_of(const Situation& now, FigureId id) {
  boost::container::small_vector<FigureId, 32> members{id};
  boost::container::small_vector<bool, 256> has_joined(now.state.figures.size());
  has_joined[id.index()] = true;
  const auto join = [&](FigureId other) {
    if (!std::exchange(has_joined[other.index()], true)) members.push_back(other);
  };
  Neighbours neighbours{now};
  std::size_t next = 0;
  while (next < members.size()) {
    const FigureId member = members[next++];
    const Figure& self = now[member];
    const FigureIds& near = neighbours.of(self);
    bool is_opposed = false;
    for (const FigureId other : near) {
      if (now[other].side == self.side || !in_contact(self.base(), now[other].base()) || !locked(now, member, other) ||
          !is_this_cards(now, member, other))
        continue;
      is_opposed = true;
      join(other);
    }
    if (!is_opposed) continue;
    if (self.card.fought) return {};
    for (const FigureId mate : near) {
      if (now[mate].crew == self.crew && !has_joined[mate.index()] && supports(now, mate, member)) join(mate);
    }
  }
  std::ranges::sort(members);
  Fight fight;
  fight.attackers.reserve(members.size());
  fight.defenders.reserve(members.size());
  for (const FigureId member : members) {
    (now.are_friends(now[member].side, now.active_side()) ? fight.attackers : fight.defenders).push_back(member);
  }
  return fight;
}

std::vector<Fight> pending_fights(const Situation& now) {
  std::vector<Fight> fights;
  for (const FigureId id : those_engaged(now, now.members(now.active()))) {
    const auto has_him = [&](const Fight& fight) { return among(fight.attackers, id); };
    if (now[id].card.fought || std::ranges::any_of(fights, has_him)) continue;
    Fight fight = fight_of(now, id);
    if (!fight.attackers.empty()) fights.push_back(std::move(fight));
  }
  return fights;
}

FigureIds fresh_for_fighting(const Situation& now, CrewId crew) {
  return those(now.members_up(crew), [&](FigureId id) { return !stands_aside(now, id); });
}

std::vector<CrewId> crews_to_fight(const Situation& now) {
  return those(now.enemy_crews(now.active_side()), [&](CrewId crew) { return !fresh_for_fighting(now, crew).empty(); });
}

std::optional<Fight> what_is_left_of(const Situation& now, const Fight& fight) {
  const auto stayed = [&](FigureId id) { return still_fights(now, id); };
  Fight left{those(fight.attackers, stayed), those(fight.defenders, stayed)};
  if (left.attackers.empty() || left.defenders.empty()) return std::nullopt;
  return left;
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
