#pragma once

#include <map>

#include "support/game_table.hpp"

namespace grapeshot {

/// By blank: a number, or words from the label of each pick, with commas between.
using Answers = std::map<std::string, std::string>;

/// T20: the order for the offer with this label. Blanks that are not answered stay as they stand.
Order filled(const GameTable& table, const std::string& label, const Answers& answers = {});

inline void tell(GameTable& table, const std::string& label, const Answers& answers = {}) {
  table.order(filled(table, label, answers));
}

/// The labels of a blank's picks, once those before it are answered.
std::vector<std::string> picks_for(const GameTable& table, const std::string& label, const std::string& blank,
                                   const Answers& answers = {});

bool is_offered(const GameTable& table, const std::string& label);

/// Takes the main offer until this one is made, to any side.
void go_on_until(GameTable& table, const std::string& label);

}  // namespace grapeshot
