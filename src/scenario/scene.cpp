#include "scenario/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <set>

#include "base/text.hpp"
#include "scenario/placing.hpp"
#include "scenario/terrain_changes.hpp"

namespace grapeshot {
namespace {

constexpr BadgeIcon bonus_badge{"star"};

void show_area(const Setup& setup, const Board& board, const std::string& name, SideId side, Scene& scene) {
  const auto is_it = [&](const AreaLook& area) { return area.name == name; };
  if (std::ranges::any_of(board.areas, is_it) || std::ranges::any_of(scene.areas, is_it)) return;
  scene.areas.push_back({name, setup.area_named(name).points, side});
}

void show_secrets(const Setup& setup, const Board& board, Scene& scene) {
  for (std::size_t i = 0; i < setup.lineup.seats; ++i) {
    Briefing briefing{SideId{i}, setup.sides[i].briefing.value_or("")};
    for (const Objective& objective : setup.objectives) {
      if (objective.secret != true || !setup.has(briefing.side, objective)) continue;
      briefing.aims.push_back(aim_of(objective));
      if (objective.area) show_area(setup, board, *objective.area, briefing.side, scene);
    }
    if (!briefing.text.empty() || !briefing.aims.empty()) scene.briefings.push_back(std::move(briefing));
  }
}

/// T23. A game that lists relations of its own has these among them.
void show_teams(const Lineup& lineup, Scene& scene) {
  if (!scene.relations.empty()) return;
  for (std::size_t one = 0; one < lineup.seats; ++one) {
    for (std::size_t other = one + 1; other < lineup.seats; ++other) {
      const std::array sides{SideId{one}, SideId{other}};
      if (lineup.teams.are_friends(sides[0], sides[1])) scene.relations.push_back({sides, Stance::allies});
    }
  }
}

void show_deployment(const Setup& setup, const Force& force, const Board& board, Scene& scene) {
  scene.phase = "Deployment";
  scene.turn = setup.playing(force.side);
  show_area(setup, board, force.deploy.value(), scene.turn.value(), scene);
}

void show_what_may_come(const Setup& setup, const Story& story, Scene& scene) {
  for (std::size_t i = 0; i < setup.stunts.size(); ++i) {
    const StuntSetup& stunt = setup.stunts[i];
    const auto side = setup.playing(stunt.side);
    if ((stunt.once && story.stunts[i].first > 0) || (stunt.side && !side)) continue;
    scene.stunts.push_back(
        {capitalised(stunt.name), stunt.area, heart_of(setup.area_named(stunt.area)), side, forecast_of(stunt)});
  }
  for (std::size_t i = 0; i < setup.events.size(); ++i) {
    const EventSetup& event = setup.events[i];
    if (event.known && (event.repeats || story.events[i].first == 0)) scene.expected.push_back(forecast_of(event));
  }
}

}  // namespace

ThingShape drawn_as(const ThingSetup& thing) {
  return enum_named<ThingShape>(name_of(thing.look.value_or(Look::chest))).value();
}

void show_things(const Setup& setup, const Progress& progress, Scene& scene) {
  for (std::size_t i = 0; i < progress.things.size(); ++i) {
    const Thing& thing = progress.things[i];
    if (!thing.is_on_table()) continue;
    ThingLook& look =
        scene.things.emplace_back(ThingLook{setup.things[i].name, thing.at, thing.bearer, drawn_as(setup.things[i])});
    const auto bearer = std::ranges::find(scene.figures, thing.bearer, &FigureLook::id);
    if (bearer == scene.figures.end()) continue;
    look.at = bearer->at;
    look.aboard = bearer->aboard;
  }
}

void show_story(const Setup& setup, const Progress& progress, const Board& board, Scene& scene) {
  const Story& story = progress.story;
  show_secrets(setup, board, scene);
  show_teams(setup.lineup, scene);
  scene.terrain = changed_features(board.table, story.terrain);
  for (const auto& [id, amount] : story.bonuses) {
    const auto figure = std::ranges::find(scene.figures, id, &FigureLook::id);
    if (figure != scene.figures.end())
      figure->badges.push_back({bonus_badge, fmt::format("{:+} in its next fight or attack", amount)});
  }
  if (progress.ending) return;
  if (story.deploying) show_deployment(setup, setup.lineup.forces[*story.deploying], board, scene);
  show_what_may_come(setup, story, scene);
}

void show_reserves(const Position& now, std::optional<SideId> seat, Scene& scene) {
  const Lineup& lineup = now.setup.lineup;
  std::set<std::string_view> foreseen;
  for_each_effect(now.setup, [&](const Effect& effect) {
    if (effect.arrive) foreseen.insert(*effect.arrive);
  });
  for (const Force& force : lineup.forces) {
    if (!force.reserve || (force.aboard && lineup.is_reserve(*force.aboard)) || (!force.group && !force.vessel))
      continue;
    const auto side = now.setup.playing(force.side);
    const auto figures = static_cast<int>(now.figures_of(force, Whereabouts::to_come).size());
    if (!foreseen.contains(force.name) && !(seat && side && now.are_friends(*seat, *side))) {
      if (side) scene.scores[side->index()].figures = std::max(0, scene.scores[side->index()].figures - figures);
      continue;
    }
    if (force.vessel ? now.census[*force.vessel].where == Whereabouts::to_come : figures > 0) {
      scene.reserves.push_back({capitalised(force.name), side, figures});
    }
  }
}

std::vector<std::string> happenings_of(const Setup& setup) {
  std::vector<std::string> names;
  names.reserve(setup.events.size() + setup.stunts.size());
  for (const EventSetup& event : setup.events) names.push_back(event.name);
  for (const StuntSetup& stunt : setup.stunts) names.push_back(stunt.name);
  return names;
}

std::vector<EventLook> event_looks_of(const Setup& setup) {
  std::vector<EventLook> looks;
  looks.reserve(setup.events.size());
  for (const EventSetup& event : setup.events) looks.push_back({event.name, sentence_of(event), event.known});
  return looks;
}

}  // namespace grapeshot
