#pragma once

#include "driver/situation.hpp"
#include "games/riverbluff/scenario_file.hpp"
#include "games/riverbluff/state.hpp"
#include "games/riverbluff/vocabulary.hpp"
#include "table/afloat.hpp"
#include "table/crowd_index.hpp"

namespace grapeshot::riverbluff {

struct GunMount {
  GunKind kind = GunKind::light;
  DeckPlace place;
  int facing = 0;  ///< In degrees clockwise from the bow.
};

/// A vessel's places for figures, and its guns.
struct VesselLayout {
  std::string name;
  VesselKind kind = VesselKind::medium;
  std::vector<DeckPlace> places;
  std::vector<GunMount> guns;
};

/// All that a scenario settles before play.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  Waters waters;
  Board board;
  std::vector<Profile> profiles;
  std::vector<std::string> names;  ///< Of the same figures, and all different.
  std::vector<VesselLayout> builds;
  State start;
};

/// Builds the vessels and places the figures, or says which of them has no room.
Result<Fixed> set_out(const ScenarioFile& file);

/// R25: the widest gap that counts as touching, for a hull or for a figure on a deck.
constexpr Length deck_reach = 0.5_in;

/// The game as it stands, to be read.
struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Vessel& operator[](VesselId id) const { return state.vessels[id.index()]; }
  const Profile& profile(FigureId id) const {
    const std::size_t at_start = fixed.profiles.size();
    return id.index() < at_start ? fixed.profiles[id.index()] : state.newcomers[id.index() - at_start];
  }
  const VesselLayout& build(VesselId id) const { return fixed.builds[id.index()]; }
  const VesselRow& row(VesselId id) const { return tables().vessels[build(id).kind]; }
  const std::string& name(FigureId id) const {
    return id.index() < fixed.names.size() ? fixed.names[id.index()] : profile(id).name;
  }
  const std::string& name(SideId id) const { return fixed.file.sides[id.index()].name; }
  const std::string& name(VesselId id) const { return build(id).name; }
  const Waters& waters() const { return fixed.waters; }

  bool is_battery(VesselId id) const { return riverbluff::is_battery(build(id).kind); }
  bool is_boat(VesselId id) const { return riverbluff::is_boat(build(id).kind); }
  template <class Test>
  VesselIds vessels_where(const Test& test) const {
    VesselIds found;
    for (std::size_t i = 0; i < state.vessels.size(); ++i) {
      if (test(VesselId{i})) found.emplace_back(i);
    }
    return found;
  }
  /// Ships and boats that have not gone down.
  VesselIds afloat() const;
  /// A side's vessels and batteries that can still act.
  VesselIds fleet(SideId side) const;
  std::vector<Hull> hulls_but(const VesselIds& left_out) const;
  VesselIds grappled_to(VesselId id) const;

  Point where(DeckPosition berth) const {
    return on_table((*this)[berth.vessel].hull, build(berth.vessel).places[berth.place]);
  }
  Point where(VesselId id, const GunMount& gun) const { return on_table((*this)[id].hull, gun.place); }
  /// R14: whether a figure ashore is in contact with a battery's gun.
  bool is_at_gun(FigureId figure, VesselId id, const GunMount& gun) const;
  /// Of any side: on its deck, or at a battery's guns.
  FigureIds aboard(VesselId id) const;
  /// Those aboard who are of its team.
  FigureIds crew_of(VesselId id) const;
  /// R26: those of its crew who are in no melee, and so can steer, row and handle lines.
  FigureIds free_hands(VesselId id) const;
  bool has_a_free_hand(VesselId id) const;
  /// Those of `figures` who are on its deck.
  FigureIds on_deck_of(FigureIds figures, VesselId id) const {
    return those(std::move(figures), [&](FigureId figure) { return (*this)[figure].vessel() == id; });
  }
  bool has_figures(SideId side) const {
    return std::ranges::any_of(state.figures, [&](const Figure& it) { return it.stands() && it.side == side; });
  }

  bool in_melee_reach(const Figure& a, const Figure& b) const;
  bool is_engaged(FigureId id) const;
  /// Those that are not engaged. For many figures this is far quicker than asking of each.
  FigureIds unengaged(FigureIds figures) const;
  /// Every two figures that are in melee reach of one another.
  std::vector<std::array<FigureId, 2>> contacts() const;
  /// A quick filter: all of `others` that are within `limit` of one of the figures, and perhaps a few that are not.
  FigureIds around(const FigureIds& figures, Length limit, FigureIds others) const;
  CrowdIndex index_of(const FigureIds& figures) const;

  bool is_cart(std::size_t thing) const { return among(fixed.file.carts, fixed.file.things[thing].name); }
  /// R25: a rider, or whoever pushes a cart.
  bool stays_ashore(FigureId id) const;
  Point where_lies(std::size_t thing) const;

  // These two are in tactics/.
  planning::Abilities abilities() const;
  void take_stock(planning::Ledger& ledger) const;

  operator Position() const;  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// T9: puts a vessel there, with all who are aboard.
void place_vessel(const Fixed& fixed, State& state, VesselId id, const Hull& hull);

/// R24: those with a figure that is not lost.
SideIds unbeaten_sides(const Situation& now);
Census census_of(const Situation& now);

}  // namespace grapeshot::riverbluff
