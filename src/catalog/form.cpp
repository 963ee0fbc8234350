#include "catalog/form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "catalog/catalog.hpp"
#include "rules/shape.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace {

/// A field's entry in an editor.toml, where a bare string is its label.
struct FieldEntry : FieldWords {
  std::optional<FieldKind> shown_as;  ///< Overrides the field's kind with `prose` or `kept`.
  std::optional<bool> optional;       ///< Set for a field whose default depends on the rest of the scenario.
  std::vector<std::string> cells;     ///< The labels of a row's cells. Without them, the cells are the faces of a die.
};
GRAPESHOT_FIELDS_AFTER(FieldWords, FieldEntry, shown_as, optional, cells)

struct EditorFile {
  Value blank;
  Value stand_in;
  Value fields;   ///< By struct, then by field.
  Value choices;  ///< By enum, then by value. One that is left out is spelt as it is named.
  std::vector<EditorTool> tools;
};
GRAPESHOT_FIELDS(EditorFile, blank, stand_in, fields, choices, tools)

std::string spelt_out(std::string_view name) { return capitalised(with_spaces(name)); }

const Value* member_in(const Value* object, std::string_view key) {
  return object != nullptr ? object->find(key) : nullptr;
}

/// Turns the shapes of a game's structs into labelled form fields, and records which labels it has used.
class Labeller {
 public:
  /// The game's own file comes first.
  Labeller(std::array<const EditorFile*, 2> files, const Shape& scenario)
      : files_{files}, tables_{&*std::ranges::find(scenario.parts, "tables", &Shape::key)} {}

  /// `rules` is this field's part of the game's default options and tables, if it has one.
  FormField field(const Shape& shape, const FieldEntry& entry, const Value* rules) {
    FormField made;
    static_cast<FieldWords&>(made) = static_cast<const FieldWords&>(entry);
    made.key = shape.key;
    made.kind = entry.shown_as.value_or(shape.kind);
    if (made.kind == FieldKind::kept) return made;
    made.optional = entry.optional.value_or(shape.optional);
    made.needed = shape.needed;
    if (!shape.usual.is_null() && !entry.optional) made.usual = shape.usual;
    for (const std::string_view value : shape.values) {
      made.choices.push_back({.value = std::string{value}, .label = choice_label(shape.type, value)});
    }
    if (shape.open && shape.kind == FieldKind::choice && made.rows_of.empty())
      made.rows_of = tables_keyed_by(shape.type);
    if (shape.kind == FieldKind::list) {
      made.usual = rules != nullptr ? *rules : Value{Value::List{}};
      FieldEntry item;
      item.label = capitalised(entry.one.value_or(entry.label));
      item.names = std::exchange(made.names, {});
      item.rows_of = std::exchange(made.rows_of, {});
      made.parts.push_back(field(shape.parts.front(), item, nullptr));
    } else if (shape.kind == FieldKind::row) {
      add_cells(made, shape, entry.cells);
    } else {
      for (const Shape& part : shape.parts) {
        made.parts.push_back(field(part, entry_for(shape, part), member_in(rules, part.key)));
      }
      if (shape.open && shape.keyed_by_enum) made.own_row = {own_row_of(made)};
    }
    return made;
  }

  std::vector<std::string> gaps() const {
    std::vector<std::string> all{missing_.begin(), missing_.end()};
    for (const EditorFile* file : files_) {
      for (const Value* section : {&file->fields, &file->choices}) {
        for (const auto& type : members_in(*section)) {
          for (const auto& member : members_in(type.value)) {
            if (!used_.contains(&member.value)) all.push_back(fmt::format("there is no {}.{}", type.key, member.key));
          }
        }
      }
    }
    return all;
  }

 private:
  std::vector<std::string> tables_keyed_by(std::string_view type) const {
    std::vector<std::string> paths;
    for (const Shape& table : tables_->parts) {
      if (table.keyed_by_enum && table.type == type) paths.push_back(fmt::format("tables.{}", table.key));
    }
    return paths;
  }

  /// The usual values of its cells mean nothing, since they are those of whichever row it is like.
  static FormField own_row_of(const FormField& table) {
    FormField row = table.parts.front();
    FormField like{.key = "like", .kind = FieldKind::choice, .needed = true};
    like.label = "Like";
    for (const FormField& model : table.parts) like.choices.push_back({.value = model.key, .label = model.label});
    row.parts.insert(row.parts.begin(), std::move(like));
    return row;
  }

