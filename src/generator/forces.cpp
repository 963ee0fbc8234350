#include <algorithm>
#include <array>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "generator/design.hpp"
#include "table/angle.hpp"

namespace grapeshot::generator {
namespace {

constexpr std::array ordinals{"first",   "second", "third", "fourth", "fifth",    "sixth",
                              "seventh", "eighth", "ninth", "tenth",  "eleventh", "twelfth"};
constexpr Length between_forces = 5.5_in;
constexpr Length between_boats = 3.4_in;
constexpr int forces_abreast = 4;

int force_size_of(const Design& design) {
  return design.field.begins_afloat ? design.stock->fleet->seats : design.stock->force_size;
}

void fill_in(Value& value, std::string_view leader, std::string_view nth) {
  if (auto* text = std::get_if<std::string>(&value.content))
    *text = replaced(replaced(*text, {"{leader}"}, leader), {"{nth}"}, nth);
  if (auto* items = std::get_if<Value::List>(&value.content)) {
    for (Value& item : *items) fill_in(item, leader, nth);
  }
  if (auto* members = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *members) fill_in(member.value, leader, nth);
  }
}

/// Like figures share a row.
Value rows_of(const Army& army, int figures) {
  Value::List rows;
  if (army.leader) rows.push_back(*army.leader);
  const std::size_t first = rows.size();
  std::vector<int> counts;
  for (int figure = 1; figure < figures; ++figure) {
    const Value& row = army.mix[static_cast<std::size_t>(figure - 1) % army.mix.size()];
    std::size_t kind = 0;
    while (kind < counts.size() && print_json(rows[first + kind]) != print_json(row)) ++kind;
    if (kind == counts.size()) {
      rows.push_back(row);
      counts.push_back(0);
    }
    ++counts[kind];
  }
  for (std::size_t kind = 0; kind < counts.size(); ++kind) rows[first + kind].set("count", to_value(counts[kind]));
  return Value{std::move(rows)};
}

Points places_round(Point at, int figures) {
  Points places;
  for (int figure = 0; figure < figures; ++figure)
    places.push_back(at + Point{(1.2_in * (figure % 2)) - 0.6_in, (1.2_in * (figure / 2)) - 0.6_in});
  return places;
}

class Muster {
 public:
  Muster(const Design& design, Value& document) : design_{design}, stock_{*design.stock}, document_{document} {}

  void raise(std::size_t side, int figures) {
    const int size = force_size_of(design_);
    const int forces = std::max(2, (figures + size - 1) / size);
    for (int index = 0; index < forces; ++index) {
      Value force = force_of(side, index, forces, (figures + forces - 1 - index) / forces);
      fill_in(force, leader_of(side, index), ordinals.at(index));
      append(document_, stock_.list, std::move(force));
    }
  }

 private:
  std::string leader_of(std::size_t side, int index) const {
    const std::size_t place = (index * design_.armies.size()) + side;
    const std::size_t names = design_.leaders.size();
    return (place < names ? "" : design_.leaders[((place / names) + place) % names] + "-") +
           design_.leaders[place % names];
  }

  /// Forces stand side by side, facing the middle of the table, in as many lines as it takes.
  Point place_of(std::size_t side, int index, int forces) const {
    const Point home = design_.field.homes[side];
    const Point ahead = design_.field.sites.front().at - home;
    const int abreast = design_.field.begins_afloat ? forces : std::min(forces, forces_abreast);
    const Length spacing = design_.field.begins_afloat ? between_boats : between_forces;
    const Point aside = toward({}, turned(ahead, quarter_turn), spacing * ((2 * (index % abreast)) + 1 - abreast) / 2);
    const Point at = home + aside + toward({}, ahead, 4_in * (index / abreast));
    const Layout& table = design_.setup.table;
    return tidied({std::clamp(at.x, 2.5_in, table.width - 2.5_in), std::clamp(at.y, 2.5_in, table.depth - 2.5_in)});
  }

  std::string launch(std::size_t side, int index, bool is_last, Point at) {
    const Fleet& fleet = stock_.fleet.value();
    Value vessel = is_last ? fleet.ship.value_or(fleet.boat) : fleet.boat;
    fill_in(vessel, leader_of(side, index), ordinals.at(index));
    vessel.set("side", to_value(design_.setup.sides[side].name));
    vessel.set("at", to_value(at));
    vessel.set("heading", to_value(heading_of(design_.field.sites.front().at - design_.field.homes[side])));
    append(document_, fleet.list, vessel);
    return std::string{text_in(vessel, "name")};
  }

  Value force_of(std::size_t side, int index, int forces, int figures) {
    const Army& army = design_.armies[side];
    const Point at = place_of(side, index, forces);
    Value force = army.force;
    force.set("side", to_value(design_.setup.sides[side].name));
    if (army.mix.empty()) {
      force.set(stock_.rows, to_value(places_round(at, figures)));
      return force;
    }
    if (design_.field.begins_afloat) {
      force.set(stock_.fleet->key, to_value(launch(side, index, index + 1 == forces && forces > 2, at)));
    } else {
      force.set("at", to_value(at));
    }
    force.set(stock_.rows, rows_of(army, figures));
    return force;
  }

  const Design& design_;
  const Stock& stock_;
  Value& document_;
};

/// Takes out the values that a file need not give.
void leave_out_defaults(Value& document) {
  for (Value& feature : std::get<Value::List>(document.find("table")->find("features")->content)) {
    for (const char* key : {"name", "look"}) {
      if (text_in(feature, key).empty()) drop_member(feature, key);
    }
    drop_member(feature, "door_width");
    if (list_in(feature, "doors").empty()) drop_member(feature, "doors");
  }
  for (const char* key : {"areas", "things", "events", "stunts"}) {
    if (list_in(document, key).empty()) drop_member(document, key);
  }
}

}  // namespace

Value document_of(const Design& design, const std::vector<int>& strengths) {
  Value document = to_value(design.setup);
  leave_out_defaults(document);
  Muster muster{design, document};
  for (std::size_t side = 0; side < strengths.size(); ++side) muster.raise(side, strengths[side]);
  return document;
}

int most_figures_of(const Design& design) { return design.stock->most_forces * force_size_of(design); }

}  // namespace grapeshot::generator
