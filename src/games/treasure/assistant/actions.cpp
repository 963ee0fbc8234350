#include "games/treasure/assistant/forms.hpp"
#include "games/treasure/show/offers.hpp"
#include "games/treasure/show/words.hpp"

namespace grapeshot::treasure {
namespace {

constexpr std::array players_actions{Action::shoot, Action::fight,      Action::move,          Action::charge,
                                     Action::dig,   Action::take,       Action::fire_swivel,   Action::row,
                                     Action::board, Action::reload,     Action::reload_swivel, Action::rally,
                                     Action::push,  Action::shoot_half, Action::drop};

bool are_locals_playing(const Situation& now) { return now.activation().side == now.locals(); }

/// I20, I30
bool would_locals(const Situation& now, GroupId band, Action action) {
  if (now[band].is_shaken()) return action == Action::rally;
  if (now.is_engaged(band)) return action == Action::fight;
  return action == Action::shoot || action == Action::reload || action == Action::charge || action == Action::move;
}

/// I13
bool can_board(const Situation& now, GroupId unit) {
  return std::ssize(empty_berths(now)) >= now[unit].strength() && !is_held_against(now, now[unit].side);
}

UnitIds targets_for(const Situation& now, GroupId unit, Action action) {
  if (action == Action::fight) return now.foes_of(unit);
  return those(now.enemies_of(unit), [&](GroupId id) { return action == Action::charge || !now.is_engaged(id); });
}

bool is_open_to(const Situation& now, GroupId unit, Action action) {
  return !bar_to(now, unit, action) && (!are_locals_playing(now) || would_locals(now, unit, action)) &&
         (action != Action::board || can_board(now, unit)) &&
         (!is_attack(action) || !targets_for(now, unit, action).empty());
}

/// Spends an action on something that only the players can carry out.
void spend_on(Play& play, GroupId unit, Clause clause, std::string_view doing) {
  if (!play.activation().unit) activate(play, unit);
  --play.activating().actions;
  instruct(play.journal, clause, play[unit].side, fmt::format("{} {}.", play.name(unit), doing));
}

bool ask_if_at_edge(Form& form, bool carries) {
  return carries && form.tick("edge", "The treasure reaches a table edge");
}

Doing ask_move(Form& form, const Situation& now, GroupId unit) {
  const std::string doing = fmt::format("move up to {}, or {} if any of it is difficult ground",
                                        to_words(pace_of(now, unit, false)), to_words(pace_of(now, unit, true)));
  const Ground ground = ask_ground(form, "ground", "Where do half or more of them end?", last_ground(now, unit));
  const bool at_edge = ask_if_at_edge(form, now.load_of(unit).has_value());
  const bool breaks_away = now.is_engaged(unit);
  form.describe([&] {
    Preview preview{.summary = "They " + doing};
    if (breaks_away) preview.notes.emplace_back("Moving away from a fight costs 1 fatigue.");
    return preview;
  });
  return [=](Play& play) {
    spend_on(play, unit, "I7", doing);
    put_on(play, unit, ground);
    if (at_edge) bring_off(play, unit);
    if (breaks_away) strain(play, unit, Strain::breaking_away, {});
    play.then(AskAction{});
  };
}

Doing ask_voyage(Form& form, const Situation& now, GroupId unit) {
  const UnitIds carriers = those(now.crew(), [&](GroupId id) { return now.load_of(id).has_value(); });
  const bool at_edge = ask_if_at_edge(form, !carriers.empty());
  return [=](Play& play) {
    spend_on(play, unit, "I13", "row the longboat up to " + to_words(play.distances().row));
    for (const GroupId carrier : at_edge ? carriers : UnitIds{}) bring_off(play, carrier);
    play.then(AskAction{});
  };
}

Doing boarding_by(GroupId unit) {
  return [unit](Play& play) {
    spend_on(play, unit, "I13", "get into the longboat");
    put_on(play, unit, Ground::cover);
    for (const FigureId id : play[unit].models) play.edit(id).berth = empty_berths(play).front();
    play.then(AskAction{});
  };
}

/// I18
std::size_t ask_pile(Form& form, const Situation& now, GroupId unit) {
  Picks piles;
  for (std::size_t i = 0; i < now.state.markers.size(); ++i) {
    const Marker& marker = now.state.markers[i];
    if (!marker.lies_free() || !marker.pile || cost_of_lifting(now, marker) > now.actions_left(unit)) continue;
    piles.push_back({static_cast<int>(i), capitalised(pile_words(*marker.pile)),
                     now.lies_in_water(marker) ? "In the water" : "On land"});
  }
  return static_cast<std::size_t>(form.one("pile", "Which pile do they touch?", piles));
}

Doing ask_deed(Form& form, const Situation& now, Action action, const UnitIds& units) {
  Deed deed{ask_unit(form, now, "who", "Which unit?", units), action};
  if (action == Action::move) return ask_move(form, now, deed.unit);
  if (action == Action::row) return ask_voyage(form, now, deed.unit);
  if (action == Action::board) return boarding_by(deed.unit);
  if (action == Action::take) deed.marker = ask_pile(form, now, deed.unit);
  if (is_attack(action)) {
    deed.target = ask_unit(form, now, "target", "At whom?", targets_for(now, deed.unit, action));
  }
  if (is_shot(action)) {
    deed.volley = ask_volley(form, now, deed.unit, deed.target, firing_of(action));
  }
  form.describe([&] {
    if (action != Action::charge) return ChooseAction::preview(now, deed);
    Preview preview = ChooseAction::preview(now, Deed{deed.unit, Action::fight, deed.target});
    preview.summary = fmt::format("A move of {} into contact, or {} over difficult ground, and a fight",
                                  to_words(pace_of(now, deed.unit, false)), to_words(pace_of(now, deed.unit, true)));
    return preview;
  });
  return [deed](Play& play) { ChooseAction::answer(play, deed); };
}

std::string turn_in_words(const Situation& now) {
  if (are_locals_playing(now)) {
    return "Play the locals. They go for the nearest unit with treasure, or else the nearest unit. They shoot if they "
           "can hit it, charge if they can reach it, and otherwise move toward it.";
  }
  const auto unit = now.activation().unit;
  if (!unit) return "Spend an action with either unit: that one is then activated.";
  if (now.activation().actions == 0) return capitalised(now.name(*unit)) + " may push for one more action.";
  return fmt::format("{} have {} left.", capitalised(now.name(*unit)), counted(now.activation().actions, "action"));
}

}  // namespace

void stand_in(Play& play, const ChooseAction& /*step*/) { play.then(AskAction{}); }
void stand_in(Play& play, const LocalsAct& /*step*/) { play.then(AskAction{}); }

bool AskAction::applies(const Situation& now) {
  return !now.actors().empty() && (are_locals_playing(now) ? LocalsAct::applies(now) : ChooseAction::applies(now));
}

Sheet<Play> AskAction::sheet(const Situation& now) {
  Sheet<Play> sheet{are_locals_playing(now) ? SideId{} : now.activation().side, turn_in_words(now)};
  const auto add_end = [&] {
    if (!may_end(now) || are_locals_playing(now)) return;
    sheet.add_button({.verb = verb::end, .label = "End the card", .clause = "I24", .main = true},
                     [](Play& play) { ChooseAction::answer(play, std::nullopt); });
  };
  // The first offer is the natural one, and a push is not.
  const bool is_spent = now.activation().unit && now.activation().actions == 0;
  if (is_spent) add_end();
  for (const Action action : players_actions) {
    const UnitIds units = those(now.actors(), [&](GroupId unit) { return is_open_to(now, unit, action); });
    if (units.empty()) continue;
    sheet.add_form(offer_of(action), [=](Form& form) { return ask_deed(form, now, action, units); });
  }
  if (!is_spent) add_end();
  return sheet;
}

}  // namespace grapeshot::treasure
