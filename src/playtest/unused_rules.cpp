#include "playtest/unused_rules.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace {

/// The first sentence of a clause, without its Markdown or the marks that say where the rule comes from.
std::string first_sentence(std::string text) {
  for (const std::string_view mark : {"**", "`", "[S] ", "[R] ", "[N] ", "[P] "}) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark)) text.erase(at, mark.size());
  }
  int brackets = 0;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    if (text[i] == '(') ++brackets;
    if (text[i] == ')') --brackets;
    if (brackets == 0 && text[i] == '.' && text[i + 1] == ' ') return text.substr(0, i + 1);
  }
  return text;
}

}  // namespace

const std::vector<std::string>& unlogged_clauses() {
  static const auto clauses =
      from_value<std::vector<std::string>>(*shipped_toml("playtest/unlogged.toml").find("clauses")).value();
  return clauses;
}

std::vector<UnusedRule> unused_rules(std::string_view game, const std::vector<ClauseTotals>& cited) {
  constexpr std::string_view bullet = "- **";
  const std::string book = rulebooks_of(*find_rule_set(game).value()).front();
  std::vector<UnusedRule> unused;
  for (std::string_view line : split(book, '\n')) {
    if (!line.starts_with(bullet)) continue;
    line.remove_prefix(bullet.size());
    const std::size_t id_end = line.find_first_not_of("0123456789", 1);
    if (id_end == 1 || id_end == std::string_view::npos) continue;
    const std::string clause{line.substr(0, id_end)};
    if (among(unlogged_clauses(), clause) || std::ranges::count(cited, clause, &ClauseTotals::clause) > 0) continue;
    unused.push_back({clause, first_sentence(std::string{line.substr(line.find(' ') + 1)})});
  }
  return unused;
}

}  // namespace grapeshot
