#include "games/morvalistan/steps/verbs.hpp"

// C10, C11: machine guns and pack guns.
namespace grapeshot::morvalistan {
namespace {

constexpr const char* must_reload = "It must then be reloaded.";

/// `3 bursts`, or `shell`.
std::string ammunition_words(const Salvo& salvo) {
  return salvo.ammunition == Ammunition::bursts ? counted(salvo.bursts, "burst")
                                                : std::string{name_of(salvo.ammunition)};
}

std::string target_name(const Situation& now, const Salvo& salvo) {
  if (salvo.figure) return now.name(*salvo.figure);
  return salvo.vessel ? now.name(*salvo.vessel) : now.plan(salvo.building.value()).name;
}

/// The faction that it is an attack on, unless it is at a building.
std::optional<SideId> side_attacked(const Situation& now, const Salvo& salvo) {
  if (salvo.figure) return now[*salvo.figure].commander();
  return salvo.vessel ? std::optional{now[*salvo.vessel].side} : std::nullopt;
}

/// Gives whether it bears on an enemy.
bool offer_gun(const Situation& now, SideId side, ItemId gun, Offers& offers) {
  const MachineGunRow* automatic = machine_gun(now.tables(), now[gun].kind);
  const FigureIds gunners = gunners_for(now, side, gun);
  const auto offer_for = [&](const Salvo& salvo, Aim aim, const std::string& at_what = {}) {
    return Offer{.verb = verb::fire,
                 .choice = choice_of(salvo),
                 .label = fmt::format("{}: {}{}", term("gun", now[gun].kind), ammunition_words(salvo), at_what),
                 .clause = automatic != nullptr ? "C10" : "C11",
                 .aim = aim,
                 .figures = gunners,
                 .menu = "Guns"};
  };
  const FigureIds targets = now.standing([&](FigureId id) {
    return is_fair_game(now, id, side) && aim_gun(now, {.side = side, .gun = gun, .figure = id});
  });
  const std::vector<Salvo> loadings = loadings_of(now, side, gun);
  for (const Salvo& salvo : loadings) {
    Offer offer = offer_for(salvo, Aim::figure);
    offer.targets = targets;
    if (&salvo == loadings.data()) offer.menu.clear();
    if (is_emptied_by(now, salvo)) offer.hint = must_reload;
    add_if_aimed(offers, std::move(offer));
  }
  Offer at_vessels = offer_for({.gun = gun, .vessel = VesselId{}}, Aim::vessel, " at a vessel");
  for (const Salvo& salvo : bombardments_by(now, side, gun)) {
    if (salvo.vessel) {
      at_vessels.target_vessels.push_back(*salvo.vessel);
    } else {
      offers.push_back(
          offer_for(salvo, Aim::none, fmt::format(" at {}, {} off", target_name(now, salvo), to_words(salvo.range))));
    }
  }
  add_if_aimed(offers, std::move(at_vessels));
  return !targets.empty();
}

/// The salvo that the order's choice names, with no target yet unless that is a building.
std::optional<Salvo> salvo_chosen(const Situation& now, const Order& order) {
  const auto gun = gun_chosen(now, order);
  if (!gun) return std::nullopt;
  std::vector<Salvo> salvos = loadings_of(now, order.side, *gun);
  if (pack_gun(now.tables(), now[*gun].kind) != nullptr)
    salvos.push_back({.side = order.side, .gun = *gun, .vessel = VesselId{}});
  const auto find = [&] {
    return std::ranges::find(salvos, order.choice, [](const Salvo& it) { return choice_of(it); });
  };
  if (find() == salvos.end()) salvos = bombardments_by(now, order.side, *gun);
  const auto found = find();
  return found == salvos.end() ? std::nullopt : std::optional{*found};
}

Blow blow_of(const Situation& now, const Salvo& salvo) {
  return {.cause = std::string{name_of(now[salvo.gun].kind)}, .side = salvo.side, .gun = salvo.gun};
}

// C10
void fire_bursts(Play& play, const Salvo& salvo, const MachineGunRow& gun) {
  const Bursts fired = resolve_bursts(gun, salvo.range, salvo.bursts, salvo.side, play.dice);
  const ShotCue cue{muzzle_of(play, salvo.gun), salvo.at, false, fired.hits > 0, true};
  Item& item = play.edit(salvo.gun);
  const int total = item.bursts + static_cast<int>(fired.faces.size());
  const bool reloads = fired.jams || total >= gun.bursts;
  item.bursts = reloads ? 0 : total;
  item.ready_on = play.turn() + (reloads ? gun.reload : 1);
  Modifiers<Reason> modifiers;
  modifiers.add(gun.scores[*band_of(gun.ranges, salvo.range)], Reason::range);
  play.journal.add(BurstsFired{salvo.side, play.name(salvo.gun), *salvo.figure, salvo.range, fired.faces, modifiers,
                               fired.hits, fired.jams, total, gun.bursts, reloads, item.ready_on, cue});
  const FigureIds& exposed = salvo.caught;
  const std::vector<int> one_each(exposed.size(), 1);
  std::vector<int> hits(exposed.size());
  for (int hit = 0; hit < fired.hits; ++hit)
    ++hits[exposed.size() == 1 ? 0 : play.dice.draw({.purpose = "victim", .pile = one_each})];
  for (std::size_t i = 0; i < exposed.size(); ++i) {
    if (hits[i] > 0) play.then(Strike{exposed[i], gun.strength, blow_of(play, salvo), hits[i]});
  }
}

// C10
std::string why_it_holds_fire(const Situation& now, const Salvo& salvo, FigureId spared) {
  const bool is_own = now[spared].side == salvo.side || now[spared].commander() == salvo.side;
  return fmt::format("{} might hit {}, who is {}.", capitalised(now.name(salvo.gun)), now.name(spared),
                     is_own ? "one of your own" : "in melee");
}

void breach(Play& play, const Salvo& salvo, int points) {
  if (salvo.vessel) {
    const int breaches = play.edit(*salvo.vessel).breaches += points;
    play.journal.add(Breached{play.name(*salvo.vessel), breaches, stats_of(play, *salvo.vessel).breach});
    if (breaches >= stats_of(play, *salvo.vessel).breach) sink(play, *salvo.vessel, salvo.side);
    return;
  }
  const BuildingPlan& plan = play.plan(*salvo.building);
  Building& building = play.edit(*salvo.building);
  building.breaches += points;
  building.harmed_by = salvo.side;
  play.journal.add(Breached{plan.name, building.breaches, play.tables().buildings[plan.fabric].breach});
  if (building.breaches >= play.tables().buildings[plan.fabric].breach) ruin(play, *salvo.building, "C11");
}

// C11
void fire_round(Play& play, const Salvo& salvo, const PackGunRow& gun) {
  const Burst burst = burst_of(gun, salvo.ammunition);
  const Check to_hit =
      roll_against(d10("to_hit", salvo.side).under("C11"), gun.needs[*band_of(gun.ranges, salvo.range)], play.dice);
  play.edit(salvo.gun).ready_on = play.turn() + gun.reload;
  const ShotCue cue{muzzle_of(play, salvo.gun), salvo.at, false, to_hit.passed(), true};
  play.journal.add(RoundFired{"C11", salvo.side, play.name(salvo.gun), ammunition_words(salvo),
                              target_name(play, salvo), salvo.range, to_hit.needs, to_hit.face, to_hit.passed(), cue,
                              burst.radius});
  if (!to_hit.passed()) return;
  if (!salvo.figure) {
    breach(play, salvo, gun.breach);
  } else if (salvo.ammunition == Ammunition::shot) {
    play.then(Strike{*salvo.figure, gun.shot_strength, blow_of(play, salvo)});
  } else {
    for (const FigureId id : salvo.caught) play.then(Strike{id, burst.strike, blow_of(play, salvo)});
  }
}

/// C11: shot at a vessel or a building, if that is what is picked.
std::optional<Salvo> ask_bombardment(Form& form, const Situation& now, SideId side, ItemId gun) {
  const std::vector<Salvo> salvos = bombardments_by(now, side, gun);
  if (salvos.empty() || !form.tick("bombard", "At a vessel or a building")) return std::nullopt;
  return ask_one(form, "mark", "At which?", salvos, [&](const Salvo& salvo) {
    return Pick{.label = capitalised(target_name(now, salvo)),
                .note = salvo.building ? place_in_words(now.plan(*salvo.building).centre) : "",
                .side = side_attacked(now, salvo)};
  });
}

Salvo ask_at_figure(Form& form, const Situation& now, SideId side, ItemId gun) {
  const auto pick_for = [&](const Salvo& it) {
    return Pick{.label = capitalised(ammunition_words(it)), .note = is_emptied_by(now, it) ? must_reload : ""};
  };
  Salvo salvo = ask_one(form, "loading", "With what?", loadings_of(now, side, gun), pick_for, 0);
  salvo.figure = ask_figure(form, now, "target", "At whom?", shootable_by(now, side));
  return salvo;
}

}  // namespace

FigureIds offer_guns(const Situation& now, SideId side, Offers& offers) {
  FigureIds crews;
  for (const ItemId gun : ready_guns(now, side)) {
    if (!offer_gun(now, side, gun, offers)) continue;
    FigureIds crew = those(gunners_for(now, side, gun), [&](FigureId id) { return !among(crews, id); });
    crew.resize(std::min<std::size_t>(crew.size(), crew_of(now.tables(), now[gun].kind)));
    crews.insert(crews.end(), crew.begin(), crew.end());
  }
  return crews;
}

std::optional<ItemId> gun_chosen(const Situation& now, const Order& order) {
  for (const ItemId gun : ready_guns(now, order.side)) {
    if (order.choice.starts_with(fmt::format("{}:", gun.index()))) return gun;
  }
  return std::nullopt;
}

Result<ShotPlan> plan_salvo(const Situation& now, const Order& order) {
  auto salvo = salvo_chosen(now, order);
  if (!salvo) return refuse("There is no such gun loaded and crewed.", "C11");
  const FigureIds gunners = gunners_for(now, order.side, salvo->gun);
  const auto named = taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (among(gunners, id)) return std::nullopt;
    return is_free_to_shoot(now, id) ? now.objection(id, "is not at the gun", "C37") : why_cannot_shoot(now, id);
  });
  if (!named) return refuse(named.error());
  // Others who are at the gun make up its crew.
  salvo->crew = gunners;
  std::ranges::stable_partition(salvo->crew, [&](FigureId id) { return among(*named, id); });
  salvo->crew.resize(crew_of(now.tables(), now[salvo->gun].kind));
  if (salvo->vessel) {
    if (!order.target_vessel || order.target_vessel->index() >= now.state.vessels.size())
      return refuse("Point at a vessel.");
    salvo->vessel = order.target_vessel;
  } else if (!salvo->building) {
    const auto target = shot_target_of(now, order);
    if (!target) return refuse(target.error());
    salvo->figure = *target;
  }
  if (auto ready = aim_gun(now, *salvo)) {
    ready->caught = caught_in(now, ready->at, spread_of(now, *ready));
    return std::move(*ready);
  }
  if (const auto spared = in_the_way_of(now, *salvo)) return refuse(why_it_holds_fire(now, *salvo, *spared), "C10");
  return refuse(
      fmt::format("{} cannot be brought to bear on {}.", capitalised(now.name(salvo->gun)), target_name(now, *salvo)),
      "T4");
}

