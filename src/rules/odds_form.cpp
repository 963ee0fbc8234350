#include "rules/odds_form.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace grapeshot {

OddsWord odds_word(std::string_view name) { return {std::string{name}, capitalised(with_spaces(name))}; }

OddsField& OddsForm::add(const std::string& name, std::string label, OddsFieldKind kind, std::string value) {
  return fields_.emplace_back(OddsField{name, std::move(label), group_, kind, std::move(value)});
}

void OddsForm::flag(const std::string& name, std::string label, bool value) {
  add(name, std::move(label), OddsFieldKind::flag, value ? "1" : "0");
}

void OddsForm::number(const std::string& name, std::string label, int value, int least, int most) {
  checks_.between(name, value, least, most);
  OddsField& field = add(name, std::move(label), OddsFieldKind::number, std::to_string(value));
  field.least = least;
  field.most = most;
}

void OddsForm::inches(const std::string& name, std::string label, Length value, Length most) {
  if (checks_.passed(name)) checks_.between(name, value, 0_in, most);
  add(name, std::move(label), OddsFieldKind::inches, fmt::format("{}", value.stored())).most = most.stored();
}

void OddsForm::range(Length value, Length reach, std::string_view weapon) {
  checks_.that(value <= reach, "range",
               fmt::format("out of range: the {} reaches {} inches", with_spaces(weapon), reach.stored()));
  inches("range", "Range", value, reach);
  reach_ = reach;
}

void OddsForm::choice(const std::string& name, std::string label, std::string_view value,
                      std::span<const std::string_view> choices, std::string otherwise) {
  checks_.that(std::ranges::find(choices, value) != choices.end(), name, std::move(otherwise));
  OddsField& field = add(name, std::move(label), OddsFieldKind::choice, std::string{value});
  for (const std::string_view each : choices) field.choices.push_back(odds_word(each));
}

}  // namespace grapeshot
