#include "scenario/any_game.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "base/lists.hpp"
#include "driver/referee.hpp"
#include "rules/scenario.hpp"

namespace grapeshot::any_game {
namespace {

constexpr int most_orders = 3000;

std::string toml_of(Point at) { return fmt::format("[{}, {}]", at.x.stored(), at.y.stored()); }

std::string entry_for(std::string_view game, const Pair& force) {
  static const std::map<std::string_view, std::string_view> patterns{{"ashore", R"([[crews]]
at = {0}
character = {{ name = "Chief of {2}", weapon = "musket" }}
dogs = [{{ role = "musketman", at = {1} }}])"},
                                                                     {"muskets", R"([[squads]]
at = {0}
figures = [{{ name = "Chief of {2}", leader = true }}, {{ name = "Man of {2}", at = {1} }}])"},
                                                                     {"riverbluff", R"([[crews]]
at = {0}
figures = [{{ leader = "Chief of {2}", weapons = ["musket"] }}, {{ weapons = ["musket"] }}])"},
                                                                     {"treasure", R"([[units]]
profile = "freebooters"
places = [{0}, {1}])"},
                                                                     {"morvalistan", R"([[forces]]
at = {0}
rows = [
  {{ name = "Chief of {2}", rank = "leader", status = "hero", firearms = ["musket"], wound_on = 2, moves = [6, 3, 2, 2, 0] }},
  {{ name = "Man of {2}", status = "hero", firearms = ["musket"], wound_on = 2, moves = [6, 3, 2, 2, 0], at = {1} }},
])"}};
  return fmt::format(fmt::runtime(patterns.at(game)), toml_of(force.at), toml_of(force.at + at(0, 1.2)), force.name) +
         fmt::format("\nname = \"{}\"\nside = \"{}\"\n{}\n", force.name, force.side, force.keys);
}

}  // namespace

Script in_teams(std::string keys) {
  return {.keys = std::move(keys),
          .forces = {{"the reds", "Red", at(6, 20)},
                     {"the blues", "Blue", at(54, 20)},
                     {"the greens", "Green", at(6, 16)},
                     {"the golds", "Gold", at(54, 16)}},
          .sides = R"({ name = "Red", team = "West" }, { name = "Blue", team = "East" },
                      { name = "Green", team = "West" }, { name = "Gold", team = "East" })"};
}

std::string AnyGame::text_of(const Script& script) {
  std::string text = fmt::format(R"(name = "test"
game = "{}"
rounds = {}
sides = [{}]
table = {{ width = 60, depth = 40, features = [{}] }}
areas = [
  {{ name = "the west", points = [[2, 2], [12, 2], [12, 38], [2, 38]] }},
  {{ name = "the middle", points = [[25, 2], [35, 2], [35, 38], [25, 38]] }},
  {{ name = "the east", points = [[48, 2], [58, 2], [58, 38], [48, 38]] }},
]
{}
)",
                                 GetParam(), script.rounds, script.sides, script.features, script.keys);
  for (const Pair& force : script.forces) text += entry_for(GetParam(), force);
  return text;
}

GameTable& AnyGame::set_up(const Script& script, const std::vector<std::string>& settings) {
  table_.emplace(text_of(script), settings).dice.leave_the_rest_to_chance();
  return game();
}

GameTable& AnyGame::begin(const Script& script) {
  set_up(script).begin();
  return game();
}

void AnyGame::pass() { game().order(passing_order(game().game(), game().waiting_for().front())); }

void AnyGame::wait_until(const std::function<bool()>& done) {
  for (int orders = 0; !done(); ++orders) {
    if (game().waiting_for().empty() || orders == most_orders)
      throw std::logic_error{"it never came about\n" + game().log()};
    pass();
  }
}

void AnyGame::wait_for_round(int round) {
  wait_until([&] { return game().game().round() >= round; });
}

Outcome AnyGame::wait_for_the_end() {
  wait_until([&] { return game().outcome().has_value(); });
  return game().outcome().value();
}

Offer AnyGame::wait_for_offer(SideId side, Verb verb) {
  std::vector<Offer> offers;
  wait_until([&] {
    offers =
        those(game().game().prompt(side).value_or(Prompt{}).offers, [&](const Offer& it) { return it.verb == verb; });
    return !offers.empty();
  });
  return offers.front();
}

void AnyGame::march(SideId side, Point to) {
  const Offer offer = wait_for_offer(side, verbs::move);
  const FigureIds figures = offer.singly ? FigureIds{offer.figures.front()} : offer.figures;
  game().order({.side = side, .verb = verbs::move, .choice = offer.choice, .figures = figures, .to = to});
}

Outcome AnyGame::play_unopposed(SideId side) {
  for (int orders = 0; !game().outcome() && orders < most_orders; ++orders) {
    if (among(game().waiting_for(), side)) {
      game().order(game().game().as_seen_by(side)->regular_order(side));
    } else {
      pass();
    }
  }
  return game().outcome().value();
}

FigureIds AnyGame::figures_of(SideId side) {
  FigureIds figures;
  std::vector<FigureLook> looks = game().scene().figures;
  std::ranges::stable_sort(looks, {}, &FigureLook::group);
  for (const FigureLook& figure : looks) {
    if (figure.side == side && !figure.fallen) figures.push_back(figure.id);
  }
  return figures;
}

void AnyGame::put(SideId side, Point at) {
  for (const FigureId id : figures_of(side)) game().overrule(moving(id, at));
}

void AnyGame::remove_all(SideId side) {
  while (!game().outcome() && !figures_of(side).empty()) game().overrule(removing(figures_of(side).back()));
}

std::string AnyGame::seen_by(std::optional<SideId> viewer) {
  return to_json(game().scenario().board()) + to_json(game().game().as_seen_by(viewer)->scene());
}

INSTANTIATE_TEST_SUITE_P(Scenario, AnyGame,
                         testing::Values("ashore", "muskets", "riverbluff", "treasure", "morvalistan"),
                         [](const auto& game) { return std::string{game.param}; });

}  // namespace grapeshot::any_game
