#include "games/morvalistan/measure/custody.hpp"

#include "games/morvalistan/measure/moving.hpp"
#include "table/forced_moves.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr Length room_to_step_back = 1_in;

bool lies_for_sacrifice(const Situation& now, FigureId id) {
  return now.fixed.sacrifice && now.unit(id).role == Role::prisoner && contains(now.fixed.sacrifice->area, now[id].at);
}

bool guards(const Situation& now, FigureId escort, FigureId held) {
  return now.is_near(escort, held, now.tables().tasks.guard) && can_escort(now, escort, now[held].hold->by);
}

bool is_hemmed_in(const Situation& now, FigureId id, FigureId by) {
  const SideId side = now[by].side;
  const FigureIds around = now.standing([&](FigureId other) {
    return now.touch(id, other) && now.is_armed(other) && !now[other].is_hidden() &&
           (now[other].side == side || now.at_war(now[other].side, now[id].side));
  });
  if (around.size() > 1) return true;
  const FigureIds hunters = now.standing(
      [&](FigureId other) { return now[other].side == side && now.is_armed(other) && !now[other].is_hidden(); });
  Crowd crowd = crowd_for(now, now[id].side, hunters);
  add_if_hidden(now, id, crowd);
  return !step_back(crowd, id, now[by].at, room_to_step_back);
}

FigureIds of_role(const Situation& now, GroupId force, Role role) {
  FigureIds found;
  for (const Unit& unit : now.fixed.units) {
    if (unit.force != force || unit.role != role) continue;
    for (int i = 0; i < unit.count; ++i) found.emplace_back(unit.first.index() + i);
  }
  return found;
}

}  // namespace

bool can_escort(const Situation& now, FigureId id, SideId side) {
  const Figure& figure = now[id];
  return figure.side == side && now.is_armed(id) && !figure.fleeing && !figure.is_hidden() &&
         now.unit(id).role == Role::fighter;
}

bool is_guarded(const Situation& now, FigureId held) {
  const SideId side = now[held].hold->by;
  return now.any_standing([&](FigureId id) {
    if (now[id].side != side) return false;
    return now[id].berth && now[id].deck() == now[held].deck() ? can_escort(now, id, side) : guards(now, id, held);
  });
}

bool is_confined(const Situation& now, FigureId held) {
  return now[held].berth || now.terrain().building_at(now[held].at) || lies_for_sacrifice(now, held);
}

bool awaits_sacrifice(const Situation& now, FigureId id) {
  return now[id].is_captive() && lies_for_sacrifice(now, id) &&
         now[id].hold->by == now[now.fixed.sacrifice->priest].side;
}

bool is_caught(const Situation& now, FigureId id) {
  return std::ranges::any_of(now.state.figures, [&](const Figure& other) { return other.turn.quarry == id; });
}

bool is_cornered(const Situation& now, FigureId id, FigureId by) {
  if (now[id].berth || !now[id].is_up() || now.is_swimming(id)) return true;
  return now.measure().fact([&] { return is_hemmed_in(now, id, by); }, now[id].turn.cornered);
}

std::optional<FigureId> parent_of(const Situation& now, FigureId child) {
  const GroupId force = now.unit(child).force;
  const FigureIds children = of_role(now, force, Role::child);
  const FigureIds villagers = of_role(now, force, Role::villager);
  const auto place = static_cast<std::size_t>(std::ranges::find(children, child) - children.begin());
  if (place == children.size() || villagers.empty()) return std::nullopt;
  return villagers[place % villagers.size()];
}

FigureIds captors_of(const Situation& now, FigureId id) {
  return now.standing([&](FigureId other) {
    return now.is_armed(other) && includes(now[id].taken_by, now[other].side) && !now[other].is_hidden() &&
           now.is_near(id, other, pursuit);
  });
}

std::vector<Column> columns_of(const Situation& now, SideId side) {
  FigureIds left = now.standing([&](FigureId id) {
    return now[id].is_captive() && now[id].hold->by == side && !is_livestock(now.unit(id).role) &&
           !is_confined(now, id);
  });
  if (left.empty()) return {};
  FigureIds escorts = now.standing([&](FigureId id) { return can_escort(now, id, side); });
  const auto move_over = [](FigureIds& from, FigureIds& to, const auto& test) {
    std::ranges::copy_if(from, std::back_inserter(to), test);
    std::erase_if(from, test);
  };
  std::vector<Column> columns;
  while (!left.empty()) {
    FigureIds captives{left.front()};
    FigureIds theirs;
    left.erase(left.begin());
    for (std::size_t next = 0, next_escort = 0; next < captives.size(); ++next) {
      move_over(escorts, theirs, [&](FigureId id) { return guards(now, id, captives[next]); });
      for (; next_escort < theirs.size(); ++next_escort) {
        move_over(left, captives, [&](FigureId id) { return guards(now, theirs[next_escort], id); });
      }
    }
    columns.push_back({std::move(captives), static_cast<int>(theirs.size())});
  }
  return columns;
}

bool takes_captive(const Situation& now, SideId side, FigureId beaten) {
  if (now.unit(beaten).role == Role::beast) return false;
  if (now.unit(beaten).role == Role::prisoner) return true;
  const Standing answer = standing_answer(now.seats[side.index()], capture_question);
  if (answer != Standing::ask) return answer == Standing::always;
  return !is_combatant(now.unit(beaten).role) || std::ranges::any_of(now.aims_of(side), [&](const FactionAim* aim) {
    return aim->setup.kind == AimKind::take && among(aim->figures, beaten);
  });
}

}  // namespace grapeshot::morvalistan
