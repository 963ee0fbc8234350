#include "games/morvalistan/tactics/outlook.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "table/angle.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr int machine_gun_might = 40;
/// Beyond this a burst seldom scores much.
constexpr Length deadly_range = 30_in;
constexpr Length squad_radius = 2_in;
constexpr int degrees_between_shelters = 30;

}  // namespace

int might_of(const Situation& now, FigureId id) {
  const Unit& unit = now.unit(id);
  int fire = 0;
  for (const Firearm weapon : unit.firearms) {
    const FirearmRow& row = now.tables().firearms[weapon];
    fire = std::max(fire, row.shots > 1 ? 4 : std::max(1, 4 + row.strength - (row.reload / 2)));
  }
  const int might = std::max(1, 2 + unit.wound_on + unit.melee + fire);
  return now[id].health == Health::unhurt && !now[id].fleeing ? might : might / 2;
}

int might_of(const Situation& now, const FigureIds& figures) {
  int might = 0;
  for (const FigureId id : figures) might += might_of(now, id);
  return might;
}

Length carry_of(const Situation& now, FigureId id) {
  Length carry;
  for (const Firearm weapon : now.unit(id).firearms) {
    const FirearmRow& row = now.tables().firearms[weapon];
    if (!row.thrown) carry = std::max(carry, reach_of(row.ranges));
  }
  return carry;
}

Outlook::Outlook(const Situation& situation, SideId faction)
    : now{situation}, side{faction}, turns_left{now.fixed.file.rounds - now.turn() + 1} {
  enemies.reserve(now.state.figures.size());
  enemies_ashore.reserve(now.state.figures.size());
  friends.reserve(now.state.figures.size());
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const FigureId id{i};
    const Figure& figure = now[id];
    if (figure.hold) {
      if (figure.hold->by == side && figure.is_alive() && !awaits_sacrifice(now, id)) wards.push_back(id);
    } else if (now.is_enemy_of(id, side)) {
      enemies.push_back(id);
      if (!figure.berth) enemies_ashore.push_back(id);
    } else if (now.is_armed(id) && now.allied(figure.side, side)) {
      friends.push_back(id);
      if (figure.side == side && now.is_steady(id)) fighters.push_back(id);
    }
  }
  aims = now.aims_of(side);
  for (std::size_t i = 0; i < now.state.vessels.size() && !vessel; ++i) {
    if (now.state.vessels[i].side == side && !now.state.vessels[i].sunk_by) vessel = VesselId{i};
  }
}

const Purpose* Outlook::aim_to(AimKind kind) const {
  const auto found = std::ranges::find(aims, kind, [](const Purpose* aim) { return aim->setup.kind; });
  return found == aims.end() ? nullptr : *found;
}

FigureIds Outlook::near(const FigureIds& figures, Point at, Length limit) const {
  FigureIds found;
  std::ranges::copy_if(figures, std::back_inserter(found),
                       [&](FigureId id) { return is_within(now[id].at, at, limit); });
  return found;
}

std::optional<FigureId> Outlook::nearest(const FigureIds& figures, Point to) const {
  if (figures.empty()) return std::nullopt;
  return *std::ranges::min_element(figures, {}, [&](FigureId id) { return squared_distance(now[id].at, to); });
}

bool Outlook::is_threatened(Point at, Length limit) const {
  return std::ranges::any_of(enemies_ashore,
                             [&](FigureId id) { return is_within(now[id].at, at, limit) && !now[id].fleeing; });
}

bool Outlook::is_swept(Point at) const {
  for (std::size_t i = 0; i < now.fixed.start.items.size(); ++i) {
    const Item& gun = now.state.items[i];
    if (!is_gun(gun.kind) || gun.destroyed || !gun.stowed || !now.at_war(side, now[*gun.stowed].side)) continue;
    const Point deck = now[*gun.stowed].hull.centre;
    if (is_within(deck, at, deadly_range) && machine_gun(now.tables(), gun.kind) != nullptr &&
        now.terrain().sees({deck}, {at}))
      return true;
  }
  return false;
}

std::optional<Point> Outlook::shelter_from(Point at, Length length) const {
  const auto is_safe = [&](Point place) {
    bool safe = !is_swept(place);
    for (int degrees = 0; safe && degrees < full_turn; degrees += quarter_turn)
      safe = !is_swept(now.nearest_on_table(place + turned({squad_radius, 0_in}, degrees)));
    return safe;
  };
  std::optional<std::pair<Length, Point>> best;
  for (int degrees = 0; degrees < full_turn; degrees += degrees_between_shelters) {
    const Point place = now.nearest_on_table(at + turned({length, 0_in}, degrees));
    if (!now.terrain().can_stand({place}) || !is_safe(place) || is_cut_off(now, at, place)) continue;
    const std::pair found{toil_between(now, at, place), place};
    if (!best || found < *best) best = found;
  }
  return best ? std::optional{best->second} : std::nullopt;
}

int Outlook::opposition_at(Point at) const {
  int might = is_swept(at) ? machine_gun_might : 0;
  for (const FigureId id : enemies) {
    if (is_within(now[id].at, at, charging_distance)) might += might_of(now, id);
  }
  return might;
}

Point Outlook::haven() const {
  if (vessel) return now[*vessel].hull.centre;
  const std::vector<Figure>& figures = now.fixed.start.figures;
  // The veteran thinks for other factions too, and must not learn from this where their hidden figures began.
  const auto first = std::ranges::find_if(figures, [&](const Figure& figure) {
    return figure.side == side && (!figure.is_hidden() || includes(now.state.knows, side));
  });
  return first == figures.end() ? Point{} : first->at;
}

bool Outlook::races_the_ritual() const {
  const auto& sacrifice = now.fixed.sacrifice;
  if (!sacrifice || !now[sacrifice->priest].is_up() || !now[sacrifice->victim].is_alive() ||
      !awaits_sacrifice(now, sacrifice->victim)) {
    return false;
  }
  return std::ranges::any_of(aims, [&](const Purpose* aim) {
    return aim->setup.kind == AimKind::free && among(aim->figures, sacrifice->victim);
  });
}

}  // namespace grapeshot::morvalistan::tactics
