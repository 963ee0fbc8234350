#include <fmt/core.h>

#include "games/riverbluff/steps/firing.hpp"
#include "rules/show.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

VesselIds hulls_under_guns(const Situation& now, VesselId id) {
  if (now[id].guns.empty()) return {};
  return those(gun_targets(now, now[id].side),
               [&](VesselId target) { return !guns_at(now, id, target, Elevation::low).shots.empty(); });
}

FigureIds figures_under_guns(const Situation& now, VesselId id) {
  if (now[id].guns.empty()) return {};
  return those(figure_targets(now, now[id].side),
               [&](FigureId target) { return !guns_at(now, id, target).shots.empty(); });
}

Result<Plan> unless_empty(const Situation& now, Volley volley) {
  if (!volley.shots.empty()) return volley;
  return refuse(fmt::format("No gun of {} that is loaded and has a gunner bears on that, in range and in sight.",
                            now.name(*volley.from)),
                "R14");
}

// The form for a real table.

using GunId = Id<struct GunTag>;
using GunIds = std::vector<GunId>;

/// Those of a vessel's guns that point one way.
struct Broadside {
  VesselId vessel;
  int facing = 0;
};

std::string facing_in_words(const Situation& now, VesselId id, int facing) {
  constexpr std::array quarters{"bow", "starboard", "stern", "port"};
  const int degrees = ((facing % full_turn) + full_turn) % full_turn;
  if (degrees % quarter_turn != 0) return fmt::format("guns at {}°", degrees);
  return now.is_battery(id) && degrees == 0 ? "guns" : fmt::format("{} guns", quarters.at(degrees / quarter_turn));
}

template <class Test>
std::vector<int> facings_of(const Situation& now, VesselId id, const Test& counts) {
  std::vector<int> facings;
  for (std::size_t gun = 0; gun < now[id].guns.size(); ++gun) {
    const int facing = now.build(id).guns[gun].facing;
    if (counts(gun) && !among(facings, facing)) facings.push_back(facing);
  }
  return facings;
}

std::vector<Broadside> ready_broadsides(const Situation& now) {
  std::vector<Broadside> ready;
  for (const VesselId id : now.fleet(now.state.acting)) {
    if (gunners_of(now, id).empty()) continue;
    for (const int facing : facings_of(now, id, [&](std::size_t gun) { return is_loaded(now, id, gun); })) {
      ready.push_back({id, facing});
    }
  }
  return ready;
}

/// R17, T8
void ask_what_is_nearest(Form& form, const Situation& now, Volley& volley) {
  const VesselId id = *volley.hull;
  const FigureIds crew =
      those(now.aboard(id), [&](FigureId it) { return !now[it].killed_by && !now.profile(it).leader; });
  if (!crew.empty()) {
    volley.exposed = {form.one_of<FigureId>("nearest", "Her nearest crewman", figure_picks(now, crew), crew.front())};
  }
  Picks sides;
  for (const int facing : facings_of(now, id, [&](std::size_t gun) { return !now[id].guns[gun].hit; })) {
    sides.push_back({facing, capitalised(facing_in_words(now, id, facing))});
  }
  if (!sides.empty() && volley.elevation == Elevation::low) {
    volley.near_guns = form.one("near_guns", "Her nearest guns", sides, sides.front().value);
  }
}

Broadside ask_broadside(Form& form, const Situation& now) {
  const std::vector<Broadside> ready = ready_broadsides(now);
  Picks picks;
  for (const auto& [id, facing] : ready) {
    picks.push_back({static_cast<int>(picks.size()),
                     fmt::format("{}: {}", capitalised(now.name(id)), facing_in_words(now, id, facing))});
  }
  return ready[static_cast<std::size_t>(form.one("who", "Which guns?", picks))];
}

/// Those of its guns that are loaded, each by its place among the vessel's.
GunIds loaded_guns(const Situation& now, const Broadside& broadside) {
  GunIds loaded;
  const std::vector<GunMount>& guns = now.build(broadside.vessel).guns;
  for (std::size_t gun = 0; gun < guns.size(); ++gun) {
    if (guns[gun].facing == broadside.facing && is_loaded(now, broadside.vessel, gun)) loaded.emplace_back(gun);
  }
  return loaded;
}

/// R14: each needs a gunner.
GunIds ask_which_bear(Form& form, const Situation& now, const Broadside& broadside, Length range) {
  const auto kind_of = [&](GunId gun) { return now.build(broadside.vessel).guns[gun.index()].kind; };
  const GunIds able =
      those(loaded_guns(now, broadside), [&](GunId gun) { return now.tables().guns[kind_of(gun)].range >= range; });
  const Picks picks = picks_named(able, [&](GunId gun) { return capitalised(words_for(kind_of(gun))); });
  return form.some_of("guns", "Those that bear", picks, {1, static_cast<int>(gunners_of(now, broadside.vessel).size())},
                      able);
}

