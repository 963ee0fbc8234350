#include "saves/version1/morvalistan.hpp"

#include <charconv>
#include <set>

#include "table/polygon.hpp"

namespace grapeshot::version1 {
namespace {

Silhouette silhouette_of(Field row) {
  const Field firearms = row["firearms"];
  const Field blades = row["blades"];
  if (row["traits"].has("bomber")) return Silhouette::grenade;
  if (firearms.has("rifle")) return Silhouette::rifle;
  if (firearms.has("musket")) return Silhouette::musket;
  if (firearms.has("bow")) return Silhouette::bow;
  if (blades.has("spear") || firearms.has("throwing_spear")) return Silhouette::spear;
  if (!firearms.list().empty()) return Silhouette::pistol;
  if (blades.has("sword")) return row["role"].text() == "beast" ? Silhouette::unarmed : Silhouette::sword;
  if (blades.has("knobkerry")) return Silhouette::club;
  return blades.has("dagger") ? Silhouette::knife : Silhouette::unarmed;
}

/// C36: a character who died in an earlier leg keeps his id, but is not set out.
bool is_left_out(Field campaign, Field row) {
  if (row["rank"].text() != "named" && row["rank"].text() != "player") return false;
  for (const Field character : campaign["characters"].list()) {
    if (character["name"].text() == row["name"].text()) return !character["alive"].flag();
  }
  return false;
}

std::pair<SideId, SideId> in_order(SideId a, SideId b) { return {std::min(a, b), std::max(a, b)}; }

}  // namespace

Morvalistan::Morvalistan(const Scenario& scenario, const Record& record) : Tracker{scenario, record} {
  things.clear();
  vessels.resize(std::min(vessels.size(), file["vessels"].list().size()));
  muster();
  list_items();
  list_buildings();
  pick_subjects();
  for (const auto& [key, terms] : {std::pair{"at_peace", Stance::peace}, std::pair{"allies", Stance::allies}}) {
    for (const Field league : file[key].list()) {
      for (const Field a : league.list()) {
        for (const Field b : league.list()) terms_[in_order(side_named(a.text()), side_named(b.text()))].stance = terms;
      }
    }
  }

  on("parleyed", [this](Field facts) {
    Terms& terms = terms_[in_order(facts["side"].side(), facts["other"].side())];
    if (facts["what"].text() == "makes_war") terms = {Stance::war, true};
    if (facts["what"].text() == "makes_peace") terms.stance = Stance::peace;
  });
  on("spotted", [this](Field facts) {
    figure(facts["figure"].figure()).seen_by |= event().only_for ? only(*event().only_for) : every_side;
  });
  on("exposed", [this](Field) { exposed_ |= only(event().only_for.value_or(SideId{})); });
  on("vessel_taken", [this](Field facts) { change_hands(vessel_named(facts["vessel"].text()), facts["side"].side()); });
  on("anarchist_played", [this](Field facts) { play_anarchist(facts); });
  follow_harm();
  follow_custody();
  follow_morale();
  follow_items();
  follow_tasks();
  follow_buildings();
}

void Morvalistan::muster() {
  std::size_t next = 0;
  for (const Field force : file["forces"].list()) {
    for (const Field setup : force["rows"].list()) muster_row(force, setup, next);
  }
  figures.resize(next);
  rows_.push_back({.name = "Terry Rizt", .role = "fighter", .silhouette = Silhouette::grenade});
}

/// As the save's log calls it: each row was numbered by itself.
std::string Morvalistan::released_name(std::string_view row, int count, int place) {
  std::string name{row};
  if (count == 1) return name;
  if (name.ends_with("men")) {
    name.replace(name.size() - 2, 1, "a");
  } else if (name.size() > 1 && name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us")) {
    name.pop_back();
  }
  return name + " " + std::to_string(place + 1);
}

void Morvalistan::muster_row(Field force, Field setup, std::size_t& next) {
  Row row{setup["name"].text(), setup["role"].text(), setup["traits"], setup["blades"], silhouette_of(setup)};
  row.european = row.traits.has("european") || row.role == "settler" || row.role == "prisoner" ||
                 (row.is_combatant() && faction(side_named(force["side"].text()))["people"].text() == "european");
  rows_.push_back(row);
  if (row.is_combatant() && is_left_out(file["campaign"], setup)) {
    people_.push_back({rows_.size() - 1});
    figures.resize(std::max(figures.size(), ++next));
    return;
  }
  for (int i = 0; i < setup["count"].number(); ++i) {
    const FigureId id{next++};
    people_.push_back({rows_.size() - 1});
    figure(id).look.name = released_name(row.name, setup["count"].number(), i);
    if (row.traits.has("hidden")) figure(id).seen_by = only(side_of(id));
    hold(id, figure(id).look.commander, row.role != "settler");
  }
}

/// Brings a figure's look, and how it counts in the scores, into line with its state.
void Morvalistan::update(FigureId id) {
  Figure& it = figure(id);
  it.look.fallen = person(id).health > Health::wounded;
  it.look.silhouette = person(id).captive ? Silhouette::unarmed : row_of(id).silhouette;
  it.scored_as = row_of(id).name;
  it.counted = side_of(id).index() < seats && !person(id).replaced;
  it.lost = person(id).health == Health::dead;
  it.alive = !it.lost;
  it.holds_ground = is_armed(id);
}

void Morvalistan::hold(FigureId id, std::optional<SideId> by, bool captive) {
  figure(id).look.commander = by;
  person(id).captive = by && captive;
  if (person(id).captive) person(id).taken_by |= only(*by);
  update(id);
}

void Morvalistan::set_health(FigureId id, Health health) {
  person(id).health = health;
  update(id);
}

/// It stops work, and if it has a load, the next event puts that down.
void Morvalistan::let_go(FigureId id) {
  person(id).task.reset();
  if (person(id).burden) let_go_ = figure(id).look;
}

Morvalistan::Health Morvalistan::health_named(Field name) {
  if (name.text() == "dead") return Health::dead;
  if (name.text() == "crippled") return Health::crippled;
  return name.text() == "wounded" ? Health::wounded : Health::unhurt;
}

void Morvalistan::follow_harm() {
  const auto attack = [this](SideId side) {
    attacker_ = side;
    gun_.reset();
    ruins_.clear();
  };
  for (const char* kind : {"shot_fired", "bursts_fired", "round_fired"}) {
    on(kind, [attack](Field facts) { attack(facts["side"].side()); });
  }
  on("fought", [this, attack](Field facts) { attack(figure(facts["first"].figure()).commander()); });
  on("ritual_stands", [this, attack](Field facts) {
    if (facts["rite"].text() != "completed") return;
    sacrificed_on_ = round;
    attack(facts["side"].side());
  });
  on("hurt", [this](Field facts) {
    const FigureId id = facts["figure"].figure();
    set_health(id, health_named(facts["left"]));
    if (person(id).health < Health::crippled) return;
    let_go(id);
    figure(id).put_out_by = attacker_;
    for (const std::size_t ruined : ruins_) {
      if (contains(buildings_[ruined].outline, place_of(id))) figure(id).put_out_by = buildings_[ruined].harmed_by;
    }
    if (person(id).health != Health::dead) return;
    person(id).fleeing = false;
    // A named character's body stays, while a healer might still reach it.
    figure(id).present =
        std::ranges::none_of(event().cues, [](const Cue& it) { return std::holds_alternative<ExitCue>(it); });
    hold(id, std::nullopt, false);
  });
  on("treated", [this](Field facts) { set_health(facts["patient"].figure(), health_named(facts["left"])); });
  on("fate_tried", [this](Field facts) {
    // C19 can leave him better than he was.
    if (facts["line"].text() == "strangled") set_health(facts["figure"].figure(), Health::wounded);
  });
  on("overruled", [this](Field ruling) {
    if (ruling["kind"].text() != "heal") return;
    const FigureId id = ruling["figure"].figure();
    person(id).fleeing = false;
    person(id).stunned_on = 0;
    set_health(id, Health::unhurt);
  });
  on("sunk", [this](Field facts) {
    Vessel& vessel = element(vessels, static_cast<std::size_t>(facts["vessel"].number()));
    vessel.sunk = true;
    vessel.taken_by = attacker_;
    for (const FigureId id : standing([&](FigureId it) { return figure(it).look.aboard == vessel.look.id; })) {
      if (const auto burden = person(id).burden) items_[*burden].destroyed = true;
      figure(id).look.aboard.reset();
      hold(id, std::nullopt, false);
    }
    for (Item& item : items_) item.destroyed = item.destroyed || item.stowed == vessel.look.id;
  });
}

// C25, C26, C40
void Morvalistan::follow_custody() {
  const auto break_away = [this](FigureId id) {
    let_go(id);
    hold(id, std::nullopt, false);
  };
  on("changed_hands", [this, break_away](Field facts) {
    const FigureId id = facts["figure"].figure();
    const std::string_view how = facts["how"].text();
    person(id).task.reset();
    if (how == "unguarded") {
      break_away(id);
    } else if (how == "freed" || how == "sheltered") {
      hold(id, row_of(id).is_combatant() ? std::nullopt : std::optional{facts["side"].side()}, false);
    } else {
      hold(id, facts["side"].side(), true);
      person(id).fleeing = false;
      person(id).moved_on = 0;
    }
  });
  on("escape_tried", [break_away](Field facts) {
    if (facts["escapes"].flag()) break_away(facts["figure"].figure());
  });
  on("strayed", [this](Field facts) { let_stray(facts); });
  on("handed_over", [this](Field facts) {
    const FigureIds named = those(ordered(facts["side"].side()), [&](FigureId id) {
      return is_held(id) && figure(id).look.name == facts["what"].text();
    });
    if (named.empty()) {
      hand_over_item(facts);
      return;
    }
    hand_over_figure(nearest_to(order().target.value_or(named.front()), named).value(), facts["other"].side());
  });
}

void Morvalistan::hand_over_figure(FigureId id, SideId to) {
  if (faction(to)["people"].text() == "european") person(id).returned_by = figure(id).commander();
  person(id).task.reset();
  // One who is set free at once has not been the receiver's captive.
  const bool is_freed = !later_events().empty() && later_events().front().kind == "changed_hands";
  if (!is_freed) hold(id, to, person(id).captive);
}

void Morvalistan::let_stray(Field facts) {
  const SideId side = facts["side"].side();
  const Length guard = file["tables"]["tasks"]["guard"].length();
  const FigureIds escorts = standing([&](FigureId id) {
    return side_of(id) == side && is_armed(id) && !person(id).fleeing && figure(id).seen_by == every_side &&
           row_of(id).role == "fighter";
  });
  const FigureIds named = told_figures("who");
  const FigureIds strays = standing([&](FigureId id) {
    if (figure(id).look.commander != side || !row_of(id).is_livestock() || figure(id).lost) return false;
    if (real_table) return named.empty() || among(named, id);
    const auto guards = [&](FigureId escort) { return within(figure(escort).base(), figure(id).base(), guard); };
    return !figure(id).look.aboard && !terrain.building_at(place_of(id)) && std::ranges::none_of(escorts, guards);
  });
  for (const FigureId id : party(facts, strays)) hold(id, std::nullopt, false);
}

// C13, C14: followed only because those who flee or are stunned neither guard, lift nor work.
void Morvalistan::follow_morale() {
  const auto row_with = [this](Field facts) {
    return standing([&, row = person(facts["figure"].figure()).row](FigureId id) { return person(id).row == row; });
  };
  on("stunned", [this](Field facts) { person(facts["figure"].figure()).stunned_on = round + 1; });
  on("morale_tested", [this, row_with](Field facts) {
    for (const FigureId id : facts["nerve"].text() == "flees" ? row_with(facts) : FigureIds{}) {
      person(id).fleeing = is_armed(id) && figure(id).seen_by == every_side;
    }
  });
  on("rally_tried", [this, row_with](Field facts) {
    for (const FigureId id : facts["rallies"].flag() ? row_with(facts) : FigureIds{}) person(id).fleeing = false;
  });
}

// C20
void Morvalistan::play_anarchist(Field facts) {
  const FigureId victim = facts["figure"].figure();
  const SideId side = facts["side"].side();
  const GroupId group{file["forces"].list().size()};
  groups[group] = {group, side, "The anarchist"};
  const FigureId id = add_figure({.side = side,
                                  .group = group,
                                  .at = place_of(victim),
                                  .radius = Base{}.radius,
                                  .name = std::string{rows_.back().name},
                                  .leader = true,
                                  .aboard = figure(victim).look.aboard,
                                  .named = true});
  people_.push_back({rows_.size() - 1});
  figure(id).deck_place = figure(victim).deck_place;
  figure(victim).present = false;
  person(victim).replaced = true;
  update(victim);
  update(id);
}

void Morvalistan::follow_order() {
  if (order().verb == Verb{"board"}) change_decks();
  if (order().verb == Verb{"board"} || order().verb == Verb{"move"}) {
    for (const FigureId id : ordered(order().side)) person(id).task.reset();
  }
  if (is_order(page().act)) bury_at_real_table();
}

/// C21. If there was only one place to go, the order need not name it, but the instruction to the players does.
void Morvalistan::change_decks() {
  int place = -1;
  for (const Event& it : page().events) {
    for (const Vessel& vessel : it.kind == "instructed" ? std::span{vessels} : std::span<Vessel>{}) {
      constexpr std::string_view aboard = "Aboard ";
      if (it.text.starts_with(aboard) &&
          capitalised(it.text.substr(aboard.size())).starts_with(vessel.look.name + ":")) {
        place = vessel.look.id.stored();
      }
    }
  }
  place = told_one("place").value_or(place);
  for (const FigureId id : ordered(order().side)) {
    figure(id).look.aboard =
        place < 0 ? std::nullopt : std::optional{element(vessels, static_cast<std::size_t>(place)).look.id};
  }
}

void Morvalistan::rule_add(FigureId id, FigureId model) {
  people_.push_back({.row = person(model).row, .captive = person(model).captive});
  const bool is_anarchist = person(id).row == rows_.size() - 1;
  figure(id).look.name = std::string{row_of(id).name} + (is_anarchist ? "" : " (newcomer)");
  update(id);
}

/// He takes a load of his own with him, but leaves one that he shares.
void Morvalistan::rule_move(FigureId id, Point to) {
  if (const auto burden = person(id).burden; burden && crew_of(items_[*burden]) > 1) let_go(id);
  person(id).task.reset();
  move(id, to);
}

void Morvalistan::rule_remove(FigureId id) {
  let_go(id);
  figure(id).present = false;
  set_health(id, Health::dead);
}

Field Morvalistan::faction(SideId side) const {
  for (const Field it : file["factions"].list()) {
    if (side_named(it["side"].text()) == side) return it;
  }
  return {};
}

Stance Morvalistan::stance(SideId a, SideId b) const {
  if (a == b) return Stance::allies;
  if (std::max(a, b).index() >= seats) return Stance::peace;
  const auto terms = terms_.find(in_order(a, b));
  return terms != terms_.end() ? terms->second.stance : Stance::war;
}

bool Morvalistan::is_in_melee(FigureId id) const {
  return is_armed(id) && std::ranges::any_of(figures, [&](const Figure& other) {
           return other.present && touch(id, other.look.id) && other.look.aboard == figure(id).look.aboard &&
                  is_armed(other.look.id) && stance(side_of(id), other.look.side) == Stance::war;
         });
}

FigureIds Morvalistan::ordered(SideId side) const {
  const FigureIds named = real_table ? told_figures("who") : order().figures;
  const auto is_commanded = [&](FigureId id) {
    return id.index() < figures.size() && figure(id).present && !figure(id).lost && figure(id).commander() == side;
  };
  if (named.empty()) return standing(is_commanded);
  std::set<FigureId> met;
  return those(named, [&](FigureId id) { return is_commanded(id) && met.insert(id).second; });
}

std::optional<std::size_t> Morvalistan::chosen_after(std::string_view key) const {
  const std::string_view choice = order().choice;
  const std::size_t start = choice.find(key);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view rest = choice.substr(start + key.size());
  std::size_t number = 0;
  const bool is_read = std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc{};
  return is_read ? std::optional{number} : std::nullopt;
}

FigureIds Morvalistan::party(Field facts, const FigureIds& others) {
  FigureIds members{facts["figure"].figure()};
  for (const FigureId id : others) {
    if (std::ssize(members) <= facts["others"].number() && id != members.front()) members.push_back(id);
  }
  return members;
}

void Morvalistan::complete(Scene& scene, std::optional<SideId> viewer) const {
  show_items(scene);
  show_buildings(scene);
  // A force of no faction goes by the first of it that is left.
  for (GroupLook& group : scene.groups) {
    if (group.side.index() >= seats) group.side = std::ranges::find(scene.figures, group.id, &FigureLook::group)->side;
  }
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const SideId side{seat};
    for (std::size_t other = seat + 1; other < seats; ++other) {
      scene.relations.push_back({{side, SideId{other}}, stance(side, SideId{other})});
    }
    Score& score = scene.scores[seat];
    if (side != viewer && !is_over()) {
      score = {.figures = score.figures, .lost = score.lost, .beaten = score.beaten, .secret = true};
      continue;
    }
    if (const std::string_view briefing = faction(side)["briefing"].text(); !briefing.empty()) {
      scene.briefings.push_back({side, std::string{briefing}});
    }
    auto line = score.lines.begin();
    for (const Aim& aim : aims_) {
      if (aim.side != side) continue;
      line = score.lines.insert(line, line_of(aim, viewer));
      score.points = as_points(std::int64_t{score.points} + line++->points);
    }
  }
  // Only fate and the anarchist ask a faction out of its turn.
  const Order* next = next_order();
  if (next != nullptr && !real_table && next->verb != Verb{"play"} && next->verb != Verb{"hold"})
    scene.turn = next->side;
}

std::unique_ptr<Tracker> track_morvalistan(const Scenario& scenario, const Record& record) {
  return std::make_unique<Morvalistan>(scenario, record);
}

}  // namespace grapeshot::version1
