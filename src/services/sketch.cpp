#include "services/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <set>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "catalog/catalog.hpp"
#include "catalog/form.hpp"

namespace grapeshot {
namespace {

/// Leaving out one piece can break another: a vessel's crew goes with it, which may empty a side. Each takes another
/// try.
constexpr int most_sketches = 12;
constexpr Length stand_ins_room = 2_in;

/// The outermost item of a list that a field lies in: `crews[1].at` lies in item 1 of `crews`.
struct ListItem {
  std::string list;
  std::size_t index = 0;

  auto operator<=>(const ListItem&) const = default;
};

std::optional<ListItem> item_holding(const std::string& field) {
  const std::size_t bracket = field.find('[');
  if (bracket == std::string::npos) return std::nullopt;
  ListItem item{.list = field.substr(0, bracket)};
  std::from_chars(field.data() + bracket + 1, field.data() + field.size(), item.index);
  return item;
}

/// The list at a path, which is added if it is missing. Null if something other than a list is there.
Value::List* list_at(Value& document, std::string_view path) {
  Value* value = &document;
  for (const std::string_view key : split(path, '.')) {
    if (value->find(key) == nullptr) value->set(key, Value{Value::List{}});
    value = value->find(key);
  }
  return std::get_if<Value::List>(&value->content);
}

class Sketcher {
 public:
  Sketcher(Value document, const EditorForms& forms) : document_{std::move(document)}, forms_{&forms} {}

  std::optional<Sketch> sketch() {
    for (int tries = 0; tries < most_sketches; ++tries) {
      const auto scenario = load_scenario(document_);
      if (scenario) return without_stand_ins(**scenario);
      if (!mend(scenario.error().all())) break;
    }
    return std::nullopt;
  }

 private:
  /// Changes the document to get round these problems. Returns whether it changed anything.
  bool mend(const std::vector<Problem>& problems) {
    std::set<ListItem, std::greater<>> items;
    std::set<std::string> keys;
    std::set<std::size_t> sides;
    for (const Problem& problem : problems) {
      const auto item = item_holding(problem.field);
      const std::string key = problem.field.substr(0, problem.field.find_first_of(".["));
      if (item && item->list == "sides") {
        sides.insert(item->index);
      } else if (item && (item->list == key || item->list == "table.features")) {
        items.insert(*item);
      } else if (key != "table" && key != "sides") {
        keys.insert(key);
      }
    }
    for (const ListItem& item : items) {
      Value::List* list = list_at(document_, item.list);
      if (list != nullptr && item.index < list->size())
        list->erase(list->begin() + static_cast<std::ptrdiff_t>(item.index));
    }
    for (const std::string& key : keys) start_afresh(key);
    bool stood_in = false;
    for (const std::size_t side : sides) stood_in = stand_in(side) || stood_in;
    return stood_in || !items.empty() || !keys.empty();
  }

  void start_afresh(const std::string& key) {
    drop_member(document_, key);
    if (const Value* blank = forms_->blank.find(key)) document_.set(key, *blank);
  }

  /// No game is set up with an empty side, so it is given a figure in a corner, on ground of its own.
  bool stand_in(std::size_t side) {
    const Value::List* sides = list_at(document_, "sides");
    const Value* name = side < sides->size() ? (*sides)[side].find("name") : nullptr;
    if (name == nullptr || document_.find("table") == nullptr || !empty_sides_.insert(side).second) return false;
    const Length left = stand_ins_room * static_cast<int>(empty_sides_.size() - 1);
    const Length right = left + stand_ins_room;
    const Value::Member& least = members_in(forms_->stand_in).front();
    Value piece = least.value.as<Value::List>()->front();
    piece.set("side", *name);
    piece.set("name", to_value(fmt::format("stand-in {}", side)));
    if (piece.find("at") != nullptr) piece.set("at", to_value(Point{left + (stand_ins_room / 2), stand_ins_room / 2}));
    list_at(document_, least.key)->push_back(std::move(piece));
    const Points patch{{left, 0_in}, {right, 0_in}, {right, stand_ins_room}, {left, stand_ins_room}};
    list_at(document_, "table.features")->push_back(to_value(Feature{.points = patch}));
    return true;
  }

  Sketch without_stand_ins(const Scenario& scenario) const {
    Sketch sketch{scenario.board(), scenario.set_up()->with_reserves()->scene()};
    auto& features = sketch.board.table.features;
    features.resize(features.size() - std::min(features.size(), empty_sides_.size()));
    std::erase_if(sketch.scene.figures, [&](const FigureLook& it) { return empty_sides_.contains(it.side.index()); });
    for (const std::size_t side : empty_sides_) {
      if (side < sketch.board.sides.size()) sketch.board.sides[side].figures = 0;
    }
    return sketch;
  }

  Value document_;
  const EditorForms* forms_;
  std::set<std::size_t> empty_sides_;
};

}  // namespace

std::optional<Sketch> sketch_of(Value document) {
  const auto forms = editor_forms_for(document);
  return forms ? Sketcher{std::move(document), **forms}.sketch() : std::nullopt;
}

}  // namespace grapeshot
