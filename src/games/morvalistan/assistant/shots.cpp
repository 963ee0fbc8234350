#include "games/morvalistan/assistant/forms.hpp"
#include "games/morvalistan/show/offers.hpp"

namespace grapeshot::morvalistan {
namespace {

void add_bands(std::vector<RangeLimit>& limits, const ByBand<Length>& ranges) {
  for (const Length range : ranges) limits.push_back({range});
}

FigureIds marks_of(const Situation& now, SideId side) {
  return now.standing([&](FigureId id) { return may_be_shot(now, id, side); });
}

/// C8: a revolver fires once for each inch of its move that the figure left unused.
std::optional<Length> ask_inches_moved(Form& form, const Situation& now, const FigureIds& shooters) {
  const FigureId first = shooters.front();
  const auto is_revolver = [&](Firearm weapon) { return now.tables().firearms[weapon].shots > 1; };
  if (now[first].turn.moved || std::ranges::none_of(now.unit(first).firearms, is_revolver)) return std::nullopt;
  const auto most = static_cast<int>(open_move(now, first).thou() / Length::per_inch);
  return Length::from_inches(form.number("moved", "Inches moved this turn", 0, most, 0));
}

void note_inches_moved(State& state, const FigureIds& shooters, std::optional<Length> moved) {
  for (const FigureId id : shooters) {
    if (auto& so_far = state.figures[id.index()].turn.moved; !so_far) so_far = moved;
  }
}

// C6-C8, C41
Action ask_volley(Form& form, const Situation& now, SideId side, const FigureIds& marks) {
  const FigureIds row = ask_row(form, now, "who", "Who shoots?", able_to_shoot(now, side));
  const FigureId target = ask_figure(form, now, "target", "At whom?", marks);
  std::vector<RangeLimit> limits;
  const std::vector<Firearm>& firearms = now.unit(row.front()).firearms;
  for (std::size_t arm = 0; arm < firearms.size(); ++arm) {
    if (std::ranges::any_of(row, [&](FigureId id) { return shots_left(now, id, arm) > 0; })) {
      add_bands(limits, now.tables().firearms[firearms[arm]].ranges);
    }
  }
  Sighting told{form.range(limits)};
  told.cover =
      form.tick("cover", "The target is in cover", now[target].berth && now[target].deck() != now[row.front()].deck());
  const FigureIds could = those(row, [&](FigureId id) { return range_of(now, id) >= told.range; });
  const FigureIds shooters =
      could.size() == 1 ? could
                        : form.some_of("shooters", "Those who shoot", figure_picks(now, could), at_least_one, could);
  const auto moved = ask_inches_moved(form, now, shooters);
  told.comrades = those(
      marks, [&](FigureId id) { return id != target && now[id].row == now[target].row && now.is_enemy_of(id, side); });
  const int all = static_cast<int>(told.comrades.size());
  told.comrades.resize(form.number(
      "comrades", fmt::format("Comrades within {}, for when he falls", to_words(volley_spread)), 0, all, all));
  const Volley volley{side, shooters, target, told};
  State after = now.state;
  note_inches_moved(after, shooters, moved);
  const Situation then{{now.fixed, after, now.seats}};
  if (std::ranges::none_of(shooters, [&](FigureId id) { return range_of(then, id) >= told.range; })) {
    Form::refuse("They have no move left to fire a revolver with.", "C8");
  }
  form.describe([&] { return ChooseShot::preview(then, volley); });
  return [volley, moved](Play& play) {
    note_inches_moved(play.live, volley.shooters, moved);
    ChooseShot{volley.side}.answer(play, volley);
  };
}

/// The target, and whoever else the players say is so near.
FigureIds ask_who_is_caught(Form& form, const Situation& now, SideId side, FigureId target, Length radius) {
  const FigureIds others =
      now.standing([&](FigureId id) { return id != target && now[id].is_alive() && now.is_seen_by(id, side); });
  return with_first(
      {target}, ask_figures(form, now, "near", fmt::format("Who else is within {} of him?", to_words(radius)), others,
                            any_number));
}

Salvo ask_loading(Form& form, const Situation& now, SideId side, ItemId gun) {
  const std::vector<Salvo> loadings = loadings_of(now, side, gun);
  Picks picks;
  for (const Salvo& salvo : loadings) {
    picks.push_back({static_cast<int>(picks.size()), salvo.ammunition == Ammunition::bursts
                                                         ? counted(salvo.bursts, "burst")
                                                         : capitalised(std::string{name_of(salvo.ammunition)})});
  }
  return loadings[static_cast<std::size_t>(form.one("loading", "With what?", picks, 0))];
}

// C11: shot at a vessel or a building, if that is what is picked.
std::optional<Salvo> ask_bombardment(Form& form, const Situation& now, SideId side, ItemId gun) {
  if (pack_gun(now.tables(), now[gun].kind) == nullptr) return std::nullopt;
  std::vector<Salvo> salvos;
  Picks picks;
  for (std::size_t i = 0; i < now.state.vessels.size(); ++i) {
    const VesselId vessel{i};
    if (now[vessel].sunk_by || now[vessel].side == side || now[gun].stowed == vessel) continue;
    salvos.push_back({.side = side, .gun = gun, .vessel = vessel});
    picks.push_back({static_cast<int>(picks.size()), capitalised(now.name(vessel)), {}, now[vessel].side});
  }
  for (std::size_t i = 0; i < now.state.buildings.size(); ++i) {
    const BuildingId building{i};
    if (now[building].ruined) continue;
    salvos.push_back({.side = side, .gun = gun, .building = building});
    picks.push_back({static_cast<int>(picks.size()), capitalised(now.plan(building).name),
                     place_in_words(now.plan(building).centre)});
  }
  if (picks.empty() || !form.tick("bombard", "At a vessel or a building")) return std::nullopt;
  return salvos[static_cast<std::size_t>(form.one("mark", "At which?", picks))];
}

// C10, C11
Action ask_salvo(Form& form, const Situation& now, SideId side) {
  const auto gun = form.one_of<ItemId>(
      "gun", "Which gun?", picks_named(ready_guns(now, side), [&](ItemId id) { return capitalised(now.name(id)); }));
  const ItemKind kind = now[gun].kind;
  const auto bombardment = ask_bombardment(form, now, side, gun);
  Salvo salvo = bombardment ? *bombardment : ask_loading(form, now, side, gun);
  if (!bombardment) salvo.figure = ask_figure(form, now, "target", "At whom?", marks_of(now, side));
  std::vector<RangeLimit> limits;
  add_bands(limits, ranges_of(now.tables(), kind));
  salvo.range = form.range(limits);
  const Length radius = spread_of(now, salvo);
  if (salvo.figure && radius > 0_in) salvo.caught = ask_who_is_caught(form, now, side, *salvo.figure, radius);
  const FigureIds crew = gunners_for(now, side, gun);
  const int needed = crew_of(now.tables(), kind);
  salvo.crew = form.some_of("crew", "Its crew", figure_picks(now, crew), exactly(needed), crew);
  form.describe([&] { return ChooseShot::preview(now, salvo); });
  return [salvo](Play& play) { ChooseShot{salvo.side}.answer(play, salvo); };
}

// C20
Action ask_bombing(Form& form, const Situation& now, SideId side) {
  const BombRow& bomb = now.tables().bomb;
  Bombing bombing{ask_figure(form, now, "who", "Who throws it?", bombers_of(now, side))};
  bombing.target =
      ask_figure(form, now, "target", fmt::format("At whom, within {}?", to_words(bomb.range)), marks_of(now, side));
  bombing.range = bomb.range;
  bombing.caught = ask_who_is_caught(form, now, side, bombing.target, bomb.burst.radius);
  form.describe([&] { return ChooseShot::preview(now, bombing); });
  return [side, bombing](Play& play) { ChooseShot{side}.answer(play, bombing); };
}

}  // namespace

void stand_in(Play& play, const ChooseShot& step) { play.then(AskShot{step.side}); }

bool AskShot::applies(const Situation& now) const {
  return has_figures_in_hiding(now, side) || is_ready_to_shoot(now, side);
}

Sheet<Play> AskShot::sheet(const Situation& now) const {
  Sheet<Play> sheet{side, "Shoot at any in sight, but not into or out of a melee."};
  const SideId mine = side;
  FigureIds enemies;
  FigureIds others;
  for (const FigureId id : able_to_shoot(now, side).empty() ? FigureIds{} : marks_of(now, side)) {
    (is_fair_game(now, id, side) ? enemies : others).push_back(id);
  }
  if (!enemies.empty()) {
    sheet.add_form({.verb = verb::shoot, .label = "Shoot", .clause = "C6"},
                   [=](Form& form) { return ask_volley(form, now, mine, enemies); });
  }
  if (!ready_guns(now, side).empty()) {
    sheet.add_form({.verb = verb::fire, .label = "Fire a gun", .clause = "C10"},
                   [=](Form& form) { return ask_salvo(form, now, mine); });
  }
  if (!bombers_of(now, side).empty()) {
    sheet.add_form({.verb = verb::shoot, .choice = "bomb", .label = "Throw the bomb", .clause = "C20"},
                   [=](Form& form) { return ask_bombing(form, now, mine); });
  }
  if (!others.empty()) {
    sheet.add_form({.verb = verb::shoot,
                    .choice = "betray",
                    .label = "Shoot at somebody else",
                    .clause = "C5",
                    .menu = diplomacy_menu},
                   [=](Form& form) { return ask_volley(form, now, mine, others); });
  }
  sheet.add_button({.verb = verb::end, .label = "End shooting", .clause = "C4", .main = true}, [](Play& /*play*/) {});
  return sheet;
}

}  // namespace grapeshot::morvalistan
