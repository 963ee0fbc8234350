#include <fmt/core.h>

#include "games/riverbluff/events.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/forms.hpp"
#include "rules/show.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

bool may_move(const Situation& now) {
  return now.measure().allows([&] { return !movers_of(now, now.state.acting).empty(); });
}

/// R25: those who are on no deck, and may go onto one.
FigureIds able_to_embark(const Situation& now, const FigureIds& figures) {
  return those(figures, [&](FigureId id) { return !now[id].berth && !now.stays_ashore(id); });
}

/// At each vessel with room and no enemy aboard that is beached, or that a swimmer is near.
Offer embarking_offer(const Situation& now, const FigureIds& movers) {
  const FigureIds party = able_to_embark(now, movers);
  const auto takes_them = [&](VesselId id) {
    const auto is_enemy = [&](FigureId it) { return now.are_enemies(now[it].side, now.state.acting); };
    const auto swims_by = [&](FigureId it) {
      return now[it].swimming && gap(now[id].hull, now[it].base()) <= mover_of(now, it).allowance;
    };
    return !party.empty() && now[id].condition == Condition::sound &&
           (is_beached(now, id) || std::ranges::any_of(party, swims_by)) &&
           std::ranges::none_of(now.aboard(id), is_enemy) && !free_places(now, id).empty();
  };
  return {.verb = verb::board,
          .label = "Go aboard",
          .hint = "Make for that vessel and climb in, bearers first. Their loot goes with them.",
          .clause = "R25",
          .aim = Aim::vessel,
          .figures = party,
          .target_vessels = those(now.afloat(), takes_them)};
}

Prompt moving_prompt(const Situation& now) {
  const SideId side = now.state.acting;
  Prompt prompt{.text = "Pick figures, then a place to go to or an enemy to charge."};
  const FigureIds movers = movers_of(now, side);
  for (const VesselId id : now.afloat()) {
    const FigureIds party = now.on_deck_of(movers, id);
    if (party.empty()) continue;
    add_if_aimed(prompt.offers, {.verb = verb::board,
                                 .label = "Board",
                                 .hint = "Send them over the rail, at whoever holds the other deck.",
                                 .clause = "R12",
                                 .aim = Aim::vessel,
                                 .figures = party,
                                 .vessel = id,
                                 .target_vessels = boarding_targets(now, id)});
  }
  if (!prompt.offers.empty()) prompt.text = "Pick the deck alongside to board it, or move figures yourself.";
  add_if_aimed(prompt.offers, embarking_offer(now, movers));
  const CrowdIndex near = now.index_of(movers);
  const Length dash = longest_move(now, movers);
  const auto can_be_charged = [&](FigureId foe) {
    return !chargers_at(now, near.all_within(now[foe].base(), dash), foe).empty();
  };
  add_if_aimed(prompt.offers, {verb::charge, "", "Charge", "Bring as many into contact as can reach.", "T6",
                               Aim::figure, movers, those(now.enemies_of(side), can_be_charged)});
  prompt.offers.push_back(
      {verb::move, "", "Move", "Point at a deck to go aboard, or at the shore to land.", "R10", Aim::ground, movers});
  prompt.offers.push_back(
      {verb::move, std::string{swim_choice}, "Swim", "Take to deep water, at half speed.", "R11", Aim::ground, movers});
  for (Offer& offer : prompt.offers) offer.takes_via = offer.verb == verb::move;
  return prompt;
}

Result<Plan> plan_charge(const Situation& now, const FigureIds& figures, FigureId foe) {
  const FigureIds chargers = chargers_at(now, figures, foe);
  if (!chargers.empty()) return march_of(now, chargers, charging(now, foe));
  const FigureId nearest = now.nearest_first(figures, {foe}).front();
  const Length away = now.gap_between(nearest, foe);
  const Length move = mover_of(now, nearest).allowance;
  if (away <= move) return refuse(fmt::format("There is open water between them and {}.", now.name(foe)), "R12");
  return refuse(fmt::format("Too far: the nearest is {} away, with a move of {}.", to_words(away), to_words(move)),
                "R10");
}

Result<Plan> plan_boarding(const Situation& now, const FigureIds& figures, VesselId target) {
  const VesselIds beside = now.is_battery(target) ? VesselIds{} : boarding_targets(now, target);
  const FigureIds party = those(figures, [&](FigureId id) { return among(beside, now[id].vessel()); });
  if (!party.empty()) return march_of(now, party, boarding(now, target));
  if (const FigureIds off_deck = able_to_embark(now, figures); !off_deck.empty() && !now.is_battery(target)) {
    return march_of(now, off_deck, {.to = now[target].hull.centre, .deck = target});
  }
  if (now.stays_ashore(figures.front())) return refuse("Riders and carts stay ashore.", "R25");
  return refuse("They are not on a deck that is grappled to or touching " + now.name(target) + ".", "R12");
}

