#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

void hand_over_figure(Play& play, FigureId id, SideId to) {
  const SideId from = play[id].commander();
  const bool is_wanted_free = std::ranges::any_of(play.aims_of(to), [&](const Purpose* aim) {
    return aim->setup.kind == AimKind::free && among(aim->figures, id);
  });
  Figure& figure = play.edit(id);
  if (play.people(to) == People::european) figure.returned_by = from;
  figure.goal.reset();
  figure.task.reset();
  figure.turn.moved = figure.turn.moved.value_or(0_in);
  play.journal.add(HandedOver{from, to, play.name(id)});
  if (figure.is_captive() && !is_livestock(play.unit(id).role) && (is_wanted_free || play.allied(figure.side, to))) {
    set_free(play, id, to);
    return;
  }
  figure.hold->by = to;
  if (figure.is_captive()) figure.taken_by |= only(to);
}

void hand_over_loot(Play& play, FigureId giver, FigureId receiver) {
  for (const ItemId id : play.items_where([&](ItemId item) { return play[item].bearer == giver; })) {
    Item& item = play.edit(id);
    play.journal.add(HandedOver{play[giver].side, play[receiver].side, play.name(id)});
    item.bearer = receiver;
    if (item.kind == ItemKind::jewel) continue;
    play.edit(giver).burden.reset();
    let_fall(play, receiver, false);
    play.edit(receiver).burden = id;
    play.edit(receiver).task.reset();
  }
}

void meet(Play& play, ContactAction contact_action, SideId side, FigureId id, FigureId target) {
  if (const auto wronged = wronged_by(play, contact_action, side, target)) make_enemies(play, side, *wronged);
  reveal(play, id);
  reveal(play, target);
  Figure& figure = play.edit(id);
  figure.turn.busy = true;
  figure.turn.moved = figure.turn.moved.value_or(0_in);
  figure.goal.reset();
  figure.task.reset();
  if (contact_action == ContactAction::catch_hold) figure.turn.quarry = target;
  if (contact_action == ContactAction::free) set_free(play, target, side);
  if (contact_action == ContactAction::seize)
    take_captive(play, target, side, is_livestock(play.unit(target).role) ? Custody::rounded_up : Custody::seized);
  if (contact_action == ContactAction::heal) carry_out(play, Labour{side, {Work::heal, target.stored()}, {id}});
  if (contact_action != ContactAction::give) return;
  if (figure.hold) {
    hand_over_figure(play, id, play[target].side);
  } else {
    hand_over_loot(play, id, target);
  }
}

}  // namespace

void carry_out(Play& play, const Approach& approach) {
  carry_out(play, approach.march, Gesture::closes,
            approach.contact_action <= ContactAction::betray ? Clause{"T12"} : Clause{"C37"});
  for (const auto& [id, target] : approach.meetings)
    meet(play, approach.contact_action, approach.march.side, id, target);
  look_about(play);
  check_ritual(play);
}

}  // namespace grapeshot::morvalistan
