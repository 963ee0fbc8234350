#include "games/morvalistan/steps/verbs.hpp"

// C21, C39: sailing, boarding and sinking.
namespace grapeshot::morvalistan {
namespace {

Result<VesselId> vessel_of(const Situation& now, std::optional<VesselId> vessel) {
  if (vessel && vessel->index() < now.state.vessels.size() && now[*vessel].is_afloat()) return *vessel;
  return refuse("Point at a vessel.");
}

Hull hull_after(const Situation& now, const Voyage& voyage) {
  Hull hull = now[voyage.vessel].hull;
  hull.centre = voyage.course.back().at;
  hull.heading = voyage.course.back().heading;
  return hull;
}

/// Those who are not on that deck; with no vessel, those who are not ashore.
FigureIds not_yet_on(const Situation& now, const FigureIds& figures, std::optional<VesselId> vessel) {
  return those(figures, [&](FigureId id) { return now[id].deck() != vessel; });
}

/// The vessels that some of these figures could go aboard.
VesselIds vessels_to_board(const Situation& now, SideId side, const FigureIds& movers) {
  VesselIds vessels;
  for (const VesselId vessel : now.vessel_ids()) {
    if (!not_yet_on(now, movers, vessel).empty() && can_board(now, side, vessel)) vessels.push_back(vessel);
  }
  return vessels;
}

/// At a real table: puts them aboard the vessel, or with none, ashore.
void board_or_land(Play& play, SideId side, const FigureIds& figures, std::optional<VesselId> vessel) {
  for (const FigureId id : figures) {
    play.edit(id).task.reset();
    play.edit(id).berth.reset();
    if (!vessel) continue;
    play.edit(id).berth = DeckPosition{*vessel, free_places(play.state, *vessel).front()};
    come_aboard(play, id, *vessel);
  }
  if (const FigureIds known = play.not_hidden(figures); !known.empty()) {
    const std::string where = vessel
                                  ? "Aboard " + play.name(*vessel)
                                  : fmt::format("Ashore, at {} off their move", to_words(play.tables().tasks.landing));
    instruct(play.journal, "C21", side, fmt::format("{}: {}.", where, party_in_words(play, known)));
  }
  check_ritual(play);
  play.then(ChooseMove{side});
}

Action ask_boarding(Form& form, const Situation& now, SideId side, const FigureIds& able) {
  constexpr int ashore = -1;
  Picks places;
  if (!not_yet_on(now, able, std::nullopt).empty()) places.push_back({ashore, "Ashore"});
  for (const VesselId id : vessels_to_board(now, side, able)) places.push_back({id.stored(), "Aboard " + now.name(id)});
  const int place = form.one("place", "Where to?", places);
  const auto vessel = place == ashore ? std::nullopt : std::optional{VesselId{place}};
  HowMany how_many = at_least_one;
  if (vessel) how_many.most = static_cast<int>(free_places(now.state, *vessel).size());
  const FigureIds figures = ask_figures(form, now, "who", "Who?", not_yet_on(now, able, vessel), how_many);
  return [=](Play& play) { board_or_land(play, side, figures, vessel); };
}

}  // namespace

void offer_vessels(const Situation& now, SideId side, const FigureIds& movers, Offers& offers) {
  for (const VesselId vessel : now.vessel_ids()) {
    if (now[vessel].side != side || !can_sail(now, vessel)) continue;
    offers.push_back({.verb = verb::sail,
                      .label = "Sail",
                      .hint = fmt::format("{} a turn, in deep water. Point at the bank to put in there.",
                                          to_words(stats_of(now, vessel).move)),
                      .clause = "C21",
                      .aim = Aim::ground,
                      .vessel = vessel});
  }
  Offer boarding{.verb = verb::board,
                 .label = "Go aboard",
                 .hint = "They make for the vessel, and stow what they carry.",
                 .clause = "C39",
                 .aim = Aim::vessel,
                 .figures = movers};
  boarding.target_vessels = vessels_to_board(now, side, movers);
  add_if_aimed(offers, std::move(boarding));
}

Result<MovePlan> plan_voyage(const Situation& now, const Order& order) {
  return vessel_of(now, order.vessel).and_then([&](VesselId vessel) -> Result<MovePlan> {
    const std::string name = capitalised(now.name(vessel));
    if (now[vessel].side != order.side) return refuse(name + " is not yours.", "C39");
    if (now[vessel].stopped) return refuse(name + " has stopped for this turn.", "C21");
    if (!can_sail(now, vessel)) return refuse(name + " has nobody aboard to work her.", "C39");
    return now.place_on_table(order.to).map([&](Point to) -> MovePlan { return voyage_to(now, vessel, to); });
  });
}

Result<MovePlan> plan_boarding(const Situation& now, const Order& order) {
  return vessel_of(now, order.target_vessel).and_then([&](VesselId vessel) -> Result<MovePlan> {
    if (free_places(now.state, vessel).empty())
      return refuse(fmt::format("There is no room aboard {}.", now.name(vessel)), "C39");
    if (!can_board(now, order.side, vessel))
      return refuse(fmt::format("{} is defended.", capitalised(now.name(vessel))), "C39");
    return plan_march(now, order, {.to = now[vessel].hull.centre, .vessel = vessel});
  });
}

Preview preview_of(const Situation& now, const Voyage& voyage) {
  Preview preview{.summary = fmt::format("{}: {}", capitalised(now.name(voyage.vessel)), to_words(voyage.length)),
                  .hulls = {{voyage.vessel, voyage.course}}};
  if (is_at_the_bank(now.terrain(), hull_after(now, voyage)))
    preview.notes.emplace_back("Those aboard can land from there.");
  if (voyage.goal) preview.notes.emplace_back("She keeps going next turn.");
  return preview;
}

std::vector<Reach> reach_afloat(const Situation& now, const Order& order) {
  const auto vessel = vessel_of(now, order.vessel);
  if (!vessel || !can_sail(now, *vessel)) return {};
  return {{"A turn's sailing", reach_by_water(*now.fixed.waters, now[*vessel].hull, stats_of(now, *vessel).move)}};
}

void carry_out(Play& play, const Voyage& voyage) {
  Vessel& vessel = play.edit(voyage.vessel);
  vessel.hull = hull_after(play, voyage);
  vessel.stopped = true;
  vessel.goal = voyage.goal;
  vessel.at_the_bank = is_at_the_bank(play.terrain(), vessel.hull);
  for (const FigureId id : play.aboard(voyage.vessel)) play.edit(id).at = on_table(vessel.hull, play[id].berth->place);
  if (voyage.course.size() > 1) {
    const SailCue cue{voyage.vessel, voyage.course};
    play.journal.add(
        Sailed{vessel.side, play.name(voyage.vessel), vessel.hull.centre, voyage.length, vessel.at_the_bank, cue});
  }
  after_moves(play);
}

void come_aboard(Play& play, FigureId id, VesselId vessel) {
  reveal(play, id);
  const SideId side = play[id].commander();
  if (play.is_armed(id) && !play.allied(side, play[vessel].side)) {
    make_enemies(play, side, play[vessel].side);
    play.edit(vessel).side = side;
    play.edit(vessel).goal.reset();
    play.journal.add(VesselTaken{side, play.name(vessel)});
  }
  drop_burden(play, id);
}

// C39
void sink(Play& play, VesselId vessel, SideId by) {
  play.edit(vessel).sunk_by = by;
  play.journal.add(Sunk{play[vessel].side, play.name(vessel), vessel});
  for (const FigureId id : play.aboard(vessel)) {
    drop_burden(play, id);
    Figure& figure = play.edit(id);
    figure.berth.reset();
    figure.goal.reset();
    figure.hold.reset();
    const bool swims = figure.is_up() && play.unit(id).move(Going::swim) > 0_in;
    if (swims) continue;
    figure.past_help = true;
    if (figure.is_alive()) suffer(play, id, Health::dead, {.cause = "drowning", .side = by});
  }
  for (const ItemId item : play.items_where([&](ItemId id) { return play[id].stowed == vessel; }))
    play.edit(item).destroyed = true;
}

void add_boarding_form(Sheet<Play>& sheet, const Situation& now, SideId side, const FigureIds& movers) {
  if (movers.empty() || now.state.vessels.empty()) return;
  sheet.add_form({.verb = verb::board, .label = "Board or land", .clause = "C21"},
                 [=](Form& form) { return ask_boarding(form, now, side, movers); });
}

}  // namespace grapeshot::morvalistan
