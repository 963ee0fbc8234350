// T24: before the first round, the sides take turns to set out a force each.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include <map>
#include <numeric>
#include "base/text.hpp"
#include "scenario/real_table.hpp"
#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"

namespace grapeshot {
namespace {

const Force& force_of(const Setup& setup, const Deploy& step) { return setup.lineup.forces.at(step.force); }

const Area& area_of(const Setup& setup, const Deploy& step) {
  return setup.area_named(force_of(setup, step).deploy.value());
}

Placing as_it_stands(const Position& now, const Force& force) {
  return placing_of(now, now.figures_of(force, Whereabouts::on_table), force.vessel);
}

std::vector<Pose> voyage_of(const Position& now, const Placing& placing) {
  const Hull& hull = now.census[placing.vessel.value()].hull;
  return {{hull.centre, hull.heading}, {placing.vessel_at, hull.heading}};
}

bool do_sides_share_an_area(const Setup& setup) {
  std::map<std::string_view, SideId> first_in;
  return std::ranges::any_of(setup.lineup.forces, [&](const Force& force) {
    const auto side = setup.playing(force.side);
    return side && force.deploy &&
           !setup.lineup.teams.are_friends(first_in.try_emplace(*force.deploy, *side).first->second, *side);
  });
}

/// Each side's place in the order. It is by lot where the first would have the pick of the ground.
std::vector<std::size_t> places_in_order(const Stage& stage) {
  std::vector<std::size_t> places(stage.setup.sides.size());
  std::iota(places.begin(), places.end(), 0);
  if (!do_sides_share_an_area(stage.setup)) return places;
  std::vector<int> lots(places.size(), 1);
  for (std::size_t& place : places) {
    place = stage.dice.draw({"deployment", {}, lots});
    lots[place] = 0;
  }
  return places;
}

}  // namespace

void begin_deployment(const Stage& stage) {
  stage.forces->muster();
  const Lineup& lineup = stage.setup.lineup;
  const std::vector<std::size_t> places = places_in_order(stage);
  std::vector<std::tuple<std::size_t, std::size_t, SideId, std::size_t>> turns;
  for (std::size_t force = 0; force < lineup.forces.size(); ++force) {
    const auto side = stage.setup.playing(lineup.forces[force].side);
    if (side && lineup.forces[force].deploy)
      turns.emplace_back(lineup.deploying_before(force), places.at(side->index()), *side, force);
  }
  std::ranges::sort(turns);
  for (const auto& [rank, place, side, force] : turns) {
    stage.then(TurnToDeploy{force});
    stage.then(Deploy{side, force});
  }
  if (!turns.empty() || lineup.is_watched) stage.then(TurnToDeploy{});
}

void TurnToDeploy::run(const Stage& stage) const {
  Story& story = stage.progress.story;
  if (const auto before = std::exchange(story.deploying, force)) story.deployed.push_back(*before);
  if (!force) story.deployed.clear();
  if (force || !stage.setup.lineup.is_watched) return;
  const Position now = stage.now();
  let_linger(stage, now, now.census.those_that(std::mem_fn(&CountedFigure::is_on_table)));
}

bool Deploy::applies(const Position& now) const {
  const Force& deploying = force_of(now.setup, *this);
  return !now.progress.ending && (deploying.vessel || !now.figures_of(deploying, Whereabouts::on_table).empty());
}

Prompt Deploy::prompt(const Position& now, SideId /*asked*/) const {
  const Force& deploying = force_of(now.setup, *this);
  return {
      .text = fmt::format("Set out {} anywhere in {}, or accept where it stands.", deploying.name, *deploying.deploy),
      .offers = {{.verb = table_verb::deploy,
                  .label = "Deploy",
                  .hint = "It keeps its arrangement where there is room, and closes up where there is not.",
                  .clause = "T24",
                  .aim = Aim::ground,
                  .figures = deploying.vessel ? FigureIds{} : now.figures_of(deploying, Whereabouts::on_table),
                  .vessel = deploying.vessel,
                  .group = deploying.vessel ? std::nullopt : deploying.group},
                 {.verb = table_verb::end, .label = "Accept", .clause = "T24", .main = true}}};
}

Result<Placing> Deploy::plan(const Position& now, const Order& order) const {
  const Force& deploying = force_of(now.setup, *this);
  if (order.verb != table_verb::deploy && order.verb != table_verb::end) {
    return refuse(fmt::format("Set out {} first, or accept where it stands.", deploying.name), "T24");
  }
  Placing from = as_it_stands(now, deploying);
  if (order.verb == table_verb::end) return from;
  const auto is_its_own = [&](FigureId id) { return std::ranges::count(from.figures, id, &Arrival::figure) > 0; };
  if (!std::ranges::all_of(order.figures, is_its_own) || (order.vessel && order.vessel != deploying.vessel)) {
    return refuse(fmt::format("It is {} that is to be set out now.", deploying.name), "T24");
  }
  if (!order.to) return refuse(fmt::format("Point at a place in {}.", *deploying.deploy), "T24");
  if (*order.to != nearest_on(now.terrain.layout(), *order.to)) return refuse("That place is off the table.", "T24");
  return place_near(now, from, *order.to, &area_of(now.setup, *this)).value_or(from);
}

void Deploy::answer(const Stage& stage, const Placing& placing) const {
  const Position now = stage.now();
  const Force& deploying = force_of(stage.setup, *this);
  Deployed shown{side, deploying.name, *deploying.deploy};
  Deployed hidden = shown;
  if (placing.vessel) shown.voyage = {*placing.vessel, voyage_of(now, placing)};
  for (const auto& [id, at] : placing.figures) {
    const CountedFigure& figure = now.census[id];
    if (!figure.aboard && figure.base.centre != at)
      (figure.hidden ? hidden : shown).moves.add(id, {{figure.base.centre, at}});
  }
  stage.journal.add(shown);
  if (!hidden.moves.empty()) stage.journal.add(hidden, side);
  if (placing.vessel || !shown.moves.empty() || !hidden.moves.empty()) stage.forces->set_out(placing);
}

Preview Deploy::preview(const Position& now, const Placing& placing) const {
  Preview preview{.summary = fmt::format("Set out {} here", force_of(now.setup, *this).name)};
  if (placing.vessel) preview.hulls.push_back({*placing.vessel, voyage_of(now, placing)});
  for (const auto& [id, at] : placing.figures) {
    if (!now.census[id].aboard) preview.ghosts.push_back({id, {at}});
  }
  return preview;
}

std::vector<Reach> Deploy::reach(const Position& now, const Order& order) const {
  if (order.verb != table_verb::deploy) return {};
  const Area& area = area_of(now.setup, *this);
  return {{capitalised(area.name), {area.points}}};
}

void Deploy::by_hand(const Stage& stage) const {
  const Force& deploying = force_of(stage.setup, *this);
  instruct(stage.journal, "T24", side, fmt::format("Set out {} anywhere in {}.", deploying.name, *deploying.deploy));
}

}  // namespace grapeshot