Preview preview_of(const Situation& now, const Salvo& salvo) {
  const std::string gun = capitalised(now.name(salvo.gun));
  Preview preview{.summary = fmt::format("{} at {}", gun, target_name(now, salvo)),
                  .sights = {{muzzle_of(now, salvo.gun), salvo.at, salvo.range}}};
  if (const auto other = side_attacked(now, salvo)) preview.warning = war_warning(now, salvo.side, *other);
  if (const MachineGunRow* row = machine_gun(now.tables(), now[salvo.gun].kind)) {
    const Odds<BurstOutcome> odds = burst_odds(*row, salvo.range, salvo.bursts);
    const int score = row->scores[*band_of(row->ranges, salvo.range)];
    preview.lines.push_back(
        {fmt::format("{} {}: a D6 of hits each", counted(salvo.bursts, "burst"), now.measure().range(salvo.range))});
    if (score != 0) preview.lines.back().modifiers.push_back({"range", score});
    preview.chances = {{"Some hits", odds.share_where([](const BurstOutcome& it) { return it.hits > 0; })},
                       {"It jams", odds.share_where(&BurstOutcome::jams), false}};
    preview.notes.push_back(
        fmt::format("{:.1f} hits on average.", odds.mean_thousandths(&BurstOutcome::hits) / 1000.0));
    if (is_emptied_by(now, salvo)) preview.notes.emplace_back(must_reload);
    note_bystanders(now, salvo.side, salvo.caught, row->spread, preview);
    return preview;
  }
  const PackGunRow& row = *pack_gun(now.tables(), now[salvo.gun].kind);
  add_round(now, preview, capitalised(ammunition_words(salvo)), salvo.range,
            row.needs[*band_of(row.ranges, salvo.range)]);
  if (const Burst burst = burst_of(row, salvo.ammunition); burst.radius > 0_in)
    note_bystanders(now, salvo.side, salvo.caught, burst.radius, preview);
  return preview;
}

