#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/show/offers.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/orders.hpp"
#include "rules/show.hpp"

namespace grapeshot::morvalistan {
namespace {

void offer_small_arms(const Situation& now, SideId side, const FigureIds& shooters, std::vector<Offer>& offers) {
  Offer aimed{.verb = verb::shoot,
              .label = "Shoot",
              .hint = "When he falls, the rest shoot at his comrades.",
              .clause = "C6",
              .aim = Aim::figure,
              .figures = shooters};
  Offer other{.verb = verb::shoot,
              .choice = "betray",
              .label = "Shoot at somebody who is no enemy",
              .hint = "An attack on a faction makes an enemy of it.",
              .clause = "C5",
              .aim = Aim::figure,
              .figures = shooters,
              .menu = diplomacy_menu};
  for (const FigureId target : now.standing([&](FigureId id) { return may_be_shot(now, id, side); })) {
    if (std::ranges::none_of(shooters, [&](FigureId id) { return aim_at(now, id, target).has_value(); })) continue;
    (is_fair_game(now, target, side) ? aimed : other).targets.push_back(target);
  }
  add_if_aimed(offers, std::move(aimed));
  add_if_aimed(offers, std::move(other));
}

void offer_bombs(const Situation& now, SideId side, std::vector<Offer>& offers) {
  Offer offer{.verb = verb::shoot,
              .choice = "bomb",
              .label = "Throw the bomb",
              .hint = "It bursts on everybody near.",
              .clause = "C20",
              .aim = Aim::figure,
              .figures = bombers_of(now, side)};
  offer.targets = now.standing([&](FigureId target) {
    return std::ranges::any_of(offer.figures, [&](FigureId id) { return can_throw_bomb(now, id, target); });
  });
  add_if_aimed(offers, std::move(offer));
}

std::string loading_words(const Situation& now, const Salvo& salvo) {
  const std::string gun = term("gun", now[salvo.gun].kind);
  return fmt::format(
      "{}: {}", gun,
      salvo.ammunition == Ammunition::bursts ? counted(salvo.bursts, "burst") : std::string{name_of(salvo.ammunition)});
}

/// Gives whether it bears on an enemy.
bool offer_gun(const Situation& now, SideId side, ItemId gun, std::vector<Offer>& offers) {
  const MachineGunRow* automatic = machine_gun(now.tables(), now[gun].kind);
  const Offer model{.verb = verb::fire,
                    .clause = automatic != nullptr ? "C10" : "C11",
                    .figures = gunners_for(now, side, gun),
                    .menu = "Guns"};
  const auto offer_for = [&](const Salvo& salvo, Aim aim, std::string label) {
    Offer offer = model;
    offer.choice = choice_of(salvo);
    offer.aim = aim;
    offer.label = std::move(label);
    return offer;
  };
  const FigureIds targets = now.standing(
      [&](FigureId id) { return is_fair_game(now, id, side) && laid(now, {.side = side, .gun = gun, .figure = id}); });
  const std::vector<Salvo> loadings = loadings_of(now, side, gun);
  for (const Salvo& salvo : loadings) {
    Offer offer = offer_for(salvo, Aim::figure, loading_words(now, salvo));
    offer.targets = targets;
    if (&salvo == loadings.data()) offer.menu.clear();
    if (automatic != nullptr && salvo.bursts == automatic->bursts) offer.hint = "It must then be reloaded.";
    add_if_aimed(offers, std::move(offer));
  }
  for (const Salvo& salvo : bombardments_by(now, side, gun)) {
    offers.push_back(offer_for(
        salvo, Aim::none,
        fmt::format("{} at {}, {} off", loading_words(now, salvo), target_name(now, salvo), to_words(salvo.range))));
  }
  Salvo at_a_hull{.side = side, .gun = gun, .vessel = VesselId{}};
  Offer offer = offer_for(at_a_hull, Aim::vessel, loading_words(now, at_a_hull) + " at a vessel");
  for (std::size_t i = 0; i < now.state.vessels.size() && automatic == nullptr; ++i) {
    at_a_hull.vessel = VesselId{i};
    if (laid(now, at_a_hull)) offer.target_vessels.emplace_back(i);
  }
  add_if_aimed(offers, std::move(offer));
  return !targets.empty();
}

}  // namespace

Prompt shot_prompt(const Situation& now, SideId side) {
  Prompt prompt{.text = "Select who shoots and point at an enemy, or let everybody fire at will."};
  const FigureIds shooters = able_to_shoot(now, side);
  offer_small_arms(now, side, shooters, prompt.offers);
  offer_bombs(now, side, prompt.offers);
  // Firing at will must not give away the hidden, or leave a gun that bears without its crew.
  FigureIds willing = those(shooters, [&](FigureId id) { return !now[id].is_hidden(); });
  FigureIds crews;
  for (const ItemId gun : ready_guns(now, side)) {
    if (!offer_gun(now, side, gun, prompt.offers)) continue;
    FigureIds crew = those(gunners_for(now, side, gun), [&](FigureId id) { return !among(crews, id); });
    crew.resize(std::min<std::size_t>(crew.size(), crew_of(now.tables(), now[gun].kind)));
    crews.insert(crews.end(), crew.begin(), crew.end());
  }
  std::erase_if(willing, [&](FigureId id) { return among(crews, id); });
  const bool at_will =
      std::ranges::any_of(willing, [&](FigureId id) { return next_shot(now, id, {}, Health::unhurt).has_value(); });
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

}  // namespace grapeshot::morvalistan
