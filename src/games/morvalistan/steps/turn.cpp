#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/steps/forms.hpp"

namespace grapeshot::morvalistan {
namespace {

void begin_turn(Play& play) {
  play.live.phase = Phase::initiative;
  play.live.active.reset();
  for (Figure& figure : play.live.figures) figure.turn = {};
  for (Vessel& vessel : play.live.vessels) vessel.stopped = false;
  if (is_card_armed(play)) play.then(PlayAnarchist{*play.state.card});
  play.then(Initiative{});
}

bool has_figures(const Situation& now, SideId side) {
  return std::ranges::any_of(now.state.figures,
                             [&](const Figure& figure) { return figure.side == side && figure.is_alive(); });
}

/// C35: those ashore who are in a faction's care, or at liberty after being captives.
FigureIds rescued(const Situation& now) {
  return those(in_plain_sight(now), [&](FigureId id) {
    const Figure& figure = now[id];
    return !figure.berth && (figure.hold || figure.taken_by != 0);
  });
}

}  // namespace

void BeginGame::run(Play& play) {
  play.journal.add(RoundBegins{play.turn(), play.fixed.file.rounds});
  deal_the_card(play);
  spot_the_hidden(play);
  begin_turn(play);
}

// C4, C42: a tie goes to whoever moved later last turn.
void Initiative::run(Play& play) {
  SideIds order = play.state.order;
  std::ranges::reverse(order);
  if (order.empty()) order = play.factions();
  std::vector<int> faces(order.size());
  for (const SideId side : play.factions())
    faces[side.index()] = play.dice.roll_one(d10("initiative", side, Hope::neither));
  std::ranges::stable_sort(order, std::greater{}, [&](SideId side) { return faces[side.index()]; });
  InitiativeRolled rolled{order};
  for (const SideId side : order) rolled.faces.push_back(faces[side.index()]);
  play.journal.add(rolled);
  play.live.order = order;

  for (const SideId side : order) {
    play.then(BeginPhase{Phase::moving, side});
    play.then(ChooseMove{side});
    play.then(KeepGoing{side});
    play.then(TryEscapes{side});
  }
  play.then(MoveCountryFolk{});
  for (const SideId side : order) {
    play.then(BeginPhase{Phase::shooting, side});
    play.then(ChooseShot{side});
  }
  play.then(BeginPhase{Phase::melee});
  play.then(Melee{});
  play.then(BeginPhase{Phase::tasks});
  play.then(DoTasks{});
  play.then(Burn{});
  play.then(BeginPhase{Phase::morale});
  play.then(TestMorale{});
  play.then(EndTurn{});
}

void BeginPhase::run(Play& play) const {
  play.live.phase = phase;
  play.live.active = side;
  // C47: the referee may have put somebody in sight of a hidden figure.
  spot_the_hidden(play);
  if (phase != Phase::moving || !side || !has_figures(play, *side)) return;
  play.journal.add(FactionMoves{*side});
  keep_fleeing(play, *side);
}

void EndTurn::run(Play& play) {
  Progress& progress = play.live.progress;
  const Census census = census_of(play);
  if (play.fixed.file.lineup.teams.count(census.unbeaten) > 1) {
    end_round(play.fixed.file, progress, census, play.journal);
  } else {
    pay_for_areas(play.fixed.file, progress, census, play.journal);
    progress.ending = Ending::sides_beaten;
  }
  if (!progress.ending) {
    begin_turn(play);
    return;
  }
  for (Figure& figure : play.live.figures) figure.goal.reset();
  declare_result(play);
}

Sheet<Play> EndTurn::sheet(const Situation& now) {
  return holders_sheet<Play>(
      now, now.fixed.file.lineup.teams.count(census_of(now).unbeaten) > 1 ? Ends::round : Ends::both, EndTurn{});
}

void declare_result(Play& play) { rescued(play).empty() ? DeclareResult::run(play) : find_out(play, DeclareResult{}); }

void DeclareResult::run(Play& play) { announce(outcome_of(play), play.journal); }

Sheet<Play> DeclareResult::sheet(const Situation& now) {
  const std::string label = fmt::format("Who has no armed escort within {}?", to_words(now.tables().tasks.guard));
  return question<Play>(SideId{}, "The game is over. The rescued count only if they are guarded.", "C35",
                        [now, label](Form& form) {
                          return [astray = ask_figures(form, now, "who", label, rescued(now), any_number)](Play& play) {
                            for (const FigureId id : astray) play.edit(id).astray = true;
                            run(play);
                          };
                        });
}

}  // namespace grapeshot::morvalistan
