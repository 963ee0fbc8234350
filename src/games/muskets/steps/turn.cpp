#include "games/muskets/steps/steps.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::muskets {
namespace {

// M16
bool announce_beaten(Play& play) {
  bool any = false;
  for (const SideId side : {SideId{}, play.other_team(SideId{})}) {
    if (!is_beaten(play, side)) continue;
    const int figures = strength_of(play, side);
    const int lost = losses_of(play, side);
    play.journal.add(Beaten{side, lost, figures, lost >= breaking_point(play, side)});
    any = true;
  }
  return any;
}

Clause clause_of(Handover why) {
  if (why == Handover::passed) return "M1";
  return why == Handover::doubled ? Clause{"M2"} : Clause{"M17"};
}

void end_game(Play& play) {
  play.live.turn.reset();
  announce(outcome_of(play.fixed.file, play.state.progress, census_of(play)), play.journal);
}

/// M1, M2, M17
void change_turn(Play& play, Handover why) {
  const SideId next = play.other_team(play.active());
  const bool ends_round = next == play.state.first;
  const bool ends_game = ends_round && play.state.progress.round == play.fixed.file.rounds;
  if (!ends_game) play.journal.add(TurnChanges{clause_of(why), next, why});
  if (ends_round) end_round(play.fixed.file, play.live.progress, census_of(play), play.journal);
  if (ends_game) {
    end_game(play);
    return;
  }
  play.live.turn = next;
  play.live.actions = 0;
  play.live.passed.clear();
  for (Figure& figure : play.live.figures) {
    figure.has_attacked = false;
    if (play.team(figure.side) == next) figure.fast = false;
  }
  play.then(ChooseAction{});
}

void hand_over(Play& play, Handover why) {
  play.other_team(play.active()) == play.state.first ? find_out(play, CountHolders{why}) : change_turn(play, why);
}

}  // namespace

Faces throw_for_turn(Play& play) {
  Faces faces = throw_two("turn", play.active(), Hope::neither, play.dice);
  play.live.doubled = is_double(faces);
  return faces;
}

bool end_if_decided(Play& play) {
  std::optional<Ending>& ending = play.live.progress.ending;
  if (!ending && announce_beaten(play)) ending = Ending::sides_beaten;
  if (ending) find_out(play, CountHolders{});
  return ending.has_value();
}

void BeginGame::run(Play& play) {
  const int face = play.dice.roll_one({"first_side", {}, 1, die_sides, Hope::neither});
  play.live.first = face <= die_sides / 2 ? SideId{} : play.other_team(SideId{});
  play.live.turn = play.state.first;
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.journal.add(FirstTurn{play.state.first, face});
  play.then(ChooseAction{});
}

Preview Pass::forecast(const Situation& now) {
  if (yet_to_pass(now).size() > 1) return {.summary = "Leave the rest of the turn to your team"};
  const SideSetup& next = now.fixed.file.sides[now.other_team(now.active()).index()];
  return {.summary = "Pass the turn to " + next.team.value_or(next.name)};
}

void Pass::run(Play& play) {
  play.live.passed.push_back(play.active());
  if (yet_to_pass(play).empty()) {
    hand_over(play, Handover::passed);
    return;
  }
  play.journal.add(SidePassed{play.active()});
  play.then(ChooseAction{});
}

void EndAction::run(Play& play) {
  const bool doubled = std::exchange(play.live.doubled, false);
  play.live.reactions_over = false;
  ++play.live.actions;
  if (end_if_decided(play)) return;
  if (doubled) {
    hand_over(play, Handover::doubled);
  } else if (play.state.actions >= play.tables().most_actions) {
    hand_over(play, Handover::spent);
  } else {
    play.then(ChooseAction{});
  }
}

void CheckEnding::run(Play& play) {
  if (!end_if_decided(play)) play.then(ChooseAction{});
}

void CountHolders::run(Play& play) const { play.state.progress.ending ? end_game(play) : change_turn(play, why); }

Sheet<Play> CountHolders::sheet(const Situation& now) const {
  const Ends ends = now.state.progress.ending ? Ends::game : Ends::round;
  return holders_sheet<Play>(now, ends, *this);
}

}  // namespace grapeshot::muskets
