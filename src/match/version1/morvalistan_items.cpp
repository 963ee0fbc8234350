// Morvalistan's loot, guns, wood and buildings.
#include <charconv>

#include "match/version1/morvalistan.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::version1 {
namespace {

std::string_view usual_name(std::string_view kind) {
  static const std::map<std::string_view, std::string_view> names{
      {"wood", "a load of wood"}, {"artefact", "an artefact"}, {"treasure", "a treasure chest"},
      {"idol", "an idol"},        {"jewel", "a jewel"},        {"nordenfelt", "the Nordenfelt"},
      {"gatling", "the Gatling"}, {"rml", "the pack RML"},     {"ml", "the pack ML"}};
  return names.contains(kind) ? names.at(kind) : kind;
}

bool is_gun(std::string_view kind) { return among(std::array{"nordenfelt", "gatling", "rml", "ml"}, kind); }

/// C45
bool is_lost_in_a_ruin(std::string_view kind) { return among(std::array{"wood", "furniture", "artefact"}, kind); }

/// The number that an order's choice has after `key`, as in `set_fire:3` or `0:shot:building:3`.
std::optional<std::size_t> number_after(std::string_view choice, std::string_view key) {
  const std::size_t start = choice.find(key);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view rest = choice.substr(start + key.size());
  std::size_t number = 0;
  const bool read = std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc{};
  return read ? std::optional{number} : std::nullopt;
}

}  // namespace

void Morvalistan::list_items() {
  for (const Field setup : file["items"].list()) {
    const std::string_view kind = setup["kind"].text();
    const std::string_view name = setup["name"].text();
    Item& item = items_.emplace_back(
        Item{kind, name.empty() ? usual_name(kind) : name, setup["owner"].text(), on_the_table(setup["at"].point())});
    if (setup["vessel"]) item.stowed = vessel_named(setup["vessel"].text()).look.id;
  }
  const auto jewels = static_cast<std::size_t>(std::clamp(file["tables"]["tasks"]["jewels"].number(), 0, 1000));
  for (std::size_t i = 0, listed = items_.size(); i < listed; ++i) {
    const Item jewel{
        .kind = "jewel", .name = usual_name("jewel"), .owner = items_[i].owner, .at = items_[i].at, .set_in = i};
    if (items_[i].kind == "idol") items_.insert(items_.end(), jewels, jewel);
  }
  first_cut_wood_ = items_.size();
}

void Morvalistan::list_buildings(Field last_state) {
  const std::vector<Field> at_last = last_state["buildings"].list();
  for (const Field feature : file["table"]["features"].list()) {
    if (feature["kind"].text() != "building" || feature["points"].list().empty()) continue;
    const std::string_view name = feature["name"].text();
    buildings_.push_back({name.empty() ? "a hut" : name, feature["points"].points(),
                          file["tables"]["buildings"][file["mud_brick"].has(name) ? "mud_brick" : "hut"],
                          buildings_.size() < at_last.size() ? at_last[buildings_.size()] : Field{}});
  }
}

/// How many it takes to carry, and for a gun to fire.
int Morvalistan::crew_of(const Item& item) const {
  if (!is_gun(item.kind)) return item.kind == "wood" ? 2 : 1;
  return file["tables"]["machine_guns"][item.kind].otherwise(file["tables"]["pack_guns"][item.kind])["crew"].number();
}

Point Morvalistan::where_lies(const Item& item) const {
  if (item.stowed) return element(vessels, item.stowed->index()).look.pose.at;
  return item.bearer ? place_of(*item.bearer) : item.at;
}

std::optional<SideId> Morvalistan::keeper_of(const Item& item) const {
  const Item& whole = whole_of(item);
  if (whole.destroyed) return std::nullopt;
  if (whole.stowed) return element(vessels, whole.stowed->index()).look.side;
  return whole.bearer ? std::optional{figure(*whole.bearer).commander()} : std::nullopt;
}

bool Morvalistan::has_hands(FigureId id) const {
  const Person& it = person(id);
  const Row& row = row_of(id);
  const bool swims = !real_table && !figure(id).look.aboard && !terrain.can_stand(figure(id).base());
  return is_up(id) && !it.burden && row.role != "beast" && row.role != "child" && !row.is_livestock() && !it.fleeing &&
         it.stunned_on != round && !swims && !is_in_melee(id);
}

