#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "chance/seeded_dice.hpp"

namespace grapeshot {

/// Dice that fall as a test says. A roll that it did not foresee fails the test, and so do faces that are never used.
class ScriptedDice final : public Dice {
 public:
  ScriptedDice() = default;
  ScriptedDice(const ScriptedDice&) = delete;
  ScriptedDice& operator=(const ScriptedDice&) = delete;
  ~ScriptedDice() override;

  /// The next dice rolled for this purpose, or the next kinds drawn (counted from 0).
  void script(const std::string& purpose, const std::vector<int>& faces);
  /// What falls once the script has run out. A draw takes the first kind left from this one on.
  void otherwise(const std::string& purpose, int face);
  /// What has neither is left to chance, for a test that runs in several games and cares about only a few throws.
  void leave_the_rest_to_chance() { chance_.emplace(1); }

  Faces roll(const Throw& dice) override;
  std::size_t draw(const Draw& from) override;

  /// Each throw so far, as in `3 to_hit`.
  std::vector<std::string> handfuls;

 private:
  bool is_left_to_chance(std::string_view purpose);
  int next(std::string_view purpose);

  std::map<std::string, std::deque<int>, std::less<>> scripted_;
  std::map<std::string, int, std::less<>> fallbacks_;
  std::optional<SeededDice> chance_;
};

}  // namespace grapeshot
