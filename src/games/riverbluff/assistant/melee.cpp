#include "games/riverbluff/assistant/forms.hpp"
#include "games/riverbluff/measure/pairing.hpp"

namespace grapeshot::riverbluff {
namespace {

FigureIds yet_to_fight(const Situation& now) {
  return now.standing([&](FigureId id) { return !now[id].turn.fought && !now[id].swimming; });
}

/// R22, for one side of a bout.
struct Footing {
  FigureIds figures;
  bool defends = false;
  bool charged = false;
};

Footing ask_footing(Form& form, const Situation& now, const std::string& name, const FigureIds& figures) {
  const std::string who = capitalised(roll_call(now, figures));
  const auto gains_by_charging = [&](FigureId id) { return now.tables().troops[now.profile(id).troops].charging != 0; };
  Footing footing{figures, form.tick(name + "_defends", who + ": defending a rail or an obstacle")};
  footing.charged = std::ranges::any_of(figures, gains_by_charging) && form.tick(name + "_charged", who + ": charging");
  return footing;
}

void take_footing(State& state, const Footing& footing) {
  for (const FigureId id : footing.figures) {
    FigureTurn& turn = state.figures[id.index()].turn;
    turn.fought = true;
    turn.defends = footing.defends;
    if (footing.charged) turn.charged_from.emplace();
  }
}

Preview preview_bout(const Situation& then, const Bout& bout) {
  Preview preview{.summary = "The best score deals one killing blow"};
  for (const FigureId id : bout.many) preview.lines.push_back(stroke_line(then, id, {bout.one}));
  preview.lines.push_back(stroke_line(then, bout.one, bout.many));
  return preview;
}

Action ask_bout(Form& form, const Situation& now) {
  const FigureIds able = yet_to_fight(now);
  const auto one = form.one_of<FigureId>("one", "Who stands alone?", figure_picks(now, able));
  const FigureIds enemies = those(able, [&](FigureId id) { return now[id].side != now[one].side; });
  const auto first = form.one_of<FigureId>("first", "Against whom?", figure_picks(now, enemies));
  FigureIds many{first};
  const FigureIds friends = those(enemies, [&](FigureId id) { return id != first && now[id].side == now[first].side; });
  if (!friends.empty() && form.tick("more", "Others join in against him")) {
    many = with_first(many, form.some_of<FigureId>("others", "Who?", figure_picks(now, friends), at_least_one));
  }
  const std::array footings{ask_footing(form, now, "one", {one}), ask_footing(form, now, "many", many)};
  const Bout bout{many, one};
  form.describe([&] {
    State after = now.state;
    for (const Footing& footing : footings) take_footing(after, footing);
    return preview_bout({{now.fixed, after, now.seats}}, bout);
  });
  return [footings, bout](Play& play) {
    for (const Footing& footing : footings) take_footing(play.live, footing);
    fight(play, bout);
    play.then(AskBouts{});
  };
}

}  // namespace

void stand_in(Play& play, const Melee& /*step*/) {
  play.live.phase = Phase::melee;
  play.then(AskBouts{});
}

Sheet<Play> AskBouts::sheet(const Situation& now) {
  Sheet<Play> sheet{now.state.initiative.front(),
                    "Touching enemies pair off, and each spare figure joins in against one who is alone."};
  const FigureIds able = yet_to_fight(now);
  if (std::ranges::any_of(able, [&](FigureId id) { return now[id].side != now[able.front()].side; })) {
    sheet.add_form({.verb = verb::fight, .label = "Fight", .clause = "R21"},
                   [now](Form& form) { return ask_bout(form, now); });
  }
  sheet.add_button({.verb = verb::end, .label = "End the turn", .clause = "R1", .main = true}, [](Play& /*play*/) {});
  return sheet;
}

}  // namespace grapeshot::riverbluff