Result<Plan> plan_march(const Situation& now, const Order& order) {
  const auto figures = able_figures(now, order, Doing::move);
  if (!figures) return refuse(figures.error());
  if (order.verb == verb::charge) {
    return enemy_target(now, order).and_then([&](FigureId foe) { return plan_charge(now, *figures, foe); });
  }
  if (order.verb == verb::board) {
    return target_vessel(now, order).and_then([&](VesselId target) { return plan_boarding(now, *figures, target); });
  }
  const bool swims = order.choice == swim_choice;
  if (!swims && !order.choice.empty()) return refuse(unknown_name("choice", order.choice, {&swim_choice, 1}));
  return now.place_on_table(order.to).map([&](Point to) -> Plan {
    Goal goal = going_to(now, to, swims);
    goal.via = order.via.value_or(Points{});
    return march_of(now, *figures, goal);
  });
}

Going going_of(const Situation& now, const Stride& stride) {
  const Figure& figure = now[stride.figure];
  if (stride.berth) return stride.berth->vessel == figure.vessel() ? Going::move : Going::board;
  if (!now.terrain().can_stand({stride.route.end(), figure.radius})) return Going::swim;
  return figure.berth ? Going::land : Going::move;
}

/// Why one who makes for a deck from the land or the water is not on it when his move ends.
std::string why_left_behind(const Situation& now, const March& march, FigureId id) {
  const VesselId deck = *march.goal.deck;
  const auto gets_in = [&](const Stride& it) {
    return it.berth && it.berth->vessel == deck && now[it.figure].vessel() != deck;
  };
  if (now.stays_ashore(id)) return "riders and carts stay ashore";
  if (std::ranges::count_if(march.strides, gets_in) >= std::ssize(free_places(now, deck))) return "there is no room";
  if (now[id].swimming || (!now.is_boat(deck) && !is_beached(now, deck))) {
    return "a swimmer must begin the move alongside";
  }
  return fmt::format("stepping in takes {} of a move, from within {}", to_words(embarking), to_words(landing_reach));
}

/// R25: what becomes of each load, and why anybody is left behind.
void note_embarking(const Situation& now, const March& march, Preview& preview) {
  const std::string& vessel = now.name(*march.goal.deck);
  for (const Stride& stride : march.strides) {
    const FigureId id = stride.figure;
    const auto load = now.load_of(id);
    const std::string who = load ? capitalised(now.fixed.file.things[*load].name) : "Not all";
    std::string note;
    if (!stride.berth) {
      note = fmt::format("{} would {}get aboard {}: {}.", who, load ? "not " : "", vessel,
                         why_left_behind(now, march, id));
    } else if (load && !destination_of_load(now, id).empty()) {
      note = fmt::format("{} would be aboard {}, and scores when that brings it to {}.", who,
                         now.name(stride.berth->vessel), destination_of_load(now, id));
    }
    if (!note.empty() && !among(preview.notes, note)) preview.notes.push_back(std::move(note));
  }
}

std::string paces_in_words(const Situation& now) {
  std::vector<std::string> paces;
  for (const FigureId id : now.of_side(now.state.acting)) {
    const Profile& profile = now.profile(id);
    const std::string pace = profile.mounted ? "riders " + to_words(now.tables().mounted_move)
                                             : fmt::format("{} {}", name_of(profile.troops),
                                                           to_words(now.tables().troops[profile.troops].move));
    if (!among(paces, pace)) paces.push_back(pace);
  }
  return fmt::format("Move your figures: {}. Rough ground, a load or swimming halves it.", listed(paces));
}

// A form names a place by its vessel's id, or by one of these.
constexpr int on_land = -1;
constexpr int in_the_water = -2;

void send_to(Play& play, FigureId id, int place) {
  Figure& figure = play.edit(id);
  figure.berth.reset();
  figure.serves.reset();
  figure.swimming = place == in_the_water;
  figure.turn.moved = true;
  if (place < 0) return;
  const VesselId vessel{place};
  if (play.is_battery(vessel)) {
    figure.serves = vessel;
    return;
  }
  figure.berth = free_places(play, vessel).front();
  figure.at = play.where(*figure.berth);
  figure.turn.boarded = true;
}

