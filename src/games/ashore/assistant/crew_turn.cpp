#include "games/ashore/assistant/forms.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/resolve/stride.hpp"

namespace grapeshot::ashore {
namespace {

std::string moves_in_words(const Situation& now) {
  const Length move = stride(now.state.move_roll, {});
  std::string text = fmt::format("{} moves up to {}.", capitalised(now.name(now.active())), to_words(move));
  for (const FigureId id : now.members(now.active())) {
    const Length own = mover_of(now, id, Pace::full).allowance;
    if (own != move && !now[id].card.shot) text += fmt::format(" {} has {}.", now.name(id), to_words(own));
  }
  return text + " Shoot, and fight every fight that it is in, before ending the card.";
}

/// A9, A12, A30
Action ask_who_reloads(Form& form, const Situation& now) {
  const FigureIds could = those(now.members(now.active()), [&](FigureId id) {
    return is_empty(now, id) && now.is_up(id) && leaves_time_to_reload(now, id, 0_in, false);
  });
  const FigureIds loaders = ask_figures(
      form, now, "reload",
      "Who reloads? Not those in contact, who shot and moved, who moved over half, or who moved a volley gun", could,
      any_number, those(could, [&](FigureId id) { return !now[id].card.fought; }));
  return [could, loaders](Play& play) {
    for (const FigureId id : could) play.edit(id).card.too_busy = !among(loaders, id);
  };
}

std::vector<CrewId> crews_on_table(const Situation& now, const std::vector<CrewId>& crews) {
  return those(crews, [&](CrewId crew) { return !now.members(crew).empty(); });
}

}  // namespace

void stand_in(Play& play, const CrewTurn& /*step*/) { play.then(AskCrewTurn{}); }

void stand_in(Play& play, const EndCard& /*step*/) {
  if (is_decided(play)) return;
  EndCard::run(play);
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    const CrewId crew{i};
    const auto has_fought = [&](const Figure& figure) { return figure.crew == crew && figure.card.fought; };
    if (crew == play.active() || std::ranges::any_of(play.state.figures, has_fought)) play.then(AskIfFighting{crew});
  }
}

Sheet<Play> AskCrewTurn::sheet(const Situation& now) {
  Sheet<Play> sheet{now.active_side(), moves_in_words(now)};
  const Crew& crew = now[now.active()];
  const std::vector<CrewId> enemies = crews_on_table(now, now.enemy_crews(crew.side));
  if (const FigureIds shooters = able(now, bar_to_shooting); !shooters.empty() && !enemies.empty()) {
    sheet.add_form({.verb = verb::shoot, .label = "Shoot", .clause = "A10"}, [=](Form& form) {
      return [volley = ask_volley(form, now, shooters, enemies, false)](Play& play) { CrewTurn::answer(play, volley); };
    });
  }
  const auto can_be_fought = [&](CrewId enemy) { return !fresh_for_fighting(now, enemy).empty(); };
  if (!fresh_for_fighting(now, now.active()).empty() && std::ranges::any_of(enemies, can_be_fought)) {
    sheet.add_form({.verb = verb::fight, .label = "Fight", .clause = "A15"},
                   [now](Form& form) { return ask_fight(form, now); });
    if (!crew.has_spoken && crew.character && among(fresh_for_fighting(now, now.active()), *crew.character)) {
      sheet.add_form({.verb = verb::speak, .label = "Pirate Fury", .clause = "A20"}, [=](Form& form) {
        const auto enemy = form.one_of<CrewId>("target", "Make the speech aloud. Which crew does he charge?",
                                               crew_picks(now, those(enemies, can_be_fought)));
        return [target = fresh_for_fighting(now, enemy).front()](Play& play) {
          CrewTurn::answer(play, Speech{.target = target});
        };
      });
    }
  }
  add_thing_deeds(
      sheet, now, crew.side, those(now.members(now.active()), [&](FigureId id) { return now.is_up(id); }),
      [now](const FigureIds& ids) { return figure_picks(now, ids); }, AskCrewTurn{});
  const Offer end{.verb = verb::end, .label = "End the card", .clause = "A3", .main = true};
  if (std::ranges::any_of(now.members(now.active()), [&](FigureId id) { return is_empty(now, id); })) {
    sheet.add_form(end, [now](Form& form) { return ask_who_reloads(form, now); });
  } else {
    sheet.add_button(end, [](Play& /*play*/) {});
  }
  return sheet;
}

Sheet<Play> AskIfFighting::sheet(const Situation& now) const {
  return question<Play>(
      now[crew].side, capitalised(now.name(crew)) + " has had its speech.", "A21", [now, crew = crew](Form& form) {
        const bool goes_on = !now.members(crew).empty() && form.tick("fighting", "It is still hand to hand", true);
        return [crew, goes_on](Play& play) {
          if (!goes_on) end_fury(play, crew);
        };
      });
}

Sheet<Play> AskHolders::sheet(const Situation& now) {
  if (now.state.progress.ending) return holders_sheet<Play>(now, Ends::game, end_game);
  return holders_sheet<Play>(now, Ends::round, [](Play& play) {
    end_round(play.fixed.file, play.live.progress, census_of(play), play.journal);
  });
}

}  // namespace grapeshot::ashore
