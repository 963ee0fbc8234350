// Morvalistan's loot and guns.

#include "saves/version1/morvalistan.hpp"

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

void Morvalistan::add_wood(int loads, Point at) {
  constexpr std::int64_t most_items_ever = 30'000;
  if (loads < 0 || std::ssize(items_) + loads > most_items_ever) misfit("more wood than a game could hold");
  items_.insert(items_.end(), static_cast<std::size_t>(loads), {.kind = "wood", .name = usual_name("wood"), .at = at});
}

/// No event says where guns are mounted, so a vessel shows none once one has come or gone.
void Morvalistan::hide_guns_with(const Item& gun) {
  if (gun.stowed) element(vessels, gun.stowed->index()).look.guns.clear();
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
    gun_ = real_table ? std::optional<std::size_t>{told_one("gun")} : chosen_after("");
    if (gun_ && *gun_ < items_.size()) return;
    const auto named = std::ranges::find(items_, name, &Item::name);
    gun_ = named != items_.end() ? std::optional<std::size_t>{named - items_.begin()} : std::nullopt;
  };
  on("fate_tried", [this](Field facts) {
    // C18: the seventh line of the table destroys the weapon.
    if (facts["line"].text() != "7" || !gun_) return;
    items_[*gun_].destroyed = true;
    hide_guns_with(items_[*gun_]);
  });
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
    if (item.name != facts["item"].text() || item.bearer || item.set_in || item.destroyed) continue;
    if (is_picked || !found) found = i;
    if (is_picked) break;
  }
  if (!found) return;

  Item& item = items_[*found];
  FigureIds others = near(able, item);
  std::ranges::stable_sort(others, {}, [&](FigureId id) { return squared_distance(place_of(id), where_lies(item)); });
  for (const FigureId id : party(facts, others)) {
    if (item.kind != "jewel") person(id).burden = found;
    person(id).task.reset();
  }
  hide_guns_with(item);
  item.bearer = first;
  item.stowed.reset();
  item.disturbed = true;
}

void Morvalistan::put_down(Field facts) {
  const FigureId first = facts["figure"].figure();
  const auto is_meant = [&](const Item& item) { return item.bearer == first && item.name == facts["item"].text(); };
  const std::size_t id =
      person(first).burden.value_or(static_cast<std::size_t>(std::ranges::find_if(items_, is_meant) - items_.begin()));
  if (id == items_.size()) return;
  Item& item = items_[id];
  FigureIds bearers;
  for (std::size_t i = 0; i < people_.size(); ++i) {
    if (people_[i].burden != id) continue;
    bearers.emplace_back(i);
    people_[i].burden.reset();
  }
  const bool stows = facts["how"].text() == "stows";
  std::erase_if(bearers, [&](FigureId it) { return stows != figure(it).look.aboard.has_value(); });
  const FigureLook by = let_go_.value_or(figure(bearers.empty() ? first : who_lets_fall(bearers)).look);
  let_go_.reset();
  item.bearer.reset();
  item.at = by.at;
  item.stowed = by.aboard;
  if (is_gun(item.kind)) hide_guns_with(item);
  // He may have put it down to take what has just been handed to him.
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i].bearer == by.id && items_[i].kind != "jewel") person(by.id).burden = i;
  }
}

/// A shared load falls at the feet of whoever let go of it. The event does not say who, but the order or the next event
/// does.
FigureId Morvalistan::who_lets_fall(const FigureIds& bearers) const {
  FigureIds suspects = order().verb == Verb{"drop"} ? order().figures : FigureIds{};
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
    person(taker).task.reset();
    return;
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

}  // namespace grapeshot::version1
