#include "games/morvalistan/assistant/forms.hpp"
#include "games/morvalistan/show/forecasts.hpp"

namespace grapeshot::morvalistan {
namespace {

FigureIds opponents_for(const Situation& now, FigureId id, const FigureIds& free) {
  return those(free, [&](FigureId other) {
    return std::ranges::any_of(
        std::array{ContactAction::charge, ContactAction::betray, ContactAction::catch_hold},
        [&](ContactAction contact_action) { return is_object_of(now, contact_action, now[id].side, other); });
  });
}

Preview preview_pair(const Situation& now, const Pair& pair) {
  const auto [a, b] = pair.figures;
  Preview preview{.summary = fmt::format("{} against {}", now.name(a), now.name(b)),
                  .warning = war_warning(now, now[a].side, now[b].commander())};
  if (is_taken_without_a_fight(now, now[a].side, b)) {
    preview.lines.push_back(
        {fmt::format("Taken at once if cornered, and otherwise on {} on a D6", now.tables().tasks.captures_on)});
    return preview;
  }
  const Duel duel = duel_of(now, pair);
  for (std::size_t i = 0; i < pair.figures.size(); ++i) {
    const FigureId id = pair.figures.at(i);
    preview.lines.push_back({fmt::format("{}, {}: a D10", now.name(id), term("weapon", duel.fighters.at(i).blade)),
                             labelled(modifiers_of(now.tables(), duel.fighters.at(i), duel.first_round)),
                             now[id].side});
  }
  return preview;
}

Action ask_pair(Form& form, const Situation& now, const FigureIds& free, AskPairs rest) {
  const FigureId a =
      ask_figure(form, now, "who", "Who attacks?", those(free, [&](FigureId id) { return now.is_armed(id); }));
  const FigureId b = ask_figure(form, now, "target", "Whom?", opponents_for(now, a, free));
  Pair pair{.figures = {a, b}, .first_round = now[a].foe != b || now[b].foe != a};
  FigureIds cornered;
  for (std::size_t i = 0; i < pair.figures.size(); ++i) {
    const FigureId id = pair.figures.at(i);
    const FigureId other = pair.figures.at(1 - i);
    if (!now.is_armed(id)) continue;
    pair.helpers.at(i) =
        form.number(fmt::format("helpers_{}", i), fmt::format("Unpaired friends of {} in contact", now.name(id)), 0,
                    now.tables().wounds.most_helpers, 0);
    if (takes_captive(now, now[id].side, other) &&
        (pair.helpers.at(i) > 0 ||
         form.tick(fmt::format("cornered_{}", i), now.name(other) + " has no room to step back"))) {
      cornered.push_back(other);
    }
  }
  form.describe([&] { return preview_pair(now, pair); });
  rest.fought.insert(rest.fought.end(), {a, b});
  return [pair, cornered, rest](Play& play) {
    const auto [attacker, defender] = pair.figures;
    make_enemies(play, play[attacker].side, play[defender].commander());
    for (const FigureId id : pair.figures) {
      play.edit(id).task.reset();
      play.edit(id).turn.cornered = among(cornered, id);
    }
    check_ritual(play);
    play.then(Bout{pair});
    play.then(rest);
  };
}

}  // namespace

void stand_in(Play& play, const Melee& /*step*/) { play.then(AskPairs{}); }

Sheet<Play> AskPairs::sheet(const Situation& now) const {
  Sheet<Play> sheet{now.state.order.front(),
                    "Every faction’s figures in contact fight in pairs. The unarmed may be caught."};
  const FigureIds free = those(in_plain_sight(now), [&](FigureId id) { return !among(fought, id); });
  if (std::ranges::any_of(free, [&](FigureId id) { return now.is_armed(id); })) {
    sheet.add_form({.verb = verb::fight, .label = "Fight a pair", .clause = "C12"},
                   [now, free, step = *this](Form& form) { return ask_pair(form, now, free, step); });
  }
  sheet.add_button({.verb = verb::end, .label = "End melee", .clause = "C4", .main = true},
                   [fought = fought](Play& play) {
                     for (const FigureId id : play.standing([&](FigureId it) { return !among(fought, it); }))
                       play.edit(id).foe.reset();
                   });
  return sheet;
}

}  // namespace grapeshot::morvalistan
