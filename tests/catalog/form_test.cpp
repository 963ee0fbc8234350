#include "catalog/form.hpp"

#include <gmock/gmock.h>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void visit_form(const FormField& field, const std::function<void(const FormField&, const FormField&)>& visit) {
  for (const FormField& part : field.parts) {
    visit(field, part);
    visit_form(part, visit);
  }
}

const FormField* form_field_at(const FormField& form, std::string_view path) {
  const FormField* field = &form;
  for (const std::string_view key : split(path, '.')) {
    if (field != nullptr && field->kind == FieldKind::list) field = &field->parts.front();
    if (field != nullptr) field = part_named(*field, key);
  }
  return field;
}

std::vector<std::string> house_rule_lines(const std::string& scenario, const std::vector<std::string>& settings) {
  std::vector<std::string> lines;
  for (const HouseRule& rule : house_rules_of(load_shipped_scenario(scenario, settings).value()->document())) {
    lines.push_back(rule.field + "|" + rule.label + "|" + rule.value + "|" + rule.usual);
  }
  return lines;
}

TEST(Form, EveryFieldHasWordsAndAllWordsHaveAField) {
  for (const RuleSet& game : rule_sets()) {
    const EditorForms& forms = *editor_forms(game.name).value();
    EXPECT_THAT(forms.gaps, IsEmpty()) << game.name;
    for (const FormField& field : forms.form.scenario.parts) {
      EXPECT_TRUE(field.tab || field.kind == FieldKind::kept) << game.name << " " << field.key;
    }
  }
}

TEST(Form, WhatAFieldsWordsReferToExists) {
  for (const RuleSet& game : rule_sets()) {
    const FormField& form = editor_forms(game.name).value()->form.scenario;
    visit_form(form, [&](const FormField& record, const FormField& field) {
      SCOPED_TRACE(std::string{game.name} + " " + field.label);
      const auto is_known = [](std::string_view path) {
        return std::ranges::any_of(rule_sets(), [&](const RuleSet& any) {
          return form_field_at(editor_forms(any.name).value()->form.scenario, path) != nullptr;
        });
      };
      EXPECT_TRUE(std::ranges::all_of(field.names, is_known));
      for (const std::string& path : field.titled) EXPECT_NE(form_field_at(field, path), nullptr);
      EXPECT_TRUE(!field.instead_of || part_named(record, *field.instead_of) != nullptr);
      for (const std::string& kind : field.only_for) {
        EXPECT_EQ(std::ranges::count(part_named(record, "kind")->choices, kind, &FormChoice::value), 1);
      }
      EXPECT_TRUE(!field.fresh ||
                  check_fits(field.kind == FieldKind::list ? field.parts.front() : field, *field.fresh));
    });
  }
}

TEST(Form, HasAPlaceForAllOfEveryShippedScenarioAndEveryTool) {
  for (const RuleSet& game : rule_sets()) {
    const EditorForms& forms = *editor_forms(game.name).value();
    std::vector<Value> documents{forms.blank, forms.stand_in};
    for (const auto name : game.scenarios) documents.push_back(load_shipped_scenario(name).value()->document());
    for (const EditorTool& tool : forms.form.tools) documents.push_back(tool.adds);
    for (const Value& document : documents) {
      const auto fits = check_fits(forms.form.scenario, document);
      EXPECT_TRUE(fits) << game.name << " " << (fits ? "" : fits.error().describe());
    }
  }
}

TEST(Form, SaysWhatItHasNoPlaceFor) {
  const auto misfit = [](std::string_view json) {
    return check_fits(editor_forms("ashore").value()->form.scenario, parse_json(json).value()).error().field;
  };
  EXPECT_EQ(misfit(R"({"crews": [{"dogs": [{"cuont": 2}]}]})"), "crews[0].dogs[0].cuont");
  EXPECT_EQ(misfit(R"({"crews": [{"at": [1]}]})"), "crews[0].at");
  EXPECT_EQ(misfit(R"({"tables": {"nerve": {"results": ["panic"]}}})"), "tables.nerve.results");
  EXPECT_EQ(misfit(R"({"rounds": "six"})"), "rounds");
}

TEST(Form, HouseRulesAreWhatDiffersFromTheGamesOwn) {
  for (const char* plain : {"buried-gold", "ship-duel", "the-ford", "treasure-island", "wood-for-the-steamer"}) {
    EXPECT_THAT(house_rule_lines(plain, {}), IsEmpty()) << plain;
  }
  EXPECT_THAT(house_rule_lines("tavern-brawl", {"weapons.musket.long_range=18.5", "weapons.pistol.long_range=8.0",
                                                "chits[3].combat=1"}),
              ElementsAre("options.bottles|Those without a gun throw bottles and stones|yes|no",
                          R"(tables.weapons.musket.long_range|Weapons › Musket › Long range|18.5"|15")",
                          "tables.chits|Wound chits|25 chits of the scenario’s own|the book’s 25"));
  EXPECT_THAT(house_rule_lines("wood-for-the-steamer", {"shooting.needs[0]=5"}),
              ElementsAre("tables.shooting.needs|Shooting › To hit|5, 7, 8, 10|6, 7, 8, 10"));
}

}  // namespace
}  // namespace grapeshot
