#include "tiling.hpp"

#include <string>
#include <vector>

#include "base/codec.hpp"
#include "base/lists.hpp"
#include "table/point.hpp"

namespace grapeshot {
namespace {

using Keys = std::initializer_list<std::string_view>;

const Keys lists{"areas", "things", "objectives", "crews", "squads",
                 "boats", "forces", "vessels",    "items", "mud_brick"};
const Keys places{"at", "home", "points", "doors"};
const Keys names{"name", "area", "thing", "figure", "boat", "vessel", "mud_brick"};

struct Tile {
  Point corner;
  std::string suffix;
};

void move_to(const Tile& tile, std::string_view key, Value& value) {
  if (auto* object = std::get_if<Value::Object>(&value.content)) {
    for (Value::Member& member : *object) move_to(tile, member.key, member.value);
  } else if (auto* text = std::get_if<std::string>(&value.content)) {
    if (among(names, key) && !text->empty()) *text += tile.suffix;
  } else if (const auto point = from_value<Point>(value); point && among(places, key)) {
    value = to_value(*point + tile.corner);
  } else if (auto* list = std::get_if<Value::List>(&value.content)) {
    for (Value& item : *list) move_to(tile, key, item);
  }
}

void repeat(Value& parent, std::string_view key, const std::vector<Tile>& tiles) {
  const Value* original = parent.find(key);
  if (original == nullptr) return;
  Value::List all = std::get<Value::List>(original->content);
  for (const Tile& tile : tiles) {
    for (const Value& item : std::get<Value::List>(original->content)) {
      Value copy = item;
      move_to(tile, key, copy);
      // An objective that names nothing, such as putting enemies out, already covers every tile.
      if (print_json(copy) != print_json(item)) all.push_back(std::move(copy));
    }
  }
  parent.set(key, Value{std::move(all)});
}

}  // namespace

Value tiled(const Value& scenario, int across, int down) {
  Value whole = scenario;
  Value& table = *whole.find("table");
  const Length width = from_value<Length>(*table.find("width")).value();
  const Length depth = from_value<Length>(*table.find("depth")).value();
  std::vector<Tile> tiles;
  for (int tile = 1; tile < across * down; ++tile) {
    tiles.push_back({{width * (tile % across), depth * (tile / across)}, " " + std::to_string(tile + 1)});
  }
  table.set("width", to_value(width * across));
  table.set("depth", to_value(depth * down));
  repeat(table, "features", tiles);
  for (const std::string_view list : lists) repeat(whole, list, tiles);
  return whole;
}

}  // namespace grapeshot
