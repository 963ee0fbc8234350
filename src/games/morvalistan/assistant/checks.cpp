// What a real table is asked apart from the factions' own orders.
#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/assistant/forms.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

FigureIds yet_to_check(const Situation& now, const AskEscorts& step) {
  return those(now.commanded_by(step.side), [&](FigureId id) {
    return now[id].is_captive() && now[id].is_up() && !now[id].berth && !awaits_sacrifice(now, id) &&
           !among(step.checked, id);
  });
}

Action ask_column(Form& form, const Situation& now, AskEscorts rest) {
  const FigureIds held =
      ask_figures(form, now, "who", "Which are together, out of doors?", yet_to_check(now, rest), at_least_one);
  const auto fighters =
      std::ranges::count_if(now.commanded_by(rest.side), [&](FigureId id) { return can_escort(now, id, rest.side); });
  const int escorts =
      form.number("escorts", "Escorts within " + to_words(now.tables().tasks.guard), 0, static_cast<int>(fighters), 1);
  rest.checked = with_first(rest.checked, held);
  return [held, escorts, rest](Play& play) {
    const auto is_animal = [&](FigureId id) { return is_livestock(play.unit(id).role); };
    try_escapes(play, {those(held, std::not_fn(is_animal)), escorts});
    if (escorts == 0) let_stray(play, rest.side, those(held, is_animal));
    play.then(rest);
  };
}

}  // namespace

void stand_in(Play& play, const TryEscapes& step) { play.then(AskEscorts{step.side}); }

bool AskEscorts::applies(const Situation& now) const { return !yet_to_check(now, *this).empty(); }

Sheet<Play> AskEscorts::sheet(const Situation& now) const {
  const TaskTable& table = now.tables().tasks;
  Sheet<Play> sheet{side,
                    fmt::format("Captives out of doors may escape if they were hurried, or are over {} to an escort. "
                                "With no escort within {} they run, and livestock strays.",
                                table.escorted, to_words(table.guard))};
  sheet.add_button({.verb = verb::end, .label = "All are safe", .clause = "C26", .main = true}, [](Play& /*play*/) {});
  sheet.add_form({.verb = verb::free, .label = "Check some", .clause = "C26"},
                 [now, step = *this](Form& form) { return ask_column(form, now, step); });
  return sheet;
}

void stand_in(Play& play, const MoveCountryFolk& /*step*/) {
  play.live.active.reset();
  const auto is_herding = [&](FigureId id) {
    return play.unit(id).role == Role::herder && !play[id].hold && play[id].is_up();
  };
  if (!play.standing(is_herding).empty()) {
    instruct(play.journal, "C32", std::nullopt,
             fmt::format("A herder with an armed stranger within {} drives his herd toward his village, or else away.",
                         to_words(herders_alarm)));
  }
  play.then(AskEscapers{});
}

Sheet<Play> AskEscapers::sheet(const Situation& now) {
  return question<Play>(now.state.order.front(), "Those who have escaped run on.", "C26", [now](Form& form) {
    const FigureIds all = now.standing([&](FigureId id) { return now[id].escaping && !now[id].turn.busy; });
    const FigureIds up = those(all, [&](FigureId id) { return now[id].is_up(); });
    const FigureIds chased = ask_figures(
        form, now, "who", fmt::format("Who still has a captor within {}?", to_words(pursuit)), up, any_number, up);
    return [all, chased](Play& play) {
      for (const FigureId id : all) play.edit(id).escaping = among(chased, id);
      for (const FigureId id : chased) run_from_captors(play, id);
    };
  });
}

bool AskMorale::applies(const Situation& now) const { return !those_left_of(now, row).empty(); }

Sheet<Play> AskMorale::sheet(const Situation& now) const {
  const FigureIds members = those_left_of(now, row);
  return question<Play>(
      now[members.front()].side, fmt::format("Morale for {}.", party_in_words(now, members)), "C14",
      [now, members, row = row](Form& form) {
        // Nothing is too far off at a real table, so this has every help that the faction could give.
        MoraleTest test = test_for(now, row, members);
        const Unit& own = now.unit(members.front());
        const std::string near = " within " + to_words(now.tables().morale.reach);
        test.led = test.led && (own.rank >= Rank::leader || form.tick("led", "A leader or named character" + near));
        test.professional =
            test.professional && (own.is(Trait::professional) || form.tick("professional", "A professional" + near));
        test.ruthless = test.ruthless && (own.is(Trait::ruthless) || form.tick("ruthless", "Somebody ruthless" + near));
        return [members, test](Play& play) { roll_for_nerve(play, members, test); };
      });
}

Sheet<Play> AskWhoIsInside::sheet(const Situation& now) const {
  const BuildingPlan* plan = &now.plan(building);
  return question<Play>(
      now.state.order.front(), capitalised(plan->name) + " falls on all who are in it.", "C45",
      [now, plan, building = building](Form& form) {
        const FigureIds ashore = those(in_plain_sight(now), [&](FigureId id) { return !now[id].berth; });
        const FigureIds inside = ask_figures(form, now, "who", "Who is inside?", ashore, any_number);
        const ItemIds loose =
            now.items_where([&](ItemId id) { return now[id].lies_free() && is_lost_in_a_ruin(now[id].kind); });
        const auto began_there = [&](ItemId id) { return !now[id].disturbed && contains(plan->outline, now[id].at); };
        const ItemIds could = those(
            loose, [&](ItemId id) { return now[id].disturbed || now[id].kind == ItemKind::wood || began_there(id); });
        const ItemIds items = form.some_of("items", "What lies inside?",
                                           picks_named(could, [&](ItemId id) { return capitalised(now.name(id)); }),
                                           any_number, those(could, began_there));
        return [building, inside, items](Play& play) { bury(play, building, inside, items); };
      });
}

void stand_in(Play& play, const PlayAnarchist& step) { play.then(AskAnarchist{step.side}); }

bool AskAnarchist::applies(const Situation& now) const { return PlayAnarchist{side}.applies(now); }

Sheet<Play> AskAnarchist::sheet(const Situation& now) const {
  const Prompt prompt = PlayAnarchist::prompt(now, side);
  return question<Play>(
      side, prompt.text, "C20", [now, men = prompt.offers.front().targets, step = PlayAnarchist{side}](Form& form) {
        return [step, victim = ask_figure(form, now, "target", "Who?", men)](Play& play) { step.answer(play, victim); };
      });
}

void stand_in(Play& play, const EndTurn& /*step*/) { play.then(AskHolders{}); }

Sheet<Play> AskHolders::sheet(const Situation& now) {
  return holders_sheet<Play>(now, census_of(now).unbeaten.size() > 1 ? Ends::round : Ends::both, EndTurn::run);
}

}  // namespace grapeshot::morvalistan
