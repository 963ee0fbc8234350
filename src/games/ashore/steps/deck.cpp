#include <algorithm>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/muster.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "games/ashore/steps/play.hpp"

namespace grapeshot::ashore {
namespace {

bool is_rolled(const Situation& now, const CrewSetup& crew) {
  return crew.rolled || (now.options().rolled_crews && crew.troops == Troops::pirates);
}

// A26
void roll_up_crews(Play& play) {
  const ScenarioFile& file = play.fixed.file;
  if (std::ranges::none_of(file.crews, [&](const CrewSetup& crew) { return is_rolled(play, crew); })) return;
  std::vector<std::vector<DogsSetup>> dogs;
  dogs.reserve(file.crews.size());
  for (const CrewSetup& crew : file.crews) {
    dogs.push_back(is_rolled(play, crew) ? roll_up_dogs(file.tables, file.side_named(crew.side), play.dice)
                                         : crew.dogs);
  }
  const Progress progress = play.state.progress;
  play.live = set_out_with(file, play.terrain(), dogs);
  play.live.progress = progress;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    if (!is_rolled(play, file.crews[i])) continue;
    const CrewId crew{i};
    EnumMap<Role, int> roles;
    for (const FigureId dog : play.dogs(crew)) ++roles[play[dog].role];
    play.journal.add(CrewRolledUp{play[crew].side, crew, roles[Role::musketman], roles[Role::sailor],
                                  roles[Role::gunner], roles[Role::brute]});
  }
}

// A24
void take_out_lost_crews(Play& play) {
  std::vector<int> in_play(play.state.crews.size());
  for (const Figure& figure : play.state.figures) in_play[figure.crew.index()] += figure.in_play() ? 1 : 0;
  for (std::size_t i = 0; i < in_play.size(); ++i) {
    Crew& crew = play.edit(CrewId{i});
    if (in_play[i] > 0 || crew.mood == Mood::gone) continue;
    crew.mood = Mood::gone;
    play.live.deck[i] = 0;
    play.journal.add(CardsTakenOut{crew.side, CrewId{i}});
  }
}

// A2
void reshuffle(Play& play) {
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    play.live.deck[i] = play.state.crews[i].mood == Mood::gone ? 0 : play.tables().cards;
  }
}

void begin_card(Play& play, CrewId id) {
  play.live.active = id;
  for (Figure& figure : play.live.figures) figure.card = {.began_at = figure.at};
  for (Crew& crew : play.live.crews) crew.has_answered = crew.charged = crew.watching = false;
  Crew& crew = play.edit(id);
  ++crew.cards_played;
  play.journal.add(CardTurned{crew.side, id, play.name(id)});

  play.then(WithoutCharacter{id});
  play.then(RollMortalWounds{});
  if (crew.mood == Mood::panicked) play.then(RunInPanic{id});
  play.then(RollMove{});
  play.then(CrewTurn{});
  play.then(EndCard{});
}

}  // namespace

void BeginGame::run(Play& play) {
  roll_up_crews(play);
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(TurnUpCard{});
}

void end_game(Play& play) { announce(outcome_of(play.fixed.file, play.state.progress, census_of(play)), play.journal); }

void TurnUpCard::run(Play& play) {
  play.live.active.reset();
  play.live.move_roll.clear();
  take_out_lost_crews(play);
  if (is_decided(play)) {
    Progress& progress = play.live.progress;
    progress.ending = progress.ending.value_or(Ending::sides_beaten);
    // After the last round, a real table has said already who holds the areas.
    if (play.at_real_table() && progress.ending != Ending::round_limit) {
      play.then(AskHolders{});
    } else {
      end_game(play);
    }
    return;
  }
  const std::size_t card = play.dice.draw({"card", {}, play.state.deck});
  if (card == play.state.crews.size()) {
    play.journal.add(Joker{});
    reshuffle(play);
    if (play.at_real_table()) {
      play.then(AskHolders{});
    } else {
      end_round(play.fixed.file, play.live.progress, census_of(play), play.journal);
    }
  } else {
    --play.live.deck[card];
    begin_card(play, CrewId{card});
  }
  play.then(TurnUpCard{});
}

bool RollMove::applies(const Situation& now) {
  return now[now.active()].mood == Mood::steady && !now.members(now.active()).empty();
}

void RollMove::run(Play& play) {
  const CrewId crew = play.active();
  const Faces faces = roll_move(play.tables(), play.fixed.file.crews[crew.index()].troops, play[crew].side, play.dice);
  play.live.move_roll = faces;
  play.journal.add(MoveRolled{play[crew].side, crew, faces, stride(faces, {})});
}

bool EndCard::applies(const Situation& now) { return !now.state.progress.ending; }

void EndCard::run(Play& play) {
  if (is_decided(play)) {
    // A35: the card that beats the last enemy still ends with picking things up, which may carry one off.
    if (!play.at_real_table() && play[play.active()].mood == Mood::steady) handle_things(play);
    return;
  }
  if (const auto fights = pending_fights(play); !fights.empty()) {
    play.then(StartFight{fights.front().attackers});
    play.then(EndCard{});
    return;
  }
  if (play[play.active()].mood == Mood::steady) {
    if (!play.at_real_table()) {
      bring_in_strays(play);
      handle_things(play);
    }
    settle_loading(play);
  }
  let_wounds_pass(play);
  let_fury_lapse(play);
}

}  // namespace grapeshot::ashore