// C37
bool Morvalistan::can_reach(FigureId id, const Item& item) const {
  const Figure& it = figure(id);
  if (item.destroyed || (is_held(id) && item.kind != "wood")) return false;
  if (item.stowed) return is_gun(item.kind) && it.look.aboard == item.stowed;
  const Length reach = item.kind == "wood" || is_gun(item.kind) ? 3_in : 1_in;
  return item.lies_free() && !it.look.aboard &&
         (real_table || (within(it.base(), {item.at, 0_in}, reach) && !terrain.walled_apart(it.look.at, item.at)));
}

void Morvalistan::follow_items() {
  on("handled", [this](Field facts) { facts["how"].text() == "lifts" ? lift(facts) : put_down(facts); });
  const auto fire = [this](std::string_view name) {
    gun_ = real_table ? std::optional<std::size_t>{told_one("gun")} : number_after(order().choice, "");
    if (gun_ && *gun_ < items_.size()) return;
    const auto named = std::ranges::find(items_, name, &Item::name);
    gun_ = named != items_.end() ? std::optional<std::size_t>{named - items_.begin()} : std::nullopt;
  };
  on("bursts_fired", [fire](Field facts) { fire(facts["gun"].text()); });
  on("round_fired", [fire](Field facts) {
    if (facts["round"].text() != "bomb") fire(facts["from"].text());
  });
}

/// It is the first item of that name that enough of those ordered could reach, and the nearest of them carry it.
void Morvalistan::lift(Field facts) {
  const FigureId first = facts["figure"].figure();
  const SideId side = facts["side"].side();
  const auto with_hands = [this](FigureId id) { return has_hands(id); };
  const FigureIds able = those(ordered(side), with_hands);
  const auto near = [&](const FigureIds& some, const Item& item) {
    return those(some, [&](FigureId id) { return can_reach(id, item); });
  };
  // At a real table the order gives its place among all that the faction could lift.
  const FigureIds anybody =
      real_table ? standing([&](FigureId id) { return figure(id).commander() == side && has_hands(id); }) : able;
  const std::optional<int> pick = told_one("item");
  int place = 0;
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    const FigureIds bearers = near(anybody, item);
    const bool can_be_lifted = std::ssize(bearers) >= crew_of(item);
    const bool is_picked = can_be_lifted && (pick ? place++ == *pick : among(bearers, first));
    if (item.name != facts["item"].text() || !can_reach(first, item)) continue;
    if (is_picked || !found) found = i;
    if (is_picked) break;
  }
  if (!found) misfit("an item picked up where there was none");

  Item& item = items_[*found];
  FigureIds others = near(able, item);
  std::ranges::stable_sort(others, {}, [&](FigureId id) { return squared_distance(place_of(id), where_lies(item)); });
  for (const FigureId id : party(facts, others)) {
    if (item.kind != "jewel") person(id).burden = found;
    person(id).cuts_wood = false;
  }
  if (item.stowed) element(vessels, item.stowed->index()).look.guns.clear();
  item.bearer = first;
  item.stowed.reset();
  item.disturbed = true;
}

void Morvalistan::put_down(Field facts) {
  const FigureId first = facts["figure"].figure();
  const auto is_meant = [&](const Item& item) { return item.bearer == first && item.name == facts["item"].text(); };
  const std::size_t id =
      person(first).burden.value_or(static_cast<std::size_t>(std::ranges::find_if(items_, is_meant) - items_.begin()));
  Item& item = element(items_, id);
  FigureIds bearers;
  for (std::size_t i = 0; i < people_.size(); ++i) {
    if (people_[i].burden != id) continue;
    bearers.emplace_back(i);
    people_[i].burden.reset();
  }
  const bool stows = facts["how"].text() == "stows";
  const FigureId by = bearers.size() > 1 ? who_lets_fall(bearers, stows) : first;
  let_go_.reset();
  item.bearer.reset();
  item.at = place_of(by);
  item.stowed = stows ? figure(by).look.aboard : std::nullopt;
  // He may have put it down to take what has just been handed to him.
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i].bearer == by && items_[i].kind != "jewel") person(by).burden = i;
  }
}