Action ask_guns(Form& form, const Situation& now, const FigureIds& ashore) {
  constexpr int figures_ashore = -1;
  const Broadside broadside = ask_broadside(form, now);
  Volley volley{.from = broadside.vessel};
  Picks targets = vessel_picks(now, gun_targets(now, now.state.acting));
  if (!ashore.empty()) targets.push_back({figures_ashore, "Figures ashore"});
  FigureIds party;
  if (const int target = form.one("target", "At what?", targets); target == figures_ashore) {
    party = ask_party(form, now, "party", "At whom?", ashore);
  } else {
    volley.hull = VesselId{target};
  }
  const std::vector<GunMount>& guns = now.build(broadside.vessel).guns;
  std::vector<RangeLimit> limits;
  for (const GunId gun : loaded_guns(now, broadside))
    add_bands(limits, now.tables().guns[guns[gun.index()].kind].range);
  const Length range = form.range(limits);
  const GunIds firing = ask_which_bear(form, now, broadside, range);
  Mark mark = Mark::boat;
  if (!volley.hull) {
    mark = ask_mark(form, now, party.front());
    volley.exposed = ask_who_is_exposed(form, now, party);
  } else if (!now.is_boat(*volley.hull)) {
    mark = Mark::ship;
    if (form.tick("high", "Fire high, at the sails")) volley.elevation = Elevation::high;
  }
  if (volley.hull) ask_what_is_nearest(form, now, volley);
  const FigureIds gunners = gunners_of(now, broadside.vessel);
  for (const auto gun : firing) {
    volley.shots.push_back({.firer = gunners[volley.shots.size()],
                            .gun = gun.index(),
                            .target = volley.hull ? std::nullopt : std::optional{volley.exposed.front()},
                            .range = range,
                            .to_hit = to_hit(now.tables(), guns[gun.index()].kind, range, mark)});
  }
  return firing_of(form, now, volley);
}

}  // namespace

bool guns_have_target(const Situation& now, VesselId id) {
  return !hulls_under_guns(now, id).empty() || !figures_under_guns(now, id).empty();
}

void offer_guns(const Situation& now, VesselId id, std::vector<Offer>& offers) {
  Offer offer{.verb = verb::fire, .aim = Aim::vessel, .vessel = id, .target_vessels = hulls_under_guns(now, id)};
  const auto add = [&](std::string_view choice, const char* label, const char* hint, const char* clause) {
    std::tie(offer.choice, offer.label, offer.hint, offer.clause) = std::tuple{choice, label, hint, clause};
    add_if_aimed(offers, offer);
  };
  add(name_of(Elevation::low), "Fire low", "Every gun that bears, at hull, guns and crew.", "R17");
  std::erase_if(offer.target_vessels, [&](VesselId target) { return now.is_boat(target); });
  add(name_of(Elevation::high), "Fire high", "Every gun that bears, at sails and crew.", "R16");
  offer = {.verb = verb::fire, .aim = Aim::figure, .targets = figures_under_guns(now, id), .vessel = id};
  add("", "Fire at figures", "Every gun that bears. Each hit kills one.", "R18");
}

Result<Plan> plan_guns(const Situation& now, VesselId id, const Order& order) {
  if (is_boarded(now, id))
    return refuse(fmt::format("Nobody serves the guns of {} while an enemy is on her deck.", now.name(id)), "R28");
  if (order.choice.empty()) {
    if (!order.target && order.target_vessel) return refuse("Declare high or low.", "R15");
    return figure_aimed_at(now, order).and_then([&](FigureId target) -> Result<Plan> {
      if (now[target].berth) return refuse("Guns fire at a vessel, high or low, and not at one figure aboard.", "R15");
      return unless_empty(now, guns_at(now, id, target));
    });
  }
  const auto elevation = enum_named<Elevation>(order.choice);
  if (!elevation) return refuse(unknown_name("choice", order.choice, enum_names<Elevation>));
  return target_vessel(now, order).and_then([&](VesselId target) -> Result<Plan> {
    if (now.is_battery(target)) return refuse("Fire at the battery’s gunners instead.", "R18");
    if (!among(vessel_targets(now, order.side), target))
      return refuse("That vessel is your own, or is sinking.", "R15");
    if (has_figures_on(now, order.side, target))
      return refuse(fmt::format("Your own men are aboard {}.", now.name(target)), "R28");
    return unless_empty(now, guns_at(now, id, target, *elevation));
  });
}

std::vector<Reach> gun_arcs(const Situation& now, VesselId id) {
  RangeArcs arcs;
  const int arc = now.tables().cannon.arc;
  for (std::size_t i = 0; i < now[id].guns.size(); ++i) {
    if (!is_loaded(now, id, i)) continue;
    const GunMount& gun = now.build(id).guns[i];
    const int facing = now[id].hull.heading + gun.facing;
    arcs.add(now.where(id, gun), now.tables().guns[gun.kind].range, facing - arc, facing + arc);
  }
  return arcs.reaches();
}

void add_guns_form(Sheet<Play>& sheet, const Situation& now) {
  const FigureIds ashore = those(figure_targets(now, now.state.acting), [&](FigureId id) { return !now[id].berth; });
  if (ready_broadsides(now).empty() || (ashore.empty() && gun_targets(now, now.state.acting).empty())) return;
  sheet.add_form({.verb = verb::fire, .label = "Fire guns", .clause = "R15"},
                 [=](Form& form) { return ask_guns(form, now, ashore); });
}

}  // namespace grapeshot::riverbluff
