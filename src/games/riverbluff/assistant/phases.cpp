#include "games/riverbluff/assistant/forms.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/choices.hpp"

namespace grapeshot::riverbluff {
namespace {

VesselIds able_to_throw_lines(const Situation& now) {
  return those(now.fleet(now.state.acting), [&](VesselId id) {
    return check_can_work_lines(now, id) && now.afloat().size() > now.grappled_to(id).size() + 1;
  });
}

std::string speeds_in_words(const Situation& now) {
  std::string text;
  for (const VesselId id : able_to_sail(now)) {
    text += fmt::format("{} moves up to {}", capitalised(now.name(id)), to_words(speed_of(now, id)));
    text += now.is_boat(id) ? ". " : fmt::format(", with {}. ", counted(now.row(id).turns, "turn"));
  }
  return text.empty() ? "Every boat has been rowed." : text.substr(0, text.size() - 1);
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

std::string phase_in_words(const Situation& now) {
  switch (now.state.phase) {
    case Phase::ungrapple:
      return "Each grappled vessel may try to cut loose.";
    case Phase::move_ships:
      return speeds_in_words(now);
    case Phase::grapple:
      return fmt::format("Each vessel may try to grapple one within {}.", to_words(now.tables().grappling.range));
    case Phase::move_figures:
      return paces_in_words(now);
    default:
      return "Fire guns and small arms, but not into or out of a melee.";
  }
}

// R8
Action ask_ungrapple(Form& form, const Situation& now) {
  const auto id = form.one_of<VesselId>("vessel", "Which vessel?", vessel_picks(now, able_to_ungrapple(now)));
  const Ungrapple ungrapple{id, ungrapple_of(now, id).friendly};
  form.describe([&] { return Orders::preview(now, ungrapple); });
  return [ungrapple](Play& play) {
    Orders::answer(play, ungrapple);
    if (!play.grappled_to(ungrapple.vessel).empty()) return;
    instruct(play.journal, "R8", play.state.acting,
             "Part the vessels by " + to_words(play.tables().grappling.parting) + ".");
  };
}

// R5
Action ask_rowing(Form& form, const Situation& now, const VesselIds& boats) {
  const auto id = form.one_of<VesselId>("vessel", "Which boat?", vessel_picks(now, boats));
  const Length speed = speed_of(now, id);
  std::vector<RangeLimit> limits{{speed}};
  const Length per_rower = now.tables().sailing.per_rower;
  for (Length rowed = per_rower; rowed < speed; rowed += per_rower) limits.push_back({rowed});
  return [id, gone = form.range(limits, "length", "How far? Those who row do not shoot")](Play& play) {
    play.edit(id).headway = {.gone = gone, .finished = true};
    man_the_oars(play, id);
    instruct(play.journal, "R5", play.state.acting,
             fmt::format("{} is rowed up to {}.", play.name(id), to_words(gone)));
    play.then(AskOrders{});
  };
}

// R7
Action ask_grapple(Form& form, const Situation& now) {
  const auto id = form.one_of<VesselId>("vessel", "Which vessel?", vessel_picks(now, able_to_throw_lines(now)));
  const VesselIds free =
      those(now.afloat(), [&](VesselId other) { return other != id && !among(now.grappled_to(id), other); });
  const auto target = form.one_of<VesselId>("target", "Grapples which?", vessel_picks(now, free));
  const Grapple grapple{id, target, now[id].side == now[target].side, Shift{id, now[id].hull}};
  form.describe([&] { return Orders::preview(now, grapple); });
  return [grapple, mover = drawn_alongside(now, id, target)](Play& play) {
    Orders::answer(play, grapple);
    if (!among(play.grappled_to(grapple.vessel), grapple.target)) return;
    instruct(play.journal, "R7", play.state.acting, fmt::format("Lay {} alongside the other.", play.name(mover)));
  };
}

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
  figure.berth = free_berths(play, vessel).front();
  figure.at = play.where(*figure.berth);
  figure.turn.boarded = true;
}

// R12, R25
Action ask_crossing(Form& form, const Situation& now, const FigureIds& able) {
  const FigureIds party = ask_party(form, now, "crew", "Which crew?", able);
  VesselIds decks;
  for (std::size_t i = 0; i < now.state.vessels.size(); ++i) {
    const VesselId id{i};
    const bool has_room = now.is_battery(id) || (now[id].condition != Condition::sunk && !free_berths(now, id).empty());
    if (has_room && id != now[party.front()].vessel()) decks.push_back(id);
  }
  Picks places = vessel_picks(now, decks);
  places.push_back({on_land, "On land"});
  places.push_back({in_the_water, "In the water"});
  const int place = form.one("place", "Where to?", places);
  const bool to_a_deck = place >= 0 && !now.is_battery(VesselId{place});
  const FigureIds could =
      those(party, [&](FigureId id) { return (!to_a_deck && place != in_the_water) || !now.stays_ashore(id); });
  if (could.empty()) Form::refuse("Riders and carts stay ashore.", "R25");
  const HowMany how_many =
      to_a_deck ? HowMany{1, static_cast<int>(free_berths(now, VesselId{place}).size())} : at_least_one;
  const auto who = form.some_of<FigureId>("who", "Who?", figure_picks(now, could), how_many, could);
  std::string where = place == on_land ? "onto land" : "into the water";
  if (place >= 0) where = "to " + now.name(VesselId{place});
  return [who, place, where](Play& play) {
    for (const FigureId id : who) send_to(play, id, place);
    instruct(play.journal, "R12", play.state.acting,
             fmt::format("{} {} {}.", roll_call(play, who), who.size() == 1 ? "goes" : "go", where));
    play.then(AskOrders{});
  };
}

void add_figure_moves(Sheet<Play>& sheet, const Situation& now) {
  const FigureIds own = now.of_side(now.state.acting);
  const FigureIds able = those(own, [&](FigureId id) { return !now[id].turn.moved; });
  if (!able.empty()) {
    sheet.add_form({.verb = verb::board,
                    .label = "Board, land or swim",
                    .hint = "Only a change of deck needs to be told.",
                    .clause = "R12"},
                   [=](Form& form) { return ask_crossing(form, now, able); });
  }
  add_thing_deeds(
      sheet, now, now.state.acting, those(own, [&](FigureId id) { return !now.profile(id).mounted; }),
      [now](const FigureIds& ids) { return figure_picks(now, ids); }, AskOrders{});
}

}  // namespace

void stand_in(Play& play, const BeginGame& /*step*/) {
  const Situation as_set_out{{play.fixed, play.fixed.start, play.seats}};
  for (std::size_t i = 0; i < play.state.vessels.size(); ++i) {
    const VesselId id{i};
    for (const FigureId gunner : play.is_battery(id) ? as_set_out.aboard(id) : FigureIds{})
      play.edit(gunner).serves = id;
  }
  BeginGame::run(play);
}

void stand_in(Play& play, const Orders& /*step*/) { play.then(AskOrders{}); }

void stand_in(Play& play, const EndTurn& /*step*/) { play.then(AskHolders{}); }

bool AskOrders::applies(const Situation& now) {
  if (now.state.progress.ending || now.of_side(now.state.acting).empty()) return false;
  if (now.state.phase == Phase::grapple) return !able_to_throw_lines(now).empty();
  return now.state.phase > Phase::grapple || Orders::applies(now);
}

Sheet<Play> AskOrders::sheet(const Situation& now) {
  Sheet<Play> sheet{now.state.acting, phase_in_words(now)};
  const Phase phase = now.state.phase;
  if (phase == Phase::firing) add_firing(sheet, now);
  // The first offer is the natural one, and in the other phases there is seldom anything to tell.
  sheet.add_button({.verb = verb::end, .label = "Done", .clause = "R1", .main = true}, [](Play& /*play*/) {});
  if (phase == Phase::ungrapple) {
    sheet.add_form({.verb = verb::ungrapple, .label = "Cut loose", .clause = "R8"},
                   [now](Form& form) { return ask_ungrapple(form, now); });
  }
  const VesselIds boats = those(able_to_sail(now), [&](VesselId id) { return now.is_boat(id); });
  if (phase == Phase::move_ships && !boats.empty()) {
    sheet.add_form({.verb = verb::sail, .label = "Row a boat", .clause = "R5"},
                   [=](Form& form) { return ask_rowing(form, now, boats); });
  }
  if (phase == Phase::grapple) {
    sheet.add_form({.verb = verb::grapple, .label = "Grapple", .clause = "R7"},
                   [now](Form& form) { return ask_grapple(form, now); });
  }
  if (phase == Phase::move_figures) add_figure_moves(sheet, now);
  return sheet;
}

Sheet<Play> AskHolders::sheet(const Situation& now) {
  const auto ending = now.state.progress.ending;
  if (!ending) return holders_sheet<Play>(now, Ends::round, EndTurn::run);
  return holders_sheet<Play>(now, ending == Ending::sides_beaten ? Ends::both : Ends::game, EndTurn::run);
}

}  // namespace grapeshot::riverbluff
