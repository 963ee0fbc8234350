#include "games/morvalistan/steps/verbs.hpp"

namespace grapeshot::morvalistan {

bool ChooseMove::applies(const Situation& now) const {
  return std::ranges::any_of(now.state.figures, [&](const Figure& figure) {
    return figure.side == side && figure.is_alive() && !figure.hold;
  });
}

Prompt ChooseMove::prompt(const Situation& now, SideId asked) {
  const FigureIds movers = with_fellow_bearers(now, able_to_move(now, now.commanded_by(asked)));
  Offers offers;
  offer_paces(now, movers, offers);
  offer_contact_actions(now, asked, offers);
  offer_vessels(now, asked, movers, offers);
  offer_lifting(now, asked, offers);
  offer_tasks(now, asked, offers);
  offer_dropping(now, asked, offers);
  offer_halting(now, asked, offers);
  for (const Parley& parley : parleys_for(now, asked)) offers.push_back(parley_offer(now, parley));
  offers.push_back({.verb = verb::end,
                    .label = "End move",
                    .hint = "Those with farther to go keep going.",
                    .clause = "C4",
                    .main = true});

  Prompt prompt{.text = "Everybody has moved. Set any tasks, then end your move.", .offers = std::move(offers)};
  if (!movers.empty()) {
    prompt.text = "Select a group and point where it is to go. It keeps going on later turns.";
  } else if (std::ranges::count(prompt.offers, verb::sail, &Offer::verb) > 0) {
    prompt.text = "Select your vessel and point where she is to go. At the bank, those aboard can land.";
  }
  return prompt;
}

std::optional<Order> ChooseMove::only_answer(const Situation& now) const {
  // C44: whether anything is left for it to do may depend on a hidden figure.
  if (std::ranges::any_of(now.state.figures, &Figure::is_in_hiding)) return std::nullopt;
  if (!parleys_for(now, side).empty() || prompt(now, side).offers.size() > 1) return std::nullopt;
  return Order{.verb = verb::end};
}

Result<MovePlan> ChooseMove::plan(const Situation& now, const Order& order) {
  for (const ContactAction action : enum_values<ContactAction>) {
    const Order asking = order_for(action);
    if (asking.verb == order.verb && asking.choice == order.choice) return plan_contact_action(now, order, action);
  }
  if (order.verb == verb::end) return Finish{};
  if (order.verb == verb::move) return plan_walk(now, order);
  if (order.verb == verb::board) return plan_boarding(now, order);
  if (order.verb == verb::sail) return plan_voyage(now, order);
  if (order.verb == verb::take) return plan_lifting(now, order);
  if (order.verb == verb::drop) return plan_dropping(now, order);
  if (order.verb == verb::work) return plan_task(now, order);
  if (order.verb == verb::halt) return plan_halting(now, order);
  if (order.verb == verb::parley) return plan_parley(now, order);
  if (order.verb == verb::shoot || order.verb == verb::fire)
    return refuse("Every faction moves before any shoots.", "C4");
  return refuse("That cannot be done as a faction moves.", "C4");
}

Preview ChooseMove::preview(const Situation& now, const MovePlan& plan) {
  return std::visit([&](const auto& chosen) { return preview_of(now, chosen); }, plan);
}

std::vector<Reach> ChooseMove::reach(const Situation& now, const Order& order) {
  return order.verb == verb::sail ? reach_afloat(now, order) : reach_on_foot(now, order);
}

void ChooseMove::answer(Play& play, const MovePlan& plan) const {
  std::visit([&](const auto& chosen) { carry_out(play, chosen); }, plan);
  if (!std::holds_alternative<Finish>(plan)) play.then(*this);
}

/// Those aboard need not be able to land.
FigureIds ChooseMove::free_to_move(const Situation& now, SideId asked) {
  return those(now.of_side(asked), [&](FigureId id) {
    return now.is_armed(id) && now.is_steady(id) && !now[id].turn.moved && !now.is_in_melee(id);
  });
}

Preview ChooseMove::preview_stunt(const Situation& now, FigureId id) {
  return {.notes = {"It takes the place of the figure’s move."},
          .warning = now[id].is_hidden() ? "Everybody will see who does it." : ""};
}

void ChooseMove::try_stunt(Play& play, const TryStunt& attempt) const {
  reveal(play, attempt.figure);
  play.edit(attempt.figure).halt();
  spend_move(play, attempt.figure, open_move(play, attempt.figure));
  check_ritual(play);
  play.then(attempt);
  play.then(*this);
}

Sheet<Play> ChooseMove::sheet(const Situation& now) const {
  Sheet<Play> sheet{side,
                    "Move your figures and vessels. A plain walk need not be entered; anything else here must be."};
  sheet.add_button({.verb = verb::end, .label = "End move", .clause = "C4", .main = true}, answering(*this, Finish{}));
  const FigureIds movers = able_to_move(now, now.commanded_by(side));
  add_pace_form(sheet, now, side, movers);
  add_boarding_form(sheet, now, side, movers);
  add_task_forms(sheet, now, side);
  add_contact_forms(sheet, now, side);
  add_load_forms(sheet, now, side);
  add_spotting_forms(sheet, now, side);
  const FigureIds handlers = now.not_hidden(those(now.of_side(side), [&](FigureId id) { return now.is_armed(id); }));
  add_thing_actions(sheet, now, side, handlers, [now](const FigureIds& ids) { return figure_picks(now, ids); }, *this);
  for (const Parley& parley : parleys_for(now, side))
    sheet.add_button(parley_offer(now, parley), answering(*this, parley));
  return sheet;
}

}  // namespace grapeshot::morvalistan
