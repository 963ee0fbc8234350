#include "games/treasure/rule_set.hpp"

#include "driver/driven_scenario.hpp"
#include "games/treasure/map/islands.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/steps.hpp"
#include "kit/rules.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"
#include "scenario/characters.hpp"

namespace grapeshot::treasure {
namespace {

/// A map's number has this many digits. The map is made from that number alone, so it tells nothing of later dice.
constexpr int map_digits = 6;

Result<ScenarioPtr> scenario_from(ScenarioFile file);

ScenarioFile on_map(ScenarioFile file, int number) {
  Archipelago map = chart_islands(number);
  file.table = std::move(map.table);
  std::erase_if(file.things, is_marker);
  file.things.insert(file.things.end(), map.markers.begin(), map.markers.end());
  file.longboat = map.longboat;
  list_forces(file);
  return file;
}

bool is_sound(const Fixed& fixed, const State& state) {
  const auto is_side = [&](SideId side) { return side.index() < state.hands.size(); };
  const auto is_unit = [&](std::optional<GroupId> unit) { return !unit || unit->index() < state.units.size(); };
  const auto is_card = [](Card card) { return card.rank >= 1 && card.rank <= ranks; };
  const auto is_played = [&](const auto& played) { return is_side(played.side) && is_card(played.card); };
  const auto is_model = [&](FigureId id) { return id.index() < state.figures.size(); };
  using std::ranges::all_of;
  return all_of(
             state.figures,
             [&](const Figure& f) { return is_side(f.side) && is_unit(f.unit) && (!f.berth || fixed.start.boat); }) &&
         all_of(state.units, [&](const Unit& u) { return is_side(u.side) && all_of(u.models, is_model); }) &&
         all_of(state.markers, [&](const Marker& m) { return is_unit(m.carrier) && (m.pile || !m.carrier); }) &&
         all_of(state.hands, [&](const Hand& hand) { return all_of(hand.cards, is_card); }) &&
         all_of(state.shown, is_played) && all_of(state.fallen, is_unit, &Fallen::unit) &&
         (!state.activation || (is_played(*state.activation) && is_unit(state.activation->unit)));
}

/// Treasure Island as the driver sees it.
struct Rules {
  using Play = treasure::Play;

  static constexpr auto provides = has::secrets | has::drawn | has::sight | has::follow_terrain;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::shoot;
  static constexpr auto& wording = treasure::wording;
  static constexpr auto& referee = treasure::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& sight = sight_of;
  static constexpr auto& names = names_in<Situation>;

  static Step first_step() { return BeginGame{}; }
  static void guess_secrets(const Fixed& /*fixed*/, State& view, Dice& dice) { guess_hands(view, dice); }

  static std::vector<StandingOrder> standing_orders() {
    return {{.question = std::string{DefensiveFire::question},
             .label = "Fire at an enemy who charges",
             .answer = Standing::always,
             .words = {"ask", "unless it would shake the unit", "never"}}};
  }

  static void follow_terrain(Fixed& fixed) {
    if (fixed.waters) fixed.waters.emplace(fixed.terrain.layout());
  }

  static bool fits(const Fixed& fixed, const State& state) {
    const State& start = fixed.start;
    return state.figures.size() >= start.figures.size() && state.units.size() == start.units.size() &&
           state.markers.size() == start.markers.size() && state.hands.size() == start.hands.size() &&
           state.hauls.size() == start.hauls.size() && state.boat.has_value() == start.boat.has_value() &&
           is_sound(fixed, state);
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    if (!now.state.progress.ending) return std::nullopt;
    Outcome outcome = outcome_of(now.fixed.file, now.state.progress, scores_in(now));
    if (now.fixed.file.campaign) outcome.characters = characters_in(now.fixed.file, census_of(now));
    return outcome;
  }

  static ScenarioPtr drawn(const Fixed& fixed, Dice& dice) {
    if (!fixed.file.uncharted) return nullptr;
    int number = 0;
    for (const int face : dice.roll({"map", {}, map_digits, die_sides, Hope::neither})) {
      number = (number * die_sides) + face - 1;
    }
    ScenarioFile file = on_map(fixed.file, number);
    file.uncharted = false;
    return scenario_from(std::move(file)).value();
  }
};

Result<ScenarioPtr> scenario_from(ScenarioFile file) {
  return set_out(std::move(file)).map([](Fixed fixed) {
    fixed.board.card_verb = verb::play;
    return scenario_of<Rules>(std::move(fixed));
  });
}

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then([](ScenarioFile file) {
    // Until a game draws its own map, map 0 is shown in its place.
    return scenario_from(file.uncharted ? on_map(std::move(file), 0) : std::move(file));
  });
}

Access access_in(const Value& document) {
  const Value* uncharted = document.find("uncharted");
  return {.uncharted = uncharted != nullptr && from_value<bool>(*uncharted).value_or(true),
          .crosses_water = document.find("longboat") != nullptr};
}

}  // namespace

RuleSet rule_set() {
  return {
      .name = "treasure",
      .title = "Treasure Island",
      .blurb =
          "Two to six crews play secret cards, wade ashore, dig, and rob one another on the way home. The easiest to "
          "learn. Unofficial: the core rules and the profiles are ours.",
      .credit =
          "An unofficial version of Tim’s teaching scenario for Blood & Plunder. The core rules and the profiles are "
          "ours, not Firelock Games’",
      .revision = 2,
      .talk_clause = "I32",
      .scenarios = {"treasure-island", "uncharted-isles"},
      .lesson = "learn-treasure",
      .options = {{.name = "players", .label = "Players", .choices = {"2", "3", "4", "5", "6"}, .changes_sides = true},
                  {.name = "rounds", .label = "Rounds", .choices = {"6", "7", "8"}},
                  {.name = "water_saves",
                   .label = "Saves in the water",
                   .choices = {"profile", "open"},
                   .words = {"The unit’s own number", "9, as in the open"}},
                  {.name = "dig_four",
                   .label = "Digging, a 4 finds",
                   .choices = {"locals", "small"},
                   .words = {"Angry locals", "A small pile"}}},
      .open_tables = {{.name = "profiles",
                       .label = "Profiles",
                       .note = "These numbers are ours, not the publisher’s. If you own the book, type in its own."}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .access = access_in,
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::treasure
