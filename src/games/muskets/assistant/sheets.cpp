#include <fmt/core.h>

#include "games/muskets/measure/bars.hpp"
#include "games/muskets/show/scene.hpp"
#include "games/muskets/steps/steps.hpp"
#include "rules/real_table.hpp"

namespace grapeshot::muskets {
namespace {

using Action = Sheet<Play>::Action;

FigureId ask_figure(Form& form, const Situation& now, const char* name, std::string label, const FigureIds& figures) {
  return form.one_of<FigureId>(name, std::move(label), picks_of(scene_of(now), figures));
}

std::vector<RangeLimit> bands_of(const Situation& now, Weapon weapon) {
  const Length reach = reach_of(now.book(), weapon);
  std::vector<RangeLimit> limits{{reach}};
  for (const Length limit : now.tables().distances.rows) {
    if (limit < reach && !is_hand_weapon(weapon)) limits.push_back({limit});
  }
  return limits;
}

/// M6-M9
Strike ask_attack(Form& form, const Situation& now, const FigureIds& attackers, const FigureIds& targets) {
  const FigureId attacker = ask_figure(form, now, "who", "Who attacks?", attackers);
  const FigureId target = ask_figure(form, now, "target", "At whom?", targets);
  Aimed aimed{attacker, target, facts_of(now, stance_of(now, attacker), stance_of(now, target), false)};
  Attack& attack = aimed.attack;
  attack.range = form.range(bands_of(now, attack.weapon));
  const std::string near = to_words(now.tables().near());
  attack.cover = form.tick("cover", "Target in cover");
  attack.attacker_leader = attack.attacker_leader && form.tick("led", "Attacker within " + near + " of a leader");
  attack.target_leader = attack.target_leader && form.tick("target_led", "Target within " + near + " of a leader");
  if (now[attacker].side == now.active()) {
    const FigureIds friends = those(attackers, [&](FigureId id) { return id != attacker; });
    const std::string label = "Supporters within " + near + ", who could attack it too";
    // M20: it matters who they are only when this uses up their attack.
    if (now.options().attack_once_per_turn) {
      aimed.supporters = form.some_of<FigureId>("supporters", label, picks_of(scene_of(now), friends), any_number);
      attack.supporters = static_cast<int>(aimed.supporters.size());
    } else {
      attack.supporters = form.number("supporters", label, 0, static_cast<int>(friends.size()), 0);
    }
  }
  if (!can_hit(now.book(), attack)) {
    Form::refuse(fmt::format("That cannot hit: it would take a throw of {} on two dice.", needs(now.book(), attack)),
                 "M8");
  }
  form.describe([&] { return preview_throw(now, aimed); });
  return {aimed};
}

/// M2, M4: what follows any move.
void after_moving(Play& play, const FigureIds& movers, Clause clause, std::string text) {
  instruct(play.journal, clause, play.active(), std::move(text));
  const Faces faces = throw_for_turn(play);
  play.journal.add(ThrownForTurn{play.active(), faces, play.state.doubled});
  draw_reactions(play, movers);
  play.then(EndAction{});
}

bool ask_if_fast(Form& form, const Situation& now, Length allowance) {
  return is_fast(now.tables(), allowance) && form.tick("fast", "More than " + to_words(now.tables().near()), true);
}

/// M19
std::optional<DeckPosition> ask_berth(Form& form, const Situation& now, FigureId id) {
  constexpr int on_land = -1;
  Picks places{{on_land, "On land"}};
  for (std::size_t i = 0; i < now.state.boats.size() && !now[id].mounted && !now[id].berth; ++i) {
    const FigureIds aboard = now.aboard(VesselId{i});
    if (std::ssize(aboard) < now.tables().boat_places && (aboard.empty() || now[aboard.front()].side == now[id].side)) {
      places.push_back({VesselId{i}.stored(), "In " + now.name(VesselId{i})});
    }
  }
  const int place = places.size() == 1 ? on_land : form.one("ends", "Where does it end?", places, on_land);
  return place == on_land ? std::nullopt : std::optional{DeckPosition{VesselId{place}}};
}

Action ask_move(Form& form, const Situation& now, const FigureIds& movers) {
  const FigureId id = ask_figure(form, now, "who", "Who moves?", movers);
  const Length allowance = mover_of(now, id).allowance;
  Trip trip{id, {now[id].at}, ask_if_fast(form, now, allowance) ? allowance : std::min(allowance, now.tables().near())};
  trip.berth = ask_berth(form, now, id);
  const bool retreats = now[id].condition.suppressed;
  const std::string text = fmt::format("{} {} up to {}{}.", now.name(id), retreats ? "retreats" : "moves",
                                       to_words(trip.length), trip.berth ? ", into " + now.name(trip.berth->boat) : "");
  form.describe([&] { return Preview{.summary = text, .lines = {{"Two dice: a double ends the turn"}}}; });
  return [trip, text, retreats](Play& play) {
    make(play.tables(), play.live, trip);
    after_moving(play, {trip.figure}, retreats ? Clause{"M14"} : Clause{"M3"}, text);
  };
}

Action ask_voyage(Form& form, const Situation& now, const VesselIds& boats) {
  const auto boat =
      form.one_of<VesselId>("boat", "Which boat?", picks_named(boats, [&](VesselId id) { return now.name(id); }));
  const Length allowance = now.tables().distances[Band::medium_range];
  const bool fast = ask_if_fast(form, now, allowance);
  return [boat, fast, length = fast ? allowance : std::min(allowance, now.tables().near())](Play& play) {
    for (const FigureId id : play.aboard(boat)) play.edit(id).fast = fast;
    after_moving(play, play.aboard(boat), "M19",
                 fmt::format("{} is rowed up to {}.", play.name(boat), to_words(length)));
  };
}

template <class Deed>
Action as_action(const Deed& deed) {
  return [deed](Play& play) { ChooseAction::answer(play, deed); };
}

FigureIds still_standing(const Situation& now, const FigureIds& figures) {
  return those(figures, [&](FigureId id) { return now[id].stands(); });
}

FigureIds yet_to_react(const Situation& now, const FigureIds& reacted) {
  return those(now.of_side(other_than(now.active())),
               [&](FigureId id) { return bar_to_attacking(now, id) == Bar::none && !among(reacted, id); });
}

}  // namespace

void stand_in(Play& play, const ChooseAction& /*step*/) { play.then(AskAction{}); }

Sheet<Play> AskAction::sheet(const Situation& now) {
  const SideId side = now.active();
  Sheet<Play> sheet{side, "Act with one figure at a time, until somebody throws a double."};
  const FigureIds enemies = now.of_side(other_than(side));
  if (const FigureIds attackers = able(now, bar_to_attacking); !attackers.empty() && !enemies.empty()) {
    sheet.add_form({.verb = verb::attack, .label = "Attack", .clause = "M6"},
                   [=](Form& form) { return as_action(ask_attack(form, now, attackers, enemies)); });
  }
  const FigureIds movers = those(now.of_side(side), [&](FigureId id) { return !now[id].condition.wounded; });
  if (!movers.empty()) {
    sheet.add_form({.verb = verb::move, .label = "Move", .clause = "M3"},
                   [=](Form& form) { return ask_move(form, now, movers); });
  }
  VesselIds boats;
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    if (can_row(now, VesselId{i})) boats.emplace_back(i);
  }
  if (!boats.empty()) {
    sheet.add_form({.verb = verb::sail, .label = "Row", .clause = "M19"},
                   [=](Form& form) { return ask_voyage(form, now, boats); });
  }
  if (const FigureIds shaken = able(now, bar_to_rallying); !shaken.empty()) {
    sheet.add_form({.verb = verb::rally, .label = "Rally", .clause = "M15"}, [=](Form& form) {
      const std::string label = fmt::format("Who, within {} of a leader?", to_words(now.tables().near()));
      const Rally rally{ask_figure(form, now, "who", label, shaken)};
      form.describe([&] { return ChooseAction::preview(now, rally); });
      return as_action(rally);
    });
  }
  add_thing_deeds(
      sheet, now, side, movers, [now](const FigureIds& ids) { return picks_of(scene_of(now), ids); }, CheckEnding{});
  sheet.add_button({.verb = verb::end, .label = "Pass the turn", .clause = "M1", .main = true}, as_action(Pass{}));
  return sheet;
}

