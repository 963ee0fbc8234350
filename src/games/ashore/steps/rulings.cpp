// T19, A36: what each of the referee's rulings does to this game's figures.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/measure/contact.hpp"
#include "games/ashore/names.hpp"
#include "games/ashore/show/words.hpp"
#include "games/ashore/steps/casualties.hpp"

namespace grapeshot::ashore {
namespace {

/// Some chits do a Character good for a turn, and healing leaves him those.
Wounds healed(const Wounds& wounds) {
  return {.passing = those(wounds.passing, [](const PassingEffect& effect) { return effect.combat > 0; })};
}

class AshoreReferee final : public Referee<Play> {
  bool is_hurt(const Situation& now, FigureId id) const override {
    const Wounds& wounds = now.crew_of(id).wounds;
    return now.is_character(id) && wounds != healed(wounds);
  }

  Result<> check_reload(const Situation& now, FigureId id) const override {
    const Figure& figure = now[id];
    if (!figure.weapon) return refuse(now.name(id) + " has nothing to load.", "T19");
    const WeaponRow& weapon = now.tables().weapons[*figure.weapon];
    if (is_empty(now, id) || (weapon.carried > 0 && figure.used > 0)) return {};
    return refuse(fmt::format(fmt::runtime(weapon.carried > 0 ? "{} has not thrown a {} yet." : "{} has a {} ready."),
                              now.name(id), words_for(*figure.weapon)),
                  "T19");
  }

  Result<Point> place_for(const Situation& now, const Ruling& ruling) const override {
    const FigureId id = ruling.figure.value();
    if (ruling.kind == RulingKind::add && now.crew_of(id).mood == Mood::panicked) {
      return refuse(fmt::format("Nobody can join {}, which is running in panic.", now.name(now[id].crew)), "A36");
    }
    return free_ground(ruling, now.crowd(), now[id].base().radius);
  }

  void move(Play& play, FigureId id, Point to) const override {
    Figure& figure = play.edit(id);
    figure.at = figure.card.began_at = to;
    const auto is_locked = [&](FigureId other) { return locked(play, id, other); };
    // A22: a counter-attack leaves out whoever has been taken out of the fight.
    if (std::ranges::none_of(everybody_in(play.state.melee.fight), is_locked)) figure.card.ran = true;
    play.try_carrying_off(id);
  }

  /// A crew has one Character, so a copy of him is a dog with his weapon.
  void add(Play& play, FigureId id, Point at) const override {
    const Figure model = play[id];
    play.live.figures.push_back({.side = model.side,
                                 .crew = model.crew,
                                 .born_to = model.crew,
                                 .role = like(model.role) == Role::captain ? Role::sailor : model.role,
                                 .picked = model.picked,
                                 .weapon = model.weapon,
                                 .at = at,
                                 .card = {.began_at = at}});
    number_newcomer(play.fixed.file, play.live);
  }

  /// Nobody's nerve is tested, so a Character's command passes without A24's roll.
  void remove(Play& play, FigureId id) const override {
    const CrewId crew = play[id].crew;
    const bool was_character = play.is_character(id);
    take_off(play, id, Status::removed, std::nullopt, by_the_referee);
    if (!was_character) return;
    play.edit(crew).has_spoken = false;
    if (play[crew].mood == Mood::leaderless && !play.dogs(crew).empty()) promote(play, crew);
  }

  void heal(Play& play, FigureId id) const override {
    play.edit(play[id].crew).wounds = healed(play.crew_of(id).wounds);
    play.edit(id).put_out_by.reset();
  }

  void reload(Play& play, FigureId id) const override {
    play.edit(id).loaded = true;
    play.edit(id).used = 0;
  }
};

}  // namespace

const Referee<Play>& referee() {
  static const AshoreReferee one;
  return one;
}

}  // namespace grapeshot::ashore
