#include "games/morvalistan/steps/verbs.hpp"
#include "table/polygon.hpp"

// C37, C38: setting figures to a task, and stopping them. tasks.cpp does the work, later in the turn.
namespace grapeshot::morvalistan {
namespace {

/// Every task that one of the side's figures could be set to, with all who could and are not at it yet.
std::vector<WorkParty> work_parties_for(const Situation& now, SideId side) {
  const FigureIds figures = now.commanded_by(side);
  std::vector<WorkParty> parties;
  for (const Task& task : tasks_of(now)) {
    FigureIds able = those(figures, [&](FigureId id) { return now[id].task != task && can_work(now, id, task); });
    if (!able.empty()) parties.push_back({side, task, std::move(able)});
  }
  return parties;
}

/// The idol, building or patient of a task that has one.
std::string object_name(const Situation& now, const Task& task) {
  switch (task.work) {
    case Work::prise:
      return now.name(ItemId{task.object});
    case Work::set_fire:
    case Work::fight_fire:
      return now.plan(BuildingId{task.object}).name;
    case Work::heal:
      return now.name(FigureId{task.object});
    default:
      return {};
  }
}

std::optional<Point> object_place(const Situation& now, const Task& task) {
  if (task.work == Work::prise) return now.place_of(ItemId{task.object});
  if (task.work != Work::set_fire && task.work != Work::fight_fire) return std::nullopt;
  return now.plan(BuildingId{task.object}).centre;
}

/// A building's button stands at the wall that faces away from the nearest vessel, so as not to cover her.
Point button_place(const Situation& now, const WorkParty& party) {
  const Point place = object_place(now, party.task).value_or(now[party.figures.front()].at);
  if (party.task.work != Work::set_fire && party.task.work != Work::fight_fire) return place;
  const std::vector<Hull> hulls = now.hulls();
  if (hulls.empty()) return place;
  const Hull nearest = std::ranges::min(hulls, {}, [&](const Hull& it) { return squared_distance(it.centre, place); });
  const BuildingPlan& plan = now.plan(BuildingId{party.task.object});
  return nearest_in(plan.outline, toward(place, nearest.centre, -plan.radius));
}

Action ask_task(Form& form, const Situation& now, const std::vector<WorkParty>& parties) {
  Picks works(parties.size());
  std::ranges::transform(parties, works.begin(), [](const WorkParty& it) {
    return Pick{static_cast<int>(it.task.work), term("work_label", it.task.work)};
  });
  const auto work = static_cast<Work>(form.one("work", "Which task?", works));
  Picks objects;
  for (std::size_t i = 0; i < parties.size(); ++i) {
    const Task& task = parties[i].task;
    if (task.work != work) continue;
    const auto place = object_place(now, task);
    objects.push_back({static_cast<int>(i), capitalised(object_name(now, task)), place ? place_in_words(*place) : ""});
  }
  const bool has_object = !objects.front().label.empty();
  WorkParty party =
      parties[static_cast<std::size_t>(has_object ? form.one("object", "Which?", objects) : objects.front().value)];
  party.figures = ask_figures(form, now, "who", "Who is beside it?", party.figures);
  const bool arrived = work != Work::fight_fire && form.tick("moved", "They moved this turn, and so begin in the next");
  form.describe([&] { return Preview{.summary = term("work_hint", work)}; });
  return [party, arrived](Play& play) {
    for (const FigureId id : party.figures) {
      if (arrived && !play[id].turn.moved) play.edit(id).turn.moved = beside;
    }
    ChooseMove{party.side}.answer(play, party);
  };
}

}  // namespace

void offer_tasks(const Situation& now, SideId side, Offers& offers) {
  for (const WorkParty& party : work_parties_for(now, side)) {
    const Work work = party.task.work;
    Offer offer{.verb = verb::work,
                .choice = choice_of(party.task),
                .label = term("work_label", work),
                .hint = term("work_hint", work),
                .clause = term("work_clause", work),
                .at = button_place(now, party)};
    if (work == Work::prise) offer.chance = chance_of(d6("prise", {}), now.tables().tasks.prises_on);
    if (work == Work::set_fire) {
      const auto needs = [&](FigureId id) { return needs_to_light(now, id); };
      offer.chance = chance_of(d6("set_fire", {}), needs(std::ranges::min(party.figures, {}, needs)));
    }
    offer_to(offers, party.figures, std::move(offer));
  }
}

void offer_halting(const Situation& now, SideId side, Offers& offers) {
  offer_to(offers, those(now.commanded_by(side), [&](FigureId id) { return now[id].has_orders(); }),
           {.verb = verb::halt,
            .label = "Halt",
            .hint = "They stop where they are, and leave off any task.",
            .clause = "C38"});
}

Result<MovePlan> plan_task(const Situation& now, const Order& order) {
  const std::vector<Task> tasks = tasks_of(now);
  const auto task = std::ranges::find(tasks, order.choice, [](const Task& it) { return choice_of(it); });
  if (task == tasks.end()) return no_such_choice(order);
  const auto objection = [&](FigureId id) -> std::optional<Problem> {
    if (now[id].task == *task) return now.objection(id, "is at that task already");
    if (can_work(now, id, *task)) return std::nullopt;
    return Problem{.message = fmt::format("{} cannot: {}", now.name(id), term("work_needs", task->work)),
                   .clause = term("work_clause", task->work)};
  };
  return taking_part(now, order, objection).map([&](FigureIds able) -> MovePlan {
    return WorkParty{order.side, *task, std::move(able)};
  });
}

Result<MovePlan> plan_halting(const Situation& now, const Order& order) {
  const auto objection = [&](FigureId id) {
    return now[id].has_orders() ? std::nullopt : now.objection(id, "has nowhere to go and nothing to do", "C38");
  };
  return taking_part(now, order, objection).map([&](FigureIds able) -> MovePlan {
    return Halting{order.side, std::move(able)};
  });
}

Preview preview_of(const Situation& now, const WorkParty& party) {
  Preview preview{.summary = fmt::format("{}: {}", term("work_label", party.task.work),
                                         counted(std::ssize(party.figures), "figure"))};
  const bool has_moved = std::ranges::any_of(party.figures, [&](FigureId id) { return now[id].turn.moved > 0_in; });
  if (has_moved && party.task.work != Work::fight_fire)
    preview.notes.emplace_back("It takes a whole turn, so those who have moved begin next turn.");
  return preview;
}

void carry_out(Play& play, const WorkParty& party) {
  for (const FigureId id : party.figures) {
    reveal(play, id);
    play.edit(id).task = party.task;
    play.edit(id).goal.reset();
  }
  play.journal.add(SetToWork{party_of(party.figures), party.side, party.task.work, object_name(play, party.task)});
  check_ritual(play);
}

void carry_out(Play& play, const Halting& halting) {
  for (const FigureId id : halting.figures) play.edit(id).halt();
  play.journal.add(Halted{party_of(halting.figures), halting.side, halting.side});
  check_ritual(play);
}

void add_task_forms(Sheet<Play>& sheet, const Situation& now, SideId side) {
  if (const std::vector<WorkParty> parties = work_parties_for(now, side); !parties.empty()) {
    sheet.add_form({.verb = verb::work, .label = "Set a task", .clause = "C37"},
                   [=](Form& form) { return ask_task(form, now, parties); });
  }
  const FigureIds working = those(now.commanded_by(side), [&](FigureId id) { return now[id].task.has_value(); });
  if (working.empty()) return;
  sheet.add_form({.verb = verb::halt, .label = "Leave off a task", .clause = "C37"}, [=](Form& form) {
    return answering(ChooseMove{side}, Halting{side, ask_figures(form, now, "who", "Who?", working)});
  });
}

}  // namespace grapeshot::morvalistan