  const Value* look_up(Value EditorFile::* section, std::string_view type, std::string_view key) {
    const Value* first = nullptr;
    for (const EditorFile* file : files_) {
      const Value* found = member_in((file->*section).find(type), key);
      used_.insert(found);
      if (first == nullptr) first = found;
    }
    return first;
  }

  std::string choice_label(std::string_view type, std::string_view value) {
    const Value* label = look_up(&EditorFile::choices, type, value);
    return label != nullptr ? print_word(*label) : spelt_out(value);
  }

  FieldEntry entry_for(const Shape& record, const Shape& part) {
    FieldEntry entry;
    if (record.keyed_by_enum) {
      entry.label = choice_label(record.type, part.key);
    } else if (const Value* given = look_up(&EditorFile::fields, record.type, part.key); given == nullptr) {
      missing_.insert(fmt::format("{}.{} has no label", record.type, part.key));
      entry.label = spelt_out(part.key);
    } else if (const auto* label = given->as<std::string>()) {
      entry.label = *label;
    } else {
      entry = from_value<FieldEntry>(*given).value();
    }
    return entry;
  }

  void add_cells(FormField& row, const Shape& shape, const std::vector<std::string>& labels) {
    Value::List usual;
    for (const Shape& cell : shape.parts) {
      FieldEntry entry;
      entry.label = usual.size() < labels.size() ? labels[usual.size()] : fmt::format("On a {}", usual.size() + 1);
      row.parts.push_back(field(cell, entry, nullptr));
      usual.push_back(cell.usual);
    }
    row.usual = Value{std::move(usual)};
  }

  std::array<const EditorFile*, 2> files_;
  const Shape* tables_;
  std::set<const Value*> used_;
  std::set<std::string> missing_;
};

EditorForms forms_of(const RuleSet& game, const EditorFile& common) {
  // A new game can be played before it has words for the editor.
  const std::string path = fmt::format("{}/editor.toml", game.name);
  const auto own = data_files().contains(path) ? from_value<EditorFile>(shipped_toml(path)).value() : EditorFile{};
  const Value rules = game.default_rules();
  const Shape shape = game.shape();
  Labeller labeller{{&own, &common}, shape};
  EditorForms forms{.form = {.game = std::string{game.name},
                             .title = std::string{game.title},
                             .scenario = labeller.field(shape, {}, &rules)},
                    .blank = own.blank,
                    .stand_in = own.stand_in,
                    .gaps = labeller.gaps()};
  const auto is_unused = [&](const Value::Member& member) {
    const FormField* field = part_named(forms.form.scenario, member.key);
    return field == nullptr || field->unused;
  };
  for (const EditorFile* file : {&common, &own}) {
    for (EditorTool tool : file->tools) {
      if (file == &common && std::ranges::any_of(members_in(tool.adds), is_unused)) continue;
      tool.adds = game.written_out(tool.adds).value();
      forms.form.tools.push_back(std::move(tool));
    }
  }
  return forms;
}

}  // namespace

Result<const EditorForms*> editor_forms(std::string_view game) {
  static const auto books = [] {
    const auto common = from_value<EditorFile>(shipped_toml("editor.toml")).value();
    std::map<std::string_view, EditorForms> all;
    for (const RuleSet& rule_set : rule_sets()) all.emplace(rule_set.name, forms_of(rule_set, common));
    return all;
  }();
  return find_rule_set(game).map([](const RuleSet* rule_set) { return &books.at(rule_set->name); });
}

Result<const EditorForms*> editor_forms_for(const Value& document) {
  const Value* game = document.find("game");
  if (game == nullptr) return refuse(Problem{.message = "a scenario names its game", .field = "game"});
  return editor_forms(print_word(*game));
}

const FormField* part_named(const FormField& record, std::string_view key) {
  const auto found = std::ranges::find(record.parts, key, &FormField::key);
  return found != record.parts.end() ? &*found : nullptr;
}

const FormField* part_for(const FormField& record, const Value::Member& member) {
  const FormField* part = part_named(record, member.key);
  const bool is_own_row = part == nullptr && !record.own_row.empty() && member.value.find("like") != nullptr;
  return is_own_row ? &record.own_row.front() : part;
}

}  // namespace grapeshot