void carry_out(Play& play, const Salvo& salvo) {
  if (salvo.figure) reveal(play, *salvo.figure);
  if (const auto other = side_attacked(play, salvo)) make_enemies(play, salvo.side, *other);
  for (const FigureId id : salvo.crew) {
    reveal(play, id);
    play.edit(id).turn.done_shooting = true;
  }
  const ItemKind kind = play[salvo.gun].kind;
  if (const MachineGunRow* gun = machine_gun(play.tables(), kind)) {
    fire_bursts(play, salvo, *gun);
  } else {
    fire_round(play, salvo, *pack_gun(play.tables(), kind));
  }
}

Action ask_salvo(Form& form, const Situation& now, SideId side) {
  const auto gun = form.one_of<ItemId>(
      "gun", "Which gun?", picks_named(ready_guns(now, side), [&](ItemId id) { return capitalised(now.name(id)); }));
  const auto bombardment = ask_bombardment(form, now, side, gun);
  Salvo salvo = bombardment ? *bombardment : ask_at_figure(form, now, side, gun);
  const ByBand<Length>& ranges = ranges_of(now.tables(), now[gun].kind);
  std::vector<RangeLimit> limits(ranges.size());
  std::ranges::transform(ranges, limits.begin(), [](Length range) { return RangeLimit{range}; });
  salvo.range = form.range(limits);
  const Length radius = spread_of(now, salvo);
  if (salvo.figure && radius > 0_in) salvo.caught = ask_who_is_caught(form, now, side, *salvo.figure, radius);
  for (const FigureId id : salvo.caught) {
    if (salvo.ammunition == Ammunition::bursts && must_be_spared(now, id, side))
      Form::refuse(why_it_holds_fire(now, salvo, id), "C10");
  }
  const FigureIds crew = gunners_for(now, side, gun);
  salvo.crew =
      form.some_of("crew", "Its crew", figure_picks(now, crew), exactly(crew_of(now.tables(), now[gun].kind)), crew);
  form.describe([&] { return preview_of(now, salvo); });
  return answering(ChooseShot{side}, salvo);
}

}  // namespace grapeshot::morvalistan
