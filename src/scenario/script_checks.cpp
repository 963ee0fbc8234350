#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "rules/limits.hpp"
#include "scenario/name_checks.hpp"

namespace grapeshot {
namespace {

constexpr int most_events = 200;
constexpr int most_stunts = 50;
constexpr int most_effects = 20;
constexpr int largest_bonus = 6;
constexpr Length longest_leap = 60_in;

/// The keys that may go with an effect's own.
std::vector<std::string_view> keys_with(EffectKind kind) {
  switch (kind) {
    case EffectKind::say:
      return {"to", "step", "teaches", "area"};
    case EffectKind::arrive:
    case EffectKind::hit:
      return {"area"};
    case EffectKind::score:
      return {"side"};
    case EffectKind::terrain:
      return {"becomes"};
    case EffectKind::place:
      return {"at"};
    case EffectKind::end:
      return {"winner"};
    default:
      return {};
  }
}

void check_effect_keys(Checks& checks, const std::string& field, const Effect& effect, bool of_a_stunt) {
  std::vector<std::string_view> given;
  for_each_field(effect, [&](std::string_view key, const auto& value) {
    if (value) given.push_back(key);
  });
  const auto own = those(given, [](std::string_view key) { return enum_named<EffectKind>(key).has_value(); });
  if (own.size() != 1) {
    checks.that(false, field,
                own.empty() ? fmt::format("an effect needs one of: {}", fmt::join(enum_names<EffectKind>, ", "))
                            : fmt::format(R"(an effect does one thing; put "{}" in braces of its own)", own[1]));
    return;
  }
  const EffectKind kind = enum_named<EffectKind>(own.front()).value();
  for (const std::string_view key : given) {
    checks.that(key == own.front() || among(keys_with(kind), key), fmt::format("{}.{}", field, key),
                fmt::format(R"("{}" has no use for this; remove it)", own.front()));
  }
  checks.that(of_a_stunt || kind < EffectKind::move, fmt::format("{}.{}", field, own.front()),
              "this is for the figure that does a stunt, and an event has none; remove it");
  const bool needs_more = kind == EffectKind::terrain || kind == EffectKind::place ||
                          (!of_a_stunt && (kind == EffectKind::score || kind == EffectKind::hit));
  if (!needs_more) return;
  const std::string_view needed = keys_with(kind).front();
  checks.that(among(given, needed), field, fmt::format(R"("{}" needs "{}"; add it)", own.front(), needed));
}

void check_arrival(NameChecks& checks, const std::string& field, const std::string& name, const Lineup& lineup) {
  if (name.empty()) {
    checks.that(false, field,
                std::ranges::any_of(lineup.forces, &Force::reserve)
                    ? "name the reserve that comes on"
                    : "no force can come on; first put one in reserve (reserve = true)");
    return;
  }
  checks.force(field, name);
  const auto is_its_reserve = [&](const Force& force) { return force.name == name && force.reserve; };
  checks.that(!checks.passed(field) || std::ranges::any_of(lineup.forces, is_its_reserve), field,
              fmt::format(R"("{}" is on the table from the start; put it in reserve (reserve = true))", name));
}

bool is_a_clause(const std::string& game, const std::string& clause) {
  return std::ranges::any_of(std::array{game + "/rulebook.md", std::string{"table.md"}}, [&](const std::string& path) {
    const auto book = data_files().find(path);
    const auto has = [&](char next) { return book->second.find("- **" + clause + next) != std::string_view::npos; };
    return book != data_files().end() && (has(' ') || has('*'));
  });
}

void check_lesson_step(Checks& checks, const std::string& field, const Effect& effect, const std::string& game) {
  checks.that(effect.step != "", field + ".step", "this is the step's title; write one");
  constexpr const char* needs_a_step = R"(this is for a step of a lesson; add step = "its title", or remove it)";
  checks.that(effect.step || !effect.area, field + ".area", needs_a_step);
  checks.that(effect.step || !effect.teaches, field + ".teaches", needs_a_step);
  for (const std::string& clause : effect.teaches.value_or(std::vector<std::string>{})) {
    checks.that(is_a_clause(game, clause), field + ".teaches",
                fmt::format(R"(the rulebook has no clause "{}"; give its letter and number, as in "T5")", clause));
  }
}

void check_effects(NameChecks& checks, const std::string& list, const Effects& effects, const Setup& setup,
                   bool of_a_stunt) {
  checks.at_most(list, std::ssize(effects), most_effects, "effects");
  for (std::size_t i = 0; i < effects.size() && i < most_effects; ++i) {
    const Effect& effect = effects[i];
    const std::string field = fmt::format("{}[{}]", list, i);
    check_effect_keys(checks, field, effect, of_a_stunt);
    checks.that(effect.say != "", field + ".say", "there is nothing to say; write something");
    checks.side(field + ".to", effect.to);
    checks.side(field + ".side", effect.side);
    checks.side(field + ".winner", effect.winner);
    checks.area(field + ".area", effect.area);
    checks.feature(field + ".terrain", effect.terrain);
    checks.weapon(field + ".hit", effect.hit);
    checks.thing(field + ".place", effect.place);
    checks.place(field + ".at", effect.at);
    checks.between(field + ".score", effect.score.value_or(0), -most_points, most_points);
    checks.between(field + ".bonus", effect.bonus.value_or(0), -largest_bonus, largest_bonus);
    checks.between(field + ".move", effect.move.value_or(1_in), 0.5_in, longest_leap);
    checks.that(effect.end != false, field + ".end", "this would do nothing; write end = true, or remove it");
    if (effect.say) check_lesson_step(checks, field, effect, setup.game);
    if (effect.arrive) check_arrival(checks, field + ".arrive", *effect.arrive, setup.lineup);
  }
}

void check_trigger(NameChecks& checks, const std::string& field, const Trigger& when) {
  const bool uses_side = when.needs_positions() || when.taken || when.losses;
  checks.that(uses_side || when.round || when.lost || when.after || when.roll, field,
              "say when it happens, with one of: round, enters, holds, taken, lost, losses, after, roll");
  checks.that(uses_side || !when.side, field + ".side", "this goes with enters, holds, taken or losses; remove it");
  checks.that(when.side || (!when.holds && !when.losses), field,
              fmt::format(R"("{}" needs "side"; add it)", when.holds ? "holds" : "losses"));
  checks.that(when.after || !when.rounds, field + ".rounds", R"(this goes with "after"; did you mean "round"?)");
  checks.between(field + ".round", when.round.value_or(1), 1, most_rounds);
  checks.between(field + ".rounds", when.rounds.value_or(0), 0, most_rounds);
  checks.that(!when.at_latest || uses_side || when.lost || when.roll, field + ".at_latest",
              "this goes with enters, holds, taken, lost, losses or roll; remove it");
  checks.between(field + ".at_latest", when.at_latest.value_or(1), 1, most_rounds);
  checks.between(field + ".losses", when.losses.value_or(1), 1, most_figures_in_a_scenario);
  checks.between(field + ".roll", when.roll.value_or(1), 1, faces_of_a_d6);
  checks.side(field + ".side", when.side);
  checks.area(field + ".enters", when.enters);
  checks.area(field + ".holds", when.holds);
  checks.thing(field + ".taken", when.taken);
  checks.force_or_figure(field + ".lost", when.lost);
  checks.happening(field + ".after", when.after);
}

/// Each ring of events that wait for one another is reported once, at its first.
void check_waits(Checks& checks, const std::vector<EventSetup>& events) {
  for (auto first = events.begin(); first != events.end(); ++first) {
    std::vector<std::string> ring;
    auto next = first;
    do {
      ring.push_back(fmt::format(R"("{}")", next->name));
      next = std::ranges::find(events, next->when.after, &EventSetup::name);
    } while (next > first && next != events.end() && ring.size() <= events.size());
    if (next != first) continue;
    checks.that(false, fmt::format("events[{}].when.after", first - events.begin()),
                ring.size() == 1 ? ring.front() + " waits for itself, so it can never happen"
                                 : listed(ring) + " wait for each other, so none of them can ever happen");
  }
}

void check_brought_on(Checks& checks, const Setup& setup) {
  std::set<std::string_view> arriving;
  std::set<std::string_view> placed;
  for_each_effect(setup, [&](const Effect& effect) {
    if (effect.arrive) arriving.insert(*effect.arrive);
    if (effect.place) placed.insert(*effect.place);
  });
  std::set<VesselId> vessels;
  for (const Force& force : setup.lineup.forces) {
    const auto vessel = force.vessel ? force.vessel : force.aboard;
    if (vessel && arriving.contains(force.name) && setup.lineup.is_reserve(*vessel)) vessels.insert(*vessel);
  }
  for (const Force& force : setup.lineup.forces) {
    const bool is_a_passenger = force.aboard && setup.lineup.is_reserve(*force.aboard);
    checks.that(!force.reserve || is_a_passenger || arriving.contains(force.name) ||
                    (force.vessel && vessels.contains(*force.vessel)),
                force.field + ".reserve",
                fmt::format(R"(nothing brings this reserve on; add an event with arrive = "{}")", force.name));
  }
  for (std::size_t i = 0; i < setup.things.size(); ++i) {
    const ThingSetup& thing = setup.things[i];
    checks.that(thing.at || placed.contains(thing.name), fmt::format("things[{}]", i),
                fmt::format(R"("at" is missing; add it, or an event with place = "{}")", thing.name));
  }
}

}  // namespace

void check_script(NameChecks& checks, const Setup& setup) {
  checks.at_most("events", std::ssize(setup.events), most_events);
  checks.at_most("stunts", std::ssize(setup.stunts), most_stunts);
  if (setup.events.size() > most_events || setup.stunts.size() > most_stunts) return;
  checks.all_differ("events", names_of(setup.events));
  checks.all_differ("stunts", names_of(setup.stunts));
  for (std::size_t i = 0; i < setup.events.size(); ++i) {
    check_trigger(checks, fmt::format("events[{}].when", i), setup.events[i].when);
    check_effects(checks, fmt::format("events[{}].then", i), setup.events[i].then, setup, false);
  }
  for (std::size_t i = 0; i < setup.stunts.size(); ++i) {
    const StuntSetup& stunt = setup.stunts[i];
    const std::string field = fmt::format("stunts[{}]", i);
    checks.that(!among(names_of(setup.events), stunt.name), field + ".name", "an event has this name too; rename one");
    checks.area(field + ".area", stunt.area);
    checks.side(field + ".side", stunt.side);
    checks.between(field + ".needs", stunt.needs.value_or(1), 1, faces_of_a_d6);
    check_effects(checks, field + ".then", stunt.then, setup, true);
    check_effects(checks, field + ".otherwise", stunt.otherwise, setup, true);
  }
  check_waits(checks, setup.events);
  // A misspelt name has been reported already, and may be the one that is wanted.
  if (checks.passed("events") && checks.passed("stunts")) check_brought_on(checks, setup);
}

}  // namespace grapeshot
