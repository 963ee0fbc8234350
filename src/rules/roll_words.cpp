#include "rules/roll_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/codec.hpp"
#include "base/embedded.hpp"
#include "rules/wording.hpp"

namespace grapeshot {

struct RollWords {
  static constexpr std::array required{"title", "clause", "text"};

  std::string title;
  std::string clause;
  std::string text;
  std::vector<std::string> outcomes;
};
GRAPESHOT_FIELDS(RollWords, title, clause, text, outcomes)

namespace {

constexpr std::string_view needs_mark = "{needs}";

const RollWords* words_for(std::string_view game, std::string_view purpose) {
  static const auto all = [] {
    constexpr std::string_view file = "rolls.toml";
    std::map<std::pair<std::string_view, std::string>, RollWords> read;
    for (const auto& [path, text] : data_files()) {
      if (!path.ends_with(file)) continue;
      const Value document = shipped_toml(std::string{path});
      for (const Value::Member& entry : *document.as<Value::Object>()) {
        read[{path.substr(0, path.find_last_of('/') + 1), entry.key}] = from_value<RollWords>(entry.value).value();
      }
    }
    return read;
  }();
  auto found = all.find({std::string{game} + "/", std::string{purpose}});
  if (found == all.end()) found = all.find({"", std::string{purpose}});
  return found == all.end() ? nullptr : &found->second;
}

std::string needs_in_words(const Throw& dice, int needs) {
  return fmt::format("{} or {}", needs, dice.hope == Hope::low ? "less" : "more");
}

bool names_every_face(const RollWords& words, const Throw& dice) {
  return std::ranges::all_of(std::span{dice.classes}.first(dice.sides),
                             [&](int kind) { return kind >= 0 && kind < std::ssize(words.outcomes); });
}

std::vector<FaceRange> table_of(const RollWords& words, const Throw& dice) {
  std::vector<FaceRange> table;
  if (!names_every_face(words, dice)) return table;
  for (int face = 1; face <= dice.sides; ++face) {
    const std::string& outcome = words.outcomes[dice.classes[face - 1]];
    if (table.empty() || table.back().outcome != outcome) table.push_back({face, face, outcome});
    table.back().to = face;
  }
  return table;
}

/// Whether high faces succeed one by one. Dice that are added up tell no faces apart.
bool is_tested_singly(const Throw& dice) {
  return dice.hope != Hope::low && (dice.count == 1 || dice.classes != Throw{}.classes);
}

}  // namespace

bool has_words_for(std::string_view game, const Throw& dice) {
  const RollWords* words = words_for(game, dice.purpose);
  if (words == nullptr) return false;
  const bool can_be_filled = dice.needs || words->text.find(needs_mark) == std::string::npos;
  return can_be_filled && (words->outcomes.empty() || names_every_face(*words, dice));
}

RollLook look_of(std::string_view game, const Throw& dice) {
  RollLook look{.title = capitalised(std::string{dice.purpose}),
                .clause = std::string{dice.clause},
                .side = dice.roller,
                .count = dice.count,
                .sides = dice.sides,
                .bonus = dice.bonus,
                .needs = is_tested_singly(dice) ? dice.needs : std::nullopt};
  const RollWords* words = words_for(game, dice.purpose);
  if (words == nullptr) return look;
  look.title = words->title;
  if (look.clause.empty()) look.clause = words->clause;
  look.text = words->text;
  if (const std::size_t mark = look.text.find(needs_mark); mark != std::string::npos && dice.needs) {
    look.text.replace(mark, needs_mark.size(), needs_in_words(dice, *dice.needs));
  }
  look.table = table_of(*words, dice);
  return look;
}

}  // namespace grapeshot
