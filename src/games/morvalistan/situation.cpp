#include "games/morvalistan/situation.hpp"

#include <fmt/core.h>

#include "games/morvalistan/show/words.hpp"
#include "table/bounds.hpp"

namespace grapeshot::morvalistan {

SideIds Situation::factions() const {
  SideIds sides;
  sides.reserve(fixed.seats());
  for (std::size_t side = 0; side < fixed.seats(); ++side) sides.emplace_back(side);
  return sides;
}

std::vector<const FactionAim*> Situation::aims_of(SideId side) const {
  std::vector<const FactionAim*> aims;
  for (const FactionAim& aim : fixed.aims) {
    if (aim.side == side && includes(state.knows, side)) aims.push_back(&aim);
  }
  return aims;
}

bool Situation::is_in_melee(FigureId id) const {
  if (!is_armed(id)) return false;
  const Figure& figure = (*this)[id];
  const Bounds near = bounds_round(figure.base(), contact_gap);
  for (const Figure& other : state.figures) {
    if (!near.holds(other.at) || other.side == figure.side) continue;
    const FigureId enemy{&other - state.figures.data()};
    if (is_armed(enemy) && at_war(figure.side, other.side) && touch(id, enemy)) return true;
  }
  return false;
}

bool Situation::is_swimming(FigureId id) const {
  return !(*this)[id].berth && measure().finds([&] { return !terrain().can_stand((*this)[id].base()); });
}

bool Situation::in_sight(const Base& a, const Base& b) const {
  boost::container::small_vector<Hull, 4> afloat;
  for (std::size_t i = 0; i < state.vessels.size(); ++i) {
    const Vessel& vessel = state.vessels[i];
    if (vessel.is_afloat() && like(fixed.file.vessels[i].kind) != VesselKind::canoe) afloat.push_back(vessel.hull);
  }
  return sees(terrain(), {afloat.data(), afloat.size()}, a, b);
}

FigureIds Situation::commanded_by(SideId side) const {
  return standing([&](FigureId id) { return (*this)[id].commander() == side && (*this)[id].is_alive(); });
}

FigureIds Situation::enemies_of(SideId side) const {
  return standing([&](FigureId id) { return is_enemy_of(id, side); });
}

FigureIds Situation::aboard(VesselId vessel) const {
  return standing([&](FigureId id) { return (*this)[id].is_aboard(vessel); });
}

FigureIds Situation::bearers_of(ItemId item) const {
  return standing([&](FigureId id) { return (*this)[id].burden == item; });
}

std::vector<Hull> Situation::hulls() const {
  std::vector<Hull> afloat;
  for (const Vessel& vessel : state.vessels) {
    if (vessel.is_afloat()) afloat.push_back(vessel.hull);
  }
  return afloat;
}

Point Situation::place_of(ItemId id) const {
  const Item& item = (*this)[(*this)[id].set_in.value_or(id)];
  if (item.stowed) return (*this)[*item.stowed].hull.centre;
  return item.bearer ? (*this)[*item.bearer].at : item.at;
}

std::optional<SideId> Situation::keeper_of(ItemId id) const {
  const Item& item = (*this)[(*this)[id].set_in.value_or(id)];
  if (item.destroyed) return std::nullopt;
  if (item.stowed) return (*this)[*item.stowed].side;
  return item.bearer ? std::optional{(*this)[*item.bearer].commander()} : std::nullopt;
}

std::optional<Problem> Situation::objection(FigureId id, std::string_view why, std::string clause) const {
  return Problem{.message = fmt::format("{} {}.", name(id), why), .clause = std::move(clause)};
}

std::string Situation::name(FigureId id) const {
  const std::size_t set_out = fixed.start.figures.size();
  if (id.index() < set_out) return fixed.names[id.index()];
  // The first of the anarchist's row is the man himself. Any other is one of the referee's newcomers.
  int number = 0;
  bool has_anarchist = false;
  for (std::size_t i = set_out; i <= id.index(); ++i) {
    const Unit& other = unit(FigureId{i});
    const bool is_himself = &other == &fixed.units.back() && !std::exchange(has_anarchist, true);
    if (is_himself && i == id.index()) return fixed.names.back();
    if (!is_himself && other.name == unit(id).name) ++number;
  }
  return unit(id).name + (number == 1 ? " (newcomer)" : fmt::format(" (newcomer {})", number));
}

std::string Situation::name(ItemId id) const {
  const bool has_name = id.index() < fixed.file.items.size() && !fixed.file.items[id.index()].name.empty();
  return has_name ? fixed.file.items[id.index()].name
                  : (own_number((*this)[id].kind) == 0 ? "" : "the ") + term("item", (*this)[id].kind);
}

const std::string& Situation::name(SideId side) const {
  return is_faction(side) ? fixed.board.sides[side.index()].name
                          : fixed.board.others[side.index() - fixed.seats()].name;
}

// C34: a seat learns nothing of figures that it has not seen, nor of where others mean to go.
void State::conceal(std::optional<SideId> viewer) {
  if (progress.ending) return;
  knows = viewer ? only(*viewer) : SideSet{0};
  exposed &= knows;
  if (card != viewer) card.reset();
  for (Figure& figure : figures) {
    if (figure.commander() == viewer) continue;
    figure.goal.reset();
    if (!figure.is_hidden()) continue;
    if ((figure.seen_by & knows) == 0) {
      figure = {
          .side = figure.side, .row = figure.row, .absent = figure.absent.value_or(Absence::unseen), .seen_by = 0};
    } else {
      figure.seen_by &= knows;
    }
  }
  for (Vessel& vessel : vessels) {
    if (vessel.side != viewer) vessel.goal.reset();
  }
}

}  // namespace grapeshot::morvalistan
