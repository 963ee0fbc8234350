#include "games/riverbluff/situation.hpp"

#include "table/bounds.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr Length gun_carriage_radius = 0.75_in;
/// Between centres, with room to spare for riders' wider bases.
constexpr Length longest_melee_reach = deck_reach + 2_in;
/// Testing each of so many in turn is quicker than indexing them.
constexpr std::size_t few_figures = 16;

}  // namespace

VesselIds Situation::afloat() const {
  return vessels_where([&](VesselId id) { return !is_battery(id) && (*this)[id].is_on_table(); });
}

VesselIds Situation::fleet(SideId side) const {
  return vessels_where(
      [&](VesselId id) { return (*this)[id].side == side && (*this)[id].condition == Condition::sound; });
}

std::vector<Hull> Situation::hulls_but(const VesselIds& left_out) const {
  std::vector<Hull> hulls;
  for (const VesselId id : afloat()) {
    if (!among(left_out, id)) hulls.push_back((*this)[id].hull);
  }
  return hulls;
}

VesselIds Situation::grappled_to(VesselId id) const {
  VesselIds others;
  for (const auto& [one, other] : state.grapples) {
    if (one == id || other == id) others.push_back(one == id ? other : one);
  }
  return others;
}

bool Situation::is_at_gun(FigureId figure, VesselId id, const GunMount& gun) const {
  const Figure& gunner = (*this)[figure];
  return measure().fact(
      [&] { return !gunner.berth && in_contact(gunner.base(), {where(id, gun), gun_carriage_radius}); },
      gunner.serves == id);
}

FigureIds Situation::aboard(VesselId id) const {
  if (!is_battery(id)) return standing([&](FigureId figure) { return (*this)[figure].vessel() == id; });
  return standing([&](FigureId figure) {
    return std::ranges::any_of(build(id).guns, [&](const GunMount& gun) { return is_at_gun(figure, id, gun); });
  });
}

FigureIds Situation::crew_of(VesselId id) const {
  return those(aboard(id), [&](FigureId figure) { return are_friends((*this)[figure].side, (*this)[id].side); });
}

FigureIds Situation::free_hands(VesselId id) const {
  return those(crew_of(id), [&](FigureId hand) { return !is_engaged(hand); });
}

bool Situation::has_a_free_hand(VesselId id) const {
  return !std::ranges::all_of(crew_of(id), [&](FigureId hand) { return is_engaged(hand); });
}

bool Situation::in_melee_reach(const Figure& a, const Figure& b) const {
  if (are_friends(a.side, b.side) || !within(a.base(), b.base(), deck_reach) || a.swimming || b.swimming) return false;
  return measure().finds([&] { return a.berth || b.berth || touching(terrain(), a.base(), b.base()); });
}

bool Situation::is_engaged(FigureId id) const {
  const Figure& figure = (*this)[id];
  const Bounds near = Bounds{figure.at}.grown(longest_melee_reach);
  return std::ranges::any_of(state.figures, [&](const Figure& other) {
    return near.holds(other.at) && other.stands() && in_melee_reach(figure, other);
  });
}

FigureIds Situation::unengaged(FigureIds figures) const {
  if (figures.empty()) return figures;
  const SideId first = (*this)[figures.front()].side;
  bool are_one_team = true;
  Bounds bounds{(*this)[figures.front()].at};
  for (const FigureId id : figures) {
    are_one_team = are_one_team && are_friends((*this)[id].side, first);
    bounds.take_in((*this)[id].at);
  }
  bounds = bounds.grown(longest_melee_reach);
  const FigureIds others = standing([&](FigureId id) {
    return bounds.holds((*this)[id].at) && (!are_one_team || are_enemies((*this)[id].side, first));
  });
  if (others.size() <= few_figures || figures.size() <= few_figures) {
    return those(std::move(figures), [&](FigureId id) {
      const Bounds near = Bounds{(*this)[id].at}.grown(longest_melee_reach);
      return std::ranges::none_of(others, [&](FigureId other) {
        return near.holds((*this)[other].at) && in_melee_reach((*this)[id], (*this)[other]);
      });
    });
  }
  const CrowdIndex near = index_of(others);
  return those(std::move(figures), [&](FigureId id) {
    const Figure& figure = (*this)[id];
    return !near.any_within(figure.base(), deck_reach,
                            [&](FigureId other) { return in_melee_reach(figure, (*this)[other]); });
  });
}

