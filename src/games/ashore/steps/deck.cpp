// A1-A3, A5: the deck, and what begins and ends a card.
#include <algorithm>

#include "games/ashore/events/cards.hpp"
#include "games/ashore/events/nerve.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "games/ashore/setting_out.hpp"
#include "games/ashore/steps/play.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::ashore {
namespace {

/// A24: the cards of a crew with nobody left come out of the deck.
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

/// A2: the joker stays out until a card has been turned, which comes to the same as shuffling it back.
void reshuffle(Play& play) {
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    play.live.deck[i] = play.state.crews[i].mood == Mood::gone ? 0 : play.tables().cards;
  }
  play.live.deck.back() = 0;
}

/// A2: of those that are still in the game.
bool every_side_has_acted(const Situation& now) {
  const std::vector<Crew>& crews = now.state.crews;
  return std::ranges::all_of(crews, [&](const Crew& crew) {
    return crew.cards_played > 0 || crew.mood == Mood::gone || std::ranges::any_of(crews, [&](const Crew& mate) {
             return now.are_friends(mate.side, crew.side) && mate.cards_played > 0;
           });
  });
}

void end_round_unpaid(Play& play) {
  const Setup& setup = play.fixed.file;
  const auto pays_each_round = [](const Objective& objective) { return objective.each_round == true; };
  if (std::ranges::any_of(setup.objectives, pays_each_round)) play.journal.add(GroundUnpaid{});
  next_round(setup, play.live.progress, play.journal);
}

void begin_card(Play& play, CrewId id) {
  play.live.active = id;
  play.live.progress.story.tries.clear();
  for (Figure& figure : play.live.figures) figure.card = {.began_at = figure.at};
  for (Crew& crew : play.live.crews) crew.has_answered = crew.has_charged = crew.charged = crew.watching = false;
  Crew& crew = play.edit(id);
  ++crew.cards_played;
  play.journal.add(CardTurned{crew.side, id, play.name(id)});

  if (crew.mood == Mood::panicked) play.then(Rally{id});
  play.then(WithoutCharacter{id});
  play.then(RollMortalWounds{});
  play.then(RollMove{});
  play.then(CrewTurn{});
  play.then(EndCard{});
}

void end_game(Play& play) { announce(outcome_of(play.fixed.file, play.state.progress, census_of(play)), play.journal); }

}  // namespace

void roll_up_crews(Play& play) {
  const ScenarioFile& file = play.fixed.file;
  if (std::ranges::none_of(file.crews, [&](const CrewSetup& crew) { return is_rolled(file, crew); })) return;
  const Progress progress = play.state.progress;
  play.live = set_out_rolled(file, play.terrain(), play.dice);
  play.live.progress = progress;
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    if (!is_rolled(file, file.crews[i])) continue;
    const CrewId crew{i};
    EnumMap<Role, int> roles;
    for (const Figure& dog : play.state.figures) roles[dog.role] += dog.crew == crew ? 1 : 0;
    play.journal.add(CrewRolledUp{play[crew].side, crew, roles[Role::musketman], roles[Role::sailor],
                                  roles[Role::gunner], roles[Role::brute]});
  }
}

void BeginGame::run(Play& play) {
  reshuffle(play);
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(TurnUpCard{});
}

void TurnUpCard::run(Play& play) {
  play.live.active.reset();
  play.live.move_roll.clear();
  take_out_lost_crews(play);
  if (is_decided(play)) {
    Progress& progress = play.live.progress;
    progress.ending = progress.ending.value_or(Ending::sides_beaten);
    // The areas were counted already if the last round has just ended.
    if (progress.ending == Ending::round_limit) {
      end_game(play);
    } else {
      find_out(play, CountAreas{});
    }
    return;
  }
  // T25, T27: with no crew on the table, the joker is the whole deck.
  if (std::ranges::max(play.state.deck) == 0) play.live.deck.back() = 1;
  const std::size_t card = play.dice.draw({"card", {}, play.state.deck});
  if (card == play.state.crews.size()) {
    play.journal.add(Joker{});
    reshuffle(play);
    find_out(play, CountAreas{});
  } else {
    --play.live.deck[card];
    play.live.deck.back() = 1;
    begin_card(play, CrewId{card});
  }
  play.then(TurnUpCard{});
}

void CountAreas::run(Play& play) {
  if (play.state.progress.ending) {
    end_game(play);
  } else if (every_side_has_acted(play)) {
    end_round(play.fixed.file, play.live.progress, census_of(play), play.journal);
  } else {
    end_round_unpaid(play);
  }
}

Sheet<Play> CountAreas::sheet(const Situation& now) {
  const Progress& progress = now.state.progress;
  if (progress.ending) return holders_sheet<Play>(now, Ends::game, CountAreas{});
  if (every_side_has_acted(now)) return holders_sheet<Play>(now, Ends::round, CountAreas{});
  if (progress.round == now.fixed.file.rounds) return holders_sheet<Play>(now, Ends::game, CountAreas{});
  return question<Play>(SideId{}, "The round is ending.", "A2", [](Form& /*form*/) { return run; });
}

bool RollMove::applies(const Situation& now) {
  return now[now.active()].mood == Mood::steady && now.is_on_table(now.active());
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
    if (play[play.active()].mood == Mood::steady) play.measure().move([&] { handle_things(play); });
    return;
  }
  if (const auto fights = pending_fights(play); !fights.empty()) {
    play.then(StartFight{fights.front().attackers});
    play.then(EndCard{});
    return;
  }
  if (play[play.active()].mood == Mood::steady) {
    play.measure().move([&] {
      bring_in_strays(play);
      handle_things(play);
    });
    reload_guns(play);
  }
  let_wounds_pass(play);
  play.measure().move([&] { let_fury_lapse(play); }, [&] { ask_if_fury_lapses(play); });
  play.measure().move([&] { offer_passing_fire(play); });
}

}  // namespace grapeshot::ashore
