#include "bots/planning/worth.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace grapeshot::planning {
namespace {

constexpr int a_victory = 1000 * one_point;
constexpr int a_figure = one_point;
/// For a stunt that changes the terrain, and is one side's alone: its author meant it to be worth doing.
constexpr int opening_the_way = 2 * one_point;
/// What follows from an event may be overtaken.
constexpr int percent_of_what_follows = 80;

int sign_for(const Position& now, std::optional<SideId> gainer, SideId side) {
  if (!gainer) return 0;
  return now.are_friends(*gainer, side) ? 1 : -1;
}

int worth_of_arrival(const Position& now, const std::string& name, SideId side) {
  int worth = 0;
  for (const Force& force : now.setup.lineup.forces) {
    if (force.name != name || !force.reserve) continue;
    const auto figures = static_cast<int>(now.figures_of(force, Whereabouts::to_come).size());
    worth += sign_for(now, now.setup.playing(force.side), side) * figures * a_figure;
  }
  return worth;
}

int worth_of_hit(const Position& now, const Effect& effect, SideId side) {
  if (!effect.area) return -a_figure / 2;
  int worth = 0;
  for (const FigureId id : now.figures_in(now.setup.area_named(*effect.area))) {
    if (now.census[id].on_strength) worth -= sign_for(now, now.census[id].side, side) * a_figure / 2;
  }
  return worth;
}

int worth_of_placing(const Position& now, const std::string& name, SideId side) {
  const std::size_t thing = now.setup.thing_named(name);
  const Objective* carry = now.setup.carry_objective(side, thing);
  return carry != nullptr && !now.progress.things.at(thing).is_on_table() ? carry->points * one_point / 2 : 0;
}

int worth_of(const Position& now, const Effects& effects, SideId side) {
  int worth = 0;
  for (const Effect& effect : effects) {
    if (effect.score)
      worth += sign_for(now, effect.side ? now.setup.playing(effect.side) : side, side) * *effect.score * one_point;
    if (effect.arrive) worth += worth_of_arrival(now, *effect.arrive, side);
    if (effect.hit) worth += worth_of_hit(now, effect, side);
    if (effect.place) worth += worth_of_placing(now, *effect.place, side);
  }
  const auto ending = std::ranges::find(effects, true, &Effect::end);
  if (ending == effects.end()) return worth;
  if (const auto winner = now.setup.playing(ending->winner)) return sign_for(now, winner, side) * a_victory;
  return (lead_of(now, side) * one_point) + worth > 0 ? a_victory : -a_victory;
}

/// An event waits for one other at most, so none is counted twice.
int worth_of_sequels(const Position& now, const std::string& name, int round, SideId side) {
  if (occurrence_of(now.setup, now.progress.story, name).first > 0) return 0;
  std::int64_t worth = 0;
  for (std::size_t i = 0; i < now.setup.events.size(); ++i) {
    const EventSetup& event = now.setup.events[i];
    if (!event.known || event.when.after != name || now.progress.story.events[i].first > 0) continue;
    const int due = std::max(round + event.when.rounds.value_or(0), event.when.round.value_or(0));
    if (due <= now.setup.rounds)
      worth += worth_of(now, event.then, side) + worth_of_sequels(now, event.name, due, side);
  }
  return static_cast<int>(std::clamp<std::int64_t>(worth * percent_of_what_follows / 100, -a_victory, a_victory));
}

}  // namespace

int lead_of(const Position& now, SideId side) {
  std::array<int, Teams::most_sides> points{};
  const Teams& teams = now.setup.lineup.teams;
  for (std::size_t i = 0; i < now.setup.lineup.seats; ++i) {
    points[teams.of(SideId{i}).index()] += points_of(now.setup, now.progress, now.census, SideId{i});
  }
  const int own = std::exchange(points[teams.of(side).index()], 0);
  return own - std::ranges::max(points);
}

int worth_of_stunt(const Position& now, std::size_t stunt, SideId side) {
  const StuntSetup& setup = now.setup.stunts[stunt];
  int success = worth_of(now, setup.then, side) + worth_of_sequels(now, setup.name, now.progress.round, side);
  if (setup.side && now.progress.story.stunts[stunt].first == 0 &&
      std::ranges::any_of(setup.then, [](const Effect& effect) { return effect.terrain.has_value(); })) {
    success += opening_the_way;
  }
  const int chance = chance_of_at_least(setup.needs);
  return ((success * chance) + (worth_of(now, setup.otherwise, side) * (faces_of_a_d6 - chance))) / faces_of_a_d6;
}

int worth_of_event(const Position& now, std::size_t event, SideId side) {
  const EventSetup& setup = now.setup.events[event];
  return worth_of(now, setup.then, side) + worth_of_sequels(now, setup.name, now.progress.round, side);
}

}  // namespace grapeshot::planning