void CheckEnding::run(Play& play) {
  if (!end_if_decided(play)) play.then(AskAction{});
}

bool AskReaction::applies(const Situation& now) const {
  return !now.state.reactions_over && !now.state.progress.ending && !still_standing(now, actors).empty() &&
         !yet_to_react(now, reacted).empty();
}

Sheet<Play> AskReaction::sheet(const Situation& now) const {
  const FigureIds targets = still_standing(now, actors);
  Sheet<Play> sheet{other_than(now.active()),
                    fmt::format("Each figure with {} in range and sight may react, nearest first.",
                                targets.size() == 1 ? now.name(targets.front()) : "the boat")};
  sheet.add_form({.verb = verb::attack, .label = "React", .clause = "M4"}, [now, targets, step = *this](Form& form) {
    const Strike strike = ask_attack(form, now, yet_to_react(now, step.reacted), targets);
    AskReaction rest = step;
    rest.reacted.push_back(strike.aimed.attacker);
    return [strike, rest](Play& play) {
      play.then(strike);
      play.then(rest);
    };
  });
  sheet.add_button({.verb = verb::hold,
                    .label = reacted.empty() ? "No reaction" : "No more reactions",
                    .clause = "M4",
                    .main = true},
                   [](Play& /*play*/) {});
  return sheet;
}

Sheet<Play> AskHolders::sheet(const Situation& now) const {
  if (now.state.progress.ending) return holders_sheet<Play>(now, Ends::game, end_game);
  return holders_sheet<Play>(now, Ends::round, [why = why](Play& play) { change_turn(play, why); });
}

}  // namespace grapeshot::muskets
