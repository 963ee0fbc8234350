#include "games/morvalistan/steps/verbs.hpp"

// C2: the order to move. marching.cpp carries it out, as it does the moves that nobody orders.
namespace grapeshot::morvalistan {
namespace {

constexpr const char* other_paces_menu = "Other paces";
constexpr const char* bearer_cannot_move = "A load moves only when all its bearers can.";

/// The paces above a walk that would make a difference to some of these figures.
std::vector<Pace> faster_paces(const Situation& now, const FigureIds& figures) {
  const auto is_laden = [&](FigureId id) { return laden_move(now, id).has_value(); };
  std::vector<Pace> paces;
  if (std::ranges::any_of(figures, [&](FigureId id) { return can_run(now, id) && !is_laden(id); })) paces = {Pace::run};
  if (std::ranges::any_of(figures, is_laden)) paces.insert(paces.end(), {Pace::hurry, Pace::rush});
  return paces;
}

bool could_swim(const Situation& now, const FigureIds& figures) {
  const Layout& table = now.terrain().layout();
  const bool has_water = table.ground == TerrainKind::deep_water ||
                         std::ranges::count(table.features, TerrainKind::deep_water, &Feature::kind) > 0;
  return has_water && std::ranges::any_of(figures, [&](FigureId id) { return now.unit(id).move(Going::swim) > 0_in; });
}

void note_risks(const Situation& now, const Trip& trip, Preview& preview) {
  const Figure& figure = now[trip.figure];
  const TaskTable& table = now.tables().tasks;
  const auto risk = [&](const char* label, int on) {
    if (on <= 0 || std::ranges::count(preview.chances, label, &Chance::label) > 0) return;
    preview.chances.push_back({label, 1 - chance_of(d6("drop", {}), on + 1), false});
  };
  const bool runs = trip.route.cost > open_move(now, trip.figure);
  if (now.carries_an_idol(trip.figure)) {
    risk("An idol is dropped", runs ? table.idol_drops_on : 0);
  } else if (laden_move(now, trip.figure)) {
    const bool may_escape = figure.is_captive() && !is_livestock(now.unit(trip.figure).role);
    risk(may_escape ? "A captive escapes" : "A load is dropped", haste_of(table, trip.route.cost));
  }
  const std::string winded = "Those who run do not shoot, and cannot run next turn.";
  if (runs && !among(preview.notes, winded)) preview.notes.push_back(winded);
}

std::string pace_in_words(const Situation& now, Pace pace, const FigureIds& figures) {
  Length most;
  for (const FigureId id : figures) most = std::max(most, mover_of(now, id, pace).allowance);
  const char* doing = pace == Pace::walk ? "Walk" : "Hurry";
  return fmt::format("{} up to {}", pace == Pace::run ? "Run" : doing, to_words(most));
}

// C2, C24, C28
Action ask_pace(Form& form, const Situation& now, SideId side, const FigureIds& able) {
  const FigureIds figures = with_fellow_bearers(now, ask_figures(form, now, "who", "Who?", able));
  if (figures.empty()) Form::refuse(bearer_cannot_move, "C23");
  Picks picks;
  const auto add = [&](Pace pace) { picks.push_back({static_cast<int>(pace), pace_in_words(now, pace, figures)}); };
  std::ranges::for_each(faster_paces(now, figures), add);
  add(Pace::walk);
  const auto pace = static_cast<Pace>(form.one("pace", "How fast?", picks));
  return [=, words = pace_in_words(now, pace, figures)](Play& play) {
    for (const FigureId id : figures) spend_move(play, id, mover_of(play, id, pace).allowance);
    if (const FigureIds known = play.not_hidden(figures); !known.empty()) {
      instruct(play.journal, "C2", side, fmt::format("{}: {}.", words, party_in_words(play, known)));
    }
    risk_dropping(play, figures);
    check_ritual(play);
    play.then(ChooseMove{side});
  };
}

}  // namespace

void offer_paces(const Situation& now, const FigureIds& movers, Offers& offers) {
  const auto offer = [&](Pace pace, std::string label, const char* clause, std::string menu = {}) {
    offer_to(offers, movers,
             {.verb = verb::move,
              .choice = choice_of(pace),
              .label = std::move(label),
              .hint = term("pace_hint", pace),
              .clause = clause,
              .aim = Aim::ground,
              .menu = std::move(menu),
              .takes_via = true});
  };
  const bool all_aboard = now.ashore(movers).empty();
  offer(Pace::walk, all_aboard ? "Land" : "Move", all_aboard ? "C21" : "C2");
  for (const Pace pace : faster_paces(now, movers)) {
    if (pace == Pace::run) {
      offer(pace, "Run", "C2");
    } else {
      offer(pace, "Hurry at " + to_words(hurried_move(now, pace)), "C24", other_paces_menu);
    }
  }
  if (could_swim(now, movers)) offer(Pace::swim, "Swim", "C2", other_paces_menu);
}

Result<MovePlan> plan_walk(const Situation& now, const Order& order) {
  const auto pace = pace_chosen(order.choice);
  if (!pace) return no_such_choice(order);
  return now.place_on_table(order.to).and_then(
      [&](Point to) { return plan_march(now, order, Goal{to, *pace, {}, order.via}.past(0)); });
}

Result<MovePlan> plan_march(const Situation& now, const Order& order, const Goal& goal) {
  const auto able = taking_part(now, order, [&](FigureId id) {
    return goal.vessel && now[id].is_aboard(*goal.vessel) ? now.objection(id, "is aboard already")
                                                          : why_cannot_move(now, id);
  });
  if (!able) return refuse(able.error());
  const FigureIds figures = with_fellow_bearers(now, *able);
  if (figures.empty()) return refuse(bearer_cannot_move, "C23");
  return march_to(now, figures, goal);
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview;
  Length farthest;
  int boarding = 0;
  int landing = 0;
  for (const Trip& trip : march.trips) {
    preview.ghosts.push_back({trip.figure, trip.route.points, trip.route.cost});
    farthest = std::max(farthest, trip.route.cost);
    boarding += trip.berth && trip.route.goes_anywhere() ? 1 : 0;
    landing += now[trip.figure].berth && !trip.berth ? 1 : 0;
    note_risks(now, trip, preview);
  }
  preview.summary = fmt::format("{}: {}", counted(std::ssize(march.trips), "figure"), to_words(farthest));
  if (landing > 0)
    preview.notes.push_back(fmt::format("{} off the move to land.", to_words(now.tables().tasks.landing)));
  if (boarding > 0) preview.notes.push_back(fmt::format("{} aboard this turn.", boarding));
  if (std::ranges::count(march.trips, false, &Trip::arrives) > 0)
    preview.notes.emplace_back("They keep going next turn.");
  if (march.goal && march.goal->vessel && !now.allied(march.side, now[*march.goal->vessel].side)) {
    preview.warning = war_warning(now, march.side, now[*march.goal->vessel].side);
  }
  return preview;
}

std::vector<Reach> reach_on_foot(const Situation& now, const Order& order) {
  const auto figures = taking_part(now, order, [&](FigureId id) { return why_cannot_move(now, id); });
  Pace pace = order.verb == verb::board ? Pace::walk : Pace::run;
  if (order.verb == verb::move) pace = pace_chosen(order.choice).value_or(Pace::run);
  const FigureIds walkers = now.ashore(figures.value_or(FigureIds{}));
  if (walkers.empty()) return {};
  std::vector<Mover> movers(walkers.size());
  std::ranges::transform(walkers, movers.begin(), [&](FigureId id) { return mover_of(now, id, pace); });
  Crowd crowd = crowd_for(now, order.side);
  add_the_hidden(now, order.side, movers, crowd);
  return {{"This turn's move", reach_of(crowd, movers)}};
}

void add_pace_form(Sheet<Play>& sheet, const Situation& now, SideId side, const FigureIds& movers) {
  const FigureIds able = now.ashore(movers);
  if (able.empty()) return;
  sheet.add_form({.verb = verb::move, .label = "Run or hurry", .clause = "C2"},
                 [=](Form& form) { return ask_pace(form, now, side, able); });
}

}  // namespace grapeshot::morvalistan
