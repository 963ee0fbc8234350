// T28: what an event or a stunt does.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "scenario/real_table.hpp"
#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"

namespace grapeshot {
namespace {

const Effects& effects_of(const Setup& setup, const RunEffects& step) {
  if (step.list == EffectList::event) return setup.events.at(step.index).then;
  return step.list == EffectList::stunt ? setup.stunts.at(step.index).then : setup.stunts.at(step.index).otherwise;
}

/// Steps are numbered in the file's order.
LessonStep lesson_step(const Setup& setup, const Effect& effect) {
  LessonStep step{.title = effect.step.value(), .text = effect.say.value()};
  for_each_effect(setup, [&](const Effect& other) {
    if (other.step) ++step.steps;
    if (&other == &effect) step.number = step.steps;
  });
  if (effect.area) step.outline = setup.area_named(*effect.area).points;
  if (effect.teaches) step.teaches = *effect.teaches;
  return step;
}

void say(const Stage& stage, const Effect& effect) {
  const auto to = stage.setup.playing(effect.to);
  if (effect.to && !to) return;
  if (effect.step) {
    stage.journal.add(lesson_step(stage.setup, effect), to);
  } else {
    stage.journal.add(Announced{*effect.say}, to);
  }
}

void score(const Stage& stage, std::optional<SideId> side, int points) {
  if (!side) return;
  add_points(stage.progress.story.points, *side, points);
  stage.journal.add(PointsGiven{*side, std::abs(points), points >= 0});
}

void deal_hits(const Stage& stage, const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) {
  if (figures.empty()) return;
  const Position now = stage.now();
  HitsFall fall{weapon, those(figures, [&](FigureId id) { return !now.census[id].hidden; })};
  for (const FigureId id : fall.figures) fall.bursts.emplace_back(BurstCue{now.census[id].base.centre, 1_in});
  if (!fall.figures.empty()) stage.journal.add(fall);
  stage.forces->hit(figures, weapon, by);
}

FigureIds able_to_be_hit(const Position& now, FigureIds figures) {
  return those(std::move(figures), [&](FigureId id) { return now.census[id].is_on_table() && now.census[id].alive; });
}

void hit(const Stage& stage, const Effect& effect, std::optional<FigureId> by) {
  const Position now = stage.now();
  if (effect.area && now.is_at_real_table()) {
    stage.then(AskWhoIsHit{*effect.hit, *effect.area, by});
    return;
  }
  const FigureIds figures = effect.area ? now.figures_in(stage.setup.area_named(*effect.area)) : FigureIds{by.value()};
  deal_hits(stage, able_to_be_hit(now, figures), *effect.hit, by);
}

void place(const Stage& stage, const std::string& name, Point at) {
  const std::size_t thing = stage.setup.thing_named(name);
  stage.progress.things.at(thing) = {.at = at};
  stage.forces->lay_down(thing);
  stage.journal.add(ThingPlaced{name, at});
  if (stage.progress.real_table)
    instruct(stage.journal, "T28", {}, fmt::format("Put {} {}.", name, words_for_place(at)));
}

void help_figure(const Stage& stage, const Effect& effect, FigureId id) {
  const CountedFigure figure = stage.now().census[id];
  if (!figure.is_on_table()) return;
  if (effect.move) {
    stage.then(Leap{figure.side, id, *effect.move});
    return;
  }
  // A second bonus takes the place of the first, or a figure could stand and pile them up.
  stage.progress.story.spend_bonus(id);
  stage.progress.story.bonuses.push_back({id, effect.bonus.value()});
  stage.journal.add(BonusGiven{figure.side, id, *effect.bonus});
}

void apply(const Stage& stage, const Effect& effect, std::optional<FigureId> by) {
  if (effect.say) say(stage, effect);
  if (effect.arrive) bring_on(stage, *effect.arrive, effect.area);
  if (effect.score) {
    score(stage, effect.side ? stage.setup.playing(effect.side) : stage.now().census[by.value()].side, *effect.score);
  }
  if (effect.terrain) change_terrain(stage, {*effect.terrain, effect.becomes.value()});
  if (effect.hit) hit(stage, effect, by);
  if (effect.place) place(stage, *effect.place, effect.at.value());
  if (effect.move || effect.bonus) help_figure(stage, effect, by.value());
}

}  // namespace

void RunEffects::run(const Stage& stage) const {
  const Effects& effects = effects_of(stage.setup, *this);
  if (next < effects.size()) {
    apply(stage, effects[next], by);
    stage.then(RunEffects{list, index, by, next + 1});
    return;
  }
  // An ending waits for the rest of the list, so that it may come before a score or a speech.
  const auto ending = std::ranges::find(effects, true, &Effect::end);
  if (ending == effects.end()) {
    stage.forces->settle();
    return;
  }
  stage.progress.ending = Ending::event;
  stage.progress.story.winner = stage.setup.playing(ending->winner);
  stage.then(EndAtOnce{});
}

StageSheet AskWhoIsHit::sheet(const Position& now) const {
  const FigureIds seen = now.census.those_that([](const CountedFigure& figure) { return !figure.hidden; });
  const auto read = [step = *this, picks = now.picks_of(able_to_be_hit(now, seen))](Form& form) {
    const auto figures = form.some_of<FigureId>("who", fmt::format("Who is in {}?", step.area), picks, any_number);
    return [step, figures](const Stage& stage) { deal_hits(stage, figures, step.weapon, step.by); };
  };
  return question<const Stage>(SideId{}, fmt::format("Each figure in {} takes one {} hit.", area, with_spaces(weapon)),
                               "T28", read);
}

void Settle::run(const Stage& stage) { stage.forces->settle(); }

void EndAtOnce::run(const Stage& stage) { stage.forces->end_game(); }

StageSheet EndAtOnce::sheet(const Position& now) {
  return holders_sheet<const Stage>(now.setup, now.progress, Ends::game, run);
}

}  // namespace grapeshot
