#include "games/treasure/isle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "table/base.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int models_a_unit = 4;

GroupId unit_of(FigureId first) { return GroupId{first.index() / models_a_unit}; }

}  // namespace

FigureId Isle::add(SideId side, const std::string& profile, double x, double y, const std::string& keys, int models) {
  std::string places;
  for (int i = 0; i < models; ++i) {
    places += fmt::format("[{:.3f}, {:.3f}],", x + (i % 2 == 0 ? -0.6 : 0.6), y + (i < 2 ? -0.6 : 0.6));
  }
  units_ += fmt::format(R"({{ side = "{}", profile = "{}", places = [{}]{}{} }},)", side == red ? "Red" : "Blue",
                        profile, places, keys.empty() ? "" : ", ", keys);
  return FigureId{models_a_unit * unit_count_++};
}

void Isle::lay(const std::string& kind, Point low, Point high) {
  features_ += fmt::format(R"({{ kind = "{0}", points = [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]] }},)", kind,
                           low.x.stored(), low.y.stored(), high.x.stored(), high.y.stored());
}

void Isle::bury(double x, double y) {
  markers_ += fmt::format(R"({{ name = "{}", at = [{}, {}] }},)", ++marker_count_, x, y);
}

void Isle::launch(double x, double y) { boat_ = fmt::format("longboat = {{ at = [{}, {}] }}", x, y); }

std::string Isle::toml() const {
  return fmt::format(R"(name = "test"
game = "treasure"
rounds = 8
sides = [{{ name = "Red" }}, {{ name = "Blue" }}]
units = [{}]
things = [{}]
{}
table = {{ width = 48, depth = 48, features = [{}] }}
)",
                     units_, markers_, boat_, features_);
}

TreasureTable::TreasureTable(const Isle& isle, const std::vector<std::string>& settings, const std::vector<int>& cards)
    : GameTable{isle.toml(), settings} {
  dice.script("card", cards);
  dice.otherwise("card", card(Suit::clubs, 1));
  begin();
}

void TreasureTable::skip_to(SideId side) {
  for (bool first = true; first || scene().turn != side; first = false) {
    if (offers(verbs::play)) {
      order(play(prompt().side, prompt().offers.front().choice));
    } else {
      order(finish());
    }
  }
}

void TreasureTable::dig_up(FigureId unit, int face) {
  dice.script("dig", {face});
  order(act(verbs::dig, unit));
}

Points TreasureTable::places(FigureId unit) const {
  Points found;
  for (const FigureLook& model : scene().figures) {
    if (model.group == unit_of(unit)) found.push_back(model.at);
  }
  return found;
}

int TreasureTable::badge(FigureId unit, BadgeIcon icon) const {
  for (const GroupLook& group : scene().groups) {
    const auto found = std::ranges::find(group.badges, icon, &Badge::icon);
    if (group.id == unit_of(unit) && found != group.badges.end()) return found->count.value_or(1);
  }
  return 0;
}

Length TreasureTable::range(FigureId unit, FigureId other) const {
  Length least = 100_in;
  for (const Point one : places(unit)) {
    for (const Point theirs : places(other)) least = std::min(least, gap(Base{one}, Base{theirs}));
  }
  return least;
}

Order act(Verb verb, FigureId unit, const std::string& choice) {
  Order order{.verb = verb, .choice = choice};
  for (std::size_t i = 0; i < models_a_unit; ++i) order.figures.emplace_back(unit.index() + i);
  return order;
}

Order at_enemy(Verb verb, FigureId unit, FigureId target, const std::string& choice) {
  Order order = act(verb, unit, choice);
  order.target = target;
  return order;
}

Order move(FigureId unit, double x, double y) {
  Order order = act(verbs::move, unit);
  order.to = at(x, y);
  return order;
}

Order row(FigureId unit, double x, double y) {
  Order order = move(unit, x, y);
  order.verb = verbs::sail;
  return order;
}

Order board(FigureId unit) {
  Order order = act(verbs::board, unit);
  order.target_vessel = VesselId{0};
  return order;
}

Order play(SideId side, const std::string& card_name) {
  return {.side = side, .verb = verbs::play, .choice = card_name};
}

Order finish() { return {.verb = verbs::end}; }

}  // namespace grapeshot::treasure
