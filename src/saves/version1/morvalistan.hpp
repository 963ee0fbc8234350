#pragma once

#include <deque>

#include "saves/version1/tracker.hpp"

namespace grapeshot::version1 {

/// Morvalistan, as version 1 logged it. Its events name an item or a building only in words, and a party of figures
/// only by the first of them and their number, so the order and the places on the table must settle which are meant.
class Morvalistan final : public Tracker {
 public:
  Morvalistan(const Scenario& scenario, const Record& record);

 private:
  enum class Health : std::uint8_t { unhurt, wounded, crippled, dead };

  struct Row {
    std::string_view name, role;
    Field traits, blades;
    Silhouette silhouette = Silhouette::unarmed;
    bool european = false;

    bool is_combatant() const { return role == "fighter" || role == "beast"; }
    bool is_livestock() const { return role == "cattle" || role == "goat" || role == "sheep"; }
  };

  struct Task {
    std::string work;
    std::size_t object = 0;  ///< The idol or the building.

    bool operator==(const Task&) const = default;
  };

  /// What a figure has besides what every game's has. It is held if its look has a `commander`.
  struct Person {
    std::size_t row = 0;
    Health health = Health::unhurt;
    bool captive = false;
    bool replaced = false;  ///< By the anarchist.
    bool fleeing = false;
    SideSet taken_by = 0;  ///< All who have held it captive.
    std::optional<SideId> returned_by;
    std::optional<std::size_t> burden;
    std::optional<Task> task;
    int stunned_on = 0, moved_on = 0, cut_on = 0;
  };

  struct Item {
    std::string_view kind, name, owner;
    Point at;  ///< Where it lies, when it is neither carried nor stowed.
    std::optional<FigureId> bearer;
    std::optional<VesselId> stowed;
    std::optional<std::size_t> set_in;  ///< A jewel's idol.
    bool destroyed = false;
    bool disturbed = false;

    bool lies_free() const { return !bearer && !stowed && !set_in && !destroyed; }
  };

  struct Building {
    std::string_view name;
    Points outline;
    Field fabric;  ///< Its row in the tables.
    int fires = 0, breaches = 0;
    int burnt_on = 0;  ///< The last turn in which it was lit or its fire was rolled for.
    std::optional<SideId> harmed_by;
    bool ruined = false;
  };

  struct Terms {
    Stance stance = Stance::war;
    bool has_warred = false;
  };

  /// An aim, with its subjects picked out as the game began.
  struct Aim {
    Field setup;
    SideId side;
    FigureIds figures;
    std::vector<std::size_t> items, buildings;
  };

  // morvalistan.cpp: the figures
  void muster();
  static std::string released_name(std::string_view row, int count, int place);
  void muster_row(Field force, Field setup, std::size_t& next);
  static Health health_named(Field name);
  void follow_harm();
  void follow_custody();
  void follow_morale();
  void hold(FigureId id, std::optional<SideId> by, bool captive);
  void set_health(FigureId id, Health health);
  void update(FigureId id);
  void let_go(FigureId id);
  void hand_over_figure(FigureId id, SideId to);
  void let_stray(Field facts);
  void play_anarchist(Field facts);
  void follow_order() override;
  void change_decks();
  void rule_move(FigureId id, Point to) override;
  void rule_add(FigureId id, FigureId model) override;
  void rule_remove(FigureId id) override;
  void complete(Scene& scene, std::optional<SideId> viewer) const override;

  Person& person(FigureId id) { return element(people_, id.index()); }
  const Person& person(FigureId id) const { return element(people_, id.index()); }
  const Row& row_of(FigureId id) const { return rows_[person(id).row]; }
  Field faction(SideId side) const;
  Stance stance(SideId a, SideId b) const;
  bool is_up(FigureId id) const { return figure(id).present && person(id).health <= Health::wounded; }
  bool is_held(FigureId id) const { return figure(id).look.commander.has_value(); }
  bool is_armed(FigureId id) const { return side_of(id).index() < seats && is_up(id) && !is_held(id); }
  bool is_in_melee(FigureId id) const;
  /// The figures of this side that the order names, or if it names none, all that the side commands.
  FigureIds ordered(SideId side) const;
  /// The number that the order's choice has after `key`, as in `set_fire:3` or `0:shot:building:3`.
  std::optional<std::size_t> chosen_after(std::string_view key) const;
  /// The event's first figure, and as many of the others as it says.
  static FigureIds party(Field facts, const FigureIds& others);

  // morvalistan_items.cpp: loot and guns
  void list_items();
  void follow_items();
  void lift(Field facts);
  void put_down(Field facts);
  FigureId who_lets_fall(const FigureIds& bearers) const;
  void hand_over_item(Field facts);
  void add_wood(int loads, Point at);
  void hide_guns_with(const Item& gun);
  void show_items(Scene& scene) const;
  bool has_hands(FigureId id) const;
  bool can_reach(FigureId id, const Item& item) const;
  int crew_of(const Item& item) const;
  Point where_lies(const Item& item) const;
  std::optional<SideId> keeper_of(const Item& item) const;
  const Item& whole_of(const Item& item) const { return item.set_in ? items_[*item.set_in] : item; }
  const Item& whole_of(Item&& item) const = delete;

  // morvalistan_tasks.cpp: cutting wood, prising out jewels and setting fires
  void follow_tasks();
  void set_to_work(Field facts);
  std::vector<Task> tasks_offered(SideId side) const;
  bool can_work(FigureId id, const Task& task) const;
  bool suits_place(FigureId id, const Task& task) const;
  bool can_begin_ritual(FigureId id) const;
  void stack_wood(Field facts);
  void prise(FigureId id, std::string_view idol);

  // morvalistan_buildings.cpp
  void list_buildings();
  void follow_buildings();
  std::optional<std::size_t> building_bombarded() const;
  Building& harm_building(std::string_view name, std::optional<std::size_t> likely);
  void ruin(std::size_t building);
  void bury_at_real_table();
  void show_buildings(Scene& scene) const;

  // morvalistan_aims.cpp: C35
  void pick_subjects();
  bool is_subject(const Aim& aim, FigureId id) const;
  bool counts_for(const Aim& aim, FigureId id, std::optional<SideId> viewer) const;
  bool counts_for(const Aim& aim, const Item& item) const;
  bool is_among_friends(FigureId id, SideId side, std::optional<SideId> viewer) const;
  bool is_aboard_for(std::optional<VesselId> vessel, SideId side) const;
  SideSet sides_named(Field names) const;
  ScoreLine share_of(const Aim& aim, std::optional<SideId> viewer) const;
  ScoreLine line_of(const Aim& aim, std::optional<SideId> viewer) const;

  std::vector<Row> rows_;
  std::vector<Person> people_;  ///< By id.
  std::vector<Item> items_;
  std::size_t first_cut_wood_ = 0;  ///< The items from here on were cut during the game.
  std::vector<Building> buildings_;
  std::map<std::pair<SideId, SideId>, Terms> terms_;  ///< The lower side first.
  std::vector<Aim> aims_;
  std::optional<int> sacrificed_on_;
  SideSet exposed_ = 0;

  // The last attack, to which the wounds that follow are put down.
  std::optional<SideId> attacker_;
  std::optional<std::size_t> gun_;
  std::vector<std::size_t> ruins_;  ///< Those that have fallen since.

  std::size_t last_harmed_ = 0;       ///< A building.
  std::deque<std::size_t> unburied_;  ///< At a real table: ruins that the players have yet to be asked about.
  std::optional<FigureLook> let_go_;  ///< Whoever has just been made to drop a load, as he then stood.
};

}  // namespace grapeshot::version1
