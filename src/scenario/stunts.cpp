#include "scenario/stunts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "rules/show.hpp"
#include "scenario/real_table.hpp"
#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

constexpr Length leap_step = 0.25_in;

double chance_of(const StuntSetup& stunt) {
  return static_cast<double>(chance_of_at_least(stunt.needs)) / faces_of_a_d6;
}

/// The figure that came nearest to being able to try it tells the most.
Problem why_not(const Position& now, std::size_t stunt, const FigureIds& free, const FigureIds& chosen) {
  const std::string& area = now.setup.stunts[stunt].area;
  const FigureIds inside =
      those(now.figures_in(now.setup.area_named(area)), [&](FigureId id) { return among(chosen, id); });
  if (inside.empty()) return {fmt::format("That takes a figure of yours in {}.", area), "T29"};
  const FigureId id = inside.front();
  const bool has_tried = among(now.progress.story.tries, StuntTry{stunt, now.census[id].force.value_or(GroupId{})});
  const char* why = "is not free to move just now";
  if (among(free, id)) why = has_tried ? "is of a force that has tried it in this turn" : "is in contact with an enemy";
  return {capitalised(fmt::format("{} {}.", now.name(id), why)), "T29"};
}

}  // namespace

bool is_open_to(const Setup& setup, const Story& story, std::size_t stunt, SideId side) {
  return setup.admits(setup.stunts[stunt].side, side) && (!setup.stunts[stunt].once || story.stunts[stunt].first == 0);
}

FigureIds able_to_try(const Position& now, std::size_t stunt, const FigureIds& free) {
  const Area& area = now.setup.area_named(now.setup.stunts[stunt].area);
  return those(free, [&](FigureId id) {
    const CountedFigure& figure = now.census[id];
    return is_open_to(now.setup, now.progress.story, stunt, figure.side) &&
           (now.is_at_real_table() || contains(area.points, figure.base.centre)) &&
           !among(now.progress.story.tries, StuntTry{stunt, figure.force.value_or(GroupId{})}) && !now.is_engaged(id);
  });
}

std::vector<Offer> stunt_offers(const Position& now, const FigureIds& free) {
  std::vector<Offer> offers;
  for (std::size_t i = 0; i < now.setup.stunts.size(); ++i) {
    const StuntSetup& stunt = now.setup.stunts[i];
    FigureIds able = able_to_try(now, i, free);
    if (able.empty()) continue;
    offers.push_back({.verb = table_verb::stunt,
                      .choice = stunt.name,
                      .label = capitalised(stunt.name),
                      .hint = forecast_of(stunt),
                      .clause = "T29",
                      .figures = std::move(able),
                      .singly = true,
                      .chance = chance_of(stunt),
                      .at = heart_of(now.setup.area_named(stunt.area))});
  }
  return offers;
}

Result<TryStunt> plan_stunt(const Position& now, const Order& order, const FigureIds& free) {
  const auto& stunts = now.setup.stunts;
  const auto named = std::ranges::find(stunts, order.choice, &StuntSetup::name);
  if (stunts.empty()) return refuse("This scenario has no stunts.", "T29");
  if (named == stunts.end()) return refuse(capitalised(unknown_name("stunt", order.choice, names_of(stunts))), "T29");
  const auto stunt = static_cast<std::size_t>(named - stunts.begin());
  if (!now.setup.admits(named->side, order.side))
    return refuse(fmt::format("Only {} may try that.", *named->side), "T29");
  if (!is_open_to(now.setup, now.progress.story, stunt, order.side))
    return refuse("That has been done already.", "T29");
  FigureIds chosen = now.census.those_that([&](const CountedFigure& figure) { return figure.side == order.side; });
  if (!order.figures.empty()) chosen = those(order.figures, [&](FigureId id) { return among(chosen, id); });
  const FigureIds able = able_to_try(now, stunt, those(chosen, [&](FigureId id) { return among(free, id); }));
  if (able.empty()) return refuse(why_not(now, stunt, free, chosen));
  return TryStunt{stunt, able.front()};
}

