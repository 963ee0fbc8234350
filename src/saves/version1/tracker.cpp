#include "saves/version1/tracker.hpp"

#include "table/afloat.hpp"
#include "table/crowd.hpp"

namespace grapeshot::version1 {

Tracker::Tracker(const Scenario& scenario, const Record& record)
    : terrain{scenario.terrain()},
      file{record.origin.scenario},
      seats{scenario.board().sides.size()},
      record_{&record} {
  set_out(scenario.set_up()->scene());
  follow_things();
  follow_objectives();
  on("overruled", [this](Field ruling) { follow_ruling(ruling); });
}

// Of each look, only what never changes or is followed here is kept, so that nothing is shown stale.
void Tracker::set_out(const Scene& start) {
  for (VesselLook look : start.vessels) {
    if (look.id.index() != vessels.size()) break;
    look.notes.clear();
    Vessel& vessel = vessels.emplace_back(Vessel{.look = look, .first_side = look.side});
    if (look.shape != VesselShape::battery) vessel.places_on_deck = deck_places(vessel.hull(), Base{}.radius);
  }
  for (FigureLook look : start.figures) {
    look.detail.clear();
    look.badges.clear();
    figures.resize(std::max(figures.size(), look.id.index() + 1));
    figure(look.id) = {.look = look, .present = true, .scored_as = look.name, .counted = true};
    move(look.id, look.at);
  }
  for (const ThingLook& look : start.things) things.push_back({look});
  for (const GroupLook& look : start.groups) groups[look.id] = {look.id, look.side, look.name};
}

void Tracker::on(std::string_view kind, std::function<void(Field)> handler) {
  handlers_.emplace(kind, std::move(handler));
}

void Tracker::follow(const Page& page) {
  page_ = &page;
  if (const auto* begin = std::get_if<Begin>(&page.act)) real_table = begin->real_table;
  if (real_table) {
    note_holders();
    follow_order();
  }
  for (event_ = 0; event_ < page.events.size(); ++event_) {
    if (event().kind != "overruled") follow_cues();
    const auto [first, last] = handlers_.equal_range(event().kind);
    if (first == last) continue;
    const Value facts = event().facts.stored();
    for (auto handler = first; handler != last; ++handler) handler->second(Field{facts});
  }
  const std::vector<Page>& history = record_->history;
  next_order_page_ = std::max(next_order_page_, ++pages_followed_);
  while (next_order_page_ < history.size() && !is_order(history[next_order_page_].act)) ++next_order_page_;
}

void Tracker::follow_cues() {
  for (const Cue& it : event().cues) {
    if (const auto* slide = std::get_if<SlideCue>(&it); slide != nullptr && !slide->path.empty()) {
      move(slide->figure, slide->path.back());
    } else if (const auto* voyage = std::get_if<SailCue>(&it); voyage != nullptr && !voyage->course.empty()) {
      sail(element(vessels, voyage->vessel.index()), voyage->course.back());
    }
  }
}

void Tracker::follow_things() {
  on("picked_up", [this](Field facts) {
    ThingLook& look = thing_named(facts["thing"].text()).look;
    look.bearer = facts["figure"].figure();
    if (!real_table) look.aboard.reset();
  });
  on("dropped", [this](Field facts) {
    ThingLook& look = thing_named(facts["thing"].text()).look;
    look.bearer.reset();
    if (!real_table || order().verb != Verb{"drop"}) look.at = place_of(facts["figure"].figure());
  });
  on("carried_off", [this](Field facts) { thing_named(facts["thing"].text()).carried_off = true; });
}

void Tracker::follow_ruling(Field ruling) {
  const std::string_view kind = ruling["kind"].text();
  const FigureId id = ruling["figure"].figure();
  if (kind == "score") awards_[ruling["side"].side()] += ruling["points"].number();
  if (kind == "move") rule_move(id, on_the_table(ruling["to"].point()));
  if (kind == "remove") rule_remove(id);
  if (kind == "add") {
    const FigureId newcomer = add_figure(figure(id).look);
    move(newcomer, ruling["to"].point());
    rule_add(newcomer, id);
  }
}

FigureId Tracker::add_figure(FigureLook look) {
  constexpr std::size_t most_figures_ever = 10'000;
  if (figures.size() >= most_figures_ever) misfit("more figures than a game could hold");
  look.id = FigureId{figures.size()};
  figures.push_back({.look = std::move(look), .present = true, .counted = true});
  return figures.back().look.id;
}

void Tracker::move(FigureId id, Point to) {
  Figure& mover = figure(id);
  mover.look.at = on_the_table(to);
  mover.look.aboard.reset();
  for (const Vessel& vessel : vessels) {
    const Hull hull = vessel.hull();
    if (vessel.sunk || !within({hull.centre, hull.length}, {to, hull.beam}, 0_in)) continue;
    const auto deck_place =
        std::ranges::find(vessel.places_on_deck, to, [&](DeckPlace place) { return on_table(hull, place); });
    if (deck_place == vessel.places_on_deck.end()) continue;
    mover.look.aboard = vessel.look.id;
    mover.deck_place = *deck_place;
    return;
  }
}

void Tracker::sail(Vessel& vessel, Pose to) {
  vessel.look.pose = to;
  for (Figure& it : figures) {
    if (it.present && it.look.aboard == vessel.look.id)
      it.look.at = on_the_table(on_table(vessel.hull(), it.deck_place));
  }
  for (Thing& it : things) {
    if (it.look.aboard == vessel.look.id) it.look.at = on_table(vessel.hull(), it.deck_place);
  }
}

void Tracker::put_out(FigureId id, std::optional<SideId> by) {
  Figure& loser = figure(id);
  loser.present = loser.alive = false;
  loser.lost = true;
  loser.put_out_by = by;
}

void Tracker::change_hands(Vessel& vessel, SideId side) {
  vessel.look.side = side;
  vessel.taken_by = side == vessel.first_side ? std::nullopt : std::optional{side};
}

bool Tracker::is_seen_by(FigureId id, std::optional<SideId> viewer) const {
  const Figure& it = figure(id);
  return it.seen_by == every_side || is_over() ||
         (viewer && (it.commander() == viewer || (it.seen_by & only(*viewer)) != 0));
}

FigureIds Tracker::standing(const std::function<bool(FigureId)>& test) const {
  FigureIds found;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    if (figures[i].present && test(FigureId{i})) found.emplace_back(i);
  }
  return found;
}