// R12, R25
Action ask_crossing(Form& form, const Situation& now, const FigureIds& able) {
  const FigureIds party = ask_party(form, now, "crew", "Which crew?", able);
  const VesselIds decks = now.vessels_where([&](VesselId id) {
    const bool has_room = now[id].is_on_table() && (now.is_battery(id) || !free_places(now, id).empty());
    return has_room && id != now[party.front()].vessel();
  });
  Picks places = vessel_picks(now, decks);
  places.push_back({on_land, "On land"});
  places.push_back({in_the_water, "In the water"});
  const int place = form.one("place", "Where to?", places);
  const bool to_a_deck = place >= 0 && !now.is_battery(VesselId{place});
  const FigureIds could =
      those(party, [&](FigureId id) { return (!to_a_deck && place != in_the_water) || !now.stays_ashore(id); });
  if (could.empty()) Form::refuse("Riders and carts stay ashore.", "R25");
  const HowMany how_many =
      to_a_deck ? HowMany{1, static_cast<int>(free_places(now, VesselId{place}).size())} : at_least_one;
  const auto who = form.some_of<FigureId>("who", "Who?", figure_picks(now, could), how_many, could);
  std::string where = place == on_land ? "onto land" : "into the water";
  if (place >= 0) where = "to " + now.name(VesselId{place});
  return [who, place, where](Play& play) {
    for (const FigureId id : who) send_to(play, id, place);
    instruct(play.journal, "R12", play.state.acting,
             fmt::format("{} {} {}.", figures_in_words(play, who), who.size() == 1 ? "goes" : "go", where));
    play.then(Orders{});
  };
}

Sheet<Play> moving_sheet(const Situation& now) {
  auto sheet = sheet_with_done_first(now, paces_in_words(now));
  const FigureIds own = now.of_side(now.state.acting);
  const FigureIds able = those(own, [&](FigureId id) { return !now[id].turn.moved; });
  if (!able.empty()) {
    sheet.add_form({.verb = verb::board,
                    .label = "Board, land or swim",
                    .hint = "Only a change of deck needs to be told.",
                    .clause = "R12"},
                   [=](Form& form) { return ask_crossing(form, now, able); });
  }
  add_thing_actions(
      sheet, now, now.state.acting, those(own, [&](FigureId id) { return !now.profile(id).mounted; }),
      [now](const FigureIds& ids) { return figure_picks(now, ids); }, Orders{});
  return sheet;
}

}  // namespace

const PhaseOrders moving_phase{"End moving", may_move, moving_prompt, plan_march, moving_sheet};

VesselIds boarding_targets(const Situation& now, VesselId id) {
  return those(raft_of(now, id), [&](VesselId other) { return other != id; });
}

std::vector<Reach> marching_reach(const Situation& now, const Order& order) {
  const auto figures = able_figures(now, order, Doing::move);
  if (!figures) return {};
  std::vector<Mover> walkers;
  std::vector<DeckPosition> places;
  for (const FigureId id : *figures) {
    const Mover mover = mover_of(now, id, order.choice == swim_choice);
    if (!now[id].berth) {
      walkers.push_back(mover);
      continue;
    }
    for (const DeckWalk& walk : Decks{now, raft_of(now, now[id].berth->vessel)}.walks(now, id, mover.allowance)) {
      if (!among(places, walk.berth)) places.push_back(walk.berth);
    }
  }
  Reach reach{"Can move"};
  if (!walkers.empty()) reach.polygons = reach_of(crowd_ashore(now), walkers);
  for (const DeckPosition berth : places)
    reach.polygons.push_back(sector(now.where(berth), Base{}.radius, 0, full_turn));
  return {reach};
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview;
  Length farthest;
  int crossing = 0;
  for (const Stride& stride : march.strides) {
    if (!stride.route.goes_anywhere()) continue;
    preview.ghosts.push_back({stride.figure, stride.route.points, stride.route.cost});
    farthest = std::max(farthest, stride.route.cost);
    if (stride.berth && stride.berth->vessel != now[stride.figure].vessel()) ++crossing;
  }
  preview.summary = preview.ghosts.empty() ? "Nobody can get any nearer, and their move would be spent"
                                           : fmt::format("{}, up to {}", counted(std::ssize(preview.ghosts), "figure"),
                                                         to_words(farthest));
  if (crossing > 0) preview.notes.push_back(fmt::format("{} would get aboard.", crossing));
  if (march.goal.deck) note_embarking(now, march, preview);
  forecast_melee(now, march, preview);
  return preview;
}

void carry_out(Play& play, const March& march) {
  Moved moved{.clause = "R10", .side = play.state.acting, .going = march.goal.attacks ? Going::charge : Going::move};
  for (const Stride& stride : march.strides) {
    const Going going = going_of(play, stride);
    if (!stride.route.goes_anywhere()) continue;
    if (going != Going::move) moved.going = going;
    if (going == Going::board) moved.vessel = play.name(stride.berth->vessel);
    moved.halved = moved.halved || stride.route.hindered || going == Going::swim || play.is_laden(stride.figure);
    moved.figures.push_back(stride.figure);
    moved.moves.add(stride.figure, stride.route);
  }
  take_strides(play, play.live, march);
  moved.length = moved.moves.farthest();
  if (!moved.figures.empty()) {
    moved.first = std::ranges::max(moved.figures, {}, [&](FigureId id) { return play.profile(id).leader; });
    moved.others = static_cast<int>(moved.figures.size()) - 1;
  }
  if (moved.halved) moved.clause = "R11";
  if (moved.going == Going::board || moved.going == Going::land) moved.clause = "R12";
  play.journal.add(moved);
  handle_things(play);
}

}  // namespace grapeshot::riverbluff
