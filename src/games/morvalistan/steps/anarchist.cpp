#include "games/morvalistan/steps/forms.hpp"
#include "games/morvalistan/tactics/commands.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::morvalistan {
namespace {

/// C20. Only those whom everybody can see, so that the list is the same in every view.
FigureIds replaceable_men(const Situation& now) {
  return now.standing([&](FigureId id) {
    const Unit& unit = now.unit(id);
    return unit.european && unit.role == Role::fighter && unit.rank != Rank::player && !unit.is(Trait::woman) &&
           now.is_armed(id) && !now[id].is_hidden();
  });
}

}  // namespace

void deal_the_card(Play& play) {
  if (!play.options().anarchist) return;
  const std::vector<int> factions(play.fixed.seats(), 1);
  play.live.card = SideId{play.dice.draw({.purpose = "anarchist", .pile = factions})};
  play.journal.add(CardDealt{play.state.card});
}

bool is_card_armed(const Situation& now) {
  const auto holder = now.state.card;
  if (!holder) return false;
  const Seat& seat = now.seats[holder->index()];
  const Standing answer = standing_answer(seat, PlayAnarchist::card);
  if (answer != Standing::ask) return answer == Standing::always;
  if (seat.person) return false;
  WhatIf seen{now};
  seen.live.conceal(holder);
  const FigureIds men = replaceable_men(now);
  return !men.empty() && tactics::man_to_replace(seen, *holder, men);
}

bool PlayAnarchist::applies(const Situation& now) const {
  return now.state.card == side && !replaceable_men(now).empty();
}

Prompt PlayAnarchist::prompt(const Situation& now, SideId /*asked*/) {
  return {.text = "The anarchist throws off his disguise. Pick the European who was really Terry Rizt all along.",
          .offers = {{.verb = verb::play,
                      .label = "Unmask",
                      .hint = "He is yours to command, with a Colt and a bomb.",
                      .clause = "C20",
                      .aim = Aim::figure,
                      .targets = replaceable_men(now)}}};
}

std::optional<Order> PlayAnarchist::only_answer(const Situation& now) {
  const FigureIds men = replaceable_men(now);
  return men.size() == 1 ? std::optional{Order{.verb = verb::play, .target = men.front()}} : std::nullopt;
}

Result<FigureId> PlayAnarchist::plan(const Situation& now, const Order& order) {
  if (order.verb != verb::play || !order.target) return refuse("Pick the man whom the anarchist replaces.", "C20");
  if (among(replaceable_men(now), *order.target)) return *order.target;
  return refuse("The anarchist replaces a European man of some faction, on his feet, and not a player character.",
                "C20");
}

void PlayAnarchist::answer(Play& play, FigureId victim) const {
  drop_burden(play, victim);
  drop_jewels(play, victim);
  Figure anarchist = recruit(play.fixed, RowId{play.fixed.units.size() - 1}, side);
  anarchist.at = play[victim].at;
  anarchist.berth = play[victim].berth;
  play.edit(victim).absent = Absence::replaced;
  play.live.figures.push_back(anarchist);
  play.live.card.reset();
  play.journal.add(AnarchistPlayed{side, victim, FigureId{play.state.figures.size() - 1}});
  spot_the_hidden(play);
}

Order PlayAnarchist::regular(const Situation& now, SideId asked) {
  const FigureIds men = replaceable_men(now);
  return {.verb = verb::play, .target = tactics::man_to_replace(now, asked, men).value_or(men.front())};
}

Sheet<Play> PlayAnarchist::sheet(const Situation& now) const {
  return question<Play>(side, prompt(now, side).text, "C20", [now, step = *this](Form& form) {
    return answering(step, ask_figure(form, now, "target", "Who?", replaceable_men(now)));
  });
}

}  // namespace grapeshot::morvalistan