/// A shared load falls at the feet of whoever let go of it. The event does not say who, but those around it do.
FigureId Morvalistan::who_lets_fall(const FigureIds& bearers, bool stows) const {
  FigureIds suspects;
  if (stows) suspects = those(bearers, [&](FigureId id) { return figure(id).look.aboard.has_value(); });
  if (order().verb == Verb::drop) std::ranges::copy(order().figures, std::back_inserter(suspects));
  if (let_go_) suspects.push_back(*let_go_);
  constexpr std::size_t farthest_look = 100;
  const auto later = later_events().first(std::min(later_events().size(), farthest_look));
  if (const auto next = std::ranges::find_if(later, [](const Event& it) { return it.kind != "handled"; });
      next != later.end()) {
    for (const Cue& it : next->cues) {
      if (const auto* slide = std::get_if<SlideCue>(&it)) suspects.push_back(slide->figure);
    }
    const Value facts = next->facts.stored();
    if (const Field named = Field{facts}["figure"]) suspects.push_back(named.figure());
  }
  const auto found = std::ranges::find_first_of(suspects, bearers);
  return found != suspects.end() ? *found : bearers.front();
}

void Morvalistan::hand_over_item(Field facts) {
  const FigureIds givers = ordered(facts["side"].side());
  const FigureIds takers = standing([&](FigureId id) {
    return side_of(id) == facts["other"].side() && is_armed(id) && row_of(id).role == "fighter";
  });
  FigureId target = order().target.value_or(element(takers, 0));
  if (const auto row = told_one("target")) {
    const auto first =
        std::ranges::find(takers, static_cast<std::size_t>(*row), [&](FigureId id) { return person(id).row; });
    if (first != takers.end()) target = *first;
  }
  if (const auto named = told_one("target_figure")) target = FigureId{*named};
  const auto meets = [&](FigureId giver, FigureId taker) {
    return real_table || touch(giver, taker) ||
           (figure(giver).look.aboard && figure(giver).look.aboard == figure(taker).look.aboard);
  };
  for (std::size_t i = 0; i < items_.size(); ++i) {
    Item& item = items_[i];
    if (!item.bearer || item.name != facts["what"].text() || !among(givers, *item.bearer)) continue;
    const FigureId giver = *item.bearer;
    const auto other = std::ranges::find_if(takers, [&](FigureId id) { return meets(giver, id); });
    if (other == takers.end()) continue;
    const FigureId taker = meets(giver, target) ? target : *other;
    item.bearer = taker;
    if (item.kind == "jewel") return;
    let_go(taker);
    person(giver).burden.reset();
    person(taker).burden = person(taker).burden.value_or(i);
    person(taker).cuts_wood = false;
    return;
  }
}

bool Morvalistan::can_cut_wood(FigureId id) const {
  const auto is_wooded = [&](Point at) { return terrain.ground_at(on_the_table(at)) == TerrainKind::woods; };
  bool beside_woods = real_table || is_wooded(place_of(id));
  for (int degrees = 0; degrees < full_turn && !beside_woods; degrees += 45) {
    beside_woods = is_wooded(place_of(id) + turned({1.5_in, 0_in}, degrees));
  }
  return beside_woods && !figure(id).look.aboard && has_hands(id);
}