std::vector<std::array<FigureId, 2>> Situation::contacts() const {
  return those(CrowdIndex{crowd()}.opposed_pairs(deck_reach),
               [&](const auto& pair) { return in_melee_reach((*this)[pair[0]], (*this)[pair[1]]); });
}

FigureIds Situation::around(const FigureIds& figures, Length limit, FigureIds others) const {
  if (figures.empty()) return {};
  Bounds bounds{(*this)[figures.front()].at};
  Length widest;
  for (const FigureId id : figures) {
    bounds.take_in((*this)[id].at);
    widest = std::max(widest, (*this)[id].radius);
  }
  return those(std::move(others),
               [&](FigureId id) { return bounds.grown(widest + limit + (*this)[id].radius).holds((*this)[id].at); });
}

CrowdIndex Situation::index_of(const FigureIds& figures) const {
  std::vector<Piece> pieces;
  pieces.reserve(figures.size());
  for (const FigureId id : figures) pieces.push_back(piece_of(id, (*this)[id].base()));
  return CrowdIndex{{terrain(), std::move(pieces)}};
}

bool Situation::stays_ashore(FigureId id) const {
  const auto load = load_of(id);
  return profile(id).mounted || (load && is_cart(*load));
}

Point Situation::where_lies(std::size_t thing) const {
  const Thing& it = state.progress.things[thing];
  if (it.bearer) return (*this)[*it.bearer].at;
  return state.stowage[thing] ? where(*state.stowage[thing]) : it.at;
}

void place_vessel(const Fixed& fixed, State& state, VesselId id, const Hull& hull) {
  state.vessels[id.index()].hull = hull;
  for (Figure& figure : state.figures) {
    if (figure.vessel() == id) figure.at = on_table(hull, fixed.builds[id.index()].places[figure.berth->place]);
  }
}

SideIds unbeaten_sides(const Situation& now) {
  SideIds sides;
  for (std::size_t i = 0; i < now.fixed.file.sides.size(); ++i) {
    if (std::ranges::any_of(now.state.figures, [&](const Figure& it) { return !it.removed && it.side == SideId{i}; }))
      sides.emplace_back(i);
  }
  return sides;
}

Census census_of(const Situation& now) {
  Census census{.unbeaten = unbeaten_sides(now)};
  census.figures.reserve(now.state.figures.size());
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    const Profile& profile = now.profile(FigureId{i});
    census.figures.push_back({.side = figure.side,
                              .name = profile.name,
                              .leader = profile.leader,
                              .holds = figure.stands() && !figure.swimming,
                              .lost = figure.removed,
                              .put_out_by = figure.killed_by,
                              .alive = !figure.removed,
                              .where = whereabouts_of(figure.stands(), figure.away),
                              .base = figure.base(),
                              .force = profile.crew,
                              .aboard = figure.vessel(),
                              .obeys = !figure.killed_by});
  }
  const EnumMap<Condition, Whereabouts> whereabouts{
      {Whereabouts::on_table, Whereabouts::on_table, Whereabouts::gone, Whereabouts::to_come, Whereabouts::left}};
  for (std::size_t i = 0; i < now.state.vessels.size(); ++i) {
    const Vessel& vessel = now.state.vessels[i];
    const bool is_prize = now.are_enemies(vessel.side, now.fixed.start.vessels[i].side);
    census.vessels.push_back({now.fixed.builds[i].name, is_prize ? vessel.side : vessel.sunk_by,
                              whereabouts[vessel.condition], vessel.hull, now.is_battery(VesselId{i})});
  }
  return census;
}

}  // namespace grapeshot::riverbluff
