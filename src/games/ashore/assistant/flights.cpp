#include "games/ashore/assistant/forms.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"

namespace grapeshot::ashore {
namespace {

Action ask_who_surrenders(Form& form, const Situation& now, CrewId crew) {
  const FigureIds enemies = now.standing([&](FigureId id) { return now[id].side != now[crew].side; });
  const FigureIds taken = ask_figures(form, now, "blocked",
                                      fmt::format("Who got less than half way, and ends within {} of an enemy?",
                                                  to_words(now.tables().nerve.cornered_range)),
                                      enemies.empty() ? FigureIds{} : now.dogs(crew), any_number);
  if (taken.empty()) return [](Play& /*play*/) {};
  const auto captor = form.one_of<CrewId>("captor", "Which crew is nearest?", crew_picks(now, crews_of(now, enemies)));
  return [crew, taken, captor](Play& play) {
    for (const FigureId dog : taken) remove(play, dog, Status::surrendered, play[captor].side, by_surrender);
    play.journal.add(Surrendered{play[crew].side, crew, taken});
  };
}

Action ask_who_takes_them_in(Form& form, const Situation& now, CrewId crew) {
  constexpr int none = -1;
  Picks picks = crew_picks(now, crews_of(now, steady_friends(now, crew)));
  picks.push_back({none, "None so near"});
  const int friends = form.one(
      "friends", fmt::format("The closest friendly crew within {}", to_words(now.tables().nerve.merge_range)), picks);
  return [crew, friends](Play& play) {
    merge_or_drift(play, crew, friends == none ? std::nullopt : std::optional{CrewId{friends}});
  };
}

Action ask_who_commands(Form& form, const Situation& now, CrewId crew) {
  const FigureIds dogs = now.dogs(crew);
  const FigureIds picked = those(dogs, [&](FigureId id) { return now[id].picked; });
  const auto heir = form.one_of<FigureId>("heir", "Who is nearest to where the Character fell?",
                                          figure_picks(now, picked.empty() ? dogs : picked));
  return [crew, heir](Play& play) { give_command(play, crew, heir); };
}

}  // namespace

void stand_in(Play& play, const Retreat& step) {
  if (!step.applies(play)) return;
  force(play, forced_march(play, away_from_enemies(play, play.members(step.crew)), step.length));
  instruct(play.journal, "A22", play[step.crew].side,
           fmt::format("{} retreats {} from the enemy. Each may stop on reaching cover.", play.name(step.crew),
                       to_words(step.length)));
}

Sheet<Play> AskWhoRuns::sheet(const Situation& now) const {
  return question<Play>(
      now[crew].side, capitalised(now.name(crew)) + " scatters.", "A33", [now, step = *this](Form& form) {
        const std::string label =
            fmt::format("Who runs? The {} {}", step.runners,
                        step.nerve == Nerve::few_hold ? "farthest from the Character" : "nearest the enemy");
        const FigureIds dogs = ask_figures(form, now, "runners", label, now.dogs(step.crew), exactly(step.runners));
        return [crew = step.crew, dogs](Play& play) { scatter_dogs(play, crew, dogs); };
      });
}

Sheet<Play> AskWhoLeaves::sheet(const Situation& now) const {
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " runs for the nearest edge away from the enemy.",
                        "A22", [now, crew = crew](Form& form) {
                          const FigureIds gone =
                              ask_figures(form, now, "gone", "Who reaches the edge?", now.members(crew), any_number);
                          return [crew, gone](Play& play) {
                            for (const FigureId id : gone)
                              remove(play, id, Status::fled, play[crew].routed_by, by_panic);
                            if (!gone.empty()) play.journal.add(LeftTheTable{play[crew].side, crew, gone});
                          };
                        });
}

Sheet<Play> AskLeaderless::sheet(const Situation& now) const {
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " has no Character.", "A24",
                        [now, step = *this](Form& form) -> Action {
                          if (now.dogs(step.crew).empty()) return [](Play& /*play*/) {};
                          if (step.result == Leaderless::flee) return ask_who_surrenders(form, now, step.crew);
                          return step.result == Leaderless::merge ? ask_who_takes_them_in(form, now, step.crew)
                                                                  : ask_who_commands(form, now, step.crew);
                        });
}

}  // namespace grapeshot::ashore
