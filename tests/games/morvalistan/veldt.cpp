#include "games/morvalistan/veldt.hpp"

#include <fmt/core.h>

#include "rules/game.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr int most_orders_to_wait = 2000;

const char* name_of_side(SideId side) { return std::array{"Red", "Blue", "Green"}.at(side.index()); }

std::string row_text(const std::string& name, const std::string& keys, int count) {
  std::string row = fmt::format(R"(name = "{}", count = {})", name, count);
  for (const std::string_view usual : {"wound_on = 2", "moves = [5, 3, 2, 2, 1.5]", R"(status = "average")"}) {
    if (keys.find(usual.substr(0, usual.find(' '))) == std::string::npos) row += fmt::format(", {}", usual);
  }
  return fmt::format("rows = [{{ {}{}{} }}]", row, keys.empty() ? "" : ", ", keys);
}

template <class Done>
void pass_until(Expedition& game, const Done& done) {
  for (int orders = 0; !done(); ++orders) {
    if (game.outcome() || orders > most_orders_to_wait) throw std::logic_error{"that never came:\n" + game.log()};
    game.order({.verb = verbs::end});
  }
}

}  // namespace

FigureId Veldt::add_force(const std::string& text, int figures) {
  text_ += fmt::format("[[forces]]\nname = \"force {}\"\n{}\n", figures_, text);
  return FigureId{std::exchange(figures_, figures_ + figures)};
}

FigureId Veldt::add(SideId side, const std::string& name, double x, double y, const std::string& keys, int count) {
  return add_force(
      fmt::format("side = \"{}\"\nat = [{}, {}]\n{}", name_of_side(side), x, y, row_text(name, keys, count)), count);
}

FigureId Veldt::add_aboard(SideId side, const std::string& name, const std::string& keys, int count) {
  return add_force(
      fmt::format("side = \"{}\"\nvessel = \"Boat {}\"\n{}", name_of_side(side), vessels_, row_text(name, keys, count)),
      count);
}

FigureId Veldt::add_folk(const std::string& row, double x, double y, const std::string& force_keys, int count) {
  return add_force(fmt::format("roster = \"country\"\nat = [{}, {}]\n{}\nrows = [{{ name = \"{}\", count = {} }}]", x,
                               y, force_keys, row, count),
                   count);
}

void Veldt::add_river() { add_ground("deep_water", 0, 20, 60, 30); }

VesselId Veldt::add_vessel(SideId side, const std::string& kind, double x, double y) {
  add_text(fmt::format("[[vessels]]\nname = \"Boat {}\"\nside = \"{}\"\nkind = \"{}\"\nat = [{}, {}]", ++vessels_,
                       name_of_side(side), kind, x, y));
  return VesselId{vessels_ - 1};
}

void Veldt::add_item(const std::string& kind, double x, double y) {
  add_text(fmt::format("[[items]]\nkind = \"{}\"\nat = [{}, {}]", kind, x, y));
}

void Veldt::add_gun_aboard(const std::string& kind) {
  add_text(fmt::format("[[items]]\nkind = \"{}\"\nvessel = \"Boat {}\"", kind, vessels_));
}

void Veldt::add_ground(const std::string& kind, double left, double top, double right, double bottom,
                       const std::string& keys) {
  features_ += fmt::format(R"({{ kind = "{0}", points = [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]]{5}{6} }},)",
                           kind, left, top, right, bottom, keys.empty() ? "" : ", ", keys);
}

void Veldt::add_building(const std::string& name, double left, double top) {
  add_ground("building", left, top, left + 4, top + 4,
             fmt::format(R"(name = "{}", doors = [[{}, {}]])", name, left, top + 2));
}

void Veldt::add_aim(SideId side, const std::string& kind, int points, const std::string& keys) {
  add_text(fmt::format("[[aims]]\nside = \"{0}\"\nkind = \"{1}\"\nlabel = \"{1}\"\npoints = {2}\n{3}",
                       name_of_side(side), kind, points, keys));
}

std::string Veldt::toml() const {
  Veldt whole = *this;
  for (const SideId side : {red, blue, green})
    whole.add(side, "Reserve", 2 + (28.0 * static_cast<double>(side.index())), 59);
  return fmt::format(R"(name = "veldt"
game = "morvalistan"
rounds = 15
sides = [{{ name = "Red" }}, {{ name = "Blue" }}, {{ name = "Green" }}]
factions = [{{ side = "Red", people = "european", briefing = "Red's secret." }}, {{ side = "Blue", people = "local", briefing = "Blue's secret." }}]
table = {{ width = 60, depth = 60, features = [{}] }}
{}{})",
                     features_, keys_, whole.text_);
}

Expedition::Expedition(const std::string& toml, const std::vector<std::string>& settings) : GameTable{toml, settings} {
  dice.otherwise("initiative", 5);
  dice.otherwise("morale", 10);
  dice.otherwise("anarchist", 1);
  for (std::size_t side = 0; side < game().seats().size(); ++side) seat_person(SideId{side});
  begin();
}

void Expedition::until_moving(SideId side) {
  pass_until(*this, [&] { return waiting_for() == SideIds{side} && scene().phase == "Moves and tasks"; });
}

void Expedition::until_shooting(SideId side) {
  pass_until(*this, [&, now = turn()] {
    if (turn() != now) throw std::logic_error{"it had nothing to shoot at:\n" + log()};
    return waiting_for() == SideIds{side} && is_shooting();
  });
}

void Expedition::finish_turn() {
  pass_until(*this, [&, now = turn()] { return turn() != now || outcome() || !offers(verbs::end); });
}

void Expedition::finish_game() {
  pass_until(*this, [&] { return outcome().has_value(); });
}

void Expedition::next_turn(SideId side) {
  finish_turn();
  until_moving(side);
}

void Expedition::shoot_for(FigureId shooter, FigureId target, int damage) {
  until_shooting(figure(shooter).side);
  dice.script("to_hit", {10});
  dice.script("damage", {damage});
  order(shoot({shooter}, target));
}

Scene Expedition::scene_for(std::optional<SideId> viewer) const { return game().as_seen_by(viewer)->scene(); }

Stance Expedition::stance(SideId a, SideId b) const {
  const Scene now = scene();
  return std::ranges::find(now.relations, std::array{a, b}, &Relation::sides)->stance;
}

int Expedition::things(ThingShape shape) const {
  return static_cast<int>(std::ranges::count(scene().things, shape, &ThingLook::shape));
}

Offer Expedition::offer(Verb verb, const std::string& choice) const {
  for (const Offer& it : prompt().offers) {
    if (it.verb == verb && it.choice == choice) return it;
  }
  return {};
}

double Expedition::moved_by(const Order& going) {
  const Point from = at(going.figures.front());
  order(going);
  return distance(from, at(going.figures.front())).stored();
}

FigureIds row_of(FigureId first, int count) {
  FigureIds figures;
  figures.reserve(count);
  for (int i = 0; i < count; ++i) figures.emplace_back(first.index() + i);
  return figures;
}

Order move(const FigureIds& figures, double x, double y, const std::string& pace) {
  return {.verb = verbs::move, .choice = pace, .figures = figures, .to = at(x, y)};
}

Order at_figure(Verb verb, const FigureIds& figures, FigureId target, const std::string& choice) {
  return {.verb = verb, .choice = choice, .figures = figures, .target = target};
}

}  // namespace grapeshot::morvalistan
