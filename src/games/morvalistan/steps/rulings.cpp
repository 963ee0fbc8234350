#include <fmt/core.h>

#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

/// The free place nearest to a point that is on a deck.
std::optional<DeckPosition> deck_position_at(const Situation& now, Point at) {
  for (const VesselId id : now.vessel_ids()) {
    if (!now[id].is_afloat() || gap(now[id].hull, Base{at, 0_in}) > 0_in) continue;
    const std::vector<DeckPlace> places = free_places(now.state, id);
    if (places.empty()) return std::nullopt;
    return DeckPosition{id, seat_nearest(now[id].hull, places, at)};
  }
  return std::nullopt;
}

/// Its guns: those that it carries, stands by, or shares a deck with.
ItemIds unloaded_guns_by(const Situation& now, FigureId id) {
  return now.items_where([&](ItemId gun) {
    const bool is_by =
        now[gun].stowed ? now[id].is_aboard(*now[gun].stowed) : within(now[id].base(), {now.place_of(gun)}, crew_reach);
    return is_gun(now[gun].kind) && (now[gun].ready_on > now.turn() || now[gun].bursts > 0) && is_by;
  });
}

bool is_fully_loaded(const Situation& now, FigureId id) {
  const Figure fresh = recruit(now.fixed, now[id].row, now[id].side);
  return !now[id].bomb_thrown && unloaded_guns_by(now, id).empty() &&
         std::ranges::equal(now[id].arms, fresh.arms, [&](Arm held, Arm full) {
           return held.shots == full.shots && held.ready_on <= now.turn();
         });
}

/// C47: a hidden figure that was left touching this one might be drawn into a melee, and so be shown to all.
void clear_the_hidden_from(Play& play, FigureId id) {
  const auto is_in_the_way = [&](FigureId other) {
    return other != id && play[other].is_hidden() && play.measure().finds_contact(play[other].base(), play[id].base());
  };
  for (const FigureId hidden : play.standing(is_in_the_way)) give_way(play, hidden);
}

void set_down_at(Play& play, FigureId id, Point to) {
  const auto berth = deck_position_at(play, to);
  Figure& figure = play.edit(id);
  figure.at = to;
  figure.berth = berth;
  figure.halt();
  if (berth) reveal(play, id);
  clear_the_hidden_from(play, id);
}

class MorvalistanReferee final : public Referee<Play> {
  bool is_hurt(const Situation& now, FigureId id) const override {
    return now[id].health != Health::unhurt || !now.is_steady(id);
  }

  Result<> check_reload(const Situation& now, FigureId id) const override {
    if (is_fully_loaded(now, id)) return refuse(fmt::format("{} has nothing to reload.", now.name(id)), "T19");
    return {};
  }

  Result<Point> place_for(const Situation& now, const Ruling& ruling) const override {
    if (const auto berth = deck_position_at(now, ruling.to.value()))
      return on_table(now[berth->vessel].hull, berth->place);
    // C47: to be nudged or refused would show the referee where a hidden figure is.
    Crowd in_the_open{now.terrain(), {}};
    for (const FigureId other : now.standing([&](FigureId it) { return !now[it].is_hidden(); })) {
      in_the_open.add({other, now[other].side, now[other].base()});
    }
    return free_ground(ruling, in_the_open, now[ruling.figure.value()].base().radius);
  }

  /// C47: the ruling's line in the log names the figure, and its facts and cues have its place.
  void before(Play& play, FigureId id) const override {
    if (play[id].is_hidden() && !play.journal.events.empty())
      play.journal.events.back().only_for = play[id].commander();
  }

  void move(Play& play, FigureId id, Point to) const override {
    if (play[id].burden && play.bearers_of(*play[id].burden).size() > 1) drop_burden(play, id);
    set_down_at(play, id, to);
  }

  void add(Play& play, FigureId model, Point at) const override {
    play.live.figures.push_back(recruit(play.fixed, play[model].row, play[model].side));
    play.live.figures.back().hold = play[model].hold;
    play.live.figures.back().seen_by = play[model].seen_by;
    set_down_at(play, FigureId{play.state.figures.size() - 1}, at);
  }

  void remove(Play& play, FigureId id) const override {
    drop_everything(play, id);
    if (play[id].is_alive()) play.journal.lose(play[id].side, play.unit(id).name, by_the_referee, play[id].at);
    play.edit(id).absent = Absence::removed;
  }

  void heal(Play& play, FigureId id) const override {
    restore_to(play, id, Health::unhurt);
    play.edit(id).fleeing = false;
    play.edit(id).stunned_on.reset();
    clear_the_hidden_from(play, id);
  }

  void reload(Play& play, FigureId id) const override {
    for (const ItemId gun : unloaded_guns_by(play, id)) play.edit(gun).ready_on = play.edit(gun).bursts = 0;
    play.edit(id).arms = recruit(play.fixed, play[id].row, play[id].side).arms;
    play.edit(id).bomb_thrown = false;
  }

  void after(Play& play, FigureId /*id*/) const override { check_ritual(play); }
};

}  // namespace

const Referee<Play>& referee() {
  static const MorvalistanReferee one;
  return one;
}

}  // namespace grapeshot::morvalistan
