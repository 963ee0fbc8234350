#include "generated/inventor.hpp"

#include "base/documents.hpp"
#include "table/angle.hpp"

namespace grapeshot::generated {
namespace {

constexpr int most_tries = 30;

Points box(Point low, Point high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

}  // namespace

Inventor::Inventor(const RuleSet& game, std::uint64_t seed) : dice_{seed} {
  document =
      object({{"name", to_value("made-up")}, {"game", to_value(game.name)}, {"rounds", to_value(between(1, 6))}});
  lay_table();
  change_rules(game);
}

Value Inventor::some_words(std::string_view words, int most) {
  Value::List list;
  for (int left = between(0, most); left > 0; --left) list.push_back(word(words));
  return Value{list};
}

Point Inventor::anywhere() {
  return {Length::from_thou(between(0, static_cast<int>(layout_.width.thou()))),
          Length::from_thou(between(0, static_cast<int>(layout_.depth.thou())))};
}

Point Inventor::on_land() {
  Point at = anywhere();
  for (int tries = 0; tries < most_tries && !terrain_->can_stand({at}); ++tries) at = anywhere();
  return at;
}

Feature Inventor::any_feature() {
  using enum TerrainKind;
  Feature feature{.kind = any_of(enum_values<TerrainKind>)};
  const Point centre = anywhere();
  const bool is_line = feature.kind == wall || feature.kind == hedge || feature.kind == rail;
  const int corners = between(is_line ? 2 : 3, 7);
  const int first = between(0, full_turn);
  for (int corner = 0; corner < corners; ++corner) {
    const Length radius = Length::from_thou(between(1000, 7000));
    feature.points.push_back(centre + turned({radius, 0_in}, (first + (corner * full_turn / corners)) % full_turn));
  }
  if (feature.kind != building) return feature;
  if (!one_in(3)) feature.points = box(centre, centre + Point{1_in * between(2, 8), 1_in * between(2, 8)});
  for (int door = between(0, 2); door > 0; --door)
    feature.doors.push_back(middle({feature.points[door - 1], feature.points[door]}));
  return feature;
}

void Inventor::lay_table() {
  using enum TerrainKind;
  layout_ = {1_in * between(12, 48), 1_in * between(12, 48),
             any_of(std::array{open, open, open, beach, rough, woods, shallows})};
  if (one_in(2)) {
    const Length shore = layout_.depth * between(2, 7) / 10;
    const Length far_shore = one_in(3) ? shore + 7_in : layout_.depth + 1_in;
    if (one_in(2)) layout_.features.push_back({shallows, box({0_in, shore - 2_in}, {layout_.width, far_shore})});
    layout_.features.push_back({deep_water, box({0_in, shore}, {layout_.width, far_shore})});
  }
  for (int left = between(0, 12); left > 0; --left) {
    layout_.features.push_back(any_feature());
    if (!check(layout_)) layout_.features.pop_back();
  }
  terrain_.emplace(layout_);
  document.set("table", to_value(layout_));
}

/// Takes one number somewhere within it toward an extreme, turns over one switch, or makes all of a list alike.
void Inventor::bend(Value& value) {
  if (auto* members = std::get_if<Value::Object>(&value.content); members != nullptr && !members->empty()) {
    bend((*members)[dice_.below(members->size())].value);
  } else if (auto* list = std::get_if<Value::List>(&value.content); list != nullptr && !list->empty()) {
    Value& item = (*list)[dice_.below(list->size())];
    if (item.as<std::string>() != nullptr) std::ranges::fill(*list, Value{item});
    bend(item);
  } else if (auto* flag = std::get_if<bool>(&value.content)) {
    *flag = !*flag;
  } else if (auto* whole = std::get_if<std::int64_t>(&value.content)) {
    *whole = any_of(std::to_array<std::int64_t>({0, 1, -1, *whole + 1, *whole - 1, *whole * 2, 12}));
  } else if (auto* inches = std::get_if<double>(&value.content)) {
    *inches = any_of(std::array{0.0, 0.25, 1.0, *inches / 2, *inches * 2, 24.0});
  }
}

void Inventor::change_rules(const RuleSet& game) {
  for (const OptionLook& option : game.options) {
    if (option.name == "rounds" || option.name == "players" || option.choices.empty()) continue;
    member_of(document, "options").set(option.name, parse_word(any_of(option.choices)));
  }
  Value tables = *game.default_rules().find("tables");
  for (int left = between(-1, 4); left > 0; --left) bend(tables);
  document.set("tables", tables);
}

std::vector<std::string> Inventor::add_sides(int most) {
  for (int left = one_in(2) ? 2 : between(2, most); left > 0; --left) {
    append(document, "sides", object({{"name", to_value(sides_.emplace_back(new_name("side")))}}));
  }
  return sides_;
}

std::optional<Value> Inventor::afloat(Length length, Length beam, HullKind kind) {
  const Waters waters{layout_};
  for (int tries = 0; tries < most_tries; ++tries) {
    const Point at = anywhere();
    const int heading = one_in(2) ? 0 : between(0, full_turn - 1);
    const Hull hull{at, heading, length, beam, kind};
    if (!floats(waters, hull, hulls_)) continue;
    hulls_.push_back(hull);
    return object({{"at", to_value(at)}, {"heading", to_value(heading)}});
  }
  return std::nullopt;
}

std::string Inventor::add_area() {
  std::string name = new_name("area");
  const Point corner = on_land();
  const Point far = corner + Point{1_in * between(1, 12), 1_in * between(1, 12)};
  const Points outline =
      box(corner, one_in(8) ? far : Point{std::min(far.x, layout_.width), std::min(far.y, layout_.depth)});
  append(document, "areas", object({{"name", to_value(name)}, {"points", to_value(outline)}}));
  return name;
}

std::string Inventor::add_thing() {
  std::string name = new_name("chest");
  append(document, "things", object({{"name", to_value(name)}, {"at", to_value(on_land())}}));
  return name;
}

void Inventor::add_objectives(const std::vector<std::string>& figures, const std::vector<std::string>& vessels) {
  for (int left = between(0, 4); left > 0; --left) {
    Value objective = object({{"kind", to_value("put_out")}, {"points", to_value(between(-2, 10))}});
    const auto is_now = [&](const char* kind, const char* key, const std::string& name) {
      objective.set("kind", to_value(kind));
      objective.set(key, to_value(name));
    };
    const int kind = between(0, 4);
    if (one_in(2) || kind == 3) objective.set("side", to_value(any_of(sides_)));
    if (kind == 1) {
      is_now("hold", "area", add_area());
      objective.set("each_round", to_value(one_in(2)));
    } else if (kind == 2) {
      is_now("carry", "thing", add_thing());
      one_in(2) ? objective.set("area", to_value(add_area()))
                : objective.set("edge", word("any north east south west"));
      objective.set("ends_game", to_value(one_in(2)));
    } else if (kind == 3 && !figures.empty()) {
      is_now("keep_alive", "figure", any_of(figures));
    } else if (kind == 4 && !vessels.empty()) {
      is_now("take_vessel", "vessel", any_of(vessels));
    }
    append(document, "objectives", objective);
  }
}

}  // namespace grapeshot::generated
