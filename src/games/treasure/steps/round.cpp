#include "games/treasure/steps/actions.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::treasure {
namespace {

void end_activation(Play& play) {
  const std::optional<Activation> ended = std::exchange(play.live.activation, std::nullopt);
  if (!ended || !ended->unit || !play[*ended->unit].on_table()) return;
  if (ended->pushed && ended->actions == 0) {
    const GroupId unit = *ended->unit;
    strain(play, unit, Strain::pushing, play.centre_of(play.nearest_of(play.enemies_of(unit), unit).value_or(unit)));
  }
}

void turn_up(Play& play) {
  const auto [side, card] = play.state.shown.front();
  play.live.shown.erase(play.live.shown.begin());
  const UnitIds ready = play.ready(side);
  play.journal.add(CardUp{side, card, long_name(card), ready.empty()});
  if (ready.empty()) return;
  play.live.activation = {side, card};
  if (ready.size() == 1 || side == play.locals()) activate(play, ready.front());
  play.then(side == play.locals() ? Step{LocalsAct{}} : Step{ChooseAction{}});
}

/// I24: a side with no unit left to act has no use for its cards.
bool any_cards_left(Play& play) {
  for (std::size_t side = 0; side < play.state.hands.size(); ++side) {
    if (play.ready(SideId{side}).empty()) play.live.hands[side] = {};
  }
  return std::ranges::any_of(play.state.hands, [](const Hand& hand) { return hand.count > 0; });
}

}  // namespace

void BeginGame::run(Play& play) {
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(Deal{});
}

void NextCard::run(Play& play) {
  end_activation(play);
  if (!play.state.shown.empty()) {
    turn_up(play);
  } else if (any_cards_left(play)) {
    play.then(ChooseCard{});
    play.then(ShowCards{});
  } else {
    find_out(play, EndRound{});
    return;
  }
  play.then(NextCard{});
}

void EndRound::run(Play& play) {
  end_round(play.fixed.file, play.live.progress, play.fixed.file.objectives.empty() ? Census{} : census_of(play),
            play.journal);
  if (play.state.progress.ending) {
    announce(outcome_of(play.fixed.file, play.state.progress, scores_in(play)), play.journal);
    return;
  }
  for (Unit& unit : play.live.units) unit.acted = false;
  for (std::size_t i = 0; i < play.state.units.size(); ++i) {
    const Unit& unit = play.state.units[i];
    if (unit.side != play.locals() && !unit.on_table() && !unit.away) play.then(ComeBack{GroupId{i}});
  }
  play.then(Deal{});
}

Sheet<Play> EndRound::sheet(const Situation& now) { return holders_sheet<Play>(now, Ends::round, EndRound{}); }

}  // namespace grapeshot::treasure
