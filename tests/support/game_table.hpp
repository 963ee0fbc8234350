#pragma once

#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "protocol/order.hpp"
#include "protocol/preview.hpp"
#include "protocol/ruling.hpp"
#include "protocol/scene.hpp"
#include "support/scripted_dice.hpp"
#include "support/words.hpp"

namespace grapeshot {

class Game;
class Scenario;

/// Any game, played from a scenario's text with real orders and scripted dice. A test sees what a player would.
class GameTable {
 public:
  explicit GameTable(const std::string& toml, const std::vector<std::string>& settings = {});
  ~GameTable();

  ScriptedDice dice;

  void begin();
  /// T20. support/real_table.hpp gives its orders.
  void begin_at_real_table();
  void seat_person(SideId side);
  void standing_order(SideId side, const std::string& question, Standing answer);
  /// Through JSON text, on a scenario loaded again from its own document.
  void save_and_reload();

  // These address the order to the prompt that is waiting, and from the side that it waits for if there is just one.
  /// A refusal ends the test.
  void order(const Order& order);
  /// The message and clause, or nothing if the order would be accepted.
  std::string refusal(const Order& order) const;
  bool allows(const Order& order) const { return refusal(order).empty(); }
  Preview preview(const Order& order) const;
  std::vector<Reach> reach(const Order& order) const;
  /// The share of a preview's chance, or 0 if it lists none with this label.
  double chance(const Order& order, const std::string& label) const;

  /// T19. A refusal ends the test.
  void overrule(const Ruling& ruling);
  /// The message and clause of a ruling that must be refused. One that is accepted is carried out, and gives nothing.
  std::string ruling_refusal(const Ruling& ruling);
  /// Gives the newcomer.
  FigureId add_like(FigureId model, Point to);
  /// Each as `unit: cause`, in order.
  std::vector<std::string> losses() const;

  const Scenario& scenario() const;
  const Game& game() const;
  SideIds waiting_for() const;
  Prompt prompt() const;
  bool offers(Verb verb) const;
  /// What the `regular` bot would do now.
  Order regular_order() const;
  std::optional<Outcome> outcome() const;

  Scene scene() const;
  bool on_table(FigureId id) const;
  FigureLook figure(FigureId id) const;
  Point at(FigureId id) const { return figure(id).at; }
  bool has_badge(FigureId id, BadgeIcon icon) const;

  /// A line for each event, as in `A9 Ash’s crew reloads.`
  const std::string& log() const;
  /// How often the log has these words.
  int times_said(const std::string& words) const;
  bool said(const std::string& words) const { return times_said(words) > 0; }

 private:
  struct Parts;
  Order addressed(Order order) const;
  void write_log();

  std::unique_ptr<Parts> parts_;
};

/// What `describe()` says is wrong with a scenario, or nothing.
std::string scenario_problem(const std::string& toml, const std::vector<std::string>& settings = {});

Length inches(double length);
inline Point at(double x, double y) { return {inches(x), inches(y)}; }

inline Ruling moving(FigureId figure, Point to) { return {.kind = RulingKind::move, .figure = figure, .to = to}; }
inline Ruling adding(FigureId model, Point to) { return {.kind = RulingKind::add, .figure = model, .to = to}; }
inline Ruling removing(FigureId figure) { return {.kind = RulingKind::remove, .figure = figure}; }
inline Ruling healing(FigureId figure) { return {.kind = RulingKind::heal, .figure = figure}; }
inline Ruling reloading(FigureId figure) { return {.kind = RulingKind::reload, .figure = figure}; }

std::ostream& operator<<(std::ostream& out, Length length);
std::ostream& operator<<(std::ostream& out, Point point);

}  // namespace grapeshot

/// Shows the whole log if it fails.
#define EXPECT_SAID(table, words) EXPECT_TRUE((table).said(words)) << (table).log()
#define EXPECT_NOT_SAID(table, words) EXPECT_FALSE((table).said(words)) << (table).log()
