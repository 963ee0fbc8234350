#include "games/morvalistan/steps/verbs.hpp"

// C23, C24, C27-C29: picking things up, carrying them and putting them down.
namespace grapeshot::morvalistan {
namespace {

Clause clause_for(ItemKind kind) {
  if (is_gun(kind)) return "C11";
  if (kind == ItemKind::wood) return "C23";
  if (kind == ItemKind::jewel) return "C27";
  return kind == ItemKind::idol ? Clause{"C28"} : Clause{"C29"};
}

void put_down(Play& play, ItemId id, FigureId by) {
  FigureIds bearers = play.bearers_of(id);
  if (bearers.empty()) bearers = {by};
  for (const FigureId bearer : bearers) {
    if (play[bearer].burden == id) play.edit(bearer).burden.reset();
  }
  Item& item = play.edit(id);
  item.bearer.reset();
  item.at = play[by].at;
  item.stowed = play[by].deck();
  play.journal.add(Handled{party_of(bearers), clause_for(item.kind), play[by].commander(),
                           item.stowed ? Handling::stows : Handling::sets_down, play.name(id)});
}

void roll_for_load(Play& play, const FigureIds& bearers, const std::string& load, int drops_on, Delay delay) {
  if (drops_on <= 0) return;
  const SideId side = play[bearers.front()].commander();
  const Clause clause = delay == Delay::half_turn ? Clause{"C28"} : Clause{"C24"};
  const Check holds =
      roll_against(d6("drop", side).under(delay == Delay::half_turn ? "C28" : "C24"), drops_on + 1, play.dice);
  play.journal.add(Hurried{clause, side, bearers.front(), is_livestock(play.unit(bearers.front()).role), load, drops_on,
                           holds.face, !holds.passed()});
  if (holds.passed()) return;
  for (const FigureId id : bearers) {
    play.edit(id).delayed_on = play.turn() + 1;
    play.edit(id).delay = delay;
  }
}

bool can_drop(const Situation& now, FigureId id) { return now[id].burden && now.is_steady(id); }

FigureIds able_to_drop(const Situation& now, SideId side) {
  return those(now.commanded_by(side), [&](FigureId id) { return can_drop(now, id); });
}

/// Every item that the side could pick up, each with all who could carry it.
std::vector<Lift> possible_lifts(const Situation& now, SideId side) {
  std::vector<Lift> lifts;
  for (const ItemId item : now.items_where([](ItemId /*any*/) { return true; })) {
    FigureIds able = those(now.commanded_by(side), [&](FigureId id) { return can_lift(now, id, item); });
    if (std::ssize(able) >= bearers_needed(now, now[item].kind)) lifts.push_back({item, std::move(able)});
  }
  return lifts;
}

Action ask_lift(Form& form, const Situation& now, SideId side, const std::vector<Lift>& lifts) {
  Lift lift = ask_one(form, "item", "What?", lifts, [&](const Lift& it) {
    const Item& item = now[it.item];
    const bool lies_as_set_out = !item.disturbed && !item.stowed && it.item.index() < now.fixed.start.items.size();
    return Pick{.label = capitalised(now.name(it.item)), .note = lies_as_set_out ? place_in_words(item.at) : ""};
  });
  const int needed = bearers_needed(now, now[lift.item].kind);
  lift.bearers = ask_figures(form, now, "who", "Who is beside it?", lift.bearers, exactly(needed));
  return answering(ChooseMove{side}, Lifting{side, {lift}});
}

}  // namespace

void offer_lifting(const Situation& now, SideId side, Offers& offers) {
  const FigureIds own = now.commanded_by(side);
  for (const ItemKind kind : item_kinds(now.tables())) {
    const std::vector<Lift> lifts = lifts_by(now, own, kind);
    if (lifts.empty()) continue;
    const int bearers = bearers_needed(now, kind);
    Offer offer{.verb = verb::take,
                .choice = std::string{name_of(kind)},
                .label = kind == like(kind) ? term("lift_label", kind) : "Lift the " + term("gun", kind),
                .hint = fmt::format("{} for each; they move off next turn.", capitalised(counted(bearers, "bearer"))),
                .clause = "C29"};
    if (const Item& first = now[lifts.front().item]; first.stowed) {
      offer.menu = "Guns";
    } else {
      offer.at = first.at;
    }
    const auto could_help = [&](FigureId id) {
      return !now.items_where([&](ItemId item) { return now[item].kind == kind && can_lift(now, id, item); }).empty();
    };
    offer_to(offers, those(own, could_help), std::move(offer));
  }
}

void offer_dropping(const Situation& now, SideId side, Offers& offers) {
  offer_to(offers, able_to_drop(now, side), {.verb = verb::drop, .label = "Put down", .clause = "C29"});
}

Result<MovePlan> plan_lifting(const Situation& now, const Order& order) {
  const auto kind = value_named(item_kinds(now.tables()), order.choice);
  if (!kind) return no_such_choice(order);
  const auto figures = taking_part(now, order, [&](FigureId id) {
    return has_free_hands(now, id) ? std::nullopt : now.objection(id, "has no hands free", "C29");
  });
  if (!figures) return refuse(figures.error());
  Lifting lifting{order.side, lifts_by(now, *figures, *kind)};
  if (!lifting.lifts.empty()) return lifting;
  return refuse(fmt::format("That takes {} beside it.", counted(bearers_needed(now, *kind), "figure")), "C37");
}

Result<MovePlan> plan_dropping(const Situation& now, const Order& order) {
  const auto objection = [&](FigureId id) {
    return can_drop(now, id) ? std::nullopt : now.objection(id, "has nothing to put down", "C29");
  };
  return taking_part(now, order, objection).map([](FigureIds able) -> MovePlan { return Dropping{std::move(able)}; });
}

Preview preview_of(const Situation& now, const Lifting& lifting) {
  std::vector<std::string> names;
  names.reserve(lifting.lifts.size());
  for (const Lift& lift : lifting.lifts) names.push_back(now.name(lift.item));
  return {.summary = "Pick up " + listed(names)};
}

void carry_out(Play& play, const Lifting& lifting) {
  for (const auto& [id, bearers] : lifting.lifts) {
    Item& item = play.edit(id);
    for (const FigureId bearer : bearers) {
      reveal(play, bearer);
      if (item.kind != ItemKind::jewel) play.edit(bearer).burden = id;
      // C29: it moves off next turn.
      play.edit(bearer).stop_for_the_turn();
    }
    item.bearer = bearers.front();
    item.stowed.reset();
    item.disturbed = true;
    play.journal.add(Handled{party_of(bearers), clause_for(item.kind), lifting.side, Handling::lifts, play.name(id)});
  }
  check_ritual(play);
}

void carry_out(Play& play, const Dropping& dropping) {
  for (const FigureId id : dropping.figures) drop_burden(play, id);
}

void add_load_forms(Sheet<Play>& sheet, const Situation& now, SideId side) {
  if (const std::vector<Lift> lifts = possible_lifts(now, side); !lifts.empty()) {
    sheet.add_form({.verb = verb::take, .label = "Pick up", .clause = "C29", .menu = loot_menu},
                   [=](Form& form) { return ask_lift(form, now, side, lifts); });
  }
  if (const FigureIds laden = able_to_drop(now, side); !laden.empty()) {
    sheet.add_form({.verb = verb::drop, .label = "Put down", .clause = "C29", .menu = loot_menu}, [=](Form& form) {
      return answering(ChooseMove{side}, Dropping{ask_figures(form, now, "who", "Who?", laden)});
    });
  }
}

void drop_burden(Play& play, FigureId id) {
  if (const auto burden = play[id].burden) put_down(play, *burden, id);
}

void drop_jewels(Play& play, FigureId id) {
  for (const ItemId jewel : play.carried_by(id)) put_down(play, jewel, id);
}

void drop_everything(Play& play, FigureId id) {
  drop_burden(play, id);
  drop_jewels(play, id);
  play.edit(id).halt();
  play.edit(id).turn.quarry.reset();
}

void risk_dropping(Play& play, const FigureIds& movers) {
  const TaskTable& table = play.tables().tasks;
  for (const FigureId id : movers) {
    const Figure& figure = play[id];
    if (figure.hold && is_livestock(play.unit(id).role) && !figure.berth) {
      roll_for_load(play, {id}, play.name(id), haste_of(table, *figure.turn.moved), Delay::whole_turn);
    }
    if (!figure.burden || play[*figure.burden].bearer != id || is_gun(play[*figure.burden].kind)) continue;
    if (play[*figure.burden].kind == ItemKind::idol) {
      roll_for_load(play, {id}, play.name(*figure.burden), figure.turn.ran ? table.idol_drops_on : 0, Delay::half_turn);
      continue;
    }
    const FigureIds bearers = play.bearers_of(*figure.burden);
    Length speed;
    for (const FigureId bearer : bearers) speed = std::max(speed, play[bearer].length_moved());
    roll_for_load(play, bearers, play.name(*figure.burden), haste_of(table, speed), Delay::whole_turn);
  }
}

}  // namespace grapeshot::morvalistan
