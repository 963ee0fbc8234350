#include "games/morvalistan/assistant/forms.hpp"
#include "games/morvalistan/show/offers.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr const char* loot_menu = "Captives and loot";

Action meeting(SideId side, ContactAction contact_action, const FigureIds& figures, const FigureIds& targets) {
  Approach approach{.contact_action = contact_action, .march = {.side = side}};
  for (const FigureId id : figures) {
    for (const FigureId target : targets) approach.meetings.push_back({id, target});
  }
  return [approach](Play& play) { ChooseMove{approach.march.side}.answer(play, approach); };
}

// C16
Action ask_patients(Form& form, const Situation& now, SideId side, const FigureIds& healers, const FigureIds& hurt) {
  const FigureId healer = ask_figure(form, now, "who", "Which healer?", healers);
  const FigureIds others = those(hurt, [&](FigureId id) { return id != healer; });
  if (others.empty()) Form::refuse("A healer does not tend himself.", "C16");
  const FigureIds patients =
      ask_figures(form, now, "target", "Whom, in contact?", others, {1, now.tables().wounds.attempts});
  return [healer, patients, meet = meeting(side, ContactAction::heal, {healer}, {patients.front()})](Play& play) {
    play.edit(healer).turn.patients = patients;
    meet(play);
  };
}

Action ask_contact_action(Form& form, const Situation& now, SideId side, ContactAction contact_action,
                          const FigureIds& able, const FigureIds& objects) {
  if (contact_action == ContactAction::heal) return ask_patients(form, now, side, able, objects);
  if (contact_action == ContactAction::give) {
    const FigureIds givers =
        ask_figures(form, now, "who", "Who is handed over, or hands over a load?", able, at_least_one);
    return meeting(side, contact_action, givers, {ask_figure(form, now, "target", "To whom?", objects)});
  }
  const FigureId who = ask_figure(form, now, "who", "Who goes up to them?", able);
  return meeting(
      side, contact_action, {who},
      ask_figures(form, now, "target",
                  fmt::format("Whom does he touch, with no escort within {}?", to_words(now.tables().tasks.guard)),
                  objects, at_least_one));
}

std::vector<Lift> possible_lifts(const Situation& now, SideId side) {
  std::vector<Lift> lifts;
  for (const ItemId item : now.items_where([](ItemId /*any*/) { return true; })) {
    FigureIds able = those(now.commanded_by(side), [&](FigureId id) { return can_lift(now, id, item); });
    if (std::ssize(able) >= bearers_needed(now, now[item].kind)) lifts.push_back({item, std::move(able)});
  }
  return lifts;
}

// C23, C27-C29
Action ask_lift(Form& form, const Situation& now, SideId side, const std::vector<Lift>& lifts) {
  Picks picks;
  for (const Lift& lift : lifts) {
    const Item& item = now[lift.item];
    const bool lies_as_set_out = !item.disturbed && !item.stowed && lift.item.index() < now.fixed.start.items.size();
    picks.push_back({static_cast<int>(picks.size()), capitalised(now.name(lift.item)),
                     lies_as_set_out ? place_in_words(item.at) : ""});
  }
  Lift lift = lifts[static_cast<std::size_t>(form.one("item", "What?", picks))];
  lift.bearers = ask_figures(form, now, "who", "Who is beside it?", lift.bearers,
                             exactly(bearers_needed(now, now[lift.item].kind)));
  return [side, lift](Play& play) { ChooseMove{side}.answer(play, Lifting{side, {lift}}); };
}

}  // namespace

void add_contact_actions(Sheet<Play>& sheet, const Situation& now, SideId side) {
  const FigureIds own = now.commanded_by(side);
  for (const ContactAction contact_action :
       {ContactAction::heal, ContactAction::free, ContactAction::seize, ContactAction::give}) {
    const FigureIds able = those(own, [&](FigureId id) { return can_go_on(now, contact_action, id); });
    const FigureIds objects = now.standing([&](FigureId id) { return is_object_of(now, contact_action, side, id); });
    if (able.empty() || objects.empty()) continue;
    Offer offer = contact_action_offer(contact_action);
    if (contact_action != ContactAction::heal) offer.menu = loot_menu;
    sheet.add_form(offer,
                   [=](Form& form) { return ask_contact_action(form, now, side, contact_action, able, objects); });
  }
  if (const std::vector<Lift> lifts = possible_lifts(now, side); !lifts.empty()) {
    sheet.add_form({.verb = verb::take, .label = "Pick up", .clause = "C29", .menu = loot_menu},
                   [=](Form& form) { return ask_lift(form, now, side, lifts); });
  }
  if (const FigureIds laden = those(own, [&](FigureId id) { return can_drop(now, id); }); !laden.empty()) {
    sheet.add_form({.verb = verb::drop, .label = "Put down", .clause = "C29", .menu = loot_menu}, [=](Form& form) {
      return [side, dropping = Dropping{ask_figures(form, now, "who", "Who?", laden, at_least_one)}](Play& play) {
        ChooseMove{side}.answer(play, dropping);
      };
    });
  }
}

}  // namespace grapeshot::morvalistan
