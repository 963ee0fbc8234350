#include "games/morvalistan/steps/verbs.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Whether anybody of the side could shoot, fire a gun or throw the bomb, if there were a target.
bool is_ready_to_shoot(const Situation& now, SideId side) {
  return now.any_standing([&](FigureId id) {
    return now[id].side == side && (range_of(now, id) || (now.has_bomb(id) && is_free_to_shoot(now, id)));
  }) || !ready_guns(now, side).empty();
}

/// Whether there is an enemy that the side could shoot at, or anything that it could bombard.
bool has_something_to_shoot(const Situation& now, SideId side) {
  const FigureIds enemies = now.standing([&](FigureId id) { return is_fair_game(now, id, side); });
  const auto has_a_shot = [&](FigureId id) {
    const auto range = range_of(now, id);
    const bool has_bomb = now.has_bomb(id);
    return (range || has_bomb) && std::ranges::any_of(enemies, [&](FigureId target) {
             if (has_bomb && can_throw_bomb(now, id, target)) return true;
             return range && now.is_near(id, target, *range) && shot_that_could_hit(now, id, target);
           });
  };
  const auto has_a_target = [&](ItemId gun) {
    const auto bears = [&](FigureId id) { return aim_gun(now, {.side = side, .gun = gun, .figure = id}).has_value(); };
    const auto is_fair = [&](const Salvo& salvo) { return !salvo.vessel || now.at_war(side, now[*salvo.vessel].side); };
    return std::ranges::any_of(enemies, bears) || std::ranges::any_of(bombardments_by(now, side, gun), is_fair);
  };
  return std::ranges::any_of(now.commanded_by(side), has_a_shot) ||
         std::ranges::any_of(ready_guns(now, side), has_a_target);
}

FigureIds named_shooters(const Situation& now, const Order& order) {
  return taking_part(now, order, [&](FigureId id) { return why_cannot_shoot(now, id); }).value_or(FigureIds{});
}

}  // namespace

Result<FigureId> shot_target_of(const Situation& now, const Order& order) {
  return target_of(now, order).and_then([&](FigureId id) -> Result<FigureId> {
    if (!now[id].is_alive()) return refuse(now.name(id) + " is dead.", "C3");
    if (now[id].side == order.side || now[id].commander() == order.side)
      return refuse(now.name(id) + " is one of your own.", "C6");
    if (now.unit(id).role == Role::prisoner) return refuse("Nothing but the sacrifice harms a prisoner.", "C22");
    if (now.is_in_melee(id)) return refuse("Nobody shoots into a melee.", "C6");
    return id;
  });
}

// C44: were a faction asked only when it had a shot, the pause would tell everybody what is near a hidden figure. So it
// is asked whenever, for all that an onlooker knows, it could shoot with a hidden figure or at one.
bool ChooseShot::applies(const Situation& now) const {
  const auto is_own = [&](const Figure& it) { return it.is_in_hiding() && it.side == side; };
  const auto is_enemy = [&](const Figure& it) { return it.is_in_hiding() && now.at_war(it.side, side); };
  const auto may_have_a_target = [&] {
    return std::ranges::any_of(now.state.figures, is_enemy) || has_something_to_shoot(now, side);
  };
  return std::ranges::any_of(now.state.figures, is_own) ||
         (is_ready_to_shoot(now, side) && now.measure().allows(may_have_a_target));
}

Prompt ChooseShot::prompt(const Situation& now, SideId asked) {
  Prompt prompt{.text = "Select who shoots and point at an enemy, or let everybody fire at will."};
  const FigureIds shooters = able_to_shoot(now, asked);
  offer_volleys(now, asked, shooters, prompt.offers);
  offer_bomb(now, asked, prompt.offers);
  const FigureIds crews = offer_guns(now, asked, prompt.offers);
  // Firing at will must not give away the hidden, or leave a gun that bears without its crew.
  const FigureIds willing = those(now.not_hidden(shooters), [&](FigureId id) { return !among(crews, id); });
  const bool at_will = can_fire_at_will(now, willing);
  if (at_will) {
    prompt.offers.push_back({.verb = verb::shoot,
                             .choice = "at_will",
                             .label = "Fire at will",
                             .hint = "Each shoots at the nearest enemy that it could hit.",
                             .clause = "C41",
                             .figures = willing,
                             .main = true});
  } else if (prompt.offers.empty()) {
    prompt.text = "Nobody has a shot. You are asked so that the others learn nothing about hidden figures.";
  } else {
    prompt.text = crews.empty() ? "Shoot at what is left to shoot at, or hold your fire."
                                : "A gun bears on the enemy: choose it and point at a target, or hold your fire.";
  }
  prompt.offers.push_back({.verb = verb::end, .label = "Hold fire", .clause = "C4", .main = !at_will});
  return prompt;
}

