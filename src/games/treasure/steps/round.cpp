#include <fmt/core.h>

#include "games/treasure/measure/forming.hpp"
#include "games/treasure/steps/effects.hpp"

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

void finish_round(Play& play) {
  end_round(play.fixed.file, play.live.progress, {}, play.journal);
  if (play.state.progress.ending) {
    announce(outcome_of(play.fixed.file, play.state.progress, scores_in(play)), play.journal);
    return;
  }
  for (Unit& unit : play.live.units) unit.acted = false;
  for (std::size_t i = 0; i < play.state.units.size(); ++i) {
    const Unit& unit = play.state.units[i];
    if (unit.side != play.locals() && !unit.on_table()) play.then(ComeBack{GroupId{i}});
  }
  play.then(Deal{});
}

}  // namespace

void BeginGame::run(Play& play) {
  play.journal.add(RoundBegins{1, play.fixed.file.rounds});
  play.then(Deal{});
}

Result<Points> ComeBack::plan(const Situation& now, const Order& order) const {
  if (order.verb != verb::enter) return refuse("Choose the edge where the unit comes back.", "I21");
  return now.place_on_table(order.to).map(
      [&](Point near) { return returning_places(now, unit, near).value_or(Points{}); });
}

void ComeBack::answer(Play& play, const Points& places) const {
  set_down(play.live, unit, places);
  play.journal.add(Returned{play[unit].side, unit, places});
}

void Deal::run(Play& play) {
  Deck deck;
  for (std::size_t i = 0; i < play.state.hands.size(); ++i) {
    const SideId side{i};
    Hand& hand = play.live.hands[i];
    hand = {.count = static_cast<int>(play.units_of(side).size())};
    while (std::ssize(hand.cards) < hand.count) hand.cards.push_back(deck.deal(play.roller(side), play.dice));
    std::ranges::sort(hand.cards, goes_before);
    if (side == play.locals() || hand.cards.empty()) continue;
    Dealt dealt{side, side};
    for (const Card card : hand.cards) dealt.cards.push_back(short_name(card));
    play.journal.add(dealt);
  }
  play.then(NextCard{});
}

SideIds ChooseCard::asks(const Situation& now) {
  SideIds sides;
  for (std::size_t side = 0; side < now.locals().index(); ++side) {
    if (now.state.hands[side].count > 1 && !now.state.hands[side].has_chosen) sides.emplace_back(side);
  }
  return sides;
}

Result<ShownCard> ChooseCard::plan(const Situation& now, const Order& order) {
  if (order.verb != verb::play) return refuse("Choose a card to play first.", "I5");
  for (const Card card : now.state.hands[order.side.index()].cards) {
    if (order.choice == long_name(card)) return ShownCard{order.side, card};
  }
  return refuse("You do not hold that card.", "I4");
}

void ChooseCard::answer(Play& play, const ShownCard& chosen) {
  Hand& hand = play.live.hands[chosen.side.index()];
  hand.has_chosen = true;
  hand.chosen = chosen.card;
  play.then(ChooseCard{});
}

void ShowCards::run(Play& play) {
  std::vector<ShownCard>& shown = play.live.shown;
  for (std::size_t side = 0; side < play.state.hands.size(); ++side) {
    Hand& hand = play.live.hands[side];
    // A seat's view, played on to see what an order reveals, lacks the other hands.
    if (!hand.cards.empty()) {
      shown.push_back({SideId{side}, hand.chosen.value_or(hand.cards.front())});
      std::erase(hand.cards, shown.back().card);
    }
    hand = {.count = std::max(0, hand.count - 1), .cards = std::move(hand.cards)};
  }
  std::ranges::stable_sort(shown, goes_before, &ShownCard::card);
  CardsShown event;
  for (const auto& [side, card] : shown) event.cards.push_back(fmt::format("{} {}", short_name(card), play.name(side)));
  play.journal.add(event);
}

void NextCard::run(Play& play) {
  end_activation(play);
  if (!play.state.shown.empty()) {
    turn_up(play);
  } else if (any_cards_left(play)) {
    play.then(ChooseCard{});
    play.then(ShowCards{});
  } else {
    finish_round(play);
    return;
  }
  play.then(NextCard{});
}

}  // namespace grapeshot::treasure
