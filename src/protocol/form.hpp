#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"

// How a game's scenarios are edited, so that the client need know none of its keys.
namespace grapeshot {

/// A `list` has one part, which is any of its items. A `row` has a part for each of its cells, and a `record` for each
/// of its keys. What is `kept` is never shown.
GRAPESHOT_ENUM(FieldKind, text, prose, whole, length, flag, choice, point, list, row, record, kept)
GRAPESHOT_ENUM(EditorTab, table, forces, objectives, events, story, campaign, rules)

struct FormChoice {
  static constexpr std::array required{"value", "label"};

  std::string value;
  std::string label;
  std::vector<std::string> only_for;  ///< As in `FieldWords`.
};
GRAPESHOT_FIELDS(FormChoice, value, label, only_for)

/// What data/editor.toml and data/GAME/editor.toml say of a field.
struct FieldWords {
  std::string label;
  std::string help;
  std::optional<EditorTab> tab;           ///< The editor's tab that shows it. Only for the scenario's top-level keys.
  std::vector<std::string> names;         ///< It names one of the things at these paths, such as `sides.name`.
  std::optional<std::string> only_with;   ///< Of those, it names only the ones that have this key set.
  std::vector<FormChoice> choices;        ///< The values to choose from. An enum's are filled in automatically.
  std::vector<std::string> only_for;      ///< It has a use only where its record's `kind` is one of these.
  std::optional<std::string> instead_of;  ///< Its record may have this key or that one, and not both.
  std::optional<std::string> unset;       ///< What it means to leave it out.
  std::vector<std::string> titled;        ///< For a list: the keys that give an item its title, the best first.
  std::optional<std::string> one;         ///< What to call one of a list's items.
  std::optional<Value> fresh;             ///< A new item, as in `EditorTool::adds`.
  /// The key is added to its record from a menu, by merging this in, and is not shown until then. A list whose items
  /// have such keys offers them in place of `fresh`.
  std::optional<Value> adds;
  std::vector<std::string> goes_with;  ///< It has a use only where its record has one of these keys.
  std::optional<std::string> only_in;  ///< It has a use only under this top-level key.
  std::vector<std::string> rows_of;    ///< It names a row of one of these tables, such as `tables.weapons`.
  bool unused = false;                 ///< It is shown only where a file has it already.
  bool names_scenario = false;         ///< It names one of `Reviewed::linkable`.
};
GRAPESHOT_FIELDS(FieldWords, label, help, tab, names, choices, only_for, instead_of, unset, titled, one, fresh, adds,
                 goes_with, only_in, rows_of, unused, only_with, names_scenario)

struct FormField : FieldWords {
  std::string key;
  FieldKind kind = FieldKind::text;
  bool optional = false;  ///< It can be without a value.
  bool needed = false;    ///< A file must give it.
  std::optional<Value> usual;
  std::vector<FormField> parts;
  /// For a table that takes rows of a scenario's own: the form of one, with `like` and then the same cells as `parts`.
  std::vector<FormField> own_row;
};
GRAPESHOT_FIELDS_AFTER(FieldWords, FormField, key, kind, optional, needed, usual, parts, own_row)

/// The shape that a drag draws. A `spot` is placed with one click.
GRAPESHOT_ENUM(ToolShape, spot, oblong, round, line)

/// Something to put on the table.
struct EditorTool {
  static constexpr std::array required{"label", "tab", "adds"};

  std::string label;
  EditorTab tab = EditorTab::table;
  ToolShape shape = ToolShape::spot;
  /// Part of a scenario. Its places are measured from the click, and its `points` are drawn. In its text, `{side}` is
  /// the chosen side and `{n}` a number that no other has.
  Value adds;
};
GRAPESHOT_FIELDS(EditorTool, label, tab, shape, adds)

struct ScenarioForm {
  std::string game;
  std::string title;
  FormField scenario;
  std::vector<EditorTool> tools;
};
GRAPESHOT_FIELDS(ScenarioForm, game, title, scenario, tools)

/// An option or a table value that is not the game's own.
struct HouseRule {
  std::string field;  ///< Such as `tables.weapons.musket.long_range`.
  std::string label;
  std::string value;
  std::string usual;
};
GRAPESHOT_FIELDS(HouseRule, field, label, value, usual)

}  // namespace grapeshot