Result<ShotPlan> ChooseShot::plan(const Situation& now, const Order& order) {
  if (order.verb == verb::end) return Finish{};
  if (order.verb == verb::fire) return plan_salvo(now, order);
  if (order.verb != verb::shoot) return refuse("The moves are over for this turn: shoot, or hold your fire.", "C4");
  if (order.choice == "at_will") return plan_at_will(now, order);
  if (order.choice == "bomb") return plan_bombing(now, order);
  if (order.choice.empty() || order.choice == "betray") return plan_volley(now, order);
  return refuse(fmt::format(R"(There is no way of shooting called "{}".)", order.choice));
}

Preview ChooseShot::preview(const Situation& now, const ShotPlan& plan) {
  return std::visit([&](const auto& chosen) { return preview_of(now, chosen); }, plan);
}

std::vector<SightLine> ChooseShot::explain(const Situation& now, const Order& order) {
  const auto target = target_of(now, order);
  const auto nearest = target ? now.nearest_to(*target, named_shooters(now, order)) : std::nullopt;
  if (!nearest) return {};
  return {{now[*nearest].at, now[*target].at, now.gap_between(*nearest, *target),
           now.in_sight(now[*nearest].base(), now[*target].base())}};
}

std::vector<Reach> ChooseShot::reach(const Situation& now, const Order& order) {
  Reach range{.label = "In range", .of_fire = true};
  // Ranges are measured between the edges of two bases.
  const auto add_circle = [&](Point centre, Length length) {
    range.polygons.push_back(sector(centre, length + (Base{}.radius * 2), 0, full_turn));
  };
  if (order.verb != verb::fire) {
    for (const FigureId id : named_shooters(now, order)) {
      const auto length = order.choice == "bomb" ? now.tables().bomb.range : range_of(now, id);
      if (length) add_circle(now[id].at, *length);
    }
  } else if (const auto gun = gun_chosen(now, order)) {
    add_circle(muzzle_of(now, *gun), reach_of(ranges_of(now.tables(), now[*gun].kind)));
  }
  return range.polygons.empty() ? std::vector<Reach>{} : std::vector{range};
}

void ChooseShot::answer(Play& play, const ShotPlan& plan) const {
  if (std::holds_alternative<Finish>(plan)) return;
  std::visit([&](const auto& chosen) { carry_out(play, chosen); }, plan);
  play.then(*this);
}

Sheet<Play> ChooseShot::sheet(const Situation& now) const {
  Sheet<Play> sheet{side, "Shoot at any in sight, but not into or out of a melee."};
  const auto add_volley = [&](const Offer& offer, bool at_enemies) {
    const FigureIds targets =
        those(shootable_by(now, side), [&](FigureId id) { return is_fair_game(now, id, side) == at_enemies; });
    if (targets.empty() || able_to_shoot(now, side).empty()) return;
    sheet.add_form(offer, [now, targets, side = side](Form& form) { return ask_volley(form, now, side, targets); });
  };
  add_volley({.verb = verb::shoot, .label = "Shoot", .clause = "C6"}, true);
  if (!ready_guns(now, side).empty()) {
    sheet.add_form({.verb = verb::fire,
                    .label = "Fire a gun",
                    .hint = "No machine gun fires where it might hit its own side or a melee.",
                    .clause = "C10"},
                   [now, side = side](Form& form) { return ask_salvo(form, now, side); });
  }
  if (!bombers_of(now, side).empty()) {
    sheet.add_form({.verb = verb::shoot, .choice = "bomb", .label = "Throw the bomb", .clause = "C20"},
                   [now, side = side](Form& form) { return ask_bombing(form, now, side); });
  }
  add_volley({.verb = verb::shoot,
              .choice = "betray",
              .label = "Shoot at somebody else",
              .clause = "C5",
              .menu = diplomacy_menu},
             false);
  sheet.add_button({.verb = verb::end, .label = "End shooting", .clause = "C4", .main = true},
                   answering(*this, Finish{}));
  return sheet;
}

}  // namespace grapeshot::morvalistan
