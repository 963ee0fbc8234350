#include "support/scripted_dice.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace grapeshot {

ScriptedDice::~ScriptedDice() {
  for (const auto& [purpose, faces] : scripted_) {
    EXPECT_EQ(faces.size(), 0U) << "scripted dice were never rolled for " << purpose;
  }
}

void ScriptedDice::script(const std::string& purpose, const std::vector<int>& faces) {
  scripted_[purpose].insert(scripted_[purpose].end(), faces.begin(), faces.end());
}

void ScriptedDice::otherwise(const std::string& purpose, int face) { fallbacks_[purpose] = face; }

Faces ScriptedDice::roll(const Throw& dice) {
  handfuls.push_back(std::to_string(dice.count) + " " + std::string{dice.purpose});
  if (is_left_to_chance(dice.purpose)) return chance_->roll(dice);
  Faces faces;
  for (int i = 0; i < dice.count; ++i) faces.push_back(next(dice.purpose));
  for (const int face : faces) EXPECT_TRUE(face >= 1 && face <= dice.sides) << dice.purpose << " cannot roll " << face;
  return faces;
}

std::size_t ScriptedDice::draw(const Draw& from) {
  if (is_left_to_chance(from.purpose)) return chance_->draw(from);
  const bool is_scripted = !scripted_[std::string{from.purpose}].empty();
  auto kind = static_cast<std::size_t>(next(from.purpose));
  while (!is_scripted && kind < from.pile.size() && from.pile[kind] == 0) ++kind;
  if (kind >= from.pile.size() || from.pile[kind] == 0) {
    throw std::logic_error{"no such " + std::string{from.purpose} + " is left to draw"};
  }
  return kind;
}

bool ScriptedDice::is_left_to_chance(std::string_view purpose) {
  return chance_ && scripted_[std::string{purpose}].empty() && !fallbacks_.contains(purpose);
}

int ScriptedDice::next(std::string_view purpose) {
  if (const auto faces = scripted_.find(purpose); faces != scripted_.end() && !faces->second.empty()) {
    const int face = faces->second.front();
    faces->second.pop_front();
    return face;
  }
  const auto fallback = fallbacks_.find(purpose);
  if (fallback == fallbacks_.end()) throw std::logic_error{"no dice were scripted for " + std::string{purpose}};
  return fallback->second;
}

}  // namespace grapeshot
