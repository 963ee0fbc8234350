#include "games/ashore/show/scene.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/text.hpp"
#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/moving.hpp"
#include "games/ashore/names.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "games/ashore/show/words.hpp"
#include "kit/dress.hpp"
#include "scenario/scene.hpp"

namespace grapeshot::ashore {
namespace {

Silhouette silhouette_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (!figure.weapon || weapon_in_hand(now, id) != figure.weapon) {
    return figure.picked && !figure.leader ? Silhouette::axe : Silhouette::cutlass;
  }
  return enum_named<Silhouette>(name_of(like(*figure.weapon))).value_or(Silhouette::bottle);
}

Dress dress_of(const Situation& now, const Figure& figure) {
  const CrewSetup& crew = now.fixed.file.crews[figure.born_to.index()];
  if (crew.troops == Troops::soldiers) return like(figure.role) == Role::grenadier ? Dress::grenadier : Dress::soldier;
  const Dress named = dress_named({crew.name, crew.side}).value_or(Dress::pirate);
  // Soldiers have rules of their own, so nobody else may be mistaken for one.
  return named == Dress::soldier || named == Dress::grenadier ? Dress::militia : named;
}

std::string detail_of(const Situation& now, FigureId id) {
  const auto weapon = weapon_in_hand(now, id);
  const std::string picked = now[id].picked && now.is_character(id) ? "; a picked fighter" : "";
  if (!weapon) return "Hand weapons only" + picked;
  const WeaponRow& row = now.tables().weapons[*weapon];
  std::string detail = fmt::format("{}, range {}", capitalised(words_for(*weapon)), to_words(row.long_range));
  if (row.carried > 0) detail += fmt::format(", {} left", row.carried - now[id].used);
  return detail + picked;
}

std::vector<std::string> wounds_of(const Crew& crew) {
  const Wounds& wounds = crew.wounds;
  std::vector<std::string> lines;
  if (wounds.combat != 0) lines.push_back(fmt::format("Wounded: {:+} in combat", wounds.combat));
  for (const PassingEffect& effect : wounds.passing)
    lines.push_back(fmt::format("{:+} in combat for a turn", effect.combat));
  if (wounds.halvings > 0) lines.emplace_back("Lame: movement halved");
  if (wounds.lost_dice > 0) lines.push_back("Limping: loses " + counted(wounds.lost_dice, "move die", "move dice"));
  if (wounds.mortal > 0) lines.emplace_back("Mortally wounded: dies on a 1 each turn");
  if (wounds.crew_combat != 0) lines.push_back(fmt::format("Groaning: the crew fights at {:+}", wounds.crew_combat));
  if (wounds.dies_after > 0) {
    const int cards = wounds.dies_after - crew.cards_played;
    lines.push_back(cards == 0 ? "Dying: this card is the last" : "Dying: " + counted(cards, "card") + " left");
  }
  return lines;
}

std::vector<Badge> badges_of(const Situation& now, FigureId id) {
  const Crew& crew = now.crew_of(id);
  std::vector<Badge> badges;
  const auto badge = [&](bool applies, BadgeIcon icon, const char* label) {
    if (applies) badges.push_back({icon, label});
  };
  if (const auto wounds = now.is_character(id) ? wounds_of(crew) : std::vector<std::string>{}; !wounds.empty()) {
    badges.push_back({badge::wound, fmt::format("{}", fmt::join(wounds, "; "))});
  }
  badge(!now.is_up(id), badge::stunned, "Unconscious");
  badge(is_empty(now, id), badge::empty, "Unloaded");
  badge(crew.fury, badge::fury, "Pirate Fury");
  badge(now[id].picked && !now.is_character(id), badge::picked, "Picked fighter");
  badge(crew.mood == Mood::panicked, badge::panic, "Panicked");
  badge(crew.mood == Mood::leaderless, badge::leaderless, "Leaderless");
  badge(now.load_of(id).has_value(), badge::load,
        now.is_laden(id) ? "Carrying: loses a move die and cannot shoot" : "Escorting");
  badge(crew.mood == Mood::steady && is_stray(now, id), badge::stray, "Strayed from the Character");
  return badges;
}

bool are_dogs_alike(const Figure& a, const Figure& b) {
  return !a.leader && !b.leader && a.born_to == b.born_to && a.role == b.role && a.weapon == b.weapon &&
         a.used == b.used && a.picked == b.picked;
}

void show_figures(const Situation& now, Scene& scene) {
  scene.figures.reserve(now.state.figures.size());
  std::string name;
  for (const FigureId id : now.standing([](FigureId /*any*/) { return true; })) {
    const Figure& figure = now[id];
    // The Characters are set out first, and a dog who succeeds one has no name of his own.
    FigureLook look{.id = id,
                    .side = figure.side,
                    .group = figure.crew,
                    .at = figure.at,
                    .radius = figure.base().radius,
                    .leader = now.is_character(id),
                    .badges = badges_of(now, id),
                    .named = id.index() == figure.born_to.index()};
    // Putting words together is most of a scene's cost, so a dog copies those of the last if he is just like him.
    if (!scene.figures.empty() && are_dogs_alike(now[scene.figures.back().id], figure)) {
      const FigureLook& last = scene.figures.back();
      std::tie(look.detail, look.silhouette, look.dress) = std::tie(last.detail, last.silhouette, last.dress);
    } else {
      std::tie(name, look.detail, look.silhouette) =
          std::tuple{plain_name(now.fixed.file, now.state, id), detail_of(now, id), silhouette_of(now, id)};
      look.dress = dress_of(now, figure);
    }
    look.name = with_number(name, figure);
    scene.figures.push_back(std::move(look));
  }
}

GroupLook look_of(const Situation& now, CrewId id) {
  const Crew& crew = now[id];
  GroupLook look{.id = id, .side = crew.side, .name = capitalised(now.name(id))};
  if (const auto tether = tether_of(now, id)) {
    look.leader = tether->anchor;
    look.tether = tether->length;
  }
  // These notes are shown with each of its figures, so the Character's own wounds are only on his badge.
  if (crew.wounds.crew_combat != 0) {
    look.notes.push_back(fmt::format("Fights at {:+}, for its Character’s groans", crew.wounds.crew_combat));
  }
  if (crew.wounds.withdrawn_through > 0) look.notes.emplace_back("Its Character has withdrawn for a turn");
  if (crew.mood == Mood::leaderless) look.notes.emplace_back("Leaderless: rolls again on its next card");
  if (crew.is_past_rallying()) {
    look.notes.emplace_back("Panicked: running for the edge");
  } else if (crew.mood == Mood::panicked) {
    look.notes.push_back(fmt::format("Panicked: needs {} to rally on its next card", now.tables().nerve.rally_on));
  }
  if (now.fixed.file.crews[id.index()].troops == Troops::soldiers) look.notes.emplace_back("Soldiers in formation");
  look.notes.push_back(counted(now.state.deck[id.index()], "card") + " still in the deck");
  return look;
}

void show_card(const Situation& now, Scene& scene) {
  const CrewId crew = now.active();
  scene.turn = now.active_side();
  scene.acting = crew;
  scene.card = CardFace{capitalised(now.name(crew)), now.active_side()};
  scene.phase = now.state.melee.fight.attackers.empty() ? "Move, shoot and fight" : "Hand to hand";
  const int cards = std::accumulate(now.state.deck.begin(), now.state.deck.end() - 1, 0);
  scene.deck = cards == 0 ? "Only the joker" : counted(cards, "card") + " and the joker";
  const Faces& roll = now.state.move_roll;
  if (roll.empty()) return;
  scene.dice = roll;
  scene.dice_meaning = fmt::format("Move {}, or {} if rough or shooting, {} if both", to_words(stride(roll, {})),
                                   to_words(stride(roll, {true})), to_words(stride(roll, {true, true})));
}

}  // namespace

Scene scene_of(const Situation& now) {
  const Setup& setup = now.fixed.file;
  const State& state = now.state;
  Scene scene{.round = state.progress.round,
              .rounds = setup.rounds,
              .phase = state.progress.ending ? "Game over" : "Between cards",
              .contacts = contacts_of(now),
              .scores = scores_of(setup, state.progress, census_of(now))};
  if (state.active) show_card(now, scene);
  show_figures(now, scene);
  for (std::size_t i = 0; i < state.crews.size(); ++i) {
    if (state.crews[i].mood != Mood::gone) scene.groups.push_back(look_of(now, CrewId{i}));
  }
  show_things(setup, state.progress, scene);
  return scene;
}

Sight sight_of(const Situation& now, FigureId id) {
  const auto weapon = weapon_in_hand(now, id);
  if (!weapon) return {};
  const WeaponRow& row = now.tables().weapons[*weapon];
  Sight sight{{{words_for(*weapon), row.long_range}}};
  if (row.short_range < row.long_range) sight.ranges.push_back({"short range", row.short_range});
  return sight;
}

}  // namespace grapeshot::ashore
