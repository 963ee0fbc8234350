#pragma once

#include <functional>
#include <map>
#include <span>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "match/record.hpp"
#include "rules/scenario.hpp"
#include "saves/version1/field.hpp"
#include "table/base.hpp"
#include "table/vessel.hpp"

namespace grapeshot::version1 {

/// Some sides, a bit for each.
using SideSet = std::uint8_t;
constexpr SideSet every_side = 0xff;
constexpr SideSet only(SideId side) { return side.index() < 8 ? static_cast<SideSet>(1U << side.index()) : 0; }

struct Figure {
  FigureLook look;
  DeckPlace deck_place;  ///< While it is aboard.
  bool present = false;  ///< On the table.
  SideSet seen_by = every_side;

  // How it counts in the scores.
  std::string scored_as;  ///< The name by which an objective knows it.
  bool counted = false;
  bool lost = false;
  bool alive = true;
  bool holds_ground = true;
  std::optional<SideId> put_out_by;

  Base base() const { return {look.at, look.radius}; }
  SideId commander() const { return look.commander.value_or(look.side); }
};

struct Vessel {
  VesselLook look;
  std::vector<DeckPlace> places_on_deck;
  std::optional<SideId> first_side;
  std::optional<SideId> taken_by;  ///< Or sunk by.
  bool sunk = false;

  Hull hull() const { return {look.pose.at, look.pose.heading, look.length, look.beam}; }
};

struct Thing {
  ThingLook look;        ///< Its `at` and `aboard` are for when nobody carries it.
  DeckPlace deck_place;  ///< While it lies on a deck.
  bool carried_off = false;
};

/// The table as a game's events have left it. This class follows what all games share: figures that slide, vessels
/// that sail, things, objectives and the referee. Each game's constructor adds its own events with `on`.
class Tracker {
 public:
  Tracker(const Scenario& scenario, const Record& record);
  Tracker(const Tracker&) = delete;
  Tracker& operator=(const Tracker&) = delete;
  virtual ~Tracker() = default;

  void follow(const Page& page);
  Scene scene(std::optional<SideId> viewer) const;
  std::optional<Outcome> outcome() const;

 protected:
  /// Handlers run after the event's slides and voyages, in the order in which they were added.
  void on(std::string_view kind, std::function<void(Field facts)> handler);
  /// Before a page's events, for the orders at a real table that have none of their own.
  virtual void follow_order() {}
  /// The referee has moved a figure.
  virtual void rule_move(FigureId id, Point to) { move(id, to); }
  /// The referee has added `id`, which so far is a copy of `model`'s look.
  virtual void rule_add(FigureId id, FigureId model) = 0;
  virtual void rule_remove(FigureId id) { put_out(id, std::nullopt); }
  /// Adds whatever only this game has.
  virtual void complete(Scene& scene, std::optional<SideId> viewer) const = 0;

  Figure& figure(FigureId id) { return element(figures, id.index()); }
  const Figure& figure(FigureId id) const { return element(figures, id.index()); }
  SideId side_of(FigureId id) const { return figure(id).look.side; }
  Point place_of(FigureId id) const { return figure(id).look.at; }
  bool is_seen_by(FigureId id, std::optional<SideId> viewer) const;
  /// The figures on the table for which `test(id)` holds.
  FigureIds standing(const std::function<bool(FigureId)>& test) const;
  /// The first of those with the least gap to `id`. At a real table, the first.
  std::optional<FigureId> nearest_to(FigureId id, const FigureIds& others) const;
  /// In contact, with no wall between.
  bool touch(FigureId a, FigureId b) const;
  Point on_the_table(Point at) const { return nearest_on(terrain.layout(), at); }
  SideId side_named(std::string_view name) const;
  Points area_named(std::string_view name) const;
  Vessel& vessel_named(std::string_view name);
  Thing& thing_named(std::string_view name);

  FigureId add_figure(FigureLook look);
  /// It is aboard if the place is exactly one of a deck's berths.
  void move(FigureId id, Point to);
  void put_out(FigureId id, std::optional<SideId> by);
  static void change_hands(Vessel& vessel, SideId side);

  const Page& page() const { return *page_; }
  const Event& event() const { return page_->events[event_]; }
  std::span<const Event> later_events() const { return std::span{page_->events}.subspan(event_ + 1); }
  /// The event's first cue of this kind, or an empty one.
  template <class Kind>
  Kind cue() const {
    for (const Cue& it : event().cues) {
      if (const auto* found = std::get_if<Kind>(&it)) return *found;
    }
    return {};
  }
  /// A member of one of the lists in the save's last position, for what no event says and nothing changes later.
  Field at_last(std::string_view list, std::size_t index) const;
  /// The page's order, or an empty one if its act is something else.
  const Order& order() const;
  /// The order that came next, which shows who was being waited for. Null if a ruling came first, or nothing did.
  const Order* next_order() const;
  /// At a real table: what the order put in a blank. It is empty if the blank was left as it stood.
  std::vector<int> told(std::string_view blank) const;
  std::optional<int> told_one(std::string_view blank) const;
  FigureIds told_figures(std::string_view blank) const;

  const Terrain& terrain;
  const Field file;  ///< The scenario, as the save has it.
  const std::size_t seats;
  bool real_table = false;
  int round = 1;
  std::vector<Figure> figures;  ///< By id, as vessels are.
  std::vector<Vessel> vessels;
  std::vector<Thing> things;
  std::map<GroupId, GroupLook> groups;

  bool is_over() const { return ending_.has_value(); }

 private:
  void set_out(const Scene& start);
  void follow_things();
  void follow_cues();
  void sail(Vessel& vessel, Pose to);
  void follow_ruling(Field ruling);

  // objectives.cpp
  void follow_objectives();
  void note_holders();
  bool has_objective(SideId side, Field objective) const;
  std::optional<SideId> holder_of(std::string_view area, std::optional<SideId> viewer) const;
  std::int64_t points_standing(Field objective, SideId side, std::optional<SideId> viewer) const;
  std::vector<Score> scores(std::optional<SideId> viewer) const;

  const Record* record_;
  std::multimap<std::string_view, std::function<void(Field)>> handlers_;
  const Page* page_ = nullptr;
  std::size_t event_ = 0;
  std::size_t pages_followed_ = 0;
  std::size_t next_order_page_ = 0;

  std::vector<Field> objectives_;
  std::map<std::pair<SideId, std::size_t>, std::int64_t> banked_;  ///< By side and objective.
  std::size_t unpaid_from_ = 0;                                    ///< A round's end pays objectives in their order.
  std::map<SideId, std::int64_t> awards_;
  std::map<std::string_view, std::optional<SideId>> told_holders_;  ///< By area, at a real table.
  std::optional<Outcome> ending_;
};

constexpr std::string_view referees_line = "From the referee";

/// Only a forged game has points that do not fit.
int as_points(std::int64_t points);

std::unique_ptr<Tracker> track_ashore(const Scenario& scenario, const Record& record);
std::unique_ptr<Tracker> track_morvalistan(const Scenario& scenario, const Record& record);
std::unique_ptr<Tracker> track_muskets(const Scenario& scenario, const Record& record);
std::unique_ptr<Tracker> track_riverbluff(const Scenario& scenario, const Record& record);
std::unique_ptr<Tracker> track_treasure(const Scenario& scenario, const Record& record);

}  // namespace grapeshot::version1
