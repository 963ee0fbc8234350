#pragma once

#include "protocol/ruling.hpp"
#include "rules/journal.hpp"
#include "table/crowd.hpp"

namespace grapeshot {

/// The nearest place on the ground to a ruling's `to` where a base of this size overlaps nobody. It may touch an enemy.
/// A figure that is being moved is not in its own way.
Result<Point> free_ground(const Ruling& ruling, const Crowd& crowd, Length radius);

/// The place that a game has found for itself, or a refusal if it found none.
Result<Point> place_found(std::optional<Point> place);

Problem not_hurt(std::string_view name);

/// Has the page slide a figure that the referee moves, on the ruling's own line of the log.
void show_slide(Journal& journal, const Ruling& move, Point from);

/// T19: the referee's rulings on a figure. A game says what each means for its own figures. The driver has checked
/// that the figure is on the table, and that a move or an addition names a place on it.
template <class Play>
class Referee {
 public:
  using Situation = Play::Situation;

  virtual ~Referee() = default;

  /// The ruling as it will be carried out, with `to` at a free place, or why it cannot be.
  Result<Ruling> plan(const Situation& now, Ruling ruling) const {
    const FigureId id = ruling.figure.value();
    if (ruling.kind == RulingKind::heal && !is_hurt(now, id)) return refuse(not_hurt(now.name(id)));
    if (ruling.kind == RulingKind::reload) return check_reload(now, id).map([&] { return ruling; });
    if (!ruling.to) return ruling;
    return place_for(now, ruling).map([&](Point place) {
      ruling.to = place;
      return ruling;
    });
  }

  void carry_out(Play& play, const Ruling& ruling) const {
    const FigureId id = ruling.figure.value();
    before(play, id);
    if (ruling.kind == RulingKind::move) {
      show_slide(play.journal, ruling, play[id].at);
      move(play, id, ruling.to.value());
    } else if (ruling.kind == RulingKind::add) {
      add(play, id, ruling.to.value());
    } else if (ruling.kind == RulingKind::remove) {
      remove(play, id);
    } else if (ruling.kind == RulingKind::heal) {
      heal(play, id);
    } else {
      reload(play, id);
    }
    after(play, id);
  }

  /// A planned move that is no ruling, for an event or a stunt.
  void set_down(Play& play, FigureId id, Point to) const { move(play, id, to); }

 private:
  virtual bool is_hurt(const Situation& now, FigureId id) const = 0;
  virtual Result<> check_reload(const Situation& now, FigureId id) const = 0;
  /// For a move or an addition.
  virtual Result<Point> place_for(const Situation& now, const Ruling& ruling) const = 0;

  virtual void move(Play& play, FigureId id, Point to) const = 0;
  /// Brings on a newcomer like the model.
  virtual void add(Play& play, FigureId model, Point at) const = 0;
  virtual void remove(Play& play, FigureId id) const = 0;
  virtual void heal(Play& play, FigureId id) const = 0;
  virtual void reload(Play& /*play*/, FigureId /*id*/) const {}
  virtual void before(Play& /*play*/, FigureId /*id*/) const {}
  virtual void after(Play& /*play*/, FigureId /*id*/) const {}
};

}  // namespace grapeshot
