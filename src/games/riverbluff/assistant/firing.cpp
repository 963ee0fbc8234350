#include "games/riverbluff/assistant/forms.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

using GunIds = std::vector<Id<struct GunTag>>;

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

void add_bands(std::vector<RangeLimit>& limits, Length range) {
  limits.push_back({range / 2, false});
  limits.push_back({range});
}

/// R18, R19: those whom the hits fall on, the nearest first.
FigureIds ask_who_is_exposed(Form& form, const Situation& now, const FigureIds& party) {
  FigureIds marks = party;
  std::ranges::stable_partition(marks, [&](FigureId id) { return !now.profile(id).leader; });
  const auto nearest = form.one_of<FigureId>("nearest", "The nearest of them", figure_picks(now, marks), marks.front());
  marks = with_first({nearest}, marks);
  const int count = static_cast<int>(marks.size());
  marks.resize(form.number("exposed", "How many of them can be hit?", 1, count, count));
  return marks;
}

Mark ask_mark(Form& form, const Situation& now, FigureId target) {
  if (now[target].berth) return mark_aboard(now, target);
  return form.tick("cover", "They are in cover") ? Mark::in_cover : Mark::in_the_open;
}

/// R17, T8
void ask_what_is_nearest(Form& form, const Situation& now, Volley& volley) {
  const VesselId id = *volley.hull;
  const FigureIds crew = those(now.aboard(id), [&](FigureId it) {
    return now[it].side != now.state.acting && !now[it].killed_by && !now.profile(it).leader;
  });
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

/// R14: each needs a gunner.
GunIds ask_which_bear(Form& form, const Situation& now, const Broadside& broadside, Length range) {
  Picks picks;
  GunIds all;
  const std::vector<GunMount>& guns = now.build(broadside.vessel).guns;
  for (std::size_t gun = 0; gun < guns.size(); ++gun) {
    if (guns[gun].facing != broadside.facing || !is_loaded(now, broadside.vessel, gun) ||
        now.tables().guns[guns[gun].kind].range < range) {
      continue;
    }
    picks.push_back({all.emplace_back(gun).stored(), capitalised(words_for(guns[gun].kind))});
  }
  return form.some_of("guns", "Those that bear", picks, {1, static_cast<int>(gunners_of(now, broadside.vessel).size())},
                      all);
}

Action ask_guns(Form& form, const Situation& now, const FigureIds& ashore) {
  constexpr int figures_ashore = -1;
  const Broadside broadside = ask_broadside(form, now);
  Volley volley{.from = broadside.vessel};
  Picks targets = vessel_picks(now, hulls_for(now, now.state.acting));
  if (!ashore.empty()) targets.push_back({figures_ashore, "Figures ashore"});
  FigureIds party;
  if (const int target = form.one("target", "At what?", targets); target == figures_ashore) {
    party = ask_party(form, now, "party", "At whom?", ashore);
  } else {
    volley.hull = VesselId{target};
  }
  const std::vector<GunMount>& guns = now.build(broadside.vessel).guns;
  std::vector<RangeLimit> limits;
  for (std::size_t gun = 0; gun < guns.size(); ++gun) {
    if (guns[gun].facing == broadside.facing && is_loaded(now, broadside.vessel, gun)) {
      add_bands(limits, now.tables().guns[guns[gun].kind].range);
    }
  }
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
  form.describe([&] { return Orders::preview(now, volley); });
  return [volley](Play& play) { Orders::answer(play, volley); };
}

Action ask_small_arms(Form& form, const Situation& now, const FigureIds& able, const FigureIds& marks) {
  const FigureIds crew = ask_party(form, now, "who", "Which crew?", able);
  const FigureIds party = ask_party(form, now, "target", "At whom?", marks);
  std::vector<RangeLimit> limits;
  for (const FigureId id : crew) {
    for (const Weapon weapon : now.profile(id).weapons) {
      if (now.tables().weapons[weapon].dice > 0) add_bands(limits, now.tables().weapons[weapon].range);
    }
  }
  const Length range = form.range(limits);
  const Mark mark = ask_mark(form, now, party.front());
  const FigureIds could = those(crew, [&](FigureId id) { return best_shot(now, id, range, mark).has_value(); });
  if (could.empty()) Form::refuse("None of them can hit at that range.", "R20");
  const auto shooters =
      form.some_of<FigureId>("shooters", "Those who shoot", figure_picks(now, could), at_least_one, could);
  Volley volley{.exposed = ask_who_is_exposed(form, now, party)};
  for (const FigureId id : shooters) {
    volley.shots.push_back(*best_shot(now, id, range, mark));
    volley.shots.back().target = volley.exposed.front();
  }
  form.describe([&] { return Orders::preview(now, volley); });
  return [volley](Play& play) { Orders::answer(play, volley); };
}

}  // namespace

void add_firing(Sheet<Play>& sheet, const Situation& now) {
  const FigureIds marks = marks_for(now, now.state.acting);
  const FigureIds ashore = those(marks, [&](FigureId id) { return !now[id].berth; });
  if (!ready_broadsides(now).empty() && (!ashore.empty() || !hulls_for(now, now.state.acting).empty())) {
    sheet.add_form({.verb = verb::fire, .label = "Fire guns", .clause = "R15"},
                   [=](Form& form) { return ask_guns(form, now, ashore); });
  }
  if (const FigureIds able = shooters_of(now, now.state.acting); !able.empty() && !marks.empty()) {
    sheet.add_form({.verb = verb::shoot, .label = "Small arms", .clause = "R20"},
                   [=](Form& form) { return ask_small_arms(form, now, able, marks); });
  }
}

}  // namespace grapeshot::riverbluff