Preview preview_of(const Position& now, const TryStunt& attempt, Preview cost) {
  const StuntSetup& stunt = now.setup.stunts[attempt.stunt];
  cost.summary = capitalised(fmt::format("{}: {}", now.name(attempt.figure), stunt.name));
  if (stunt.needs) {
    cost.lines.insert(cost.lines.begin(),
                      {fmt::format("A D6: needs {} or more", *stunt.needs), {}, now.census[attempt.figure].side});
  }
  cost.chances.insert(cost.chances.begin(), {"It works", chance_of(stunt)});
  if (const std::string good = forecast_of(stunt.then); !good.empty())
    cost.notes.push_back("If it works: " + good + ".");
  if (const std::string bad = forecast_of(stunt.otherwise); !bad.empty() && stunt.needs > 1)
    cost.notes.push_back("If not: " + bad + ".");
  return cost;
}

void TryStunt::run(const Stage& stage) const {
  const StuntSetup& setup = stage.setup.stunts.at(stunt);
  const CountedFigure doer = stage.now().census[figure];
  StuntTried tried{doer.side, figure, capitalised(setup.name), setup.needs.value_or(0)};
  if (setup.needs) {
    const auto works = [&](int face) { return face >= tried.needs; };
    tried.face = stage.dice.roll_one(Throw{"stunt", doer.side}.needing(tried.needs).read_as(works));
    tried.succeeds = works(tried.face);
  }
  stage.journal.add(tried);
  stage.progress.story.tries.push_back({stunt, doer.force.value_or(GroupId{})});
  if (tried.succeeds) stage.progress.story.stunts[stunt].note(stage.progress.round);
  stage.then(RunEffects{tried.succeeds ? EffectList::stunt : EffectList::failed_stunt, stunt, figure});
}

bool Leap::applies(const Position& now) const {
  return !now.progress.ending && now.census[figure].is_on_table() && now.census[figure].obeys;
}

Prompt Leap::prompt(const Position& now, SideId /*asked*/) const {
  return {
      .text = capitalised(fmt::format("{} may go up to {} at once, over any ground or rail. Pick the place.",
                                      now.name(figure), to_words(length))),
      .offers = {{.verb = table_verb::move, .label = "Go", .clause = "T29", .aim = Aim::ground, .figures = {figure}},
                 {.verb = table_verb::end, .label = "Stay put", .clause = "T29", .main = true}}};
}

/// As far toward the place as there is somewhere to come down, within its length.
Result<Point> Leap::plan(const Position& now, const Order& order) const {
  const Point from = now.census[figure].base.centre;
  if (order.verb == table_verb::end) return from;
  if (order.verb != table_verb::move || !order.to) return refuse("Point at the place to go to, or stay put.", "T29");
  if (std::ranges::count(order.figures, figure) != std::ssize(order.figures)) {
    return refuse(fmt::format("Only {} may go.", now.name(figure)), "T29");
  }
  if (*order.to != nearest_on(now.terrain.layout(), *order.to)) return refuse("That place is off the table.", "T29");
  for (Length out = std::min(length, distance(from, *order.to)); out > 0_in; out -= leap_step) {
    const auto at = now.place_near(figure, out == distance(from, *order.to) ? *order.to : toward(from, *order.to, out));
    if (at && distance(from, *at) <= length) return *at;
  }
  return from;
}

void Leap::answer(const Stage& stage, Point to) const {
  const Point from = stage.now().census[figure].base.centre;
  if (to == from) return;
  Leapt leapt{side, figure, distance(from, to)};
  leapt.moves.add(figure, {{from, to}});
  stage.journal.add(leapt);
  stage.forces->move(figure, to);
}

Preview Leap::preview(const Position& now, Point to) const {
  const Point from = now.census[figure].base.centre;
  if (to == from) return {.summary = capitalised(now.name(figure)) + " stays put"};
  return {.summary = capitalised(fmt::format("{} goes {}", now.name(figure), to_words(distance(from, to)))),
          .ghosts = {{figure, {from, to}, distance(from, to)}}};
}

std::vector<Reach> Leap::reach(const Position& now, const Order& order) const {
  if (order.verb != table_verb::move) return {};
  return {{"Can reach", {sector(now.census[figure].base.centre, length, 0, full_turn)}}};
}

void Leap::by_hand(const Stage& stage) const {
  instruct(stage.journal, "T29", side,
           fmt::format("Move {} up to {}, over any ground or rail.", stage.now().name(figure), to_words(length)));
}

}  // namespace grapeshot
