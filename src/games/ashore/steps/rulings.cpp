// T19, A36: the referee's hand on the figures.
#include "rules/rulings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/measure/contact.hpp"
#include "games/ashore/show/words.hpp"
#include "games/ashore/steps/casualties.hpp"

namespace grapeshot::ashore {
namespace {

/// Some chits do a Character good for a turn, and healing leaves him those.
Wounds healed(const Wounds& wounds) {
  return {.passing = those(wounds.passing, [](const PassingEffect& effect) { return effect.combat > 0; })};
}

bool is_hurt(const Situation& now, FigureId id) {
  const Wounds& wounds = now.crew_of(id).wounds;
  return now.is_character(id) && wounds != healed(wounds);
}

Result<Ruling> plan_reload(const Situation& now, const Ruling& ruling, FigureId id) {
  const Figure& figure = now[id];
  if (!figure.weapon) return refuse(now.name(id) + " has nothing to load.", "T19");
  const WeaponRow& weapon = now.tables().weapons[*figure.weapon];
  if (is_empty(now, id) || (weapon.carried > 0 && figure.used > 0)) return ruling;
  return refuse(fmt::format(fmt::runtime(weapon.carried > 0 ? "{} has not thrown a {} yet." : "{} has a {} ready."),
                            now.name(id), words_for(*figure.weapon)),
                "T19");
}

void put_down(Play& play, FigureId id, Point to) {
  Figure& figure = play.edit(id);
  figure.at = figure.card.began_at = to;
  const auto is_locked = [&](FigureId other) { return locked(play, id, other); };
  // A22: a counter-attack leaves out whoever has been taken out of the fight.
  if (std::ranges::none_of(everybody_in(play.state.melee.fight), is_locked)) figure.card.ran = true;
  if (const auto load = play.load_of(id)) {
    try_carrying_off(play.fixed.file, play.live.progress, *load, figure.side, figure.base(), play.journal);
  }
}

/// A crew has one Character, so his like is a dog with his weapon.
Figure newcomer_like(const Figure& model, Point at) {
  return {.side = model.side,
          .crew = model.crew,
          .born_to = model.crew,
          .role = model.role == Role::captain ? Role::sailor : model.role,
          .picked = model.picked,
          .weapon = model.weapon,
          .at = at,
          .card = {.began_at = at}};
}

/// Nobody's nerve is tested, so a Character's command passes without A24's roll.
void dismiss(Play& play, FigureId id) {
  const CrewId crew = play[id].crew;
  const bool was_character = play.is_character(id);
  take_off(play, id, Status::removed, std::nullopt, by_the_referee);
  if (!was_character) return;
  play.edit(crew).has_spoken = false;
  if (play[crew].mood == Mood::leaderless && !play.dogs(crew).empty()) promote(play, crew);
}

}  // namespace

Result<Ruling> plan_ruling(const Situation& now, const Ruling& ruling) {
  const FigureId id = ruling.figure.value();
  if (ruling.kind == RulingKind::heal) return if_hurt(ruling, is_hurt(now, id), now.name(id));
  if (ruling.kind == RulingKind::reload) return plan_reload(now, ruling, id);
  if (ruling.kind == RulingKind::add && now.crew_of(id).mood == Mood::panicked) {
    return refuse(fmt::format("Nobody can join {}, which is running in panic.", now.name(now[id].crew)), "A36");
  }
  return ruling.to ? on_free_ground(ruling, now.crowd(), now[id].base().radius) : ruling;
}

void carry_out_ruling(Play& play, const Ruling& ruling) {
  const FigureId id = ruling.figure.value();
  Figure& figure = play.edit(id);
  if (ruling.kind == RulingKind::move) {
    show_slide(play.journal, ruling, figure.at);
    put_down(play, id, ruling.to.value());
  } else if (ruling.kind == RulingKind::add) {
    play.live.figures.push_back(newcomer_like(figure, ruling.to.value()));
  } else if (ruling.kind == RulingKind::remove) {
    dismiss(play, id);
  } else if (ruling.kind == RulingKind::heal) {
    play.edit(figure.crew).wounds = healed(play[figure.crew].wounds);
    figure.put_out_by.reset();
  } else {
    figure.loaded = true;
    figure.used = 0;
  }
}

}  // namespace grapeshot::ashore
