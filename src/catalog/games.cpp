// Compiled alone, so that a test can link the program with other rules.
#include "catalog/catalog.hpp"
#include "games/ashore/rule_set.hpp"
#include "games/morvalistan/rule_set.hpp"
#include "games/muskets/rule_set.hpp"
#include "games/riverbluff/rule_set.hpp"
#include "games/treasure/rule_set.hpp"

namespace grapeshot {

const std::vector<RuleSet>& rule_sets() {
  static const std::vector<RuleSet> all{ashore::rule_set(), riverbluff::rule_set(), muskets::rule_set(),
                                        treasure::rule_set(), morvalistan::rule_set()};
  return all;
}

}  // namespace grapeshot