// C23, C27, C30, C37
void Morvalistan::follow_tasks() {
  on("set_to_work", [this](Field facts) {
    const bool cutting = facts["work"].text() == "cut_wood";
    const auto object = number_after(order().choice, ":");
    const bool at_a_building = facts["work"].text().ends_with("fire") && object;
    const FigureIds able = those(ordered(facts["side"].side()), [&](FigureId id) {
      if (cutting) return !person(id).cuts_wood && can_cut_wood(id);
      if (!at_a_building) return has_hands(id);
      const Base wall{nearest_in(element(buildings_, *object).outline, place_of(id)), 0_in};
      return within(figure(id).base(), wall, 1_in) && has_hands(id);
    });
    for (const FigureId id : party(facts, able)) {
      person(id).cuts_wood = cutting;
      person(id).work_on = object;
    }
  });
  on("marched", [this](Field facts) {
    const std::string_view how = facts["how"].text();
    const bool is_own_move = !among(std::array{"falls_back", "flees", "escapes"}, how) && event().clause != "C25";
    for (const Field arrival : how == "gives_way" ? std::vector<Field>{} : facts["moves"].list()) {
      Person& mover = person(arrival["figure"].figure());
      mover.cuts_wood = false;
      if (is_own_move) mover.moved_on = round;
    }
    if (how == "stays") person(facts["figure"].figure()).cuts_wood = false;
  });
  on("halted", [this](Field facts) {
    for (const FigureId id : ordered(facts["side"].side())) person(id).cuts_wood = false;
  });
  on("fought", [this](Field) {
    for (const FigureId id : standing([&](FigureId it) { return person(it).cuts_wood && is_in_melee(it); })) {
      person(id).cuts_wood = false;
    }
  });
  on("wood_cut", [this](Field facts) { stack_wood(facts); });
  on("attempted", [this](Field facts) {
    if (!facts["succeeds"].flag()) return;
    const FigureId id = facts["figure"].figure();
    if (facts["attempt"].text() == "prise") prise(id, facts["object"].text());
    if (facts["attempt"].text() != "set_fire") return;
    Building& building = buildings_[building_meant(facts["object"].text(), person(id).work_on)];
    ++building.fires;
    building.burnt_on = round;
    building.harmed_by = side_of(id);
  });
}

/// Each party's wood lies at the feet of the one nearest to its middle. Parties are logged in the order of their ids.
void Morvalistan::stack_wood(Field facts) {
  FigureIds left = standing([&](FigureId id) {
    person(id).cuts_wood = person(id).cuts_wood && can_cut_wood(id);
    return person(id).cuts_wood && figure(id).commander() == facts["side"].side();
  });
  FigureIds cutters;
  while (cutters.empty() && !left.empty()) {
    const auto is_with_first = [&, first = figure(left.front()).base()](FigureId id) {
      return within(figure(id).base(), first, 8_in);
    };
    cutters = those(left, [&](FigureId id) {
      return is_with_first(id) && person(id).moved_on != round && person(id).cut_on != round;
    });
    std::erase_if(left, is_with_first);
  }
  Points places;
  for (const FigureId id : cutters) {
    person(id).cut_on = round;
    places.push_back(place_of(id));
  }
  Item wood{.kind = "wood", .name = usual_name("wood")};
  if (!places.empty()) {
    wood.at = std::ranges::min(places, {}, [heart = middle(places)](Point at) { return squared_distance(at, heart); });
  }
  constexpr std::size_t most_items_ever = 30'000;
  const auto loads = static_cast<std::size_t>(std::max(0, facts["loads"].number()));
  if (items_.size() + loads > most_items_ever) misfit("more wood than a game could hold");
  items_.insert(items_.end(), loads, wood);
}

void Morvalistan::prise(FigureId id, std::string_view idol) {
  const auto is_in_it = [&](const Item& item) {
    const auto ordered_at = person(id).work_on;
    return item.set_in && whole_of(item).name == idol &&
           (ordered_at ? item.set_in == ordered_at : whole_of(item).lies_free());
  };
  const auto jewel = std::ranges::find_if(items_, is_in_it);
  if (jewel == items_.end()) return;
  jewel->set_in.reset();
  jewel->bearer = id;
  jewel->disturbed = true;
}

/// An order at a real table does not give the building's number. Of several of one name, it is then taken to be one
/// that is not yet alight, and that the save's last position shows as harmed.
std::size_t Morvalistan::building_meant(std::string_view name, std::optional<std::size_t> ordered_at) const {
  if (ordered_at && *ordered_at < buildings_.size() && buildings_[*ordered_at].name == name) return *ordered_at;
  if (buildings_.empty()) misfit("a building that is not in its scenario");
  const auto doubt = [&](const Building& it) {
    return std::tuple{it.name != name, it.ruined, !it.at_last["harmed_by"], it.fires > 0 && it.burnt_on != round};
  };
  return static_cast<std::size_t>(std::ranges::min_element(buildings_, {}, doubt) - buildings_.begin());
}

