// T28: which event is due. None can happen twice in a round, so no chain of them goes on for ever.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"

namespace grapeshot {
namespace {

bool is_vessel_lost(const Position& now, const Force& vessel) {
  if (now.census[*vessel.vessel].taken_by) return true;
  const auto sailed_in_it = [&](const CountedFigure& figure) {
    return std::ranges::any_of(now.setup.lineup.forces,
                               [&](const Force& it) { return it.aboard == vessel.vessel && it.group == figure.force; });
  };
  const FigureIds crew = now.census.those_that(sailed_in_it);
  return !crew.empty() && std::ranges::all_of(crew, [&](FigureId id) { return now.census[id].lost; });
}

/// All that goes by the name must be lost. A figure's name is taken before a force's.
bool is_lost(const Position& now, const std::string& name) {
  FigureIds figures = now.census.those_that([&](const CountedFigure& figure) { return figure.name == name; });
  const bool names_figures = !figures.empty();
  bool is_anything = names_figures;
  for (const Force& force : now.setup.lineup.forces) {
    if (names_figures || force.name != name || (!force.vessel && !force.group)) continue;
    is_anything = true;
    if (force.vessel && !is_vessel_lost(now, force)) return false;
    if (force.vessel) continue;
    std::ranges::copy(now.census.those_that([&](const CountedFigure& figure) { return figure.force == force.group; }),
                      std::back_inserter(figures));
  }
  return is_anything && std::ranges::all_of(figures, [&](FigureId id) { return now.census[id].lost; });
}

bool is_taken(const Position& now, const Trigger& when) {
  const Thing& thing = now.progress.things.at(now.setup.thing_named(*when.taken));
  // One that is picked up and carried off in one move has been taken too.
  const auto side = thing.bearer ? now.census[*thing.bearer].side : thing.carried_off_by;
  return side && now.setup.admits(when.side, *side) && (thing.bearer || !when.roll);
}

int losses_of(const Position& now, const std::optional<std::string>& side) {
  return static_cast<int>(std::ranges::count_if(now.census.figures, [&](const CountedFigure& figure) {
    return figure.lost && figure.on_strength && now.setup.admits(side, figure.side);
  }));
}

bool are_in_place(const Position& now, const Trigger& when) {
  const Setup& setup = now.setup;
  if (when.enters) {
    const auto counts = [&](FigureId id) {
      return now.census[id].on_strength && setup.admits(when.side, now.census[id].side);
    };
    if (std::ranges::none_of(now.figures_in(setup.area_named(*when.enters)), counts)) return false;
  }
  if (!when.holds) return true;
  const auto holder = holder_of(setup, setup.area_named(*when.holds), now.census);
  const auto side = setup.playing(when.side);
  return holder && side && now.are_friends(*holder, *side);
}

/// Whether it has waited as long as it will, and now needs only its `after`.
bool is_overdue(const Position& now, const Trigger& when) {
  if (!when.at_latest) return false;
  const int since = when.after ? occurrence_of(now.setup, now.progress.story, *when.after).first : 0;
  return (since > 0 || !when.after) && now.progress.round >= since + *when.at_latest;
}

/// All of it that does not turn on where figures are, or on a die.
bool is_ripe(const Position& now, std::size_t index) {
  const EventSetup& event = now.setup.events[index];
  const Trigger& when = event.when;
  const int round = now.progress.round;
  const Occurrence& so_far = now.progress.story.events[index];
  if (so_far.last == round || (so_far.last > 0 && !event.repeats) || round < when.round) return false;
  if (when.after) {
    const int since = occurrence_of(now.setup, now.progress.story, *when.after).first;
    if (since == 0 || round < since + when.rounds.value_or(0)) return false;
  }
  if (when.taken && so_far.last > 0 && !now.progress.things.at(now.setup.thing_named(*when.taken)).bearer) return false;
  return (!when.taken || is_taken(now, when)) && (!when.lost || is_lost(now, *when.lost)) &&
         (!when.losses || losses_of(now, when.side) >= *when.losses);
}

/// A secret event's die is drawn like a card, since players who throw their own dice would otherwise be asked for it.
bool is_rolled_for(const Stage& stage, const EventSetup& event) {
  const int needs = event.when.roll.value();
  if (!event.known) {
    constexpr std::array<int, faces_of_a_d6> faces{1, 1, 1, 1, 1, 1};
    return std::cmp_greater_equal(stage.dice.draw({"event", {}, faces}) + 1, needs);
  }
  const int face = stage.dice.roll_one(
      Throw{"event", {}, 1, faces_of_a_d6, Hope::neither}.needing(needs).read_as([&](int it) { return it >= needs; }));
  stage.journal.add(EventRolled{event.name, needs, face, face >= needs});
  return face >= needs;
}

std::optional<std::size_t> next_due(const Stage& stage, const Position& now) {
  Story& story = stage.progress.story;
  const int round = stage.progress.round;
  for (std::size_t i = 0; i < stage.setup.events.size(); ++i) {
    const EventSetup& event = stage.setup.events[i];
    if (story.events[i].first == 0 && is_overdue(now, event.when)) return i;
    if (event.when.roll && (story.opened == round || story.events[i].rolled == round)) continue;
    if (!is_ripe(now, i)) continue;
    if (event.when.needs_positions() &&
        !(now.is_at_real_table() ? among(story.reported, i) : are_in_place(now, event.when))) {
      continue;
    }
    if (!event.when.roll) return i;
    story.events[i].rolled = round;
    if (is_rolled_for(stage, event)) return i;
  }
  return std::nullopt;
}

}  // namespace

void watch(const Stage& stage) {
  Progress& progress = stage.progress;
  const Position now = stage.now();
  if (!stage.setup.lineup.handles_things) handle_things(stage, now);
  if (!progress.ending && !now.is_at_real_table() && find_leavers(stage, now)) return;
  if (now.is_at_real_table() && std::exchange(progress.story.asked, progress.round) < progress.round) {
    stage.then(FindQuestions{});
  } else if (const auto event = next_due(stage, now)) {
    set_off(stage, *event);
  } else if (progress.ending == Ending::thing_carried_off && !stage.setup.lineup.handles_things) {
    stage.then(EndAtOnce{});
  } else {
    progress.story.opened = progress.round;
    progress.story.reported.clear();
  }
}

void set_off(const Stage& stage, std::size_t event) {
  stage.progress.story.events.at(event).note(stage.progress.round);
  if (stage.setup.events[event].known) stage.journal.add(EventHappened{stage.setup.events[event].name});
  stage.then(RunEffects{EffectList::event, event});
}

void FindQuestions::run(const Stage& stage) {
  const Position now = stage.now();
  const Story& story = stage.progress.story;
  const bool is_opening = story.opened < stage.progress.round;
  AskTriggers open;
  AskTriggers secret{.for_umpire = true};
  for (std::size_t i = 0; i < stage.setup.events.size(); ++i) {
    const EventSetup& event = stage.setup.events[i];
    if (!event.when.needs_positions() || (event.when.roll && !is_opening)) continue;
    // The players see the umpire being asked, so that must not tell them when a secret event has become possible.
    if (event.known ? is_ripe(now, i) : event.repeats || story.events[i].first == 0)
      (event.known ? open : secret).questions.push_back({i, question_of(event.when)});
  }
  if (!open.questions.empty()) stage.then(std::move(open));
  if (!secret.questions.empty()) stage.then(std::move(secret));
}

StageSheet AskTriggers::sheet(const Position& /*now*/) const {
  const auto read = [step = *this](Form& form) {
    std::map<std::string, bool> answers;
    std::vector<std::size_t> reported;
    for (const auto& [event, text] : step.questions) {
      if (!answers.contains(text)) answers[text] = form.tick(fmt::format("question_{}", answers.size()), text);
      if (answers[text]) reported.push_back(event);
    }
    return [reported](const Stage& stage) {
      std::ranges::copy(reported, std::back_inserter(stage.progress.story.reported));
    };
  };
  StageSheet sheet{SideId{}, for_umpire ? "For the umpire alone: tick whatever is so on the table."
                                        : "Tick whatever is so on the table."};
  sheet.add_form({.verb = table_verb::end, .label = "Go on", .clause = "T28", .main = true, .for_umpire = for_umpire},
                 read);
  return sheet;
}

}  // namespace grapeshot
