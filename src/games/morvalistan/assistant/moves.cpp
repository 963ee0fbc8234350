#include "games/morvalistan/assistant/forms.hpp"
#include "games/morvalistan/show/offers.hpp"

namespace grapeshot::morvalistan {
namespace {

std::vector<Pace> paces_for(const Situation& now, const FigureIds& figures) {
  std::vector<Pace> paces;
  const auto any = [&](const auto& test) { return std::ranges::any_of(figures, test); };
  if (any([&](FigureId id) { return can_run(now, id) && !laden_move(now, id); })) paces.push_back(Pace::run);
  if (any([&](FigureId id) { return laden_move(now, id).has_value(); }))
    paces.insert(paces.end(), {Pace::hurry, Pace::rush});
  paces.push_back(Pace::walk);
  return paces;
}

std::string pace_in_words(const Situation& now, Pace pace, const FigureIds& figures) {
  Length most;
  for (const FigureId id : figures) most = std::max(most, mover_of(now, id, pace).allowance);
  const char* doing = pace == Pace::walk ? "Walk" : "Hurry";
  return fmt::format("{} up to {}", pace == Pace::run ? "Run" : doing, to_words(most));
}

// C2, C24, C28
Action ask_pace(Form& form, const Situation& now, SideId side, const FigureIds& able) {
  const FigureIds figures = with_fellow_bearers(now, ask_figures(form, now, "who", "Who?", able, at_least_one));
  if (figures.empty()) Form::refuse("A load moves only when all its bearers can.", "C23");
  Picks picks;
  for (const Pace pace : paces_for(now, figures))
    picks.push_back({static_cast<int>(pace), pace_in_words(now, pace, figures)});
  const auto pace = static_cast<Pace>(form.one("pace", "How fast?", picks));
  return [=, words = pace_in_words(now, pace, figures)](Play& play) {
    for (const FigureId id : figures) spend_move(play, id, mover_of(play, id, pace).allowance);
    const auto is_known = [&](FigureId id) { return !play[id].is_hidden(); };
    if (const FigureIds known = those(figures, is_known); !known.empty()) {
      instruct(play.journal, "C2", side, fmt::format("{}: {}.", words, party_in_words(play, known)));
    }
    risk_dropping(play, figures);
    check_ritual(play);
    play.then(AskMove{side});
  };
}

// C21, C39
Action ask_boarding(Form& form, const Situation& now, SideId side, const FigureIds& able) {
  constexpr int ashore = -1;
  Picks places;
  if (std::ranges::any_of(able, [&](FigureId id) { return now[id].berth.has_value(); }))
    places.push_back({ashore, "Ashore"});
  const auto is_elsewhere = [&](int place) {
    return those(able, [&](FigureId id) {
      return place == ashore ? now[id].berth.has_value() : !now[id].is_aboard(VesselId{place});
    });
  };
  for (int i = 0; i < std::ssize(now.state.vessels); ++i) {
    if (can_board(now, side, VesselId{i}) && !is_elsewhere(i).empty())
      places.push_back({i, "Aboard " + now.name(VesselId{i})});
  }
  const int place = form.one("place", "Where to?", places);
  HowMany how_many = at_least_one;
  if (place != ashore) how_many.most = static_cast<int>(free_places(now.state, VesselId{place}).size());
  const FigureIds figures = ask_figures(form, now, "who", "Who?", is_elsewhere(place), how_many);
  return [=](Play& play) {
    for (const FigureId id : figures) {
      play.edit(id).task.reset();
      play.edit(id).berth.reset();
      if (place == ashore) continue;
      play.edit(id).berth = DeckPosition{VesselId{place}, free_places(play.state, VesselId{place}).front()};
      come_aboard(play, id, VesselId{place});
    }
    const FigureIds known = those(figures, [&](FigureId id) { return !play[id].is_hidden(); });
    if (!known.empty()) {
      instruct(play.journal, "C21", side,
               place == ashore
                   ? fmt::format("Ashore, at {} off their move: {}.", to_words(play.tables().tasks.landing),
                                 party_in_words(play, known))
                   : fmt::format("Aboard {}: {}.", play.name(VesselId{place}), party_in_words(play, known)));
    }
    check_ritual(play);
    play.then(AskMove{side});
  };
}

// C22, C23, C27, C30, C31
Action ask_labour(Form& form, const Situation& now, const std::vector<Labour>& labours) {
  Picks works;
  for (const Labour& labour : labours) {
    works.push_back({static_cast<int>(labour.task.work), term("work_label", labour.task.work)});
  }
  const auto work = static_cast<Work>(form.one("work", "Which task?", works));
  Picks objects;
  for (std::size_t i = 0; i < labours.size(); ++i) {
    const Task& task = labours[i].task;
    if (task.work != work) continue;
    const auto place = object_place(now, task);
    objects.push_back({static_cast<int>(i), capitalised(object_name(now, task)), place ? place_in_words(*place) : ""});
  }
  const bool has_object = !objects.front().label.empty();
  Labour labour =
      labours[static_cast<std::size_t>(has_object ? form.one("object", "Which?", objects) : objects.front().value)];
  labour.figures = ask_figures(form, now, "who", "Who is beside it?", labour.figures, at_least_one);
  const bool arrived = work != Work::fight_fire && form.tick("moved", "They moved this turn, and so begin in the next");
  form.describe([&] { return Preview{.summary = term("work_hint", work)}; });
  return [labour, arrived](Play& play) {
    for (const FigureId id : labour.figures) {
      if (arrived && !play[id].turn.moved) play.edit(id).turn.moved = beside;
    }
    ChooseMove{labour.side}.answer(play, labour);
  };
}

// C34, C35
void add_sightings(Sheet<Play>& sheet, const Situation& now, SideId side) {
  const FigureIds hidden = those(now.commanded_by(side), [&](FigureId id) { return now[id].is_hidden(); });
  const std::string near = to_words(now.tables().tasks.spotting);
  if (!hidden.empty()) {
    sheet.add_form(
        {.verb = verb::enter, .label = "Show a hidden figure", .clause = "C34", .menu = "Secrets"}, [=](Form& form) {
          const FigureIds seen = ask_figures(form, now, "who", "Who is in another faction’s sight within " + near + "?",
                                             hidden, at_least_one);
          return [side, seen](Play& play) {
            for (const FigureId id : seen) reveal(play, id);
            play.then(AskMove{side});
          };
        });
  }
  for (const Purpose* aim : now.aims_of(side)) {
    if (!aim->watcher || aim->figures.empty() || includes(now.state.exposed, side)) continue;
    const std::string label = fmt::format("{} has seen one of them", now.name(*aim->watcher));
    sheet.add_form({.verb = verb::enter, .choice = "exposed", .label = label, .clause = "C35", .menu = "Secrets"},
                   [now, near, purpose = aim](Form& form) {
                     const FigureIds about = those(purpose->figures, [&](FigureId id) { return now[id].stands(); });
                     const FigureId seen = ask_figure(form, now, "who", "Who, within " + near + "?", about);
                     return [purpose, seen](Play& play) {
                       expose(play, *purpose, seen);
                       play.then(AskMove{purpose->side});
                     };
                   });
    return;
  }
}

}  // namespace

void stand_in(Play& play, const ChooseMove& step) {
  if (step.applies(play)) play.then(AskMove{step.side});
}

Sheet<Play> AskMove::sheet(const Situation& now) const {
  Sheet<Play> sheet{side,
                    "Move your figures and vessels. A plain walk need not be entered; anything else here must be."};
  sheet.add_button({.verb = verb::end, .label = "End move", .clause = "C4", .main = true}, [](Play& /*play*/) {});
  const SideId mine = side;
  const FigureIds own = now.commanded_by(side);
  const FigureIds movers = those(own, [&](FigureId id) { return can_move(now, id); });
  if (const FigureIds on_land = those(movers, [&](FigureId id) { return !now[id].berth; }); !on_land.empty()) {
    sheet.add_form({.verb = verb::move, .label = "Run or hurry", .clause = "C2"},
                   [=](Form& form) { return ask_pace(form, now, mine, on_land); });
  }
  if (!movers.empty() && !now.state.vessels.empty()) {
    sheet.add_form({.verb = verb::board, .label = "Board or land", .clause = "C21"},
                   [=](Form& form) { return ask_boarding(form, now, mine, movers); });
  }
  if (const std::vector<Labour> labours = labours_for(now, side); !labours.empty()) {
    sheet.add_form({.verb = verb::work, .label = "Set a task", .clause = "C37"},
                   [=](Form& form) { return ask_labour(form, now, labours); });
  }
  if (const FigureIds working = those(own, [&](FigureId id) { return now[id].task.has_value(); }); !working.empty()) {
    sheet.add_form({.verb = verb::halt, .label = "Leave off a task", .clause = "C37"}, [=](Form& form) {
      const Halting halting{mine, ask_figures(form, now, "who", "Who?", working, at_least_one)};
      return [halting](Play& play) { ChooseMove{halting.side}.answer(play, halting); };
    });
  }
  add_contact_actions(sheet, now, side);
  add_sightings(sheet, now, side);
  for (const Parley& parley : parleys_for(now, side)) {
    sheet.add_button(parley_offer(now, parley), [parley](Play& play) { ChooseMove{parley.side}.answer(play, parley); });
  }
  return sheet;
}

}  // namespace grapeshot::morvalistan