std::optional<FigureId> Tracker::nearest_to(FigureId id, const FigureIds& others) const {
  if (others.empty()) return std::nullopt;
  if (real_table) return others.front();
  return std::ranges::min(others, {}, [&](FigureId other) { return gap(figure(id).base(), figure(other).base()); });
}

bool Tracker::touch(FigureId a, FigureId b) const {
  return !real_table && touching(terrain, figure(a).base(), figure(b).base());
}

SideId Tracker::side_named(std::string_view name) const {
  const std::vector<Field> sides = file["sides"].list();
  return SideId{std::ranges::find(sides, name, [](Field side) { return side["name"].text(); }) - sides.begin()};
}

Points Tracker::area_named(std::string_view name) const {
  for (const Field area : file["areas"].list()) {
    if (Points corners = area["name"].text() == name ? area["points"].points() : Points{}; !corners.empty())
      return corners;
  }
  misfit("an area that is not in its scenario");
}

Vessel& Tracker::vessel_named(std::string_view name) {
  const auto found = std::ranges::find(vessels, capitalised(std::string{name}),
                                       [](const Vessel& it) -> const std::string& { return it.look.name; });
  if (found == vessels.end()) misfit("a vessel that is not in its scenario");
  return *found;
}

Thing& Tracker::thing_named(std::string_view name) {
  const auto found = std::ranges::find_if(things, [&](const Thing& it) { return it.look.name == name; });
  if (found == things.end()) misfit("a thing that is not in its scenario");
  return *found;
}

Field Tracker::at_last(std::string_view list, std::size_t index) const {
  return Field{record_->progress.now.snapshot}["state"][list].at(index);
}

const Order& Tracker::order() const {
  static const Order none;
  const auto* given = std::get_if<Order>(&page_->act);
  return given != nullptr ? *given : none;
}

const Order* Tracker::next_order() const {
  const std::vector<Page>& history = record_->history;
  return next_order_page_ < history.size() ? std::get_if<Order>(&history[next_order_page_].act) : nullptr;
}

std::vector<int> Tracker::told(std::string_view blank) const {
  const auto fact = std::ranges::find(order().facts, blank, &Fact::name);
  return fact != order().facts.end() ? fact->values : std::vector<int>{};
}

std::optional<int> Tracker::told_one(std::string_view blank) const {
  const std::vector<int> values = told(blank);
  return values.empty() ? std::nullopt : std::optional{values.front()};
}

FigureIds Tracker::told_figures(std::string_view blank) const {
  FigureIds ids;
  for (const int value : told(blank)) ids.emplace_back(value);
  return ids;
}

Scene Tracker::scene(std::optional<SideId> viewer) const {
  Scene shown{.round = round, .rounds = file["rounds"].number(), .scores = scores(viewer)};
  std::map<GroupId, GroupLook> in_view;
  for (const FigureId id : standing([&](FigureId it) { return is_seen_by(it, viewer); })) {
    const FigureLook& look = shown.figures.emplace_back(figure(id).look);
    if (const auto group = groups.find(look.group); group != groups.end()) in_view.insert(*group);
  }
  for (auto& [id, group] : in_view) shown.groups.push_back(std::move(group));
  for (const Vessel& vessel : vessels) {
    if (!vessel.sunk) shown.vessels.push_back(vessel.look);
  }
  for (const Thing& thing : things) {
    if (thing.carried_off) continue;
    ThingLook& look = shown.things.emplace_back(thing.look);
    if (!look.bearer) continue;
    look.at = place_of(*look.bearer);
    look.aboard = figure(*look.bearer).look.aboard;
  }
  complete(shown, viewer);
  if (is_over()) shown.phase = "Game over";
  return shown;
}

std::optional<Outcome> Tracker::outcome() const {
  std::optional<Outcome> result = ending_;
  if (result) result->scores = scene(std::nullopt).scores;
  return result;
}

}  // namespace grapeshot::version1
