#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/form.hpp"

namespace grapeshot {

/// A game's field lists, in the words of data/editor.toml and data/GAME/editor.toml.
struct EditorForms {
  ScenarioForm form;
  Value blank;     ///< What a new scenario starts as.
  Value stand_in;  ///< The smallest force that makes a side valid, written as in `EditorTool::adds`.
  /// Fields that those files give no words, and words that they give to no field. A test keeps it empty.
  std::vector<std::string> gaps;
};

Result<const EditorForms*> editor_forms(std::string_view game);
/// The editor's forms for the game that the document names.
Result<const EditorForms*> editor_forms_for(const Value& document);

/// Null if the record has no such key.
const FormField* part_named(const FormField& record, std::string_view key);

/// The same, or the form of a row of the scenario's own if that is what the member is.
const FormField* part_for(const FormField& record, const Value::Member& member);

/// Whether the form can show all of a document: no unknown keys, and each value of its field's kind.
Result<> check_fits(const FormField& field, const Value& value, const std::string& path = {});

/// Visits all that the form has a field for, other than lists and records.
void for_each_plain_value(const FormField& field, Value& value,
                          const std::function<void(const FormField&, Value&)>& visit);

/// A scenario may give a switch as 1 or 0, but a form shows only `true` or `false`.
Value with_flags_spelt_out(Value document);

/// In the form's order. The document need not be playable.
std::vector<HouseRule> house_rules_of(const Value& document);

}  // namespace grapeshot
