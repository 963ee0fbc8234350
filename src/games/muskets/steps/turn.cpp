#include "games/muskets/events.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

// M16
bool announce_beaten(Play& play) {
  bool any = false;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (!is_beaten(play, side)) continue;
    const int figures = strength_of(play, side);
    const int lost = figures - static_cast<int>(play.of_side(side).size());
    play.journal.add(Beaten{side, lost, figures, lost >= breaking_point(play, side)});
    any = true;
  }
  return any;
}

Clause clause_of(Handover why) {
  if (why == Handover::passed) return "M1";
  return why == Handover::doubled ? Clause{"M2"} : Clause{"M17"};
}

void hand_over(Play& play, Handover why) {
  if (play.at_real_table() && other_than(play.active()) == play.state.first) {
    play.then(AskHolders{why});
  } else {
    change_turn(play, why);
  }
}

}  // namespace

void end_game(Play& play) {
  play.live.turn.reset();
  announce(outcome_of(play.fixed.file, play.state.progress, census_of(play)), play.journal);
}

void change_turn(Play& play, Handover why) {
  const SideId next = other_than(play.active());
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
  for (Figure& figure : play.live.figures) {
    figure.has_attacked = false;
    if (figure.side == next) figure.fast = false;
  }
  play.then(ChooseAction{});
}

bool end_if_decided(Play& play) {
  std::optional<Ending>& ending = play.live.progress.ending;
  if (!ending && announce_beaten(play)) ending = Ending::sides_beaten;
  if (!ending) return false;
  if (play.at_real_table()) {
    play.then(AskHolders{});
  } else {
    end_game(play);
  }
  return true;
}

void BeginGame::run(Play& play) {
  const int face = play.dice.roll_one({"first_side", {}, 1, die_sides, Hope::neither});
  play.live.first = SideId{face <= die_sides / 2 ? 0 : 1};
  play.live.turn = play.state.first;
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.journal.add(FirstTurn{play.state.first, face});
  play.then(ChooseAction{});
}

void Pass::run(Play& play) { hand_over(play, Handover::passed); }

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

}  // namespace grapeshot::muskets
