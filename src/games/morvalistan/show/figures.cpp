#include <fmt/format.h>

#include "base/text.hpp"
#include "games/morvalistan/measure/moving.hpp"
#include "games/morvalistan/show/scene.hpp"
#include "games/morvalistan/show/words.hpp"
#include "kit/dress.hpp"

namespace grapeshot::morvalistan {
namespace {

Silhouette silhouette_of(const Unit& unit) {
  const auto has = [&](Firearm weapon) { return std::ranges::count(unit.firearms, weapon, like<Firearm>) > 0; };
  const auto wields = [&](Blade blade) { return std::ranges::count(unit.blades, blade, like<Blade>) > 0; };
  if (unit.is(Trait::bomber)) return Silhouette::grenade;
  if (has(Firearm::rifle)) return Silhouette::rifle;
  if (has(Firearm::musket)) return Silhouette::musket;
  if (has(Firearm::bow)) return Silhouette::bow;
  if (wields(Blade::spear) || has(Firearm::throwing_spear)) return Silhouette::spear;
  if (!unit.firearms.empty()) return Silhouette::pistol;
  if (wields(Blade::sword)) return unit.role == Role::beast ? Silhouette::unarmed : Silhouette::sword;
  if (wields(Blade::knobkerry)) return Silhouette::club;
  return wields(Blade::dagger) ? Silhouette::knife : Silhouette::unarmed;
}

FigureShape shape_of(Role role) { return enum_named<FigureShape>(name_of(role)).value_or(FigureShape::person); }

/// A scenario need not say what people a faction is, so one that carries spears or bows is taken to be local.
SideSet local_sides(const Situation& now) {
  SideSet sides = 0;
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const FigureId id{i};
    const Silhouette arms = silhouette_of(now.unit(id));
    if (arms == Silhouette::spear || arms == Silhouette::bow) sides |= only(now[id].side);
  }
  for (const SideId side : now.factions()) {
    if (now.people(side) == People::local) sides |= only(side);
  }
  return sides;
}

Dress dress_of(const Situation& now, FigureId id, SideSet locals) {
  const Unit& unit = now.unit(id);
  const SideId side = now[id].side;
  if (unit.role == Role::prisoner || unit.role == Role::settler || unit.is(Trait::bomber))
    return unit.is(Trait::woman) ? Dress::lady : Dress::civilian;
  if (!is_combatant(unit.role)) return Dress::villager;
  if (!unit.european && includes(locals, side)) return unit.shield > 0 ? Dress::warrior : Dress::local;
  if (!unit.european && dress_named({unit.name, now.name(side)}) != Dress::askari) return Dress::robed;
  if (unit.is(Trait::woman)) return Dress::lady;
  if (unit.rank >= Rank::named) return Dress::explorer;
  return silhouette_of(unit) == Silhouette::rifle ? Dress::askari : Dress::sailor;
}

std::string detail_of(const Situation& now, FigureId id) {
  const Unit& unit = now.unit(id);
  std::vector<std::string> kit;
  for (std::size_t arm = 0; arm < unit.firearms.size(); ++arm) {
    const int shots = now[id].arms[arm].shots;
    const bool revolver = now.tables().firearms[unit.firearms[arm]].shots > 1;
    if (shots > 0)
      kit.push_back(term("weapon", unit.firearms[arm]) +
                    (revolver ? fmt::format(" ({})", counted(shots, "shot")) : ""));
  }
  for (std::size_t blade = 0; blade < unit.blades.size(); ++blade) {
    if (now[id].is_broken(blade)) continue;
    kit.push_back(unit.role == Role::beast ? "teeth and claws" : term("weapon", unit.blades[blade]));
  }
  if (unit.shield > 0) kit.emplace_back("shield");
  if (now.has_bomb(id)) kit.emplace_back("a bomb");
  std::string detail = kit.empty() ? "" : capitalised(listed(kit)) + ". ";
  detail += fmt::format("Moves {}; wounded by {}", to_words(open_move(now, id)), unit.wound_on);
  if (is_combatant(unit.role))
    detail += fmt::format("; melee {:+}, shooting {:+}; {}", unit.melee, unit.shooting, name_of(unit.status));
  for (const Trait trait : unit.traits) {
    if (trait <= Trait::healer) detail += fmt::format(", {}", name_of(trait));
  }
  return detail + ".";
}

void add_condition(const Situation& now, FigureId id, std::vector<Badge>& badges) {
  const Figure& figure = now[id];
  if (figure.health == Health::wounded)
    badges.push_back({badge::wound, "Wounded: slower, and worse at shooting and fighting"});
  if (figure.health == Health::crippled) badges.push_back({badge::crippled, "Crippled: can only crawl"});
  if (figure.health == Health::dead)
    badges.push_back({badge::dead, figure.past_help ? "Dead" : "Dead, unless a healer comes"});
  if (figure.is_captive()) badges.push_back({badge::captive, "Held by " + now.name(figure.hold->by)});
  if (figure.hold && !figure.hold->captive)
    badges.push_back({badge::shield, "In the care of " + now.name(figure.hold->by)});
  if (figure.fleeing || figure.escaping) badges.push_back({badge::fleeing, figure.fleeing ? "Fleeing" : "Escaping"});
  if (figure.stunned_on >= now.turn()) badges.push_back({badge::stunned, "Stunned: loses a turn"});
  if (now.is_swimming(id)) badges.push_back({badge::swimming, "In deep water"});
  if (figure.is_hidden()) badges.push_back({badge::hidden, "Hidden from those who have yet to spot them"});
}

void add_activity(const Situation& now, FigureId id, int jewels, std::vector<Badge>& badges) {
  const Figure& figure = now[id];
  if (figure.task) badges.push_back({badge::task, term("working", figure.task->work)});
  if (figure.burden) {
    badges.push_back(
        {badge::load, (figure.delayed_on >= now.turn() ? "Recovering " : "Carrying ") + now.name(*figure.burden)});
  }
  if (jewels > 0) badges.push_back({badge::jewel, "Jewels", jewels});
  if (!now.is_armed(id)) return;
  if (figure.turn.ran) badges.push_back({badge::running, "Ran: cannot shoot, or run next turn"});
  std::optional<int> ready_on;
  for (const Arm& arm : figure.arms) {
    if (arm.shots > 0) ready_on = std::min(ready_on.value_or(arm.ready_on), arm.ready_on);
  }
  const int next_chance = now.turn() + (figure.turn.done_shooting || now.state.phase > Phase::shooting ? 1 : 0);
  if (ready_on > next_chance)
    badges.push_back({badge::reload, fmt::format("Reloading until turn {}", *ready_on), *ready_on - next_chance});
  if (figure.fortune && figure.fortune->stars > 0)
    badges.push_back({badge::star, "Lucky stars", figure.fortune->stars});
}

FigureLook look_of(const Situation& now, FigureId id, int jewels, SideSet locals) {
  const Figure& figure = now[id];
  const Unit& unit = now.unit(id);
  FigureLook look{.id = id,
                  .side = figure.side,
                  .group = unit.force,
                  .at = figure.at,
                  .radius = figure.base().radius,
                  .name = now.name(id),
                  .detail = detail_of(now, id),
                  .silhouette = figure.is_captive() ? Silhouette::unarmed : silhouette_of(unit),
                  .leader = unit.rank >= Rank::leader,
                  .aboard = figure.deck(),
                  .shape = shape_of(unit.role),
                  .fallen = !figure.is_up(),
                  .named = unit.rank >= Rank::named || unit.role == Role::prisoner || unit.is(Trait::bomber),
                  .dress = dress_of(now, id, locals)};
  add_condition(now, id, look.badges);
  add_activity(now, id, jewels, look.badges);
  if (figure.hold) look.commander = figure.hold->by;
  if (figure.goal) look.bound_for = figure.goal->vessel ? now[*figure.goal->vessel].hull.centre : figure.goal->to;
  return look;
}

}  // namespace

void show_figures(const Situation& now, Scene& scene) {
  std::vector<int> jewels(now.state.figures.size());
  for (const ItemId item :
       now.items_where([&](ItemId id) { return now[id].bearer && now[id].kind == ItemKind::jewel; }))
    ++jewels[now[item].bearer->index()];
  const SideSet locals = local_sides(now);
  scene.figures.reserve(now.state.figures.size());
  for (const FigureId id : now.standing([](FigureId /*any*/) { return true; }))
    scene.figures.push_back(look_of(now, id, jewels[id.index()], locals));
}

}  // namespace grapeshot::morvalistan