// C11, C31, C45
void Morvalistan::follow_buildings() {
  on("breached", [this](Field facts) {
    const std::string name = capitalised(std::string{facts["target"].text()});
    const auto ordered_at = number_after(order().choice, "building:");
    const auto vessel = std::ranges::find_if(vessels, [&](const Vessel& it) { return it.look.name == name; });
    if (!ordered_at && vessel != vessels.end()) {
      vessel->look.hull = facts["takes"].number() - facts["breaches"].number();
      return;
    }
    last_harmed_ = building_meant(facts["target"].text(), ordered_at);
    buildings_[last_harmed_].breaches = facts["breaches"].number();
    buildings_[last_harmed_].harmed_by = attacker_;
  });
  on("fire_fought", [this](Field facts) {
    const auto burning = std::ranges::find_if(buildings_, [&](const Building& it) {
      return it.name == facts["building"].text() && it.fires > 0 && it.burnt_on != round;
    });
    last_harmed_ = building_meant(facts["building"].text(), burning - buildings_.begin());
    buildings_[last_harmed_].fires = facts["fires"].number();
    buildings_[last_harmed_].burnt_on = round;
  });
  on("ruined", [this](Field) { ruin(last_harmed_); });
}

void Morvalistan::ruin(std::size_t building) {
  Building& it = element(buildings_, building);
  if (std::exchange(it.ruined, true)) return;
  it.fires = 0;
  attacker_ = it.harmed_by;
  gun_.reset();
  if (real_table) {
    unburied_.push_back(building);
    return;
  }
  ruins_.push_back(building);
  for (Item& item : items_) {
    if (item.lies_free() && contains(it.outline, item.at)) item.destroyed = is_lost_in_a_ruin(item.kind);
  }
}

/// The order after a ruin says what lay inside. By default that is whatever began there and has not been touched.
void Morvalistan::bury_at_real_table() {
  const auto* ruling = std::get_if<Ruling>(&page().act);
  if (unburied_.empty() || (ruling != nullptr && ruling->kind != RulingKind::skip)) return;
  const Building& building = buildings_[unburied_.front()];
  unburied_.pop_front();
  attacker_ = building.harmed_by;
  const bool is_told = std::ranges::count(order().facts, "items", &Fact::name) > 0;
  for (const int id : told("items")) element(items_, static_cast<std::size_t>(id)).destroyed = true;
  for (Item& item : is_told ? std::span<Item>{} : std::span{items_}) {
    if (item.lies_free() && !item.disturbed && contains(building.outline, item.at))
      item.destroyed = is_lost_in_a_ruin(item.kind);
  }
}

/// A gun ashore is drawn as a battery, with an id after the vessels'.
void Morvalistan::show_items(Scene& scene) const {
  constexpr Length battery = 1.5_in;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (item.destroyed || item.stowed || item.set_in || (item.kind == "jewel" && item.bearer)) continue;
    const std::string name = capitalised(std::string{item.name});
    if (is_gun(item.kind)) {
      scene.vessels.push_back({.id = VesselId{vessels.size() + i},
                               .side = keeper_of(item),
                               .name = name,
                               .shape = VesselShape::battery,
                               .pose = {where_lies(item)},
                               .length = battery,
                               .beam = battery,
                               .outline = outline({.length = battery, .beam = battery}),
                               .guns = {{.name = name, .size = crew_of(item) - 1}}});
    } else {
      scene.things.push_back({.name = name,
                              .at = where_lies(item),
                              .bearer = item.bearer,
                              .shape = enum_named<ThingShape>(item.kind).value_or(ThingShape::chest),
                              .aboard = item.bearer ? figure(*item.bearer).look.aboard : std::nullopt});
    }
  }
}

void Morvalistan::show_buildings(Scene& scene) const {
  for (const Building& it : buildings_) {
    const Point centre = middle(it.outline);
    if (it.ruined) {
      scene.sites.push_back({.kind = SiteKind::ruin, .at = centre, .label = "Destroyed", .outline = it.outline});
    } else if (it.fires > 0) {
      scene.sites.push_back({SiteKind::fire, centre, "Fires", it.fires, it.fabric["fires"].number(), it.outline});
    } else if (it.breaches > 0) {
      scene.sites.push_back({SiteKind::work, centre, "Breaches", it.breaches, it.fabric["breach"].number()});
    }
  }
}

}  // namespace grapeshot::version1
